"""What each dialog does to the case, as one step to undo."""

from collections.abc import Collection, Sequence

from examiner.casefile import case_verbs, item_verbs
from examiner.casefile.case import Step, Verb
from examiner.casefile.events import Event
from examiner.casefile.item_verbs import Arrival
from examiner.casefile.records import Change
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Source
from examiner.formats.region import Region
from examiner.gui.pages.picks import Pick


def _in_one_step(*verbs: Verb) -> Verb:
    """Join verbs that change different writers and items."""

    def verb(state: CaseState) -> Step:
        steps = []
        for each in verbs:
            if step := each(state):
                steps.append(step)
                state = state.changed(step.change)
        change = Change(
            writers=tuple(writer for step in steps for writer in step.change.writers),
            items=tuple(item for step in steps for item in step.change.items),
            overrulings=tuple(each for step in steps for each in step.change.overrulings),
        )
        files = tuple(file for step in steps for file in step.files)
        return Step(Event("several", parts=tuple(step.event for step in steps)), change, files)

    return verb


def add_picks(picks: Sequence[Pick], sources: Sequence[Source]) -> Verb:
    """Add the signatures and their new writers."""

    def add(state: CaseState) -> Step | None:
        ids = {writer.name: writer.id for writer in state.listed_writers()}
        arrivals = []
        for pick in picks:
            writer = ids[pick.writer] if isinstance(pick.writer, str) else pick.writer
            arrivals.append(Arrival(sources[pick.place.document], pick.region, pick.role, writer))
        return item_verbs.add(arrivals)(state)

    names = dict.fromkeys(pick.writer for pick in picks if isinstance(pick.writer, str))
    return _in_one_step(*map(case_verbs.add_writer, names), add)


def save_region(item_id: int, region: Region, same_scale: Collection[int]) -> Verb:
    """Set an item's region, and give other items its resolution."""
    rescaling = [item_verbs.set_resolution(same_scale, region.dpi)] if same_scale else []
    return _in_one_step(item_verbs.set_region(item_id, region), *rescaling)
