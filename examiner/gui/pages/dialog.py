"""What the picker and the editor share: a page with boxes, a preview, undo, and writing to the case."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox, QLineEdit, QPushButton, QWidget

from examiner.casefile.case import AppliedStep, Verb
from examiner.casefile.records import Item
from examiner.examination.specimen import Source
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.pages.boxes import BoxTool
from examiner.gui.pages.page_layer import PageLayer
from examiner.gui.pages.preview import Preview
from examiner.gui.pages.steps import Steps
from examiner.gui.pages.work import Work
from examiner.gui.session import Session
from examiner.gui.view.canvas import Canvas, Paint, Scene
from examiner.gui.widgets import Elided, button, column, holder, label, named, row
from examiner.wording.phrases import Phrase, say

T = TypeVar("T")

OPENING = "page"
"""The name of the job that decodes the page."""
CHECKING = "check"
"""The name of the job that makes sure of writing in each box, before the case is changed."""
BOX_KEYS = Phrase("page.box-keys")
SIDE_PX = 336

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SURROUNDINGS = 0.15
"""How much paper shows on each side of a box that is zoomed to, as a share of its longer side."""


class PageDialog(Dialog, Generic[T]):
    """`steps.now` is all that the examiner has done, and `redraw` shows it."""

    def __init__(self, parent: QWidget, session: Session, title: str, main: str, first: T) -> None:
        super().__init__(parent, title, main)
        self.session, self.work, self.steps = session, Work(session.jobs), Steps(first)
        self.page: PageLayer | None = None
        self.busy = False
        """The edits are being checked or written."""
        self.canvas = Canvas(say("page.canvas"))
        self.canvas.setAccessibleDescription(say("page.canvas.keys", keys=BOX_KEYS))
        self.boxes = BoxTool(self.canvas)
        self.preview = Preview(session, self.work)
        self.hint, self.status = Elided("muted"), label(wrap=True)
        self._refusal = holder(row(self.status, margin=6), "warning")
        self._refusal.hide()
        self._body = QWidget()
        self.undo = button(say("page.undo"), partial(self._step, self.steps.undo), "Ctrl+Z")
        self.redo = button(say("page.redo"), partial(self._step, self.steps.redo), "Ctrl+Y")
        self.angle = named(QDoubleSpinBox(), say("page.angle"), say("page.angle.tip"))
        self.angle.setRange(-180, 180)
        self.angle.setDecimals(1)
        self.angle.setSuffix("°")
        self.angle.setKeyboardTracking(False)
        self.angle.valueChanged.connect(self.boxes.turn_to)
        self.quarter = button(say("page.turn"), self.boxes.turn_a_quarter, say("page.turn.tip"))
        self._zoom_to_box = button(say("page.zoom-to-box"), self.zoom_to_box, "Ctrl+1")
        camera = self.canvas.camera
        self.zooming = row(
            named(button("−", partial(camera.zoom_by, 1 / 1.5)), say("page.zoom-out"), say("page.wheel")),
            named(button("+", partial(camera.zoom_by, 1.5)), say("page.zoom-in"), say("page.wheel")),
            self._zoom_to_box,
            button(say("page.whole-page"), self.zoom_to_page, "Ctrl+0"),
            spacing=4,
        )
        self._bind_keys()
        session.warned.connect(self.refuse)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(parent.width() - 30, parent.height() - 30)

    def redraw(self) -> None:
        """Subclasses show the boxes first."""
        frame = self.boxes.frame
        self.undo.setEnabled(bool(self.steps.past))
        self.redo.setEnabled(bool(self.steps.future))
        self._zoom_to_box.setEnabled(self.boxes.selected is not None)
        for control in (self.angle, self.quarter):
            control.setEnabled(frame is not None)
        if (angle := frame.angle_deg if frame else 0) != self.angle.value():
            with QSignalBlocker(self.angle):
                self.angle.setValue(angle)

    @property
    def unsaved(self) -> bool:
        return bool(self.steps.past)

    def lay_out(self, *parts: QWidget | tuple[QWidget, int]) -> None:
        self._body.setLayout(row(*parts, spacing=12))
        self.set_body(column((self._body, 1), self._refusal))
        self.canvas.setFocus()

    def bind(self, keys: str, act: Callable[[], object]) -> None:
        shortcut = QShortcut(self._body)
        shortcut.setKeys(QKeySequence.listFromString(keys))
        shortcut.activated.connect(lambda: act())

    def _bind_keys(self) -> None:
        for arrow, step in _ARROWS.items():
            self.bind(f"Ctrl+{arrow}", partial(self.boxes.nudge, *step))
            self.bind(f"Ctrl+Shift+{arrow}", partial(self.boxes.grow, *step))
        self.bind("[", partial(self.boxes.turn, -1))
        self.bind("]", partial(self.boxes.turn, 1))
        self.bind("Ctrl+Z", self.undo.click)
        self.bind("Ctrl+Y; Ctrl+Shift+Z", self.redo.click)
        self.bind("Ctrl+0", self.zoom_to_page)
        self.bind("Ctrl+1", self.zoom_to_box)

    def edit(self, state: T, run: Hashable = None) -> None:
        self._step(partial(self.steps.take, state, run))

    def _step(self, move: Callable[[], None]) -> None:
        move()
        self._refusal.hide()
        self.redraw()

    # The page

    def items_on(self, source: Source, page: int) -> list[Item]:
        """Return the page's signatures that are in the case."""
        items = (each for each in self.session.state.items.values() if not each.removed)
        return [each for each in items if each.sha256 == source.sha256 and each.region.page == page]

    def open_page(self, source: Source, number: int, then: Callable[[str], None]) -> None:
        """Decode a page. `then` is given the cause if that failed, and otherwise nothing."""
        images = self.session.images

        def opened(page: PageLayer) -> None:
            self.page = page
            then("")

        def failed(cause: str) -> None:
            self.canvas.set_scene(
                Scene(message=say("page.unreadable", number=number, name=source.name, cause=cause))
            )
            then(cause)

        self.page = None
        self.canvas.set_scene(Scene(message=say("page.opening")))
        self.canvas.camera.fit()
        self.work.start(OPENING, lambda progress: PageLayer(images.scan(source, number)), opened, failed)

    def paint_page(self, dpi: float | None, *layers: Paint) -> None:
        if page := self.page:
            focus, dpi = self.canvas.scene.focus, dpi or page.scan.dpi
            focus = page.area if focus.isEmpty() else focus
            self.canvas.set_scene(Scene(focus, (page, *layers, self.boxes.layer), dpi and dpi / 25.4))

    def zoom_to_page(self) -> None:
        if self.page:
            self._look_at(self.page.area)

    def zoom_to_box(self) -> None:
        if self.page and self.boxes.selected is not None:
            outline = self.boxes.outlines[self.boxes.selected]
            bounds = outline.frame.bounds
            around = 0 if outline.hollow else _SURROUNDINGS * max(bounds.width(), bounds.height())
            self._look_at(bounds.adjusted(-around, -around, around, around))

    def _look_at(self, area: QRectF) -> None:
        scene = self.canvas.scene
        self.canvas.set_scene(Scene(area, scene.layers, scene.px_per_mm))
        self.canvas.camera.fit()

    # Finishing

    def set_busy(self, busy: bool) -> None:
        self.busy = busy
        self._body.setEnabled(not busy)
        self.redraw()

    def refuse(self, why: str) -> None:
        """Say why something was not done, and let the examiner carry on."""
        self.status.setText(why)
        self._refusal.show()
        self.cancel.setEnabled(True)
        if self.busy:
            self.work.cancel(CHECKING)
            self.set_busy(False)
            self.canvas.setFocus()

    def write(self, verb: Verb, then: Callable[[AppliedStep | None], None]) -> None:
        """Close once the step is on disk. If it cannot be written the dialog stays, and says why."""

        def written(done: AppliedStep | None) -> None:
            self.close_when_written(done)
            then(done)

        self.cancel.setEnabled(False)
        self.session.apply(verb, written)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus, entering = self.focusWidget(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entering and isinstance(focus, QPushButton):
            focus.click()
        elif not (entering and isinstance(focus, QLineEdit | QAbstractSpinBox)):
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self.work.close()
        # The page is let go now, and not whenever the dialog is collected.
        self.page = None
        self.preview.clear()
        self.canvas.set_scene(Scene())
        super().done(result)
