"""Lay a signature on a cheque, or under a stamp or a typed name in a scan that has no colour.

None of this shares code or fonts with the forms that the cleaning's networks are fitted on.
"""

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.arrays import Floats, Levels
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from examiner.locations import RESOURCES
from examiner.validation.clutter import coverage_of, press_stamp, scan_layers, stamp_die
from examiner.validation.sheet import ASSUMED_DPI

Colour = tuple[int, int, int]
Layer = tuple[Floats, Colour]

_PENS = ((20, 20, 25), (30, 30, 40), (30, 45, 150), (35, 40, 100))
_TINTS = ((110, 140, 205), (120, 175, 140), (215, 140, 150), (165, 145, 205), (160, 160, 160))
_TONER = (25, 25, 25)
_NAMES = ("Margaret O. Whitfield", "P. J. Jennings, Secretary", "R. Okafor", "Vice President, Research")
_OFFICES = ("For Northern Trading Ltd\nAuthorised Signatory", "For the Bank\nChief Manager\nBranch 0417")
_COPIER_LEVEL = 0.62
"""A copier prints what reflects less than this share of the paper's light."""


class ColouredSignature(NamedTuple):
    """A signature in a pen's colour, with room around it."""

    pen: Layer
    box: Floats
    """The top, left, bottom and right of most of the writing."""
    mm: float

    @classmethod
    def of(cls, scan: Scan, random: np.random.Generator) -> "ColouredSignature":
        mm = (scan.dpi or ASSUMED_DPI) / 25.4
        written = np.pad(coverage_of(scan), np.rint(random.uniform(3, 7, (2, 2)) * mm).astype(int))
        inked = written > 0.4 * written.max()
        if not inked.any():
            return cls((written, _PENS[0]), np.zeros(4), mm)
        written = (written * np.float32(random.uniform(0.8, 1) / np.percentile(written[inked], 85))).clip(
            0, 1
        )
        box = np.percentile(np.argwhere(inked), [2, 98], axis=0).ravel()
        return cls((written, _PENS[random.integers(len(_PENS))]), box, mm)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.pen[0].shape

    def scanned(self, layers: list[Layer], mode: str, random: np.random.Generator) -> Scan:
        """Return a scan of the signature among the layers. The mode is "colour", "gray" or "one-bit"."""
        pixels, dpi = scan_layers([self.pen, *layers], random), round(25.4 * self.mm, 2)
        if mode != "one-bit":
            return Scan(pixels if mode == "colour" else gray_of(pixels), dpi)
        copy_dpi = float(random.choice([200, 300]))
        gray = cv2.resize(
            gray_of(pixels), None, fx=copy_dpi / dpi, fy=copy_dpi / dpi, interpolation=cv2.INTER_AREA
        )
        return Scan((gray > _COPIER_LEVEL * np.percentile(gray, 75)) * np.uint8(255), copy_dpi)


def lay_on_cheque(scan: Scan, random: np.random.Generator) -> Scan:
    """Return the signature on a tint or a guilloche, touching a barcode or a code line, in colour or gray."""
    signature = ColouredSignature.of(scan, random)
    ground, code = (hatching, guilloche)[random.integers(2)], (barcode, code_line)[random.integers(2)]
    layers = [ground(signature, random), code(signature, random)]
    return signature.scanned(layers, "colour" if random.random() < 0.7 else "gray", random)


def overprint(scan: Scan, random: np.random.Generator) -> Scan:
    """Return a gray or a 1-bit scan of the signature under a dark stamp, or a 1-bit one over a typed name."""
    signature = ColouredSignature.of(scan, random)
    mark, mode = ((dark_stamp, "gray"), (dark_stamp, "one-bit"), (typed_name, "one-bit"))[random.integers(3)]
    return signature.scanned([mark(signature, random)], mode, random)


