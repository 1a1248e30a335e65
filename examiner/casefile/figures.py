"""An examination's numbers as one flat table, which a later version can still read and check."""

from math import isclose

from examiner.examination.result import Examination
from examiner.methods.table import GRAPHOMETRY
from examiner.wording.phrases import say

Figures = dict[str, float | None]

_TOLERANCE = 1e-3
"""Processors round differently. This is well below the last digit of a ratio or a threshold in a report."""


def figures(examination: Examination) -> Figures:
    """Return each number by an id such as "Q1.log10_lr". Stored reports rely on these ids."""
    table: Figures = {}
    for label, reading in examination.readings.items():
        if ink := reading.density:
            values = (*ink.thresholds, ink.ldpp, ink.hdpp, *ink.features)
            names = ("t_l", "t_u", "ldpp", "hdpp", *(f"phi{n}" for n in range(1, 11)))
            table |= {f"{label}.ink.{name}": value for name, value in zip(names, values, strict=True)}
    if rule := examination.density_rule:
        own = zip(rule.reference_labels, rule.decision.references, strict=True)
        table |= {"c_opt": rule.decision.c_opt, "v_th": rule.v_th}
        table |= {f"{label}.density.d_rms": d_rms for label, d_rms in own}
    for finding in examination.findings:
        label, measured = finding.label, finding.graphometry
        table[f"{label}.score"] = finding.score
        table[f"{label}.log10_lr"] = finding.log10_lr
        table[f"{label}.density.d_rms"] = finding.density.d_rms if finding.density else None
        table[f"{label}.graphometry.score"] = measured.score if measured else None
        for row in finding.result(GRAPHOMETRY).rows:
            table[f"{label}.features.{row.feature.key}"] = row.value
    for page in examination.page_findings:
        table |= {f"{page.label}.score": page.score, f"{page.label}.log10_lr": page.log10_lr}
        table[f"{page.label}.apart.log10_lr"] = page.apart_ratio.log10_lr if page.apart_ratio else None
        table |= {
            f"{page.label}.line{number}.log10_lr": each for number, each in enumerate(page.agreement, 1)
        }
    return table


def differing(issued: Figures, recomputed: Figures) -> list[str]:
    """Return a line for each issued number that does not come out the same."""
    return [
        say("verify.figure-differs", name=name, then=_text(then), now=_text(now))
        for name, then in issued.items()
        if not _same(then, now := recomputed.get(name))
    ]


def _same(then: float | None, now: float | None) -> bool:
    if then is None or now is None:
        return then is now
    return isclose(then, now, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)


def _text(value: float | None) -> str:
    return say("figure.withheld") if value is None else f"{value:.5g}"
