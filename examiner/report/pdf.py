"""Typeset a dossier as PDF/A. The same dossier and options always give the same bytes."""

import calendar
import json
from collections.abc import Callable
from typing import Any

import msgspec
import typst

from examiner.casefile.environment import environment
from examiner.locations import RESOURCES
from examiner.report import fonts
from examiner.report.blocks import Block, Blocks
from examiner.report.dossier import Dossier, ReportOptions, Section
from examiner.report.parts import (
    background,
    charts,
    ink_density,
    items,
    limitations,
    measured_features,
    opinion,
    record,
    stroke_comparison,
    summary,
    validation,
)
from examiner.report.results import results_json
from examiner.report.subjects import Report
from examiner.version import __version__
from examiner.workers import Progress, no_progress

_PARTS: tuple[tuple[Callable[[Report], Blocks], Section | None], ...] = (
    (background.guide, None),
    (background.laboratory, None),
    (background.instructions, None),
    (items.items, None),
    (background.propositions, None),
    (charts.charts, Section.CHARTS),
    (charts.observations, None),
    (stroke_comparison.results, None),
    (stroke_comparison.explanations, Section.STROKES),
    (ink_density.ink_density, Section.DENSITY),
    (measured_features.measured_features, Section.FEATURES),
    (validation.validation, Section.VALIDATION),
    (limitations.limitations, None),
    (opinion.opinion, None),
    (opinion.review, None),
    (opinion.declaration, Section.DECLARATION),
    (record.methods, None),
    (measured_features.glossary, Section.FEATURES),
    (record.log, Section.LOG),
)
"""What follows page one, and the section that each belongs to if it may be left out."""


def render_pdf(
    dossier: Dossier, options: ReportOptions, *, issued: bool = False, progress: Progress = no_progress
) -> bytes:
    """Return the report, marked as a draft unless it is being issued. Nothing is written to disk."""
    report = Report(dossier, options, issued)
    parts = [part for part, section in _PARTS if section is None or section in options.sections]
    body: list[Block] = []
    for done, part in enumerate(parts):
        for block in part(report):
            progress(done, len(parts) + 1)
            body.append(block)
    content = {
        "paper": options.paper or dossier.profile.paper,
        "fallbacks": list(fonts.FALLBACKS),
        "front": summary.front(report),
        "summary": list(summary.summary(report)),
        "body": body,
    }
    template: Any = {path.name: path.read_bytes() for path in (RESOURCES / "report").glob("*.typ")}
    # Given as files, these would be parsed like the template, while every other thread waits.
    inputs = {
        "report": msgspec.json.encode(_printable(msgspec.to_builtins(content))).decode(),
        "results": json.dumps(_attachment(report), indent=1),
    }
    progress(len(parts), len(parts) + 1)
    pdf = typst.compile(
        template,
        sys_inputs=inputs,
        font_paths=typst.Fonts(False, False, [fonts.FOLDER]),
        pdf_standards="a-3u",
        timestamp=calendar.timegm(options.date.timetuple()),
    )
    progress(len(parts) + 1, len(parts) + 1)
    return pdf


def _printable(data: Any, right_to_left: bool = False) -> Any:
    """Return plain data with every string made printable, so that no part can forget one."""
    if isinstance(data, str):
        return fonts.printable(data, right_to_left)
    if isinstance(data, dict):
        backwards = data.get("right_to_left", False)
        return {key: each if key == "svg" else _printable(each, backwards) for key, each in data.items()}
    return [_printable(each) for each in data] if isinstance(data, list | tuple) else data


def _attachment(report: Report) -> dict[str, object]:
    return {
        "software": __version__,
        "report": report.number,
        "date": report.options.date.isoformat(),
        "head": report.state.head if report.has_case else None,
        "environment": environment(),
        "comparisons": [
            {"writer": each.writer.name, **results_json(each.request, each.examination, report.scale)}
            for each in report.dossier.comparisons
        ],
    }
