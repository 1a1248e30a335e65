"""The one place that decides whether an image holds one signature or more.

The image alone seldom tells two signatures from a first name and a surname, so the references are asked too.
Silhouettes pick the few pieces that are worth comparing stroke by stroke.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.several_signatures.pieces import Piece, band, halves, pieces_of
from examiner.examination.several_signatures.second_pen import (
    RemovedMarks,
    all_removed,
    removed_signature,
    without_scraps,
)
from examiner.examination.several_signatures.silhouettes import silhouette
from examiner.ink.masks import components
from examiner.ink.model import Ink
from examiner.methods import strokes
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_OF_IT = 0.55
_LONGEST_DIGIT_PX = 260
"""22 mm of unbroken line. A date or a printed note has none so long, and a signature nearly always has."""
_PIECES_TRIED = 3
_TWIN_SILHOUETTES = 0.94
_TWIN_DISTANCE = 0.055
"""Two signatures of one writer are about 0.04 apart, and two names in one signature about 0.1."""
_WIDE_GAP_IN_A_ROW, _WIDE_GAP_BETWEEN_ROWS = 5.5, 1.2
"""In sizes of the larger half."""
_LEAST_HALF, _LEAST_TWIN = 0.15, 0.3
"""As shares of the line: the least on either side of a wide gap, and in each of two like halves."""
_ROW_ASPECT = 1.3
"""Halves lie in rows if each is this much longer along the gap than across it."""
_LEAST_GAIN = {True: -0.01, False: 0.04}
"""How much more like the models a piece's silhouette must be than the whole's, by `Piece.clean`."""
_CUT_SHARES = (0.28, 0.75)
"""The least and the most of the line that a piece may hold, if it cuts strokes."""
_PLAINLY_ANOTHER_NAME = -1.0
"""As a comparability."""
_NEARLY_ALL = 0.85
_TIMES_NEARER, _TIMES_NEARER_IF_DOUBTFUL = 1.35, 1.75
"""How much nearer to the models a piece must be. It is doubtful if it cuts strokes or is _NEARLY_ALL."""


@dataclass(frozen=True, eq=False)
class Writing:
    """An image's writing, as far as it is needed here."""

    strokes: strokes.Description
    silhouette: Floats
    pieces: tuple[Piece, ...]
    ink: Callable[[], Ink]
    """Called only for a suspicious image."""
    removed: RemovedMarks | None = None

    @classmethod
    def of(cls, ink: Ink) -> "Writing":
        return cls(strokes.describe(ink), silhouette(ink.line_pixels), pieces_of(ink), lambda: ink)


class Crowding(NamedTuple):
    """An image that holds more than one signature, or other writing beside one."""

    parts: list[Ink]
    sign: Phrase
    """What shows it."""


def crowding(writing: Writing, models: Sequence[Writing], *, cropped: bool = False) -> Crowding | None:
    """Return why the writing is more than one signature. Each model is one signature of the known writer.

    `cropped` says that the comparison leaves some writing out, in which case a date or a note does not count.
    """
    found = _first_sign(writing, models)
    if found and not (cropped and _is_one_and_other_writing(found, models)):
        return found
    return wrong_ink(writing, models)


def wrong_ink(writing: Writing, models: Sequence[Writing]) -> Crowding | None:
    """Return both inks if the one that the cleaning took out is the models' signature, wherever it lies."""
    if not (models and writing.removed) or _gain(writing.removed.silhouette, writing, _usual(models)) <= 0:
        return None
    other = all_removed(ink := writing.ink())
    alone = strokes.describe(other)
    if alone.too_little_writing or _shows(alone, models) < 0:
        return None
    nearer = _TIMES_NEARER * _unlikeness(alone, models) < _unlikeness(writing.strokes, models)
    return Crowding(_both(ink, other), Phrase("sign.wrong-ink")) if nearer else None


def _first_sign(writing: Writing, models: Sequence[Writing]) -> Crowding | None:
    if parts := _around(_better_alone(writing, models), writing):
        return Crowding(parts, Phrase("sign.better-alone"))
    if parts := _around(_twin(writing), writing):
        return Crowding(parts, Phrase("sign.twin-halves"))
    if parts := _around(_far_apart(writing, models), writing):
        return Crowding(parts, Phrase("sign.far-apart"))
    if writing.removed and writing.removed.beside and (other := removed_signature(ink := writing.ink())):
        return Crowding(_both(ink, other), Phrase("sign.second-pen"))
    return None


def _both(ink: Ink, removed: Ink) -> list[Ink]:
    """Return the writing that was kept and the writing that was taken out, each cropped."""
    return [band(each, 0, 0, len(ink.mask)) for each in (without_scraps(ink), removed)]


def _is_one_and_other_writing(found: Crowding, models: Sequence[Writing]) -> bool:
    """Return whether the largest part shows the models' signature, and the rest, such as a date, does not."""
    inks = sorted(found.parts, key=lambda part: -np.count_nonzero(part.centre_line))
    if any(components(each.centre_line)[1][:, -1].max() > _LONGEST_DIGIT_PX for each in inks[1:]):
        return False
    parts = list(map(strokes.describe, inks))
    shows = [_shows(part, models) >= 0 for part in parts]
    return (
        shows[0]
        and not any(shows[1:])
        and len(parts[0].path) > _MOST_OF_IT * sum(len(part.path) for part in parts)
    )


