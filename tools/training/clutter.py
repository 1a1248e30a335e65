"""Fit the small network that notices clutter, and write resources/clutter.onnx.

python -m tools.training.clutter HANDWRITING_FONTS TYPE_FONTS PAGES...

The forms are those of tools.training.separation. It needs the `training` extra.
"""

from itertools import islice

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from examiner.fitted_files import CLUTTER_FILE
from tools.training.networks import command_line, fit, stacked
from tools.training.separation_examples import cell_example, cell_tile

STEPS = 9000
_FORMS, _TILES = 1800, 12
_RATE = 0.005
_WIDTHS = (12, 24, 32)


class ClutterDetector(nn.Module):
    def __init__(self):
        super().__init__()
        fine, middle, coarse = _WIDTHS
        self.first = nn.Conv2d(2, fine, 4, 2, 1)
        sizes = ((fine, middle, 2), (middle, middle, 1), (middle, coarse, 2))
        self.down = nn.ModuleList(nn.Conv2d(given, made, 3, stride, 1) for given, made, stride in sizes)
        self.around = nn.ModuleList(nn.Conv2d(coarse, coarse, 3, 1, 1) for _ in range(3))
        self.last = nn.Conv2d(coarse, 1, 1)

    def forward(self, seen):
        """Return the log odds that each cell holds clutter."""
        for layer in (self.first, *self.down):
            seen = layer(seen).relu()
        for layer in self.around:
            seen = seen + layer(seen).relu()
        return self.last(seen)


if __name__ == "__main__":
    drawn, given = command_line(__doc__, STEPS, CLUTTER_FILE)
    forms, random = list(map(cell_example, islice(drawn, _FORMS))), np.random.default_rng(0)
    network = ClutterDetector().to(memory_format=torch.channels_last)

    def loss_at(step):
        chosen = random.integers(len(forms), size=_TILES)
        seen, answers, weights = stacked(cell_tile(forms[each], random) for each in chosen)
        with torch.autocast("cpu"):
            odds = network(seen)
        return functional.binary_cross_entropy_with_logits(odds.float(), answers, weights)

    fit(network, [network.down, network.around], loss_at, _RATE, given)
