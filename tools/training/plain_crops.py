"""Fit the network that tells a plain crop of a signature, and write resources/plain-crops.onnx.

    python -m tools.training.plain_crops DATA FONTS

The folders are those of tools.training.finder, and the same writers, pages and cheques are held out.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from examiner.detection.plain_crops import MINIATURE, describe_miniature, miniature
from examiner.fitted_files import PLAIN_CROPS_FILE
from examiner.formats.decoding import decode
from tools.synthetic.composed import cheques, crops, letters
from tools.synthetic.composed.scanning import scanned
from tools.synthetic.composed.stock import held_out_writers, load_stock
from tools.synthetic.composed.writing import pick
from tools.training.finder import Residual
from tools.training.networks import fit, stacked

STEPS = 4000
_EACH_STEP = {"real": 10, "composed": 5, "printed": 10, "documents": 7}
"""The examples of each kind in a step. The first two kinds are plain crops."""
_COMPOSED, _PRINTED, _DOCUMENTS = 2500, 6000, 3200
_DOCUMENT_DPI = 45
_DOCUMENT_KINDS = (
    *(cheques.cheque, cheques.real_cheque, letters.letter, letters.real_page, letters.specimen_sheet),
    *(cheques.card, letters.touching_signers, letters.bare_page) * 2,
)
_COST_OF_A_FALSE_PASS = 3.0


class CropNetwork(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(4, 16, 4, 2, 1)
        self.inner = nn.Sequential(
            *(nn.Conv2d(16, 32, 3, 2, 1), nn.ReLU()),
            *(nn.Conv2d(32, 48, 3, 2, 1), nn.ReLU(), Residual(48, 1)),
            *(nn.Conv2d(48, 64, 3, 2, 1), nn.ReLU(), Residual(64, 1)),
            *(nn.Conv2d(64, 64, 3, 2, 1), nn.ReLU()),
        )
        self.last = nn.Conv2d(64, 1, 1)
        for layer in (self.first, *self.inner):
            if isinstance(layer, nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight)

    def forward(self, seen):
        return self.last(functional.adaptive_avg_pool2d(self.inner(self.first(seen).relu()), 1))


def real_crops(data):
    for folder in sorted([*data.glob("corpora/*/"), *data.glob("casework/*/")]):
        for writer in sorted(set(folder.glob("*/")) - set(held_out_writers(folder))):
            yield from (decode(file.read_bytes()).pixels for file in sorted(writer.glob("*/*.png")))


def part_of_a_page(random, stock):
    """Return some of a real blank cheque, or of a real page's head, with its real logos and type."""
    pixels = pick(random, stock.cheques) if random.random() < 0.4 else pick(random, stock.pages)[1][:330]
    rows = int(random.uniform(0.15, 0.7) * len(pixels))
    columns = min(int(rows * random.uniform(1, 4)), pixels.shape[1])
    top, left = random.integers(np.subtract(pixels.shape[:2], (rows, columns)) + 1)
    return pixels[top : top + rows, left : left + columns]


def excerpt(random, stock):
    """Return a few lines of handwriting, or the part of a page around three signatures or one."""
    if random.random() < 0.35:
        lines = [pick(random, stock.lines)[:, :500] for _ in range(random.integers(2, 6))]
        return 255 - np.pad(np.vstack(lines), 20)
    kind = pick(random, (letters.letter, letters.real_page, letters.specimen_sheet))
    page = scanned(kind(random, stock, _DOCUMENT_DPI))
    edges = np.reshape(page.edges[:3] or [(0, 0, *page.light.shape[:2])], (-1, 4))
    reach = random.uniform((25, 25, 5, 25), (100, 90, 50, 90)) * page.px / (1 if len(edges) < 3 else 8)
    first, last = edges[:, :2].min(axis=0) - reach[:2], edges[:, 2:].max(axis=0) + reach[2:]
    top, left, bottom, right = np.int32([*first, *last]).clip(0)
    return page.light[top:bottom, left:right]


def material(random, data, stock):
    """Return the miniatures of each kind."""

    def close_up(kind):
        return scanned(kind(random, stock, np.multiply(MINIATURE, 1.5)), 0.03).light

    def document():
        return scanned(pick(random, _DOCUMENT_KINDS)(random, stock, _DOCUMENT_DPI)).light

    kinds = {
        "real": real_crops(data),
        "composed": (close_up(crops.crop) for _ in range(_COMPOSED)),
        "printed": (
            part_of_a_page(random, stock) if index % 6 == 0 else close_up(crops.printed_crop)
            for index in range(_PRINTED)
        ),
        "documents": (
            excerpt(random, stock) if index % 4 == 0 else document() for index in range(_DOCUMENTS)
        ),
    }
    return {kind: list(map(miniature, images)) for kind, images in kinds.items()}


def varied(random, pixels, *, plain):
    """Return a miniature mirrored, stretched, paler or in other colours, as the network's input."""
    if random.random() < 0.3:
        pixels = cv2.flip(pixels, int(random.integers(-1, 2)))
    if random.random() < (0.04 if plain else 0.1):
        pixels = cv2.transpose(pixels)
    if random.random() < 0.5:
        pixels = cv2.resize(pixels, None, fx=random.uniform(0.85, 1.15), fy=1)
    if random.random() < 0.5:
        gain = random.uniform(0.5, 1.5)
        pixels = cv2.addWeighted(pixels, gain, pixels, 0, 255 * (1 - gain) - random.uniform(0, 30))
    if pixels.ndim == 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) if random.random() < 0.3 else pixels
    return describe_miniature(miniature(pixels))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--output", type=Path, default=PLAIN_CROPS_FILE)
    parser.set_defaults(start=None)
    given = parser.parse_args()
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    random, network = np.random.default_rng(0), CropNetwork().to(memory_format=torch.channels_last)
    pool = material(random, given.data, load_stock(given.data, given.fonts, held_out=False))
    kinds = [kind for kind, count in _EACH_STEP.items() for _ in range(count)]
    plain = [kind in ("real", "composed") for kind in kinds]
    right = torch.tensor(plain).float()

    def loss_at(_step):
        examples = zip(kinds, plain, strict=True)
        (seen,) = stacked([(varied(random, pick(random, pool[kind]), plain=it),) for kind, it in examples])
        with torch.autocast("cpu"):
            odds = network(seen)
        weights = 1 + (_COST_OF_A_FALSE_PASS - 1) * (1 - right)
        return functional.binary_cross_entropy_with_logits(odds.float().ravel(), right, weights)

    fit(network, [network.inner], loss_at, 0.005, given)
