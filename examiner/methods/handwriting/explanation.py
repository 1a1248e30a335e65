"""The families of shapes that most support one writer and most oppose, with an example from each side."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from examiner.formats.region import Box
from examiner.methods.handwriting.codebook import FAMILIES, unit
from examiner.methods.handwriting.model import ONE_IN, Model, Sample
from examiner.methods.handwriting.search import ShapeIndex

_SHOWN = 4
"""Of each side."""
_MEMBER = 0.3
"""An example belongs at least this far to its family."""
_MOST_CANDIDATES = 12


@dataclass(frozen=True)
class TellingShape:
    """One family of small shapes, as the two sides draw it. Boxes are in the scans' pixels."""

    family: int
    supports: bool
    """Whether it is among those that agree best. The others agree least."""
    share: float
    """What it adds to the likeness. Below 0 it opposes the same writer."""
    one_in: int | None
    """Supporting: one pair of different writers in so many agrees this well in it. Opposing: one pair of
    pages by one writer in so many differs this much. None where no background is known."""
    questioned: Box
    reference: str
    known: Box


def _agreement_by_family(first: Floats, second: Floats) -> Floats:
    """Return each family's share of the cosine of two centred vectors."""
    products = unit(first) * unit(second)
    return np.asarray(products.reshape(FAMILIES, -1).sum(axis=-1))


def telling_shapes(
    questioned: Sample,
    known: Sample,
    own: ShapeIndex,
    references: Mapping[str, ShapeIndex],
    background: str,
    model: Model,
) -> tuple[TellingShape, ...]:
    """Return the families that add most to the likeness of two samples, and those that take most away."""
    kind = model.background(background)
    centre = kind.mean if kind else model.common_mean
    centred = questioned.vector - centre, known.vector - centre
    shares = _agreement_by_family(*centred)
    first, second = (unit(each.reshape(FAMILIES, -1)) for each in centred)
    pages = [(label, _Members(index, model)) for label, index in references.items()]
    members, order = _Members(own, model), np.argsort(-shares)
    found: list[TellingShape] = []
    for supports, ranked in ((True, order[shares[order] > 0]), (False, order[::-1][: FAMILIES // 2])):
        sign, taken = 1 if supports else -1, len(found)
        for family in map(int, ranked):
            ours = members.best(family, first[family] + sign * second[family])
            theirs = [
                (label, each, each.best(family, second[family] + sign * first[family]))
                for label, each in pages
            ]
            pairs = [
                # A supporting pair should also look alike, and an opposing one be the same kind of shape.
                (
                    float(members.reduced[a] @ each.reduced[b]) * (1 if supports else 0.3) + x + y,
                    a,
                    label,
                    each,
                    b,
                )
                for a, x in ours
                for label, each, best in theirs
                for b, y in best
                if not any(_overlap(own.box(own.letter_at(a)), shown.questioned) for shown in found)
            ]
            if pairs:
                _, a, label, each, b = max(pairs, key=lambda pair: pair[0])
                levels = None if kind is None else kind.supporting if supports else kind.opposing
                one_in = None if levels is None else _one_in(sign * shares[family], sign * levels[family])
                boxes = own.box(own.letter_at(a)), each.index.box(each.index.letter_at(b))
                found.append(
                    TellingShape(family, supports, float(shares[family]), one_in, boxes[0], label, boxes[1])
                )
            if len(found) - taken == _SHOWN:
                break
    return tuple(found)


class _Members:
    def __init__(self, index: ShapeIndex, model: Model) -> None:
        self.index, self._centres = index, model.codebook.centres
        self.reduced = index.reduced.astype(np.float32)
        self._memberships = model.codebook.memberships(self.reduced)

    def best(self, family: int, direction: Floats) -> list[tuple[int, float]]:
        """Return the family's shapes that depart furthest in a direction, and how far."""
        members = np.flatnonzero(self._memberships[:, family] >= _MEMBER)
        reach = (self.reduced[members] - self._centres[family]) @ unit(direction)
        count = min(_MOST_CANDIDATES, 1 + len(members) // 8)
        return [(int(members[each]), float(reach[each])) for each in np.argsort(-reach)[:count]]


def _one_in(share: float, levels: Floats) -> int:
    """Return the rarest of the tabulated frequencies that this share reaches."""
    return max((count for count, level in zip(ONE_IN, levels, strict=True) if share >= level), default=1)


def _overlap(first: Box, second: Box) -> bool:
    across = min(first.left + first.width, second.left + second.width) - max(first.left, second.left)
    down = min(first.top + first.height, second.top + second.height) - max(first.top, second.top)
    return across > first.width / 2 and down > first.height / 2
