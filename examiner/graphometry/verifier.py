"""One hidden Markov model for each family of a writer's features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.graphometry import hmm
from examiner.graphometry.codebook import encode, learn_words, squared_distances
from examiner.graphometry.observations import COLUMNS, ROWS

Observations = Mapping[str, Floats]
WORDS, STATES = 32, 24
_MOVES = np.array([0.1, 1, 0.1])[:, None] * (np.arange(3)[:, None] + np.arange(STATES) < STATES)
_MOVES = (_MOVES / _MOVES.sum(axis=0))[:, None, None]


@dataclass(frozen=True, eq=False)
class Models:
    words: Mapping[str, Floats]
    emissions: Floats


def train(references: Sequence[Observations]) -> tuple[Models, Floats]:
    """Return the models, and each reference's score under models of the others, as (families, references)."""
    words, kin = {}, []
    for family in references[0]:
        cells = np.concatenate([each[family] for each in references]).reshape(
            len(references) * COLUMNS * ROWS, -1
        )
        words[family] = learn_words(cells[np.arange(1000) * 7919 % len(cells)], WORDS)
        near = np.exp(
            -squared_distances(words[family], words[family]).clip(0) / (0.15 * cells.var(axis=0).sum() + 1e-3)
        )
        kin.append(near / near.sum(axis=1, keepdims=True))
    symbols = _symbols(words, references)
    family = np.arange(len(words))[:, None, None]
    seen = np.array(kin)[family, symbols].reshape(*symbols.shape[:3], -1).transpose(1, 2, 3, 0)
    states = np.exp(-0.5 * ((np.linspace(0, STATES - 1, COLUMNS)[:, None] - np.arange(STATES)) / 0.6) ** 2)
    emissions = _normalise(seen.sum(axis=1) @ states)
    states = hmm.expectations(_emitted(emissions, symbols), _MOVES)[0]
    counts = seen @ states.transpose(1, 2, 0, 3)
    total = counts.sum(axis=1)
    others = _normalise((total[:, None] - counts).clip(0))
    index = symbols + WORDS * np.arange(ROWS)
    emitted = others[family, np.arange(len(references))[:, None], index].prod(axis=3)
    return Models(words, _normalise(total)), hmm.log_likelihood(emitted, _MOVES) / (COLUMNS * ROWS)


def score(models: Models, questioned: Observations) -> Floats:
    emitted = _emitted(models.emissions, _symbols(models.words, [questioned]))
    return hmm.log_likelihood(emitted, _MOVES)[:, 0] / (COLUMNS * ROWS)


def _symbols(words: Mapping[str, Floats], signatures: Sequence[Observations]) -> Indices:
    coded = [encode(np.array([each[family] for each in signatures]), book) for family, book in words.items()]
    return np.array(coded).transpose(2, 0, 1, 3)


def _emitted(emissions: Floats, symbols: Indices) -> Floats:
    return emissions[np.arange(len(emissions))[:, None, None], symbols + WORDS * np.arange(ROWS)].prod(axis=3)


def _normalise(counts: Floats) -> Floats:
    rows = counts.reshape(*counts.shape[:-2], ROWS, WORDS, STATES) + 1e-6
    return (0.95 * rows / rows.sum(axis=-2, keepdims=True) + 0.05 / WORDS).reshape(counts.shape)
