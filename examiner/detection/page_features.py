"""Describe a page's marks, group them into candidates, and describe those. Lengths are at PAGE_DPI.

The descriptions are the inputs of fitted networks. The bare numbers in them only scale and clip those inputs,
and a change to any needs a refit.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.detection.page_marks import PageInk
from examiner.ink.colours import HUE_PLANE

CELL_PX = 4
"""Marks are grouped, and their surroundings measured, on a grid of this pitch."""

_DIRECTIONS = 8
_LIKELIHOODS = (0.05, 0.15, 0.3, 0.55, 0.8)
_GAPS_CELLS = ((1, 3), (3, 7), (5, 13), (5, 21), (5, 33), (11, 13))
"""The gaps, down and across, that a candidate may span."""
_SAME_INK = 0.2
"""Marks whose tints lie this far apart are as likely of one ink as of two."""
_BLUENESS = HUE_PLANE @ (1, 0, -1)
"""The direction among tints in which an ink absorbs more red and less blue."""
_MOST_INKS = 3
_MOST_COMPARED = 400
_NARROWEST_PX, _LOWEST_PX = 36, 14
"""The smallest candidate."""
_LETTER_HEIGHTS_PX, _USUAL_LETTER_PX = (7, 30), 14
_MOST_TWINS = 30
_WINDOWS_PX = ((6, 50), (24, 36), (50, 130))
"""Half the height and the width of each window in which a mark's surroundings are measured."""
_LEAST_INK_WEIGHT = 5
"""The area, weighted by likelihood, that one mark needs for its ink to be tried alone."""


@dataclass(frozen=True, eq=False)
class PageMarks:
    """The measurements of a page's marks. Every array but `cells` and `rules` has a row for each."""

    edges: Indices
    """Top, left, bottom and right, the last two exclusive."""
    areas: Floats
    tints: Floats
    """The mean tint of its pixels."""
    features: Floats
    traits: Floats
    """Those features whose mean over a candidate's ink describes the candidate."""
    cells: Indices
    """Rows of (mark, row, column): each cell of the grid that a mark touches."""
    rules: Floats
    """The share of each cell of the grid that printed lines cover."""


