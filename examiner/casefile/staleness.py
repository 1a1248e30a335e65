"""Whether the evidence changed after an opinion was recorded, or the opinions after they were reviewed."""

from examiner.casefile.history import ChainedEntry
from examiner.casefile.records import Item, Opinion
from examiner.casefile.state import CaseState


def recorded_in(state: CaseState, opinion: Opinion) -> ChainedEntry:
    """Return the entry of the history that gave an opinion its present form."""
    return next(link for link in reversed(state.history) if opinion in link.entry.change.opinions)


def later_changes(state: CaseState, item: Item, opinion: Opinion) -> list[int]:
    """Return the numbers of the entries that changed what an opinion rests on, after it was recorded."""
    number = recorded_in(state, opinion).number

    def bears_on(other: Item) -> bool:
        return other.id == item.id or (other.role is not item.role and other.writer == opinion.writer)

    def evidence(each: Item) -> object:
        return each.role, each.writer, each.region, bool(each.excluded), each.removed

    known = {each.id: each for link in state.history[:number] for each in link.entry.change.items}
    return [
        link.number
        for link in state.history[number:]
        if any(
            each.writer == opinion.writer and bears_on(state.items[each.item])
            for each in link.entry.change.overrulings
        )
        or any(
            bears_on(each) or bears_on(known.get(each.id, each))
            for each in link.entry.change.items
            if each.id not in known or evidence(each) != evidence(known[each.id])
        )
    ]


def review_is_stale(state: CaseState) -> bool:
    """Return whether an opinion was changed, or an item added, after the review was typed."""
    last = 0
    for link in reversed(state.history):
        if (details := link.entry.change.details) and details.review != state.details.review:
            break
        last = link.number if details else last
    known = {each.id for link in state.history[:last] for each in link.entry.change.items}
    return any(
        link.entry.change.opinions or any(each.id not in known for each in link.entry.change.items)
        for link in state.history[last:]
    )
