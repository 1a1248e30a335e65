"""Part the pen's ink from print and stamps of another colour.

Inks multiply the light, so their optical densities add. An ink's tint is its optical density in red, green
and blue over their mean: (1, 1, 1) for any gray, and much the same in a faint stroke as in a heavy one.
"""

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.imaging.marks import closed, components, grow, stroke_width_px

_OPTICAL = -np.log((255 - np.arange(256) + 20) / 275).astype(np.float32)
"""Optical density for each density level. The offset keeps the noise in black from having a colour."""
_HUE_PLANE = np.array([[1, -1, 0], [1, 1, -2]], np.float32) / np.sqrt([[2], [6]], dtype=np.float32)
_BIN = 0.04
_BINS = 101
_APART = 0.24
"""Tints closer than this are one ink."""


def tint_of(colour: Floats) -> Floats:
    """Return the place on the plane of hues of an ink with this density in red, green and blue."""
    return _hues(_OPTICAL[np.rint(colour).clip(1, 255).astype(int)])


def other_inks(
    channels: Levels, density: Levels, visible: Mask, marks: Mask, letters: Mask, picked: Floats | None
) -> tuple[Mask, Mask] | None:
    """Return where other inks lie bare and where they show at all, or None if there is one colour.

    `channels` is the density in red, green and blue. `visible` is all that may be ink, `marks` the bodies of
    the marks, and `letters` those known to be print. The pen's is the ink nearest to the `picked` tint, or
    else the one that looks most like handwriting.
    """
    where = np.flatnonzero(visible)
    body, printed = marks.ravel()[where], letters.ravel()[where]
    unknown = body & ~grow(letters, 2).ravel()[where]
    if np.count_nonzero(unknown) < 50:
        return None
    optical = cv2.LUT(channels, _OPTICAL)
    # Blurring cancels a scanner's colour fringes, which are opposite on the two sides of a stroke.
    smooth = cv2.GaussianBlur(optical, (7, 7), 1.1).reshape(-1, 3)[where] + 1e-3
    hues = _hues(smooth)
    # Only the middle of a stroke votes, so that a fine pen is not outvoted by a broad stamp.
    darkness = density.ravel()[where]
    crest = cv2.blur(cv2.dilate(density, np.ones((3, 3), np.uint8)), (3, 3)).ravel()[where]
    votes = unknown & (darkness >= 0.85 * crest)
    inks = _distinct_hues(hues[votes], np.minimum(darkness[votes], 80))
    if (printed & body).any():
        inks = _with_hue(inks, np.median(hues[printed & body], axis=0), 0.75 * _APART)
    if picked is not None:
        inks = _with_hue(inks, picked, 2 * _APART)
    if len(inks) < 2:
        return None
    nearest = np.argmin([np.hypot(*(hues - ink).T) for ink in inks], axis=0)
    layers = [_paint(visible.shape, where[body & ~printed & (nearest == ink)]) for ink in range(len(inks))]
    if picked is None:
        scores = np.array(
            [_handwriting(layer, density, hue) for layer, hue in zip(layers, inks, strict=True)]
        )
        if (printed & body).any():
            scores[np.bincount(nearest[printed & body]).argmax()] *= 0.4  # The letters that were missed.
        pen = int(scores.argmax())
    else:
        pen = int(np.linalg.norm(inks - picked, axis=1).argmin())
    for ink in range(len(inks)):
        if ink != pen and _is_shade(_paint(visible.shape, where[body & (nearest == ink)]), layers[pen]):
            nearest[nearest == ink] = pen
    own = nearest == pen
    if own.all() or not layers[pen].any():
        return None
    strength = float(np.median(smooth[own & body & ~printed].mean(axis=1)))
    pen_like, mixed = own.copy(), ~own
    for ink in np.unique(nearest[~own]):
        like = nearest == ink
        own[like] = _amount(inks[pen], inks[ink], smooth[like], hues[like], body[like]) > 0.8 * strength
        mixed[pen_like] |= (
            _amount(inks[ink], inks[pen], smooth[pen_like], hues[pen_like], body[pen_like]) > 0.2
        )
    bare = _without_strays(
        _paint(visible.shape, where[~own]), _paint(visible.shape, where[own & body]), marks
    )
    return bare, _paint(visible.shape, where[mixed & body]) & grow(bare & marks, 12)


def _with_hue(inks: Floats, hue: Floats, apart: float) -> Floats:
    return np.vstack([inks, hue]) if (np.linalg.norm(inks - hue, axis=1) > apart).all() else inks


def _hues(optical: Floats) -> Floats:
    return np.asarray(optical @ _HUE_PLANE.T / (optical @ np.full((3, 1), 1 / 3, np.float32)))


def _paint(shape: tuple[int, ...], where: Indices) -> Mask:
    mask = np.zeros(shape, np.bool_)
    mask.ravel()[where] = True
    return mask


