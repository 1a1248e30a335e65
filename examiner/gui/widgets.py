"""Small builders. Through them users' text stays text, and every control has an accessible name."""

import html
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

W = TypeVar("W", bound=QWidget)

STRETCH = None
"""In a row or a column, the space that takes up the slack."""


def named(widget: W, name: str, tip: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(tip))
    return widget


def tooltip(text: str) -> str:
    """Return plain text as a tooltip, which Qt would otherwise read as HTML."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""


def menu_text(text: str) -> str:
    """Return plain text as a menu item or a button, where & would mark a shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    """Return a plain-text label. `kind` is muted, caution, heading, title or figure."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("kind", kind)
    if wrap:
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class Elided(QLabel):
    """One line of plain text that gives way when there is no room, and shows in full as a tooltip."""

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def button(text: str, clicked: Callable[[], object], tip: str = "", primary: bool = False) -> QPushButton:
    made = named(QPushButton(text), text.replace("&", "").rstrip("…"), tip)
    made.setProperty("kind", "primary" if primary else "")
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def check_box(text: str, checked: bool, toggled: Callable[[bool], object], tip: str = "") -> QCheckBox:
    made = named(QCheckBox(text), text, tip)
    made.setChecked(checked)
    made.toggled.connect(toggled)
    return made


class Choice(QComboBox):
    """A drop-down of Python values. `chosen` is called only for the user's own choices."""

    def __init__(
        self,
        name: str,
        options: Iterable[tuple[str, Any]] = (),
        chosen: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self._options: list[tuple[str, Any]] = []
        self.offer(options)
        self.setCurrentIndex(0)
        if chosen:
            self.activated.connect(lambda: chosen(self.value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not change what a case records."""
        event.ignore()

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self.currentIndex() >= 0 else None

    def offer(self, options: Iterable[tuple[str, Any]]) -> None:
        if (options := list(options)) != self._options:
            self._options = options
            with QSignalBlocker(self):
                self.clear()
                self.addItems([text for text, _ in options])

    def choose(self, value: Any) -> None:
        """Show the value, or nothing if it is not offered."""
        self.setCurrentIndex(next((n for n, (_, each) in enumerate(self._options) if each == value), -1))


Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, perhaps with its stretch, or STRETCH."""


def row(*parts: Part, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QBoxLayout(QBoxLayout.Direction.LeftToRight), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QBoxLayout(QBoxLayout.Direction.TopToBottom), parts, margin, spacing)


def _filled(layout: QBoxLayout, parts: Iterable[Part], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        content, stretch = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            layout.addStretch(1)
        elif isinstance(content, QWidget):
            layout.addWidget(content, stretch)
        else:
            layout.addLayout(content, stretch)
    return layout


def holder(layout: QLayout, kind: str = "") -> QFrame:
    """Return a widget around a layout. `kind` is card or warning."""
    frame = QFrame()
    frame.setProperty("kind", kind)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget, name: str) -> QScrollArea:
    """Return an area that gives its content its own width, and scrolls where that is too tall."""
    area = named(QScrollArea(), name)
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def message_box(
    parent: QWidget, title: str, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Information
) -> QMessageBox:
    """Return a box, to be shown with `open()`."""
    box = QMessageBox(icon, title, text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
