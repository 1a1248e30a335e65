"""The conclusions that an examiner can choose from. Nothing computed is ever mapped onto them."""

from examiner.casefile.records import OpinionScale
from examiner.examination.verbal import VerbalScale
from examiner.examination.wording import NATURAL, SIMULATION

_NO_CONCLUSION = "No conclusion"
_UNSUITABLE = "Unsuitable for comparison"
_NINE_POINTS = {
    "Identification": "{writer} wrote {label}.",
    "Strong probability did write": "There is a strong probability that {writer} wrote {label}.",
    "Probably did write": "{writer} probably wrote {label}.",
    "Indications did write": "There are indications that {writer} wrote {label}.",
    _NO_CONCLUSION: "No conclusion is reached on whether {writer} wrote {label}.",
    "Indications did not write": "There are indications that {writer} did not write {label}.",
    "Probably did not write": "{writer} probably did not write {label}.",
    "Strong probability did not write": "There is a strong probability that {writer} did not write {label}.",
    "Elimination": "{writer} did not write {label}.",
}
NINE_POINT_MEANINGS = (
    "Identification and elimination mean that the examiner has no reservation. A strong probability means "
    "virtual certainty with some feature lacking; “probably”, strong evidence that falls short of that; and "
    "“indications”, a few features only, which make a weak opinion."
)


def in_a_sentence(conclusion: str, writer: str, label: str) -> str:
    """Return a conclusion as a sentence about one item and one writer."""
    if sentence := _NINE_POINTS.get(conclusion):
        step = f" ({conclusion})" if conclusion in ("Identification", "Elimination") else ""
        return sentence.format(writer=writer, label=label) + step
    return f"{label} and {writer}: {conclusion}."


def conclusions(scale: OpinionScale, verbal: VerbalScale) -> tuple[str, ...]:
    """Return the steps, from the strongest for the writer to the strongest against, then "unsuitable"."""
    if scale is OpinionScale.NINE_POINT:
        return (*_NINE_POINTS, _UNSUITABLE)
    words = [f"{word[0].upper()}{word[1:]} support for" for word in verbal.words]
    return (
        *(f"{word} {NATURAL}" for word in reversed(words)),
        _NO_CONCLUSION,
        *(f"{word} {SIMULATION}" for word in words),
        _UNSUITABLE,
    )
