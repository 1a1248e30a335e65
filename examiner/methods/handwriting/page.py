"""Read a page: find its writing, follow the pen's path in it, and divide that into lines and words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.errors import UnusableImage
from examiner.formats.refusals import refusing_without_memory
from examiner.formats.region import Box, Region, cut_out, placement, scanned_pixels
from examiner.formats.scan import Scan
from examiner.ink.model import WORKING_DPI, Ink
from examiner.ink.paper import gray_of
from examiner.methods.handwriting.lines import find_lines, from_the_top, rough_height_px, sharpness
from examiner.methods.handwriting.marks import Marks, is_bilevel, sort_marks
from examiner.methods.handwriting.mends import SPLITS, Mend, Mending
from examiner.methods.handwriting.pen_path import pen_path
from examiner.methods.handwriting.shapes import Shapes, shapes_of
from examiner.methods.handwriting.trace import PageTrace, members_of, size_of, trace_of
from examiner.methods.handwriting.typeset import find_typeset

_MOST_PIXELS = 13e6
"""A little more than a legal-size page at 300 dpi. A larger image is read at a lower resolution."""
_SMALLEST_SIDE_PX = 16
_GOOD_HEIGHTS_PX, _USUAL_HEIGHT_PX = (20.0, 90.0), 40.0
"""With no resolution, writing whose marks are outside this range is read again at the usual height."""
_FEWEST_POINTS, _MOST_POINTS, _MOST_MARKS = 60, 600_000, 20_000
_MUCH_TYPE = 0.5
"""Of the marks."""
_TYPE_TO_WRITING = 3
"""In area. Up to about a sixth of a photocopied page's type is not recognised."""
_SIDEWAYS = 1.5
"""A page lies on its side if its writing gathers into columns this much more sharply than into rows."""
_SHORTEST_SIDEWAYS = 12.0
"""In heights of a mark. A shorter column is a word of one level line, and not a line on its side."""
RUN_GAP = 5.0
"""In sizes: a wider gap in a line parts two runs of words."""
_SIGNATURE_SIZE, _SIGNATURE_LENGTH, _SIGNATURE_SHARE = 1.55, 22.0, 0.3
"""A run is a signature if it is this much larger than the rest, no longer than this in its own sizes, and
under this share of the writing."""
_MOSTLY_INSIDE = 0.8
"""A line with this share of its path in a box lies in it. On a skewed page, half of the next one can."""
_DOT_REACH = np.ones((7, 7), np.uint8)
"""In half heights of a mark: how far a dot may lie from the rest of the writing."""
_STRAY_LENGTH = 4.0
"""In sizes: a run with less path than this is a stray mark."""
_ALONE, _LONE_LENGTH = 10.0, 8.0
"""In sizes: so is one that is this far from any other and narrower than this, such as a smudge."""


@dataclass(frozen=True, eq=False)
class Page:
    """A page's writing. `points` are in the pixels of `ink`, and the next two have a value for each."""

    ink: Ink
    points: Indices
    trace: PageTrace
    word: Indices
    quarter_turns: int
    """How often the image was turned anticlockwise to be read."""
    typeset_share: float
    """Of the ink that is type or writing."""
    among_type: bool
    """There is far more type than writing, which may then be only the type that was not recognised."""
    signatures: tuple[Box, ...]
    """What was left out as a signature, in the pixels of `ink`."""

    @cached_property
    def shapes(self) -> Shapes:
        return shapes_of(self.trace)

    @cached_property
    def line_boxes(self) -> tuple[Box, ...]:
        return tuple(box_of(self.points[each]) for each in members_of(self.trace.line))

    @cached_property
    def word_boxes(self) -> tuple[Box, ...]:
        return tuple(box_of(self.points[each]) for each in members_of(self.word))

    def lines_in(self, box: Box) -> Indices:
        """Return the lines that lie in a box of the scan's pixels."""
        return np.flatnonzero(_mostly_inside(self.trace.line, self.ink.to_scan(self.points), box))

    def to_scan(self, box: Box) -> Box:
        """Return the upright box of the scan's pixels around a box of the page's."""
        return box_of(np.rint(self.ink.to_scan(_corners(box))).astype(int))

    def from_scan(self, box: Box) -> Box:
        return box_of(np.rint(self.ink.from_scan(_corners(box))).astype(int))


def _corners(box: Box) -> list[tuple[int, int]]:
    left, top, width, height = box
    return [(row, column) for row in (top, top + height - 1) for column in (left, left + width - 1)]


def box_of(points: Indices) -> Box:
    (top, left), (foot, right) = points.min(axis=0), points.max(axis=0)
    return Box(int(left), int(top), int(right - left + 1), int(foot - top + 1))


def box_around(boxes: Sequence[Box]) -> Box:
    return box_of(np.concatenate([_corners(each) for each in boxes]))


