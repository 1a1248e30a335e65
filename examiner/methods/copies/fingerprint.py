"""A summary of a centre line that survives any turn, stretch or shear, and is quick to compare.

Whitening a line leaves only a rotation unknown. The fingerprint is the whitened line's blurred image,
with its directions, as harmonics round rings, so one product compares two lines at every rotation.
"""

import numpy as np

from examiner.arrays import Floats
from examiner.ink.line_fitting import move
from examiner.ink.line_points import Complexes, LinePoints

_RADII = np.linspace(0.3, 2.4, 7, dtype=np.float32)
_BLUR = 0.17
_HARMONICS = np.arange(14)
_ANGLES = np.linspace(0, 2 * np.pi, 90, endpoint=False)
_WAVES = np.exp(1j * _ANGLES[:, None] * _HARMONICS).astype(np.complex64).view(np.float32).T


def fingerprint(line: LinePoints) -> Complexes:
    """Return (harmonics, channels), of unit length."""
    places, directions = _whitened(line)
    radius, inward = np.abs(places), np.exp(-1j * np.angle(places))
    rings = np.exp(-0.5 * ((radius[:, None] - _RADII) / _BLUR) ** 2) / np.sqrt(_RADII)
    bearing = (directions * inward)[:, None] ** 2
    waves = np.vander(inward, len(_HARMONICS), increasing=True).T.astype(np.complex64)
    harmonics = waves @ np.hstack([rings, rings * bearing, rings * bearing.conj()])
    harmonics *= np.tile(np.exp(-0.5 * (_HARMONICS[:, None] * _BLUR / _RADII) ** 2), 3)
    harmonics[0] *= 0.3  # Every line has much the same amount of ink on each ring.
    return np.asarray(harmonics / max(np.linalg.norm(harmonics), 1e-9), np.complex64)


def compare(others: Complexes, one: Complexes) -> tuple[Floats, Floats]:
    """Return the best likeness, up to 1, of each of (harmonics, lines, channels) to one, and its angle."""
    products = np.ascontiguousarray((others @ one.conj()[..., None])[..., 0].T)
    likeness = products.view(np.float32) @ _WAVES
    best = likeness.argmax(axis=1)
    return likeness[np.arange(len(best)), best], _ANGLES[best]


def implied_warps(moving: list[LinePoints], fixed: LinePoints, angles: Floats) -> Complexes:
    """Return the warps that whiten each line, turn it by its angle, and undo the whitening of `fixed`."""
    turned = np.array([(*line.whitening, 0) for line in moving]) * np.exp(1j * angles)[:, None]
    a, b = fixed.whitening
    return np.asarray(
        (a * turned - b * turned[:, [1, 0, 2]].conj()) / (abs(a) ** 2 - abs(b) ** 2), np.complex64
    )


def intricacy(line: LinePoints) -> float:
    """Return about how many separate patches the whitened line passes through.

    A straight stroke has 10, a circle or any oval 24, and an ordinary signature 40.
    """
    places = _whitened(line)[0, ::3]
    return float(1 / np.exp(-0.5 * np.minimum(np.abs(places[:, None] - places) / 0.15, 8) ** 2).mean())


def _whitened(line: LinePoints) -> Complexes:
    return np.asarray(move(line.points[None], np.array([[*line.whitening, 0]], np.complex64))[0])
