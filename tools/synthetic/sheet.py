"""A sheet to print on, stamp, sign and scan."""

import textwrap
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.arrays import Floats, Levels
from examiner.formats.region import Box
from tools.synthetic.chance import generator
from tools.synthetic.pen import scan_paper, texture, transmit

DPI = 300
_PX_PER_MM = DPI / 25.4
_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_STAMP_RED = (0.16, 1.15, 1.0)

SERIF, BOLD, SANS, TYPED = "STIXGeneral", "STIXGeneralBol", "DejaVuSans", "DejaVuSansMono"


class Sheet:
    """Places are millimetres from the left and from the top."""

    def __init__(
        self, name: str, width: float = 210, height: float = 297, notice_from_foot: float = 13
    ) -> None:
        self._random = generator("sheet", name)
        self._toner = Image.new("L", (_px(width), _px(height)))
        self._draw = ImageDraw.Draw(self._toner)
        self._inks = np.ones((self._toner.height, self._toner.width, 3), np.float32)
        notice = "Synthetic sample. Every name, event and signature on this page is invented."
        self._middle = _px(width / 2), _px(height // 2)
        self.text(width / 2, height - notice_from_foot, notice, 7.5, SANS, centred=True)

    def text(
        self, x: float, y: float, words: str, points: float = 11, face: str = SERIF, *, centred: bool = False
    ) -> None:
        """Print one line, standing on y."""
        self._draw.text((_px(x), _px(y)), words, 255, _font(face, points), "ms" if centred else "ls")

    def paragraph(self, x: float, y: float, words: str) -> float:
        """Print wrapped text, and return where the next paragraph starts."""
        for line in textwrap.wrap(words, round((185 - x) / 1.66)):
            self.text(x, y, line)
            y += 5.4
        return y + 3

    def rule(self, left: float, top: float, right: float, bottom: float) -> None:
        """Print a line."""
        self._draw.line([_px(each) for each in (left, top, right, bottom)], 230, 3)

    def stamp(self, x: float, y: float, lines: tuple[str, str, str], tilt_deg: float) -> None:
        """Press an unevenly inked red rubber stamp, centred here."""
        rubber = Image.new("L", (_px(56), _px(40)))
        draw = ImageDraw.Draw(rubber)
        for inset, width in ((0, 7), (1.3, 3)):
            corners = [_px(each) for each in (4 + inset, 9 + inset, 52 - inset, 31 - inset)]
            draw.rounded_rectangle(corners, _px(3 - inset), outline=255, width=width)
        for row, line, points in zip((15.7, 21.8, 26.8), lines, (8, 12, 8), strict=True):
            draw.text((_px(28), _px(row)), line, 255, _font("DejaVuSans-Bold", points), "ms")
        film = np.asarray(rubber.rotate(tilt_deg, Image.Resampling.BICUBIC), np.float32) / 255
        film *= (
            0.8 + 0.18 * texture(film.shape, 130, self._random) + 0.2 * texture(film.shape, 3, self._random)
        )
        self.lay(x - 28, y - 20, transmit(cv2.GaussianBlur(film.clip(0), (0, 0), 1), _STAMP_RED))

    def lay(self, x: float, y: float, light: Floats) -> Box:
        """Put ink on the sheet with its top left corner here, and return its box in pixels."""
        box = Box(_px(x), _px(y), light.shape[1], light.shape[0])
        self._inks[box.top : box.top + box.height, box.left : box.left + box.width] *= light
        return box

    def scan(self) -> Levels:
        """Return the RGB scan, a little askew as from a feeder. Boxes have margin enough for that."""
        toner = cv2.GaussianBlur(np.asarray(self._toner, np.float32) / 255, (0, 0), 0.7)
        light = self._inks * (1 - 0.86 * toner[..., None])
        skew_deg = self._random.uniform(-0.3, 0.3)
        turn = cv2.getRotationMatrix2D(self._middle, skew_deg, 1)
        light = cv2.warpAffine(light, turn, self._toner.size, flags=cv2.INTER_CUBIC, borderValue=(1, 1, 1))
        return scan_paper(light.clip(0), DPI, self._random)


def _px(mm: float) -> int:
    return round(mm * _PX_PER_MM)


def _font(face: str, points: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / f"{face}.ttf", points * DPI / 72)
