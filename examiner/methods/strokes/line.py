"""Trace the pen's path, and measure the ink along it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.ink.masks import closed, components, pen_density, pixels_of, stroke_width_px
from examiner.ink.model import Ink
from examiner.methods.strokes.geometry import Extent, mapped, mapped_steps
from examiner.methods.strokes.pen import PenTrace

PATTERNS = ("stroke-width", "darkness", "ink-mass", "ink-spread")
"""The first needs only the outline. The others need gray levels."""

_MARGIN_PX = 8
_SMOOTH_FROM = 0.36
"""Of the blurred mask. A line one pixel wide just reaches it."""
_PATH_BLUR_PX = 1.2
_PATH_EDGE_FROM = 0.45
_STRAY_GAP = 1.0
"""Marks this far from the rest, in units of the writing's size, are not part of it."""
_STRAY_SHARE = 0.15
"""Far marks are writing after all if they hold this share of the line."""
_ALONG_PX = 2.5
_ACROSS_PX = 1.4
_EDGE_FROM = 0.8
_TURN_REACH_PX = 5.5
_LEAST_SPREAD = 0.5
"""A part's patterns are standardised again, but an even part's noise is no more than doubled."""
_MOST_REMAPPED = 32_000
"""Rows, which OpenCV counts in 16 bits."""
_CROSS = np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)])


class StrokeEdges(NamedTuple):
    points: Floats
    """(row, column)"""
    courses: Floats
    """(down, across) along the edge at each point, as long as the edge is steep."""

    def moved(self, matrix: Floats) -> "StrokeEdges":
        return StrokeEdges(mapped(matrix, self.points), mapped_steps(matrix, *self))

    def within(self, extent: Extent) -> "StrokeEdges":
        kept = extent.holds(self.points)
        return StrokeEdges(self.points[kept], self.courses[kept])


@dataclass(frozen=True, eq=False)
class Line:
    """The points of the pen's path with what is measured at each, and the strokes' edges."""

    points: Floats
    turning: Floats
    """0 on a plain stroke, and up to about 0.8 at a tip or a sharp turn."""
    bends: Floats
    """(2, points, 2): the way to the line's local centroid, at a fine reach and at that of `turning`."""
    patterns: Floats
    """(PATTERNS, points), standardised within the signature, so that the scanner mostly drops out."""
    clear: Mask
    """The points whose ink lies on bare paper."""
    path_edges: StrokeEdges
    """Of the path drawn again with one fine pen, which is the same for every signature."""
    ink_edges: StrokeEdges
    """Of the ink as it lies, brought to the same contrast everywhere."""
    pen: PenTrace
    bilevel: bool
    doubt: float
    """As in `Ink`."""
    step_px: float = 1.0
    """How far apart the points are. It is 1 until the line is moved."""

    @property
    def length_px(self) -> float:
        return len(self.points) * self.step_px

    def moved(self, matrix: Floats) -> "Line":
        """Return the line under a 3×3 perspective map. No pixel is resampled, so the ink keeps its grain."""
        matrix = matrix.astype(np.float32)
        bends = mapped_steps(matrix, self.points, self.bends)
        bends *= (np.hypot(*self.bends.T) / (np.hypot(*bends.T) + 1e-9)).T[..., None]
        path_edges = self.path_edges.moved(matrix)
        before, after = (np.hypot(*each.courses.T).sum() + 1e-9 for each in (self.path_edges, path_edges))
        return replace(
            self,
            points=mapped(matrix, self.points),
            bends=bends,
            path_edges=path_edges,
            ink_edges=self.ink_edges.moved(matrix),
            step_px=self.step_px * float(after / before),
        )

    def within(self, extent: Extent) -> "Line":
        """Return the part of the line in the extent, which must hold some."""
        kept = extent.holds(self.points)
        patterns = self.patterns[:, kept] - self.patterns[:, kept].mean(axis=1, keepdims=True)
        return replace(
            self,
            points=self.points[kept],
            turning=self.turning[kept],
            bends=self.bends[:, kept],
            patterns=patterns / np.maximum(patterns.std(axis=1, keepdims=True), _LEAST_SPREAD),
            clear=self.clear[kept],
            path_edges=self.path_edges.within(extent),
            ink_edges=self.ink_edges.within(extent),
        )


