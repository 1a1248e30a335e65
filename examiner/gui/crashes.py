"""An unexpected error gets a dialog and a log file."""

import datetime
import traceback

from PySide6.QtWidgets import QMessageBox, QWidget

from examiner.examination.profile import home
from examiner.gui.widgets import message_box
from examiner.version import __version__
from examiner.wording.phrases import say

_NAME = "unexpected-error"


def report_unexpected(window: QWidget, error: BaseException) -> None:
    details = "".join(traceback.format_exception(error))
    log = home() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} examiner {__version__}\n{details}\n")
        logged = say("crash.logged", log=log)
    except OSError as failure:
        logged = say("crash.not-logged", reason=failure.strerror)
    if not any(box.isVisible() for box in window.findChildren(QMessageBox, _NAME)):
        text = say("crash.message", logged=logged)
        box = message_box(window, say("crash.title"), text, QMessageBox.Icon.Critical)
        box.setObjectName(_NAME)
        box.setDetailedText(details)
        box.open()
