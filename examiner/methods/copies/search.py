"""Choose which pairs of outlines to fit, and redo only what a change to the batch touches."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from examiner.ink.line_points import Complexes
from examiner.methods.copies.fingerprint import compare
from examiner.methods.copies.outlines import Outline
from examiner.methods.copies.residual import residuals

_ALWAYS_FITTED = 16
_MOST_FITTED = 28
_ROUNDING = 1e-3
"""By which a pair's likeness may differ when it is taken the other way round."""


@dataclass(frozen=True)
class Match:
    """Two outlines, by position, of which one is a copy of the other or both are copies of a third."""

    first: int
    second: int
    residual: float
    """The mean gap between the strokes after an affine fit, from 0 (none) to 1 (the most that is a match)."""


class _Fits(NamedTuple):
    """What one outline was fitted to."""

    residuals: dict[Hashable, float]
    copies: list[Hashable]
    least_likeness: float
    """A new outline that is more like it than this would be fitted to it too."""


def find_copies(outlines: Sequence[Outline], start: int = 0) -> list[Match]:
    """Return the copies among pairs with first < second and second >= start, ordered by second, then first.

    Each outline is fitted to the first 16, so put references first, and to the 12 other earlier ones with the
    nearest fingerprints. A pair's residual depends on that pair alone. Up to 29 outlines, every pair is
    fitted; beyond that, a large family of duplicates is linked together without every pair being listed.
    """
    return CopySearch().find(dict(enumerate(outlines)), start, _ALWAYS_FITTED)


@dataclass(eq=False)
class CopySearch:
    """Searches one batch again and again as it changes. Each answer is that of a new search."""

    _last: Mapping[Hashable, _Fits] = field(default_factory=dict)

    def find(
        self,
        batch: Mapping[Any, Outline],
        start: int,
        always: int,
        spread: Callable[[Callable[[int], _Fits], Iterable[int]], Iterable[_Fits]] = map,
    ) -> list[Match]:
        """As `find_copies`, but each is fitted to the first `always`, up to 16, and to the nearest up to 28.

        Between calls those before `start` must stay, the rest must keep their order, and a key its outline.
        """
        if len(batch) < 2:
            return []
        keys, outlines, last = list(batch), list(batch.values()), self._last
        fingerprints = np.stack([each.fingerprint for each in outlines], axis=1)
        seconds = range(start, len(keys))
        outdated = _outdated(keys, fingerprints, seconds, last)
        fit = partial(_fitted, keys, outlines, fingerprints, min(always, _ALWAYS_FITTED), last)
        redone = dict(zip(outdated, spread(fit, outdated), strict=True))
        self._last = now = {keys[n]: redone[n] if n in redone else last[keys[n]] for n in seconds}
        place = {key: n for n, key in enumerate(keys)}
        return [
            Match(place[first], place[second], fits.residuals[first])
            for second, fits in now.items()
            for first in fits.copies
        ]


def _outdated(
    keys: Sequence[Hashable], fingerprints: Complexes, seconds: range, last: Mapping[Hashable, _Fits]
) -> list[int]:
    """Return the outlines that are new, that were fitted to one that has gone, or that a new one is near."""
    gone = last.keys() - keys
    new = [n for n in seconds if keys[n] not in last]
    sound = np.array(
        [n for n in seconds if keys[n] in last and last[keys[n]].residuals.keys().isdisjoint(gone)], int
    )
    least = np.array([last[keys[n]].least_likeness for n in sound])
    for n in new:
        if len(sound) and sound[-1] > n:
            stays = (sound < n) | (compare(fingerprints[:, sound], fingerprints[:, n])[0] < least - _ROUNDING)
            sound, least = sound[stays], least[stays]
    return sorted(set(seconds).difference(sound.tolist()))


def _fitted(
    keys: Sequence[Hashable],
    outlines: Sequence[Outline],
    fingerprints: Complexes,
    always: int,
    last: Mapping[Hashable, _Fits],
    second: int,
) -> _Fits:
    likeness, angles = compare(fingerprints[:, :second], outlines[second].fingerprint)
    nearest = always + np.argsort(-likeness[always:], kind="stable")[: _MOST_FITTED - always]
    firsts = [*range(min(second, always)), *sorted(nearest.tolist())]
    known = dict(last[keys[second]].residuals) if keys[second] in last else {}
    if lacking := [n for n in firsts if keys[n] not in known]:
        found = residuals(
            [outlines[n] for n in lacking], outlines[second], likeness[lacking], angles[lacking]
        )
        known.update(zip((keys[n] for n in lacking), found.tolist(), strict=True))
    kept = {keys[n]: known[keys[n]] for n in firsts}
    least = float(likeness[nearest[-1]]) if len(firsts) == _MOST_FITTED else -np.inf
    return _Fits(kept, [key for key, residual in kept.items() if residual < 1], least)
