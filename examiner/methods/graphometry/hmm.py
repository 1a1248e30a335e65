"""Left-to-right discrete hidden Markov models, many at once (Rabiner 1989).

A path starts in the first state. At each column it stays, moves to the next state or skips one.
Arrays put the column first and the state last; the axes between them are a batch of models and sequences.
"""

import numpy as np

from examiner.arrays import Floats

MOVES = 3


def forward(emitted: Floats, moves: Floats) -> tuple[Floats, Floats]:
    """Return each state's probability given the columns so far, and each column's given those before it.

    `emitted` is (columns, ..., states): the probability of the column's symbols in each state.
    `moves` is (MOVES, ..., states): the probability of advancing by 0, 1 or 2 from each state.
    """
    belief, scale = np.zeros_like(emitted), np.empty_like(emitted[..., :1])
    belief[0, ..., 0] = 1
    for column, now in enumerate(belief):
        if column:
            leaving = belief[column - 1] * moves
            now[:] = leaving[0]
            for step in range(1, MOVES):
                now[..., step:] += leaving[step, ..., :-step]
        now *= emitted[column]
        now /= now.sum(axis=-1, keepdims=True, out=scale[column])
    return belief, scale


def log_likelihood(emitted: Floats, moves: Floats) -> Floats:
    """Return the natural logarithm of each sequence's probability."""
    return np.asarray(np.log(forward(emitted, moves)[1][..., 0]).sum(axis=0))


def expectations(emitted: Floats, moves: Floats) -> tuple[Floats, Floats]:
    """Return Baum-Welch's expected counts: each state's probability at each column, and each move's uses."""
    belief, scale = forward(emitted, moves)
    rest = np.ones_like(emitted)
    onward = np.zeros((MOVES, *emitted.shape[1:]))
    used = np.zeros_like(onward)
    for column in range(len(emitted) - 1, 0, -1):
        onward[0] = emitted[column] * rest[column] / scale[column]
        for step in range(1, MOVES):
            onward[step, ..., :-step] = onward[0, ..., step:]
        taken = onward * moves
        rest[column - 1] = taken.sum(axis=0)
        used += taken * belief[column - 1]
    return belief * rest, used
