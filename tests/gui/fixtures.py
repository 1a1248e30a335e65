import gc
import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from examiner.gui.window import Window
from tests.gui.driving import settle


@pytest.fixture
def windows(qapp, qtbot):
    """Open windows. Afterwards they are closed, and no thread of theirs may be left."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    opened = []
    gc.disable()  # As in the application, Qt objects are collected on the UI thread only.

    def open_window():
        opened.append(Window())
        opened[-1].resize(1366, 730)
        opened[-1].show()
        opened[-1].activateWindow()
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
        each.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    opened.clear()
    gc.collect()
    gc.enable()
    assert not [thread.name for thread in threading.enumerate() if thread.name.startswith("examiner")]


@pytest.fixture
def window(windows):
    """A window on a copy of the first sample, examined."""
    opened = windows()
    opened.cases.open_sample("cheques")
    settle(opened)
    return opened
