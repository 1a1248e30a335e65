"""The key to an overlay's colours."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QSizePolicy, QWidget

from examiner.gui.widgets import tooltip
from examiner.visuals.legend import Key


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys: Sequence[Key] = ()
        self.setAccessibleName("Legend")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height() + 2)

    def set_keys(self, keys: Sequence[Key]) -> None:
        if keys != self.keys:
            self.keys = keys
            texts = "\n".join(key.text for key in keys)
            self.setAccessibleDescription(texts)
            self.setToolTip(tooltip(texts))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, height, metrics = 2.0, self.height(), self.fontMetrics()
        with QPainter(self) as painter:
            for key in self.keys:
                if key.colours:
                    colours = key.colours * (4 if key.shape == "hatched" else 1)
                    swatch = QRectF(left, height / 2 - 5, 10 if len(colours) == 1 else 44, 10)
                    ramp = QLinearGradient(swatch.topLeft(), swatch.topRight())
                    last = max(len(colours) - 1, 1)
                    ramp.setStops([(n / last, QColor(colour)) for n, colour in enumerate(colours)])
                    painter.setPen(self.palette().color(QPalette.ColorRole.Mid))
                    painter.setBrush(ramp)
                    painter.drawRect(swatch)
                    left = swatch.right() + 5
                text = metrics.elidedText(key.text, Qt.TextElideMode.ElideRight, int(self.width() - left))
                painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
                painter.drawText(QRectF(left, 0, self.width(), height), Qt.AlignmentFlag.AlignVCenter, text)
                left += metrics.horizontalAdvance(text) + 12
