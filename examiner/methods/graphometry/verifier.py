"""A codebook and a left-to-right discrete hidden Markov model for each family of a writer's features.

A column of the grid is one observation. It holds a symbol for each row, which a state emits independently.
Symbols are (columns, families, signatures, rows); each row has WORDS numbers of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.methods.graphometry import hmm
from examiner.methods.graphometry.codebook import encode, kinship, learn_words
from examiner.methods.graphometry.observations import COLUMNS, ROWS, Observations

WORDS = 32
STATES = COLUMNS

_ROUNDS = 2
_UNSEEN = 0.1
"""The part of each state's emissions that is spread over all words, so that none is impossible."""
_PRIOR_MOVES = np.array([[1], [10], [1]]) * (np.arange(hmm.MOVES)[:, None] + np.arange(STATES) < STATES)
"""Sightings of each move that are added to the references' own."""


@dataclass(frozen=True, eq=False)
class MarkovModels:
    words: Mapping[str, Floats]
    """Each family's codebook."""
    emissions: Floats
    """(families, models, ROWS × WORDS, STATES)"""
    moves: Floats
    """(MOVES, families, models, STATES)"""


def train(references: Sequence[Observations]) -> tuple[MarkovModels, Floats]:
    """Return models that each leave one reference out, and that reference's score: (families, references).

    Baum-Welch runs on all of them, and its last round omits each one's counts in turn, so the cost is linear.
    """
    words, kin = {}, []
    for family in references[0]:
        cells = _cells(references, family)
        words[family] = learn_words(cells, WORDS)
        kin.append(kinship(words[family], cells))
    symbols = _symbols(words, references)
    sightings = np.array(kin, np.float32)[np.arange(len(kin))[:, None, None], symbols % WORDS]
    sightings = sightings.reshape(*symbols.shape[:3], -1).transpose(1, 2, 3, 0)

    diagonal = np.exp(-0.5 * ((np.arange(COLUMNS)[:, None] - np.arange(STATES)) / 0.6).clip(-6, 6) ** 2)
    counts = sightings @ diagonal.astype(np.float32)
    used: Floats = np.zeros((hmm.MOVES, *symbols.shape[1:3], STATES))
    for _ in range(_ROUNDS):
        models = _estimate(words, counts.sum(axis=1, keepdims=True), used.sum(axis=2, keepdims=True))
        states, used = hmm.expectations(_emitted(models, symbols), models.moves)
        counts = sightings @ states.clip(1e-9).transpose(1, 2, 0, 3).astype(np.float32)
    all_counts, all_used = counts.sum(axis=1, keepdims=True), used.sum(axis=2, keepdims=True)
    others = _estimate(words, (all_counts - counts).clip(0), all_used - used)
    return others, _score(others, symbols)


def score(models: MarkovModels, questioned: Observations) -> Floats:
    """Return each family's log-likelihood per cell, averaged over the models that leave a reference out.

    The questioned signature thus faces as many references as each reference did.
    """
    return _score(models, _symbols(models.words, [questioned])).mean(axis=1)


def _score(models: MarkovModels, symbols: Indices) -> Floats:
    return hmm.log_likelihood(_emitted(models, symbols), models.moves) / (COLUMNS * ROWS)


def _cells(signatures: Sequence[Observations], family: str) -> Floats:
    return np.concatenate([each[family].reshape(COLUMNS * ROWS, -1) for each in signatures], dtype=np.float64)


def _symbols(words: Mapping[str, Floats], signatures: Sequence[Observations]) -> Indices:
    coded = np.array([encode(_cells(signatures, family), book) for family, book in words.items()])
    return coded.reshape(len(words), -1, COLUMNS, ROWS).transpose(2, 0, 1, 3) + WORDS * np.arange(ROWS)


def _estimate(words: Mapping[str, Floats], counts: Floats, used: Floats) -> MarkovModels:
    rows = counts.reshape(*counts.shape[:2], ROWS, WORDS, STATES) + 1e-4
    emissions = rows * ((1 - _UNSEEN) / rows.sum(axis=3, keepdims=True)) + _UNSEEN / WORDS
    moves = used + _PRIOR_MOVES[:, None, None]
    return MarkovModels(words, emissions.reshape(counts.shape), moves / moves.sum(axis=0))


def _emitted(models: MarkovModels, symbols: Indices) -> Floats:
    """Return (columns, families, signatures or models, STATES)."""
    families, count = models.emissions.shape[:2]
    tables = np.arange(families * count).reshape(families, count, 1) * (ROWS * WORDS)
    each_row = models.emissions.reshape(-1, STATES).take(np.moveaxis(tables + symbols, 3, 0), 0)
    return np.asarray(each_row.prod(axis=0), float)
