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
from examiner.wording.phrases import Phrase, say
from examiner.wording.results import SR_IS_A_FIT, simulations_used

_STEPS = 1000
_PLOT_HEIGHT_PX = 135
_RATES = (say("leniency.references-accepted"), say("leniency.simulations-rejected"), say("leniency.mean"))


class ThresholdPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.plot = ChartPlot(say("leniency.rates"), movable=("c",))
        self.strip = ChartPlot(say("leniency.strip"))
        self.plot.dragged.connect(lambda _, c: self._preview(c))

        self.slider = named(QSlider(Qt.Orientation.Horizontal), say("leniency.slider"))
        self.slider.setRange(1, _STEPS)
        self.slider.setSingleStep(5)
        self.slider.setPageStep(50)
        self.slider.valueChanged.connect(self._slide)
        self.variant = Choice(
            say("leniency.variant"),
            [(say("leniency.variant-name", variant=variant), variant) for variant in Variant],
            lambda variant: self.session.apply(case_verbs.set_variant(variant)),
        )
        self.figures, self.others = label(wrap=True), label(kind="muted", wrap=True)
        self.adopt = button(say("leniency.adopt"), self.ask_to_adopt, say("leniency.adopt.tip"))
        self.back = button(say("leniency.back"), self._go_back)
        self.legend, self.source = Legend(), label(kind="muted", wrap=True)
        self.plot.setToolTip(tooltip(say("leniency.rates.tip", meaning=charts.RATES_MEANING)))
        for plot in (self.strip, self.plot):
            plot.setMinimumHeight(_PLOT_HEIGHT_PX)
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        parts = self.figures, self.slider, row(self.adopt, self.back), (self.plot, 1), self.legend
        whole = column((self.strip, 1), *parts, self.source, self.others, self.variant, spacing=4)
        self.setLayout(column(scrolling(holder(whole), say("leniency.name"))))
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
        self.back.setText(say("leniency.end-preview") if preview is not None else say("leniency.back"))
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
        state = (
            "leniency.preview"
            if preview is not None
            else "leniency.adopted"
            if rule.adopted
            else "leniency.best"
        )
        self.figures.setText(say("leniency.figures", v_th=decision.flexible(c), c=c, state=Phrase(state)))
        rates = zip(_RATES, charts.RATES, decision.rates(c), strict=True)
        self.legend.set_keys(
            [Key(f"{name} ({key.text}) {rate:.0f}%", key.colours) for name, key, rate in rates]
        )

    def _plot(self, rule: DensityRule | None) -> None:
        if rule is None:
            self.plot.draw(None)
            self.strip.draw(None)
            withheld = self.session.examination and self.session.examination.density_withheld
            self.others.setText(say("leniency.withheld", reason=withheld.message) if withheld else "")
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
        modified = say("leniency.no-modified")
        if decision.modified is not None:
            modified = say("leniency.modified", modified=decision.modified, d_sep=decision.d_sep)
        self.others.setText(say("leniency.simple", simple=decision.simple, modified=modified))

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
            say("leniency.adopt.title"),
            say("leniency.adopt.why", c=c, v_th=rule.decision.flexible(c)),
            lambda reason: self.session.apply(case_verbs.adopt_c(writer, AdoptedC(c, reason, rule.basis))),
        )

    def _go_back(self) -> None:
        if self.viewing.preview_c is None:
            self.session.apply(case_verbs.adopt_c(self.session.writer, None))
        self.viewing.set_preview_c(None)
