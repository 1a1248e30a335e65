"""The changes that can be made to a case's items."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import Event, event
from examiner.casefile.overruling_verbs import withdrawing_outdated
from examiner.casefile.records import Change, Container, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import Provenance, Role, Source
from examiner.formats.region import Region
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say


@dataclass(frozen=True)
class Arrival:
    """A signature to be added to a case, before it has an id and a label."""

    source: Source
    region: Region
    role: Role
    writer: int | None
    provenance: Provenance = field(default_factory=Provenance)
    kind: EvidenceKind = EvidenceKind.SIGNATURE


def free_labels(state: CaseState) -> dict[Role, Iterator[str]]:
    def following(prefix: str) -> Iterator[str]:
        last = max((int(label[1:]) for label in state.labels if label[0] == prefix), default=0)
        return (f"{prefix}{number}" for number in count(last + 1))

    return {role: following(role.prefix) for role in Role}


def _check_writer(state: CaseState, role: Role, writer: int | None) -> None:
    if writer is None and role is not Role.QUESTIONED:
        raise ExaminerError.of("writer.needed", role=role)
    if writer is not None and (writer not in state.writers or state.writers[writer].removed):
        raise ExaminerError.of("writer.gone")


def add(arrivals: Sequence[Arrival]) -> Verb:
    """Add signatures, passing over any that the case already holds under the same name, place and role."""

    def identity(item: Item) -> tuple[object, ...]:
        return item.sha256, item.name, item.region.page, item.region.box, item.role, item.writer, item.kind

    def verb(state: CaseState) -> Step | None:
        labels, held = free_labels(state), set(map(identity, state.listed()))
        items: list[Item] = []
        for each in arrivals:
            _check_writer(state, each.role, each.writer)
            number, name, sha256 = len(state.items) + len(items) + 1, each.source.name, each.source.sha256
            item = Item(
                number, "", each.role, each.writer, name, sha256, each.region, each.provenance, kind=each.kind
            )
            if identity(item) not in held:
                held.add(identity(item))
                outer = each.source.container
                container = Container(outer.name, outer.sha256) if outer else None
                items.append(replace(item, label=next(labels[each.role]), container=container))
        did = event("added-items", *(f"{item.label} ({item.name})" for item in items))
        return Step(did, Change(items=tuple(items)), tuple(each.source for each in arrivals))

    return verb


def already_held(offered: Sequence[Source], added: Sequence[Item]) -> list[str]:
    """Return a remark on the signatures that `add` passed over, if there are any."""
    passed = Counter(each.name for each in offered) - Counter(item.name for item in added)
    return [say("skipped.already-held", names=passed)] if passed else []


def present(state: CaseState, ids: Collection[int]) -> list[Item]:
    items = [state.items[number] for number in ids]
    if gone := tuple(item.label for item in items if item.removed):
        raise ExaminerError.of("item.removed", labels=gone)
    return items


def questioned(state: CaseState, ids: Collection[int]) -> list[Item]:
    items = present(state, ids)
    if others := tuple(item.label for item in items if item.role is not Role.QUESTIONED):
        raise ExaminerError.of("item.not-questioned", labels=others)
    return items


def _edit(ids: Collection[int], did: Event, edited: Callable[[Item], Item]) -> Verb:
    def verb(state: CaseState) -> Step:
        items = present(state, ids)
        labels = tuple(item.label for item in items)
        return Step(replace(did, names=labels), Change(items=tuple(map(edited, items))))

    return verb


def remove(ids: Collection[int]) -> Verb:
    """Mark items as removed. Their originals and their labels stay in the case."""
    return _edit(ids, event("removed-items"), lambda item: replace(item, removed=True))


def exclude(ids: Collection[int], reason: str) -> Verb:
    if not (reason := reason.strip()):
        raise ExaminerError.of("exclusion.no-reason")
    return _edit(ids, event("excluded", reason=reason), lambda item: replace(item, excluded=reason))


def include(ids: Collection[int]) -> Verb:
    return _edit(ids, event("included"), lambda item: replace(item, excluded=""))


def record(ids: Collection[int], **fields: Any) -> Verb:
    """Set fields of the items' Provenance."""
    parts = tuple(
        event("field-set", field=name, value=value) if value else event("field-cleared", field=name)
        for name, value in fields.items()
    )
    return _edit(
        ids,
        Event("recorded", parts=parts),
        lambda item: replace(item, provenance=replace(item.provenance, **fields)),
    )


def set_region(item_id: int, region: Region) -> Verb:
    def verb(state: CaseState) -> Step:
        (item,) = present(state, [item_id])
        did = Event("edited-region", {"item": item.label}, parts=tuple(_region_changes(item.region, region)))
        staying = tuple(
            replace(each, page=item.region.page)
            for each in state.annotations_on(item_id)
            if each.page is None and region.page != item.region.page
        )
        change = Change(items=(replace(item, region=region),), annotations=staying)
        return withdrawing_outdated(state, Step(did, change))

    return verb


def _region_changes(old: Region, new: Region) -> Iterator[Event]:
    if (old.page, old.box, old.angle_deg) != (new.page, new.box, new.angle_deg):
        box = ",".join(map(str, new.box or ()))
        yield event("region-box", page=new.page, box=box) if box else event("region-whole", page=new.page)
        if new.angle_deg:
            yield event("region-turn", degrees=f"{new.angle_deg:.1f}")
    if old.dpi != new.dpi:
        yield event("region-dpi", dpi=round(new.dpi)) if new.dpi else event("region-file-dpi")
    if old.ink_colour != new.ink_colour:
        yield (
            event("region-colour", colour=new.ink_colour)
            if new.ink_colour
            else event("region-automatic-colour")
        )
    if old.brush != new.brush:
        restoring = sum(stroke.restores for stroke in new.brush)
        yield event("region-brush", erasing=len(new.brush) - restoring, restoring=restoring)


def set_resolution(ids: Collection[int], dpi: float | None) -> Verb:
    return _edit(
        ids,
        event("set-resolution", dpi=round(dpi)) if dpi else event("cleared-resolution"),
        lambda item: replace(item, region=replace(item.region, dpi=dpi)),
    )


def assign(ids: Collection[int], role: Role, writer: int | None) -> Verb:
    """Give items another role or writer. A new role brings a new label, and the old one is never reused."""

    def verb(state: CaseState) -> Step:
        _check_writer(state, role, writer)
        labels, before = free_labels(state)[role], present(state, ids)
        after = tuple(
            replace(item, role=role, writer=writer, label=item.label if item.role is role else next(labels))
            for item in before
        )
        moves = [item.label for item in before]
        relabelled = tuple(
            event("relabelled", old=old.label, new=new.label)
            for old, new in zip(before, after, strict=True)
            if old.label != new.label
        )
        did = event("assigned-to-all", *moves, role=role)
        if writer is not None:
            did = event("assigned", *moves, role=role, writer=state.writers[writer].name)
        did = Event("several", parts=(did, *relabelled))
        return withdrawing_outdated(state, Step(did, Change(items=after)))

    return verb
