"""Overrule one of the software's checks on an item, and withdraw that."""

from dataclasses import replace

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import Event, event
from examiner.casefile.records import Change, Item, OverruledCheck
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import Check, Role
from examiner.wording.phrases import say

_ONLY_ROLE = {Check.NOT_COMPARABLE: Role.QUESTIONED, Check.REFERENCE_SET_ASIDE: Role.REFERENCE}


def check_finding(check: Check) -> str:
    """Return what a check says of an item that fails it."""
    return say(f"check.{check}")


def applies_to(check: Check, item: Item) -> bool:
    """Return whether the check is made on items of this one's role."""
    return _ONLY_ROLE.get(check, item.role) is item.role


def overrule(item_id: int, writer: int, check: Check, reason: str) -> Verb:
    """Have the comparison with this writer go ahead as if the item had passed the check."""
    if not (reason := reason.strip()):
        raise ExaminerError.of("overruling.no-reason")

    def verb(state: CaseState) -> Step:
        item, name = state.items[item_id], state.writers[writer].name
        if item not in state.listed(writer=writer):
            raise ExaminerError.of("overruling.other-writer", label=item.label, name=name)
        if not applies_to(check, item):
            raise ExaminerError.of("overruling.not-made", check=check, role=item.role, label=item.label)
        did = event("overruled", check=check, item=item.label, writer=name, reason=reason)
        return Step(did, Change(overrulings=(OverruledCheck(item_id, writer, check, reason),)))

    return verb


def withdraw(item_id: int, writer: int, check: Check) -> Verb:
    def verb(state: CaseState) -> Step:
        standing = state.overrulings.get((item_id, writer, check))
        if standing is None or standing.removed:
            raise ExaminerError.of("overruling.missing", check=check, label=state.items[item_id].label)
        return Step(_withdrew(state, standing), Change(overrulings=(replace(standing, removed=True),)))

    return verb


def withdrawing_outdated(state: CaseState, step: Step) -> Step:
    """Return the step, also withdrawing the overrulings of items that it gives another role, page or box.

    The examiner's reason was about what the item showed before.
    """

    def subject(item: Item) -> tuple[object, ...]:
        return item.role, item.region.page, item.region.box

    outdated = tuple(
        replace(each, removed=True)
        for item in step.change.items
        if subject(item) != subject(state.items[item.id])
        for each in state.overrulings_on(item.id)
    )
    if not outdated:
        return step
    did = Event("several", parts=(step.event, *(_withdrew(state, each) for each in outdated)))
    return Step(did, replace(step.change, overrulings=outdated))


def _withdrew(state: CaseState, overruled: OverruledCheck) -> Event:
    label, name = state.items[overruled.item].label, state.writers[overruled.writer].name
    return event("withdrew-overruling", check=overruled.check, item=label, writer=name)
