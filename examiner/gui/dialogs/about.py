"""The Help menu's two boxes."""

from PySide6.QtWidgets import QWidget

from examiner.casefile.environment import version_name
from examiner.examination.request import Settings
from examiner.gui.session import Session
from examiner.gui.widgets import message_box

_KEYS = """\
On a signature: drag or use the arrow keys to pan (Shift for small steps), the wheel or + and − to zoom, \
and 0 to fit. With a tool chosen, Space stands for pressing and releasing the button at the crosshair.

With “Pan and move”, click a stroke to hold that place. Drag a mark to move it, double-click it to edit it, \
and press Del to remove it.

In a table: click a header or press S to sort, and Ctrl+C to copy.

In a tray: Enter or a double click opens the item on its page, the Menu key lists what can be done with it, \
and Ctrl+V pastes into that tray.

Every other shortcut stands beside its menu entry. There is no Save: each change is written at once."""


def show_keys(parent: QWidget) -> None:
    message_box(parent, "Keyboard and mouse", _KEYS).open()


def show_about(parent: QWidget, session: Session) -> None:
    settings = Settings(calibration=session.calibration) if session.calibration else Settings()
    versions = "\n".join(
        f"{version_name(name).capitalize()}: {version}" for name, version in settings.versions.items()
    )
    text = "examiner measures and compares handwritten signatures. The opinion is the examiner's."
    message_box(parent, "About examiner", f"{text} It never uses the network.\n\n{versions}").open()
