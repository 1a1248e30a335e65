"""The ink density plots. Lengths are millimetres on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from examiner import palette
from examiner.arrays import Floats
from examiner.examination.result import DensityRule
from examiner.methods import density
from examiner.report import svg
from examiner.report.blocks import Key, Picture
from examiner.report.views import TEXT_WIDTH_MM, column_width_mm

_INK, _GRAY, _RULE = "#1F2933", "#5F6368", "#E1E4E8"
_TYPE_MM = 2.4
_DASHES = {"line": "none", "dashed": "1.4 0.8", "dotted": "0.3 0.6"}
_MOST_LABELLED = 8

_PCA = Key("PCA: references below V_th", (palette.REFERENCE,), "dashed")
_PCR = Key("PCR: simulations at or above V_th", (_GRAY,), "dotted")
_SR = Key("SR: their mean", (_INK,), "line")
RATES_LEGEND = (_PCA, _PCR, _SR)


@dataclass(frozen=True)
class _Axes:
    width: float
    height: float
    x_range: tuple[float, float]
    y_top: float
    left: float = 11.0

    def place(self, x: ArrayLike, y: ArrayLike) -> Floats:
        across = np.interp(np.asarray(x), self.x_range, (self.left, self.width - 3))
        down = np.interp(np.asarray(y), (0, self.y_top), (self.height - 9, 4.5))
        return np.column_stack(np.broadcast_arrays(across, down))

    def line(self, x: ArrayLike, y: ArrayLike, colour: str, width: float, shape: str = "line") -> str:
        return svg.polyline(self.place(x, y), colour, width, stroke_dasharray=_DASHES[shape])

    def words(
        self, words: str, x: float, y: float, anchor: str, shift: tuple[float, float], colour: str
    ) -> str:
        across, down = self.place(x, y)[0] + shift
        return svg.text(words, across, down, _TYPE_MM, colour, anchor)

    def upright(self, x: float, words: str, anchor: str = "middle", colour: str = _INK) -> str:
        """Return a line across the plot with its name above."""
        line = self.line(x, (0, self.y_top), colour, 0.25)
        return line + self.words(words, x, self.y_top, anchor, (0, -2), colour)

    def picture(self, content: Sequence[str], x_title: str, y_title: str = "") -> Picture:
        """Return the content over its axes. Without a `y_title` there is no vertical one."""
        low, high = self.x_range
        frame = [self.words(x_title, (low + high) / 2, 0, "middle", (0, 7), _GRAY)]
        for tick in _ticks(low, high, round(self.width / 14)):
            frame += [svg.polyline(self.place(tick, 0) + np.array([(0, 0), (0, 1)]), _GRAY, 0.2)]
            frame += [self.words(f"{tick:g}".replace("-", "−"), tick, 0, "middle", (0, 3), _GRAY)]
        for tick in _ticks(0, self.y_top, 6) if y_title else ():
            frame += [self.line(self.x_range, tick, _RULE, 0.15)]
            frame += [self.words(f"{tick:g}", low, tick, "end", (-1.2, 0), _GRAY)]
        middle = self.place(low, self.y_top / 2)[0, 1]
        frame += [svg.text(y_title, -middle, 1.8, _TYPE_MM, _GRAY, transform="rotate(-90)")]
        base = self.line(self.x_range, 0, _GRAY, 0.2)
        return Picture(
            svg.document("".join([*frame, *content, base]), 0, 0, self.width, self.height), self.width
        )


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Return round numbers from low to high."""
    least = (high - low) / most
    step = next(step for step in 10 ** np.floor(np.log10(least)) * np.array([1, 2, 5, 10]) if step >= least)
    return [count * float(step) for count in range(int(np.ceil(low / step)), int(high / step + 1e-9) + 1)]


