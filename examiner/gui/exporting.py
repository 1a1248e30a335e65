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
from examiner.workers import Progress

_QUESTIONS = {
    Occupant.DRAFT: "{name} is an earlier draft. Replace it?",
    Occupant.REPORT: "{name} is an issued report. Replace it all the same?",
    Occupant.OTHER_FILE: "{name} already exists. If you replace it, its content is lost.",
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
            lambda _: session.told.emit(f"Wrote {output.path}"),
            label=f"Writing {output.path.name}",
        )

    def confirm(output: Output, occupant: Occupant) -> None:
        if occupant is Occupant.NOTHING:
            write(output)
        else:
            question = _QUESTIONS[occupant].format(name=output.path.name)
            answers = [("Replace", lambda: write(replace(output, force=True)))]
            ask_choice(parent if isValid(parent) else owner, title, question, answers)

    def chosen(path: Path) -> None:
        output = Output(path, case=case.state)
        session.jobs.submit(Lane.TASK, lambda _: output.occupant(), lambda found: confirm(output, found))

    suggested = case.path.with_name(f"{case.path.stem} {ending}")
    kind = "Word" if suggested.suffix == ".docx" else suggested.suffix[1:].upper()
    ask_where_to_save(parent, title, kind, suggested, chosen)