def inside(points: Floats | Indices, box: Box) -> Mask:
    rows, columns = points[:, 0] - box.top, points[:, 1] - box.left
    return np.asarray((rows >= -0.5) & (rows < box.height) & (columns >= -0.5) & (columns < box.width))


def _mostly_inside(line: Indices, points: Floats, box: Box) -> Mask:
    return np.asarray(np.bincount(line, inside(points, box)) > _MOSTLY_INSIDE * np.bincount(line))


@dataclass(frozen=True, eq=False)
class _Sheet:
    """A region at the working resolution, with its marks sorted."""

    image: Levels
    scale: float
    to_scan: Floats
    marks: Marks


@refusing_without_memory()
def read_page(scan: Scan, region: Region, mends: Sequence[Mend] = (), turns: int | None = None) -> Page:
    """Return a region's handwriting, or raise UnusableImage if it has none.

    `turns` is how many quarter turns anticlockwise set it upright. None finds whether it is on its side.
    """
    dpi = region.dpi or scan.dpi
    bilevel = is_bilevel(gray_of(scanned_pixels(scan, region)))
    largest = math.sqrt(_MOST_PIXELS / math.prod(placement(scan, region)[1]))
    if dpi and WORKING_DPI / dpi > largest:
        dpi = None  # A camera's tag, which would make the page a metre wide.
    scale = round(WORKING_DPI / dpi, 4) if dpi else min(1.0, largest)
    sheet = _sheet(scan, region, scale, turns or 0, bilevel)
    if turns is None:
        turns = int(_is_sideways(sheet.marks))
        sheet = _sheet(scan, region, scale, turns, bilevel) if turns else sheet
    height = _mark_height(sheet.marks)
    if not dpi and not _GOOD_HEIGHTS_PX[0] <= height <= _GOOD_HEIGHTS_PX[1]:
        sheet = _sheet(scan, region, min(scale * _USUAL_HEIGHT_PX / height, largest), turns, bilevel)
    return _divided(sheet, mends, bool(dpi), bilevel, turns)


def _sheet(scan: Scan, region: Region, scale: float, turns: int, bilevel: bool) -> _Sheet:
    matrix, shape = placement(scan, region)
    if min(shape) * scale < _SMALLEST_SIDE_PX:
        raise UnusableImage.of("unusable.too-small-for-handwriting")
    image = cut_out(scan, region)
    for _ in range(turns):
        matrix = matrix @ np.array([[0, 1, 0], [-1, 0, image.shape[1] - 1], [0, 0, 1]])
        image = cv2.rotate(image, cv2.ROTATE_90_COUNTERCLOCKWISE)
    gray = gray_of(image)
    if scale != 1:
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        gray = cv2.resize(gray, None, fx=scale, fy=scale, interpolation=how)
    matrix = matrix @ np.array([[1, 0, (1 - scale) / 2], [0, 1, (1 - scale) / 2], [0, 0, scale]]) / scale
    return _Sheet(image, scale, matrix, sort_marks(gray, bilevel))


