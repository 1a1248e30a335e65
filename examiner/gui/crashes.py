"""An unexpected error gets a dialog and a log file."""

import datetime
import traceback

from PySide6.QtWidgets import QMessageBox, QWidget

from examiner.examination.profile import home
from examiner.gui.widgets import message_box
from examiner.version import __version__

_NAME = "unexpected error"


def report_unexpected(window: QWidget, error: BaseException) -> None:
    details = "".join(traceback.format_exception(error))
    log = home() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} examiner {__version__}\n{details}\n")
        logged = f"The details are in {log}."
    except OSError as failure:
        logged = f"The log could not be written ({failure.strerror})."
    if not any(box.isVisible() for box in window.findChildren(QMessageBox, _NAME)):
        text = (
            f"Something went wrong that should not have. Every change shown in the history is safe. {logged}"
        )
        box = message_box(window, "Unexpected error", text, QMessageBox.Icon.Critical)
        box.setObjectName(_NAME)
        box.setDetailedText(details)
        box.open()
