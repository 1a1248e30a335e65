"""Guess the warp between two centre lines by pairing places whose surroundings look alike.

Lost strokes and stray lines do not upset it. It holds for turns up to about 25° and changes of size up to
about a third.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.ink.line_points import Complexes, LinePoints

_CELL_PX = 6.0
_BLUR_CELLS = 1.5
_RING = np.exp(2j * np.pi * np.arange(6) / 6)
_AROUND_CELLS = np.concatenate([[0], 3.5 * _RING, 7 * _RING * 1j])
_STRIDE = 3
_PARTNER_STEPS = 23
_LEAST_SCALE = 0.4
"""A proposal that shrinks the line further than this, or turns it far, gets no support."""
_TOLERANCES = (0.35, 0.25, 0.15)
_DAMPING = np.diag([1e-3, 1, 1e-3]).astype(np.float32)
"""Keeps a few pairs from stretching the warp far."""


@dataclass(frozen=True, eq=False)
class Landmarks:
    places: Complexes
    """Some of a line's points."""
    looks: Levels
    """For each place, how much line runs in each of three directions near it. Rows have a length of 255."""


def landmarks(line: LinePoints) -> Landmarks:
    """Describe the surroundings of points along the line, out to about 4 mm."""
    places, directions = line.points
    cells = places * line.size_px / _CELL_PX
    cells = cells - complex(cells.real.min() - 9, cells.imag.min() - 9)
    shape = int(cells.imag.max()) + 10, int(cells.real.max()) + 10
    shares = ((directions[:, None] * _RING[:3].conj()).real) ** 4
    image = np.zeros((*shape, 3), np.float32)
    rows, columns = np.rint([cells.imag, cells.real]).astype(int)
    np.add.at(image, (rows, columns), shares.astype(np.float32))
    image = cv2.GaussianBlur(image, (0, 0), _BLUR_CELLS)
    where = (cells[::_STRIDE, None] + _AROUND_CELLS).astype(np.complex64)
    samples = cv2.remap(image, where.real, where.imag, cv2.INTER_LINEAR)
    looks = np.sqrt(samples).reshape(len(where), -1)
    looks *= 255 / np.linalg.norm(looks, axis=1, keepdims=True)
    return Landmarks(places[::_STRIDE], np.rint(looks).astype(np.uint8))


def guess_warps(moving: list[Landmarks], fixed: Landmarks) -> Complexes:
    """Return a warp for each of `moving`, by consensus among the pairs of places that look most alike."""
    sources = np.array([each.places[::2] for each in moving])
    looks, known = (
        np.array([each.looks[::2] for each in moving], np.float32),
        fixed.looks.T.astype(np.float32),
    )
    targets = fixed.places[(looks @ known - 0.5 * (known**2).sum(axis=0)).argmax(axis=-1)]

    # Each pair, with one from further along the line, proposes a turn, a scale and a shift.
    spans, images = (each - np.roll(each, _PARTNER_STEPS, axis=1) for each in (sources, targets))
    a = images * spans.conj() / (np.abs(spans) ** 2 + 1e-6)
    a, c = a[:, ::2, None], (targets - a * sources)[:, ::2, None]
    errors = a * sources[:, None] + c - targets[:, None]
    support = (_agreement(errors, _TOLERANCES[0]) * (a.real > _LEAST_SCALE)).sum(axis=-1)
    error = errors[np.arange(len(moving)), support.argmax(axis=1)]

    terms = np.stack([sources, sources.conj(), np.ones_like(sources)], axis=-1)
    for tolerance in _TOLERANCES:
        weighted = (terms.conj() * _agreement(error, tolerance)[..., None] ** 2).transpose(0, 2, 1)
        warps = np.linalg.solve(weighted @ terms + _DAMPING, weighted @ targets[..., None])
        error = (terms @ warps)[..., 0] - targets
    return np.asarray(warps[..., 0])


def _agreement(errors: Complexes, tolerance: float) -> Floats:
    return np.asarray(1 / (1 + (errors.real**2 + errors.imag**2) / tolerance**2))
