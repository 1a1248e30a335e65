"""An examination's numbers as one flat table, which a later version can still read and check."""

from math import isclose

from examiner.examination.result import Examination

Figures = dict[str, float | None]

_TOLERANCE = 1e-3
"""Processors round differently. This is well below the last digit of a ratio or a threshold in a report."""


def figures(examination: Examination) -> Figures:
    """Return each number by a name such as "Q1 log10 ratio"."""
    table: Figures = {}
    for label, reading in examination.readings.items():
        if ink := reading.density:
            values = (*ink.thresholds, ink.ldpp, ink.hdpp, *ink.features)
            names = ("T_L", "T_U", "LDPP", "HDPP", *(f"phi{n}" for n in range(1, 11)))
            table |= {f"{label} {name}": value for name, value in zip(names, values, strict=True)}
    if rule := examination.density_rule:
        own = zip(rule.reference_labels, rule.decision.references, strict=True)
        table |= {"c_opt": rule.decision.c_opt, "V_th": rule.v_th}
        table |= {f"{label} D_RMS": d_rms for label, d_rms in own}
    for finding in examination.findings:
        label, measured = finding.label, finding.graphometry
        table[f"{label} score"] = finding.score
        table[f"{label} log10 ratio"] = finding.log10_lr
        table[f"{label} D_RMS"] = finding.density.d_rms if finding.density else None
        table[f"{label} measured features' score"] = measured.score if measured else None
        table |= {f"{label} {row.feature.key}": row.value for row in (measured.rows if measured else ())}
    return table


def differing(issued: Figures, recomputed: Figures) -> list[str]:
    """Return a line for each issued number that does not come out the same."""
    return [
        f"{name} was {_text(then)} and is now {_text(now)}"
        for name, then in issued.items()
        if not _same(then, now := recomputed.get(name))
    ]


def _same(then: float | None, now: float | None) -> bool:
    if then is None or now is None:
        return then is now
    return isclose(then, now, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)


def _text(value: float | None) -> str:
    return "withheld" if value is None else f"{value:.5g}"
