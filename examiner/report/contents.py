"""What the statement and the annex hold, in order."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from examiner.casefile.environment import environment
from examiner.report.annex import (
    background,
    electronic_files,
    handwriting,
    ink_density,
    items,
    limitations,
    measured_features,
    opinions,
    overview,
    plates,
    record,
    stroke_comparison,
    validation,
)
from examiner.report.blocks import Block, Blocks
from examiner.report.dossier import Dossier
from examiner.report.examination_json import results_json
from examiner.report.front import Front, front
from examiner.report.options import ReportOptions, ReportPart, Section
from examiner.report.statement import charts, closing, exhibits, limits, opinion, question, results
from examiner.report.subjects import Report
from examiner.version import __version__
from examiner.wording.phrases import without_advice
from examiner.workers import Progress

_Sections = tuple[tuple[Callable[[Report], Blocks], Section | None], ...]
"""Each function, and the name by which it can be left out."""

STATEMENT: _Sections = (
    (question.question, None),
    (opinion.conclusions, None),
    (question.instructions, None),
    (exhibits.exhibits, None),
    (opinion.reasons, None),
    (charts.charts, Section.CHARTS),
    (results.results, None),
    (limits.limits, None),
    (closing.review, None),
    (closing.declaration, Section.DECLARATION),
)
ANNEX: _Sections = (
    (background.guide, None),
    (items.items, None),
    (electronic_files.electronic_files, None),
    (plates.plates, Section.CHARTS),
    (background.propositions, None),
    (stroke_comparison.results, None),
    (overview.against_writers, None),
    (overview.against_each_other, Section.STROKES),
    (overview.over_time, Section.STROKES),
    (stroke_comparison.explanations, Section.STROKES),
    (ink_density.ink_density, Section.DENSITY),
    (measured_features.measured_features, Section.FEATURES),
    (validation.validation, Section.VALIDATION),
    (handwriting.handwriting, None),
    (limitations.limitations, None),
    (opinions.observations, None),
    (opinions.opinions, None),
    (record.methods, None),
    (measured_features.glossary, Section.FEATURES),
    (record.log, Section.LOG),
)
_SECTIONS = {ReportPart.STATEMENT: STATEMENT, ReportPart.ANNEX: ANNEX}


@dataclass(frozen=True)
class Composition:
    """A report as plain data, from which the PDF and the Word file are both set."""

    front: Front
    parts: dict[ReportPart, list[Block]]
    """The statement, the annex or both."""
    results: str
    """The computed results as JSON. They go with the annex alone."""

    def only(self, part: ReportPart) -> "Composition":
        parts = {each: self.parts[each] for each in part.members}
        return Composition(self.front, parts, self.results if ReportPart.ANNEX in parts else "")


def compose(dossier: Dossier, options: ReportOptions, issued: bool, progress: Progress) -> Composition:
    """Return the part that the options ask for, as a draft unless it is being issued."""
    report = Report(dossier, options, issued)
    report.check_detail()
    parts: dict[ReportPart, list[Block]] = {part: [] for part in options.part.members}
    sections = [
        (part, write)
        for part in parts
        for write, section in _SECTIONS[part]
        if section is None or section in options.sections
    ]
    with without_advice():
        for done, (part, write) in enumerate(sections):
            for block in write(report):
                progress(done, len(sections))
                parts[part].append(block)
    progress(len(sections), len(sections))
    attached = json.dumps(_results(report), indent=1) if ReportPart.ANNEX in parts else ""
    return Composition(front(report), parts, attached)


def _results(report: Report) -> dict[str, object]:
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
