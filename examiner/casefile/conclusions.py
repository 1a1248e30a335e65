"""The conclusions that an examiner can choose from. Nothing computed is ever mapped onto them.

A case stores a conclusion's ids. The words of an id must keep their meaning for ever, since they are an
examiner's recorded opinion. New words need a new id.
"""

from dataclasses import dataclass
from enum import StrEnum

from examiner.examination.verbal import VerbalScale


class OpinionScale(StrEnum):
    NINE_POINT = "nine-point"
    LIKELIHOOD_RATIO = "likelihood-ratio"


class ScaleStep(StrEnum):
    IDENTIFICATION = "identification"
    STRONG_PROBABILITY_DID = "strong-probability-did"
    PROBABLY_DID = "probably-did"
    INDICATIONS_DID = "indications-did"
    NO_CONCLUSION = "no-conclusion"
    INDICATIONS_DID_NOT = "indications-did-not"
    PROBABLY_DID_NOT = "probably-did-not"
    STRONG_PROBABILITY_DID_NOT = "strong-probability-did-not"
    ELIMINATION = "elimination"
    SUPPORTS_FIRST = "supports-first"
    SUPPORTS_SECOND = "supports-second"
    UNSUITABLE = "unsuitable"
    OWN_WORDS = "own-words"


class PropositionPair(StrEnum):
    """The two propositions that a conclusion on the likelihood-ratio scale weighs against each other."""

    NATURAL_OR_NOT = "natural-or-not"
    NATURAL_OR_SIMULATED = "natural-or-simulated"
    """The pair of every opinion that was given in case format 1."""


_NINE_POINTS = {
    ScaleStep.IDENTIFICATION: ("Identification", "{writer} wrote {label}. (Identification)"),
    ScaleStep.STRONG_PROBABILITY_DID: (
        "Strong probability did write",
        "There is a strong probability that {writer} wrote {label}.",
    ),
    ScaleStep.PROBABLY_DID: ("Probably did write", "{writer} probably wrote {label}."),
    ScaleStep.INDICATIONS_DID: (
        "Indications did write",
        "There are indications that {writer} wrote {label}.",
    ),
    ScaleStep.NO_CONCLUSION: ("No conclusion", "No conclusion is reached on whether {writer} wrote {label}."),
    ScaleStep.INDICATIONS_DID_NOT: (
        "Indications did not write",
        "There are indications that {writer} did not write {label}.",
    ),
    ScaleStep.PROBABLY_DID_NOT: ("Probably did not write", "{writer} probably did not write {label}."),
    ScaleStep.STRONG_PROBABILITY_DID_NOT: (
        "Strong probability did not write",
        "There is a strong probability that {writer} did not write {label}.",
    ),
    ScaleStep.ELIMINATION: ("Elimination", "{writer} did not write {label}. (Elimination)"),
}
"""Each step's name, and its sentence."""

_NAMES = {step: name for step, (name, _) in _NINE_POINTS.items()} | {
    ScaleStep.UNSUITABLE: "Unsuitable for comparison",
    ScaleStep.OWN_WORDS: "{words}",
}
_SUPPORT_NAMES = {
    PropositionPair.NATURAL_OR_NOT: {
        ScaleStep.SUPPORTS_FIRST: "{words} support that it is a natural signature of the reference writer",
        ScaleStep.SUPPORTS_SECOND: (
            "{words} support that it is not a natural signature of the reference writer"
        ),
    },
    PropositionPair.NATURAL_OR_SIMULATED: {
        ScaleStep.SUPPORTS_FIRST: "{words} support for a natural signature of the reference writer",
        ScaleStep.SUPPORTS_SECOND: "{words} support for a simulation by someone else",
    },
}
NINE_POINT_MEANINGS = (
    "Identification and elimination mean that the examiner has no reservation. A strong probability means "
    "virtual certainty with some feature lacking; “probably”, strong evidence that falls short of that; and "
    "“indications”, a few features only, which make a weak opinion."
)


@dataclass(frozen=True)
class Conclusion:
    """A step on a scale. `str` gives its name."""

    step: ScaleStep
    words: str = ""
    """For support, the laboratory's word for its strength at that time. For OWN_WORDS, the whole text."""
    propositions: PropositionPair = PropositionPair.NATURAL_OR_NOT

    def __str__(self) -> str:
        name = (_NAMES | _SUPPORT_NAMES[self.propositions])[self.step]
        is_own = self.step is ScaleStep.OWN_WORDS
        return name.format(words=self.words if is_own else self.words[:1].upper() + self.words[1:])


def in_a_sentence(conclusion: Conclusion, writer: str, label: str) -> str:
    """Return a conclusion as a sentence about one item and one writer."""
    if conclusion.step in _NINE_POINTS:
        return _NINE_POINTS[conclusion.step][1].format(writer=writer, label=label)
    return f"{label} and {writer}: {conclusion}."


def conclusions(
    scale: OpinionScale, verbal: VerbalScale, pair: PropositionPair = PropositionPair.NATURAL_OR_NOT
) -> tuple[Conclusion, ...]:
    """Return the steps, from the strongest for the writer to the strongest against, then "unsuitable"."""
    if scale is OpinionScale.NINE_POINT:
        return tuple(map(Conclusion, (*_NINE_POINTS, ScaleStep.UNSUITABLE)))
    return (
        *(Conclusion(ScaleStep.SUPPORTS_FIRST, word, pair) for word in reversed(verbal.words)),
        Conclusion(ScaleStep.NO_CONCLUSION, "", pair),
        *(Conclusion(ScaleStep.SUPPORTS_SECOND, word, pair) for word in verbal.words),
        Conclusion(ScaleStep.UNSUITABLE, "", pair),
    )
