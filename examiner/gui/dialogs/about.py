"""The Help menu's two boxes."""

from PySide6.QtWidgets import QWidget

from examiner.casefile.environment import version_name
from examiner.examination.request import Settings
from examiner.gui.session import Session
from examiner.gui.widgets import message_box
from examiner.wording.phrases import say


def show_keys(parent: QWidget) -> None:
    message_box(parent, say("help.keys.title"), say("help.keys")).open()


def show_about(parent: QWidget, session: Session) -> None:
    settings = Settings(calibration=session.calibration) if session.calibration else Settings()
    versions = "\n".join(
        f"{version_name(name).capitalize()}: {version}" for name, version in settings.versions.items()
    )
    text = say("help.about", versions=versions)
    message_box(parent, say("help.about.title"), text).open()
