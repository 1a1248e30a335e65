"""Part the pen's ink from print and stamps of another colour.

Inks multiply the light, so their optical densities add. An ink's tint is its optical density in red, green
and blue over their mean: (1, 1, 1) for any gray, and much the same in a faint stroke as in a heavy one.
"""

from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Indices, Levels, Mask
from examiner.imaging.handwriting import handwriting_score
from examiner.imaging.marks import grow, paint

_OPTICAL = -np.log((255 - np.arange(256) + 60) / 315).astype(np.float32)
"""Optical density for each density level. The offset keeps the noise in black from having a colour."""
_HUE_PLANE = np.array([[1, -1, 0], [1, 1, -2]], np.float32) / np.sqrt([[2], [6]], dtype=np.float32)
_AXES = np.vstack([_HUE_PLANE, np.full(3, 1 / 3)])
_GRAY = np.zeros(2, np.float32)
_HUE_NOISE = 0.06
_BIN = 0.04
_BINS = 101
_APART = 0.24
"""Tints closer than this are one ink."""


class Inks(NamedTuple):
    """The inks in a region. Tints are places on the plane of hues."""

    sharp: Levels
    """Density in red, green and blue, or in gray alone."""
    smooth: Levels
    pen: Floats
    toner: Floats
    stamps: Floats
    pen_marks: Mask
    """Marks of the pen's colour that are not known to be print."""
    other_marks: Mask

    @property
    def pen_is_like_toner(self) -> bool:
        """Colour does not tell the pen from the print."""
        return bool(np.linalg.norm(self.pen - self.toner) < _APART)


def tint_of(colour: Floats) -> Floats:
    """Return the place on the plane of hues of an ink with this density in red, green and blue."""
    return _hues(_OPTICAL[np.rint(colour).clip(1, 255).astype(int)])


def one_ink(density: Levels, marks: Mask, letters: Mask) -> Inks:
    """Return the inks of a scan that has no colour."""
    return Inks(density, density, _GRAY, _GRAY, np.empty((0, 2), np.float32), marks & ~letters, letters)


def find_inks(channels: Levels, density: Levels, marks: Mask, letters: Mask, picked: Floats | None) -> Inks:
    """Sort the marks by colour. `letters` are those known to be print.

    `channels` is the density in red, green and blue. The pen's is the ink nearest to the `picked` tint, or
    else the one that looks most like handwriting.
    """
    where = np.flatnonzero(marks)
    printed, unknown = letters.ravel()[where], ~grow(letters, 2).ravel()[where]
    if np.count_nonzero(unknown) < 50:
        return one_ink(density, marks, letters)
    # Blurring cancels a scanner's colour fringes, and makes the gray as soft as JPEG leaves the colour.
    smooth = cv2.GaussianBlur(channels, (7, 7), 1.1)
    hues = _hues(_optical(smooth, where) + 1e-3)
    # Only the middle of a stroke votes, so that a fine pen is not outvoted by a broad stamp.
    darkness = density.ravel()[where]
    crest = cv2.blur(cv2.dilate(density, np.ones((3, 3), np.uint8)), (3, 3)).ravel()[where]
    votes = unknown & (darkness >= 0.85 * crest)
    toner = np.median(hues[printed], axis=0) if printed.any() else _GRAY
    tints = _distinct_hues(hues[votes], np.minimum(darkness[votes], 80))
    if printed.any() or not len(tints):
        tints = _with_hue(tints, toner, 0.75 * _APART)
    if picked is not None:
        tints = _with_hue(tints, picked, 2 * _APART)
    nearest = np.argmin([np.hypot(*(hues - tint).T) for tint in tints], axis=0)
    layers = [paint(marks.shape, where[~printed & (nearest == ink)]) for ink in range(len(tints))]
    if picked is not None:
        pen = int(np.linalg.norm(tints - picked, axis=1).argmin())
    elif len(tints) > 1:
        pen = int(np.argmax([handwriting_score(*each, density) for each in zip(layers, tints, strict=True)]))
    else:
        pen = 0
    near_pen = grow(layers[pen], 3).ravel()[where]
    # A hue that is found only within the pen's strokes is that of its blots or its edges.
    own = np.bincount(nearest, near_pen, len(tints)) >= 0.75 * np.bincount(nearest, minlength=len(tints))
    own[pen] = True
    stamps = tints[~own & (np.linalg.norm(tints - toner, axis=1) > 0.75 * _APART)]
    written = paint(marks.shape, where[own[nearest] & ~printed])
    return Inks(channels, smooth, tints[pen], toner, stamps, written, letters | (marks & ~written))


def pen_amounts(inks: Inks, where: Indices, level: float) -> list[Floats | float]:
    """Unmix the pen at these pixels from toner, from a stamp and from both; then say how distinct they are.

    Each amount is 1 in a bare stroke of density `level` and 0 in the other ink, from sharp and from blurred
    pixels. It tends to 0 where the two tints are too alike to tell.
    """
    if inks.sharp.ndim == 2:
        return [0.0] * 13
    pen, toner = (np.append(tint, 1) for tint in (inks.pen, inks.toner))
    stamps = [np.append(tint, 1) for tint in inks.stamps] or [toner]
    found: list[Floats | float] = []
    for image in (inks.sharp, inks.smooth):
        optical = _optical(image, where) / _OPTICAL[int(level)]
        for rivals in ([[toner]], [[stamp] for stamp in stamps], [[toner, stamp] for stamp in stamps]):
            found.append(np.min([optical @ _unmixer(pen, *each) for each in rivals], axis=0).clip(-2, 3))
        others = [optical @ _unmixer(stamp, pen, toner) for stamp in stamps]
        found.append(np.max(others, axis=0).clip(-2, 3))
    apart = [min(float(np.linalg.norm(ink - stamp)) for stamp in stamps) for ink in (pen, toner)]
    both = min(float(_unmixer(pen, toner, stamp) @ np.linalg.solve(_AXES, pen)) for stamp in stamps)
    return [*found, *apart, float(np.linalg.norm(pen - toner)), both, 1.0]


def _unmixer(ink: Floats, *rivals: Floats) -> Floats:
    """Return the weights of red, green and blue that measure an ink and are blind to its rivals.

    Inks are (hue, hue, 1). Rivals that JPEG's colour noise would not let it cancel are damped instead.
    """
    shifts = np.array([rival[:2] - rivals[0][:2] for rival in rivals])
    towards = ink[:2] - rivals[0][:2]
    spread = _HUE_NOISE**2 * np.eye(2) + np.outer(towards, towards) + 4 * shifts.T @ shifts
    across = np.linalg.solve(spread, towards)
    return np.asarray(np.append(across, -across @ rivals[0][:2]) @ _AXES, np.float32)


def _optical(channels: Levels, where: Indices) -> Floats:
    return np.asarray(_OPTICAL.take(channels.reshape(-1, 3).take(where, axis=0)))


def _with_hue(inks: Floats, hue: Floats, apart: float) -> Floats:
    return np.vstack([inks, hue]) if (np.linalg.norm(inks - hue, axis=1) > apart).all() else inks


def _hues(optical: Floats) -> Floats:
    return np.asarray(optical @ _HUE_PLANE.T / (optical @ np.full((3, 1), 1 / 3, np.float32)))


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