def barcode(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return bars that the writing's end or its foot runs into."""
    (_, left, bottom, right), mm = signature.box, signature.mm
    bars = np.zeros(signature.shape, np.float32)
    beside = random.random() < 0.6
    near = round((right if beside else bottom) - random.uniform(0, 3) * mm)
    across = np.s_[max(near, 0) : near + round(random.uniform(5, 9) * mm)]
    edges = np.cumsum(random.integers(1, 4, 60)) * random.uniform(0.2, 0.45) * mm
    edges += random.uniform(-8, 4) * mm if beside else random.uniform(left, (left + right) / 2)
    for first, last in np.rint(edges).astype(int).clip(0).reshape(-1, 2):
        bars[(np.s_[first:last], across) if beside else (across, np.s_[first:last])] = 1
    return np.asarray(cv2.GaussianBlur(bars, (0, 0), 0.04 * mm)), _TONER


def code_line(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return a row of heavy digits and blocks that the writing's foot runs into."""
    sheet, mm = Image.new("L", list(signature.shape[::-1])), signature.mm
    draw, font = ImageDraw.Draw(sheet), _font("NotoSansMono-Regular", 4.2 * mm)
    row = signature.box[2] + random.uniform(-1, 3) * mm
    for column in np.arange(random.uniform(-3, 10) * mm, sheet.width, 3.175 * mm):
        if (digit := random.integers(12)) < 10:
            draw.text((column, row), str(digit), 255, font, "ls", stroke_width=0.07 * mm)
        elif digit == 10:
            for left, top, right, bottom in (
                np.array([(0, -2.4, 0.6, -0.6), (1.3, -3, 2.2, -2), (1.3, -1, 2.2, 0)]) * mm
            ):
                draw.rectangle((column + left, row + top, column + right, row + bottom), 255)
    return _coverage(sheet, mm), _TONER


def hatching(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return straight or waving lines over the whole sheet."""
    rows, columns = np.indices(signature.shape, np.float32) / np.float32(signature.mm)
    angle, period_mm, swing_mm = (
        random.uniform(0, np.pi),
        random.uniform(0.5, 1.6),
        random.choice([0, 0.5, 1.5]),
    )
    across = rows * np.cos(angle) + columns * np.sin(angle) + swing_mm * np.sin(columns / 2)
    lines = (0.5 + 0.5 * np.sin(2 * np.pi * across / period_mm)) ** random.uniform(1, 4)
    return (random.uniform(0.5, 1) * lines).astype(np.float32), _TINTS[random.integers(len(_TINTS))]


def guilloche(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return the fine looping curve of a rose engine, centred near the writing."""
    mm, turns = signature.mm, np.linspace(0, 2 * np.pi * 17, 9000)
    radius, loops = random.uniform(10, 28) * mm, random.integers(60, 150) / 17
    curve = radius * (np.exp(1j * turns) + random.uniform(0.3, 0.7) * np.exp(-1j * loops * turns))
    points = np.c_[curve.imag, curve.real] + random.uniform(signature.box[:2], signature.box[2:] + 1)
    sheet = np.zeros(signature.shape, np.uint8)
    cv2.polylines(
        sheet,
        [np.rint(16 * points[:, ::-1]).astype(np.int32)],
        False,
        255,
        max(round(0.1 * mm), 1),
        cv2.LINE_AA,
        4,
    )
    return _coverage(sheet, mm), _TINTS[random.integers(len(_TINTS))]


def dark_stamp(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return a seal, or an office's bold lines of type, across the writing."""
    mm, die = signature.mm, stamp_die(signature.mm, random)
    if random.random() < 0.5:
        die = Image.new("L", die.size)
        font, middle = _font("NotoSans-Bold", random.uniform(3, 4.2) * mm), (die.width / 2,) * 2
        ImageDraw.Draw(die).multiline_text(
            middle, str(random.choice(_OFFICES)), 255, font, "mm", align="center"
        )
    row, column = random.uniform(signature.box[:2], signature.box[2:] + 1)
    coverage = press_stamp(die, signature.shape, (row, column), random.normal(0, 10), mm, random)
    return (coverage * np.float32(random.uniform(1.2, 2))).clip(0, 1), (int(random.integers(20, 70)),) * 3


def typed_name(signature: ColouredSignature, random: np.random.Generator) -> Layer:
    """Return a letter's closing and a name, which the writing runs into."""
    (top, left, bottom, _), mm = signature.box, signature.mm
    sheet = Image.new("L", list(signature.shape[::-1]))
    font = _font(
        str(random.choice(["NotoSansMono-Regular", "NotoSerif-Regular"])), random.uniform(3.3, 4.2) * mm
    )
    draw, indent = ImageDraw.Draw(sheet), left + random.uniform(-4, 8) * mm
    draw.text((indent, bottom + random.uniform(-1.5, 3) * mm), str(random.choice(_NAMES)), 255, font, "ls")
    if random.random() < 0.5:
        draw.text((indent, top + random.uniform(-2, 2) * mm), "Sincerely,", 255, font, "ls")
    return _coverage(sheet, mm), _TONER


def _font(name: str, size_px: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(RESOURCES / "fonts" / f"{name}.ttf", size_px)


def _coverage(sheet: Image.Image | Levels, mm: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(np.asarray(sheet, np.float32) / 255, (0, 0), 0.04 * mm))
