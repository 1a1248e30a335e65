"""A page's scale: where it comes from, and typing or calibrating another."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from examiner.examination.specimen import LEAST_DPI, MOST_DPI
from examiner.gui.widgets import button, column, holder, label, named, row
from examiner.wording.phrases import Phrase, say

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
        self.dpi = _field(say("scale.dpi.name"), self._typed)
        self.length = _field(say("scale.length.name"), self._measured)
        self.forget = button(say("label.clear"), lambda: self.chosen.emit(None), say("scale.clear.tip"))
        self._asking = holder(row(label(say("scale.line-is")), (self.length, 1), label(say("scale.mm-long"))))
        self._asking.hide()
        self.controls = holder(row((self.dpi, 1), label("dpi"), calibrate, self.forget, spacing=4))
        self.share = named(QCheckBox(say("scale.share")), say("scale.share.name"))
        self.share.setChecked(True)
        self.share.hide()
        parts = label(say("label.scale"), "heading"), self.origin, self.controls, self._asking, self.share
        self.setLayout(column(*parts, spacing=4))

    def show_scale(self, given: float | None, tagged: float | None) -> None:
        """Show the examiner's resolution, and the file's."""
        if given:
            file = say("scale.file-says", dpi=tagged) if tagged else ""
            how = self._calibrated.get(given, say("scale.typed"))
            text = say("scale.given", dpi=given, how=how, file=file)
        else:
            text = say("scale.tagged", dpi=tagged) if tagged else say("scale.unknown")
        self.origin.setText(text.strip())
        if given != self._given:
            self._given = given
            self.dpi.setText(f"{given:g}" if given else "")
        self.dpi.setPlaceholderText(f"{tagged:g}" if tagged else say("label.unknown"))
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
        return self._choose(
            self.dpi,
            _number(text) if text else None,
            Phrase.of("scale.bad-dpi", text=text, least=LEAST_DPI, most=MOST_DPI),
        )

    def _measured(self) -> bool:
        text = self.length.text().strip()
        if not (self.length.isModified() and text):
            return True
        if not (length_mm := _number(text)) > 0:
            self.refused.emit(say("scale.bad-length", text=text))
            return False
        dpi = round(self._length_px / length_mm * _MM_AN_INCH, 1)
        self._calibrated[dpi] = say("scale.calibrated", length_mm=length_mm)
        refusal = Phrase.of("scale.bad-ruler", length_mm=length_mm, dpi=dpi, least=LEAST_DPI, most=MOST_DPI)
        return self._choose(self.length, dpi, refusal)

    def _choose(self, field: QLineEdit, dpi: float | None, refusal: Phrase) -> bool:
        """A refused entry stays pending, so that saving cannot pass over it."""
        if usable := dpi is None or LEAST_DPI <= dpi <= MOST_DPI:
            field.setModified(False)
            self.chosen.emit(dpi)
        else:
            self.refused.emit(str(refusal))
        return usable