def crowded_among(
    known: Mapping[str, Writing], models: Mapping[str, Writing], spread: Spread
) -> dict[str, Notice]:
    """Return, by label, the known items that hold several signatures. None is judged by its own model."""

    def judge(label: str) -> Crowding | None:
        return crowding(known[label], [model for other, model in models.items() if other != label])

    verdicts = zip(known, spread(judge, list(known)), strict=True)
    return {
        label: Notice.of("several-signatures.known", label=label, sign=found.sign)
        for label, found in verdicts
        if found
    }


def as_model(reference: Writing) -> Writing:
    """Return the reference, or its first half if it is one signature twice.

    Were every reference two signatures, two would otherwise pass for the writer's usual signature.
    """
    twin = _twin(reference)
    return Writing.of(twin.of(reference.ink())) if twin else reference


def signatures_in(writing: Writing, models: Sequence[Writing]) -> list[Ink]:
    """Return the ink of each signature."""
    if (found := crowding(writing, models)) is None:
        return [writing.ink()]
    return [each for part in found.parts for each in signatures_in(Writing.of(part), models)]


def _better_alone(writing: Writing, models: Sequence[Writing]) -> Piece | None:
    """Return the piece that is far more like the models than the whole is."""
    if not models:
        return None
    usual = _usual(models)
    gains = {piece: _gain(piece.silhouette, writing, usual) for piece in writing.pieces}
    # A cut through strokes can leave a bare flourish, which is like any other, so more is asked of it.
    likely = [
        piece
        for piece, gain in gains.items()
        if gain > _LEAST_GAIN[piece.clean] and (piece.clean or _CUT_SHARES[0] < piece.share < _CUT_SHARES[1])
    ]
    if not likely:
        return None
    ink, whole = writing.ink(), _unlikeness(writing.strokes, models)
    better = {}
    for piece in sorted(likely, key=lambda piece: -gains[piece])[:_PIECES_TRIED]:
        alone = strokes.describe(piece.of(ink))
        times = _TIMES_NEARER if piece.clean and piece.share < _NEARLY_ALL else _TIMES_NEARER_IF_DOUBTFUL
        if not alone.too_little_writing and times * (unlike := _unlikeness(alone, models)) < whole:
            better[piece] = unlike
    best = min(better, key=lambda piece: better[piece], default=None)
    # Some part of another name is always nearer than the whole, without showing the writer's.
    if best and _shows(writing.strokes, models) < _PLAINLY_ANOTHER_NAME:
        return best if _shows(strokes.describe(best.of(ink)), models) >= 0 else None
    return best


def _usual(models: Sequence[Writing]) -> Floats:
    """Return the models' mean silhouette, at unit length."""
    mean = np.mean([model.silhouette for model in models], axis=0)
    return np.asarray(mean / np.linalg.norm(mean))


def _gain(other: Floats, writing: Writing, usual: Floats) -> float:
    """Return how much more like the usual silhouette another is than the writing's."""
    return float(np.sum((other - writing.silhouette) * usual))


def _shows(signature: strokes.Description, models: Sequence[Writing]) -> float:
    """Return the margin by which it shows the models' name."""
    return strokes.comparability([each.strokes for each in models], len(models), signature)


def _twin(writing: Writing) -> Piece | None:
    """Return the first of two halves that are as alike as two signatures of one writer."""
    for pair in halves(writing.pieces):
        first, second = pair
        alike = np.sum(first.silhouette * second.silhouette) > _TWIN_SILHOUETTES
        if alike and first.clean and min(first.share, second.share) > _LEAST_TWIN:
            one, other = (strokes.describe(half.of(writing.ink())) for half in pair)
            enough = not (one.too_little_writing or other.too_little_writing)
            if enough and strokes.distance(one, other) < _TWIN_DISTANCE:
                return first
    return None


def _far_apart(writing: Writing, models: Sequence[Writing]) -> Piece | None:
    """Return the first of two halves with a gap that is wide for anyone, and for this writer."""
    width, first = _widest_gap(writing)
    if width < 1 or (models and width < 2 * median(_widest_gap(each)[0] for each in models)):
        return None
    return first


def _widest_gap(writing: Writing) -> tuple[float, Piece | None]:
    """Return the gap, as a multiple of the widest that names have, and the half before it."""
    gaps: list[tuple[float, Piece | None]] = [(0, None)]
    for pair in halves(writing.pieces):
        if min(half.share for half in pair) > _LEAST_HALF:
            rows = all(
                half.spread_px[1 - half.axis] > _ROW_ASPECT * half.spread_px[half.axis] for half in pair
            )
            size_px = max(np.sqrt(half.spread_px.prod()) for half in pair)
            gaps.append(
                (pair[0].gap_px / size_px / (_WIDE_GAP_BETWEEN_ROWS if rows else _WIDE_GAP_IN_A_ROW), pair[0])
            )
    return max(gaps, key=lambda gap: gap[0])


def _around(piece: Piece | None, writing: Writing) -> list[Ink]:
    """Return a piece and the writing on each side of it, or nothing if the rest is no more than a dash."""
    if piece is None:
        return []
    ink = writing.ink()
    ends = sorted({0, piece.start, piece.stop, ink.mask.shape[piece.axis]})
    bands = (band(ink, piece.axis, start, stop) for start, stop in pairwise(ends))
    parts = [part for part in bands if not strokes.describe(part).too_little_writing]
    return parts if len(parts) > 1 else []


def _unlikeness(signature: strokes.Description, models: Sequence[Writing]) -> float:
    """Return the mean distance to the nearest third of the models."""
    distances = sorted(map(partial(strokes.distance, signature), (model.strokes for model in models)))
    return float(np.mean(distances[: max(1, round(len(distances) / 3))]))
