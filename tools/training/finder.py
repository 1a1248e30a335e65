"""Fit the network that finds signatures on pages, and write resources/finder.onnx.

    python -m tools.training.finder DATA FONTS

docs/development/fitted-files.md says what the two folders hold. It needs the `training` extra.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from examiner.detection.network import PLACE_PX, THUMBNAIL, USUAL_REACH_PX
from examiner.fitted_files import FINDER_FILE
from tools.synthetic.composed.stock import load_stock
from tools.training.finder_examples import step_examples

STEPS = 12_000
_WIDTHS = (16, 32, 64, 96, 96)
"""The channels at a half, a quarter, and so on, of the resolution."""
_REPORT_EVERY, _WARM_UP_STEPS = 100, 60
_COOLING = 0.45
"""The share of the steps, at the end, over which the learning rate falls to nothing."""


class Residual(nn.Module):
    def __init__(self, width, *dilations):
        super().__init__()
        layers = [each for gap in dilations for each in (nn.Conv2d(width, width, 3, 1, gap, gap), nn.ReLU())]
        self.branch = nn.Sequential(*layers[:-1])

    def forward(self, seen):
        return (seen + self.branch(seen)).relu()


class PageNetwork(nn.Module):
    """A feature pyramid whose coarsest level sees most of a cheque at once."""

    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(4, _WIDTHS[0], 4, 2, 1)
        self.places = nn.Conv2d(4, _WIDTHS[3], 1)
        self.down = nn.ModuleList(nn.Conv2d(fine, coarse, 3, 2, 1) for fine, coarse in pairwise(_WIDTHS))
        far = nn.Sequential(Residual(_WIDTHS[4], 1, 2), Residual(_WIDTHS[4], 3, 1))
        self.before = nn.ModuleList(
            [Residual(_WIDTHS[1], 1), Residual(_WIDTHS[2], 1, 1), Residual(_WIDTHS[3], 1, 1), far]
        )
        self.up = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(_WIDTHS[1:]))
        self.after = nn.ModuleList(
            [Residual(_WIDTHS[1], 1), Residual(_WIDTHS[2], 1), Residual(_WIDTHS[3], 1, 2)]
        )
        self.inks, self.boxes = nn.Conv2d(_WIDTHS[1], 2, 1), nn.Conv2d(_WIDTHS[2], 5, 1)
        self.whole = nn.Conv2d(_WIDTHS[4], 6, 1)
        for layer in (self.first, *self.down):
            nn.init.kaiming_normal_(layer.weight)
        self.inks.bias.data[:], self.boxes.bias.data[0] = -3, -3

    def forward(self, seen, places):
        seen, states = self.first(seen).relu(), []
        for level, (shrink, before) in enumerate(zip(self.down, self.before, strict=True)):
            seen = shrink(seen)
            seen = before((seen + self.places(places) if 4 << level == PLACE_PX else seen).relu())
            states.append(seen)
        for level in reversed(range(len(self.up))):
            coarser = functional.interpolate(self.up[level](states[level + 1]), scale_factor=2)
            states[level] = self.after[level]((states[level] + coarser).relu())
        return self.boxes(states[1]), self.inks(states[0]), self.whole(states[-1])


def losses(network, examples):
    """Return the losses of the middles, the boxes, the inks, the kind of image, its size and its turn."""
    given = {name: torch.from_numpy(np.stack([each[name] for each in examples])) for name in examples[0]}
    with torch.autocast("cpu"):
        answers = network(*(given[name].permute(0, 3, 1, 2) for name in ("seen", "places")))
    boxes, inks, whole = (each.float() for each in answers)
    entropy = functional.binary_cross_entropy_with_logits
    # A focal loss: cells that are nearly right count for little.
    focus = (boxes[:, 0].sigmoid() - given["middles"]) ** 2 * given["middle_weights"]
    middles = (focus * entropy(boxes[:, 0], given["middles"], reduction="none")).sum()
    reaches, right = USUAL_REACH_PX * boxes[:, 1:].clamp(-4, 4).exp(), given["reaches"]
    shared, area, true_area = (
        (each[:, 0] + each[:, 2]) * (each[:, 1] + each[:, 3])
        for each in (reaches.minimum(right), reaches, right)
    )
    overlap = (-(shared / (area + true_area - shared)).log() * given["box_weights"]).sum()
    summary = (whole * given["inside"][:, None]).sum(dim=(2, 3))
    document, side, turns, glanced, turn_known = given["whole"].T
    return torch.stack(
        [
            middles / 12,
            overlap / 3.5,
            entropy(inks, given["inks"], given["ink_weights"], reduction="sum") / 2000,
            entropy(summary[:, 0], document, glanced, reduction="sum") / 3,
            ((summary[:, 1] - side).abs() * glanced).sum() / 5,
            (functional.cross_entropy(summary[:, 2:], turns.long(), reduction="none") * turn_known).sum()
            / 10,
        ]
    )


def fit(stock, steps, checkpoint=None):
    """Fit by Muon (Jordan et al. 2024) on the inner kernels and Adam on the rest."""
    torch.manual_seed(0)
    random, network = np.random.default_rng(0), PageNetwork().to(memory_format=torch.channels_last)
    inner = nn.ModuleList([network.down, network.up, network.before, network.after])
    kernels = [each for each in inner.parameters() if each.ndim == 4]
    matrices = [kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1) for kernel in kernels]
    rest = [each for each in network.parameters() if all(each is not kernel for kernel in kernels)]
    optimisers = (
        torch.optim.Muon(matrices, 0.004, 0.02, ns_steps=4),
        torch.optim.AdamW(rest, 0.002, (0.9, 0.98)),
    )
    parts_of_state, done, recent = (network, *optimisers), 0, []
    if checkpoint and checkpoint.exists():
        done, random.bit_generator.state, states = torch.load(checkpoint)
        for part, state in zip(parts_of_state, states, strict=True):
            part.load_state_dict(state)
    for step in range(done + 1, steps + 1):
        late = step > (1 - _COOLING) * steps
        parts = sum(losses(network, examples) for examples in step_examples(random, stock, late=late))
        network.zero_grad()
        parts.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 3.0)
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = kernel.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        pace = min(step / _WARM_UP_STEPS, 1, (steps + 1 - step) / (_COOLING * steps))
        for each in optimisers:
            each.param_groups[0]["lr"] = pace * each.defaults["lr"]
            each.step()
        recent.append(parts.detach().numpy())
        if step % _REPORT_EVERY == 0:
            print(
                step,
                np.mean(recent[-_REPORT_EVERY:], axis=0).round(3),
                f"{time.process_time():.0f} s",
                flush=True,
            )
            if checkpoint:
                states = [part.state_dict() for part in parts_of_state]
                torch.save((step, random.bit_generator.state, states), checkpoint)
    return network


def save(network, path):
    names = {"input_names": ["seen", "places"], "output_names": ["boxes", "inks", "whole"]}
    sides = {name: {2: f"{name}_rows", 3: f"{name}_columns"} for group in names.values() for name in group}
    inputs = torch.zeros(1, 4, *THUMBNAIL), torch.zeros(1, 4, *(side // PLACE_PX for side in THUMBNAIL))
    torch.onnx.export(network, inputs, path, opset_version=13, dynamo=False, dynamic_axes=sides, **names)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--output", type=Path, default=FINDER_FILE)
    parser.add_argument(
        "--checkpoint", type=Path, help="keeps the progress, to carry on after an interruption"
    )
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    stock = load_stock(arguments.data, arguments.fonts, held_out=False)
    save(fit(stock, arguments.steps, arguments.checkpoint), arguments.output)