def describe_marks(ink: PageInk) -> PageMarks:
    """Return each mark's size, stroke, colour and surroundings. The page must hold some ink."""
    rows, columns, marks = ink.rows, ink.columns, ink.marks
    areas = np.bincount(marks).astype(float)

    def mean(values: Floats | Indices) -> Floats:
        return np.bincount(marks, values) / areas

    edges = _enclosing(np.column_stack([rows, columns, rows + 1, columns + 1]), marks)
    height, width = (edges[:, 2:] - edges[:, :2]).T
    mask = np.zeros(ink.darkness.shape, np.uint8)
    mask[rows, columns] = 255
    smooth = cv2.GaussianBlur(mask, (5, 5), 0.9)
    down, across = (slope[rows, columns].astype(np.float32) for slope in cv2.spatialGradient(smooth)[::-1])
    strength = np.hypot(down, across)
    direction = np.rint(np.arctan2(down, across) * _DIRECTIONS / np.pi).astype(int) % _DIRECTIONS
    directions = np.bincount(marks * _DIRECTIONS + direction, strength, areas.size * _DIRECTIONS)
    directions = directions.reshape(-1, _DIRECTIONS) + 1
    directions = directions / directions.sum(axis=1, keepdims=True)
    padded = np.pad(mask, 1)
    tops, lefts = (mean(padded[rows + i, columns + 1 - i] == 0) * areas for i in (0, 1))
    stroke = areas / np.hypot(tops + 0.5, lefts + 0.5)
    depth = cv2.distanceTransform(mask, cv2.DIST_L1, 3, dstType=cv2.CV_8U)[rows, columns].astype(float)
    darkness = mean(ink.darkness[rows, columns])
    tints = np.column_stack([mean(axis) for axis in ink.tints.T])
    y, x = rows - mean(rows)[marks], columns - mean(columns)[marks]
    yy, xx, xy = mean(y * y) + 0.3, mean(x * x) + 0.3, mean(x * y)
    letters = height[(height >= _LETTER_HEIGHTS_PX[0]) & (height <= _LETTER_HEIGHTS_PX[1])]
    letter = float(np.median(np.append(letters, [_USUAL_LETTER_PX] * 30)))
    traits = np.column_stack(
        [
            np.log([height, width, areas / (height * width), stroke, height / letter]).T,
            np.log([stroke / np.median(stroke[marks[::7]]), (tops + 1) / width, (lefts + 1) / height]).T,
            np.sqrt(directions),
            xy / np.sqrt(xx * yy),
            np.log(mean(depth**2) / mean(depth) ** 2),
            np.log(darkness / np.median(darkness)).clip(-0.7, 0.3),
            (tints @ _BLUENESS).clip(-0.6, 0.3),
            np.log(1 + _count_same_size(height, width, areas)),
            *_alignment(edges, mask.shape),
        ]
    )
    rules = _coarse(ink.rules.view(np.uint8) * np.uint8(255))
    keys = np.unique(
        np.ravel_multi_index((marks, rows // CELL_PX, columns // CELL_PX), (areas.size, *rules.shape))
    )
    cells = np.column_stack(np.unravel_index(keys, (areas.size, *rules.shape))).astype(np.int32)
    slanted = directions[:, [1, 2, 3, 5, 6, 7]].sum(axis=1)
    around = _surroundings(
        cells, rules.shape, edges, areas, [np.log(height), slanted, np.log(stroke), traits[:, -1]]
    )
    features = np.column_stack([traits, np.log(areas), *around])
    return PageMarks(
        edges, areas, tints, features.astype(np.float32), traits.astype(np.float32), cells, rules
    )


def with_neighbours(marks: PageMarks, likelihoods: Floats) -> Floats:
    """Return the marks' features together with how much the marks around each look like a signature."""
    around = _surroundings(marks.cells, marks.rules.shape, marks.edges, marks.areas, [likelihoods])
    of_page = np.log(np.full(likelihoods.size, max(marks.areas.sum(), 2000)))
    by_ink = _by_ink(marks, likelihoods)
    return np.column_stack([marks.features, likelihoods, of_page, *around[1::2], by_ink]).astype(np.float32)


def candidates(marks: PageMarks, likelihoods: Floats) -> tuple[Indices, Floats]:
    """Return the edges and the features of every plausible group of the marks that look like a signature."""
    groups = _groups(marks, likelihoods)
    if not groups:
        return np.empty((0, 4), int), np.empty((0, 0))
    members = np.concatenate(groups)
    owner = np.repeat(np.arange(len(groups)), [group.size for group in groups])
    edges = _enclosing(marks.edges[members], owner)
    height, width = (edges[:, 2:] - edges[:, :2]).T
    weights = marks.areas[members]
    area = np.bincount(owner, weights).astype(float)

    def mean(values: Floats) -> Floats:
        return np.bincount(owner, weights * values[members]) / area

    likely = mean(likelihoods)
    own = [likely, mean(likelihoods**3), mean(np.log(likelihoods + 0.01)), np.log(np.bincount(owner))]
    own += [*np.log([height, width, area, area / (height * width)]), *map(mean, marks.traits.T)]
    tints = np.column_stack([mean(axis) for axis in marks.tints.T])
    own += [np.sqrt((mean((marks.tints**2).sum(axis=1)) - (tints**2).sum(axis=1)).clip(0, 0.2))]
    own += _left_out(marks, likelihoods, groups, edges, tints)
    rows, columns = np.multiply(marks.rules.shape, CELL_PX)
    clearances = edges[:, 0], rows - edges[:, 2], np.minimum(edges[:, 1], columns - edges[:, 3])
    place = [np.clip(clearance, 0, 300) / 300 for clearance in clearances]
    beside = []
    layers = [
        _spread(marks.cells, marks.rules.shape, marks.areas * p) for p in (likelihoods, 1 - likelihoods)
    ]
    for layer in (*layers, marks.rules * CELL_PX**2):
        sums = _sums_around(layer, edges)
        beside += list(np.log(0.02 + sums / area))
    own += list(
        np.transpose([_divisions(marks, *candidate) for candidate in zip(groups, edges, strict=True)])
    )
    return edges, np.column_stack([*own, *place, *beside, *_among_candidates(edges, area, likely)])


def overlaps(one: Indices, other: Indices) -> Floats:
    """Return the area that each of some boxes shares with each of others. Both are given by their edges."""
    height, width = (
        np.minimum.outer(one[:, axis + 2], other[:, axis + 2])
        - np.maximum.outer(one[:, axis], other[:, axis])
        for axis in (0, 1)
    )
    return np.asarray(height.clip(0) * width.clip(0), float)


def _enclosing(edges: Indices, owner: Indices) -> Indices:
    order = np.argsort(owner, kind="stable")
    starts = np.flatnonzero(np.diff(owner[order], prepend=-1))
    return np.hstack(
        [np.minimum.reduceat(edges[order, :2], starts), np.maximum.reduceat(edges[order, 2:], starts)]
    )


def _coarse(image: Indices) -> Floats:
    rows, columns = image.shape
    whole = np.pad(image, ((0, -rows % CELL_PX), (0, -columns % CELL_PX)))
    small = cv2.resize(whole, None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)
    return np.asarray(small / np.float32(255))


def _count_same_size(height: Indices, width: Indices, areas: Floats) -> Indices:
    """Count the other marks of the same size and weight. Type repeats, and a hand does not."""
    keys = (height.astype(np.int64) << 32) + (width << 8) + np.rint(6 * np.log(areas)).astype(int)
    _, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return np.minimum(counts[which] - 1, _MOST_TWINS)


def _alignment(edges: Indices, shape: tuple[int, ...]) -> list[Floats]:
    """Return the log count of marks nearby that share a mark's top, and its foot, as type does."""
    counts = []
    column = (edges[:, 1] + edges[:, 3]) // 32
    letter = edges[:, 2] - edges[:, 0] >= 6
    for row in (edges[:, 0], edges[:, 2] - 1):
        ends = np.zeros((shape[0], shape[1] // 16 + 1), np.float32)
        np.add.at(ends, (row[letter], column[letter]), 1)
        near = cv2.boxFilter(ends, -1, (11, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
        counts.append(np.log1p(near[row, column] - letter))
    return counts


def _spread(cells: Indices, shape: tuple[int, ...], amounts: Floats) -> Floats:
    """Return a grid with each mark's amount shared among its cells."""
    shares = (amounts / np.bincount(cells[:, 0]))[cells[:, 0]]
    return (
        np.bincount(cells[:, 1] * shape[1] + cells[:, 2], shares, shape[0] * shape[1])
        .astype(float)
        .reshape(shape)
    )


def _surroundings(
    cells: Indices, shape: tuple[int, ...], edges: Indices, areas: Floats, values: list[Floats]
) -> list[Floats]:
    """Return, for three windows about each mark, the log share of ink and the ink's mean of each value."""
    totals = [
        cv2.integral(_spread(cells, shape, amounts)) for amounts in (areas, *(areas * v for v in values))
    ]
    centres = np.tile((edges[:, :2] + edges[:, 2:]) // 2, 2)
    found = []
    for down, across in _WINDOWS_PX:
        window = centres + np.array([-down, -across, down, across])
        ink, *sums = (_sums(total, window) for total in totals)
        found.append(np.log(0.002 + ink / (4 * down * across)))
        found += [(total + value) / (ink + 1) for total, value in zip(sums, values, strict=True)]
    return found


def _sums(integral: Floats, edges: Indices) -> Floats:
    limits = np.tile(np.subtract(integral.shape, 1), 2)
    top, left, bottom, right = np.clip(
        (edges + np.array([0, 0, 1, 1]) * (CELL_PX - 1)) // CELL_PX, 0, limits
    ).T
    return (
        integral[bottom, right] - integral[top, right] - integral[bottom, left] + integral[top, left]
    ).clip(0)


def _sums_around(layer: Floats, edges: Indices) -> Floats:
    """Return a layer's sum inside each box, and what is added by growing it in each of six ways."""
    integral = cv2.integral(layer.astype(float))
    inside = _sums(integral, edges)
    growths = (
        (0, -30, 0, 30),
        (0, -110, 0, 110),
        (-14, 0, 14, 0),
        (-60, 0, 0, 0),
        (0, 0, 60, 0),
        (-150, -200, 150, 200),
    )
    return np.array([inside, *((_sums(integral, edges + growth) - inside).clip(0) for growth in growths)])


def _groups(marks: PageMarks, likelihoods: Floats) -> list[Indices]:
    """Return the distinct sets of marks that hang together, at each likelihood and gap, and in each ink."""
    groups: dict[bytes, Indices] = {}
    selections = [likelihoods >= least for least in _LIKELIHOODS]
    for ink in _likely_inks(marks, likelihoods):
        selections += [ink & (likelihoods >= least) for least in _LIKELIHOODS[::2]]
    for selected in selections:
        mark, row, column = marks.cells[selected[marks.cells[:, 0]]].T
        if not mark.size:
            continue
        grid = np.zeros(marks.rules.shape, np.uint8)
        grid[row, column] = 1
        chosen, first = np.unique(mark, return_index=True)
        for gap in _GAPS_CELLS:
            labels = cv2.connectedComponents(cv2.dilate(grid, np.ones(gap, np.uint8)))[1]
            owner = np.unique(labels[row[first], column[first]], return_inverse=True)[1]
            edges = _enclosing(marks.edges[chosen], owner)
            for group in np.flatnonzero(
                (edges[:, 2:] - edges[:, :2] >= (_LOWEST_PX, _NARROWEST_PX)).all(axis=1)
            ):
                groups.setdefault(edges[group].tobytes(), chosen[owner == group])
    return list(groups.values())


def _same_ink(one: Floats, other: Floats) -> Floats:
    """Return, from 0 to 1, how alike each of some tints is to each of others."""
    squared = (one**2).sum(axis=1)[:, None] + (other**2).sum(axis=1) - 2 * one @ other.T
    return np.asarray(0.5 ** (squared / _SAME_INK**2))


def _likely_inks(marks: PageMarks, likelihoods: Floats) -> list[Mask]:
    """Return the marks of each ink that holds likely writing. A page of one ink gives none."""
    inks: list[Mask] = []
    weights = marks.areas * likelihoods**2
    while len(inks) < _MOST_INKS and weights.max() > _LEAST_INK_WEIGHT:
        inks.append(_same_ink(marks.tints[[weights.argmax()]], marks.tints)[0] > 0.5)
        weights = weights * ~inks[-1]
    return [ink for ink in inks if not ink.all()]


def _by_ink(marks: PageMarks, likelihoods: Floats) -> Floats:
    """Describe the marks of a mark's own ink, near and far, and those of others near it.

    This tells a piece of a stamp that looks like writing, since the other marks of its ink do not.
    """
    found = np.zeros((likelihoods.size, 6))
    centres = (marks.edges[:, :2] + marks.edges[:, 2:]) / 2
    # Only colour can add to what the surroundings say, and only the larger marks are worth the pairs.
    if np.ptp(marks.tints, axis=0).max() == 0:
        return found
    large = np.argsort(-marks.areas * (likelihoods + 0.01), kind="stable")[:_MOST_COMPARED]
    same = _same_ink(marks.tints, marks.tints[large])
    gaps = [centres[:, None, axis] - centres[large, axis] for axis in (0, 1)]
    near = 1 / (1 + (gaps[0] / 60) ** 2 + (gaps[1] / 120) ** 2) ** 2
    for column, weights in enumerate((same * near, (1 - same) * near, same)):
        area = weights @ marks.areas[large]
        found[:, column] = weights @ (marks.areas * likelihoods)[large] / (area + 20)
        found[:, column + 3] = np.log1p(area / 100)
    return found


def _left_out(
    marks: PageMarks, likelihoods: Floats, groups: list[Indices], edges: Indices, tints: Floats
) -> list[Floats]:
    """Return how much ink in and around each candidate's box is not part of it: of its tint, and not."""
    areas = np.tile(marks.areas, (len(groups), 1))
    for row, group in zip(areas, groups, strict=True):
        row[group] = 0
    areas /= (marks.areas.sum() - areas.sum(axis=1))[:, None]
    same, boxes = _same_ink(tints, marks.tints), (marks.edges[:, 2:] - marks.edges[:, :2]).prod(axis=1)
    found = []
    for growth in (0, np.array([-15, -60, 15, 60])):
        inside = areas * overlaps(edges + growth, marks.edges) / boxes
        found += [
            (inside * same) @ likelihoods,
            (inside * same).sum(axis=1),
            (inside * (1 - same)).sum(axis=1),
        ]
    return list(np.log(0.02 + np.array(found)))


def _divisions(marks: PageMarks, group: Indices, edges: Indices) -> list[float]:
    """Return a candidate's widest gap down and across, and how fully a printed line divides it."""
    found = []
    for axis in (0, 1):
        spans = marks.edges[group][:, axis::2]
        starts, ends = spans[spans[:, 0].argsort()].T
        found.append(np.log(10 + (starts[1:] - np.maximum.accumulate(ends)[:-1]).max(initial=0)))
    top, left, bottom, right = edges // CELL_PX
    ruled = marks.rules[top : bottom + 1, left : right + 1] > 0
    return [*found, *(ruled.mean(axis=axis)[3:-3].max(initial=0) for axis in (0, 1))]


def _among_candidates(edges: Indices, area: Floats, likely: Floats) -> list[Floats]:
    """Compare each candidate with the page's others. A sheet's signatures are alike; its notes are not."""
    size = np.log(np.column_stack([edges[:, 2:] - edges[:, :2], area]))
    shared = overlaps(edges, edges)
    apart = shared == 0
    weight = likely**2 / (~apart).sum(axis=1)
    alike = np.exp(-((size[:, None] - size) ** 2).sum(axis=2) / 0.15)
    mass = area * likely**2
    return [
        np.log1p(apart @ weight),
        np.log1p((apart * alike) @ weight),
        *((size - np.average(size, axis=0, weights=weight * area)).T.clip(-1.5, 1.5)),
        np.log(mass / mass.max()),
        np.log(mass / (~apart * mass).max(axis=1)),
    ]
