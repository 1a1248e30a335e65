"""The low-density pixel method: its thresholds, each outcome, and the masks, histograms and features."""

from collections.abc import Sequence

from examiner.examination.result import DensityRule, Examination, Finding, Reading
from examiner.features import FeatureRow
from examiner.methods import density
from examiner.report.blocks import (
    Blocks,
    Cell,
    Column,
    Figure,
    Heading,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.parts import feature_cells as cells
from examiner.report.phrases import NONE, number, passage
from examiner.report.plots import plot
from examiner.report.subjects import Report, Subject
from examiner.report.views import TEXT_WIDTH_MM, column_width_mm, plate, scan_view
from examiner.visuals import charts, overlays
from examiner.wording.results import (
    SR_IS_A_FIT,
    density_caveat,
    density_sentence,
    disagreement,
    simulations_used,
)

_RATES = (
    "PCA (correct acceptance) is the share of the references strictly below a threshold, PCR (correct "
    "rejection) the share of simulations at or above it, and SR (system reliability) their mean."
)


def ink_density(report: Report) -> Blocks:
    subjects = [subject for subject in report.subjects if subject.examination.readings]
    if not subjects:
        return
    yield Heading("Ink density", voice=Voice.COMPUTED)
    yield Text(
        "Ink tends to lie thinly where a pen moves fast or lightly. This method marks each signature's "
        "faint ink (low-density pixels, LDP, at or below a level T_L) and its dense ink (high-density "
        "pixels, HDP, at or above T_U), and takes ten measurements. D_RMS is how far those lie from the "
        "references', and V_th is a threshold for it. The outcome is a measurement and not a finding of "
        "authorship: it follows pen, paper and scanner as well as the hand. It is no part of the likelihood "
        "ratio."
    )
    for subject in subjects:
        examination = subject.examination
        yield Heading(report.naming(subject, "Thresholds and outcomes"), 2)
        if examination.density_rule:
            yield from _rule(examination, examination.density_rule)
        elif examination.density_withheld:
            yield Text(f"No threshold is set. {examination.density_withheld.message}")
        if any(reading.density for reading in examination.readings.values()):
            yield _levels(examination)
        for finding in subject.at_length:
            yield from _finding(report, subject, finding)
        gray = [each for each in examination.references if each.density]
        if gray and not any(each.reading.density for each in subject.at_length):
            yield Heading(report.naming(subject, "The references"), 2)
            yield from _pictures(subject, gray[:2])
            rows = [
                row
                for row in examination.reference_rows
                if row.feature.key in {each.key for each in density.FEATURES}
            ]
            columns = [Column("Feature", 1), *cells.REFERENCE_COLUMNS]
            yield Table(
                "The references' ten features.",
                columns,
                [[cells.title(row), *cells.references(row)] for row in rows],
            )


def _rule(examination: Examination, rule: DensityRule) -> Blocks:
    decision = rule.decision
    thresholds = {
        "Simple: the references' greatest D_RMS": decision.simple,
        "Modified: the simple one plus D_sep/√2": decision.modified,
        f"Flexible, at c_opt = {decision.c_opt:.4g}": decision.flexible(decision.c_opt),
    }
    if rule.adopted:
        thresholds[f"Flexible, at the adopted c = {rule.c:.4g}"] = rule.v_th
    rows: list[list[Cell]] = []
    for name, v_th in thresholds.items():
        rates = (
            [None] * 3
            if v_th is None
            else map(float, density.Rates.at(v_th, decision.references, decision.simulations))
        )
        rows.append([name, number(v_th), *(number(rate, 1) for rate in rates)])
    rows[-1] = [Strong(f"{rows[-1][0]} (in force)"), *rows[-1][1:]]
    separation = "D_sep and the modified threshold need known simulations."
    if decision.d_sep is not None:
        separation = (
            "D_sep, from the references' greatest D_RMS up to the simulations' least, is "
            f"{number(decision.d_sep)}."
        )
        separation += " It is negative because the two overlap." if decision.d_sep < 0 else ""
    yield Table(
        f"The thresholds, in the {decision.variant} variant. No questioned signature helped to set them.",
        [
            Column("Threshold", 1),
            *(Column(title, 18, "right") for title in ("V_th", "PCA %", "PCR %", "SR %")),
        ],
        rows,
        f"{_RATES} {SR_IS_A_FIT} {simulations_used(rule)} {separation}",
    )
    if rule.adopted:
        reason = passage(rule.adopted.reason)
        yield Text(
            f"The examiner adopted c = {rule.c:.4g} in place of c_opt = {decision.c_opt:.4g}, for this "
            "reason:",
            "label",
        )
        yield reason
    questioned = {each.label: each.density.d_rms for each in examination.findings if each.density}
    both = charts.rates_against_c(rule), charts.deviation_strip(rule, questioned)
    yield Figure(
        f"Left: how the setting c trades one kind of error for the other. {charts.RATES_MEANING} Right: each "
        "signature's D_RMS against the threshold in force.",
        [plot(each, column_width_mm(2), 52) for each in both],
        2,
        charts.RATES,
    )


def _levels(examination: Examination) -> Table:
    rule = examination.density_rule
    d_rms = {each.label: each.density.d_rms for each in examination.findings if each.density}
    thresholds = {}
    if rule:
        d_rms |= dict(zip(rule.reference_labels, rule.decision.references, strict=True))
        d_rms |= dict(zip(rule.simulation_labels, rule.decision.simulations, strict=False))
        at_opt = rule.decision.flexible(rule.decision.c_opt)
        thresholds = (
            {"At the adopted c": rule.v_th, "At c_opt": at_opt} if rule.adopted else {"Outcome": at_opt}
        )

    def row(reading: Reading, outcomes: Sequence[str]) -> list[Cell]:
        ink = reading.density
        levels = [*map(str, ink.thresholds), number(ink.ldpp, 1), number(ink.hdpp, 1)] if ink else [NONE] * 4
        return [Strong(reading.label), *levels, number(d_rms.get(reading.label)), *outcomes]

    def outcome(finding: Finding, v_th: float) -> str:
        if finding.density is None:
            return "withheld"
        return "below V_th" if finding.density.d_rms < v_th else "at or above V_th"

    rows = [
        row(each.reading, [outcome(each, v_th) for v_th in thresholds.values()])
        for each in examination.findings
    ]
    rows += [
        row(each, [""] * len(thresholds)) for each in (*examination.references, *examination.simulations)
    ]
    numbers = [Column(title, 1, "right") for title in ("T_L", "T_U", "LDPP %", "HDPP %", "D_RMS")]
    return Table(
        "Each signature's ink density.",
        [Column("Item", 14), *numbers, *(Column(title, 32, "right") for title in thresholds)],
        rows,
        "LDPP and HDPP are the shares of the ink that are faint and dense.",
    )


def _finding(report: Report, subject: Subject, finding: Finding) -> Blocks:
    examination, rule = subject.examination, subject.examination.density_rule
    sentences = [density_sentence(finding, rule)]
    if rule and rule.adopted and finding.density:
        at_opt = density_sentence(finding, rule, rule.decision.c_opt)
        sentences = [f"At the adopted c: {sentences[0]}", f"At c_opt: {at_opt}"]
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
    labels = " and ".join(label for label, _ in measured)
    yield plate(f"Faint and dense ink in {labels}. Every stroke is faint at its edges.", views)
    label, own = measured[0]
    chart = charts.histogram(label, own, charts.reference_histograms(subject.examination, label))
    yield Figure(
        f"The ink histogram of {label}. T_L and T_U are the outermost levels that reach the dashed line.",
        [plot(chart, TEXT_WIDTH_MM, 40)],
        1,
        chart.legend,
    )


def _features(label: str, rows: Sequence[FeatureRow]) -> Table:
    return Table(
        f"The ten ink density features of {label}.",
        [
            Column("Feature", 1),
            Column(label, 13, "right"),
            *cells.REFERENCE_COLUMNS,
            Column("Dev.", 11, "right"),
            Column("", 18),
            Column("Share", 11, "right"),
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
        f"{cells.DEVIATION_NOTE} Share is the feature's part of D_RMS².",
    )
