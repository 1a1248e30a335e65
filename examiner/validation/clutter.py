"""Lay a signature on a form: in a pen's colour, over a signing line, print and a rubber stamp."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.arrays import Floats
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import grow
from examiner.ink.paper import gray_of

_RED, _VIOLET, _GREEN, _BLUE = (205, 55, 70), (135, 70, 165), (45, 135, 95), (60, 90, 185)
_PENS_AND_STAMPS = (
    ((30, 45, 150), (_RED, _GREEN, _VIOLET)),
    ((35, 70, 170), (_RED, _GREEN, _VIOLET)),
    ((35, 40, 100), (_RED, _GREEN)),
    ((25, 25, 30), (_RED, _BLUE, _VIOLET)),
)
"""Two blues, blue-black and black, each with the stamps that are of another colour."""
_PAPERS = ((250, 250, 248), (246, 240, 222), (232, 240, 246), (238, 238, 236))
_CLOSINGS = ("Yours faithfully,", "Signed for and on behalf of the Company", "Read and approved by")
_CAPTIONS = ("Signature of the account holder", "A. N. Example, Managing Director", "Authorised signatory")
_CLAUSE = "and the parties have set their hands to this agreement on the date first written above. "
_LEGENDS = ("RECEIVED", "APPROVED", "CERTIFIED", "PAID")
_RIM = "NORTHERN TRADING COMPANY LTD * "


def lay_over_clutter(scan: Scan, random: np.random.Generator) -> Scan:
    """Return a colour scan of the signature on a form, at the same resolution.

    Every form has a line or a box and black print. Three in four have a stamp across the signature, and one
    in three a line of print through it. The scan has uneven light, noise, colour fringes and JPEG.
    """
    mm = (scan.dpi or 300.0) / 25.4
    written = np.pad(coverage_of(scan), np.rint(random.uniform(3, 8, (2, 2)) * mm).astype(int))
    inked = np.argwhere(written > 0.5 * written.max()) if written.any() else np.zeros((1, 2))
    top, left, bottom, right = np.percentile(inked, [5, 90], axis=0).ravel()
    pen, stamps = _PENS_AND_STAMPS[random.integers(len(_PENS_AND_STAMPS))]
    toner = (int(random.integers(15, 60)),) * 3
    layers = [(written, pen), (_form(written.shape, (top, left, bottom), mm, random), toner)]
    if random.random() < 0.75:
        centre = random.uniform(top, bottom), random.uniform(left, right)
        coverage = press_stamp(
            stamp_die(mm, random), written.shape, centre, random.uniform(-25, 25), mm, random
        )
        layers.append((coverage, stamps[random.integers(len(stamps))]))
    return Scan(scan_layers(layers, random), scan.dpi)


def coverage_of(scan: Scan) -> Floats:
    """Return how far the signature darkens each pixel, from 0 to 1."""
    gray = gray_of(scan.pixels)
    written = (1 - gray / np.float32(max(np.median(gray), 1))).clip(0, 1)
    # A corpus's own printed box would otherwise be drawn in the pen's colour.
    ink = extract_ink(scan, Region())
    if ink.rules:
        boxed = grow(ink.removed, 2) & ~grow(ink.mask, 1)
        written *= 1 - cv2.resize(boxed.astype(np.float32), gray.shape[::-1])
    return np.asarray(written)


def _form(
    shape: tuple[int, ...], writing: tuple[float, ...], mm: float, random: np.random.Generator
) -> Floats:
    """Return the toner's coverage, 0 to 1, around writing with this top, left and bottom."""
    top, left, bottom = writing
    sheet = Image.new("L", (shape[1], shape[0]))
    draw = ImageDraw.Draw(sheet)
    font = ImageFont.load_default(random.uniform(2.8, 4) * mm)
    row, width = bottom + random.uniform(-2, 1.5) * mm, max(1, round(random.uniform(0.15, 0.4) * mm))
    first, last = random.uniform(-5, 3) * mm, shape[1] - random.uniform(-5, 3) * mm
    style = random.choice(["solid", "solid", "dashed", "dotted", "box"])
    if style == "box":
        draw.rectangle((first, min(top - 2 * mm, row - 10 * mm), last, row), outline=255, width=width)
    elif style == "solid":
        draw.line((first, row, last, row), 255, width)
    elif style == "dashed":
        for column in np.arange(first, last, 2.4 * mm):
            draw.line((column, row, column + 1.5 * mm, row), 255, width)
    else:
        for column in np.arange(first, last, 0.9 * mm):
            draw.circle((column, row), 0.18 * mm, 255)
    indent = max(left + random.uniform(-6, 4) * mm, mm)
    draw.text((indent, row + random.uniform(0.8, 2) * mm), str(random.choice(_CAPTIONS)), 255, font)
    draw.text((indent, top - random.uniform(0, 4) * mm), str(random.choice(_CLOSINGS)), 255, font, "ls")
    if random.random() < 1 / 3:
        draw.text((-random.uniform(0, 30) * mm, random.uniform(top, bottom)), 3 * _CLAUSE, 255, font, "ls")
    return _printed(sheet, (shape[0] / 2, shape[1] / 2), random.uniform(-1.5, 1.5), 0.04 * mm)


