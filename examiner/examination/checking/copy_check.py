"""Find the questioned signatures that are copies of another item. They would score highest of all."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from examiner.examination.rendition import Rendition
from examiner.examination.result import Reading
from examiner.methods import copies
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_NAMED = 5
_ONE_SIGNATURE_TWICE = 0.75
"""Two boxes that share this much of the smaller are around one signature."""


class Superimposed(NamedTuple):
    labels: tuple[str, ...]
    """The first few items that a signature superimposes on."""
    notice: Notice


def superimposed_among(
    references: Sequence[Rendition],
    questioned: Sequence[tuple[Reading, copies.Outline]],
    search: copies.CopySearch,
    spread: Spread,
) -> list[Superimposed | None]:
    """Return, for each questioned signature, the references and other questioned ones that it matches.

    `search` remembers the last batch that was set against these references.
    """
    names = [(each.label, each.item.specimen.source.name) for each in references]
    names += [(reading.label, reading.name) for reading, _ in questioned]
    readings = {index: reading for index, (reading, _) in enumerate(questioned, len(references))}
    everyone: dict[object, copies.Outline] = {each.label: each.outline() for each in references}
    everyone |= {(reading.label, outline): outline for reading, outline in questioned}
    matched: dict[int, list[int]] = defaultdict(list)
    for match in search.find(everyone, len(references), len(references), spread):
        one, other = readings.get(match.first), readings.get(match.second)
        if one and other and _are_neighbours(one, other):
            continue
        matched[match.first].append(match.second)
        matched[match.second].append(match.first)
    return [
        _too_similar([names[other] for other in sorted(matched[index])]) if index in matched else None
        for index in range(len(references), len(everyone))
    ]


def _are_neighbours(one: Reading, other: Reading) -> bool:
    """Return whether two boxes on one page overlap a little, as they do around signatures that touch.

    Each then holds some of the other's own ink, which coincides without being a copy.
    """
    box, other_box = one.region.box, other.region.box
    if (one.sha256, one.region.page) != (other.sha256, other.region.page) or not (box and other_box):
        return False
    corners, sides = np.hsplit(np.array([box, other_box]), 2)
    shared = ((corners + sides).min(axis=0) - corners.max(axis=0)).clip(0).prod()
    return bool(0 < shared < _ONE_SIGNATURE_TWICE * sides.prod(axis=1).min())


def _too_similar(matches: Sequence[tuple[str, str]]) -> Superimposed:
    items = [Phrase.of("item.with-file", label=label, name=name) for label, name in matches[:_MOST_NAMED]]
    text_id = "too-similar.and-others" if len(matches) > _MOST_NAMED else "too-similar.all-named"
    return Superimposed(tuple(label for label, _ in matches[:_MOST_NAMED]), Notice.of(text_id, items=items))
