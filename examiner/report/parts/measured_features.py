"""Size, proportion, spacing, baseline, slant and line quality, and where they agree and differ."""

from collections.abc import Sequence

from examiner.examination.result import Examination, Finding
from examiner.examination.verbal import VerbalScale
from examiner.features import FeatureRow
from examiner.methods import density, graphometry
from examiner.report.blocks import (
    Blocks,
    Bullets,
    Cell,
    Column,
    Glossary,
    Heading,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.parts import feature_cells as cells
from examiner.report.phrases import label_list, number
from examiner.report.subjects import Report, Subject
from examiner.report.views import plate, scan_view
from examiner.visuals import overlays
from examiner.wording.results import features_sentence, furthest_features

_MOST_IN_A_TABLE = 3


def _subjects(report: Report) -> list[Subject]:
    return [subject for subject in report.subjects if subject.examination.counted]


def measured_features(report: Report) -> Blocks:
    if not _subjects(report):
        return
    yield Heading("Measured features", voice=Voice.COMPUTED)
    yield Text(
        "These are the features that examiners describe in words: size, proportion, spacing, baseline, "
        "slant and line quality. A statistical model of the references also scores each questioned "
        "signature from left to right. It looks at the same strokes as the likelihood ratio, so it is not "
        "independent support for it. Nothing here says anything of a writer's character."
    )
    for subject in _subjects(report):
        compared = [(each, each.graphometry) for each in subject.at_length if each.graphometry]
        for finding, comparison in compared:
            yield subject.heading(finding)
            yield Panel(Voice.COMPUTED, list(_in_words(finding, comparison, report.scale)))
            if comparison.differences:
                yield from _furthest(subject, finding, comparison.rows)
        yield Heading(report.naming(subject, "The measurements"), 2)
        if len(subject.examination.findings) > len(subject.at_length):
            yield _scores(subject.examination)
        if not compared:
            yield _table(subject, subject.examination.counted, {})
        for form in subject.forms_compared:
            alike = [(each.label, result.rows) for each, result in compared if each.compared_with == form]
            for start in range(0, len(alike), _MOST_IN_A_TABLE):
                yield _table(subject, form, dict(alike[start : start + _MOST_IN_A_TABLE]))


def _in_words(finding: Finding, comparison: graphometry.FeatureComparison, scale: VerbalScale) -> Blocks:
    yield Text(features_sentence(finding, scale))
    for title, sentences, otherwise in (
        ("similarities", comparison.similarities, "None stands out."),
        ("differences", comparison.differences, furthest_features(finding)),
    ):
        yield Text(f"Clearest {title}", "label")
        yield Bullets(sentences) if sentences else Text(otherwise)
    yield Text(comparison.chance_note, "note")


def _furthest(subject: Subject, finding: Finding, rows: Sequence[FeatureRow]) -> Blocks:
    """Draw the feature that strays furthest on both signatures."""
    row, closest = max(rows, key=lambda row: abs(row.deviation or 0)), finding.closest_reference
    if closest is None:
        return
    values = {finding.label: row.value, closest: row.references[finding.compared_with.index(closest)]}
    views = []
    for label, amount in values.items():
        ink = subject.ink(label)
        title = f"{label}: {cells.value(row, amount)} {row.feature.unit}"
        views.append(scan_view(ink, title, faded=True).under(overlays.feature(ink, row.feature.key)))
    caption = (
        f"{row.feature.name}, the measurement in which {finding.label} strays furthest. {row.feature.meaning}"
    )
    yield plate(caption, views)


def _scores(examination: Examination) -> Table:
    rows: list[list[Cell]] = []
    for finding in examination.findings:
        result = finding.graphometry
        score, threshold = (result.score, result.threshold) if result else (None, None)
        words = "withheld" if not result or score is None else "at or above" if result.within else "below"
        rows.append([Strong(finding.label), number(score), number(threshold), words])
    columns = [
        Column("Item", 14),
        *(Column(title, 1, "right") for title in ("Score", "Threshold", "Outcome")),
    ]
    return Table(
        "The model's score for each questioned signature. Higher is more like the references.", columns, rows
    )


def _table(subject: Subject, form: Sequence[str], questioned: dict[str, Sequence[FeatureRow]]) -> Table:
    """Return the features of the references of one form, and of signatures that were set against them."""
    keys = {feature.key for feature in graphometry.FEATURES}
    examination = subject.examination
    rows = examination.reference_rows if form == examination.counted else next(iter(questioned.values()))
    known = [row for row in rows if row.feature.key in keys]
    groups: dict[str, list[list[Cell]]] = {}
    for row, *theirs in zip(known, *questioned.values(), strict=True):
        if row.measured or any(each.value is not None for each in theirs):
            line: list[Cell] = [cells.title(row), *cells.references(row)]
            for each in theirs:
                line += [
                    cells.value(each, each.value),
                    cells.deviation(each),
                    *[cells.bar(each)] * (len(theirs) == 1),
                ]
            groups.setdefault(row.feature.group, []).append(line)
    columns = [Column("Feature", 1), *cells.REFERENCE_COLUMNS]
    for label in questioned:
        columns += [
            Column(label, 13, "right"),
            Column("Dev.", 11, "right"),
            *[Column("", 24)] * (len(questioned) == 1),
        ]
    whose = "the references" if len(form) == len(examination.references) else label_list(form)
    whose = f"{label_list(questioned)} against {whose}" if questioned else whose
    return Table(
        f"Measured features of {whose} of {subject.name}.",
        columns,
        [row for group, lines in groups.items() for row in (group, *lines)],
        f"{cells.DEVIATION_NOTE} A dash is not measured. A feature that could be measured on none of the "
        "signatures is left out.",
    )


def glossary(report: Report) -> Blocks:
    if _subjects(report):
        yield Heading("What the features mean")
        yield Glossary([(each.name, each.meaning) for each in (*density.FEATURES, *graphometry.FEATURES)])
