"""The examiner's own work on a case: annotations, first impressions, opinions and issued reports."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from examiner.casefile.case import Step, Verb
from examiner.casefile.conclusions import OpinionScale
from examiner.casefile.environment import environment
from examiner.casefile.events import Event, event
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


def annotate(annotation: Annotation) -> Verb:
    """Add an annotation if its id is 0, giving it the next number. Otherwise replace the one with its id."""

    def verb(state: CaseState) -> Step:
        new = replace(annotation, id=annotation.id or len(state.annotations) + 1)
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
        raise ExaminerError("A first impression needs some words.")

    def verb(state: CaseState) -> Step:
        label, blind = state.items[item].label, item not in state.exposed
        if item in state.impressions:
            raise ExaminerError(f"A first impression of {label} is already recorded, and cannot be changed.")
        did = event("blind-impression" if blind else "informed-impression", item=label)
        return Step(did, Change(impressions=(Impression(item, text.strip(), blind),)))

    return verb


def set_opinion(item: int, writer: int, **fields: Any) -> Verb:
    """Set fields of the Opinion on an item and a writer. A conclusion of None withdraws it."""

    def verb(state: CaseState) -> Step | None:
        old = state.opinion(item, writer) or Opinion(item, writer, OpinionScale.NINE_POINT, None)
        new = replace(old, **fields)
        about = {"item": state.items[item].label, "writer": state.writers[writer].name}
        did = Event("edited-opinion", about, tuple(fields))
        if new.conclusion != old.conclusion:
            did = Event(
                "gave-opinion" if new.conclusion else "withdrew-opinion", about, conclusion=new.conclusion
            )
        return None if new == old else Step(did, Change(opinions=(new,)))

    return verb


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
            raise ExaminerError("The case changed while the report was being made, so it was not issued.")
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
