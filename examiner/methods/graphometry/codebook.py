"""Turn vectors into symbols with a k-means codebook.

One changed choice of a nearest word changes the whole codebook. So vectors and words are whole numbers held
in float64, whose sums and products are exact in any order, and every system makes the same choices.
"""

import numpy as np

from examiner.arrays import Floats, Indices

_ROUNDS = 4
_SAMPLE = 1200
_KINSHIP = 0.15
_LEAST_KINSHIP_VARIANCE = 65
"""Keeps identical vectors from dividing by zero."""


def learn_words(vectors: Floats, count: int) -> Floats:
    """Return (count, measures) after a few of Lloyd's rounds.

    Nothing is left to chance or to the vectors' order: the first words are even steps through them, sorted.
    """
    direction = np.rint(1000 * np.sqrt(np.arange(2, vectors.shape[1] + 2)))
    vectors = vectors[np.lexsort((*vectors.T, vectors @ direction))]
    vectors = vectors[:: -(-len(vectors) // _SAMPLE)]
    words = vectors[np.linspace(0, len(vectors) - 1, count).astype(int)]
    for _ in range(_ROUNDS):
        members = (encode(vectors, words) == np.arange(count)[:, None]).astype(vectors.dtype)
        sizes = members.sum(axis=1, keepdims=True)
        words = np.where(sizes > 0, np.rint(members @ vectors / np.maximum(sizes, 1)), words)
    return words


def encode(vectors: Floats, words: Floats) -> Indices:
    """Return the number of the word nearest each vector, and the first of several as near."""
    return np.asarray((vectors @ words.T - (words**2).sum(axis=1) / 2).argmax(axis=-1))


def kinship(words: Floats, vectors: Floats) -> Floats:
    """Return (words, words): how one sighting of a word is shared among the words like it."""
    apart = ((words[:, None] - words) ** 2).sum(axis=2)
    near = np.exp(-apart / (_KINSHIP * vectors.var(axis=0).sum() + _LEAST_KINSHIP_VARIANCE))
    return np.asarray(near / near.sum(axis=1, keepdims=True))
