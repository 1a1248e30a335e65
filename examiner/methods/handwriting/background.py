"""Sum up a set of writers as what is usual in their kind of writing."""

from collections.abc import Sequence

import numpy as np

from examiner.methods.handwriting.codebook import FAMILIES, unit
from examiner.methods.handwriting.model import ONE_IN, SCRIPTS, Background, Sample

FEWEST_WRITERS = 15
_MOST_PAIRED = 150


def background_of(name: str, writers: Sequence[Sequence[Sample]]) -> Background:
    """Return the background of writers who gave one page each or more. It holds nobody's writing."""
    means = np.array([np.mean([page.vector for page in pages], axis=0) for pages in writers])
    mean, count = means.mean(axis=0), len(writers)
    firsts = unit(np.array([pages[0].vector for pages in writers[:_MOST_PAIRED]]) - mean)
    by_family = firsts.reshape(len(firsts), FAMILIES, -1).transpose(1, 0, 2)
    others = (by_family @ by_family.transpose(0, 2, 1))[:, *np.triu_indices(len(firsts), 1)]
    twice = [
        unit(pages[0].vector - mean) * unit(pages[1].vector - mean) for pages in writers if len(pages) > 1
    ]
    own = np.reshape(twice, (len(twice), FAMILIES, by_family.shape[2])).sum(axis=2).T
    shares = 1 / np.array(ONE_IN)

    def levels(values: np.ndarray, quantiles: np.ndarray, out_of_reach: float, pairs: int) -> np.ndarray:
        """A frequency is given only where so few writers can show it."""
        if not values.size:
            return np.full((FAMILIES, len(ONE_IN)), out_of_reach, np.float32)
        table = np.quantile(values, quantiles, axis=1).T
        return np.where(np.array(ONE_IN) <= pairs, table, out_of_reach).astype(np.float32)

    return Background(
        name=name,
        writers=count,
        mean=mean,
        uncertainty=float(((means - mean) ** 2).sum() / (count * (count - 1))),
        spread=float(others.sum(axis=0).std()),
        supporting=levels(others, 1 - shares, 1.0, count * (count - 1) // 8),
        opposing=levels(own, shares, -1.0, len(twice)),
        script=SCRIPTS[int(np.mean([pages[0].scripts for pages in writers], axis=0).argmax())],
    )
