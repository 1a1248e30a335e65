"""Which references are set against each other, so that the work grows only in step with their number."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MOST_PEERS = 20


def peers(items: Sequence[T], index: int) -> tuple[T, ...]:
    """Return the items that one is set against, in their order: all the others, or MOST_PEERS of them.

    Being a peer is mutual. The peers lie at all distances round the list, so that they are a fair sample
    even where the items are in order of date or of source.
    """
    count, each_way = len(items), MOST_PEERS // 2
    if count <= MOST_PEERS + 1:
        return (*items[:index], *items[index + 1 :])
    steps = [1 + turn * (count - 1) // MOST_PEERS for turn in range(each_way)]
    places = {(index + way * step) % count for step in steps for way in (1, -1)}
    return tuple(items[place] for place in sorted(places))
