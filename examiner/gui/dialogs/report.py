"""Preview the statement or the annex, choose what they hold, and export a draft or issue it."""

from functools import partial

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from examiner.casefile.case import CaseFile
from examiner.examination.specimen import Role
from examiner.formats.decoding import count_pages, preview
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.dialogs.issuing import FILE_TYPES, PARTS, ChecklistDialog, file_ending, save_issued
from examiner.gui.exporting import export
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.rasters import Raster
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, holder, label, named, row
from examiner.report.checklist import checklist
from examiner.report.dossier import Dossier
from examiner.report.options import FileType, ReportOptions, Section
from examiner.wording.phrases import say
from examiner.workers import Progress

_SECTIONS = (
    Section.CHARTS,
    Section.STROKES,
    Section.DENSITY,
    Section.FEATURES,
    Section.VALIDATION,
    Section.DECLARATION,
    Section.LOG,
)
_PAGE_PX = 2000
_DRAFT, _PAGE = "report-draft", "report-page"


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, case: CaseFile) -> None:
        super().__init__(parent, say("report-dialog.title"), say("report-dialog.export"))
        self._session, self._case = session, case
        self.draft: tuple[Dossier, bytes] | None = None
        self._made_from: object = None
        self.sections = {
            each: check_box(say(f"report-dialog.section.{each}"), True, lambda _: self._make())
            for each in _SECTIONS
        }
        self.part = Choice(say("label.part"), PARTS, lambda _: self._turn_to_part())
        self.file_type = Choice(say("label.file-type"), FILE_TYPES)
        self.results = check_box(
            say("statement.results"),
            session.profile.results_in == "statement",
            lambda _: self._make(),
            say("report-dialog.computed-results.tip"),
        )
        self.notes = check_box(say("tab.bench-notes"), False, lambda _: self._make())
        labels = tuple(item.label for item in session.state.listed(Role.QUESTIONED) if not item.excluded)
        details = [
            (say("report-dialog.one-item"), ()),
            *((each, (each,)) for each in labels),
            (say("report-dialog.every-item"), labels),
        ]
        self.detail = Choice(say("report-dialog.detail"), details, lambda _: self._make())
        self.paper = Choice(
            say("label.paper"), (("A4", "a4"), (say("label.letter-paper"), "letter")), lambda _: self._make()
        )
        self.paper.choose(session.profile.paper)
        self.date = named(QDateEdit(QDate.currentDate()), say("report-dialog.date"))
        self.date.setDisplayFormat("yyyy-MM-dd")
        self.date.setKeyboardTracking(False)
        self.date.dateChanged.connect(self._make)
        self.canvas = Canvas(say("report-dialog.preview"))
        self.page, self.pages = named(QSpinBox(), say("label.page")), label()
        self.page.setMinimum(1)
        self.page.valueChanged.connect(self._show_page)
        self.issue = button(say("report-dialog.issue"), self._confirm, say("report-dialog.issue.tip"))
        self.cancel.setText(say("label.close"))
        self.buttons.insertWidget(2, self.issue)
        self.status = label(kind="caution", wrap=True)
        in_statement = (Section.CHARTS, Section.DECLARATION)
        options = column(
            *(self.part, self.file_type, row(self.paper, self.date)),
            *(
                label(say("report-dialog.in-statement"), "heading"),
                self.results,
                *map(self.sections.get, in_statement),
            ),
            label(say("report-dialog.in-annex"), "heading"),
            *(box for section, box in self.sections.items() if section not in in_statement),
            *(self.notes, row(label(say("report-dialog.in-detail")), (self.detail, 1)), self.status, STRETCH),
        )
        side = holder(options)
        side.setFixedWidth(250)
        back, forward = (
            button(say("report-dialog.previous"), self.page.stepDown),
            button(say("report-dialog.next"), self.page.stepUp),
        )
        back.setShortcut("PgUp")
        forward.setShortcut("PgDown")
        paging = row(STRETCH, back, label(say("label.page")), self.page, self.pages, forward, STRETCH)
        self.set_body(row(side, (column((self.canvas, 1), paging), 1), spacing=14))
        self.resize(min(parent.width() - 40, 1100), parent.height() - 20)
        session.updated.connect(self._make)
        session.warned.connect(self.status.setText)
        session.told.connect(self.status.setText)
        self._make()

    @property
    def options(self) -> ReportOptions:
        sections = frozenset(section for section, box in self.sections.items() if box.isChecked())
        return ReportOptions(
            self.date.date().toPython(),  # type: ignore[arg-type]
            self.paper.value,
            sections,
            self.part.value,
            "statement" if self.results.isChecked() else "annex",
            self.detail.value,
            self.notes.isChecked(),
        )

    def _turn_to_part(self) -> None:
        self._make()
        self.page.setValue(1)

    def _make(self) -> None:
        session, options = self._session, self.options
        if (made_from := (session.state.head, options)) == self._made_from:
            return
        self._made_from = made_from
        self._set_draft(None, say("report-dialog.waiting"))
        compiled = session.compiling(self._case)

        def work(progress: Progress) -> tuple[Dossier, bytes, int]:
            from examiner.report.issuing import draft

            dossier = compiled(progress)
            pdf = draft(dossier, options, progress=progress)
            return dossier, pdf, count_pages(pdf)

        failed = partial(self._set_draft, None)
        session.jobs.submit(
            Lane.TASK, work, self._made, name=_DRAFT, label=say("report-dialog.making"), failed=failed
        )

    def _made(self, result: tuple[Dossier, bytes, int]) -> None:
        self._set_draft(result[:2], "")
        self.page.setMaximum(result[2])
        self.pages.setText(say("report-dialog.page-count", count=result[2]))
        self._show_page()

    def _set_draft(self, draft: tuple[Dossier, bytes] | None, message: str) -> None:
        self.draft = draft
        self._session.jobs.cancel(_PAGE)
        self.main.setEnabled(draft is not None)
        self.issue.setEnabled(draft is not None and self._session.editable)
        self.canvas.set_scene(Scene(message=message))

    def _show_page(self) -> None:
        if self.draft is None:
            return
        pdf, number = self.draft[1], self.page.value()

        def shown(page: Raster) -> None:
            self.canvas.set_scene(Scene(page.target, (page,), px_per_mm=0))

        self._session.jobs.submit(
            Lane.SHOW, lambda progress: Raster(preview(pdf, number, _PAGE_PX)), shown, name=_PAGE
        )

    def accept(self) -> None:
        if self.draft is None:
            return
        (dossier, pdf), options, file_type = self.draft, self.options, self.file_type.value

        def make(progress: Progress) -> bytes:
            from examiner.report.issuing import draft

            return pdf if file_type is FileType.PDF else draft(dossier, options, file_type, progress)

        ending = file_ending(say("report-dialog.draft-name"), options.part, file_type)
        export(self, self._session, say("report-dialog.export.title"), ending, make)

    def _confirm(self) -> None:
        dialog = ChecklistDialog(self, checklist(self._session.state, self._session.profile))
        dialog.accepted.connect(self._issue)
        dialog.open()

    def _issue(self) -> None:
        if self.draft is None:
            return
        session, case, dossier, options = self._session, self._case, self.draft[0], self.options
        file_type, window = self.file_type.value, self.parentWidget()
        assert window is not None

        def work(progress: Progress) -> int:
            from examiner.report.issuing import issue

            return issue(case, dossier, options, progress)

        def issued(number: int) -> None:
            session.refresh()
            session.told.emit(say("report-dialog.issued", number=number))
            save_issued(window, session, number, options.part, file_type)

        session.jobs.submit(Lane.TASK, work, issued, label=say("report-dialog.issuing"))
        self.reject()

    def done(self, result: int) -> None:
        self._session.updated.disconnect(self._make)
        for name in (_DRAFT, _PAGE):
            self._session.jobs.cancel(name)
        super().done(result)
