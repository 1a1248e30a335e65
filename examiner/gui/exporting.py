"""Save something made from the case. A file is replaced only after asking, and evidence never."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from examiner.gui.dialogs.asking import ask_choice, ask_where_to_save
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.report.outputs import Occupant, Output
from examiner.wording.phrases import say
from examiner.workers import Progress

_QUESTIONS = {
    Occupant.DRAFT: "export.replace-draft",
    Occupant.REPORT: "export.replace-report",
    Occupant.OTHER_FILE: "export.replace-other",
}


def export(
    parent: QWidget, session: Session, title: str, ending: str, make: Callable[[Progress], bytes]
) -> None:
    """Ask where to save, then make the bytes and write them off the UI thread.

    The suggested name is the case's followed by `ending`, such as "report.pdf".
    """
    if (case := session.case) is None:
        return
    owner = parent.window().parentWidget() or parent.window()

    def write(output: Output) -> None:
        session.jobs.submit(
            Lane.TASK,
            lambda progress: output.write(make(progress)),
            lambda _: session.told.emit(say("export.wrote", path=output.path)),
            label=say("export.writing", name=output.path.name),
        )

    def confirm(output: Output, occupant: Occupant) -> None:
        if occupant is Occupant.NOTHING:
            write(output)
        else:
            question = say(_QUESTIONS[occupant], name=output.path.name)
            answers = [(say("export.replace"), lambda: write(replace(output, force=True)))]
            ask_choice(parent if isValid(parent) else owner, title, question, answers)

    def chosen(path: Path) -> None:
        output = Output(path, case=case.state)
        session.jobs.submit(Lane.TASK, lambda _: output.occupant(), lambda found: confirm(output, found))

    suggested = case.path.with_name(f"{case.path.stem} {ending}")
    kind = say("export.word") if suggested.suffix == ".docx" else suggested.suffix[1:].upper()
    ask_where_to_save(parent, title, kind, suggested, chosen)
