"""Fit the network that parts the pen from clutter, on drawn forms.

python -m tests.benchmarks.fit_separation FONT_FILE...
"""

import sys

import numpy as np

from examiner.imaging.cleaning import survey
from examiner.imaging.marks import grow, pen_marks
from examiner.imaging.network import SPACINGS_PX, neighbours, states
from examiner.imaging.separation import WEIGHTS_FILE, describe_pixels
from tests.benchmarks.drawn_forms import form

FORMS, STEPS = 1500, 18000
_CHANNELS, _READ = 16, 32
_TILE_PX, _TILES = 64, 6
_VISIBLE_LEVEL = 24
"""Clutter that darkens the paper by less than this obscures nothing."""


def example(seed, fonts):
    """Return a form's doubtful pixels, their features, their truth, and the places where the inks meet."""
    random = np.random.default_rng(seed)
    pixels, alone, rest, colour = form(random, fonts)
    found = survey(pixels, 0, colour)
    pen, other = pen_marks(255 - alone, found.noise)[0], 255 - rest > _VISIBLE_LEVEL
    if (found.inks.pen_marks & pen).sum() <= 0.35 * max(pen.sum(), found.inks.pen_marks.sum()):
        return None  # The survey took another ink for the pen, which the network is not there to mend.
    doubtful, contested, features = describe_pixels(found)
    meeting = np.argwhere((grow(pen, 2) | found.inks.pen_marks) & other & doubtful & contested)
    if not len(meeting):
        return None
    truth = np.c_[pen[doubtful], other[doubtful], contested[doubtful]]
    places = np.r_[random.choice(meeting, 150), random.choice(np.argwhere(doubtful), 50)]
    return doubtful, np.ascontiguousarray(features, np.float16), truth, places


def batch(examples, random):
    """Return the features, the truth and the taps of a few tiles, each mirrored at random."""
    tiles, features, truths = [], [], []
    for index in random.integers(len(examples), size=_TILES):
        doubtful, rows, truth, places = examples[index]
        top, left = (random.choice(places) - _TILE_PX // 2).clip(0, np.array(doubtful.shape) - _TILE_PX)
        band = doubtful[top : top + _TILE_PX]
        order = np.full(band.shape, -1)
        order[band] = np.count_nonzero(doubtful[:top]) + np.arange(np.count_nonzero(band))
        tile = order[:, left : left + _TILE_PX][:, :: random.choice([1, -1])]
        tiles += [tile >= 0, np.zeros((max(SPACINGS_PX), _TILE_PX), bool)]
        features.append(rows[tile[tile >= 0]])
        truths.append(truth[tile[tile >= 0]])
    return np.vstack(features).astype(np.float32), np.vstack(truths), neighbours(np.vstack(tiles))


def gradients(weights, features, truth, taps):
    """Return the cross-entropy of both answers, and its gradient."""
    read, *layers, odds = states(weights, features, taps)
    truth, contested = truth[:, :2], truth[:, 2:]
    # A broken stroke does more harm than a stray pixel.
    stress = contested * np.where(truth, np.float32([1.4, 0.4]), np.float32([1, 0.4])) / len(odds)
    loss = (np.logaddexp(0, np.where(truth, -odds, odds)) * stress).sum()
    error = (0.5 + 0.5 * np.tanh(odds / 2) - truth) * stress
    found = {"answer": np.maximum(layers[-1], 0).T @ error, "answer_bias": error.sum(axis=0)}
    error = error @ weights["answer"].T * (layers[-1] > 0)
    found["kernels"], found["biases"] = np.empty_like(weights["kernels"]), np.empty_like(weights["biases"])
    for layer in reversed(range(len(SPACINGS_PX))):
        # A pixel is its neighbour's tap in the opposite direction.
        padded = np.concatenate([error, np.zeros_like(error[:1])])
        spread = padded.take(taps[SPACINGS_PX[layer]], axis=0).reshape(len(error), -1)
        found["kernels"][layer] = _opposite(spread.T @ np.maximum(layers[layer], 0))
        found["biases"][layer] = error.sum(axis=0)
        error = error + spread @ _opposite(weights["kernels"][layer]) * (layers[layer] > 0)
    found["mix"], found["mix_bias"] = read.T @ error, error.sum(axis=0)
    error = error @ weights["mix"].T * (read > 0)
    return loss, {**found, "read": features.T @ error, "read_bias": error.sum(axis=0)}


def _opposite(kernel):
    return kernel.reshape(9, _CHANNELS, _CHANNELS)[::-1].transpose(0, 2, 1).reshape(-1, _CHANNELS)


def first_weights(inputs, random):
    shapes = {"read": (inputs, _READ), "mix": (_READ, _CHANNELS), "answer": (_CHANNELS, 2)}
    weights = {name: random.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    weights |= {f"{name}_bias": np.full(shape[1], 0.1) for name, shape in shapes.items()}
    weights["kernels"] = random.normal(0, 0.025, (len(SPACINGS_PX), 9 * _CHANNELS, _CHANNELS))
    weights["biases"] = np.zeros((len(SPACINGS_PX), _CHANNELS))
    return {name: values.astype(np.float32) for name, values in weights.items()}


def fit(examples, steps):
    """Return the weights after Adam (Kingma and Ba 2015), with a rate that rises briefly and then falls."""
    random = np.random.default_rng(0)
    weights = first_weights(examples[0][1].shape[1], random)
    mean, square = ({name: np.zeros_like(values) for name, values in weights.items()} for _ in range(2))
    losses = []
    for step in range(1, steps + 1):
        loss, slopes = gradients(weights, *batch(examples, random))
        rate = 0.005 * min(step / 100, 1.01 - step / steps)
        limit = min(1, 1 / np.sqrt(sum(float((slope**2).sum()) for slope in slopes.values())))
        for name, slope in slopes.items():
            mean[name] += 0.1 * (limit * slope - mean[name])
            square[name] += 0.01 * ((limit * slope) ** 2 - square[name])
            weights[name] -= rate * (mean[name] / (np.sqrt(square[name]) + 1e-7) + 0.02 * weights[name])
        losses.append(loss)
        if step % 500 == 0:
            print(step, f"{np.mean(losses[-500:]):.4f}", flush=True)
    return weights


if __name__ == "__main__":
    drawn = (example(seed, sorted(sys.argv[1:])) for seed in range(FORMS))
    np.savez(WEIGHTS_FILE, **fit([each for each in drawn if each], STEPS))
