"""Draw a chart with matplotlib, as SVG that is the same each time."""

import io
import threading

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text

from examiner.report import fonts
from examiner.report.blocks import Picture
from examiner.visuals import palette
from examiner.visuals.charts import Chart, Dots, Guide, Series

_MM_PER_INCH = 25.4
_TYPE_PT = 7
_GRAY = "#5F6368"
_DASHES = {"dashed": "--", "dotted": ":"}
_SETTINGS = {"svg.hashsalt": "examiner", "svg.fonttype": "none", "font.size": _TYPE_PT, "text.color": _GRAY}
_ONE_AT_A_TIME = threading.Lock()
"""matplotlib's settings are global."""


def plot(chart: Chart, width_mm: float, height_mm: float) -> Picture:
    """Return the chart as a picture. The user's own matplotlib settings have no effect on it."""
    with _ONE_AT_A_TIME, style.context(["default", _SETTINGS]):
        figure = Figure((width_mm / _MM_PER_INCH, height_mm / _MM_PER_INCH), layout="constrained")
        axes = figure.add_subplot(xlim=chart.x.span, ylim=chart.y.span)
        for axis, (title, span, ticks) in ((axes.xaxis, chart.x), (axes.yaxis, chart.y)):
            axis.set_label_text(title, color=_GRAY)
            if ticks:
                inside = [at for at in ticks if span[0] <= at <= span[1]]
                axis.set_ticks(inside, [ticks[at] for at in inside])
        axes.tick_params(colors=_GRAY, length=2, width=0.5)
        axes.grid(axis="y", color="#E1E4E8", linewidth=0.4)
        axes.set_axisbelow(True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set(color=_GRAY, linewidth=0.5)
        for part in chart.parts:
            _draw(axes, part)
        font = FontProperties(
            family="Noto Sans", fname=fonts.FOLDER / fonts.FALLBACKS["Noto Sans"], size=_TYPE_PT
        )
        for text in figure.findobj(Text):
            text.set_fontproperties(font)
        figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None, "Creator": None})
    return Picture(svg.getvalue(), width_mm)


def _draw(axes: Axes, part: Series | Dots | Guide) -> None:
    colour, dashes = part.key.colour, _DASHES.get(part.key.shape, "-")
    if isinstance(part, Guide):
        (axes.axvline if part.upright else axes.axhline)(part.at, color=colour, linestyle=dashes, lw=0.8)
        place, within = (
            ((part.at, part.text_at), axes.get_xaxis_transform())
            if part.upright
            else ((part.text_at, part.at), axes.get_yaxis_transform())
        )
        axes.annotate(part.key.text, place, (2, 2), within, "offset points", color=palette.WRITING)
    elif isinstance(part, Dots):
        axes.scatter(part.x, part.y, 16, colour, alpha=part.opacity, linewidths=0)
        for name, x, y in zip(part.names, part.x.tolist(), part.y.tolist(), strict=False):
            axes.annotate(name, (x, y), (0, 4), textcoords="offset points", ha="center")
    elif part.key.shape == "area":
        axes.fill_between(part.x, part.y, color=colour, alpha=part.opacity, linewidth=0)
    else:
        axes.plot(part.x, part.y, color=colour, linestyle=dashes, alpha=part.opacity, linewidth=1)
