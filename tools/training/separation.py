"""Fit the network that parts the pen from clutter, and write resources/separation.onnx.

python -m tools.training.separation HANDWRITING_FONTS TYPE_FONTS

Each argument is a folder of font files. The forms are drawn, and no real signature is used.
It needs the `training` extra.
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from examiner.fitted_files import SEPARATION_FILE
from examiner.ink.separation import INPUTS
from tools.training.separation_examples import TILE, example, tile

FORMS, STEPS = 8000, 50000
_WIDTHS = (32, 48, 48, 64, 64)
"""The channels at a half, a quarter, and so on, of the resolution."""
_DEPTHS = (1, 2, 2, 2, 1)
_CLOSE_TILES, _FAR_TILES = 4, 2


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
        self.last = nn.Conv2d(_WIDTHS[0], 8, 1)

    def forward(self, seen):
        """Return the log odds of the pen and of anything else, for each pixel of each 2×2 square."""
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


def batch(examples, random):
    far = [False] * _CLOSE_TILES + [True] * _FAR_TILES
    tiles = [tile(examples[random.integers(len(examples))], afar, random) for afar in far]
    return [torch.from_numpy(np.stack(part)).permute(0, 3, 1, 2) for part in zip(*tiles, strict=True)]


def fit(examples, steps, report=lambda step, loss, network: print(step, f"{loss:.5f}", flush=True)):
    """Return the network after Muon (Jordan et al. 2024) on its inner kernels, and Adam on the rest."""
    torch.manual_seed(0)
    random, network = np.random.default_rng(0), UNet().to(memory_format=torch.channels_last)
    inner = nn.ModuleList([network.down, network.up, network.before, network.after])
    kernels = [each for each in inner.parameters() if each.ndim == 4]
    matrices = [kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1) for kernel in kernels]
    rest = [each for each in network.parameters() if all(each is not kernel for kernel in kernels)]
    optimisers = torch.optim.Muon(matrices, 0.003, 0.02), torch.optim.AdamW(rest, 0.001, (0.9, 0.98))
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 100, 1.005 - step / steps))
        for each in optimisers
    ]
    losses = []
    for step in range(1, steps + 1):
        seen, answers, weights = batch(examples, random)
        with torch.autocast("cpu"):
            odds = network(seen)
        odds = functional.pixel_shuffle(odds.float(), 2)
        loss = functional.binary_cross_entropy_with_logits(odds, answers, weights)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.2)
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = kernel.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        for each in (*optimisers, *schedules):
            each.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            report(step, np.mean(losses[-500:]), network)
    return network


def save(network, path):
    sides = {"seen": {2: "rows", 3: "columns"}, "odds": {2: "half_rows", 3: "half_columns"}}
    names = {"input_names": ["seen"], "output_names": ["odds"], "dynamic_axes": sides}
    torch.onnx.export(
        network, (torch.zeros(1, INPUTS, *TILE),), path, opset_version=13, dynamo=False, **names
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("handwriting_fonts", type=Path)
    parser.add_argument("type_fonts", type=Path)
    parser.add_argument("--forms", type=int, default=FORMS)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--output", type=Path, default=SEPARATION_FILE)
    arguments = parser.parse_args()
    hands, types = (
        sorted(map(str, folder.iterdir())) for folder in (arguments.handwriting_fonts, arguments.type_fonts)
    )
    drawn = (example(seed, hands, types) for seed in range(arguments.forms))
    save(fit([each for each in drawn if each], arguments.steps), arguments.output)
