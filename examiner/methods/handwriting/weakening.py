"""Make the directions count less in which one writer's tallies vary with the text and the pen."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats


@dataclass(frozen=True, eq=False)
class Weakening:
    """A few hundred writers show the variation inside each family, between families, and in the main axes."""

    within_families: Floats
    """For each family, a matrix that evens out the variation of its departures."""
    between_families: Floats
    """A matrix that takes out what neighbouring families share."""
    axes: Floats
    shares: Floats
    """How much of each axis is then taken out."""

    def evened(self, vectors: Floats) -> Floats:
        """Return the rows after the two matrices, and before any axis is taken out."""
        families = len(self.between_families)
        within = vectors.reshape(len(vectors), families, -1).transpose(1, 0, 2) @ self.within_families
        between = (self.between_families @ within.reshape(families, -1)).reshape(within.shape)
        return np.asarray(between.transpose(1, 0, 2).reshape(vectors.shape))

    def applied(self, vectors: Floats) -> Floats:
        evened = self.evened(vectors)
        return np.asarray(evened - (evened @ self.axes.T * self.shares) @ self.axes)

    def squared_lengths(self, vectors: Floats) -> Floats:
        """Return those of `applied(vectors)`, in half its time."""
        evened = self.evened(vectors)
        lost = (evened @ self.axes.T) ** 2 @ (self.shares * (2 - self.shares))
        return np.asarray((evened**2).sum(axis=1) - lost)

    def with_axes_restored(self, vectors: Floats) -> Floats:
        return np.asarray(vectors + (vectors @ self.axes.T * (self.shares / (1 - self.shares))) @ self.axes)
