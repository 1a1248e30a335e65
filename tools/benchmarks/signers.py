"""Measure signers who touch, large names and typed names: python -m tools.benchmarks.signers DATA FONTS

DATA is that of tools.training.finder, whose held-out writers are used. FONTS is a folder of script fonts.
"""

import argparse
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.detection.finder import find_signatures, with_margin
from examiner.errors import UnusableImage
from examiner.examination.extracting import extract
from examiner.examination.mark_origin import origin_of
from examiner.examination.sizing import Sizing
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import grow
from examiner.locations import RESOURCES
from tools.synthetic.composed.stock import held_out_writers

_SHAPE = (1700, 2000)
_NAMES = (
    "Ann Holt",
    "John Smith",
    "Mary Jones",
    "Robert Miller",
    "Priya Sharma",
    "Jennifer Lopez",
    "David Chen",
    "Maria Garcia",
    "Fatima Hassan",
    "James Wilson",
    "Wei Zhang",
    "Olga Petrova",
)


def writing(random, writers):
    """Return a real signature's darkness at 300 dpi, from 0 to 1."""
    file = random.choice(sorted(random.choice(writers).glob("*/*.png")))
    ink = extract_ink(decode(file.read_bytes()), Region())
    return (ink.density * grow(ink.mask, 1))[ink.bounds] / np.float32(255)


def signed_page(placed, *, ruled):
    """Return the page with each (darkness, top, left) on it, and where each one's ink is."""
    image = Image.new("L", _SHAPE[::-1], 250)
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(RESOURCES / "fonts" / "NotoSans-Regular.ttf", 42)
    for row in (60, 120, 180):
        pen.text(
            (80, row), "The parties have signed this agreement on the date that stands at its head", 30, font
        )
    layers = np.zeros((len(placed), *_SHAPE), np.float32)
    for layer, (dark, top, left) in zip(layers, placed, strict=True):
        window = layer[top : top + len(dark), left : left + dark.shape[1]]
        window[:] = dark[: len(window), : window.shape[1]]
        if ruled:
            line = top + 0.75 * len(dark)
            pen.line([left - 60, line, left + dark.shape[1] + 60, line], 40, 3)
    return np.uint8(np.asarray(image) * (1 - layers).prod(axis=0)), layers > 0.1


def touching(random, writers, count):
    """Three pairs in four are stacked, with 10 to 40% of the lower one's height shared."""
    boxes, shares = Counter(), []
    for index in range(count):
        first, second = writing(random, writers), writing(random, writers)
        down = len(first) - min(len(first), len(second)) * random.uniform(0.1, 0.4)
        step = (down, random.uniform(-60, 100)) if index % 4 else (0, first.shape[1] - random.uniform(10, 50))
        pixels, inks = signed_page(
            [(first, 380, 200), (second, *np.add(np.int32(step), (380, 200)))], ruled=index % 2
        )
        finds = find_signatures(scan := Scan(pixels, 300))
        boxes[len(finds)] += 1
        for find in finds if len(finds) == 2 else ():
            left, top, width, height = find.box
            signer = int(
                (
                    inks[:, top : top + height, left : left + width].sum(axis=(1, 2)) / inks.sum(axis=(1, 2))
                ).argmax()
            )
            left, top, width, height = box = with_margin(find.box, scan)
            own = grow(inks[signer], 1)[top : top + height, left : left + width]
            before, after = (
                extract_ink(scan, Region(box=box)).mask,
                extract(scan, Region(box=box), Sizing()).mask,
            )
            shares.append(
                np.array([(before & ~own).sum(), (after & ~own).sum(), (before & own & ~after).sum()])
                / (before & own).sum()
            )
    print("touching: pages by their boxes", dict(boxes))
    print(
        "other ink before, other ink after, own ink lost: mean",
        np.mean(shares, axis=0).round(3),
        "median",
        np.median(shares, axis=0).round(3),
    )


def large_names(random, writers, count):
    boxes = Counter()
    for index in range(count):
        scale = (1, 1.2, 1.4)[index % 3]
        dark = cv2.resize(writing(random, writers), None, fx=scale, fy=scale)
        pixels, _ = signed_page([(dark, 380, 250)], ruled=index % 4 > 1)
        boxes[len(find_signatures(Scan(pixels, 300 if index % 2 else None)))] += 1
    print("one name: pages by their boxes", dict(boxes))


def typed_names(random, fonts):
    outcomes = Counter()
    for file in sorted(fonts.iterdir()):
        for name in random.choice(_NAMES, 6, replace=False):
            font = ImageFont.truetype(file, em := 3 * int(random.choice((40, 60, 100))))
            image = Image.new("L", (int(font.getlength(name)) + 2 * em, 3 * em), 255)
            ImageDraw.Draw(image).text((em, em // 2), name, 0, font)
            scan = Scan(np.asarray(image.reduce(3)), None)
            try:
                is_typed = origin_of(scan, Region(), extract(scan, Region(), Sizing())).is_typed
                outcomes["recognised" if is_typed else "taken for writing"] += 1
            except UnusableImage:
                outcomes["refused"] += 1
    print("typed names:", dict(outcomes))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("fonts", type=Path)
    arguments = parser.parse_args()
    held_out = [
        each
        for name in ("cedar", "dutch", "hindi")
        for each in held_out_writers(arguments.data / "corpora" / name)
    ]
    touching(np.random.default_rng(1), held_out, 60)
    large_names(np.random.default_rng(2), held_out, 120)
    typed_names(np.random.default_rng(3), arguments.fonts)
