"""The examiner's own work on a case: annotations, first impressions, opinions and issued reports."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from examiner.casefile.case import Step, Verb
from examiner.casefile.conclusions import Conclusion, OpinionScale, PropositionPair
from examiner.casefile.environment import environment
from examiner.casefile.events import Event, event
from examiner.casefile.item_verbs import questioned
from examiner.casefile.records import (
    Annotation,
    Change,
    Impression,
    IssuedFigures,
    IssuedReport,
    Opinion,
)
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import MemorySource
from examiner.wording.phrases import first_names


def annotate(annotation: Annotation) -> Verb:
    """Add an annotation if its id is 0, giving it the next number. Otherwise replace the one with its id."""

    def verb(state: CaseState) -> Step:
        page = annotation.page or state.items[annotation.item].region.page
        new = replace(annotation, id=annotation.id or len(state.annotations) + 1, page=page)
        action = (
            "removed-annotation"
            if new.removed
            else "edited-annotation"
            if annotation.id
            else "added-annotation"
        )
        label = state.items[new.item].label
        did = event(action, shape=new.shape, number=new.id, item=label, category=new.category)
        return Step(did, Change(annotations=(new,)))

    return verb


def record_impression(item: int, text: str) -> Verb:
    if not text.strip():
        raise ExaminerError.of("impression.empty")

    def verb(state: CaseState) -> Step:
        label, blind = questioned(state, [item])[0].label, item not in state.exposed
        if item in state.impressions:
            raise ExaminerError.of("impression.recorded", label=label)
        did = event("blind-impression" if blind else "informed-impression", item=label)
        return Step(did, Change(impressions=(Impression(item, text.strip(), blind),)))

    return verb


def _opinion(state: CaseState, item: int, writer: int) -> Opinion:
    return state.opinion(item, writer) or Opinion(item, writer, OpinionScale.NINE_POINT, None)


def _about(state: CaseState, items: Iterable[int], writer: int) -> dict[str, str]:
    labels = tuple(state.items[item].label for item in items if not state.items[item].removed)
    return {"item": first_names(labels), "writer": state.writers[writer].name}


def set_opinion(item: int, writer: int, **fields: Any) -> Verb:
    """Set fields of the Opinion on an item and a writer, and so on its whole group."""

    def verb(state: CaseState) -> Step | None:
        old = _opinion(state, item, writer)
        new, group = replace(old, **fields), old.group or (item,)
        about = _about(state, group, writer)
        did = Event(
            "edited-opinion", about, tuple(each for each in fields if fields[each] != getattr(old, each))
        )
        if new.conclusion != old.conclusion:
            did = Event(
                "gave-opinion" if new.conclusion else "withdrew-opinion", about, conclusion=new.conclusion
            )
        return None if new == old else Step(did, Change(opinions=tuple(replace(new, item=n) for n in group)))

    return verb


def give_opinion(
    items: Sequence[int], writer: int, scale: OpinionScale | None, conclusion: Conclusion | None, **texts: str
) -> Verb:
    """Give one conclusion on exactly these items, or with None withdraw theirs.

    Their observations and reasons are joined, unless `texts` gives new ones. Other members of a group that
    they leave keep its opinion.
    """
    if conclusion and conclusion.propositions is PropositionPair.OWN and not _are_two(conclusion.own):
        raise ExaminerError.of("opinion.same-propositions")

    def verb(state: CaseState) -> Step | None:
        for item in questioned(state, items):
            if item.writer not in (None, writer):
                raise ExaminerError.of(
                    "opinion.other-writer", label=item.label, name=state.writers[writer].name
                )
        olds, group = [_opinion(state, item, writer) for item in items], tuple(sorted(items))
        if conclusion:
            joined = {
                name: _joined(getattr(each, name) for each in olds) for name in ("reasons", "observations")
            }
            news = [Opinion(n, writer, scale or olds[0].scale, conclusion, **joined | texts) for n in group]  # type: ignore[arg-type]
            news = _grouped(news)
        else:
            news = [replace(each, conclusion=None, group=()) for each in olds if each.conclusion]
        moving = {each.item for each in news}
        for left in {each.group for each in olds if each.item in moving}:
            news += _grouped([_opinion(state, n, writer) for n in left if n not in moving])
        about = _about(state, (n for n in group if n in moving), writer)
        did = Event("gave-opinion" if conclusion else "withdrew-opinion", about, conclusion=conclusion)
        return Step(did, Change(opinions=tuple(news)))

    return verb


def _are_two(texts: tuple[str, ...]) -> bool:
    return len(texts) == len(set(filter(str.strip, texts))) == 2


def _grouped(opinions: list[Opinion]) -> list[Opinion]:
    group = tuple(each.item for each in opinions) if len(opinions) > 1 else ()
    return [replace(each, group=group) for each in opinions]


def _joined(texts: Iterable[str]) -> str:
    """Return the texts as one, without repeating a paragraph that an earlier one has."""
    paragraphs: list[str] = []
    for text in filter(None, texts):
        paragraphs += [each for each in text.split("\n\n") if each not in paragraphs]
    return "\n\n".join(paragraphs)


def keep_report(
    pdf: bytes,
    figures: Sequence[IssuedFigures],
    head: str,
    date: datetime.date,
    other_files: Mapping[str, bytes] | None = None,
    part: str = "whole",
    left_open: tuple[str, ...] = (),
) -> Verb:
    """Keep an issued report, which was made from the case as it stood at `head`. `pdf` is the whole of it."""

    def verb(state: CaseState) -> Step:
        if state.head != head:
            raise ExaminerError.of("issuing.outdated")
        files = MemorySource("report", pdf), MemorySource("figures", msgspec.json.encode(figures))
        hashes = files[0].sha256, files[1].sha256
        others = [MemorySource(*each) for each in (other_files or {}).items()]
        report = IssuedReport(
            len(state.reports) + 1,
            date,
            head,
            *hashes,
            environment=environment(),
            other_files={each.name: each.sha256 for each in others},
            part=str(part),
            left_open=left_open,
        )
        did = event("issued-report", number=report.id, sha256=report.pdf_sha256)
        return Step(did, Change(reports=(report,)), (*files, *others))

    return verb
