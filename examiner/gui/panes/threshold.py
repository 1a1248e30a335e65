"""PCA, PCR and SR against c, beside every signature's D_RMS. Dragging c previews; adopting it is logged."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider

from examiner import palette
from examiner.casefile import case_verbs
from examiner.examination.request import AdoptedC
from examiner.examination.result import DensityRule
from examiner.gui.dialogs.asking import ask_text
from examiner.gui.panes.pane import ViewPane
from examiner.gui.plots import DASH, DOT, MUTED, Plot, marker_line, pen
from examiner.gui.view.legend import Key, Legend
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, button, column, holder, label, named, row, tooltip
from examiner.methods.density import Variant
from examiner.wording.results import SR_IS_A_FIT, simulations_used

_STEPS = 1000
_CURVES = (("PCA", palette.REFERENCE), ("PCR", palette.LDP), ("SR", palette.TONES[3]))
_MEANINGS = (
    "PCA: references below V_th. PCR: simulations at or above it. SR: their mean. Drag c to preview V_th."
)
_MOST_LABELLED = 12
_TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200)


def _along(d_rms: float) -> float:
    """The strip is logarithmic, so that one far signature does not crowd the rest together."""
    return math.log10(max(d_rms, _TICKS[0] / 2))


class ThresholdPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.plot, self.strip = (
            Plot("PCA, PCR and SR against c", "c", "%"),
            Plot("Every signature's D_RMS", "D_RMS"),
        )
        self.plot.setYRange(-4, 116, padding=0)
        self.plot.getAxis("left").setTicks([[(level, str(level)) for level in (0, 50, 100)]])
        self.strip.getAxis("bottom").setTicks([[(_along(tick), f"{tick:g}") for tick in _TICKS]])
        self.strip.setYRange(-0.6, 2.9, padding=0)
        self.curves = [pg.PlotCurveItem(pen=pen(colour, 2), antialias=True) for _, colour in _CURVES]
        self.c_opt = marker_line("c_opt", pen(MUTED, style=DOT), at=0.1)
        self.c = marker_line("c", pen(palette.HDP, 2), movable=True)
        self.v_th = marker_line("V_th", pen(palette.HDP, 2, DASH))
        self.dots = pg.ScatterPlotItem(size=8, pen=None)
        self._names: list[pg.TextItem] = []
        for item in (*self.curves, self.c_opt, self.c):
            self.plot.addItem(item)
        for item in (self.dots, self.v_th):
            self.strip.addItem(item)
        self.c.sigDragged.connect(lambda line: viewing.set_preview_c(line.value()))

        self.slider = named(QSlider(Qt.Orientation.Horizontal), "c, to preview")
        self.slider.setRange(1, _STEPS)
        self.slider.setSingleStep(5)
        self.slider.setPageStep(50)
        self.slider.valueChanged.connect(self._slide)
        self.variant = Choice(
            "Variant of the ink density method",
            [(f"{variant.capitalize()} variant", variant) for variant in Variant],
            lambda variant: self.session.apply(case_verbs.set_variant(variant)),
        )
        self.figures, self.others = label(), label(kind="muted", wrap=True)
        self.adopt = button("Adopt this c…", self.ask_to_adopt, "Use this c in the results, with a reason")
        self.back = button("Back to c_opt", self._go_back)
        self.legend, self.source = Legend(), label(kind="muted", wrap=True)
        self.legend.setFixedWidth(self.fontMetrics().horizontalAdvance("PCA 100% PCR 100% SR 100%") + 84)
        self.plot.setToolTip(tooltip(_MEANINGS))
        controls = holder(
            column(
                self.variant,
                self.figures,
                self.slider,
                row(self.adopt, self.back),
                self.others,
                STRETCH,
                spacing=4,
            )
        )
        controls.setFixedWidth(270)
        plots = column(row((self.plot, 1), (self.strip, 1)), row(self.legend, (self.source, 1)), spacing=2)
        self.setLayout(row((plots, 1), controls, margin=4, spacing=10))
        self._plotted: tuple[object, ...] = ()

    @property
    def rule(self) -> DensityRule | None:
        return self.session.examination.density_rule if self.session.examination else None

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0), self.viewing.preview_c

    def redraw(self) -> None:
        rule, preview, editable = self.rule, self.viewing.preview_c, self.session.editable
        self.variant.choose(self.session.state.options.variant)
        self.variant.setEnabled(editable)
        self.slider.setEnabled(rule is not None)
        self.adopt.setEnabled(editable and preview is not None)
        self.back.setEnabled(preview is not None or bool(editable and rule and rule.adopted))
        self.back.setText("End preview" if preview is not None else "Back to c_opt")
        if self._plotted != (plotted := self.inputs()[:-1]):
            self._plotted = plotted
            self._plot(rule)
        if rule is None:
            return
        c, decision = rule.c if preview is None else preview, rule.decision
        self.c.setValue(c)
        self.v_th.setValue(_along(decision.flexible(c)))
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(_STEPS * c / decision.c_max))
        state = "preview" if preview is not None else "adopted" if rule.adopted else "c_opt"
        self.figures.setText(f"c {c:.4g} ({state})    V_th {decision.flexible(c):.2f}")
        rates = zip(_CURVES, decision.rates(c), strict=True)
        self.legend.set_keys([Key(f"{name} {rate:.0f}%", (colour,)) for (name, colour), rate in rates])

    def _plot(self, rule: DensityRule | None) -> None:
        for name in self._names:
            self.strip.removeItem(name)
        self._names = []
        for item in (*self.curves, self.c_opt, self.c, self.v_th, self.dots):
            item.setVisible(rule is not None)
        if rule is None:
            withheld = self.session.examination and self.session.examination.density_withheld
            self.others.setText(f"There is no threshold. {withheld.message}" if withheld else "")
            self.figures.clear()
            self.source.setText("")
            self.legend.set_keys(())
            return
        decision, grid = rule.decision, rule.decision.grid()
        for curve, rates in zip(self.curves, decision.rates(grid), strict=True):
            curve.setData(grid[::4], rates[::4])
        self.plot.setXRange(0, decision.c_max, padding=0.03)
        self.c.setBounds((min(grid[0], rule.c), decision.c_max))
        self.c_opt.setValue(decision.c_opt)
        self.source.setText(f"{simulations_used(rule)} {SR_IS_A_FIT}")
        modified = "The modified one and D_sep need 5 known simulations."
        if decision.modified is not None:
            modified = f"Modified {decision.modified:.2f}.\nD_sep {decision.d_sep:.2f}."
        self.others.setText(f"Simple threshold {decision.simple:.2f}. {modified}")
        self._plot_strip(rule)

    def _plot_strip(self, rule: DensityRule) -> None:
        decision, session = rule.decision, self.session
        findings = (session.finding(item) for item in session.items())
        questioned = {each.label: each.density.d_rms for each in findings if each and each.density}
        simulations = "Simulations" if decision.known_simulations else "Typical simulations"
        rows = (
            (
                simulations,
                decision.simulations,
                pen(palette.SIMULATION, alpha=255 if decision.known_simulations else 70),
            ),
            ("References", decision.references, pen(palette.REFERENCE, alpha=200)),
            ("Questioned", questioned.values(), pen(palette.QUESTIONED)),
        )
        self.strip.getAxis("left").setTicks([[(height, each[0]) for height, each in enumerate(rows)]])
        self.dots.clear()
        for height, (_, values, colour) in enumerate(rows):
            self.dots.addPoints(
                x=list(map(_along, values)), y=[height] * len(values), brush=pg.mkBrush(colour.color())
            )
        shown = session.shown(0)
        for name, d_rms in questioned.items():
            if len(questioned) <= _MOST_LABELLED or (shown and shown.label == name):
                self._names.append(pg.TextItem(name, palette.QUESTIONED, anchor=(0.5, 0.0)))
                self._names[-1].setPos(_along(d_rms), 2)
                self.strip.addItem(self._names[-1])
        own = decision.simulations if decision.known_simulations else ()
        every = *decision.references, *own, *questioned.values(), *map(decision.flexible, (0, decision.c_max))
        self.strip.setXRange(_along(min(every)), _along(max(every)), padding=0.08)

    def _slide(self, step: int) -> None:
        if rule := self.rule:
            self.viewing.set_preview_c(rule.decision.c_max * step / _STEPS)

    def ask_to_adopt(self) -> None:
        rule, c, writer = self.rule, self.viewing.preview_c, self.session.writer
        if rule is None or c is None:
            return
        ask_text(
            self,
            "Adopt this c",
            f"c = {c:.4g} gives V_th = {rule.decision.flexible(c):.2f}. The history and the report will give "
            "your reason, and the report will give the outcome at c_opt as well. Why this c?",
            lambda reason: self.session.apply(case_verbs.adopt_c(writer, AdoptedC(c, reason, rule.basis))),
        )

    def _go_back(self) -> None:
        if self.viewing.preview_c is None:
            self.session.apply(case_verbs.adopt_c(self.session.writer, None))
        self.viewing.set_preview_c(None)
