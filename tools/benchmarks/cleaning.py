"""Compare the ink taken from a form with that of the same signature alone.

python -m tools.benchmarks.cleaning CORPUS...

These forms share no code and no font with those that the separating network is fitted on.
"""

import io
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.errors import UnusableImage
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import grow
from examiner.locations import RESOURCES
from examiner.validation.clutter import coverage_of

SIGNATURES_PER_CORPUS = 20
KINDS = {
    "Colour, a line": ("RGB", False, False),
    "Colour, print and a stamp": ("RGB", True, True),
    "Gray, print": ("L", True, False),
    "Gray, print and a stamp": ("L", True, True),
    "1-bit, print": ("1", True, False),
}
"""The scan's mode, and whether the form has print and a stamp."""
_FONTS = (
    "NotoSans-Regular",
    "NotoSans-Bold",
    "NotoSansMono-Regular",
    "NotoSerif-Regular",
    "NotoSerif-Italic",
)
_PENS = (
    (110, 140, 215),
    (70, 100, 200),
    (40, 60, 170),
    (60, 55, 140),
    (20, 30, 90),
    (50, 50, 55),
    (15, 15, 15),
)
_STAMPS = ((220, 40, 40), (190, 60, 110), (110, 60, 170), (30, 140, 80), (50, 80, 200), (70, 70, 70))
_PAPERS = ((255, 255, 255), (244, 244, 240), (250, 243, 215), (228, 238, 230))
_NAMES = ("Margaret O. Whitfield", "(Signature of Tenant)", "Dr. Paul Jennings, Secretary")
_CLAUSE = "I declare that the information given on this form is correct and complete "


def _font(random, size_px):
    return ImageFont.truetype(RESOURCES / "fonts" / f"{random.choice(_FONTS)}.ttf", size_px)


def _print(size, box, mm, with_text, random):
    top, left, bottom, _ = box
    sheet = Image.new("L", size)
    draw, font = ImageDraw.Draw(sheet), _font(random, random.uniform(2.8, 4.2) * mm)
    style, width = (
        random.choice(["dots", "ruled", "line", "line"]),
        max(1, round(random.uniform(0.12, 0.35) * mm)),
    )
    if style == "dots":
        draw.text((mm, bottom), "." * int((size[0] - 2 * mm) / font.getlength(".")), 255, font, "ls")
    else:
        for row in np.arange(bottom % (8 * mm), size[1], 8 * mm) if style == "ruled" else [bottom]:
            draw.line((0, row, size[0], row), 255, width)
    if with_text:
        place = left + random.uniform(-3, 8) * mm, bottom + random.uniform(0.5, 2) * mm
        draw.text(place, random.choice(_NAMES), 255, font)
        if random.random() < 0.5:
            draw.text((left - 3 * mm, top + random.uniform(-2, 3) * mm), "Very truly yours,", 255, font, "ls")
        if random.random() < 0.3:
            draw.text((mm, random.uniform(top, bottom)), 2 * _CLAUSE, 255, font, "ls")
    return np.asarray(sheet.rotate(random.uniform(-2, 2), Image.Resampling.BILINEAR), np.float32) / 255


