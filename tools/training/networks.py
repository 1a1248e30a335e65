"""What the commands that fit the cleaning's two networks share: their arguments, optimiser and file."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import nn

from tools.training.separation_examples import examples

_WARM_UP_STEPS, _REPORTED_STEPS = 100, 500


def command_line(description, steps, output):
    """Return the endless forms and the arguments."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("handwriting_fonts", type=Path, help="a folder of font files")
    parser.add_argument("type_fonts", type=Path, help="a folder of font files")
    parser.add_argument("pages", nargs="+", type=Path, help="black and white handwriting, as WRITER/*.png")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--output", type=Path, default=output)
    parser.add_argument("--start", type=Path, help="an earlier fit to go on from")
    given = parser.parse_args()
    hands, types = (sorted(map(str, each.iterdir())) for each in (given.handwriting_fonts, given.type_fonts))
    pages = sorted(str(file) for folder in given.pages for file in folder.glob("*/*.png"))
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    return examples(hands, types, pages), given


def stacked(tiles):
    """Return a batch for each part of the tiles, which are (row, column, channel)."""
    parts = (np.ascontiguousarray(np.stack(part)) for part in zip(*tiles, strict=True))
    return [torch.from_numpy(part).permute(0, 3, 1, 2) for part in parts]


def fit(network, inner, loss_at, rate, given):
    """Fit by Muon (Jordan et al. 2024) on the `inner` layers' kernels and Adam on the rest, saving often."""
    if given.start:
        _load(network, given.start)
    steps = given.steps
    kernels = [each for layer in inner for each in layer.parameters() if each.ndim == 4]
    matrices = [kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1) for kernel in kernels]
    rest = [each for each in network.parameters() if all(each is not kernel for kernel in kernels)]
    optimisers = torch.optim.Muon(matrices, rate, 0.02), torch.optim.AdamW(rest, 0.4 * rate, (0.9, 0.98))
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            each, lambda step: min((step + 1) / _WARM_UP_STEPS, 1.005 - step / steps)
        )
        for each in optimisers
    ]
    losses = []
    for step in range(1, steps + 1):
        loss = loss_at(step)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.2)
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = kernel.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        for each in (*optimisers, *schedules):
            each.step()
        losses.append(loss.item())
        if step % _REPORTED_STEPS == 0 or step == steps:
            print(step, f"{np.mean(losses[-_REPORTED_STEPS:]):.5f}", flush=True)
            _save(network, given.output)


def _load(network, path):
    """Take an earlier fit's weights. Answers that it lacks keep their fresh ones."""
    weights = network.state_dict()
    for each in onnx.load(path).graph.initializer:
        weights[each.name][: each.dims[0]] = torch.tensor(onnx.numpy_helper.to_array(each))


def _save(network, path):
    sides = {"seen": {2: "rows", 3: "columns"}, "odds": {2: "fewer_rows", 3: "fewer_columns"}}
    names = {"input_names": ["seen"], "output_names": ["odds"], "dynamic_axes": sides}
    seen = torch.zeros(1, network.first.in_channels, 64, 64)
    torch.onnx.export(network, (seen,), path, opset_version=13, dynamo=False, **names)
