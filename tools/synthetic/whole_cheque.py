"""The sample case's cheques: tinted, filled in by hand, with a code line and a barcode by the signature."""

import io
from datetime import date

import numpy as np
from PIL import Image

from examiner.arrays import Floats
from examiner.formats.region import Box
from tools.synthetic.chance import generator
from tools.synthetic.hand import hand_of
from tools.synthetic.movement import write
from tools.synthetic.pen import lay_ink, pen_of, transmit
from tools.synthetic.sheet import BOLD, DPI, SANS, TYPED, Sheet
from tools.synthetic.signing import sign

_WIDTH_MM, _HEIGHT_MM, _CODE_BAND_MM = 190, 88, 15
_BARCODE_LEFT_MM = 178
_TINT_GREEN = (0.5, 0.12, 0.3)
_SUMS = {"Seven Hundred": 700, "Nine Thousand": 9000, "Two Hundred": 200, "Four Thousand": 4000}
_PAYEES = ("Pelingby Timber", "Marlstead Garage", "Selwick Water", "Farnovey Holdings", "Kelstead Dairy")


def cheque(
    writer: int, number: int, day: date, *, simulated: bool = False, signed: bool = True
) -> tuple[bytes, Box]:
    """Return a JPEG of a whole cheque, and the box of its signature, which ends at the barcode or in it."""
    sheet, random = Sheet(f"cheque {number}", _WIDTH_MM, _HEIGHT_MM, 3), generator("cheque", writer, number)
    sheet.lay(0, 0, _tint())
    sheet.text(10, 12, "NORHOLT BANK", 17, BOLD)
    sheet.text(10, 17, "3 Market Street, Eldwick Cross", 7, SANS)
    for x, y, label, end in ((132, 14, "Date", 182), (10, 31, "Pay", 132), (10, 44, "The sum of", 132)):
        sheet.text(x, y, label, 9, SANS)
        sheet.rule(x + 1.7 * len(label) + 3, y + 0.5, end, y + 0.5)
    for corners in ((140, 24, 182, 24), (140, 35, 182, 35), (140, 24, 140, 35), (182, 24, 182, 35)):
        sheet.rule(*corners)
    words = list(_SUMS)[number % len(_SUMS)]
    sheet.text(146, 13, f"{day:%d %m %Y}", 11, TYPED)
    sheet.text(143, 31.5, f"**{_SUMS[words]:,}.00**", 11, TYPED)
    sheet.text(10, 62, "Account 0000 4417 2290", 9, SANS)
    sheet.text(148, 71, hand_of(writer).name.upper(), 7, SANS, centred=True)
    sheet.text(30, 78.5, f"{number:06}  00 41 07  0000 4417 2290", 13, TYPED)
    for y in np.arange(44, 70, 0.25)[random.random(104) < 0.55]:
        sheet.rule(_BARCODE_LEFT_MM, y, _BARCODE_LEFT_MM + 7, y)
    for x, y, entry in ((24, 31, _PAYEES[number % len(_PAYEES)]), (32, 44, words)):
        path = write(hand_of(writer, entry), random)
        light = transmit(lay_ink(path, pen_of(writer).width_mm, DPI, random), pen_of(writer).absorbance)
        sheet.lay(x + random.uniform(0, 8), y + 4 - _mm(len(light)), light)
    light = sign(writer, number, simulated, DPI)
    right = _BARCODE_LEFT_MM + random.uniform(2, 7)
    box = sheet.lay(
        right - _mm(light.shape[1]), 71 - _mm(len(light)), light if signed else np.ones_like(light)
    )
    file = io.BytesIO()
    Image.fromarray(sheet.scan()).save(file, "JPEG", dpi=(DPI, DPI), quality=85)
    return file.getvalue(), box


def _tint() -> Floats:
    """Return the light that a pale ground and two crossing sets of fine waves let through."""
    y, x = _mm(
        np.indices(
            np.rint(np.array([_HEIGHT_MM - _CODE_BAND_MM, _WIDTH_MM]) / _mm(1)).astype(int), np.float32
        )
    )
    waves = [np.sin(5 * (y + way * 3 * np.sin(x / 6 + y / 20))).clip(0) ** 6 for way in (-1, 1)]
    return transmit(0.2 + 0.3 * np.maximum(*waves), _TINT_GREEN)


def _mm(pixels):
    return pixels * 25.4 / DPI
