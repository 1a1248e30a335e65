"""Sort the points of the pen's path into lines of writing."""

import cv2
import numpy as np
from scipy.spatial import KDTree

from examiner.arrays import Floats, Indices, Mask
from examiner.errors import UnusableImage

_CELLS_PER_HEIGHT = 6
"""Lines are sought on a grid with this many cells to the rough height of the writing."""
_SMEAR_ALONG, _SMEAR_ACROSS = 1.7, 0.27
"""The σ of the blur that turns a line into a ridge, in rough heights."""
_FAINTEST_RIDGE = 0.22
"""As a share of the usual ridge."""
_MOST_OF_PITCH = 0.45
"""Where lines touch, their marks are tall. The rough height is then held to this share of their spacing."""
_STRIP_WIDTH, _CLEAR_PITCH = 8.0, 0.1
"""The spacing is sought in strips this many heights wide, as a peak this high in their autocorrelation."""
_SHORTEST_LINE = 5.0
"""In rough heights of path: less is an accent or a stray mark."""
_NEAREST_LINES = 1.1
"""In rough heights: a ridge closer than this to a longer one is the same line's capitals or descenders."""
_MOST_SKEW_DEG, _SKEW_STEP_DEG = 20.0, 0.5
_FARTHEST_MARK = 1.7
"""In rough heights: a mark that is farther than this from a line, on average, is no part of it."""
_SHORT_SHARE, _LEAST_CLEAR, _CLEAR_OF_LINES = 0.25, 0.25, 0.4
"""A line under this share of the longest needs this share of its path in marks that are so many rough
heights from the full lines. A row of broken descenders lacks that."""
_MOST_RIDGES = 600
_MOSTLY = 0.72
"""A mark with this share of its length in one line belongs to that line whole. Others are cut."""
_LEAST_OWN_SHARE = 0.5
"""A ridge is a line only if this share of its points is in marks that lie mostly on it."""


def rough_height_px(points: Indices, marks: Indices) -> float:
    """Return the height of the mark that holds the median point. `marks` numbers each point's mark."""
    tops, feet = np.full(marks.max() + 1, np.inf), np.zeros(marks.max() + 1)
    np.minimum.at(tops, marks, points[:, 0])
    np.maximum.at(feet, marks, points[:, 0])
    return max(float(np.median((feet - tops)[marks])), _CELLS_PER_HEIGHT)


def find_lines(points: Indices, marks: Indices) -> Indices:
    """Return each point's line, counted from 0 at the top. `marks` numbers each point's connected mark."""
    height = rough_height_px(points, marks)
    level = turned(points, skew_of(points, height))
    height = min(height, _MOST_OF_PITCH * _pitch_px(level, height))
    level = level * (_CELLS_PER_HEIGHT / height)
    line, far = _assigned(level, marks, height)
    if far.any():
        # A short or sparse line makes too faint a ridge beside the full ones, and shows once they are gone.
        line[far] = line.max() + 1 + _assigned(level[far], marks[far], height)[0]
    return from_the_top(_with_descenders_given_back(line, level, marks), level[:, 0])


def _with_descenders_given_back(line: Indices, level: Floats, marks: Indices) -> Indices:
    """Return the lines without the short ones whose marks mostly hang from another. `level` is in cells."""
    totals = np.bincount(line)
    short = (totals < _SHORT_SHARE * totals.max())[line]
    if not short.any():
        return line
    others = np.flatnonzero(~short)[::3]
    distances, nearest = KDTree(level[others], balanced_tree=False).query(level[short])
    clearance = np.full(marks.max() + 1, np.inf)
    np.minimum.at(clearance, marks[short], distances)
    clear = clearance[marks[short]] > _CLEAR_OF_LINES * _CELLS_PER_HEIGHT
    hanging = np.bincount(line[short], clear, len(totals)) < _LEAST_CLEAR * totals
    line[short] = np.where(hanging[line[short]], line[others[nearest]], line[short])
    return line


