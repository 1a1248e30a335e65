"""Offer to overrule a check where its warning shows, and to withdraw an overruling."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from examiner.casefile import overruling_verbs
from examiner.casefile.records import Item
from examiner.examination.specimen import Check
from examiner.gui.commands import Offer, refill
from examiner.gui.dialogs.asking import ask_text
from examiner.gui.session import Session
from examiner.wording.phrases import say


def overruling_offers(parent: QWidget, session: Session, items: Iterable[Item]) -> list[Offer]:
    """Return a menu entry for each check that these items failed, and for each that is overruled."""
    offers: list[Offer] = []
    for item in items if session.editable else ():
        overruled = [each.check for each in session.state.overrulings_on(item.id, session.writer)]
        warnings = {notice.code: notice.message for notice in session.notices(item)}
        for check in Check:
            about = {"label": item.label, "finding": overruling_verbs.check_finding(check)}
            if check in overruled:
                withdraw = overruling_verbs.withdraw(item.id, session.writer, check)
                offers.append((say("overrule.stop", **about), partial(session.apply, withdraw)))
            elif check in warnings and overruling_verbs.applies_to(check, item):
                ask = partial(_ask_reason, parent, session, item, check, warnings[check])
                offers.append((say("overrule.offer", **about), ask))
    return offers


def overruled_remarks(session: Session, item: Item) -> list[str]:
    return [
        say(
            "overrule.done",
            finding=overruling_verbs.check_finding(each.check),
            label=item.label,
            reason=each.reason,
        )
        for each in session.state.overrulings_on(item.id, session.writer)
    ]


def _ask_reason(parent: QWidget, session: Session, item: Item, check: Check, warning: str) -> None:
    writer = session.writer
    ask_text(
        parent.window(),
        say("overrule.title", label=item.label),
        say("overrule.why", warning=warning),
        lambda reason: session.apply(overruling_verbs.overrule(item.id, writer, check, reason)),
    )


class OverruleButton(QPushButton):
    """Opens a menu of `overruling_offers`. It is hidden while there are none."""

    def __init__(self, session: Session) -> None:
        super().__init__(say("overrule.button"))
        self._session = session
        self.offers = QMenu(self)
        self.setAccessibleName(say("overrule.name"))
        self.clicked.connect(lambda: self.offers.popup(self.mapToGlobal(QPoint(0, self.height()))))
        self.hide()

    def follow(self, items: Iterable[Item | None]) -> None:
        refill(self.offers, overruling_offers(self, self._session, filter(None, items)))
        self.setVisible(not self.offers.isEmpty())
