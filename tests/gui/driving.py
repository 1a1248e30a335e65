"""Work the window as a user would."""

import time

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle(window, timeout_s=120):
    """Wait until all work is done and painted. Painting can ask for more."""
    deadline, quiet = time.monotonic() + timeout_s, 0
    while quiet < 3:
        assert time.monotonic() < deadline, f"still busy with {list(window.session.jobs.pending)}"
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        quiet = 0 if window.session.jobs.pending else quiet + 1
        time.sleep(0.003)


def drop(widget, paths):
    """Drag files onto a widget, proposing a move as a file manager may."""
    target = widget.viewport() if hasattr(widget, "viewport") else widget
    data, at = QMimeData(), target.rect().center()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(QPointF(at), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(target, event)
        assert event.isAccepted() and event.dropAction() is Qt.DropAction.CopyAction, (
            kind,
            event.dropAction(),
        )


def move(widget, to, buttons=Qt.MouseButton.NoButton):
    to = QPointF(to)
    event = QMouseEvent(
        QEvent.Type.MouseMove, to, widget.mapToGlobal(to), Qt.MouseButton.NoButton, buttons, NO_KEYS
    )
    QApplication.sendEvent(widget, event)


def drag(widget, start, end, steps=5):
    start, end = QPointF(start), QPointF(end)
    QTest.qWait(15)  # pyqtgraph passes over moves that come faster than its rate limit.
    move(widget, start)
    QTest.mousePress(widget, LEFT, NO_KEYS, start.toPoint())
    for step in range(1, steps + 1):
        QTest.qWait(15)
        move(widget, start + (end - start) * (step / steps), LEFT)
    QTest.mouseRelease(widget, LEFT, NO_KEYS, end.toPoint())


def drag_line(plot, line, to):
    """Drag a plot's upright line to a value."""
    box = plot.getViewBox()
    height = box.viewRect().center().y()
    start, end = (plot.mapFromScene(box.mapViewToScene(QPointF(x, height))) for x in (line.value(), to))
    drag(plot.viewport(), start, end)


def menu(window, text, among=None):
    """Choose a menu entry by its text, and by its menu where several have that text."""
    menus = {each.title(): each for each in window.menus.values()}
    (action,) = [
        action
        for action, entry in window.commands.actions
        if entry.text.replace("&", "") == text
        and (among is None or action in menus[among].findChildren(QAction))
    ]
    assert action.isEnabled(), text
    action.trigger()


def dialog(window, kind=QDialog):
    """Return the dialog on top."""
    return [each for each in window.findChildren(kind) if each.isVisible()][-1]


def click(parent, text):
    (found,) = [
        each
        for each in parent.findChildren(QAbstractButton)
        if each.text().replace("&", "") == text and each.isVisible()
    ]
    assert found.isEnabled(), text
    found.click()


def answer(window, text):
    """Type into the question that is being asked, and press Enter."""
    editor = dialog(window).findChild(QLineEdit)
    editor.setText(text)
    QTest.keyClick(editor, Qt.Key.Key_Return)


def choose_file(window, path):
    chooser = dialog(window, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
