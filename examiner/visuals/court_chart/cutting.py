"""Cut a chart's panels from the scans, as the items now stand."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from cachetools import LRUCache
from numpy.typing import ArrayLike
from PIL import Image

from examiner.arrays import Floats, Levels, Mask
from examiner.casefile.chart_records import ChartPanel, CourtChart, LaidOver
from examiner.casefile.marks import Point
from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.errors import UnusableImage
from examiner.examination.images import Images, lost_shared_marks
from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Source
from examiner.formats.region import Region, cut_out, placement
from examiner.formats.scan import Box, Scan
from examiner.ink.alignment import Transform
from examiner.ink.masks import levels_of
from examiner.ink.model import Ink
from examiner.ink.warping import SOLID_LEVEL
from examiner.methods.protocol import EvidenceKind
from examiner.remembering import remembered
from examiner.visuals.overlays import superimposed

_MARGIN_PX = 36
"""Around the writing, in working pixels: about 3 mm, which leaves room for the arrows' tails."""
_LONGEST_SIDE_PX = 5000
_OVERLAY_DETAIL = 2
"""A superimposition's pixels for each working pixel."""
_KEPT_BYTES = 150_000_000


def mapped(matrix: Floats, points: ArrayLike) -> Floats:
    """Return points under a 3×3 affine map."""
    return np.asarray(np.asarray(points, float) @ matrix[:2, :2].T + matrix[:2, 2])


def square(matrix: ArrayLike) -> Floats:
    """Return a 2×3 affine map as 3×3, so that it can be inverted and chained."""
    return np.vstack([np.asarray(matrix, float), (0, 0, 1)])


@dataclass(frozen=True, eq=False)
class Cutting:
    """The pixels of one panel, turned level."""

    pixels: Levels
    to_page: Floats
    """3×3, from (row, column, 1) of `pixels` to the page."""
    page_px_per_mm: float | None
    """None where the item's scale is unknown."""
    focus: Box
    """The part of `pixels` that is shown, unless a mark lies beyond it."""
    pose: Transform | None = None
    """Of a superimposition: what was done to the upper signature."""
    pose_to_scale: bool = False
    """Whether both signatures have a known scale, without which the pose says nothing of size."""

    @property
    def px_per_mm(self) -> float | None:
        step = float(np.hypot(*self.to_page[:2, 0]))
        return self.page_px_per_mm and self.page_px_per_mm / step

    def from_page(self, points: ArrayLike) -> Floats:
        return mapped(np.linalg.inv(self.to_page), points)

    def holds(self, points: ArrayLike) -> bool:
        return _inside(self.from_page(points), self.pixels.shape[:2])


def _inside(points: Floats, shape: Sequence[int]) -> bool:
    return bool(((points >= -1) & (points <= np.array(shape))).all())


def middle_of(box: Box) -> Point:
    return box.top + (box.height - 1) / 2, box.left + (box.width - 1) / 2


class CuttingCache:
    """Remembers cuttings by the original's hash and the region, so none can be stale."""

    def __init__(self) -> None:
        self.kept: LRUCache[Hashable, Cutting | None] = LRUCache(
            _KEPT_BYTES, lambda cutting: cutting.pixels.nbytes if cutting else 1000
        )


