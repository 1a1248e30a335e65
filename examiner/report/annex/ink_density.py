"""The low-density pixel method: its thresholds, each outcome, and the masks, histograms and features."""

from collections.abc import Sequence

from examiner.examination.result import DensityRule, Examination, Finding, Reading
from examiner.features import FeatureRow
from examiner.methods import density
from examiner.report.annex import feature_cells as cells
from examiner.report.blocks import Blocks, Cell, Column, Figure, Heading, Panel, Strong, Table, Text, Voice
from examiner.report.plots import plot
from examiner.report.prose import NONE, columns, heading, number, passage, said
from examiner.report.subjects import Report, Subject
from examiner.report.views import TEXT_WIDTH_MM, column_width_mm, plate, scan_view
from examiner.visuals import charts, overlays
from examiner.wording.phrases import say, series
from examiner.wording.results import (
    SR_IS_A_FIT,
    density_caveat,
    density_sentence,
    disagreement,
    simulations_used,
)


def ink_density(report: Report) -> Blocks:
    subjects = [subject for subject in report.subjects if subject.has_signatures]
    if not subjects:
        return
    yield heading("method.density", voice=Voice.COMPUTED)
    yield said("annex.density.lead")
    listed: set[str] = set()
    for subject in subjects:
        examination = subject.examination
        yield Heading(report.naming(subject, say("annex.thresholds")), 2)
        if examination.density_rule:
            yield from _rule(examination, examination.density_rule)
        elif examination.density_withheld:
            yield said("annex.no-threshold", reason=examination.density_withheld.message)
        # An item that is set against many writers has a further row only where it has an outcome.
        findings = [each for each in examination.findings if each.density or each.label not in listed]
        listed.update(each.label for each in findings)
        if any(each.density for each in (*examination.references, *(one.reading for one in findings))):
            yield _levels(examination, findings)
        for finding in subject.at_length:
            yield from _finding(report, subject, finding)
        gray = [each for each in examination.references if each.density]
        has_gray_findings = any(each.reading.density for each in examination.findings)
        if gray and not has_gray_findings:
            yield Heading(report.naming(subject, say("annex.the-references")), 2)
            yield from _pictures(subject, gray[:2])
            keys = {each.key for each in density.FEATURES}
            rows = [row for row in examination.reference_rows if row.feature.key in keys]
            yield Table(
                say("annex.density.references"),
                [Column(say("annex.feature"), 1), *cells.REFERENCE_COLUMNS],
                [[cells.title(row), *cells.references(row)] for row in rows],
            )


def _rule(examination: Examination, rule: DensityRule) -> Blocks:
    decision = rule.decision
    thresholds = {
        say("annex.threshold.simple"): decision.simple,
        say("annex.threshold.modified"): decision.modified,
        say("annex.threshold.flexible", c=decision.c_opt): decision.flexible(decision.c_opt),
    }
    if rule.adopted:
        thresholds[say("annex.threshold.adopted", c=rule.c)] = rule.v_th
    rows: list[list[Cell]] = []
    for name, v_th in thresholds.items():
        rates = (
            [None] * 3
            if v_th is None
            else map(float, density.Rates.at(v_th, decision.references, decision.simulations))
        )
        rows.append([name, number(v_th), *(number(rate, 1) for rate in rates)])
    rows[-1][0] = Strong(say("annex.threshold.in-force", name=list(thresholds)[-1]))
    gap = "unknown" if decision.d_sep is None else "overlap" if decision.d_sep < 0 else "apart"
    separation = say(f"annex.separation.{gap}", d_sep=number(decision.d_sep))
    yield Table(
        say("annex.thresholds.caption", variant=decision.variant),
        columns("annex.thresholds.columns", 1, 18, 18, 18, 18, numbers=4),
        rows,
        f"{say('annex.thresholds.rates')} {SR_IS_A_FIT} {simulations_used(rule)} {separation}",
    )
    if rule.adopted:
        yield said("annex.adopted-c", "label", c=rule.c, c_opt=decision.c_opt)
        yield passage(rule.adopted.reason)
    questioned = {each.label: each.density.d_rms for each in examination.findings if each.density}
    both = charts.rates_against_c(rule), charts.deviation_strip(rule, questioned)
    yield Figure(
        say("annex.thresholds.figure", meaning=charts.RATES_MEANING),
        [plot(each, column_width_mm(2), 52) for each in both],
        2,
        charts.RATES,
    )


