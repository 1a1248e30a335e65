"""A small convolutional network that visits only the marked pixels of an image.

Bare paper has no state and passes nothing on, so the cost follows the amount of ink.
"""

from collections import deque
from collections.abc import Iterator, Mapping

import numpy as np

from examiner.arrays import Floats, Indices, Mask

SPACINGS_PX = (1, 2, 4, 8, 3, 1)
"""How far apart each layer's 3×3 taps are."""
_AT_ONCE = 1024
"""Pixels whose taps fit in the processor's cache."""

Weights = Mapping[str, Floats]


def neighbours(marked: Mask) -> dict[int, Indices]:
    """Return, for each spacing, the nine taps of each marked pixel as places in the list of those pixels.

    Bare paper has the place after the last.
    """
    padded = np.pad(marked, max(SPACINGS_PX))
    where = np.flatnonzero(padded)
    places = np.full(padded.size, where.size, np.int32)
    places[where] = np.arange(where.size)
    steps = (np.arange(-1, 2)[:, None] * padded.shape[1] + np.arange(-1, 2)).ravel()
    return {spacing: places.take(where[:, None] + spacing * steps) for spacing in set(SPACINGS_PX)}


def _convolve(state: Floats, taps: Indices, kernel: Floats) -> Floats:
    """Return each pixel's nine taps of the rectified state, times the kernel."""
    padded = np.zeros((len(state) + 1, state.shape[1]), np.float32)
    np.maximum(state, 0, out=padded[:-1])
    result = np.empty((len(state), kernel.shape[1]), np.float32)
    for first in range(0, len(state), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        np.matmul(padded.take(taps[part], axis=0).reshape(-1, len(kernel)), kernel, out=result[part])
    return result


def states(weights: Weights, features: Floats, taps: Mapping[int, Indices]) -> Iterator[Floats]:
    """Yield each layer's output, pixels × channels. The last is the log odds."""
    state = np.maximum(features @ weights["read"] + weights["read_bias"], 0)
    yield state
    state = state @ weights["mix"] + weights["mix_bias"]
    yield state
    for spacing, kernel, bias in zip(SPACINGS_PX, weights["kernels"], weights["biases"], strict=True):
        state = state + _convolve(state, taps[spacing], kernel) + bias
        yield state
    yield np.maximum(state, 0) @ weights["answer"] + weights["answer_bias"]


def log_odds(weights: Weights, features: Floats, marked: Mask) -> Floats:
    """Return the network's answers, given a row of features for each marked pixel."""
    return deque(states(weights, features, neighbours(marked)), maxlen=1)[0]