def _distinct_hues(hues: Floats, weights: Levels) -> Floats:
    """Return the peaks of the hues' histogram that have a valley between them, the highest first."""
    bins = (np.rint(hues / _BIN).astype(int) + _BINS // 2).clip(0, _BINS - 1)
    counts = np.bincount(bins[:, 0] * _BINS + bins[:, 1], weights, _BINS**2).reshape(_BINS, _BINS)
    counts = cv2.GaussianBlur(counts.astype(np.float32), (0, 0), 1.1)
    tops = np.argwhere(
        (counts == cv2.dilate(counts, np.ones((5, 5), np.uint8))) & (counts > 0.015 * counts.max())
    )
    peaks: list[Indices] = []
    for top in tops[np.argsort(-counts[tuple(tops.T)], kind="stable")]:
        paths = [np.rint(np.linspace(top, peak, 24)).astype(int) for peak in peaks]
        if all(
            np.linalg.norm(path[0] - path[-1]) * _BIN >= _APART
            and counts[tuple(path.T)].min() < 0.7 * counts[tuple(top)]
            for path in paths
        ):
            peaks.append(top)
    return np.asarray((np.reshape(peaks[:5], (-1, 2)) - _BINS // 2) * _BIN, np.float32)


def _is_shade(layer: Mask, pen: Mask) -> bool:
    """Say whether a hue is found only within the pen's strokes, as in its blots or at its edges."""
    return bool(np.count_nonzero(layer & grow(pen, 3)) >= 0.75 * np.count_nonzero(layer))


def _handwriting(layer: Mask, density: Levels, hue: Floats) -> float:
    """Score an ink by its length of slender, winding strokes.

    Letters of print are stubby. Rings, frames and lines lie on their own convex hull, and count for little.
    """
    if not layer.any():
        return 0.0
    labels, stats = components(closed(layer, 3))
    score = 1e-3 * min(int(np.count_nonzero(layer)), 1000)
    for label in 1 + np.flatnonzero(stats[1:, 2:4].min(axis=1) >= 14):
        left, top, width, height, area = stats[label]
        piece = (labels[top : top + height, left : left + width] == label).view(np.uint8)
        outline = np.concatenate(cv2.findContours(piece, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0])
        stroke_px = 2 * area / len(outline)
        rim = cv2.polylines(np.zeros_like(piece), [cv2.convexHull(outline)], True, 1, int(2 * stroke_px + 6))
        winding = np.mean(rim[outline[:, 0, 1], outline[:, 0, 0]] == 0)
        slender = (
            np.clip((np.hypot(width, height) / stroke_px - 10) / 15, 0.01, 1) * min(6 / stroke_px, 1) ** 2
        )
        score += len(outline) * slender * (winding**2 + (0 if _is_round(outline[:, 0], stroke_px) else 0.03))
    # The pen's ink is mostly such strokes, where a stamp or print has many letters besides.
    purity = score / (2 * np.count_nonzero(layer) / stroke_width_px(layer))
    # Pens are mostly blue or black, and darker than a pattern printed on the paper.
    reddish, bluish = hue[0] < -0.25, hue[1] > 0.15 and abs(hue[0]) < 0.7 * hue[1]
    usual = 0.2 if reddish else 2.0 if bluish else 1.0 if np.hypot(*hue) < 0.25 else 0.3
    return float(score * np.sqrt(purity) * usual * min(np.percentile(density[layer], 75) / 70, 1) ** 4)


def _is_round(points: Indices, stroke_px: float) -> bool:
    """Say whether the points lie on one circle."""
    centred = points - points.mean(axis=0)
    centre = np.linalg.lstsq(2 * centred, (centred**2).sum(axis=1))[0]
    return bool(np.hypot(*(centred - centre).T).std() < stroke_px)


def _amount(ink: Floats, host: Floats, optical: Floats, hues: Floats, body: Mask) -> Floats:
    """Return an ink's optical density in a host ink's pixels, less what the host's scatter explains."""
    towards = ink - host
    share = (hues - host) @ towards / (towards @ towards)
    lower = np.percentile(share[body], 16) if body.any() else 0
    scatter = np.clip(-2 * lower, 0.05, 0.4)
    return np.asarray((share - scatter) / (1 - scatter) * optical.mean(axis=1))


def _without_strays(other: Mask, pen: Mask, marks: Mask) -> Mask:
    """Give back to the pen the odd pixels on its strokes that noise has tinted."""
    count, labels = cv2.connectedComponents(other.view(np.uint8))
    owner = labels[other]
    clear_of_pen = np.bincount(owner[(marks & ~grow(pen, 2))[other]], minlength=count)
    kept = np.zeros_like(other)
    kept[other] = clear_of_pen[owner] >= 4
    return kept
