"""The conclusions that an examiner can choose from. Nothing computed is ever mapped onto them."""

from examiner.casefile.records import OpinionScale
from examiner.examination.verbal import VerbalScale
from examiner.examination.wording import NATURAL, SIMULATION

_NO_CONCLUSION = "No conclusion"
_UNSUITABLE = "Unsuitable for comparison"


def conclusions(scale: OpinionScale, verbal: VerbalScale) -> tuple[str, ...]:
    """Return the steps, from the strongest for the writer to the strongest against, then "unsuitable"."""
    if scale is OpinionScale.NINE_POINT:
        return (
            "Identification",
            "Strong probability did write",
            "Probably did write",
            "Indications did write",
            _NO_CONCLUSION,
            "Indications did not write",
            "Probably did not write",
            "Strong probability did not write",
            "Elimination",
            _UNSUITABLE,
        )
    words = [f"{word[0].upper()}{word[1:]} support for" for word in verbal.words]
    return (
        *(f"{word} {NATURAL}" for word in reversed(words)),
        _NO_CONCLUSION,
        *(f"{word} {SIMULATION}" for word in words),
        _UNSUITABLE,
    )