def _stamp(size, box, mm, random):
    top, left, bottom, right = box
    sheet = Image.new("L", size)
    draw, centre = ImageDraw.Draw(sheet), random.uniform((left, top), (right, bottom))
    reach, rim = random.uniform((14, 8), (24, 14)) * mm, round(random.uniform(0.3, 0.9) * mm)
    frame = random.choice([draw.ellipse, draw.rectangle])
    frame((*(centre - reach), *(centre + reach)), None, 255, rim)
    font = _font(random, random.uniform(3, 4.5) * mm)
    draw.multiline_text(centre, "ACME Holdings\nNotary Public\nNo. 48213", 255, font, "mm", align="center")
    turned = sheet.rotate(random.uniform(-35, 35), Image.Resampling.BILINEAR, center=tuple(centre))
    grain = cv2.resize(random.standard_normal((size[1] // 5, size[0] // 5), np.float32), size)
    return np.asarray(turned, np.float32) / 255 * (random.uniform(0.6, 1) + 0.15 * grain).clip(0, 1)


def _scan(layers, mode, dpi, seed):
    """Scan inks that are transparent or opaque. One seed gives the same paper and scanner each time."""
    random = np.random.default_rng(seed)
    opaque, light = random.random() < 0.4, np.ones((*layers[0][0].shape, 3), np.float32)
    for coverage, colour in layers:
        light += coverage[..., None] * (np.float32(colour) / 255 * (1 if opaque else light) - light)
    light *= random.choice(_PAPERS) * np.linspace(1, random.uniform(0.85, 1), light.shape[1])[:, None]
    noise = random.uniform(0, 3) * random.standard_normal(light.shape, np.float32)
    image = Image.fromarray((light + noise).clip(0, 255).astype(np.uint8))
    if mode == "1":
        return Scan(np.where(np.asarray(image.convert("L")) > 165, 255, 0).astype(np.uint8), dpi)
    stored = io.BytesIO()
    image.convert(mode).save(stored, random.choice(["JPEG", "BMP"]), quality=int(random.integers(70, 95)))
    return Scan(np.asarray(Image.open(stored)), dpi)


def form(signature, kind, random):
    """Return scans of the signature on a form and alone."""
    mode, with_text, with_stamp = KINDS[kind]
    dpi = float(random.choice([200, 300, 300, 400, 600]))
    mm, scale = dpi / 25.4, dpi / signature.dpi
    written = cv2.resize(coverage_of(signature), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if mode == "1" or random.random() < 0.5:
        written = (written / np.percentile(written[written > 0.3 * written.max()], 85)).clip(0, 1)
    written = np.pad(written, np.rint(random.uniform(2, 9, (2, 2)) * mm).astype(int))
    box = np.percentile(np.argwhere(written > 0.4 * written.max()), [4, random.uniform(75, 97)], 0).ravel()
    size, pen = written.shape[::-1], (written, random.choice(_PENS[2:] if mode == "1" else _PENS))
    layers = [(_print(size, box, mm, with_text, random), [random.integers(10, 70)] * 3), pen]
    if with_stamp:
        layers.insert(random.integers(1, 3), (_stamp(size, box, mm, random), random.choice(_STAMPS)))
    seed = random.integers(2**30)
    return _scan(layers, mode, dpi, seed), _scan([pen], mode, dpi, seed)


def agreement(cluttered, alone):
    """Return the centre line's recall and precision, the overlap, the obscured share and the seconds."""
    truth, start = extract_ink(alone, Region()), time.process_time()
    try:
        ink = extract_ink(cluttered, Region())
    except UnusableImage:
        return 0, 0, 0, 0, time.process_time() - start
    seconds = time.process_time() - start
    return (
        grow(ink.centre_line, 2)[truth.centre_line].mean(),
        grow(truth.centre_line, 2)[ink.centre_line].mean(),
        (ink.mask & truth.mask).sum() / (ink.mask | truth.mask).sum(),
        ink.obscured.sum() / ink.mask.sum(),
        seconds,
    )


def signatures(corpora, random):
    for corpus in corpora:
        for path in random.choice(
            sorted(Path(corpus).glob("*/*/*.png")), SIGNATURES_PER_CORPUS, replace=False
        ):
            yield decode(path.read_bytes())


if __name__ == "__main__":
    cv2.setNumThreads(1)
    random = np.random.default_rng(0)
    chosen = list(signatures(sys.argv[1:], random))
    print("| Forms | Line found | Line that is the pen's | Failures | Overlap | Obscured | Time, ms |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    for kind in KINDS:
        figures = np.array([agreement(*form(each, kind, random)) for each in chosen])
        found, own, overlap, obscured, seconds = figures.mean(axis=0)
        failures = np.count_nonzero(figures[:, 0] * figures[:, 1] < 0.7)
        cells = (
            f"{found:.1%} | {own:.1%} | {failures} | {overlap:.2f} | {obscured:.0%} | {1000 * seconds:.0f}"
        )
        print(f"| {kind} | {cells} |")
