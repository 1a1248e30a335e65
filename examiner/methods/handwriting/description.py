"""All that is kept of a page of handwriting. It holds no image."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.habits import Habits, habits_of
from examiner.methods.handwriting.mends import Mend
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.page import Page, read_page
from examiner.methods.handwriting.search import ShapeIndex
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import Trace, members_of
from examiner.methods.handwriting.weighing import lines_apart

_MOST_LINES = 80
"""A page with more is not searched for lines that stand apart."""


@dataclass(frozen=True, eq=False)
class Description:
    main: Sample
    """The page without the lines that stand apart."""
    main_tally: Tally
    lines: tuple[Sample, ...]
    """Each line at its own size and slant."""
    apart: tuple[int, ...]
    """A run of lines that is unlike the rest of the page."""
    apart_sample: Sample | None
    index: ShapeIndex
    line_boxes: tuple[Box, ...]
    """In the scan's pixels."""
    words: int
    habits: Habits
    quarter_turns: int
    signatures: int
    """How many were left out."""

    @cached_property
    def main_index(self) -> ShapeIndex:
        return self.index.part(~np.isin(self.index.line, self.apart)) if self.apart else self.index

    @property
    def nbytes(self) -> int:
        return 2 * self.index.reduced.nbytes + (len(self.lines) + 3) * self.main.vector.nbytes


def read_upright(scan: Scan, region: Region, mends: Sequence[Mend], model: Model) -> Page:
    """Return a region's handwriting, turned round if it is plainly upside down."""
    page = read_page(scan, region, mends)
    shapes = page.shapes
    if model.is_upside_down(model.codebook.tally(shapes), model.codebook.tally(shapes.upside_down())):
        return read_page(scan, region, mends, (page.quarter_turns + 2) % 4)
    return page


def describe(page: Page, model: Model) -> Description:
    trace, shapes = page.trace, page.shapes

    def tally(part: Trace) -> Tally:
        return model.codebook.tally(shapes_of(part))

    lines = [tally(trace.part(members)) for members in members_of(trace.line)]
    apart = lines_apart(lines, model) if len(lines) <= _MOST_LINES else ()
    is_apart = np.isin(trace.line, apart)
    main = tally(trace.part(np.flatnonzero(~is_apart))) if apart else model.codebook.tally(shapes)
    at, size = shapes.point, trace.size_px
    index = ShapeIndex(
        reduced=model.codebook.reduced(shapes.values).astype(np.float16),
        places=page.ink.to_scan(page.points[at]).astype(np.float32),
        line=trace.line[at].astype(np.int32),
        word=page.word[at].astype(np.int32),
        upright=trace.upright[at] / size,
        offset=trace.offset[at] / size,
        size_px=size / page.ink.scale,
    )
    whole = model.sample(main)
    return Description(
        main=whole,
        main_tally=main,
        # One line says too little about its script, so it has the page's.
        lines=tuple(
            sample if number in apart else replace(sample, scripts=whole.scripts)
            for number, sample in enumerate(map(model.sample, lines))
        ),
        apart=apart,
        apart_sample=model.sample(tally(trace.part(np.flatnonzero(is_apart)))) if apart else None,
        index=index,
        line_boxes=tuple(map(page.to_scan, page.line_boxes)),
        words=len(page.word_boxes),
        habits=habits_of(page),
        quarter_turns=page.quarter_turns,
        signatures=len(page.signatures),
    )
