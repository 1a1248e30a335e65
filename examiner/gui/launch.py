"""Start the window, or say in a sentence why it cannot start."""

import os
import sys
from pathlib import Path

from examiner.errors import ExaminerError
from examiner.wording.phrases import Phrase, say

_LIBRARIES = Phrase("launch.libraries")


def launch(case: Path | None, sample: str | None) -> int:
    """Run the window until it is closed."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise ExaminerError.of("launch.missing-library", error=error, remedy=_LIBRARIES) from error

    def explain_abort(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            unreachable = say("launch.display-unreachable", display=display, remedy=_LIBRARIES)
            print(
                "examiner:", unreachable if display else say("launch.no-display"), file=sys.stderr, flush=True
            )
            os._exit(1)  # Qt would abort as soon as this returned.

    qInstallMessageHandler(explain_abort)
    application = QApplication(["examiner"])
    qInstallMessageHandler(None)

    from examiner.gui.application import run

    return run(application, case, sample)
