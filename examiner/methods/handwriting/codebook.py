"""Sort shapes into families, and sum how a writer's shapes differ from each family's usual one.

This is a soft VLAD (Jégou et al. 2010). A family is such as "the foot of a bowl" or "the top of a loop".
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from examiner.methods.handwriting.shapes import Shapes

FAMILIES = 64
_SHARPNESS = 30.0
"""How strongly a shape belongs to its nearest family alone."""
_CHUNK = 40
"""Shapes this far apart, about three letters, are taken for independent."""
_DRAWS = 4
_HEIGHT_BANDS = np.array([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 0.9, 1.2])
"""In sizes from the middle of the line."""


@dataclass(frozen=True, eq=False)
class Tally:
    """The sum over some writing. Two pages' tallies add up to that of both."""

    departures: Floats
    """A row for each family: its shapes' differences from the usual one, summed."""
    counts: Floats
    scatter: Floats
    """A few draws of what the choice of words alone adds to `departures`: its chunks, with random signs."""
    heights: Floats
    """How many shapes lie in each band above or below the middle of the line. Capitals fill few bands."""
    length: float
    """Of the pen's path, in sizes."""
    area: float
    """Of the ink, in square sizes."""

    @classmethod
    def of_all(cls, tallies: Sequence["Tally"]) -> "Tally":
        return cls(
            np.sum([each.departures for each in tallies], axis=0),
            np.sum([each.counts for each in tallies], axis=0),
            np.sum([each.scatter for each in tallies], axis=0),
            np.sum([each.heights for each in tallies], axis=0),
            sum(each.length for each in tallies),
            sum(each.area for each in tallies),
        )

    def __sub__(self, part: "Tally") -> "Tally":
        return Tally(
            self.departures - part.departures,
            np.maximum(self.counts - part.counts, 0),
            self.scatter - part.scatter,
            self.heights - part.heights,
            self.length - part.length,
            self.area - part.area,
        )

    @property
    def vector(self) -> Floats:
        """A unit vector, in which a frequent family does not drown the others."""
        return unit((self.departures / np.sqrt(self.counts + 1)[:, None]).ravel())

    @property
    def noise(self) -> Floats:
        """The draws of `scatter`, scaled as `vector` is."""
        roots = np.sqrt(self.counts + 1)[:, None]
        scaled = self.scatter / (roots * np.linalg.norm(self.departures / roots))
        return np.asarray(scaled.reshape(_DRAWS, -1))

    @property
    def inventory(self) -> Floats:
        """What the script is told from: `vector`, and how often each family and each height occurs."""
        shares = (np.sqrt(each / each.sum()) for each in (self.counts, self.heights))
        return np.concatenate([self.vector, next(shares), 3 * next(shares)], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Codebook:
    mean: Floats
    projection: Floats
    centres: Floats

    def reduced(self, values: Floats) -> Floats:
        """Return shapes as unit vectors in the space of the centres."""
        return unit((values - self.mean) @ self.projection)

    def memberships(self, reduced: Floats) -> Floats:
        """Return how far each shape belongs to each family. A row sums to 1."""
        nearness = reduced @ self.centres.T - (self.centres**2).sum(axis=1) / 2
        weights = np.exp(np.float32(_SHARPNESS) * (nearness - nearness.max(axis=1, keepdims=True)))
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def tally(self, shapes: Shapes) -> Tally:
        reduced = self.reduced(shapes.values)
        memberships = self.memberships(reduced)
        padding = ((0, -len(reduced) % _CHUNK), (0, 0))
        weights, values = (
            np.pad(each, padding).reshape(-1, _CHUNK, each.shape[1]) for each in (memberships, reduced)
        )
        counts = weights.sum(axis=1)
        chunks = weights.transpose(0, 2, 1) @ values - counts[..., None] * self.centres
        departures, shares = chunks.sum(axis=0), counts / (counts.sum(axis=0) + np.float32(1e-9))
        wobbles = (chunks - shares[..., None] * departures).reshape(len(chunks), -1)
        signs = np.random.default_rng(0).choice(np.array([-1, 1], np.float32), (len(chunks), _DRAWS)).T
        scatter = (signs @ wobbles).reshape(_DRAWS, *departures.shape)
        scatter /= np.sqrt(np.maximum(1 - (shares**2).sum(axis=0), np.float32(0.25)))[:, None]
        bands = np.searchsorted(_HEIGHT_BANDS, np.abs(shapes.heights))
        heights = np.bincount(bands, minlength=len(_HEIGHT_BANDS) + 1).astype(np.float32)
        return Tally(
            departures, counts.sum(axis=0), scatter, heights, shapes.length, shapes.length * shapes.breadth
        )


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9)))