@dataclass(frozen=True, eq=False)
class Cutter:
    """Cuts panels from one state of a case. It decodes scans, so keep it off the window's thread."""

    state: CaseState
    source: Callable[[Item], Source]
    images: Images
    examined: Sequence[tuple[Request, Examination]]
    """These tell which stamps to leave out of a superimposition, where they would coincide exactly."""
    cache: CuttingCache

    def cuttings(self, chart: CourtChart) -> list[Cutting | None]:
        return list(map(self.cutting, chart.panels))

    def cutting(self, panel: ChartPanel) -> Cutting | None:
        """Return None where the panel's item is removed, or no longer holds what it showed."""
        return None if any(item.removed for item in self._items(panel)) else self._cut(panel)

    def _items(self, panel: ChartPanel) -> list[Item]:
        return [self.state.items[each.item] for each in (panel, panel.laid_over) if each]

    def _key(self, panel: ChartPanel) -> Hashable:
        places = (
            (item.sha256, item.region, item.kind, (examined := self._unstamping(item)) and examined[0].key)
            for item in self._items(panel)
        )
        return panel.page, panel.box, panel.laid_over, *places

    @remembered(lambda self: self.cache.kept, key=_key)
    def _cut(self, panel: ChartPanel) -> Cutting | None:
        item = self.state.items[panel.item]
        try:
            if panel.laid_over:
                return self._superimposed(panel, panel.laid_over)
            if panel.box is None:
                return self._whole(item)
            if self._still_holds(item, panel.page, middle_of(panel.box)):
                return _cutting(self.scan(item), replace(item.region, box=panel.box))
        except UnusableImage:
            pass
        return None

    def scan(self, item: Item) -> Scan:
        return self.images.scan(self.source(item), item.region.page)

    def _unstamping(self, item: Item) -> tuple[Request, Examination] | None:
        """Return the examination in which the item lost a shared stamp, if it did."""
        for request, examination in self.examined:
            if (reading := examination.readings.get(item.label)) and lost_shared_marks(reading):
                return request, examination
        return None

    def _ink(self, item: Item) -> Ink:
        if examined := self._unstamping(item):
            return self.images.measured_ink(*examined, item.label)
        return self.images.ink(item.specimen(self.source(item)), Sizing())

    def _still_holds(self, item: Item, page: int, point: ArrayLike) -> bool:
        if page != item.region.page:
            return False
        matrix, shape = placement(self.scan(item), item.region)
        return _inside(mapped(np.linalg.inv(square(matrix)), point), shape)

    def _whole(self, item: Item) -> Cutting:
        cutting = _cutting(self.scan(item), item.region)
        if (
            item.kind is EvidenceKind.HANDWRITING
        ):  # Its ink leaves out parts of the page, such as a signature.
            return cutting
        try:
            ink = self._ink(item)
        except UnusableImage:  # What cannot be measured can still be shown.
            return cutting
        corners = cutting.from_page(ink.to_scan(_around(np.argwhere(ink.mask))))
        return replace(cutting, focus=_box_around(corners, cutting.pixels.shape[:2]))

    def _superimposed(self, panel: ChartPanel, laid: LaidOver) -> Cutting | None:
        under, over = self._items(panel)
        onto = square(laid.matrix)
        if not (
            self._still_holds(over, laid.page, laid.middle)
            and self._still_holds(under, panel.page, laid.middle_beneath)
        ):
            return None
        inks = self._ink(under), self._ink(over)
        to_page = square(inks[0].placement)
        moves = np.eye(3), np.linalg.inv(to_page) @ onto @ square(inks[1].placement)
        writing = [mapped(move, np.argwhere(ink.mask)) for move, ink in zip(moves, inks, strict=True)]
        first, last = _around(np.vstack(writing))
        step = max(1 / _OVERLAY_DETAIL, float((last - first).max()) / _LONGEST_SIDE_PX)
        frame, shape = square([(step, 0, first[0]), (0, step, first[1])]), np.ceil((last - first) / step)
        masks = [
            _moved(ink.mask, np.linalg.inv(frame) @ move, shape)
            for move, ink in zip(moves, inks, strict=True)
        ]
        colours = Image.fromarray(superimposed(masks, (under.label, over.label)).pixels())
        pixels = np.asarray(Image.alpha_composite(Image.new("RGBA", colours.size, "white"), colours))[..., :3]
        own, other = (_page_px_per_mm(self.scan(item), item.region) for item in (under, over))
        levelled = [square(placement(self.scan(item), item.region)[0]) for item in (under, over)]
        pose = np.linalg.inv(levelled[0]) @ onto @ levelled[1] * (other / own if own and other else 1)
        focus = Box(0, 0, *colours.size)
        return Cutting(
            pixels, to_page @ frame, own, focus, Transform.from_matrix(pose[:2]), bool(own and other)
        )


def _box_around(points: Floats, shape: Sequence[int]) -> Box:
    """Return the box of whole pixels that holds (row, column) points, within an array of this shape."""
    top, left = np.clip(np.floor(points.min(axis=0)), 0, np.array(shape) - 1).astype(int).tolist()
    bottom, right = np.clip(np.ceil(points.max(axis=0)) + 1, 1, shape).astype(int).tolist()
    return Box(left, top, max(right - left, 1), max(bottom - top, 1))


def _around(points: ArrayLike) -> Floats:
    return np.array([np.min(points, axis=0) - _MARGIN_PX, np.max(points, axis=0) + _MARGIN_PX], float)


def _page_px_per_mm(scan: Scan, region: Region) -> float | None:
    dpi = region.dpi or scan.dpi
    return dpi / 25.4 if dpi else None


def _cutting(scan: Scan, region: Region) -> Cutting:
    pixels, to_page = cut_out(scan, region), square(placement(scan, region)[0])
    if (step := max(pixels.shape[:2]) / _LONGEST_SIDE_PX) > 1:
        pixels = cv2.resize(pixels, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
        to_page = to_page @ square([(step, 0, (step - 1) / 2), (0, step, (step - 1) / 2)])
    return Cutting(pixels, to_page, _page_px_per_mm(scan, region), Box(0, 0, *pixels.shape[1::-1]))


def _moved(mask: Mask, matrix: Floats, shape: Floats) -> Mask:
    in_xy, size = matrix[[1, 0]][:, [1, 0, 2]], (int(shape[1]), int(shape[0]))
    return np.asarray(cv2.warpAffine(levels_of(mask), in_xy, size) > SOLID_LEVEL)
