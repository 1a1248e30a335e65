"""The live ink histogram. Dragging T_L or T_U is for exploring, and changes no result."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from examiner.casefile.records import Item
from examiner.gui.panes.pane import ViewPane
from examiner.gui.plots import ChartPlot
from examiner.gui.view.legend import Legend
from examiner.gui.viewing import Mode, Viewing
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, label, named, row
from examiner.methods import density
from examiner.methods.density import Thresholds
from examiner.visuals import charts
from examiner.wording.phrases import say

_NAMES = ("T_L", "T_U")


class HistogramPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.plot = ChartPlot(say("histogram.name"), movable=_NAMES)
        self.plot.dragged.connect(lambda name, level: self._move(_NAMES.index(name), round(level)))
        self.boxes = [named(QSpinBox(), say("histogram.limit", name=name)) for name in _NAMES]
        for which, box in enumerate(self.boxes):
            box.setRange(0, 255)
            box.setKeyboardTracking(False)
            box.valueChanged.connect(lambda level, which=which: self._move(which, level))

        self.side = Choice(
            say("histogram.whose"),
            ((say("histogram.upper-signature"), 0), (say("histogram.lower-signature"), 1)),
            lambda _: self.sync(),
        )
        self.both = check_box(say("histogram.move-both"), False, lambda _: None)
        self.reset = button(say("label.reset"), viewing.reset_thresholds, say("histogram.reset.tip"))
        self.status, self.legend = label(kind="muted", wrap=True), Legend()
        faint, dense = label(say("histogram.faint")), label(say("histogram.dense"))
        boxes = row(faint, self.boxes[0], STRETCH, dense, self.boxes[1])
        below = row(self.both, STRETCH, self.reset)
        self.setLayout(column(self.side, (self.plot, 1), self.legend, boxes, below, self.status))
        self._curves_of: tuple[object, ...] = ()

    @property
    def item(self) -> Item | None:
        side = self.side.value
        return self.session.shown(side) or self.session.shown(1 - side)

    def inputs(self) -> tuple[object, ...]:
        item = self.item
        hidden = bool(item and self.session.state.hides(item))
        return self.session.results, item, self.viewing.pictures.get(item), hidden, self.viewing.manual

    def redraw(self) -> None:
        item, thresholds = self.item, self.viewing.thresholds(self.item)
        own = picture.measurement if (picture := self.viewing.pictures.get(item)) else None
        if self._curves_of != (curves_of := self.inputs()[:-1]):
            self._curves_of = curves_of
            chart = charts.histogram(item.label if item else "", own, self._references(item))
            self.plot.draw(chart)
            self.legend.set_keys(chart.legend)
        self.reset.setEnabled(bool(self.viewing.manual))
        for box in self.boxes:
            box.setEnabled(thresholds is not None)
            box.clear()
        self.status.setText(self._status(item))
        if own and thresholds:
            self.plot.redraw(*charts.histogram_tails(own, thresholds))
            for box, level in zip(self.boxes, thresholds, strict=True):
                with QSignalBlocker(box):
                    box.setValue(level)

    def _status(self, item: Item | None) -> str:
        picture = self.viewing.pictures.get(item)
        if item is None or picture is None:
            return ""
        if picture.measurement is None:
            return say("histogram.bilevel", label=item.label)
        if item.id in self.viewing.manual:
            t_l, t_u = picture.measurement.thresholds
            return say("histogram.manual", t_l=t_l, t_u=t_u)
        return say("histogram.hint")

    def _references(self, item: Item | None) -> list[density.Measurement]:
        examination = self.session.examination
        if examination is None or (item and self.session.state.hides(item)):
            return []
        return charts.reference_histograms(examination, item.label if item else "")

    def _move(self, which: int, level: int) -> None:
        item, now = self.item, self.viewing.thresholds(self.item)
        if item is None or now is None:
            return
        moved = (
            Thresholds(min(max(level, 0), now.t_u), now.t_u)
            if which == 0
            else Thresholds(now.t_l, max(min(level, 255), now.t_l))
        )
        shown = [each for side in (0, 1) if (each := self.session.shown(side))]
        look = self.viewing.look
        if look.feature or look.mode not in (Mode.MASKS, Mode.INTERIORS, Mode.LDP_ONLY):
            self.viewing.set_look(mode=Mode.MASKS, feature=None)
        self.viewing.set_thresholds(shown if self.both.isChecked() else [item], moved)
        self.redraw()
