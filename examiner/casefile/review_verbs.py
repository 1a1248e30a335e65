"""Bring in a second examiner's opinions, and record how a disagreement ended."""

from collections.abc import Collection
from dataclasses import replace

from examiner.casefile.blind_copy import ReturnedCopy
from examiner.casefile.case import Step, Verb
from examiner.casefile.events import event
from examiner.casefile.opinions import OpinionPair, opinion_pairs
from examiner.casefile.records import Change, Resolution, SecondOpinion, Settlement
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError


def earlier_return(state: CaseState, returned: ReturnedCopy) -> SecondOpinion | None:
    """Return what the same examiner sent back in the same copy before, even if that was undone."""
    whose = returned.opinion.origin, returned.opinion.recorded_by
    return next(
        (each for each in state.second_opinions.values() if (each.origin, each.recorded_by) == whose), None
    )


def bring_in(returned: ReturnedCopy, examiner: str = "") -> Verb:
    """Keep a returned copy's opinions, under the name in its history unless another is given.

    The same copy again changes nothing. A later state of it takes over.
    """

    def verb(state: CaseState) -> Step | None:
        if not state.has_opinion:
            raise ExaminerError.of("review.own-opinion-first")
        old, new = earlier_return(state, returned), returned.opinion
        name = " ".join(examiner.split()) or (old or new).examiner
        _check_name(state, name)
        if old and not old.removed and old.head not in returned.hashes:
            raise ExaminerError.of("review.earlier-file", examiner=old.examiner)
        if old and not old.removed and (old.head, old.examiner) == (new.head, name):
            return None
        seen = {each.id: each for each in (*old.opinions, *old.earlier_opinions)} if old else {}
        firsts = [each for each in state.opinions.values() if not each.removed and each.id not in seen]
        firsts += [each for each in old.first_opinions if each.id in seen] if old else []
        new = replace(
            new,
            id=old.id if old else len(state.second_opinions) + 1,
            examiner=name,
            first_opinions=tuple(firsts),
            earlier_opinions=tuple(seen.values()),
        )
        labels = dict.fromkeys(state.items[each.item].label for each in new.opinions)
        did = event("brought-in-second-opinion", *labels, examiner=name, head=new.head)
        return Step(did, Change(second_opinions=(new,)))

    return verb


def _check_name(state: CaseState, name: str) -> None:
    own = {link.entry.actor.casefold() for link in state.history if link.entry.change.opinions}
    if not name or name.casefold() in own:
        raise ExaminerError.of("review.own-name", name=name)


def resolve(review: int, items: Collection[int], writer: int, settlement: Settlement, text: str) -> Verb:
    """Record how a disagreement ended. It lapses if either conclusion changes afterwards."""
    if not (text := text.strip()):
        raise ExaminerError.of("resolution.empty")

    def resolved(pair: OpinionPair) -> Resolution:
        label = pair.item.label
        if not pair.disputed:
            raise ExaminerError.of("resolution.no-dispute", name=pair.review.examiner, labels=[label])
        if settlement not in pair.settlements:
            raise ExaminerError.of(
                "resolution.unfitting", settlement=settlement.words, label=label, fitting=pair.settlements
            )
        return Resolution(review, pair.item.id, writer, settlement, text, *pair.conclusions)

    def verb(state: CaseState) -> Step:
        name = state.second_opinions[review].examiner
        pairs = {
            each.item.id: each
            for each in opinion_pairs(state)
            if (each.review.id, each.writer.id) == (review, writer)
        }
        labels = [state.items[item].label for item in items]
        if missing := [state.items[item].label for item in items if item not in pairs]:
            raise ExaminerError.of("resolution.no-dispute", name=name, labels=missing)
        did = event("resolved", *labels, examiner=name, settlement=settlement.replace("-", " "))
        return Step(did, Change(resolutions=tuple(resolved(pairs[item]) for item in items)))

    return verb
