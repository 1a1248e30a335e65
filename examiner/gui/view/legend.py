"""The key to an overlay's colours."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from examiner.gui.widgets import tooltip
from examiner.visuals.legend import Key
from examiner.wording.phrases import say


class Legend(QWidget):
    """It takes as many lines as its keys need."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.keys: Sequence[Key] = ()
        self._line_px = self.fontMetrics().height() + 2
        self.setAccessibleName(say("view.legend"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self._line_px)

    def set_keys(self, keys: Sequence[Key]) -> None:
        if keys != self.keys:
            self.keys = keys
            texts = "\n".join(key.text for key in keys)
            self.setAccessibleDescription(texts)
            self.setToolTip(tooltip(texts))
            self._fit()
            self.update()
            self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(self._line_px + max((top for _, _, top in self._placed()), default=0))

    def _placed(self) -> Iterator[tuple[Key, int, int]]:
        """Yield each key with its left and its top."""
        left, top = 2, 0
        for key in self.keys:
            width = _swatch_px(key) + self.fontMetrics().horizontalAdvance(key.text)
            if left > 2 and left + width > self.width():
                left, top = 2, top + self._line_px
            yield key, left, top
            left += width + 12

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for key, left, top in self._placed():
                if key.colours:
                    colours = key.colours * (4 if key.shape == "hatched" else 1)
                    swatch = QRectF(left, top + self._line_px / 2 - 5, _swatch_px(key) - 5, 10)
                    ramp = QLinearGradient(swatch.topLeft(), swatch.topRight())
                    last = max(len(colours) - 1, 1)
                    ramp.setStops([(n / last, QColor(colour)) for n, colour in enumerate(colours)])
                    painter.setPen(self.palette().color(QPalette.ColorRole.Mid))
                    painter.setBrush(ramp)
                    painter.drawRect(swatch)
                start = left + _swatch_px(key)
                room = QRectF(start, top, self.width() - start + 1, self._line_px)
                text = self.fontMetrics().elidedText(key.text, Qt.TextElideMode.ElideRight, int(room.width()))
                painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


def _swatch_px(key: Key) -> int:
    """Return the width of a key's colours, with the gap after them."""
    return (0, 15, 49)[min(len(key.colours), 2)]
