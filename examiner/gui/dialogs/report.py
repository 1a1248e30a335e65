"""Preview the report, choose its sections, and export a draft or issue it."""

from functools import partial

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from examiner.casefile.case import CaseFile
from examiner.casefile.sharing import issued_pdf
from examiner.examination.specimen import Role
from examiner.formats.decoding import count_pages, preview
from examiner.gui.dialogs.asking import Dialog, ask_choice
from examiner.gui.exporting import export
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.rasters import Raster
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, holder, label, named, row
from examiner.report.dossier import Dossier, ReportOptions, Section
from examiner.report.phrases import label_list
from examiner.workers import Progress

_SECTIONS = {
    Section.CHARTS: "Comparison charts",
    Section.STROKES: "Stroke comparison",
    Section.DENSITY: "Ink density",
    Section.FEATURES: "Measured features",
    Section.VALIDATION: "Validation figures",
    Section.DECLARATION: "Declaration and signature",
    Section.LOG: "Processing log",
}
_PAGE_PX = 2000
_DRAFT, _PAGE = "report draft", "report page"


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, case: CaseFile) -> None:
        super().__init__(parent, "Report", "Export draft…")
        self._session, self._case = session, case
        self.draft: tuple[Dossier, bytes] | None = None
        self._made_from: object = None
        self.sections = {
            each: check_box(text, True, lambda _: self._make()) for each, text in _SECTIONS.items()
        }
        self.paper = Choice("Paper", (("A4", "a4"), ("Letter", "letter")), lambda _: self._make())
        self.paper.choose(session.profile.paper)
        self.date = named(QDateEdit(QDate.currentDate()), "The report's date")
        self.date.setDisplayFormat("yyyy-MM-dd")
        self.date.setKeyboardTracking(False)
        self.date.dateChanged.connect(self._make)
        self.canvas = Canvas("Preview of the report")
        self.page, self.pages = named(QSpinBox(), "Page"), label()
        self.page.setMinimum(1)
        self.page.valueChanged.connect(self._show_page)
        self.issue = button("Issue…", self._confirm, "Make the final report, and keep it in the case")
        self.cancel.setText("Close")
        self.buttons.insertWidget(2, self.issue)
        self.status = label(kind="caution", wrap=True)
        always = label(
            "The summary, items, propositions, limitations and opinion always print.", "muted", wrap=True
        )
        options = column(
            *(label("Sections", "heading"), *self.sections.values(), always),
            *(label("Paper", "heading"), self.paper, label("Date", "heading"), self.date),
            *(self.status, STRETCH),
        )
        side = holder(options)
        side.setFixedWidth(230)
        back, forward = button("Previous", self.page.stepDown), button("Next", self.page.stepUp)
        back.setShortcut("PgUp")
        forward.setShortcut("PgDown")
        paging = row(STRETCH, back, label("Page"), self.page, self.pages, forward, STRETCH)
        self.set_body(row(side, (column((self.canvas, 1), paging), 1), spacing=14))
        self.resize(min(parent.width() - 40, 1100), parent.height() - 20)
        session.updated.connect(self._make)
        session.warned.connect(self.status.setText)
        session.told.connect(self.status.setText)
        self._make()

    @property
    def options(self) -> ReportOptions:
        sections = frozenset(section for section, box in self.sections.items() if box.isChecked())
        return ReportOptions(self.date.date().toPython(), self.paper.value, sections)  # type: ignore[arg-type]

    def _make(self) -> None:
        session, options = self._session, self.options
        if (made_from := (session.state.head, options)) == self._made_from:
            return
        self._made_from = made_from
        self._set_draft(None, "Making the report…")
        compiled = session.compiling(self._case)

        def work(progress: Progress) -> tuple[Dossier, bytes, int]:
            from examiner.report.pdf import render_pdf

            dossier = compiled(progress)
            pdf = render_pdf(dossier, options, progress=progress)
            return dossier, pdf, count_pages(pdf)

        failed = partial(self._set_draft, None)
        session.jobs.submit(
            Lane.TASK, work, self._made, name=_DRAFT, label="Making the report", failed=failed
        )

    def _made(self, result: tuple[Dossier, bytes, int]) -> None:
        self._set_draft(result[:2], "")
        self.page.setMaximum(result[2])
        self.pages.setText(f"of {result[2]}")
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
        if self.draft is not None:
            pdf = self.draft[1]
            export(self, self._session, "Export the draft", "draft report.pdf", lambda progress: pdf)

    def _confirm(self) -> None:
        state, profile = self._session.state, self._session.profile
        given = {each.item for each in state.opinions.values() if each.conclusion and not each.removed}
        silent = [
            item.label for item in state.listed(Role.QUESTIONED) if not item.excluded and item.id not in given
        ]
        missing = [
            f"No opinion is given on {label_list(silent)}." if silent else "",
            "" if profile.examiner else "The profile names no examiner.",
            "" if state.details.reviewer else "No reviewer is recorded.",
        ]
        question = (
            "An issued report has no draft mark, prints the history's head hash, and is kept in the case "
            "unchanged. Issuing cannot be undone."
        )
        ask_choice(
            self,
            "Issue the report",
            "\n\n".join(filter(None, [question, *missing])),
            [("Issue", self._issue)],
        )

    def _issue(self) -> None:
        if self.draft is None:
            return
        session, case, dossier, options = self._session, self._case, self.draft[0], self.options
        number, window = len(dossier.state.reports) + 1, self.parentWidget()
        assert window is not None

        def work(progress: Progress) -> None:
            from examiner.report.issuing import issue

            issue(case, dossier, options, progress)

        def issued(_: None) -> None:
            session.refresh()
            session.told.emit(f"Issued report {number}. It is kept in the case.")
            export(
                window,
                session,
                "Save the issued report",
                f"report {number}.pdf",
                lambda _: issued_pdf(case, number),
            )

        session.jobs.submit(Lane.TASK, work, issued, label="Issuing the report")
        self.reject()

    def done(self, result: int) -> None:
        self._session.updated.disconnect(self._make)
        for name in (_DRAFT, _PAGE):
            self._session.jobs.cancel(name)
        super().done(result)
