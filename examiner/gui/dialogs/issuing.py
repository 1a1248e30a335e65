"""The checklist before a report is issued, and saving the files of one that was."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from examiner.casefile.sharing import issued_file
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.exporting import export
from examiner.gui.session import Session
from examiner.gui.widgets import Choice, check_box, column, holder, label, row
from examiner.report.checklist import ChecklistPoint
from examiner.report.options import FileType, ReportPart
from examiner.report.prose import clipped
from examiner.wording.phrases import say

PARTS = (
    (say("issuing.part.statement"), ReportPart.STATEMENT),
    (say("issuing.part.annex"), ReportPart.ANNEX),
    (say("issuing.part.whole"), ReportPart.WHOLE),
)
FILE_TYPES = (("PDF", FileType.PDF), (say("issuing.word"), FileType.WORD))


def file_ending(name: str, part: ReportPart, file_type: FileType) -> str:
    """Return such as "report 2 annex.docx"."""
    return f"{name}{f' {part}' * (part is not ReportPart.WHOLE)}.{file_type}"


class ChecklistDialog(Dialog):
    """Is accepted once the examiner has ticked each point that is still open."""

    def __init__(self, parent: QWidget, points: Sequence[ChecklistPoint]) -> None:
        super().__init__(parent, say("issuing.checklist"), say("issuing.issue"))
        self.cancel.setText(say("issuing.go-back"))
        self.ticks: list[QCheckBox] = []
        lines: list[QWidget] = []
        for point in points:
            if point.open:
                self.ticks.append(
                    check_box(say("issuing.all-the-same"), False, lambda _: self._count(), point.message)
                )
                words = label(clipped(point.message, 200), wrap=True)
                lines.append(holder(row((words, 1), self.ticks[-1], margin=6), "warning"))
        lines += [label(f"✓  {point.message}", "muted") for point in points if not point.open]
        meaning = say("issuing.meaning")
        self.set_body(column(label(meaning, wrap=True), *lines))
        self.setMinimumWidth(680)
        self._count()

    def _count(self) -> None:
        self.main.setEnabled(all(each.isChecked() for each in self.ticks))


def save_issued(
    parent: QWidget, session: Session, number: int, part: ReportPart, file_type: FileType
) -> None:
    if case := session.case:
        ending = file_ending(say("stored.report", number=number), part, file_type)
        export(
            parent, session, say("issuing.save"), ending, lambda _: issued_file(case, number, part, file_type)
        )


def ask_to_save_issued(parent: QWidget, session: Session, number: int) -> None:
    """Ask which of an issued report's files to save."""
    report = session.state.reports[number]
    if not report.other_files:
        save_issued(parent, session, number, ReportPart.WHOLE, FileType.PDF)
        return
    dialog, form = (
        Dialog(parent, say("issuing.save-numbered", number=number), say("issuing.save-button")),
        QFormLayout(),
    )
    part, file_type = Choice(say("label.part"), PARTS), Choice(say("label.file-type"), FILE_TYPES)
    part.choose(ReportPart(report.part))
    for choice in (part, file_type):
        form.addRow(label(choice.accessibleName()), choice)
    dialog.set_body(form)
    dialog.setMinimumWidth(380)
    dialog.accepted.connect(lambda: save_issued(parent, session, number, part.value, file_type.value))
    dialog.open()
