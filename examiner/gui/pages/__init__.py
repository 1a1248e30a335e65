"""Choose signatures on a page, and edit a signature's box, scale and cleaning."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from examiner.casefile.records import Item
from examiner.examination.specimen import Role, Source
from examiner.gui.pages.editor import Editor
from examiner.gui.pages.picker import Picker
from examiner.gui.session import Session


def pick_signatures(
    parent: QWidget, session: Session, documents: Sequence[Source], role: Role, writer: int
) -> None:
    """Let the examiner choose the signatures in documents, and add them to the case."""
    Picker(parent, session, documents, role, writer).open()


def edit_item(parent: QWidget, session: Session, item: Item) -> None:
    """Show an item on its page, and let the examiner edit its region."""
    Editor(parent, session, item).open()
