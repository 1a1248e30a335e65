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
from examiner.wording.phrases import say

_FIELDS = {
    "laboratory": (say("report.laboratory"), 1),
    "address": (say("report.address"), 2),
    "examiner": (say("report.examiner"), 1),
    "qualifications": (say("profile.qualifications"), 3),
    "declaration": (say("statement.declaration"), 4),
}
_LOGO_PX = 600


def _scale_text(scale: VerbalScale) -> str:
    return "\n".join(f"{edge:.10g} {word}" for edge, word in zip(scale.edges, scale.words, strict=True))


def _read_scale(text: str) -> VerbalScale:
    bands = [line.split(maxsplit=1) for line in text.splitlines() if line.strip()]
    try:
        return VerbalScale(tuple(float(edge) for edge, _ in bands), tuple(word.strip() for _, word in bands))
    except ValueError as error:
        raise ExaminerError.of("profile.bad-scale") from error


class ProfileDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, say("profile.title"))
        self._session, profile = session, session.profile
        self.form = TextForm(profile, _FIELDS)
        self.logo, self.problem = label(), label(kind="caution", wrap=True)
        self._set_logo(profile.logo)
        self.paper = Choice(say("label.paper"), (("A4", "a4"), (say("label.letter-paper"), "letter")))
        self.paper.choose(profile.paper)
        places = (
            (say("profile.results-in.statement"), "statement"),
            (say("profile.results-in.annex"), "annex"),
        )
        self.results_in = Choice(say("statement.results"), places)
        self.results_in.choose(profile.results_in)
        self.scale = named(QPlainTextEdit(_scale_text(profile.verbal_scale)), say("profile.verbal-scale"))
        self.scale.setTabChangesFocus(True)
        self.scale.setFixedHeight(6 * self.scale.fontMetrics().lineSpacing() + 14)
        self.calibration = named(QLineEdit(profile.calibration_file), say("profile.calibration-file"))
        self.calibration.setPlaceholderText(say("profile.shipped-calibration"))
        choose_logo = button(
            say("profile.choose-logo"), lambda: ask_files(self, say("profile.logo"), "", self._read_logo)
        )
        choose_calibration = button(
            say("profile.choose"),
            lambda: ask_files(self, say("annex.calibration"), say("profile.calibration-files"), self._name),
        )
        for title, content in (
            (
                say("profile.logo"),
                row(
                    self.logo,
                    choose_logo,
                    button(say("profile.no-logo"), lambda: self._set_logo(b"")),
                    STRETCH,
                ),
            ),
            (
                say("label.paper"),
                row(self.paper, label(say("statement.results")), (self.results_in, 1)),
            ),
            (say("profile.verbal-scale.caption"), row(self.scale)),
            (say("annex.calibration"), row((self.calibration, 1), choose_calibration)),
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