def _assigned(level: Floats, marks: Indices, height_px: float) -> tuple[Indices, Mask]:
    """Return each point's line, and whether its whole mark is far from every line. `level` is in cells."""
    rows, columns = (level - level.min(axis=0) + _CELLS_PER_HEIGHT).astype(int).T
    shape = rows.max() + _CELLS_PER_HEIGHT, columns.max() + _CELLS_PER_HEIGHT
    counts = np.bincount(rows * shape[1] + columns, minlength=shape[0] * shape[1]).reshape(shape)
    paths = _paths(_smeared(counts), rows, columns)
    while True:
        nearest, distances = _nearest_path(paths, rows, columns)
        shares = np.zeros((marks.max() + 1, len(paths)))
        np.add.at(shares, (marks, nearest), 1)
        totals = shares.sum(axis=0)
        owner = shares.argmax(axis=1)
        own = np.bincount(owner, shares.max(axis=1), len(paths)) / np.maximum(totals, 1)
        # Lines that touch are one mark, so a long ridge is a line even if it owns nothing.
        stray = (own < _LEAST_OWN_SHARE) & (totals < _SHORT_SHARE * totals.max())
        stray |= (totals < _SHORTEST_LINE * height_px) & (totals < totals.max())
        if not stray.any():
            break
        paths = paths[~stray]
    whole = shares.max(axis=1) >= _MOSTLY * shares.sum(axis=1)
    far = np.bincount(marks, distances) > _FARTHEST_MARK * _CELLS_PER_HEIGHT * np.bincount(marks)
    return np.where(whole[marks], owner[marks], nearest), far[marks]


def from_the_top(line: Indices, rows: Floats) -> Indices:
    """Return the lines numbered from 0 without gaps, in the order of their mean rows."""
    line = np.unique(line, return_inverse=True)[1]
    return np.asarray(np.argsort(np.argsort(np.bincount(line, rows) / np.bincount(line)))[line])


def sharpness(points: Indices) -> float:
    """Return how sharply the points gather into nearly level rows, against an even spread."""
    rows = turned(points, skew_of(points, 2 * _CELLS_PER_HEIGHT))[:, 0]
    profile = np.bincount((rows - rows.min()).astype(int)).astype(np.float32)[None]
    fine, coarse = (
        cv2.GaussianBlur(np.pad(profile, ((0, 0), (60, 60))), (0, 0), sigmaX=sigma, sigmaY=0.01)
        for sigma in (1.5, 15)
    )
    return float(((fine - coarse) ** 2).sum() / (coarse**2).sum())


