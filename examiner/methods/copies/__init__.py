"""Find signatures that superimpose more closely than a hand repeats itself."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.methods.copies.fingerprint import compare
from examiner.methods.copies.outlines import Outline, outline
from examiner.methods.copies.residual import residuals

__all__ = ["METHOD_VERSION", "Match", "Outline", "find_copies", "outline"]

METHOD_VERSION = 1

_ALWAYS_FITTED = 16
_NEAREST_FITTED = 12


@dataclass(frozen=True)
class Match:
    """Two outlines, by position, of which one is a copy of the other or both are copies of a third."""

    first: int
    second: int
    residual: float
    """The mean gap between the strokes after an affine fit, from 0 (none) to 1 (the most that is a match)."""


def find_copies(outlines: Sequence[Outline], start: int = 0) -> list[Match]:
    """Return the copies among pairs with first < second and second >= start, ordered by second, then first.

    Each outline is fitted to the first 16, so put references first, and to the 12 other earlier ones with the
    nearest fingerprints. A pair's residual depends on that pair alone. Up to 29 outlines, every pair is
    fitted; beyond that, a large family of duplicates is linked together without every pair being listed.
    """
    if len(outlines) < 2:
        return []
    fingerprints = np.stack([each.fingerprint for each in outlines], axis=1)
    matches = []
    for second in range(max(start, 1), len(outlines)):
        likeness, angles = compare(fingerprints[:, :second], outlines[second].fingerprint)
        nearest = _ALWAYS_FITTED + np.argsort(-likeness[_ALWAYS_FITTED:], kind="stable")[:_NEAREST_FITTED]
        firsts = [*range(min(second, _ALWAYS_FITTED)), *sorted(nearest.tolist())]
        others = [outlines[first] for first in firsts]
        found = residuals(others, outlines[second], likeness[firsts], angles[firsts]).tolist()
        matches += [Match(first, second, each) for first, each in zip(firsts, found, strict=True) if each < 1]
    return matches
