"""All that is kept of a page of handwriting. It holds no image."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from examiner.arrays import Mask
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.habits import PageHabits, habits_of
from examiner.methods.handwriting.mends import Mend
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.page import Page, read_page
from examiner.methods.handwriting.search import ShapeIndex
from examiner.methods.handwriting.shapes import Shapes, shapes_of
from examiner.methods.handwriting.trace import PageTrace, members_of
from examiner.methods.handwriting.weighing import STANDS_APART, least_like_the_rest

_GLANCE_SHAPES = 3000
"""These many tell which way up a page lies."""
_MOST_LINES = 80
"""A page with more is not searched for lines that stand apart."""


@dataclass(frozen=True, eq=False)
class PageDescription:
    main: Sample
    """The page without the lines that stand apart."""
    main_tally: Tally
    lines: tuple[Sample, ...]
    """Each line, at the size and slant of the page."""
    apart: tuple[int, ...]
    """A run of lines that is unlike the rest of the page."""
    apart_sample: Sample | None
    index: ShapeIndex
    line_boxes: tuple[Box, ...]
    """In the scan's pixels."""
    words: int
    habits: PageHabits
    quarter_turns: int
    signatures: int
    """How many were left out."""
    parted: "PageDescription | None" = None
    """The same page with a run of lines apart, where that run is somewhat unlike the rest but not plainly."""

    @cached_property
    def main_index(self) -> ShapeIndex:
        return self.index.part(~np.isin(self.index.line, self.apart)) if self.apart else self.index

    @property
    def nbytes(self) -> int:
        return 2 * self.index.reduced.nbytes + (len(self.lines) + 3) * self.main.vector.nbytes


def read_upright(scan: Scan, region: Region, mends: Sequence[Mend], model: Model) -> Page:
    """Return a region's handwriting, turned round if it is plainly upside down."""
    page = read_page(scan, region, mends)
    shapes = page.shapes.part(np.arange(min(len(page.shapes.point), _GLANCE_SHAPES)))
    if model.is_upside_down(model.codebook.tally(shapes), model.codebook.tally(shapes.upside_down())):
        return read_page(scan, region, mends, (page.quarter_turns + 2) % 4)
    return page


def line_tallies(trace: PageTrace, shapes: Shapes, model: Model) -> list[Tally]:
    return [model.codebook.tally(shapes.part(each)) for each in members_of(trace.line[shapes.point])]


def tally_of_part(trace: PageTrace, chosen: Mask, model: Model) -> Tally:
    """Return the tally of some points, at their own size and slant."""
    return model.codebook.tally(shapes_of(trace.part(np.flatnonzero(chosen))))


def describe(page: Page, model: Model) -> PageDescription:
    trace, shapes = page.trace, page.shapes
    lines = line_tallies(trace, shapes, model)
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
    samples, whole = model.samples(lines), model.codebook.tally(shapes)

    def described(apart: tuple[int, ...]) -> PageDescription:
        is_apart = np.isin(trace.line, apart)
        main_tally = tally_of_part(trace, ~is_apart, model) if apart else whole
        main = model.sample(main_tally)
        return PageDescription(
            main=main,
            main_tally=main_tally,
            # One line says too little about its script, so it has the page's.
            lines=tuple(
                sample if number in apart else replace(sample, scripts=main.scripts)
                for number, sample in enumerate(samples)
            ),
            apart=apart,
            apart_sample=model.sample(tally_of_part(trace, is_apart, model)) if apart else None,
            index=index,
            line_boxes=tuple(map(page.to_scan, page.line_boxes)),
            words=len(page.word_boxes),
            habits=habits_of(page, apart),
            quarter_turns=page.quarter_turns,
            signatures=len(page.signatures),
        )

    run, score = least_like_the_rest(lines, model) if len(lines) <= _MOST_LINES else ((), np.inf)
    if score <= STANDS_APART:
        return described(run)
    return replace(described(()), parted=described(run) if score < 0 else None)
