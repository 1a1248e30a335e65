"""Find the ruled lines of a page, and take them out from under the writing."""

import cv2
import numpy as np

from examiner.arrays import Levels, Mask

_SHORTEST_PX = 321
"""27 mm. No hand keeps within a pixel of a straight line for so long."""
_SHORTEST_SHARE = 0.9
"""In a small image, a rule is as long as this share of its side, but never under half the above."""
_COVERED = 0.9
"""The share of its length that a rule must be seen along."""
_THICKEST_PX = 9
_BARE = 0.35
"""The share of its length along which a rule must be thin, with nothing written on it."""
_BUSY = 0.45
"""Somewhere along it, a rule is bare for this share of that length."""
_MOST_SLOPE = 0.2
_DARKER = 1.35, 12
"""Ink on a rule is darker than the rule by this factor, and by so many levels more."""
_SAMPLE = 3000
_BOWS = (0.0, -0.008, 0.008)
"""The slopes tried beside the best one, for paper that did not lie flat."""


def find_rules(visible: Mask, density: Levels) -> Mask:
    """Return the pixels that hold a level or an upright rule and no writing."""
    level = _level_rules(visible, density)
    upright = _level_rules(cv2.transpose(visible.view(np.uint8)).view(np.bool_), cv2.transpose(density))
    rules = level | upright.T
    return rules | _crossings(visible, level, upright.T) if upright.any() and level.any() else rules


def _level_rules(visible: Mask, density: Levels) -> Mask:
    rules = np.zeros(visible.shape, np.bool_)
    length = int(np.clip(_SHORTEST_SHARE * visible.shape[1], _SHORTEST_PX / 2, _SHORTEST_PX))
    thick = cv2.morphologyEx(visible.view(np.uint8), cv2.MORPH_OPEN, np.ones((_THICKEST_PX, 1), np.uint8))
    thin = visible & ~thick.view(np.bool_)
    rows, columns = np.divmod(np.flatnonzero(thin), thin.shape[1])
    if len(rows) < length:
        return rules
    best = _sharpest_slope(rows, columns)
    for slope in best + np.array(_BOWS):
        drop = np.rint(slope * np.arange(visible.shape[1])).astype(int)
        levelled = rows - drop[columns]
        candidates = _busy_rows(levelled - levelled.min(), columns, length) + levelled.min()
        found = [
            _take(visible, density, thin, rules, band[:, None] + drop, length)
            for band in np.split(candidates, np.flatnonzero(np.diff(candidates) > 1) + 1)
            if band.size
        ]
        if not any(found):
            break
    return rules


def _busy_rows(rows: np.ndarray, columns: np.ndarray, length: int) -> np.ndarray:
    """Return the rows that hold enough of the pixels, in one stretch of this length, to be a rule's."""
    cells = columns * 4 // length
    width = cells.max() + 1
    counts = np.bincount(rows * width + cells, minlength=(rows.max() + 1) * width).reshape(-1, width)
    stretches = cv2.boxFilter(
        counts.astype(np.float32), -1, (4, 1), None, (-1, -1), False, cv2.BORDER_CONSTANT
    )
    return np.flatnonzero(stretches.max(axis=1) >= _BUSY * length)


def _sharpest_slope(rows: np.ndarray, columns: np.ndarray) -> float:
    """Return the slope along which the pixels gather most into single rows."""
    sample = np.random.default_rng(0).integers(len(rows), size=_SAMPLE)
    rows, columns, best = rows[sample], columns[sample], 0.0
    for reach, step, cell_px in ((_MOST_SLOPE, 0.004, 4.0), (0.004, 0.0004, 1.0)):
        slopes = best + np.arange(-reach, reach, step)
        cells = np.floor((rows - slopes[:, None] * columns) / cell_px).astype(int)
        best = float(slopes[np.argmax([(np.bincount(each - each.min()) ** 2).sum() for each in cells])])
    return best


def _take(visible: Mask, density: Levels, thin: Mask, rules: Mask, band: np.ndarray, length: int) -> bool:
    """Mark any rule in a band, which gives the rows for each column. Return whether there was one."""
    margin = np.arange(1, _THICKEST_PX + 1)[:, None]
    rows = np.vstack([band[0] - margin[::-1], band, band[-1] + margin])
    on_page = (rows >= 0) & (rows < len(visible))
    at = rows.clip(0, len(visible) - 1), np.broadcast_to(np.arange(visible.shape[1]), rows.shape)
    seen, bare = visible[at] & on_page, thin[at] & on_page

    def share(mask: Mask) -> np.ndarray:
        near = cv2.dilate(mask.view(np.uint8), np.ones((2, 1), np.uint8)).astype(np.float32)
        return np.asarray(cv2.blur(near, (length, 1), borderType=cv2.BORDER_CONSTANT))

    middles = (share(seen) >= _COVERED) & (share(bare) >= _BARE)
    if not middles.any():
        return False
    core = cv2.dilate(middles.view(np.uint8), np.ones((1, length + length // 4), np.uint8)).view(np.bool_)
    # Number the upright runs of each column: a stroke that meets the rule makes a longer run.
    starts = seen & ~np.vstack([np.zeros_like(seen[:1]), seen[:-1]])
    run = (np.cumsum(starts.T).reshape(seen.T.shape).T) * seen
    heights = np.bincount(run.ravel())[run]
    on_rule = np.isin(run, run[core & seen]) & seen
    thickness = np.median(heights[core & bare])
    darkness = density[at]
    level = np.median((darkness * (on_rule & bare)).max(axis=0)[(core & bare).any(axis=0)])
    inked = darkness > _DARKER[0] * level + _DARKER[1]
    alone = on_rule & (heights <= thickness + 1) & ~inked
    # Under a darker pen, the rule's own pale pixels can go even where a stroke touches them.
    beside_ink = inked.any(axis=0)
    gone = alone | (core & seen & ~inked & beside_ink)
    rules[at[0][gone], at[1][gone]] = True
    return True


def _crossings(visible: Mask, level: Mask, upright: Mask) -> Mask:
    """Return the spots where two rules cross, which each of them takes for a stroke."""
    reach = 2 * _THICKEST_PX + 1
    across = cv2.morphologyEx(level.view(np.uint8), cv2.MORPH_CLOSE, np.ones((1, reach), np.uint8))
    down = cv2.morphologyEx(upright.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((reach, 1), np.uint8))
    return np.asarray(visible & (across & down).view(np.bool_))
