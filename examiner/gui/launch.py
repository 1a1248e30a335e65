"""Start the window, or say in a sentence why it cannot start."""

import os
import sys
from pathlib import Path

from examiner.errors import ExaminerError

_INSTALL = (
    "On Debian or Ubuntu, install Qt's libraries with: sudo apt-get install libegl1 libgl1 libglib2.0-0 "
    "libdbus-1-3 libfontconfig1 libxkbcommon0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 "
    "libxkbcommon-x11-0"
)
_NO_DISPLAY = (
    "The window needs a desktop, and there is no display. Run this from a graphical session, "
    "or use the commands that `examiner --help` lists."
)


def launch(case: Path | None, sample: str | None) -> int:
    """Run the window until it is closed."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise ExaminerError(f"The window needs a library that is missing ({error}). {_INSTALL}") from error

    def explain_abort(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            unreachable = f"The window cannot open on display {display}. Check that it is running. {_INSTALL}"
            print(f"examiner: {unreachable if display else _NO_DISPLAY}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt would abort as soon as this returned.

    qInstallMessageHandler(explain_abort)
    application = QApplication(["examiner"])
    qInstallMessageHandler(None)

    from examiner.gui.application import run

    return run(application, case, sample)
