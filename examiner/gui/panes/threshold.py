"""PCA, PCR and SR against c, beside every signature's D_RMS. Dragging c previews; adopting it is logged."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSizePolicy, QSlider

from examiner.casefile import case_verbs
from examiner.examination.request import AdoptedC
from examiner.examination.result import DensityRule
from examiner.gui.dialogs.asking import ask_text
from examiner.gui.panes.pane import ViewPane
from examiner.gui.plots import ChartPlot
from examiner.gui.view.legend import Legend
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import (
    Choice,
    button,
    column,
    holder,
    label,
    named,
    row,
    scrolling,
    tooltip,
)
from examiner.methods.density import Variant
from examiner.visuals import charts
from examiner.visuals.legend import Key
from examiner.wording.results import SR_IS_A_FIT, simulations_used

_BACK = "Back to the best (c_opt)"
_STEPS = 1000
_PLOT_HEIGHT_PX = 135
_RATES = ("References accepted", "Simulations rejected", "Mean of the two")


class ThresholdPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.plot = ChartPlot("PCA, PCR and SR against c", movable=("c",))
        self.strip = ChartPlot("Every signature's D_RMS")
        self.plot.dragged.connect(lambda _, c: self._preview(c))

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
        self.figures, self.others = label(wrap=True), label(kind="muted", wrap=True)
        self.adopt = button(
            "Adopt this leniency…", self.ask_to_adopt, "Use this c in the results, with a reason"
        )
        self.back = button(_BACK, self._go_back)
        self.legend, self.source = Legend(), label(kind="muted", wrap=True)
        self.plot.setToolTip(tooltip(f"{charts.RATES_MEANING} Drag c to preview V_th."))
        for plot in (self.strip, self.plot):
            plot.setMinimumHeight(_PLOT_HEIGHT_PX)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        parts = self.figures, self.slider, row(self.adopt, self.back), (self.plot, 1), self.legend
        whole = column((self.strip, 1), *parts, self.source, self.others, self.variant, spacing=4)
        self.setLayout(column(scrolling(holder(whole), "The threshold for ink density")))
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
        self.back.setText("End preview" if preview is not None else _BACK)
        if self._plotted != (plotted := self.inputs()[:-1]):
            self._plotted = plotted
            self._plot(rule)
        if rule is None:
            return
        c, decision = rule.c if preview is None else preview, rule.decision
        self.plot.redraw(charts.c_guide(c))
        self.strip.redraw(charts.v_th_guide(decision.flexible(c)))
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(_STEPS * c / decision.c_max))
        state = "preview" if preview is not None else "adopted" if rule.adopted else "the best fit"
        self.figures.setText(f"Threshold (V_th) {decision.flexible(c):.2f}, at leniency (c) {c:.4g}: {state}")
        rates = zip(_RATES, charts.RATES, decision.rates(c), strict=True)
        self.legend.set_keys(
            [Key(f"{name} ({key.text}) {rate:.0f}%", key.colours) for name, key, rate in rates]
        )

    def _plot(self, rule: DensityRule | None) -> None:
        if rule is None:
            self.plot.draw(None)
            self.strip.draw(None)
            withheld = self.session.examination and self.session.examination.density_withheld
            self.others.setText(f"There is no threshold. {withheld.message}" if withheld else "")
            self.figures.clear()
            self.source.setText("")
            self.legend.set_keys(())
            return
        decision, session, shown = rule.decision, self.session, self.session.shown(0)
        findings = map(session.finding, session.items())
        questioned = {each.label: each.density.d_rms for each in findings if each and each.density}
        self.plot.draw(charts.rates_against_c(rule))
        self.strip.draw(charts.deviation_strip(rule, questioned, shown.label if shown else ""))
        self.source.setText(f"{simulations_used(rule)} {SR_IS_A_FIT}")
        modified = "The modified one and the separation (D_sep) need 5 known simulations."
        if decision.modified is not None:
            modified = f"Modified {decision.modified:.2f}. Separation (D_sep) {decision.d_sep:.2f}."
        self.others.setText(f"Simple threshold {decision.simple:.2f}. {modified}")

    def _preview(self, c: float) -> None:
        if rule := self.rule:
            least, most = min(rule.decision.grid()[0], rule.c), rule.decision.c_max
            self.viewing.set_preview_c(float(min(max(c, least), most)))
            self.redraw()  # The line stays within its range, even where the preview did not change.

    def _slide(self, step: int) -> None:
        if rule := self.rule:
            self.viewing.set_preview_c(rule.decision.c_max * step / _STEPS)

    def ask_to_adopt(self) -> None:
        rule, c, writer = self.rule, self.viewing.preview_c, self.session.writer
        if rule is None or c is None:
            return
        ask_text(
            self,
            "Adopt this leniency",
            f"A leniency (c) of {c:.4g} gives a threshold (V_th) of {rule.decision.flexible(c):.2f}. The "
            "history and the report will give your reason, and the report will give the outcome at the best "
            "fit (c_opt) as well. Why this leniency?",
            lambda reason: self.session.apply(case_verbs.adopt_c(writer, AdoptedC(c, reason, rule.basis))),
        )

    def _go_back(self) -> None:
        if self.viewing.preview_c is None:
            self.session.apply(case_verbs.adopt_c(self.session.writer, None))
        self.viewing.set_preview_c(None)
