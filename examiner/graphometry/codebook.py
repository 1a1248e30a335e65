"""Turn vectors into symbols with a k-means codebook."""

import numpy as np

from examiner.arrays import Floats, Indices

_ROUNDS = 4


def squared_distances(vectors: Floats, words: Floats) -> Floats:
    """Return (vectors, words)."""
    return np.asarray((vectors**2).sum(axis=1)[:, None] - 2 * vectors @ words.T + (words**2).sum(axis=1))


def encode(vectors: Floats, words: Floats) -> Indices:
    """Return the number of the word nearest each vector."""
    return np.asarray((vectors @ words.T - (words**2).sum(axis=1) / 2).argmax(axis=-1))


def learn_words(vectors: Floats, count: int) -> Floats:
    """Return the words after a few of Lloyd's rounds. The start is even steps through the vectors, not chance."""
    words = vectors[np.linspace(0, len(vectors) - 1, count).astype(int)]
    for _ in range(_ROUNDS):
        members = (encode(vectors, words) == np.arange(count)[:, None]).astype(vectors.dtype)
        sizes = members.sum(axis=1, keepdims=True)
        words = np.where(sizes > 0, members @ vectors / np.maximum(sizes, 1), words)
    return words
