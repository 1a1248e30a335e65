"""The laboratory, the examiner, the verbal scale and the calibration."""

import io
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from examiner.errors import ExaminerError
from examiner.examination.profile import Profile
from examiner.examination.specimen import FileSource
from examiner.examination.verbal import VerbalScale
from examiner.formats.decoding import preview
from examiner.gui.dialogs.asking import Dialog, ask_files
from examiner.gui.dialogs.form import TextForm
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Choice, button, column, label, named, row

_FIELDS = {
    "laboratory": ("Laboratory", 1),
    "address": ("Address", 2),
    "examiner": ("Examiner", 1),
    "qualifications": ("Qualifications", 3),
    "declaration": ("Declaration", 4),
}
_LOGO_PX = 600


def _scale_text(scale: VerbalScale) -> str:
    return "\n".join(f"{edge:.10g} {word}" for edge, word in zip(scale.edges, scale.words, strict=True))


def _read_scale(text: str) -> VerbalScale:
    bands = [line.split(maxsplit=1) for line in text.splitlines() if line.strip()]
    try:
        return VerbalScale(tuple(float(edge) for edge, _ in bands), tuple(word.strip() for _, word in bands))
    except ValueError as error:
        raise ExaminerError(
            "Each line of the verbal scale is a plain number and words: 1000 strong"
        ) from error


class ProfileDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Laboratory profile")
        self._session, profile = session, session.profile
        self.form = TextForm(profile, _FIELDS)
        self.logo, self.problem = label(), label(kind="caution", wrap=True)
        self._set_logo(profile.logo)
        self.paper = Choice("Paper", (("A4", "a4"), ("Letter", "letter")))
        self.paper.choose(profile.paper)
        places = (("In the statement and the annex", "statement"), ("In the annex only", "annex"))
        self.results_in = Choice("Computed results", places)
        self.results_in.choose(profile.results_in)
        self.scale = named(QPlainTextEdit(_scale_text(profile.verbal_scale)), "Verbal scale")
        self.scale.setTabChangesFocus(True)
        self.scale.setFixedHeight(6 * self.scale.fontMetrics().lineSpacing() + 14)
        self.calibration = named(QLineEdit(profile.calibration_file), "Calibration file")
        self.calibration.setPlaceholderText("The one that is shipped")
        choose_logo = button("Choose a logo…", lambda: ask_files(self, "Logo", "", self._read_logo))
        choose_calibration = button(
            "Choose…", lambda: ask_files(self, "Calibration", "JSON (*.json)", self._name)
        )
        for title, content in (
            ("Logo", row(self.logo, choose_logo, button("No logo", lambda: self._set_logo(b"")), STRETCH)),
            ("Paper", row(self.paper, label("Computed results"), (self.results_in, 1))),
            ("Verbal scale\n(each band's lowest\nratio and its words)", row(self.scale)),
            ("Calibration", row((self.calibration, 1), choose_calibration)),
        ):
            self.form.addRow(label(title), content)
        self.set_body(column(self.form, self.problem))
        self.setMinimumWidth(660)

    @property
    def unsaved(self) -> bool:
        return bool(self.form.changes())

    def _name(self, paths: list[Path]) -> None:
        self.calibration.setText(str(paths[0]))

    def _set_logo(self, png: bytes) -> None:
        self._logo, pixmap = png, QPixmap()
        self.logo.setPixmap(pixmap.scaledToHeight(32) if pixmap.loadFromData(png) else pixmap)

    def _read_logo(self, paths: list[Path]) -> None:
        try:
            png = io.BytesIO()
            Image.fromarray(preview(FileSource(paths[0]).read(), 1, _LOGO_PX)).save(png, "PNG")
            self._set_logo(png.getvalue())
        except ExaminerError as error:
            self.problem.setText(f"{paths[0].name}: {error}.")

    def _profile(self) -> Profile:
        return replace(
            self._session.profile,
            **self.form.changes(),
            logo=self._logo,
            paper=self.paper.value,
            results_in=self.results_in.value,
            verbal_scale=_read_scale(self.scale.toPlainText()),
            calibration_file=self.calibration.text().strip(),
        )

    def accept(self) -> None:
        try:
            profile = self._profile()
            profile.calibration()
            profile.save()
        except (ExaminerError, OSError) as error:
            self.problem.setText(str(error))
        else:
            self._session.set_profile(profile)
            super().accept()
