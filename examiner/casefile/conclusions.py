"""The conclusions that an examiner can choose from. Nothing computed is ever mapped onto them.

A case stores a conclusion's ids, whose words are in `wording/english/case/conclusions.py`.
"""

from dataclasses import dataclass
from enum import StrEnum

from examiner.examination.verbal import VerbalScale
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import Phrase, say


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
_STRENGTHS = ("certain", "strong", "probable", "indicated", "supported")
"""Of each step of the two lists above."""
_NINE_POINTS = (*_TOWARDS_FIRST[:4], ScaleStep.NO_CONCLUSION, *_TOWARDS_SECOND[3::-1])
_ABOUT_THE_WRITER = (
    PropositionPair.NATURAL_OR_NOT,
    PropositionPair.NATURAL_OR_SIMULATED,
    PropositionPair.SAME_WRITER,
)
"""The pairs that "did write" and "did not write" fit. A conclusion on any other names its side."""
_SAYS_THE_WRITER_SIGNED = {
    **dict.fromkeys((*_ABOUT_THE_WRITER, PropositionPair.DISGUISE), (1, -1)),
    PropositionPair.SIMULATED_UNIDENTIFIABLE: (-1, 1),
    **dict.fromkeys((PropositionPair.TRACING, PropositionPair.TRANSFER), (-1, None)),
    PropositionPair.OWN: (None, None),
}
"""For each pair's first and second proposition: 1 if it does, -1 if it says otherwise, or None."""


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
        towards = f"{self.propositions}.{'first' if side(self) > 0 else 'second'}"
        if side(self) and self.propositions not in _ABOUT_THE_WRITER:
            return say(f"strength.{_strength(self)}", words=self.words, side=Phrase(f"side.{towards}"))
        if self.step in (ScaleStep.SUPPORTS_FIRST, ScaleStep.SUPPORTS_SECOND):
            return say(f"support.{towards}", words=self.words)
        return say(f"step.{self.step}")


def usual_pair(kinds: list[EvidenceKind]) -> PropositionPair:
    """Return the propositions that an opinion on items of these kinds starts with."""
    return (
        PropositionPair.SAME_WRITER if EvidenceKind.HANDWRITING in kinds else PropositionPair.NATURAL_OR_NOT
    )


def side(conclusion: Conclusion) -> int:
    """Return 1 for a conclusion towards the first proposition, -1 towards the second, and else 0."""
    return (conclusion.step in _TOWARDS_FIRST) - (conclusion.step in _TOWARDS_SECOND)


def on_the_writer(conclusion: Conclusion) -> int | None:
    """Return 1 for a conclusion towards the writer's own signing, -1 against it, and 0 for an open one.

    None is for one that does not speak to that, so that conclusions on unlike propositions can be compared.
    """
    sides = _SAYS_THE_WRITER_SIGNED[conclusion.propositions]
    if side(conclusion):
        return sides[side(conclusion) < 0]
    return None if None in sides or conclusion.step is ScaleStep.OWN_WORDS else 0


def _strength(conclusion: Conclusion) -> str:
    return _STRENGTHS[(_TOWARDS_FIRST if side(conclusion) > 0 else _TOWARDS_SECOND).index(conclusion.step)]


def propositions(conclusion: Conclusion, writer: str, label: str) -> tuple[str, str]:
    """Return the two propositions that a conclusion weighs, each as a clause."""
    first, second = conclusion.own or (
        say(f"pair.{conclusion.propositions}.{each}", writer=writer, label=label)
        for each in ("first", "second")
    )
    return first, second


def in_a_sentence(conclusion: Conclusion, writer: str, label: str) -> str:
    """Return a conclusion as a sentence about one writer and an item, or "each of" several."""
    first, second = propositions(conclusion, writer, label)
    about = ""
    if conclusion.own:
        first, second = (f"“{each.rstrip('.')}”" for each in conclusion.own)
        about = label
    if conclusion.step in _NINE_POINTS and conclusion.propositions in _ABOUT_THE_WRITER:
        return say(f"step.{conclusion.step}.sentence", writer=writer, label=label)
    if conclusion.propositions is PropositionPair.NATURAL_OR_SIMULATED:  # As format 1 worded it.
        return say("conclusion.named", label=label, writer=writer, conclusion=conclusion)
    if side(conclusion):
        held, other = (first, second)[:: side(conclusion)]
        strength = _strength(conclusion)
        return _about(
            about, say(f"strength.{strength}.sentence", words=conclusion.words, held=held, other=other)
        )
    if conclusion.step is ScaleStep.NO_CONCLUSION:
        return _about(about, say("conclusion.undecided", first=first, second=second))
    if conclusion.step is ScaleStep.UNSUITABLE:
        return say("conclusion.unsuitable", label=label, writer=writer)
    return say("conclusion.named", label=label, writer=writer, conclusion=conclusion)


def _about(label: str, sentence: str) -> str:
    """An examiner's own propositions need not name the item, so the sentence does."""
    return (
        say("conclusion.about", label=label, sentence=sentence[0].lower() + sentence[1:])
        if label
        else sentence
    )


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
