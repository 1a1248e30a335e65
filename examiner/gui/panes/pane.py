"""What every pane has in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from examiner.gui.session import Session
from examiner.gui.viewing import Viewing


class Pane(QWidget):
    """Redraws when it is visible and what it shows has changed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._drawn: tuple[object, ...] | None = None
        session.updated.connect(self.sync)

    def inputs(self) -> tuple[object, ...]:
        """Return everything that `redraw` reads. Keep it cheap: it is compared at each update."""
        session = self.session
        return session.state, session.writer, session.results, session.profile

    def redraw(self) -> None:
        raise NotImplementedError

    def sync(self) -> None:
        if self.isVisible() and (inputs := self.inputs()) != self._drawn:
            self._drawn = inputs
            self.redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()
        super().showEvent(event)


class ViewPane(Pane):
    """A pane that also follows how the signatures are being looked at."""

    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing.session)
        self.viewing = viewing
        viewing.changed.connect(self.sync)
