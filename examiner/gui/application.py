"""What belongs to the process and not to one window."""

import ctypes
import platform
import signal
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from examiner.gui.collecting import Collector
from examiner.gui.crashes import report_unexpected
from examiner.gui.window import Window
from examiner.locations import RESOURCES
from examiner.version import __version__

_SWITCH_INTERVAL_S = 0.0003
"""Painting takes the interpreter's lock hundreds of times, and waits this long for a worker each time."""
_M_ARENA_MAX = -8


def prepare(application: QApplication) -> None:
    """Set the process up for a window."""
    application.setApplicationName("examiner")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "examiner.svg")))
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        # With a heap for each thread, what one examination frees is of no use to the threads of the next.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    Collector(application)


def run(application: QApplication, case: Path | None, sample: str | None) -> int:
    prepare(application)
    window = Window()
    sys.excepthook = lambda kind, error, trace: report_unexpected(window, error)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show()
    if case:
        window.cases.open(case)
    elif sample:
        window.cases.open_sample(sample)
    return application.exec()
