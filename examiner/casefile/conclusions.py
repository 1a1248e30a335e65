"""The conclusions that an examiner can choose from. Nothing computed is ever mapped onto them.

A case stores a conclusion's ids. The words of an id must keep their meaning for ever, since they are an
examiner's recorded opinion. New words need a new id.
"""

from dataclasses import dataclass
from enum import StrEnum

from examiner.examination.verbal import VerbalScale
from examiner.methods.protocol import EvidenceKind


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
    """The two propositions that a conclusion weighs against each other."""

    NATURAL_OR_NOT = "natural-or-not"
    NATURAL_OR_SIMULATED = "natural-or-simulated"
    """The pair of every opinion that was given in case format 1."""
    SAME_WRITER = "same-writer"
    """The usual pair for handwriting."""
    DISGUISE = "disguise"
    TRACING = "tracing"
    TRANSFER = "transfer"
    SIMULATED_UNIDENTIFIABLE = "simulated-unidentifiable"
    OWN = "own"
    """In the examiner's own words."""


_PROPOSITIONS = {
    PropositionPair.NATURAL_OR_NOT: (
        "{label} is a natural signature of {writer}",
        "{label} is not a natural signature of {writer}",
    ),
    PropositionPair.NATURAL_OR_SIMULATED: (
        "{label} is a natural signature of {writer}",
        "{label} is a simulation by someone other than {writer}",
    ),
    PropositionPair.SAME_WRITER: (
        "{writer} wrote {label}",
        "another writer wrote {label}, writing naturally",
    ),
    PropositionPair.DISGUISE: (
        "{writer} wrote {label} in a disguised manner",
        "someone other than {writer} wrote {label}",
    ),
    PropositionPair.TRACING: (
        "{label} was traced from a signature of {writer}",
        "{label} was written freehand",
    ),
    PropositionPair.TRANSFER: (
        "{label} is an image of a signature of {writer}, transferred from another document",
        "{label} was written on the document that bears it",
    ),
    PropositionPair.SIMULATED_UNIDENTIFIABLE: (
        "{label} is a simulation of the signature of {writer}, by a writer who cannot be identified",
        "{label} is a natural signature of {writer}",
    ),
}
_TOWARDS_FIRST = (
    ScaleStep.IDENTIFICATION,
    ScaleStep.STRONG_PROBABILITY_DID,
    ScaleStep.PROBABLY_DID,
    ScaleStep.INDICATIONS_DID,
    ScaleStep.SUPPORTS_FIRST,
)
_TOWARDS_SECOND = (
    ScaleStep.ELIMINATION,
    ScaleStep.STRONG_PROBABILITY_DID_NOT,
    ScaleStep.PROBABLY_DID_NOT,
    ScaleStep.INDICATIONS_DID_NOT,
    ScaleStep.SUPPORTS_SECOND,
)
_STRENGTHS = (
    (
        "Without reservation",
        "The examiner concludes without reservation that {held}, rather than that {other}.",
    ),
    ("Strong probability", "There is a strong probability that {held}, rather than that {other}."),
    ("Probably", "It is probable that {held}, rather than that {other}."),
    ("Indications", "There are indications that {held}, rather than that {other}."),
    ("{words} support", "There is {words} support for the view that {held}, rather than that {other}."),
)
"""The name and the sentence of each step of the two lists above, for any pair of propositions."""
_SIDES = {
    PropositionPair.DISGUISE: ("disguised by the writer", "written by someone else"),
    PropositionPair.TRACING: ("traced", "written freehand"),
    PropositionPair.TRANSFER: ("transferred", "written on the document"),
    PropositionPair.SIMULATED_UNIDENTIFIABLE: ("simulated, writer not identifiable", "a natural signature"),
    PropositionPair.OWN: ("the first proposition", "the second proposition"),
}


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
    PropositionPair.SAME_WRITER: {
        ScaleStep.SUPPORTS_FIRST: "{words} support for the same writer",
        ScaleStep.SUPPORTS_SECOND: "{words} support for another writer",
    },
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
    own: tuple[str, ...] = ()
    """For PropositionPair.OWN, the examiner's first and second propositions."""

    def __str__(self) -> str:
        if self.step is ScaleStep.OWN_WORDS:
            return self.words
        name = (_NAMES | _SUPPORT_NAMES.get(self.propositions, {})).get(self.step, "")
        if self.propositions in _SIDES and side(self):
            name = f"{_strength(self)[0]}: {_SIDES[self.propositions][side(self) < 0]}"
        return name.format(words=self.words[:1].upper() + self.words[1:])