def follow(ink: Ink, least_width_px: float = 0.0) -> Line:
    """Return the measurements along the writing. Points are in the ink's working pixels.

    Strokes finer than `least_width_px` are broadened before the path is traced, so that they lose the loops
    and gaps that a pen of that width would fill.
    """
    from skimage.morphology import skeletonize  # It takes a third of the window's time to start.

    window = tuple(slice(max(side.start - 1, 0), side.stop + 1) for side in ink.bounds)
    margin_px = _MARGIN_PX + round(least_width_px / 2)
    corner = np.array([side.start for side in window]) - margin_px

    def crop(array: np.ndarray) -> np.ndarray:
        return np.pad(array[window], margin_px)

    mask = crop(ink.mask)
    solid = _without_grain(mask)
    width_px = stroke_width_px(solid)
    solid = _broadened(solid, (least_width_px - width_px) / 2)
    path = np.asarray(skeletonize(solid))
    kept = _without_strays(solid, path)
    if kept is not solid:
        mask = mask & kept
    points = pixels_of(path & kept)
    obscured = crop(ink.obscured) & mask
    density = pen_density(crop(ink.density), mask, obscured, crop(ink.removed))
    smooth = _blur(density, 1.2 if ink.bilevel else 1.0)
    darkest = _blur(cv2.dilate(smooth, np.ones((5, 5), np.uint8)), 1.5)
    levelled = smooth / (darkest + 0.15 * float(np.median(_at(smooth, points))) + 1e-3)
    clear = _at(cv2.dilate(obscured.view(np.uint8), np.ones((5, 5), np.uint8)), points) == 0
    drawn = _drawn(points, mask.shape)
    nearby = _blur(drawn, _ALONG_PX)
    outline = _outline(density, mask, ink.bilevel)
    patterns, along_the_line = _patterns(density, smooth, outline, _at(nearby, points), points, clear)
    widely = _blur(cv2.pyrDown(nearby), np.sqrt(_TURN_REACH_PX**2 - _ALONG_PX**2 - 1) / 2)
    bends = np.stack([_bends(nearby, points, _ALONG_PX), _bends(widely, points / 2, _TURN_REACH_PX / 2)])
    return Line(
        (points + corner).astype(np.float32),
        np.hypot(*bends[1].T),
        bends,
        patterns,
        clear,
        _edges(_blur(drawn, _PATH_BLUR_PX), _PATH_EDGE_FROM, points[0], corner),
        _edges(levelled, _EDGE_FROM, points[0], corner),
        PenTrace.of(width_px, width_px / stroke_width_px(mask), *along_the_line),
        ink.bilevel,
        ink.doubt,
    )


def _without_grain(mask: Mask) -> Mask:
    """Fill the pinholes and smooth the rough edges that a pencil or a copier leaves."""
    smooth = _blur(closed(mask, 3).astype(np.float32), 1.0)
    return np.asarray(smooth > min(_SMOOTH_FROM, smooth.max() / 2))


def _broadened(mask: Mask, by_px: float) -> Mask:
    if by_px <= 0:
        return mask
    distance = cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 5)
    return np.asarray(_blur(np.clip(by_px + 1 - distance, 0, 1), 1.0) > 0.5) | mask


def _edges(image: Floats, least_slope: float, origin: Indices, corner: Indices) -> StrokeEdges:
    down, across = _gradients(image)
    pixels = pixels_of(cv2.magnitude(down, across) > least_slope)
    pixels = pixels[(pixels[:, 0] + pixels[:, 1] + origin.sum()) & 1 == 0]  # Every other pixel says as much.
    return StrokeEdges((pixels + corner).astype(np.float32), np.c_[_at(across, pixels), -_at(down, pixels)])


def _without_strays(mask: Mask, centre_line: Mask) -> Mask:
    """Leave out small marks far from the writing, which would shift its centre and its size."""
    labels, stats = components(mask)
    count = len(stats)
    points = pixels_of(centre_line)
    owners = _at(labels, points)
    share = np.bincount(owners, minlength=count) / len(points)
    low = stats[:, [cv2.CC_STAT_TOP, cv2.CC_STAT_LEFT]]
    high = low + stats[:, [cv2.CC_STAT_HEIGHT, cv2.CC_STAT_WIDTH]]
    middle = np.median(points, axis=0)
    spread = 1.48 * np.median(np.abs(points - middle), axis=0)
    reach_px = _STRAY_GAP * np.sqrt(np.maximum(spread, spread.max() / 4).prod())
    kept = share >= min(_STRAY_SHARE, share.max())
    kept[owners[(np.abs(points - middle) <= spread).all(axis=1)]] = True
    while True:
        gaps = np.maximum(low - high[kept].max(axis=0), low[kept].min(axis=0) - high).max(axis=1)
        near = gaps <= reach_px
        near[0] = False
        if (near == kept).all():
            strays = share[~kept].sum()
            return np.asarray(kept[labels]) if 0 < strays < _STRAY_SHARE else mask
        kept = near


