"""A page's scale: where it comes from, and typing or calibrating another."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from examiner.examination.specimen import LEAST_DPI, MOST_DPI
from examiner.gui.widgets import button, column, holder, label, named, row

_MM_AN_INCH = 25.4


def _field(name: str, entered: Callable[[], object]) -> QLineEdit:
    field = named(QLineEdit(), name)
    field.editingFinished.connect(entered)
    return field


def _number(text: str) -> float:
    """Return NaN for what is not one."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return float("nan")


class ScalePanel(QWidget):
    chosen = Signal(object)
    """A dpi, or None for the file's own."""
    refused = Signal(str)

    def __init__(self, calibrate: QWidget) -> None:
        super().__init__()
        self._length_px = 0.0
        self._calibrated: dict[float, str] = {}
        self._given: float | None = None
        self.origin = label(wrap=True)
        self.dpi = _field("Resolution in dots per inch", self._typed)
        self.length = _field("The line's true length in millimetres", self._measured)
        self.forget = button("Clear", lambda: self.chosen.emit(None), "Go back to the file's own scale")
        self._asking = holder(row(label("The line is"), (self.length, 1), label("mm long")))
        self._asking.hide()
        self.controls = holder(row((self.dpi, 1), label("dpi"), calibrate, self.forget, spacing=4))
        self.share = named(QCheckBox("Also for the other signatures on this page"), "Share the scale")
        self.share.setChecked(True)
        self.share.hide()
        parts = label("Scale", "heading"), self.origin, self.controls, self._asking, self.share
        self.setLayout(column(*parts, spacing=4))

    def show_scale(self, given: float | None, tagged: float | None) -> None:
        """Show the examiner's resolution, and the file's."""
        if given:
            file = f"The file says {tagged:g} dpi." if tagged else ""
            text = f"{given:g} dpi, {self._calibrated.get(given, 'set by the examiner')}. {file}"
        else:
            text = (
                f"{tagged:g} dpi, from the file." if tagged else "Not to scale: the file gives no resolution."
            )
        self.origin.setText(text.strip())
        if given != self._given:
            self._given = given
            self.dpi.setText(f"{given:g}" if given else "")
        self.dpi.setPlaceholderText(f"{tagged:g}" if tagged else "unknown")
        self.forget.setEnabled(given is not None)

    def ask_length(self, length_px: float) -> None:
        """Ask how long a line on the page really is, or with 0 stop asking."""
        self._length_px = length_px
        self.length.setText("")
        self._asking.setVisible(length_px > 0)
        if length_px:
            self.length.setFocus()

    def finish_typing(self) -> bool:
        """Take in what has been typed, and return whether it could be used."""
        return self._typed() and self._measured()

    def _typed(self) -> bool:
        if not self.dpi.isModified():
            return True
        text = self.dpi.text().strip()
        return self._choose(self.dpi, _number(text) if text else None, f"“{text}” was not used")

    def _measured(self) -> bool:
        text = self.length.text().strip()
        if not (self.length.isModified() and text):
            return True
        if not (length_mm := _number(text)) > 0:
            self.refused.emit(f"“{text}” was not used: the length must be a number of millimetres.")
            return False
        dpi = round(self._length_px / length_mm * _MM_AN_INCH, 1)
        self._calibrated[dpi] = f"calibrated on {length_mm:g} mm of a ruler"
        return self._choose(self.length, dpi, f"{length_mm:g} mm was not used, as it would make {dpi:g} dpi")

    def _choose(self, field: QLineEdit, dpi: float | None, refusal: str) -> bool:
        """A refused entry stays pending, so that saving cannot pass over it."""
        if usable := dpi is None or LEAST_DPI <= dpi <= MOST_DPI:
            field.setModified(False)
            self.chosen.emit(dpi)
        else:
            self.refused.emit(f"{refusal}: the resolution must be a number from {LEAST_DPI} to {MOST_DPI}.")
        return usable
