"""DET and Tippett plots, with a curve for each corpus."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from scipy.special import ndtri

from examiner.errors import ExaminerError
from examiner.files import replacing
from examiner.validation.metrics import error_curve
from examiner.validation.plan import Method
from examiner.validation.rates import has_both, labelled, verdicts
from examiner.validation.scores import Score, Scores
from examiner.validation.study import ScoreTable

_TITLES = {
    Method.STROKES: "Likelihood ratio",
    Method.DENSITY: "Ink density",
    Method.FEATURES: "Measured features",
}
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
"""Okabe and Ito's, which colour-blind readers can tell apart."""
_TICKS_PERCENT = (0.1, 0.5, 1, 2, 5, 10, 20, 40, 60)

Curves = list[tuple[str, str, list[Score]]]
"""Each corpus's name, colour and scores."""


def check_plot_folder(folder: Path) -> None:
    """Refuse a folder in which a plot might replace a file that is not an earlier plot."""
    for path in (
        each for name in ("det", "tippett") for one in Method for each in folder.glob(f"{name}-{one}-*.png")
    ):
        if not (path.is_file() and b"Software\0Matplotlib" in path.read_bytes()):
            raise ExaminerError.of("output.not-a-plot", path=path)


def write_plots(folder: Path, table: ScoreTable) -> None:
    """Write det-METHOD-CONDITION-REFERENCES.png wherever there are scores, and the ratio's tippett-*.png."""
    for (method, (condition, references)), scores in table.items():
        if not (curves := list(_curves(scores))):
            continue
        count = references or "all"
        plots = {"det": _det, "tippett": _tippett} if method is Method.STROKES else {"det": _det}
        for name, plot in plots.items():
            figure = Figure((7.8, 5.6), dpi=130)
            axes = figure.add_axes((0.09, 0.1, 0.64, 0.83))
            axes.set_title(f"{_TITLES[method]}: {condition}, {count} reference{'s' * (count != 1)}")
            axes.grid(color="0.9")
            keys = {corpus: Line2D([], [], color=colour) for corpus, colour, *_ in curves}
            handles = [*keys.items(), *plot(axes, curves).items()]
            labels = [label.encode(errors="replace").decode().replace("$", r"\$") for label, _ in handles]
            axes.legend([line for _, line in handles], labels, loc="upper left", bbox_to_anchor=(1.01, 1))
            with replacing(folder / f"{name}-{method}-{condition}-{count}.png") as path:
                figure.savefig(path, format="png")


def _curves(scores: Scores) -> Iterator[tuple[str, str, list[Score]]]:
    for (name, own), colour in zip(scores.items(), cycle(_COLOURS)):
        if has_both(labelled(own)[2]):
            yield name, colour, own


def _det(axes: Axes, curves: Curves) -> dict[str, Line2D]:
    """Both errors on the normal deviate scale. A rate of 0 is drawn along the edge."""
    ticks = ndtri(np.divide(_TICKS_PERCENT, 100))
    for _, colour, scores in curves:
        curve = error_curve(*labelled(scores)[1:])
        axes.plot(*ndtri(np.clip((curve.accepted, curve.rejected), 0.0007, 0.999)), color=colour)
    labels, limits = [f"{tick:g}" for tick in _TICKS_PERCENT], (ndtri(0.0006), ndtri(0.7))
    axes.set_xticks(ticks, labels)
    axes.set_yticks(ticks, labels)
    axes.set(xlabel="Skilled forgeries accepted, %", ylabel="Genuine signatures rejected, %")
    axes.set(xlim=limits, ylim=limits)
    return {"equal errors": axes.plot(limits, limits, ":", color="0.5")[0]}


def _tippett(axes: Axes, curves: Curves) -> dict[str, Line2D]:
    """The share of each kind of trial whose bounded ratio is greater than each value."""
    for _, colour, scores in curves:
        _, ratios, genuine = verdicts(scores)
        for kind, style in ((genuine, "-"), (~genuine, "--")):
            if kind.any():
                axes.ecdf(ratios[kind], complementary=True, color=colour, linestyle=style)
    axes.axvline(0, color="0.5", linestyle=":")
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.0f}")
    axes.set(xlabel="log10 likelihood ratio", ylabel="Trials with a greater ratio, %", ylim=(-0.02, 1.02))
    return {
        "genuine signatures": Line2D([], [], color="0.3"),
        "skilled forgeries": Line2D([], [], color="0.3", linestyle="--"),
    }
