"""Add items to the case, say which it held already, and bring a new one into view."""

from collections.abc import Sequence
from functools import partial

from examiner.casefile import item_verbs
from examiner.casefile.case import AppliedStep
from examiner.casefile.item_verbs import Arrival
from examiner.examination.specimen import Role, Source
from examiner.gui.session import Session
from examiner.methods.protocol import EvidenceKind


def add_arrivals(session: Session, arrivals: Sequence[Arrival], remarks: Sequence[str]) -> None:
    """`remarks` are on the files that were passed over."""
    if remarks:
        session.warned.emit("\n".join(remarks))
    if arrivals:
        offered = [each.source for each in arrivals]
        session.apply(item_verbs.add(arrivals), partial(show_added, session, offered))


def show_added(
    session: Session, offered: Sequence[Source], done: AppliedStep | None, any_writer: bool = False
) -> None:
    """Show the first questioned item or page. With `any_writer` it may turn to another writer for that."""
    items = done.change.items if done else ()
    for remark in item_verbs.already_held(offered, items):
        session.warned.emit(remark)
    wanted = [each for each in items if each.role is Role.QUESTIONED or each.kind is EvidenceKind.HANDWRITING]
    if own := [each for each in wanted if each.writer in (None, session.writer)]:
        session.show(own[0])
    elif any_writer and wanted and wanted[0].writer:
        session.choose_writer(wanted[0].writer)
        session.show(wanted[0])
