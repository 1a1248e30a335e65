"""The examiner's corrections to a page of handwriting."""

from dataclasses import replace

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import event
from examiner.casefile.records import Change, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.methods.handwriting.mends import Mend
from examiner.methods.protocol import EvidenceKind


def mend_page(item_id: int, mend: Mend) -> Verb:
    def verb(state: CaseState) -> Step:
        item = _page(state, item_id)
        did = event(f"mended-page.{mend.action}", item=item.label, box=",".join(map(str, mend.box)))
        return Step(did, Change(items=(replace(item, mends=(*item.mends, mend)),)))

    return verb


def forget_mends(item_id: int) -> Verb:
    def verb(state: CaseState) -> Step:
        item = _page(state, item_id)
        return Step(event("forgot-mends", item=item.label), Change(items=(replace(item, mends=()),)))

    return verb


def _page(state: CaseState, item_id: int) -> Item:
    item = state.items[item_id]
    if item.removed or item.kind is not EvidenceKind.HANDWRITING:
        raise ExaminerError.of("item.not-a-page", label=item.label)
    return item
