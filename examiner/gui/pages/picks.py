"""The boxes of the picker, and the one step that puts them in the case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from examiner import palette
from examiner.casefile import case_verbs, item_verbs
from examiner.casefile.case import Step, Verb
from examiner.casefile.item_verbs import Arrival
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Role, Source
from examiner.gui.pages.documents import Place
from examiner.imaging.region import Region

COLOURS = {Role.QUESTIONED: palette.QUESTIONED, Role.REFERENCE: palette.REFERENCE, Role.SIMULATION: "#5F6368"}
HELD_COLOUR = "#6B7280"
"""For signatures that are in the case already."""

Whose = int | str | None
"""A writer's id, the name of one who is not in the case yet, or None for every writer."""


@dataclass(frozen=True)
class Pick:
    place: Place
    region: Region
    role: Role
    writer: Whose
    accepted: bool = True
    doubtful: bool = False
    """The finder was unsure of it."""


Edits = Mapping[int, Pick | None]
"""What the examiner drew, changed or deleted (None), by key. It lies over the proposals, which come later."""


def add(picks: Sequence[Pick], sources: Sequence[Source]) -> Verb:
    """Add the signatures and their new writers."""

    def verb(state: CaseState) -> Step | None:
        ids: dict[Whose, int] = {}
        steps = []
        for name in dict.fromkeys(pick.writer for pick in picks if isinstance(pick.writer, str)):
            if step := case_verbs.add_writer(name)(state):
                steps.append(step)
                state, ids[name] = state.changed(step.change), step.change.writers[0].id
        arrivals = [
            Arrival(
                sources[pick.place.document],
                pick.region,
                pick.role,
                ids[pick.writer] if isinstance(pick.writer, str) else pick.writer,
            )
            for pick in picks
        ]
        if (added := item_verbs.add(arrivals)(state)) is None:
            return None
        change = replace(added.change, writers=tuple(step.change.writers[0] for step in steps))
        return Step(". ".join(step.summary for step in (*steps, added)), change, added.files)

    return verb
