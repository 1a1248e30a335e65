"""Make, open, close, check and copy whole cases, and remember the recent ones."""

import re
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import QFileSystemWatcher, QObject, QSettings, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from examiner.casefile import sharing
from examiner.casefile.case import SUFFIX, CaseFile
from examiner.casefile.samples import copy_sample
from examiner.casefile.verification import Status, Verification, verify
from examiner.examination.profile import home
from examiner.gui.dialogs.asking import ask_files, ask_where_to_save
from examiner.gui.dialogs.new_case import Beginning, NewCaseDialog
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.widgets import message_box
from examiner.wording.phrases import Phrase, say

_RECENT_KEPT = 10
_LONGEST_NAME = 60
_SETTLING_MS = 100
"""One large save is thousands of writes. The file is read again only once they have paused for this long."""
_OPEN = "open-case"
_ICONS = {
    Status.INTACT: QMessageBox.Icon.Information,
    Status.OTHER_VERSION: QMessageBox.Icon.Information,
    Status.DAMAGED: QMessageBox.Icon.Critical,
}


class Cases(QObject):
    def __init__(self, window: QWidget, session: Session, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._session, self._settings = window, session, settings
        self._watcher = QFileSystemWatcher(self)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._watcher.fileChanged.connect(lambda name: self._settled.start())
        self._settled.timeout.connect(session.refresh)

    @property
    def opening(self) -> bool:
        return any(job.name == _OPEN for job in self._session.jobs.pending)

    def recent(self) -> list[Path]:
        names = self._settings.value("recent", [], list)
        assert isinstance(names, list)
        return [Path(name) for name in names]

    def forget_recent(self) -> None:
        self._settings.remove("recent")

    def ask_new(self) -> None:
        NewCaseDialog(self._window, self._ask_where).open()

    def _ask_where(self, beginning: Beginning) -> None:
        used = (path.parent for path in self.recent() if not path.is_relative_to(home().absolute()))
        words = re.findall(r"[\w-]+", beginning.title or beginning.writer)
        name = " ".join(words)[:_LONGEST_NAME].strip() or say("cases.unnamed")
        suggested = next(used, user_documents_path()) / f"{name}{SUFFIX}"
        ask_where_to_save(
            self._window,
            say("label.new-case"),
            say("label.cases"),
            suggested,
            lambda path: self.new(path, *beginning),
        )

    def ask_open(self) -> None:
        ask_files(
            self._window,
            say("cases.open"),
            say("cases.file-types", suffix=SUFFIX),
            lambda paths: self.open(paths[0]),
        )

    def new(self, path: Path, title: str = "", writer: str = "", blind: bool = False) -> None:
        self._load(lambda actor: CaseFile.new(path, actor, title, writer, blind))

    def open(self, path: Path) -> None:
        self._load(lambda actor: CaseFile(path, actor))

    def open_sample(self, name: str) -> None:
        self._load(lambda actor: copy_sample(name, actor))

    def close(self) -> None:
        self.finish_editing()
        self._use(None)

    def finish_editing(self) -> None:
        """Make a field that is being typed in record its text."""
        if editor := self._window.focusWidget():
            editor.clearFocus()

    def _load(self, make: Callable[[str], CaseFile]) -> None:
        self.finish_editing()
        actor = self._session.profile.actor
        self._session.jobs.submit(
            Lane.WRITE, lambda progress: make(actor), self._use, name=_OPEN, label=say("cases.opening")
        )

    def _use(self, case: CaseFile | None) -> None:
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if case is not None:
            self._watcher.addPath(str(case.path))
            recent = dict.fromkeys(map(str, [case.path, *self.recent()]))
            self._settings.setValue("recent", list(recent)[:_RECENT_KEPT])
        self._session.set_case(case)

    def verify(self) -> None:
        case, calibration = self._session.case, self._session.calibration
        if case is not None and calibration is not None:
            self._session.jobs.submit(
                Lane.TASK,
                lambda progress: verify(case.path, calibration, progress),
                self._verified,
                label=say("cases.checking"),
            )

    def _verified(self, verification: Verification) -> None:
        lines = [
            say(
                "cases.check-line",
                status=Phrase(f"status.{each.status.replace(' ', '-')}"),
                message=each.message,
            )
            for each in verification.checks
        ]
        icon = _ICONS.get(verification.status, QMessageBox.Icon.Warning)
        text = "\n\n".join([verification.headline, *lines[:8]])
        box = message_box(self._window, say("cases.check"), text, icon)
        box.setDetailedText("\n".join(lines) if len(lines) > 8 else "")
        box.open()

    def export_originals(self) -> None:
        def write(case: CaseFile, folder: Path) -> str:
            return say(
                "cases.wrote-originals", count=len(sharing.export_originals(case, folder)), folder=folder
            )

        title, mode = say("cases.export-originals"), QFileDialog.FileMode.Directory
        ask_files(self._window, title, "", lambda paths: self._task(write, paths[0]), mode)

    def _task(self, write: Callable[[CaseFile, Path], str], path: Path) -> None:
        session = self._session
        if case := session.case:
            session.jobs.submit(
                Lane.TASK, lambda progress: write(case, path), session.told.emit, label=say("cases.writing")
            )
