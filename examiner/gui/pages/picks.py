"""The boxes of the picker."""

from collections.abc import Mapping
from dataclasses import dataclass

from examiner.examination.specimen import Role
from examiner.formats.region import Region
from examiner.gui.pages.documents import Place
from examiner.visuals import palette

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
