"""The ink density plots as plain data. The window draws them with pyqtgraph, the report with matplotlib."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.result import DensityRule, Examination
from examiner.methods import density
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import DENSE, FAINT
from examiner.wording.phrases import say

RATES = (
    Key("PCA", (palette.REFERENCE,), "dashed"),
    Key("PCR", (palette.LDP,), "dotted"),
    Key("SR", (palette.TONES[3],), "line"),
)
RATES_MEANING = say("legend.rates")

_LEVELS = np.arange(256.0)
_MOST_NAMED = 5
"""More questioned signatures than this share one row of the D_RMS strip."""
_D_RMS_TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class Series(NamedTuple):
    """A line, which NaN interrupts. If its key's shape is "area", what lies under it is filled."""

    key: Key
    x: Floats
    y: Floats
    opacity: float = 1.0


class Dots(NamedTuple):
    key: Key
    x: Floats
    y: Floats
    opacity: float = 1.0
    names: Sequence[str] = ()
    """Labels, one above each dot."""


class Guide(NamedTuple):
    """A straight line right across the plot, with its key's text beside it."""

    key: Key
    at: float
    upright: bool = True
    text_at: float = 0.93
    """How far along the line the text stands, from 0 to 1."""


class Axis(NamedTuple):
    title: str
    span: tuple[float, float]
    ticks: Mapping[float, str] | None = None
    """None for round numbers."""


@dataclass(frozen=True, eq=False)
class Chart:
    x: Axis
    y: Axis
    parts: Sequence[Series | Dots | Guide]
    """No two have the same key."""
    legend: Sequence[Key] = ()


def reference_histograms(examination: Examination, label: str) -> list[density.Measurement]:
    """Return the measurements to draw behind an item's: those of the other references of its form."""
    finding, forms = examination.finding(label), examination.further_forms
    form = finding.compared_with if finding else next((each for each in forms if label in each), ())
    others = set(form or examination.counted) - {label}
    return [each.density for each in examination.references if each.density and each.label in others]


def histogram(
    label: str, own: density.Measurement | None, references: Sequence[density.Measurement]
) -> Chart:
    """Return one signature's ink histogram with its thresholds, before the references' histograms."""
    behind = [_shares(each) for each in references]
    top = float(np.max(behind, initial=0.1))
    known = Key(say("legend.reference-count", count=len(behind)), (palette.REFERENCE,), "line")
    gapped = np.ravel([np.r_[each, np.nan] for each in behind])
    parts: list[Series | Dots | Guide] = [Series(known, np.arange(gapped.size) % 257.0, gapped, 0.35)]
    legend = [known] * bool(behind)
    if own is not None:
        shares = _shares(own)
        curve = 100 * density.threshold_curve(own.histogram, own.variant)
        peak = int(curve.argmax())
        top = float(np.clip(top, shares.max(), 2 * shares.max()))
        if own.variant is density.Variant.PUBLISHED:
            legend.insert(
                0, Key(say("legend.peak-of", label=label, peak=peak), (palette.QUESTIONED,), "line")
            )
        else:
            broad = Key(say("legend.smoothed", peak=peak), (palette.QUESTIONED,), "dotted")
            legend[:0] = Key(label, (palette.QUESTIONED,), "line"), broad
            parts.append(Series(broad, _LEVELS, curve))
        parts += [
            Series(legend[0], _LEVELS, shares),
            Dots(Key(say("legend.peak"), (palette.QUESTIONED,)), _LEVELS[[peak]], curve[[peak]]),
            Guide(
                Key(say("legend.share-of-peak", share=density.PEAK_FRACTION), (palette.MUTED,), "dashed"),
                density.PEAK_FRACTION * curve[peak],
                False,
                0.2,
            ),
            *histogram_tails(own, own.thresholds),
        ]
    x = Axis(say("axis.density"), (-1, 256))
    return Chart(x, Axis(say("axis.ink-share"), (0, 1.15 * top)), parts, legend)


def histogram_tails(own: density.Measurement, thresholds: density.Thresholds) -> list[Series | Guide]:
    """Return the parts of a histogram that follow T_L and T_U."""
    shares, faint, dense = _shares(own), slice(thresholds.t_l + 1), slice(thresholds.t_u, None)
    return [
        Series(FAINT, _LEVELS[faint], shares[faint], 0.35),
        Series(DENSE, _LEVELS[dense], shares[dense], 0.35),
        Guide(Key("T_L", FAINT.colours, "line"), thresholds.t_l),
        Guide(Key("T_U", DENSE.colours, "line"), thresholds.t_u),
    ]


def _shares(measurement: density.Measurement) -> Floats:
    return 100 * density.smoothed(measurement.histogram)


def rates_against_c(rule: DensityRule) -> Chart:
    """Return PCA, PCR and SR against c, with c_opt and the c in force."""
    most = max(rule.decision.c_max, rule.c)
    c = np.linspace(0, most, 500)
    curves = [
        Series(key, c, np.asarray(rate)) for key, rate in zip(RATES, rule.decision.rates(c), strict=True)
    ]
    c_opt = Guide(Key("c_opt", (palette.MUTED,), "dotted"), rule.decision.c_opt, text_at=0.1)
    y = Axis("%", (-4, 116), {level: str(level) for level in (0, 50, 100)})
    return Chart(
        Axis(say("axis.leniency"), (-0.03 * most, 1.03 * most)), y, [*curves, c_opt, c_guide(rule.c)], RATES
    )


def c_guide(c: float) -> Guide:
    return Guide(Key("c", (palette.HDP,), "line"), c)


def deviation_strip(rule: DensityRule, questioned: Mapping[str, float], named: str = "") -> Chart:
    """Return every signature's D_RMS against the threshold. `named` always has a row of its own."""
    decision, known = rule.decision, rule.decision.known_simulations
    rows = {
        Key(
            say("legend.simulations") if known else say("legend.typical-simulations"), (palette.SIMULATION,)
        ): decision.simulations,
        Key(say("legend.references"), (palette.REFERENCE,)): decision.references,
    }
    many = len(questioned) > _MOST_NAMED
    if many:
        rows[Key(say("legend.questioned"), (palette.QUESTIONED,))] = tuple(questioned.values())
    for label, d_rms in reversed([*questioned.items()]):
        if label == named or not many:
            rows[Key(label, (palette.QUESTIONED,))] = (d_rms,)
    dots = [
        Dots(key, _along(values), np.full(len(values), float(row)), 0.8 if row or known else 0.25)
        for row, (key, values) in enumerate(rows.items())
    ]
    thresholds = _along([decision.flexible(c) for c in (0, rule.c, decision.c_max)])
    every = np.concatenate([thresholds, *(each.x for each in dots[not known :])])
    margin = 0.08 * max(float(np.ptp(every)), 0.5)
    ticks = {float(at): f"{tick:g}" for at, tick in zip(_along(_D_RMS_TICKS), _D_RMS_TICKS, strict=True)}
    x = Axis(say("axis.deviation"), (every.min() - margin, every.max() + margin), ticks)
    y = Axis("", (-0.6, len(rows)), {row: key.text for row, key in enumerate(rows)})
    return Chart(x, y, [*dots, v_th_guide(rule.v_th)])


def v_th_guide(v_th: float) -> Guide:
    return Guide(Key("V_th", (palette.HDP,), "dashed"), float(_along([v_th])[0]))


def _along(d_rms: Sequence[float]) -> Floats:
    """Return places on the strip. It is logarithmic, so that one far signature does not crowd the rest."""
    return np.asarray(np.log10(np.maximum(d_rms, _D_RMS_TICKS[0] / 2)))