def _is_sideways(marks: Marks) -> bool:
    """Type decides if there is much, since its columns can look like lines."""
    across, down = (find_typeset(marks.stats[:, order]).sum() for order in ([0, 1, 2, 3, 4], [1, 0, 3, 2, 4]))
    if max(across, down) > _MUCH_TYPE * len(marks.stats):
        return bool(down > across)
    mask = marks.written | marks.typeset
    small = cv2.resize(mask.view(np.uint8) * 255, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    points = np.argwhere(small > 60)
    if len(points) < _FEWEST_POINTS or 4 * np.ptp(points[:, 0]) < _SHORTEST_SIDEWAYS * _mark_height(marks):
        return False
    return sharpness(points[:, ::-1]) > _SIDEWAYS * sharpness(points)


def _mark_height(marks: Marks) -> float:
    """Return the height of the usual mark, which neither dots nor lines that touch decide."""
    stats = marks.stats
    if not len(stats):
        raise UnusableImage.of("unusable.no-handwriting")
    if len(stats) > _MOST_MARKS:
        raise UnusableImage.of("unusable.too-many-marks-for-handwriting")
    return float(np.quantile(stats[:, 3], 0.5, weights=np.sqrt(stats[:, 4]), method="inverted_cdf"))


def _divided(sheet: _Sheet, mends: Sequence[Mend], scale_known: bool, bilevel: bool, turns: int) -> Page:
    marks = sheet.marks

    def on_scan(points: Indices) -> Floats:
        return np.asarray(points @ sheet.to_scan[:, :2].T + sheet.to_scan[:, 2])

    written, others = marks.written.copy(), marks.typeset | marks.dirt
    vouched = [mend.box for mend in mends if mend.action is Mending.TAKE_IN]
    if mends:
        pixels = np.argwhere(written | others)
        for mend in mends:
            if mend.action in (Mending.LEAVE_OUT, Mending.TAKE_IN):
                written[tuple(pixels[inside(on_scan(pixels), mend.box)].T)] = mend.action is Mending.TAKE_IN
    path, labels = pen_path(written), marks.labels
    if not _FEWEST_POINTS <= len(path.points) <= _MOST_POINTS:
        raise UnusableImage.of("unusable.no-handwriting")
    points, mark = np.rint(path.points).astype(int), labels[tuple(path.inked.T)]
    height = rough_height_px(points, mark)
    line = find_lines(points, mark)
    signature, stray = _not_text(trace_of(path, line, height), points)
    for box in vouched:
        signature[inside(on_scan(points), box)] = stray[inside(on_scan(points), box)] = 0
    kept, line = (signature == 0) & ~stray, _regrouped(line, on_scan(points), mends, Mending.ONE_LINE)
    for mend in mends:
        if mend.action in SPLITS:
            in_box = _mostly_inside(line[kept], on_scan(points[kept]), mend.box)[line[kept]]
            kept[kept.copy()] = in_box == (mend.action is Mending.ONLY_LINES)
    if kept.sum() < _FEWEST_POINTS:
        raise UnusableImage.of("unusable.no-handwriting")
    signatures = tuple(box_of(points[signature == each]) for each in np.unique(signature[signature > 0]))
    _keep_writing(written, labels, mark[kept], mark[~kept], points[kept], height)
    points, line = points[kept], line[kept]
    line = from_the_top(line, points[:, 0])
    trace = trace_of(path.part(kept), line, height)
    word = _regrouped(trace.words(), on_scan(points), mends, Mending.ONE_WORD)
    typeset = np.count_nonzero(marks.typeset & ~written)
    ink = Ink(
        image=sheet.image,
        scale=sheet.scale,
        scale_known=scale_known,
        bilevel=bilevel,
        density=marks.density,
        mask=written,
        obscured=np.zeros(written.shape, np.bool_),
        removed=(marks.written | others | marks.rules) & ~written,
        placement=tuple(map(tuple, sheet.to_scan.tolist())),
    )
    share = typeset / (typeset + np.count_nonzero(written))
    among_type = bool(typeset > _TYPE_TO_WRITING * np.count_nonzero(marks.written | written))
    word = np.unique(word, return_inverse=True)[1]
    return Page(ink, points, trace, word, turns, share, among_type, signatures)


def _keep_writing(
    written: Mask, labels: Indices, kept: Indices, dropped: Indices, points: Indices, height_px: float
) -> None:
    """Clear the marks whose path was dropped. A dot has none, and stays if it is near the writing."""
    cell_px = math.ceil(height_px / 2)
    near = np.zeros([side // cell_px + 1 for side in written.shape], np.uint8)
    near[tuple((points // cell_px).T)] = 1
    near = cv2.dilate(near, _DOT_REACH)
    where = np.flatnonzero(written)
    rows, columns = np.divmod(where, written.shape[1])
    marks = labels.ravel()[where]
    stays = np.bincount(marks, near[rows // cell_px, columns // cell_px]) > 0
    stays[dropped], stays[kept] = False, True
    written.ravel()[where] = stays[marks]


def _not_text(trace: PageTrace, points: Indices) -> tuple[Indices, Mask]:
    """Return a number above 0 for each point of each signature, and which points are stray marks."""
    size, run = trace.size_px, trace.runs(RUN_GAP)
    runs = members_of(run)
    signature, stray = np.zeros(len(run), int), np.zeros(len(run), np.bool_)
    boxes = np.array([box_of(points[each]) for each in runs])
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    for number, members in enumerate(runs):
        if len(members) >= _SIGNATURE_SHARE * len(run):
            continue
        own = size_of(trace.offset[members])
        gaps = np.maximum(starts - ends[number], starts[number] - ends).max(axis=1)
        is_alone = len(runs) > 1 and np.delete(gaps, number).min() > _ALONE * size
        if len(members) < _STRAY_LENGTH * size:
            stray[members] = True
        elif (
            own > size
            and own > _SIGNATURE_SIZE * size_of(np.delete(trace.offset, members))
            and np.ptp(trace.along[members]) < _SIGNATURE_LENGTH * own
        ):
            signature[members] = number + 1
        else:
            stray[members] = is_alone and np.ptp(trace.along[members]) < _LONE_LENGTH * size
    return signature, stray


def _regrouped(groups: Indices, on_scan: Floats, mends: Sequence[Mend], action: Mending) -> Indices:
    """Return the groups, with the points in each box of this action made a group of their own."""
    groups = groups.copy()
    for mend in mends:
        if mend.action is action:
            groups[inside(on_scan, mend.box)] = groups.max() + 1
    return groups
