"""The examiner's corrections to how a page was divided."""

from dataclasses import dataclass
from enum import StrEnum

from examiner.formats.region import Box


class Mending(StrEnum):
    LEAVE_OUT = "leave-out"
    TAKE_IN = "take-in"
    """What was taken for type, a signature or dirt is writing."""
    ONE_LINE = "one-line"
    ONE_WORD = "one-word"
    ONLY_LINES = "only-lines"
    """The lines in the box are the item, and the rest of the page is another."""
    WITHOUT_LINES = "without-lines"


SPLITS = (Mending.ONLY_LINES, Mending.WITHOUT_LINES)


@dataclass(frozen=True)
class Mend:
    """What is said of all that lies in a box. A later mend overrides an earlier one."""

    action: Mending
    box: Box
    """In the scan's pixels."""