def _outline(density: Floats, mask: Mask, bilevel: bool) -> Floats:
    """Return the share of each pixel that a black and white copy would print."""
    if bilevel:
        return density / 255
    levels = density[mask]
    threshold = 0.5 * float(levels[levels >= np.percentile(levels, 25)].mean())
    return np.clip(density / threshold - 0.5, 0, 1)


def _patterns(
    density: Floats, smooth: Floats, outline: Floats, length: Floats, points: Indices, clear: Mask
) -> tuple[Floats, Floats]:
    """Return the PATTERNS, and on bare paper the core's density, its running mean, and the width."""
    bare = clear + 1e-4
    core, across = _at(_blur(density, 0.7), points), _at(_blur(density, _ACROSS_PX), points)
    width = _at(_blur(outline, _ACROSS_PX), points)
    measured = clear if clear.any() else ~clear
    darkness, breadth = _along(points, [core, width], bare, _ALONG_PX)
    on_lone_strokes = bare * (_coherence(smooth, points) ** 4 + 1e-3)
    patterns = np.stack(
        [
            _ranked(breadth, measured),
            _standardised(darkness, measured),
            _standardised(_at(_blur(density, _ALONG_PX), points) / length, measured),
            _ranked(_along(points, [across / (core + 3)], on_lone_strokes, 4.0)[0], measured),
        ]
    )
    return patterns.astype(np.float32), np.stack([core, darkness, breadth])[:, measured]


def _along(points: Indices, series: list[Floats], weights: Floats, reach_px: float) -> Floats:
    """Return each series' weighted mean over the nearby line. Half the resolution is enough for that."""
    cells = points // 2
    sums = np.zeros((*(cells.max(axis=0) + 1), len(series) + 1), np.float32)
    np.add.at(
        sums, tuple(cells.T), (np.stack([*series, np.ones(len(points))]) * weights).T.astype(np.float32)
    )
    near = _at(_blur(sums, reach_px / 2), cells).T
    return np.asarray(near[:-1] / near[-1])


def _coherence(smooth: Floats, points: Indices) -> Floats:
    """Return 1 on a lone stroke, falling to 0 at a crossing."""
    down, across = (np.ascontiguousarray(each[::2, ::2]) for each in _gradients(smooth))
    vertical, horizontal, mixed = _between(
        _blur(cv2.merge([down**2, across**2, down * across]), 1.0), points / 2
    ).T
    return np.hypot(horizontal - vertical, 2 * mixed) / (horizontal + vertical + 1e-3)


def _bends(blurred: Floats, points: Floats | Indices, reach: float) -> Floats:
    """Return the way from each point to the line's centroid, in units of the reach that it is blurred by."""
    around = _between(blurred, points[:, None] + _CROSS)
    return np.asarray(reach * (around[:, 1:3] - around[:, 3:]) / (2 * around[:, :1]))


def _standardised(values: Floats, among: Mask) -> Floats:
    return (values - values[among].mean()) / (values[among].std() + 1e-3 * values[among].mean() + 1e-9)


def _ranked(values: Floats, among: Mask) -> Floats:
    """Return the ranks, scaled to unit spread. Values that differ by rounding alone share a rank."""
    values = values.round(4)
    order = np.sort(values[among])
    ranks = np.searchsorted(order, values, "left") + np.searchsorted(order, values, "right")
    return (ranks / len(order) - 1) * np.sqrt(3)


def _gradients(image: Floats) -> tuple[Floats, Floats]:
    return cv2.Sobel(image, -1, 0, 1), cv2.Sobel(image, -1, 1, 0)


def _blur(image: Floats, sigma_px: float) -> Floats:
    side = 2 * int(3 * sigma_px + 0.5) + 1
    return cv2.GaussianBlur(image, (side, side), sigma_px, borderType=cv2.BORDER_CONSTANT)


def _drawn(points: Indices, shape: tuple[int, ...]) -> Floats:
    image = np.zeros(shape, np.float32)
    image[points[:, 0], points[:, 1]] = 1
    return image


def _between(image: Floats, points: Floats | Indices) -> Floats:
    """Return the image's values at (..., 2) points that need not be whole pixels."""
    where = np.ascontiguousarray(points[..., ::-1], np.float32).reshape(len(points), -1, 2)
    parts = np.array_split(where, 1 + len(where) // _MOST_REMAPPED)
    found = np.vstack([cv2.remap(image, each, None, cv2.INTER_LINEAR) for each in parts])
    return found.reshape(*points.shape[:-1], *image.shape[2:])


def _at(image: np.ndarray, points: Indices) -> np.ndarray:
    return image[points[:, 0], points[:, 1]]
