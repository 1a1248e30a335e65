"""Make and change exhibits, and put items in them."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import Event, event
from examiner.casefile.item_verbs import present
from examiner.casefile.records import Change, Exhibit, Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError

LONGEST_NUMBER = 40


def numbered(state: CaseState, number: str) -> Exhibit | None:
    """Return the exhibit with this number, whatever its capitals and spaces."""
    return next((each for each in state.listed_exhibits() if _key(each.number) == _key(number)), None)


def _key(number: str) -> str:
    return "".join(number.split()).casefold()


def next_numbers(state: CaseState, how_many: int = 1) -> list[str]:
    """Return the first whole numbers that no exhibit of the case has had."""
    taken = {each.number for each in state.exhibits.values()}
    free = (str(n) for n in count(1) if str(n) not in taken)
    return [next(free) for _ in range(how_many)]


def set_exhibit(exhibit: Exhibit, items: Collection[int] = ()) -> Verb:
    """Add an exhibit if its id is 0, or else replace the one with its id. The items are moved into it."""
    number = " ".join(exhibit.number.split())

    def verb(state: CaseState) -> Step:
        if not 0 < len(number) <= LONGEST_NUMBER:
            raise ExaminerError.of("exhibit.bad-number", limit=LONGEST_NUMBER)
        new = Exhibit(exhibit.id or len(state.exhibits) + 1, number, exhibit.description.strip())
        if (same := numbered(state, number)) and same.id != new.id:
            raise ExaminerError.of("exhibit.number-taken", number=same.number)
        did = []
        if state.exhibits.get(new.id) != new:
            action = "edited-exhibit" if exhibit.id else "added-exhibit"
            did.append(event(action, number=number, description=new.description))
        moved = tuple(
            replace(each, exhibit=new.id) for each in present(state, items) if each.exhibit != new.id
        )
        if moved:
            did.append(event("put-in-exhibit", *(item.label for item in moved), number=number))
        return Step(Event("several", parts=tuple(did)), Change(exhibits=(new,), items=moved))

    return verb


def put_in_exhibit(items: Collection[int], exhibit: int | None) -> Verb:
    """Move items into an exhibit, or with None out of any."""

    def verb(state: CaseState) -> Step | None:
        if exhibit is not None:
            return set_exhibit(_standing(state, exhibit), items)(state)
        moved = tuple(replace(item, exhibit=None) for item in present(state, items))
        return Step(event("took-out-of-exhibit", *(item.label for item in moved)), Change(items=moved))

    return verb


def remove_exhibit(exhibit: int) -> Verb:
    """Remove an exhibit. Its items stay in the case."""

    def verb(state: CaseState) -> Step:
        old = _standing(state, exhibit)
        return Step(
            event("removed-exhibit", number=old.number), Change(exhibits=(replace(old, removed=True),))
        )

    return verb


def make_exhibits_of_files(state: CaseState) -> Step | None:
    """Make an exhibit of each file that has items in none, described by their source or else by its name.

    Where other items of the file are in an exhibit, these join it.
    """
    files: dict[str, list[Item]] = {}
    exhibit_of_file = {}
    for item in sorted(state.listed(), key=lambda item: item.label[0] != "Q"):
        if state.exhibit_of(item):
            exhibit_of_file[item.sha256] = item.exhibit
        else:
            files.setdefault(item.sha256, []).append(item)
    firsts = [items[0] for sha256, items in files.items() if sha256 not in exhibit_of_file]
    made: list[Exhibit] = []
    for first, number in zip(firsts, next_numbers(state, len(firsts)), strict=True):
        made.append(
            Exhibit(len(state.exhibits) + len(made) + 1, number, first.provenance.source or first.name)
        )
        exhibit_of_file[first.sha256] = made[-1].id
    moved = tuple(
        replace(each, exhibit=exhibit_of_file[each.sha256]) for items in files.values() for each in items
    )
    did = event("made-exhibits", *(item.label for item in moved))
    return Step(did, Change(exhibits=tuple(made), items=moved))


def _standing(state: CaseState, exhibit: int) -> Exhibit:
    if state.exhibits[exhibit].removed:
        raise ExaminerError.of("exhibit.removed", number=state.exhibits[exhibit].number)
    return state.exhibits[exhibit]
