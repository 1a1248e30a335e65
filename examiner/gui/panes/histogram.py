"""The live ink histogram. Dragging T_L or T_U is for exploring, and changes no result."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from examiner import palette
from examiner.arrays import Floats
from examiner.casefile.records import Item
from examiner.gui.panes.pane import ViewPane
from examiner.gui.plots import DASH, MUTED, Plot, marker_line, pen
from examiner.gui.view.legend import Key, Legend
from examiner.gui.viewing import Mode, Viewing
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, holder, label, named, row
from examiner.methods import density
from examiner.methods.density import Thresholds
from examiner.notices import counted

_LEVELS = np.arange(256)


class HistogramPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.plot = Plot("Ink density histogram", "Ink density (0 is paper, 255 is black)", "% of ink")
        self.plot.setXRange(0, 255, padding=0.005)
        self.behind = self._curve(pen(palette.REFERENCE, alpha=90))
        self.faint, self.dense = (
            self._curve(None, fillLevel=0, brush=pen(colour, alpha=90).color())
            for colour in (palette.LDP, palette.HDP)
        )
        self.curve = self._curve(pen(palette.QUESTIONED, 2))
        self.peak = pg.ScatterPlotItem(size=7, pen=None, brush=palette.QUESTIONED)
        self.cut = marker_line("peak / √2", pen(MUTED, style=DASH), angle=0)
        self.lines = [
            marker_line(name, pen(colour, 2), movable=True)
            for name, colour in (("T_L", palette.LDP), ("T_U", palette.HDP))
        ]
        self.boxes = [named(QSpinBox(), f"{name} for exploring") for name in ("T_L", "T_U")]
        for item in (self.peak, self.cut, *self.lines):
            self.plot.addItem(item)
        for which, (line, box) in enumerate(zip(self.lines, self.boxes, strict=True)):
            line.setBounds((0, 255))
            box.setRange(0, 255)
            box.setKeyboardTracking(False)
            line.sigDragged.connect(lambda line, which=which: self._move(which, round(line.value())))
            box.valueChanged.connect(lambda level, which=which: self._move(which, level))

        self.side = Choice(
            "Whose histogram", (("Left signature", 0), ("Right signature", 1)), lambda _: self.sync()
        )
        self.both = check_box("Link: move both panes' thresholds", False, lambda _: None)
        self.reset = button("Reset", viewing.reset_thresholds, "Go back to the measured thresholds")
        self.status, self.legend = label(kind="muted", wrap=True), Legend()
        boxes = row(label("T_L"), self.boxes[0], label("T_U"), self.boxes[1], self.reset)
        controls = holder(column(self.side, boxes, self.both, self.status, STRETCH))
        controls.setFixedWidth(270)
        self.setLayout(row((column(self.plot, self.legend, spacing=2), 1), controls, margin=4, spacing=10))
        self._curves_of: tuple[object, ...] = ()
        self._shares: Floats = np.zeros(256)

    def _curve(self, line: object, **options: object) -> pg.PlotCurveItem:
        curve = pg.PlotCurveItem(pen=line, antialias=True, **options)
        self.plot.addItem(curve)
        return curve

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
        if self._curves_of != (curves_of := self.inputs()[:-1]):
            self._curves_of = curves_of
            self._draw_curves(item)
        for part in (self.curve, self.faint, self.dense, self.peak, self.cut, *self.lines):
            part.setVisible(thresholds is not None)
        self.reset.setEnabled(bool(self.viewing.manual))
        for box in self.boxes:
            box.setEnabled(thresholds is not None)
            box.clear()
        self.status.setText(self._status(item))
        if thresholds is None:
            return
        for line, box, level in zip(self.lines, self.boxes, thresholds, strict=True):
            line.setValue(level)
            with QSignalBlocker(box):
                box.setValue(level)
        for area, part in (
            (self.faint, slice(thresholds.t_l + 1)),
            (self.dense, slice(thresholds.t_u, None)),
        ):
            area.setData(_LEVELS[part], self._shares[part])

    def _status(self, item: Item | None) -> str:
        picture = self.viewing.pictures.get(item)
        if item is None or picture is None:
            return ""
        if picture.measurement is None:
            return f"{item.label} is black and white, so it has no histogram."
        if item.id in self.viewing.manual:
            measured = "T_L {} and T_U {}".format(*picture.measurement.thresholds)
            return f"Manual, for exploring. Results and the report keep the measured {measured}."
        return "Drag T_L or T_U to explore the masks. It changes no result."

    def _draw_curves(self, item: Item | None) -> None:
        examination, picture = self.session.examination, self.viewing.pictures.get(item)
        references = (
            examination.references if examination and not (item and self.session.state.hides(item)) else ()
        )
        behind = [100 * density.smoothed(each.density.histogram) for each in references if each.density]
        gapped = np.ravel([np.r_[curve, np.nan] for curve in behind])
        self.behind.setData(np.tile(np.arange(257), len(behind)), gapped, connect="finite")
        keys = [Key(counted(len(behind), "reference"), (palette.REFERENCE,))] if behind else []
        if item and picture and picture.measurement:
            self._shares = 100 * density.smoothed(picture.measurement.histogram)
            behind.append(self._shares)
            self.curve.setData(_LEVELS, self._shares)
            self.peak.setData([self._shares.argmax()], [self._shares.max()])
            self.cut.setValue(density.PEAK_FRACTION * self._shares.max())
            keys.insert(0, Key(f"{item.label}, peak at {self._shares.argmax()}", (palette.QUESTIONED,)))
        self.plot.setYRange(0, 1.1 * np.max(behind, initial=0.1), padding=0)
        self.legend.set_keys(keys)

    def _move(self, which: int, level: int) -> None:
        item, now = self.item, self.viewing.thresholds(self.item)
        if item is None or now is None:
            return
        moved = (
            Thresholds(min(level, now.t_u), now.t_u)
            if which == 0
            else Thresholds(now.t_l, max(level, now.t_l))
        )
        shown = [each for side in (0, 1) if (each := self.session.shown(side))]
        look = self.viewing.look
        if look.feature or look.mode not in (Mode.MASKS, Mode.INTERIORS, Mode.LDP_ONLY):
            self.viewing.set_look(mode=Mode.MASKS, feature=None)
        self.viewing.set_thresholds(shown if self.both.isChecked() else [item], moved)
        self.redraw()
