"""Size, proportion, spacing, baseline, slant and line quality, and where they agree and differ."""

from collections.abc import Sequence

from examiner.examination.result import Finding
from examiner.examination.verbal import VerbalScale
from examiner.features import FeatureRow
from examiner.methods import density, graphometry
from examiner.methods.table import GRAPHOMETRY
from examiner.report.annex import feature_cells as cells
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
from examiner.report.prose import NONE, columns, grouped, heading, label_list, number, said
from examiner.report.subjects import Report, Subject
from examiner.report.views import plate, scan_view
from examiner.visuals import overlays
from examiner.wording.phrases import say
from examiner.wording.results import features_sentence

_MOST_IN_A_TABLE = 3


def _subjects(report: Report) -> list[Subject]:
    return [subject for subject in report.subjects if subject.examination.counted]


def measured_features(report: Report) -> Blocks:
    if not _subjects(report):
        return
    yield heading("method.features", voice=Voice.COMPUTED)
    yield said("annex.features.lead")
    for subject in _subjects(report):
        examination = subject.examination
        if examination.findings:
            yield from _outcomes(subject)
            if not any(each.graphometry for each in examination.findings):
                continue
        for finding in subject.at_length:
            if comparison := finding.graphometry:
                yield subject.heading(finding)
                yield Panel(Voice.COMPUTED, list(_in_words(finding, comparison, report.scale)))
                if comparison.differences:
                    yield from _furthest(subject, finding, finding.result(GRAPHOMETRY).rows)
        yield Heading(report.naming(subject, say("annex.measurements")), 2)
        # One table has room for a few items, so those treated at length are joined by the first of the rest.
        ranked = sorted(examination.findings, key=lambda each: each.label not in subject.detailed)
        compared = [(each, each.result(GRAPHOMETRY)) for each in ranked if each.graphometry]
        compared = compared[: max(len(subject.at_length), _MOST_IN_A_TABLE)]
        if not compared:
            yield _table(subject, examination.counted, {})
        # References are measured again to meet a coarser scan, which then needs a table of its own.
        tables = grouped(
            compared, lambda pair: (pair[0].compared_with, *(r.references for r in pair[1].rows))
        )
        for members in tables.values():
            form, alike = members[0][0].compared_with, [(each.label, result.rows) for each, result in members]
            for start in range(0, len(alike), _MOST_IN_A_TABLE):
                yield _table(subject, form, dict(alike[start : start + _MOST_IN_A_TABLE]))


def _in_words(finding: Finding, comparison: graphometry.FeatureComparison, scale: VerbalScale) -> Blocks:
    yield Text(features_sentence(finding, scale))
    if comparison.withheld:
        return
    for kind, sentences in (
        ("similarities", comparison.similarities),
        ("differences", comparison.differences),
    ):
        yield said(f"annex.listed.{kind}", "label")
        yield Bullets(sentences) if sentences else said("annex.none-listed")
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
        title = f"{label}: {cells.value(row, amount)} {row.feature.unit}".replace(" °", "°")
        views.append(scan_view(ink, title, faded=True).under(overlays.feature(ink, row.feature.key)))
    feature = row.feature
    yield plate(
        say("annex.furthest", feature=feature.name, label=finding.label, meaning=feature.meaning), views
    )


def _outcomes(subject: Subject) -> Blocks:
    withheld = []
    rows: list[list[Cell]] = []
    for finding in subject.examination.findings:
        result = finding.graphometry
        if not result or result.score is None:
            withheld.append(finding.label)
            continue
        side = say("threshold.reached" if result.within else "threshold.below")
        listed = result.listed
        groups = ", ".join(say(f"group.{each}").lower() for each in listed.differing_groups)
        counts = [str(len(listed.similarities)), str(len(listed.differences)), groups or NONE]
        outside = say("annex.outside", count=listed.outside, of=listed.compared)
        rows.append(
            [Strong(finding.label), *counts, outside, number(result.score), number(result.threshold), side]
        )
    titles = columns("annex.outcomes.columns", 10, 12, 11, 1, 16, 11, 17, 19, numbers=4)
    if rows:
        yield Table(say("annex.outcomes", writer=subject.name), titles, rows, say("annex.outcomes.note"))
    if withheld:
        yield said("annex.outcomes.withheld", items=label_list(withheld), writer=subject.name)


def _table(subject: Subject, form: Sequence[str], questioned: dict[str, Sequence[FeatureRow]]) -> Table:
    """Return the features of the references of one form, and of signatures that were set against them."""
    keys = {feature.key for feature in graphometry.FEATURES}
    rows = next(iter(questioned.values()), subject.examination.reference_rows)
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
    titles = [Column(say("annex.feature"), 1), *cells.REFERENCE_COLUMNS]
    for label in questioned:
        titles += [Column(label, 13, "right"), Column(say("annex.deviation"), 11, "right")]
        titles += [Column("", 24)] * (len(questioned) == 1)
    text_id = "annex.features.against" if questioned else "annex.features.known"
    return Table(
        say(text_id, items=label_list(questioned), references=label_list(form), writer=subject.name),
        titles,
        [row for group, lines in groups.items() for row in (group, *lines)],
        f"{cells.DEVIATION_NOTE} {say('annex.features.dash')}",
    )


def glossary(report: Report) -> Blocks:
    if _subjects(report):
        yield heading("annex.glossary")
        readings = [each for subject in report.subjects for each in subject.examination.readings.values()]
        keys = {key for each in readings for key, value in each.features.items() if value is not None}
        features = *density.FEATURES, *(each for each in graphometry.FEATURES if each.key in keys)
        yield Glossary([(each.name, each.meaning) for each in features])
