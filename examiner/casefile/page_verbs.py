"""The examiner's corrections to a page of handwriting."""

from dataclasses import replace

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import event
from examiner.casefile.item_verbs import free_labels
from examiner.casefile.records import Change, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.formats.region import Box
from examiner.methods.handwriting.mends import SPLITS, Mend, Mending
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say


def mend_page(item_id: int, mend: Mend) -> Verb:
    def verb(state: CaseState) -> Step:
        item = _page(state, item_id)
        did = event(f"mended-page.{mend.action}", item=item.label, box=",".join(map(str, mend.box)))
        return Step(did, Change(items=(replace(item, mends=(*item.mends, mend)),)))

    return verb


def split_page(item_id: int, box: Box, lines: str) -> Verb:
    """Make the lines in a box an item of their own, so that they can have their own opinion.

    `lines` names them, as "lines 9 to 11". The source of each of the two items then says which part it is.
    """

    def verb(state: CaseState) -> Step:
        item = _page(state, item_id)

        def part(action: Mending, text_id: str) -> Item:
            source = say(text_id, label=item.provenance.source or item.name, lines=lines)
            provenance = replace(item.provenance, source=source)
            return replace(item, provenance=provenance, mends=(*item.mends, Mend(action, box)))

        label = next(free_labels(state)[item.role])
        new = replace(part(Mending.ONLY_LINES, "writing.only"), id=len(state.items) + 1, label=label)
        did = event("split-page", item=item.label, box=",".join(map(str, box)), new=label)
        return Step(did, Change(items=(part(Mending.WITHOUT_LINES, "writing.but"), new)))

    return verb


def forget_mends(item_id: int) -> Verb:
    """A split stays, since it decides what the item is."""

    def verb(state: CaseState) -> Step:
        item = _page(state, item_id)
        splits = tuple(each for each in item.mends if each.action in SPLITS)
        return Step(event("forgot-mends", item=item.label), Change(items=(replace(item, mends=splits),)))

    return verb


def _page(state: CaseState, item_id: int) -> Item:
    item = state.items[item_id]
    if item.removed or item.kind is not EvidenceKind.HANDWRITING:
        raise ExaminerError.of("item.not-a-page", label=item.label)
    return item
