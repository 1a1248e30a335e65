"""The examiner's own work on a case: annotations, first impressions, opinions and issued reports."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from examiner.casefile.case import Step, Verb
from examiner.casefile.records import (
    Annotation,
    Change,
    Impression,
    IssuedFigures,
    IssuedReport,
    Opinion,
    OpinionScale,
)
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import MemorySource


def annotate(annotation: Annotation) -> Verb:
    """Add an annotation if its id is 0, giving it the next number. Otherwise replace the one with its id."""

    def verb(state: CaseState) -> Step:
        new = replace(annotation, id=annotation.id or len(state.annotations) + 1)
        did = "Removed" if new.removed else "Edited" if annotation.id else "Added"
        summary = f"{did} {new.shape} {new.id} on {state.items[new.item].label}, a {new.category}"
        return Step(summary, Change(annotations=(new,)))

    return verb


def record_impression(item: int, text: str) -> Verb:
    if not text.strip():
        raise ExaminerError("A first impression needs some words.")

    def verb(state: CaseState) -> Step:
        label, blind = state.items[item].label, item not in state.exposed
        if item in state.impressions:
            raise ExaminerError(f"A first impression of {label} is already recorded, and cannot be changed.")
        when = "before" if blind else "after"
        summary = f"Recorded a first impression of {label}, {when} its results could be seen"
        return Step(summary, Change(impressions=(Impression(item, text.strip(), blind),)))

    return verb


def set_opinion(item: int, writer: int, **fields: Any) -> Verb:
    """Set fields of the Opinion on an item and a writer. An empty conclusion withdraws it."""

    def verb(state: CaseState) -> Step | None:
        old = state.opinion(item, writer) or Opinion(item, writer, OpinionScale.NINE_POINT, "")
        new = replace(old, **fields)
        about = f"on {state.items[item].label} and {state.writers[writer].name}"
        summary = f"Edited the {' and '.join(fields)} {about}"
        if new.conclusion != old.conclusion:
            summary = (
                f"Gave the opinion {about}: {new.conclusion}"
                if new.conclusion
                else f"Withdrew the opinion {about}"
            )
        return None if new == old else Step(summary, Change(opinions=(new,)))

    return verb


def keep_report(pdf: bytes, figures: Sequence[IssuedFigures], head: str, date: datetime.date) -> Verb:
    """Keep an issued report, which was made from the case as it stood at `head`."""

    def verb(state: CaseState) -> Step:
        if state.head != head:
            raise ExaminerError("The case changed while the report was being made, so it was not issued.")
        files = MemorySource("report", pdf), MemorySource("figures", msgspec.json.encode(figures))
        report = IssuedReport(len(state.reports) + 1, date, head, files[0].sha256, files[1].sha256)
        return Step(
            f"Issued report {report.id}, SHA-256 {report.pdf_sha256}", Change(reports=(report,)), files
        )

    return verb