def histogram(own: density.Measurement, references: Sequence[density.Measurement]) -> Picture:
    """Return one signature's ink histogram with its thresholds, before the references' histograms."""
    curve, *behind = (100 * density.smoothed(each.histogram) for each in (own, *references))
    top = min(float(np.max([curve, *behind])), 2 * float(curve.max()))
    axes, levels = _Axes(TEXT_WIDTH_MM, 40, (0, 255), 1.08 * top), np.arange(256)
    t_l, t_u = own.thresholds
    content = []
    for part, colour in ((levels[: t_l + 1], palette.LDP), (levels[t_u:], palette.HDP)):
        outline = axes.place([part[0], *part, part[-1]], [0, *curve[part], 0])
        content.append(svg.polyline(outline, "none", 0, fill=colour, fill_opacity=0.45))
    content += [
        svg.polyline(axes.place(levels[::2], each[::2]), palette.REFERENCE, 0.15, stroke_opacity=0.5)
        for each in behind
    ]
    x, y = axes.place(curve.argmax(), curve.max())[0]
    content += [
        axes.line((0, 255), density.PEAK_FRACTION * curve.max(), _GRAY, 0.2, "dashed"),
        axes.line(levels, curve, _INK, 0.4),
        svg.element("circle", cx=x, cy=y, r=0.6, fill=_INK),
        axes.upright(t_l, f"T_L {t_l}", "end"),
        axes.upright(t_u, f"T_U {t_u}", "start"),
    ]
    return axes.picture(content, "Ink density (0 is bare paper, 255 is black)", "% of the ink")


def histogram_legend(label: str, references: bool) -> list[Key]:
    behind = [Key("References", (palette.REFERENCE,), "line")] if references else []
    return [
        Key(f"{label}, with its peak", (_INK,), "line"),
        *behind,
        Key("1/√2 of the peak", (_GRAY,), "dashed"),
    ]


def rates_against_c(rule: DensityRule) -> Picture:
    """Return PCA, PCR and SR against c, with c_opt and any adopted c."""
    decision = rule.decision
    c = np.linspace(0, max(decision.c_max, rule.c), 500)
    axes = _Axes(column_width_mm(2), 52, (0, float(c[-1])), 104)
    content = [
        axes.line(c, rate, key.colours[0], 0.45 if key is _SR else 0.35, key.shape)
        for rate, key in zip(decision.rates(c), RATES_LEGEND, strict=True)
    ]
    content.append(axes.upright(decision.c_opt, "c_opt"))
    if rule.adopted:
        anchor, shift = ("end", -1) if rule.c > c[-1] / 2 else ("start", 1)
        content.append(axes.line(rule.c, (0, 104), palette.QUESTIONED, 0.25))
        content.append(axes.words("adopted c", rule.c, 0, anchor, (shift, -2.2), palette.QUESTIONED))
    return axes.picture(content, "c", "%")


def deviation_strip(rule: DensityRule, questioned: Mapping[str, float]) -> Picture:
    """Return every signature's D_RMS against the threshold in force. Far values stand at the edge."""
    decision = rule.decision
    rows = [("References", palette.REFERENCE, decision.references)]
    if decision.known_simulations:
        rows.append(("Simulations", palette.SIMULATION, decision.simulations))
    if len(questioned) > _MOST_LABELLED:
        rows.append(("Questioned", palette.QUESTIONED, tuple(questioned.values())))
    else:
        rows += [(label, palette.QUESTIONED, (d_rms,)) for label, d_rms in questioned.items()]
    near = max(decision.simple, rule.v_th, 0.1)
    edge = 1.08 * min(max(near, *(max(values) for _, _, values in rows)), 5 * near)
    axes = _Axes(column_width_mm(2), 52, (0, edge), len(rows), left=16)
    content = []
    for index, (name, colour, values) in enumerate(reversed(rows)):
        content.append(axes.line((0, edge), index + 0.5, _RULE, 0.15))
        content.append(axes.words(name, 0, index + 0.5, "end", (-1.2, 0), _INK))
        for value, (x, y) in zip(values, axes.place(values, index + 0.5), strict=True):
            content.append(
                svg.polyline([(x, y - 0.9), (x + 1.6, y), (x, y + 0.9)], "none", 0, fill=colour)
                if value > edge
                else svg.element("circle", cx=x, cy=y, r=0.8, fill=colour, fill_opacity=0.75)
            )
    return axes.picture([*content, axes.upright(rule.v_th, "V_th")], "D_RMS")
