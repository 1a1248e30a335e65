"""Read a case's opinions as they were given, and set a second examiner's beside them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from examiner.casefile.conclusions import Conclusion, in_a_sentence, side
from examiner.casefile.records import Item, Opinion, Resolution, SecondOpinion, Writer
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Role


@dataclass(frozen=True)
class GivenOpinion:
    """One opinion on one questioned item, or on a group of them."""

    items: tuple[Item, ...]
    writer: Writer
    opinion: Opinion

    @property
    def subject(self) -> str:
        return subject_of([item.label for item in self.items])

    @property
    def sentence(self) -> str:
        """The conclusion, or nothing where only observations or reasons are written."""
        conclusion = self.opinion.conclusion
        return in_a_sentence(conclusion, self.writer.name, self.subject) if conclusion else ""


def subject_of(labels: Sequence[str]) -> str:
    """Return "Q1" or "each of Q1, Q2 and Q3". Either takes a singular verb."""
    return labels[0] if len(labels) == 1 else f"each of {', '.join(labels[:-1])} and {labels[-1]}"


def given_opinions(state: CaseState, opinions: Iterable[Opinion] | None = None) -> list[GivenOpinion]:
    """Return the examiner's opinions, or those passed in, with a group's as one, in the order of the labels.

    Those on removed items or writers are left out. One with no conclusion yet is not.
    """
    table = state.opinions if opinions is None else {each.id: each for each in opinions}
    groups: dict[tuple[int, tuple[int, ...]], tuple[Opinion, list[Item]]] = {}
    for item, writer in questioned_pairs(state):
        if (opinion := table.get((item.id, writer.id))) and not opinion.removed:
            groups.setdefault((writer.id, opinion.group or (item.id,)), (opinion, []))[1].append(item)
    return [GivenOpinion(tuple(items), state.writers[each.writer], each) for each, items in groups.values()]


def questioned_pairs(state: CaseState) -> list[tuple[Item, Writer]]:
    """Return each questioned item with each writer that it is compared with."""
    return [
        (item, writer)
        for item in state.listed(Role.QUESTIONED)
        for writer in state.listed_writers()
        if item.writer in (None, writer.id)
    ]


class Agreement(StrEnum):
    SAME = "same"
    STRENGTH = "strength"
    DIFFERENT = "different"
    OTHER_TERMS = "other-terms"
    ONE_ONLY = "one-only"

    @property
    def words(self) -> str:
        return _AGREEMENTS[self]


_AGREEMENTS = {
    Agreement.SAME: "The same conclusion",
    Agreement.STRENGTH: "The same direction, with another strength",
    Agreement.DIFFERENT: "Different conclusions",
    Agreement.OTHER_TERMS: "Given on different scales or propositions",
    Agreement.ONE_ONLY: "Only one examiner gave an opinion",
}


def agreement(first: Opinion | None, second: Opinion | None) -> Agreement:
    if not (first and first.conclusion and second and second.conclusion):
        return Agreement.ONE_ONLY
    one, other = first.conclusion, second.conclusion
    if one == other or (one.step is other.step and not one.words and side(one) == 0):
        return Agreement.SAME
    if (one.propositions, one.own) != (other.propositions, other.own):
        return Agreement.OTHER_TERMS
    if side(one) != side(other) or side(one) == 0:
        return Agreement.DIFFERENT
    return Agreement.STRENGTH if first.scale is second.scale else Agreement.OTHER_TERMS


@dataclass(frozen=True)
class OpinionPair:
    """The examiner's and a second examiner's opinions on one item and one writer."""

    review: SecondOpinion
    item: Item
    writer: Writer
    first: Opinion | None
    """The examiner's, as it stands now."""
    first_before: Conclusion | None
    """The examiner's conclusion when the second opinion came back."""
    second: Opinion | None
    agreement: Agreement
    resolution: Resolution | None
    """None too where either conclusion has changed since it was recorded."""

    @property
    def revised(self) -> bool:
        """Whether the examiner's conclusion has changed since the second opinion came back."""
        return self.first_before != (self.first.conclusion if self.first else None)

    @property
    def unresolved(self) -> bool:
        """Whether the two differ, or the examiner has come round, and no resolution says why."""
        differ = self.agreement not in (Agreement.SAME, Agreement.ONE_ONLY)
        came_round = self.agreement is Agreement.SAME and self.revised
        return (differ or came_round) and self.resolution is None


def opinion_pairs(state: CaseState) -> list[OpinionPair]:
    """Return, for each second examiner, every item and writer on which either has given a conclusion."""
    pairs = []
    for review in state.listed_second_opinions():
        theirs = {each.id: each for each in review.opinions if each.conclusion}
        before = {each.id: each.conclusion for each in review.first_opinions}
        for item, writer in questioned_pairs(state):
            first, second = state.opinion(item.id, writer.id), theirs.get((item.id, writer.id))
            first = first if first and first.conclusion else None
            if not (first or second):
                continue
            resolution = state.resolutions.get((review.id, item.id, writer.id))
            now = first.conclusion if first else None, second.conclusion if second else None
            if resolution and (resolution.removed or (resolution.first, resolution.second) != now):
                resolution = None
            earlier, agreed = before.get((item.id, writer.id)), agreement(first, second)
            pairs.append(OpinionPair(review, item, writer, first, earlier, second, agreed, resolution))
    return pairs
