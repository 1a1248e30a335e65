"""Read a case's opinions as they were given, and set a second examiner's beside them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from examiner.casefile.conclusions import Conclusion, in_a_sentence, on_the_writer, side
from examiner.casefile.records import Item, Opinion, Resolution, SecondOpinion, Settlement, Writer
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Role
from examiner.wording.phrases import first_names, say, series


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
    return labels[0] if len(labels) == 1 else say("report.each-of", items=series(labels))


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
        return say(f"agreement.{self}")


def agreement(first: Opinion | None, second: Opinion | None) -> Agreement:
    if not (first and first.conclusion and second and second.conclusion):
        return Agreement.ONE_ONLY
    one, other = first.conclusion, second.conclusion
    if one == other or (one.step is other.step and not one.words and side(one) == 0):
        return Agreement.SAME
    if (one.propositions, one.own) != (other.propositions, other.own):
        stances = {on_the_writer(one), on_the_writer(other)}
        return Agreement.DIFFERENT if len(stances - {None}) > 1 else Agreement.OTHER_TERMS
    if side(one) != side(other) or side(one) == 0:
        return Agreement.DIFFERENT
    return Agreement.STRENGTH if first.scale is second.scale else Agreement.OTHER_TERMS


def _differ(first: Opinion | None, second: Opinion | None) -> bool:
    return agreement(first, second) not in (Agreement.SAME, Agreement.ONE_ONLY)


def _conclusion(opinion: Opinion | None) -> Conclusion | None:
    return opinion.conclusion if opinion else None


@dataclass(frozen=True)
class OpinionPair:
    """The examiner's and a second examiner's opinions on one item and one writer."""

    review: SecondOpinion
    item: Item
    writer: Writer
    first: Opinion | None
    """The examiner's, as it stands now."""
    second: Opinion | None
    at_first: tuple[Opinion | None, Opinion | None]
    """The two as they stood when the second first came back."""
    resolution: Resolution | None = None
    """None too where either conclusion has changed since it was recorded."""

    @property
    def conclusions(self) -> tuple[Conclusion | None, Conclusion | None]:
        return _conclusion(self.first), _conclusion(self.second)

    @property
    def agreement(self) -> Agreement:
        return agreement(self.first, self.second)

    @property
    def first_before(self) -> Conclusion | None:
        return _conclusion(self.at_first[0])

    @property
    def second_before(self) -> Conclusion | None:
        return _conclusion(self.at_first[1])

    @property
    def revised(self) -> bool:
        """Whether the examiner's conclusion has changed since the second examiner's could be seen."""
        return self.at_first[1] is not None and self.first_before != _conclusion(self.first)

    @property
    def second_revised(self) -> bool:
        return self.second_before != _conclusion(self.second)

    @property
    def disputed(self) -> bool:
        """Whether the two differ, or did when the second first came back."""
        return _differ(self.first, self.second) or _differ(*self.at_first)

    @property
    def unresolved(self) -> bool:
        return self.disputed and self.resolution is None

    @property
    def settlements(self) -> list[Settlement]:
        """Those that fit the opinions as they are recorded."""
        still = _differ(self.first, self.second)
        fits = {
            Settlement.FIRST_REVISED: self.revised,
            Settlement.SECOND_REVISED: self.second_revised,
            Settlement.BOTH_STAND: still,
            Settlement.SECOND_CONCURS: still,
            Settlement.THIRD_EXAMINER: True,
        }
        return [settlement for settlement, fit in fits.items() if fit]

    @property
    def course(self) -> list[str]:
        """What has happened since the second opinion came back, in sentences."""
        name, lines = self.review.examiner, []
        if self.revised and self.first_before:
            lines.append(say("second-opinion.revised", conclusion=self.first_before))
        elif self.revised:
            lines.append(say("second-opinion.given-later"))
        if self.second_revised:
            lines.append(say("second-opinion.second-revised", name=name, conclusion=self.second_before))
        if self.resolution:
            lines.append(f"{self.resolution.settlement.words}. {self.resolution.text}")
        return [*lines, say("second-opinion.unresolved")] if self.unresolved else lines


def opinion_pairs(state: CaseState) -> list[OpinionPair]:
    """Return, for each second examiner, every item and writer on which either has given a conclusion."""
    pairs = []
    for review in state.listed_second_opinions():
        ours, theirs, ours_before, theirs_before = (
            {each.id: each for each in opinions if each.conclusion and not each.removed}
            for opinions in (
                state.opinions.values(),
                review.opinions,
                review.first_opinions,
                (*review.opinions, *review.earlier_opinions),
            )
        )
        for item, writer in questioned_pairs(state):
            if (key := (item.id, writer.id)) in ours or key in theirs_before:
                at_first = ours_before.get(key), theirs_before.get(key)
                pair = OpinionPair(review, item, writer, ours.get(key), theirs.get(key), at_first)
                ended = state.resolutions.get((review.id, *key))
                stands = ended and not ended.removed and (ended.first, ended.second) == pair.conclusions
                pairs.append(replace(pair, resolution=ended) if stands else pair)
    return pairs


def basis(state: CaseState, review: SecondOpinion) -> list[str]:
    """Return sentences on how a second examiner's references differ from those that the case now uses."""
    ours = {item.id: item.label for item in state.listed(Role.REFERENCE) if not item.excluded}
    lacking = tuple(label for item, label in ours.items() if item not in review.references)
    further = review.own_references + len(set(review.references) - ours.keys())
    lines = (
        [say("second-opinion.lacking", name=review.examiner, labels=first_names(lacking))] if lacking else []
    )
    if further:
        lines.append(say("second-opinion.further", name=review.examiner, count=further))
    return lines
