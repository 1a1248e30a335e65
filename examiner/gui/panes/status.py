"""The warning bar at the top of the window, and the progress shown in the status bar."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.widgets import button, holder, label, named, row, scrolling
from examiner.wording.phrases import say

_MOST_LINES = 4
_SCROLL_BAR_PX = 20
_TICK_MS = 100


class WarningBar(QWidget):
    """Stays until it is dismissed. Later warnings are added below."""

    toggled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.text = label(kind="caution", wrap=True)
        self._scroller = scrolling(self.text, say("window.warnings"))
        inside = row((self._scroller, 1), button(say("window.dismiss"), self.dismiss), margin=4)
        self.setLayout(row(holder(inside, "warning")))
        session.warned.connect(self._warn)
        session.opened.connect(self.dismiss)
        self.hide()

    def dismiss(self) -> None:
        self.lines = []
        self.hide()
        self.toggled.emit()

    def _warn(self, message: str) -> None:
        self.lines = list(dict.fromkeys([*self.lines, *message.splitlines()]))
        self.text.setText("\n".join(self.lines))
        self.show()
        self.toggled.emit()
        self._fit()
        bar = self._scroller.verticalScrollBar()
        QTimer.singleShot(0, bar, lambda: bar.setValue(bar.maximum()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Take the height that the words need. Past a few lines they scroll."""
        if layout := self.layout():
            layout.activate()
        needed = self.text.heightForWidth(self._scroller.width() - _SCROLL_BAR_PX)
        self._scroller.setFixedHeight(min(max(needed, 0), _MOST_LINES * self.fontMetrics().lineSpacing()))


class Activity(QWidget):
    """What is being worked on, how far it is, and a way to stop it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._jobs = session.jobs
        self.text, self.bar = label(), named(QProgressBar(), say("window.progress"))
        self.bar.setFixedSize(160, 12)
        self.bar.setTextVisible(False)
        self.cancel = button(say("label.cancel"), session.cancel)
        self.cancel.setStyleSheet("padding: 0 8px")
        self.setLayout(row(self.text, self.bar, self.cancel))
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        session.jobs.activity.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        if self._jobs.shown is None:
            self._tick()
        elif not self._timer.isActive():
            self._timer.start()

    def _tick(self) -> None:
        job = self._jobs.shown
        self.setVisible(job is not None)
        if job is None:
            self._timer.stop()
            return
        done, total = job.progress
        self.text.setText(
            say("window.progress-count", label=job.label, done=done, total=total)
            if total
            else f"{job.label}…"
        )
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.cancel.setVisible(job.lane is not Lane.WRITE)
