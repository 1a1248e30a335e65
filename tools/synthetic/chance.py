"""Seeded randomness."""

import zlib

import numpy as np

from examiner.arrays import Floats


def generator(*key: object) -> np.random.Generator:
    """Return a generator that depends only on the key's text."""
    return np.random.default_rng(zlib.crc32(" ".join(map(str, key)).encode()))


def wander(along: Floats, wavelength: float, random: np.random.Generator) -> Floats:
    """Return smooth noise with a spread of about 1 at these positions, which rise from 0."""
    cell, part = np.divmod(2 * along / wavelength + random.random(), 1)
    knots = random.standard_normal(int(cell[-1]) + 2)
    index = cell.astype(int)
    return np.asarray(knots[index] + np.diff(knots)[index] * part**2 * (3 - 2 * part))
