"""Find a letter or a word of one page on the known pages, and cut out what was found."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from examiner.arrays import Levels
from examiner.examination.handwriting.reading import PageReader
from examiner.examination.specimen import Specimen
from examiner.formats.region import Box
from examiner.methods.handwriting.search import Hit, search

MOST_HITS = 18


class SearchUnit(Enum):
    """What a click means."""

    LETTER = auto()
    WORD = auto()


@dataclass(frozen=True)
class Matches:
    asked: Hit
    hits: tuple[Hit, ...]
    """Best first."""


def find_alike(
    reader: PageReader,
    page: Specimen,
    where: Box | tuple[float, float],
    extent: SearchUnit,
    among: Sequence[Specimen],
) -> Matches | None:
    """Return what is most like the writing in a box, or at a (row, column), or None if there is none there.

    Places are in the scans' pixels.
    """
    index = reader.described(page).description.index
    if isinstance(where, Box):
        query = index.within(where)
    elif (shape := index.nearest(*where)) is None:
        return None
    else:
        query = index.word_at(shape) if extent is SearchUnit.WORD else index.letter_at(shape)
    if not query.size:
        return None
    pages = {each.label: reader.described(each).description.index for each in among}
    hits = search(index, query, pages, MOST_HITS, whole_words=extent is SearchUnit.WORD)
    return Matches(Hit(page.label, index.box(query), 1.0), tuple(hits))


def cutting(reader: PageReader, specimen: Specimen, box: Box) -> Levels:
    """Return a box of a page's scan, the way up that the page was read."""
    described = reader.described(specimen)
    pixels = reader.pixels(described.specimen)[
        box.top : box.top + box.height, box.left : box.left + box.width
    ]
    turns = described.description.quarter_turns + round(described.reading.region.angle_deg / 90)
    return np.ascontiguousarray(np.rot90(pixels, turns))
