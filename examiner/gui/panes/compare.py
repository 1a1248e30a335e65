"""Two signatures together, with the controls for how they are shown."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QBoxLayout

from examiner.arrays import Floats
from examiner.gui.panes.look_controls import LookControls
from examiner.gui.panes.pane import ViewPane
from examiner.gui.panes.signature import SignaturePane
from examiner.gui.view.canvas import Camera
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import button, column
from examiner.wording.phrases import say

_POINTING_REACH_PX = 25


class ComparePane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.camera, self._second_camera = Camera(self), Camera(self)
        self.sides = SignaturePane(viewing, 0, self.camera), SignaturePane(viewing, 1, self.camera)
        self.controls = LookControls(viewing, button(say("label.fit"), self.fit, say("view.fit.tip")))
        self.tools = self.controls.tools
        self._pair = column((self.sides[0], 1), (self.sides[1], 1), spacing=4)
        self.setLayout(column(self.controls, (self._pair, 1), spacing=4))
        for side in self.sides:
            side.canvas.pointed.connect(partial(self._point, side))
            side.canvas.clicked.connect(partial(self._pin, side))
            side.legend.changed.connect(self._share_legend)
        viewing.place_changed.connect(self._mark_place)
        self._pointing: SignaturePane | None = None
        self.session.opened.connect(self.fit)

    def fit(self) -> None:
        self.camera.fit()
        self._second_camera.fit()

    def zoom_by(self, factor: float) -> None:
        for camera in {side.canvas.camera for side in self.sides}:
            camera.zoom_by(factor)

    def inputs(self) -> tuple[object, ...]:
        return self.viewing.look, self.viewing.explained, self.session.shown(1)

    def redraw(self) -> None:
        look = self.viewing.look
        ways = QBoxLayout.Direction
        self._pair.setDirection(ways.TopToBottom if look.stacked else ways.LeftToRight)
        camera, right = self.camera if look.linked else self._second_camera, self.sides[1].canvas
        if right.camera is not camera:
            right.set_camera(camera)
        self._share_legend()
        self._mark_place()

    def _share_legend(self) -> None:
        """One legend below both signatures leaves them more height."""
        upper, lower = (side.legend for side in self.sides)
        upper.setHidden(self.viewing.look.stacked and tuple(upper.keys) == tuple(lower.keys))

    def _points(self, side: SignaturePane) -> tuple[Floats, np.ndarray, np.ndarray] | None:
        """Return a pane's points, the questioned point for each, and its own for each questioned one."""
        explained, item = self.viewing.explained, side.item
        if explained is None or item is None:
            return None
        if own := explained.references.get(item.label):
            return own.points, own.to_questioned, own.from_questioned
        same = np.arange(len(explained.explanation.points))
        return (explained.explanation.points, same, same) if item.label == explained.label else None

    def _place_at(self, side: SignaturePane, point: QPointF | None) -> int | None:
        if point is None or not (known := self._points(side)):
            return None
        distances = np.hypot(*(known[0] - (point.y(), point.x())).T)
        return int(known[1][distances.argmin()]) if distances.min() < _POINTING_REACH_PX else None

    def _point(self, side: SignaturePane, point: QPointF | None) -> None:
        place = self._place_at(side, point)
        self._pointing = None if place is None else side
        if place is not None and not self.viewing.pinned:
            self.viewing.set_place(place)
        self._mark_place()

    def _pin(self, side: SignaturePane, point: QPointF) -> None:
        """A click on a stroke fixes the place, and one on the paper frees it."""
        place = self._place_at(side, point)
        self.viewing.set_place(self.viewing.place if place is None else place, pinned=place is not None)

    def _mark_place(self) -> None:
        """Ring the place in the pane that is not being pointed at, or in both once it is fixed."""
        place = self.viewing.place
        for side in self.sides:
            known, marker = self._points(side), None
            if known and place is not None and (self.viewing.pinned or self._pointing not in (None, side)):
                marker = QPointF(*known[0][known[2][place]][::-1].tolist())
            if marker != side.canvas.marker:
                side.canvas.set_marker(marker)