def usual_pair(kinds: list[EvidenceKind]) -> PropositionPair:
    """Return the propositions that an opinion on items of these kinds starts with."""
    return (
        PropositionPair.SAME_WRITER if EvidenceKind.HANDWRITING in kinds else PropositionPair.NATURAL_OR_NOT
    )


def side(conclusion: Conclusion) -> int:
    """Return 1 for a conclusion towards the first proposition, -1 towards the second, and else 0."""
    return (conclusion.step in _TOWARDS_FIRST) - (conclusion.step in _TOWARDS_SECOND)


def _strength(conclusion: Conclusion) -> tuple[str, str]:
    return _STRENGTHS[(_TOWARDS_FIRST if side(conclusion) > 0 else _TOWARDS_SECOND).index(conclusion.step)]


def propositions(conclusion: Conclusion, writer: str, label: str) -> tuple[str, str]:
    """Return the two propositions that a conclusion weighs, each as a clause."""
    first, second = conclusion.own or (
        each.format(writer=writer, label=label) for each in _PROPOSITIONS[conclusion.propositions]
    )
    return first, second


def in_a_sentence(conclusion: Conclusion, writer: str, label: str) -> str:
    """Return a conclusion as a sentence about one writer and an item, or "each of" several."""
    first, second = propositions(conclusion, writer, label)
    about = ""
    if conclusion.own:
        first, second = (f"“{each.rstrip('.')}”" for each in conclusion.own)
        about = label
    if conclusion.step in _NINE_POINTS and conclusion.propositions not in _SIDES:
        return _NINE_POINTS[conclusion.step][1].format(writer=writer, label=label)
    if conclusion.propositions is PropositionPair.NATURAL_OR_SIMULATED:  # As format 1 worded it.
        return f"{label} and {writer}: {conclusion}."
    if side(conclusion):
        held, other = (first, second)[:: side(conclusion)]
        return _about(about, _strength(conclusion)[1].format(words=conclusion.words, held=held, other=other))
    if conclusion.step is ScaleStep.NO_CONCLUSION:
        return _about(about, f"No conclusion is reached on whether {first} or {second}.")
    if conclusion.step is ScaleStep.UNSUITABLE:
        return f"{label[:1].upper()}{label[1:]} is unsuitable for comparison with the writing of {writer}."
    return f"{label} and {writer}: {conclusion}."


def _about(label: str, sentence: str) -> str:
    """An examiner's own propositions need not name the item, so the sentence does."""
    return f"On {label}, {sentence[0].lower()}{sentence[1:]}" if label else sentence


def conclusions(
    scale: OpinionScale,
    verbal: VerbalScale,
    pair: PropositionPair = PropositionPair.NATURAL_OR_NOT,
    own: tuple[str, ...] = (),
) -> tuple[Conclusion, ...]:
    """Return the steps, from the strongest for the first proposition to the second, then "unsuitable"."""
    steps = [(step, "") for step in _NINE_POINTS]
    if scale is OpinionScale.LIKELIHOOD_RATIO:
        steps = [
            *((ScaleStep.SUPPORTS_FIRST, word) for word in reversed(verbal.words)),
            (ScaleStep.NO_CONCLUSION, ""),
            *((ScaleStep.SUPPORTS_SECOND, word) for word in verbal.words),
        ]
    return tuple(Conclusion(step, word, pair, own) for step, word in (*steps, (ScaleStep.UNSUITABLE, "")))