def turned(points: Floats | Indices, angle: float) -> Floats:
    """Return (row, column) points turned so that a line that falls to the right by this angle is level."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]], np.float32))


def skew_of(points: Floats | Indices, height_px: float) -> float:
    """Return the angle, in radians, along which the points gather into the sharpest rows."""
    sample = points[:: 1 + len(points) // 4000].astype(np.float32)
    angles = np.radians(np.arange(-_MOST_SKEW_DEG, _MOST_SKEW_DEG + 0.1, _SKEW_STEP_DEG))
    rows = (np.c_[np.cos(angles), -np.sin(angles)] @ sample.T) * (_CELLS_PER_HEIGHT / height_px)
    cells = (rows - rows.min(axis=1, keepdims=True)).astype(int) + _CELLS_PER_HEIGHT
    width = cells.max() + _CELLS_PER_HEIGHT
    counts = np.bincount((cells + width * np.arange(len(angles))[:, None]).ravel(), None, width * len(angles))
    profiles = cv2.GaussianBlur(counts.reshape(-1, width).astype(np.float32), (7, 1), 1.0)
    return float(angles[(profiles**2).sum(axis=1).argmax()])


def _pitch_px(level: Floats, height_px: float) -> float:
    """Return the spacing of level lines, or infinity if none shows."""
    cell_px = height_px / (2 * _CELLS_PER_HEIGHT)
    rows, strips = ((level - level.min(axis=0)) / (cell_px, _STRIP_WIDTH * height_px)).astype(int).T
    length = 2 * rows.max() + 4
    profiles = np.bincount(strips * length + rows, None, (strips.max() + 1) * length).reshape(-1, length)
    smooth = cv2.GaussianBlur(profiles.astype(np.float32), (9, 1), 1.5, borderType=cv2.BORDER_CONSTANT)
    echo = np.fft.irfft((np.abs(np.fft.rfft(smooth)) ** 2).sum(axis=0))[: length // 2]
    rise = (echo - np.minimum.accumulate(echo)) / echo[0]
    peaks = np.flatnonzero((rise[1:-1] >= _CLEAR_PITCH) & (rise[1:-1] >= rise[2:]))
    return float((peaks[0] + 1) * cell_px) if peaks.size else np.inf


def _smeared(counts: Indices) -> Floats:
    along, across = _SMEAR_ALONG * _CELLS_PER_HEIGHT, _SMEAR_ACROSS * _CELLS_PER_HEIGHT
    blurred = cv2.GaussianBlur(
        counts.astype(np.float32), (0, 0), sigmaX=along, sigmaY=across, borderType=cv2.BORDER_CONSTANT
    )
    return np.asarray(blurred)


def _paths(smeared: Floats, rows: Indices, columns: Indices) -> Floats:
    """Return each line's row in every column, with NaN beyond its ends."""
    ridge = np.zeros(smeared.shape, np.uint8)
    floor = _FAINTEST_RIDGE * np.percentile(smeared[rows, columns], 75)
    ridge[1:-1] = (smeared[1:-1] >= smeared[:-2]) & (smeared[1:-1] > smeared[2:]) & (smeared[1:-1] > floor)
    count, labels = cv2.connectedComponents(ridge, connectivity=8)
    if count > _MOST_RIDGES:
        raise UnusableImage.of("unusable.no-lines")
    if count == 1:
        return np.full((1, smeared.shape[1]), rows.mean())
    at_rows, at_columns = np.nonzero(labels)
    pieces = np.full((count - 1, smeared.shape[1]), np.nan)
    pieces[labels[at_rows, at_columns] - 1, at_columns] = at_rows
    strengths = np.bincount(labels[at_rows, at_columns] - 1, smeared[at_rows, at_columns])
    paths: list[Floats] = []
    for piece in pieces[np.argsort(-strengths)]:
        spanned = np.flatnonzero(~np.isnan(piece))
        apart = [np.abs(_extended(path)[spanned] - piece[spanned]).mean() for path in paths]
        if not paths or min(apart) > _NEAREST_LINES * _CELLS_PER_HEIGHT:
            paths.append(piece)
        else:
            path = paths[int(np.argmin(apart))]
            np.copyto(path, piece, where=np.isnan(path))
    return np.array(paths)


def _extended(path: Floats) -> Floats:
    known = np.flatnonzero(~np.isnan(path))
    return np.asarray(np.interp(np.arange(len(path)), known, path[known]))


def _nearest_path(paths: Floats, rows: Indices, columns: Indices) -> tuple[Indices, Floats]:
    """Return the path nearest to each point, and how far. Past its end, a path counts as farther."""
    every = np.arange(paths.shape[1])
    ends = [np.flatnonzero(~np.isnan(path))[[0, -1]] for path in paths]
    beyond = np.array([np.abs(every - every.clip(*each)) for each in ends], np.float32)
    extended = np.array([_extended(path) for path in paths], np.float32)
    cells, cell_of = np.unique(rows * len(every) + columns, return_inverse=True)
    rows, columns = np.divmod(cells, len(every))
    distances = np.abs(extended[:, columns] - rows) + beyond[:, columns] / _CELLS_PER_HEIGHT
    return distances.argmin(axis=0)[cell_of], distances.min(axis=0)[cell_of]
