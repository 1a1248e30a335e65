"""Fit the network that parts the pen from clutter, and write resources/separation.onnx.

python -m tools.training.separation HANDWRITING_FONTS TYPE_FONTS PAGES... --start EARLIER.onnx

Without --start it begins afresh, and needs about ten times the steps. The forms are drawn, and no real
signature is used. It needs the `training` extra.
"""

from collections import deque
from itertools import islice, pairwise

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from examiner.fitted_files import SEPARATION_FILE
from examiner.ink.separation import ANSWERS, INPUTS
from tools.training.networks import command_line, fit, stacked
from tools.training.separation_examples import tile

STEPS = 5000
_FORMS_AT_FIRST, _FORMS_KEPT, _STEPS_A_FORM = 150, 1200, 4
_WIDTHS = (32, 48, 48, 64, 64)
"""The channels at a half, a quarter, and so on, of the resolution."""
_RATE = 0.002
_DEPTHS = (1, 2, 2, 2, 1)
_CLOSE_TILES, _FAR_TILES = 6, 2


def _branch(width, depth):
    layers = [layer for _ in range(depth) for layer in (nn.Conv2d(width, width, 3, 1, 1), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


class UNet(nn.Module):
    """After Ronneberger, Fischer and Brox (2015), with sums for joins and no layer at full resolution."""

    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(INPUTS, _WIDTHS[0], 4, 2, 1)
        self.down = nn.ModuleList(nn.Conv2d(fine, coarse, 3, 2, 1) for fine, coarse in pairwise(_WIDTHS))
        self.up = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(_WIDTHS))
        self.before = nn.ModuleList(map(_branch, _WIDTHS, _DEPTHS))
        self.after = nn.ModuleList(_branch(width, 1) for width in _WIDTHS)
        self.last = nn.Conv2d(_WIDTHS[0], 4 * ANSWERS, 1)

    def forward(self, seen):
        """Return the log odds of the pen, other marks and a tint, for each pixel of each 2×2 square."""
        states = []
        for shrink, before in zip((self.first, *self.down), self.before, strict=True):
            seen = shrink(seen).relu()
            seen = (seen + before(seen)).relu()
            states.append(seen)
        for level in reversed(range(len(_WIDTHS))):
            if level < len(self.up):
                seen = (states[level] + functional.interpolate(self.up[level](seen), scale_factor=2)).relu()
            seen = (seen + self.after[level](seen)).relu()
        return self.last(seen)


if __name__ == "__main__":
    drawn, given = command_line(__doc__, STEPS, SEPARATION_FILE)
    random, network = np.random.default_rng(0), UNet().to(memory_format=torch.channels_last)
    forms = deque(islice(drawn, _FORMS_AT_FIRST), _FORMS_KEPT)

    def loss_at(step):
        if step % _STEPS_A_FORM == 0:
            forms.append(next(drawn))
        far = [False] * _CLOSE_TILES + [True] * _FAR_TILES
        seen, answers, weights = stacked(
            tile(forms[random.integers(len(forms))], each, random) for each in far
        )
        with torch.autocast("cpu"):
            odds = network(seen)
        return functional.binary_cross_entropy_with_logits(
            functional.pixel_shuffle(odds.float(), 2), answers, weights
        )

    fit(network, [network.down, network.up, network.before, network.after], loss_at, _RATE, given)