def stamp_die(mm: float, random: np.random.Generator) -> Image.Image:
    """Return the face of a round or an oblong stamp, white on black."""
    side = round(50 * mm)
    die, middle = Image.new("L", (side, side)), side / 2
    draw = ImageDraw.Draw(die)
    legend, rim_px = str(random.choice(_LEGENDS)), round(random.uniform(0.4, 0.8) * mm)
    if random.random() < 0.6:
        radius = random.uniform(13, 19) * mm
        font = ImageFont.load_default(0.22 * radius)
        draw.circle((middle, middle), radius, outline=255, width=rim_px)
        draw.circle((middle, middle), 0.66 * radius, outline=255, width=max(1, rim_px // 2))
        draw.text((middle, middle), legend, 255, font, "mm", stroke_width=0.05 * mm)
        for index, letter in enumerate(_RIM):
            tile = Image.new("L", (round(0.3 * radius),) * 2)
            ImageDraw.Draw(tile).text((tile.width / 2,) * 2, letter, 255, font, "mm", stroke_width=0.05 * mm)
            angle = 2 * np.pi * index / len(_RIM)
            column, row = middle - tile.width / 2 + 0.81 * radius * np.array([np.sin(angle), -np.cos(angle)])
            die.paste(
                255, (round(column), round(row)), tile.rotate(-np.degrees(angle), Image.Resampling.BILINEAR)
            )
    else:
        draw.rectangle(
            (middle - 21 * mm, middle - 8 * mm, middle + 21 * mm, middle + 8 * mm), None, 255, rim_px
        )
        heading, date = ImageFont.load_default(7 * mm), ImageFont.load_default(3.5 * mm)
        draw.text((middle, middle + mm), legend, 255, heading, "ms", stroke_width=0.12 * mm)
        draw.text((middle, middle + 5.5 * mm), "14 MAR 2019", 255, date, "ms")
    return die


def press_stamp(
    die: Image.Image,
    shape: tuple[int, ...],
    centre: tuple[float, float],
    angle_deg: float,
    mm: float,
    random: np.random.Generator,
) -> Floats:
    """Return the coverage of an unevenly inked impression, centred on this row and column."""
    sheet, middle = Image.new("L", (shape[1], shape[0])), die.width / 2
    turned = die.rotate(angle_deg, Image.Resampling.BILINEAR)
    sheet.paste(turned, (round(centre[1] - middle), round(centre[0] - middle)))
    pressure = cv2.resize(random.uniform(0.45, 1, (4, 6)).astype(np.float32), shape[::-1])
    grain = random.uniform(0.7, 1, [round(side / (0.2 * mm)) for side in shape]).astype(np.float32)
    return np.asarray(_printed(sheet, centre, 0, 0.06 * mm) * pressure * cv2.resize(grain, shape[::-1]))


def _printed(sheet: Image.Image, centre: tuple[float, float], skew_deg: float, blur_px: float) -> Floats:
    turn = cv2.getRotationMatrix2D(centre[::-1], skew_deg, 1)
    coverage = cv2.warpAffine(
        np.asarray(sheet, np.float32) / 255, turn, sheet.size, borderMode=cv2.BORDER_REFLECT
    )
    return np.asarray(cv2.GaussianBlur(coverage, (0, 0), blur_px))


def scan_layers(layers: list[tuple[Floats, tuple[int, int, int]]], random: np.random.Generator) -> np.ndarray:
    """Multiply the layers' light, as transparent inks do, and scan the sheet."""
    size = layers[0][0].shape[::-1]
    light = cv2.resize(random.uniform(0.82, 1, (2, 3)).astype(np.float32), size)
    fringe_px = random.uniform(-0.3, 0.3)
    channels = []
    for channel, paper in enumerate(_PAPERS[random.integers(len(_PAPERS))]):
        level = light * paper
        for coverage, colour in layers:
            level *= 1 - coverage * (1 - colour[channel] / 255)
        shift = np.array([[1, 0, 0], [0, 1, (channel - 1) * fringe_px]])
        level = cv2.warpAffine(level, shift, size, borderMode=cv2.BORDER_REPLICATE)
        channels.append((level + 2 * random.standard_normal(level.shape, np.float32)).clip(0, 255))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(80, 96))]
    encoded = cv2.imencode(".jpg", cv2.merge(channels[::-1]).astype(np.uint8), quality)[1]
    return np.asarray(cv2.cvtColor(cv2.imdecode(encoded, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB))
