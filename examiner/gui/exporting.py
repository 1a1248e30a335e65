"""Save something made from the case, without ever writing over evidence."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from examiner.casefile.sharing import check_not_evidence
from examiner.files import write_whole
from examiner.gui.dialogs.asking import ask_where_to_save
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.workers import Progress


def export(
    parent: QWidget,
    session: Session,
    title: str,
    ending: str,
    make: Callable[[Progress], bytes],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Ask where to save, then make the bytes and write them off the UI thread.

    The suggested name is the case's followed by `ending`, such as "report.pdf".
    """
    if (case := session.case) is None:
        return

    def save(path: Path) -> None:
        def work(progress: Progress) -> None:
            check_not_evidence(case.state, path)
            write_whole(path, make(progress))

        def saved(_: None) -> None:
            session.told.emit(f"Wrote {path}")
            then()

        session.jobs.submit(Lane.TASK, work, saved, label=f"Writing {path.name}")

    suggested = case.path.with_name(f"{case.path.stem} {ending}")
    ask_where_to_save(parent, title, suggested.suffix[1:].upper(), suggested, save)