def _levels(examination: Examination, findings: Sequence[Finding]) -> Table:
    rule = examination.density_rule
    d_rms = {each.label: each.density.d_rms for each in examination.findings if each.density}
    thresholds = {}
    if rule:
        d_rms |= dict(zip(rule.reference_labels, rule.decision.references, strict=True))
        d_rms |= dict(zip(rule.simulation_labels, rule.decision.simulations, strict=False))
        at_opt = rule.decision.flexible(rule.decision.c_opt)
        both = {"annex.at-adopted": rule.v_th, "annex.at-opt": at_opt}
        thresholds = both if rule.adopted else {"annex.outcome": at_opt}

    def row(reading: Reading, outcomes: Sequence[str]) -> list[Cell]:
        ink = reading.density
        levels = [*map(str, ink.thresholds), number(ink.ldpp, 1), number(ink.hdpp, 1)] if ink else [NONE] * 4
        return [Strong(reading.label), *levels, number(d_rms.get(reading.label)), *outcomes]

    def outcome(finding: Finding, v_th: float) -> str:
        if finding.density is None:
            return say("figure.withheld")
        return say("annex.below" if finding.density.d_rms < v_th else "annex.reached")

    rows = [row(each.reading, [outcome(each, v_th) for v_th in thresholds.values()]) for each in findings]
    rows += [
        row(each, [""] * len(thresholds)) for each in (*examination.references, *examination.simulations)
    ]
    counted = [
        each.density for each in examination.references if each.density and each.label in examination.counted
    ]
    if ranges := density.figure_ranges(counted):
        spans = ("{:.0f}–{:.0f}".format(*ranges[name]) for name in ("t_l", "t_u", "ldpp", "hdpp"))
        own = f"{min(rule.decision.references):.2f}–{rule.decision.simple:.2f}" if rule else NONE
        rows.insert(len(findings), [say("annex.levels.range"), *spans, own, *[""] * len(thresholds)])
    titles = columns("annex.levels.columns", 30, 1, 1, 1, 1, 1, numbers=5)
    titles += [Column(say(text_id), 32, "right") for text_id in thresholds]
    return Table(say("annex.levels"), titles, rows, say("annex.levels.note"))


def _finding(report: Report, subject: Subject, finding: Finding) -> Blocks:
    examination, rule = subject.examination, subject.examination.density_rule
    sentences = [density_sentence(finding, rule)]
    if rule and rule.adopted and finding.density:
        at_opt = density_sentence(finding, rule, rule.decision.c_opt)
        sentences = [f"{say('annex.at-adopted')}: {sentences[0]}", f"{say('annex.at-opt')}: {at_opt}"]
    sentences += filter(None, (density_caveat(finding), disagreement(finding, report.scale)))
    yield subject.heading(finding)
    yield Panel(Voice.COMPUTED, [Text(each) for each in sentences])
    if finding.reading.density:
        form = finding.compared_with or examination.counted
        gray = [each for each in examination.references if each.density and each.label in form]
        beside = sorted(gray, key=lambda each: each.label != finding.closest_reference)[:1]
        yield from _pictures(subject, [finding.reading, *beside])
    if finding.reading.density and finding.density_rows:
        yield _features(finding.label, finding.density_rows)


def _pictures(subject: Subject, readings: Sequence[Reading]) -> Blocks:
    """Yield the masks of the gray readings side by side, and the first one's histogram."""
    views, measured = [], [(each.label, each.density) for each in readings if each.density]
    for label, measurement in measured:
        ink, (t_l, t_u) = subject.ink(label), measurement.thresholds
        masks = overlays.faint_and_dense(overlays.measurable_levels(ink), measurement.thresholds)
        scanned = scan_view(ink, f"{label}: T_L {t_l}, T_U {t_u}", faded=True)
        views.append(scanned.under(masks + overlays.hatching(ink)))
    yield plate(say("annex.masks", items=series([label for label, _ in measured])), views)
    label, own = measured[0]
    chart = charts.histogram(label, own, charts.reference_histograms(subject.examination, label))
    yield Figure(
        say("annex.histogram", label=label),
        [plot(chart, TEXT_WIDTH_MM, 40)],
        1,
        chart.legend,
    )


def _features(label: str, rows: Sequence[FeatureRow]) -> Table:
    return Table(
        say("annex.density.features", label=label),
        [
            Column(say("annex.feature"), 1),
            Column(label, 13, "right"),
            *cells.REFERENCE_COLUMNS,
            *columns("annex.density.features.columns", 11, 18, 11, numbers=3),
        ],
        [
            [
                cells.title(row),
                cells.value(row, row.value),
                *cells.references(row),
                cells.deviation(row),
                cells.bar(row),
                NONE if row.share is None else f"{row.share:.0%}",
            ]
            for row in rows
        ],
        f"{cells.DEVIATION_NOTE} {say('annex.density.share')}",
    )
