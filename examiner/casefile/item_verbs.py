"""The changes that can be made to a case's items."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from examiner.casefile.case import Step, Verb
from examiner.casefile.records import Change, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.specimen import Provenance, Role, Source
from examiner.formats.region import Region

_MOST_NAMED = 12


@dataclass(frozen=True)
class Arrival:
    """A signature on its way into a case."""

    source: Source
    region: Region
    role: Role
    writer: int | None
    provenance: Provenance = field(default_factory=Provenance)


def _free_labels(state: CaseState) -> dict[Role, Iterator[str]]:
    def following(prefix: str) -> Iterator[str]:
        last = max((int(label[1:]) for label in state.labels if label[0] == prefix), default=0)
        return (f"{prefix}{number}" for number in count(last + 1))

    return {role: following(role.prefix) for role in Role}


def _names(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _check_writer(state: CaseState, role: Role, writer: int | None) -> None:
    if writer is None and role is not Role.QUESTIONED:
        raise ExaminerError(f"A {role} needs a writer.")
    if writer is not None and (writer not in state.writers or state.writers[writer].removed):
        raise ExaminerError("That writer is no longer in the case.")


def add(arrivals: Sequence[Arrival]) -> Verb:
    """Add signatures, passing over any that the case already holds under the same name, place and role."""

    def identity(item: Item) -> tuple[object, ...]:
        return item.sha256, item.name, item.region.page, item.region.box, item.role, item.writer

    def verb(state: CaseState) -> Step | None:
        labels, held = _free_labels(state), set(map(identity, state.listed()))
        items: list[Item] = []
        for each in arrivals:
            _check_writer(state, each.role, each.writer)
            number, name, sha256 = len(state.items) + len(items) + 1, each.source.name, each.source.sha256
            item = Item(number, "", each.role, each.writer, name, sha256, each.region, each.provenance)
            if identity(item) not in held:
                held.add(identity(item))
                items.append(replace(item, label=next(labels[each.role])))
        summary = f"Added {_names([f'{item.label} ({item.name})' for item in items])}"
        return Step(summary, Change(items=tuple(items)), tuple(each.source for each in arrivals))

    return verb


def already_held(offered: Sequence[Source], added: Sequence[Item]) -> list[str]:
    """Return a remark on the signatures that `add` passed over, if there are any."""
    passed = Counter(each.name for each in offered) - Counter(item.name for item in added)
    return (
        [f"In the case already, in that role, and left unchanged: {_names(list(passed))}."] if passed else []
    )


def _present(state: CaseState, ids: Collection[int]) -> list[Item]:
    items = [state.items[number] for number in ids]
    if gone := [item.label for item in items if item.removed]:
        raise ExaminerError(f"{_names(gone)} has been removed from the case.")
    return items


def _edit(ids: Collection[int], summary: Callable[[str], str], edited: Callable[[Item], Item]) -> Verb:
    def verb(state: CaseState) -> Step:
        items = _present(state, ids)
        return Step(summary(_names([item.label for item in items])), Change(items=tuple(map(edited, items))))

    return verb


def remove(ids: Collection[int]) -> Verb:
    """Mark items as removed. Their originals and their labels stay in the case."""
    return _edit(ids, lambda names: f"Removed {names}", lambda item: replace(item, removed=True))


def exclude(ids: Collection[int], reason: str) -> Verb:
    if not (reason := reason.strip()):
        raise ExaminerError("An exclusion needs a reason.")
    return _edit(
        ids, lambda names: f"Excluded {names}: {reason}", lambda item: replace(item, excluded=reason)
    )


def include(ids: Collection[int]) -> Verb:
    return _edit(ids, lambda names: f"Included {names} again", lambda item: replace(item, excluded=""))


def record(ids: Collection[int], **fields: Any) -> Verb:
    """Set fields of the items' Provenance."""
    told = "; ".join(f"{name}: {value or 'unknown'}" for name, value in fields.items())
    return _edit(
        ids,
        lambda names: f"Recorded for {names}: {told}",
        lambda item: replace(item, provenance=replace(item.provenance, **fields)),
    )


def set_region(item_id: int, region: Region) -> Verb:
    def verb(state: CaseState) -> Step:
        (item,) = _present(state, [item_id])
        summary = f"Edited {item.label}: {'; '.join(_region_changes(item.region, region))}"
        return Step(summary, Change(items=(replace(item, region=region),)))

    return verb


def _region_changes(old: Region, new: Region) -> Iterator[str]:
    if (old.page, old.box, old.angle_deg) != (new.page, new.box, new.angle_deg):
        box = "the whole image" if new.box is None else f"box {','.join(map(str, new.box))}"
        yield f"page {new.page}, {box}" + (f", turned {new.angle_deg:.1f}°" if new.angle_deg else "")
    if old.dpi != new.dpi:
        yield f"resolution set to {new.dpi:.0f} dpi" if new.dpi else "resolution as the file gives it"
    if old.ink_colour != new.ink_colour:
        yield f"ink colour picked as RGB {new.ink_colour}" if new.ink_colour else "ink colour automatic"
    if old.brush != new.brush:
        restoring = sum(stroke.restores for stroke in new.brush)
        yield f"brush strokes: {len(new.brush) - restoring} erasing, {restoring} restoring"


def set_resolution(ids: Collection[int], dpi: float | None) -> Verb:
    told = f"to {dpi:.0f} dpi" if dpi else "as the file gives it"
    return _edit(
        ids,
        lambda names: f"Set the resolution of {names} {told}",
        lambda item: replace(item, region=replace(item.region, dpi=dpi)),
    )


def assign(ids: Collection[int], role: Role, writer: int | None) -> Verb:
    """Give items another role or writer. A new role brings a new label, and the old one is never reused."""

    def verb(state: CaseState) -> Step:
        _check_writer(state, role, writer)
        labels, before = _free_labels(state)[role], _present(state, ids)
        after = tuple(
            replace(item, role=role, writer=writer, label=item.label if item.role is role else next(labels))
            for item in before
        )
        moves = [
            old.label if old.label == new.label else f"{old.label} (now {new.label})"
            for old, new in zip(before, after, strict=True)
        ]
        whose = "every writer" if writer is None else state.writers[writer].name
        return Step(f"Made {_names(moves)} {role} for {whose}", Change(items=after))

    return verb
