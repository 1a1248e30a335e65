"""The corners of an item's marks, and the turn and shift that lay some of them exactly on another's."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.ink.line_points import Complexes
from examiner.ink.masks import levels_of, window_of

_MOST_CORNERS = 320
_MARGIN_PX = 8
_SPOKES = np.exp(2j * np.pi * np.arange(16) / 16).astype(np.complex64)
_AROUND = (np.array([2, 4.5, 7, 10], np.float32)[:, None] * _SPOKES).ravel()
"""Where a corner's surroundings are sampled, in pixels of the halved image: out to 1.7 mm."""
_UNKNOWN_SIZES = (1.0, 0.8, 1.25)
"""Where the resolution is unknown, each corner is described at these sizes."""
_MOST_RESIZING = {True: 0.025, False: 0.4}
"""The log of the most that two impressions differ in size, by whether both resolutions are known."""
_PAIRS_TRIED = 96
_ALIKE = 0.7
"""The correlation of two corners' surroundings at which they look the same."""
_SAME_TURN = np.cos(np.radians(22))
_SAME_PLACE_PX = 3.0
_LEAST_SPAN_PX = 10
"""Two corners that are closer say too little about a turn."""
_FEWEST_PAIRS = 5


@dataclass(frozen=True, eq=False)
class Corners:
    """Places that can be recognised at any angle."""

    places: Complexes
    """Column + row·i, in working pixels."""
    headings: Complexes
    """(sizes, corners): the direction in which most of the surrounding ink lies."""
    looks: Floats
    """(sizes, corners, samples): the surroundings, turned to that heading. Rows have a length of 1."""

    def only(self, kept: Mask) -> "Corners":
        """Return some of the corners."""
        return replace(
            self, places=self.places[kept], headings=self.headings[:, kept], looks=self.looks[:, kept]
        )


class Superposition(NamedTuple):
    """Lays a place of one item on `turn * place + shift` of another."""

    turn: complex
    shift: complex
    corners: int
    """How many corners then coincide and look the same."""

    @property
    def matrix(self) -> Floats:
        """2×3, for (column, row, 1)."""
        turn, shift = self.turn, self.shift
        return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])


def find_corners(marks: Mask, scale_known: bool) -> Corners:
    """Return the most distinct corners of the marks."""
    rows, columns = window_of(marks)
    cut = levels_of(np.pad(marks[rows, columns], _MARGIN_PX))
    halved = cv2.GaussianBlur(cv2.pyrDown(cut), (5, 5), 0.9)
    found = cv2.goodFeaturesToTrack(halved, _MOST_CORNERS, 0.03, 3)
    sizes = np.array(_UNKNOWN_SIZES[: 1 if scale_known else None], np.float32)[:, None, None]
    if found is None:
        nothing = np.zeros((len(sizes), 0, _AROUND.size), np.float32)
        return Corners(np.zeros(0, np.complex64), nothing[..., 0].astype(np.complex64), nothing)
    places = found.view(np.complex64).reshape(-1, 1)
    soft = cv2.GaussianBlur(halved, (5, 5), 0.9)

    def sample(offsets: Complexes) -> Floats:
        where = (places + offsets).astype(np.complex64)
        flat = where.reshape(-1, _AROUND.size)
        return cv2.remap(soft, flat.real, flat.imag, cv2.INTER_LINEAR).reshape(where.shape).astype(np.float32)

    headings = np.exp(1j * np.angle(sample(sizes * _AROUND) @ np.tile(_SPOKES, 4))).astype(np.complex64)
    looks = sample(sizes * _AROUND * headings[..., None])
    looks -= looks.mean(axis=-1, keepdims=True)
    looks /= np.linalg.norm(looks, axis=-1, keepdims=True) + 1e-6
    return Corners(
        2 * places[:, 0] + complex(columns.start - _MARGIN_PX, rows.start - _MARGIN_PX), headings, looks
    )


def best_overlay(moving: Corners, fixed: Corners) -> Superposition | None:
    """Return the overlay on which the most corners agree, or None if hardly any do."""
    if min(moving.places.size, fixed.places.size) < _FEWEST_PAIRS:
        return None
    resizing = _MOST_RESIZING[len(moving.looks) == len(fixed.looks) == 1]
    sizes = [(size, 0) for size in range(len(moving.looks))] + [
        (0, size) for size in range(1, len(fixed.looks))
    ]
    found = (_overlay(moving, fixed, *each, resizing) for each in sizes)
    return max(filter(None, found), key=lambda each: each.corners, default=None)


def _overlay(
    moving: Corners, fixed: Corners, size: int, fixed_size: int, resizing: float
) -> Superposition | None:
    likeness = moving.looks[size] @ fixed.looks[fixed_size].T
    partners = likeness.argmax(axis=1)
    best = np.argsort(-likeness[np.arange(partners.size), partners])[:_PAIRS_TRIED]
    turns = fixed.headings[fixed_size, partners[best]] * moving.headings[size, best].conj()
    guess = _consensus(moving.places[best], fixed.places[partners[best]], turns, resizing)
    if guess is None:
        return None
    turn, shift = guess
    ours, theirs = np.divmod(np.flatnonzero(likeness > _ALIKE), fixed.places.size)
    sources, targets = moving.places[ours], fixed.places[theirs]
    turns = fixed.headings[fixed_size, theirs] * moving.headings[size, ours].conj()
    turned = (turns * turn.conjugate()).real > _SAME_TURN * abs(turn)
    for tolerance_px in (1.5 * _SAME_PLACE_PX, _SAME_PLACE_PX, _SAME_PLACE_PX):
        near = np.flatnonzero(turned & (np.abs(turn * sources + shift - targets) < tolerance_px))
        if near.size < _FEWEST_PAIRS:
            return None
        source, target = sources[near], targets[near]
        spans = source - source.mean()
        turn = complex(np.vdot(spans, target) / (np.vdot(spans, spans) + 1e-6))
        shift = complex(target.mean() - turn * source.mean())
    return Superposition(turn, shift, np.unique(ours[near]).size) if turn else None


def _consensus(
    sources: Complexes, targets: Complexes, turns: Complexes, resizing: float
) -> tuple[complex, complex] | None:
    """Return the turn and the shift that the most pairs of corners agree on."""
    spans, images = sources - sources[:, None], targets - targets[:, None]
    lengths, reached = np.abs(spans) + 1e-3, np.abs(images) + 1e-3
    implied = images * spans.conj() / lengths**2
    agree = (implied * turns.conj()).real * lengths > _SAME_TURN * reached
    agree &= (
        agree.T & (lengths > _LEAST_SPAN_PX) & (np.abs(np.log(reached / lengths)) < resizing + 2 / lengths)
    )
    counts = agree.sum(axis=1)
    anchors = np.argsort(-counts)[:4]
    if counts[anchors[0]] < _FEWEST_PAIRS - 1:
        return None
    rows, others = np.nonzero(agree[anchors])
    firsts = anchors[rows]
    misses = np.abs(implied[firsts, others, None] * spans[firsts] - images[firsts])
    support = (misses < _SAME_PLACE_PX + 1).sum(axis=1)
    if support.max() < _FEWEST_PAIRS:
        return None
    first, other = firsts[support.argmax()], others[support.argmax()]
    return complex(implied[first, other]), complex(targets[first] - implied[first, other] * sources[first])
