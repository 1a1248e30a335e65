"""Stand-ins for the kinds of writing that no corpus has: capitals, other scripts and the synthetic hand.

They teach the test of the script, and the direction in which each kind departs from the others. No ratio is
calibrated on them.
"""

import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.decoding import decode
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from examiner.locations import RESOURCES
from examiner.methods.handwriting.marks import is_bilevel, sort_marks
from examiner.validation.conditions import seeded
from tools.synthetic.handwriting import TEXTS, paragraph
from tools.synthetic.pen import texture

_FIRST_SYNTHETIC_WRITER, _SYNTHETIC_WRITERS = 1000, 20
"""Far from the seeds of the samples and the tests."""
_SIGNATURE_PAGES = 10
_SANS = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"
_ALPHABETS = {
    "cyrillic": (_SANS, 0x430, 0x450),
    "armenian": (_SANS, 0x561, 0x587),
    "georgian": (_SANS, 0x10D0, 0x10F1),
    "hebrew": (RESOURCES / "fonts" / "NotoSansHebrew-Regular.ttf", 0x5D0, 0x5EB),
    "devanagari": (RESOURCES / "fonts" / "NotoSansDevanagari-Regular.ttf", 0x915, 0x939),
    "han": (RESOURCES / "fonts" / "NotoSansCJKsc-Regular.otf", 0x4E00, 0x5400),
    "kana": (RESOURCES / "fonts" / "NotoSansCJKsc-Regular.otf", 0x3042, 0x3093),
    "hangul": (RESOURCES / "fonts" / "NotoSansCJKsc-Regular.otf", 0xAC00, 0xD700),
}


def stand_ins(fonts: Path, signatures: list[Path]) -> Iterator[tuple[str, str, int, Callable[[], Scan]]]:
    """Yield each page's script, its family, its number in that, and what makes it."""
    for number in range(_SYNTHETIC_WRITERS):
        write = partial(paragraph, _FIRST_SYNTHETIC_WRITER + number, TEXTS[number % len(TEXTS)])
        yield "latin", "synthetic", number, write
        yield "capitals", "synthetic-capitals", number, partial(write, capitals=True)
    for number, font in enumerate([*sorted(fonts.iterdir()), _SANS]):
        text = TEXTS[number % len(TEXTS)]
        yield "latin", "font", number, partial(_typeset, font, textwrap.wrap(text, 50))
        for turn in (0, 1):
            lines = textwrap.wrap(TEXTS[(number + turn) % len(TEXTS)].upper(), 42)
            yield "capitals", "font-capitals", 2 * number + turn, partial(_typeset, font, lines)
    for name, (font, first, last) in _ALPHABETS.items():
        for number in range(3):
            codes = seeded(f"{name}{number}").integers(first, last, (4, 7, 4))
            lines = [" ".join("".join(map(chr, word)) for word in line) for line in codes]
            yield "unfamiliar", name, number, partial(_typeset, font, lines)
    for corpus in signatures:
        for number in range(_SIGNATURE_PAGES):
            yield "unfamiliar", corpus.name, number, partial(_row_of_signatures, corpus, number)


def _typeset(font: Path, lines: list[str]) -> Scan:
    """Return the lines in a font, bent as no printer bends them."""
    image, random = Image.new("L", (2400, 130 * len(lines) + 60), 255), seeded(font.name + lines[0])
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((30, 20 + 130 * number), line, 0, ImageFont.truetype(font, 70))
    shape = image.height, image.width
    grid = [
        axis + 4 * texture(shape, 60, random) + 1.6 * texture(shape, 20, random)
        for axis in np.indices(shape, np.float32)[::-1]
    ]
    return Scan(cv2.remap(np.asarray(image), *grid, cv2.INTER_LINEAR, borderValue=255), 300.0)


def _row_of_signatures(corpus: Path, number: int) -> Scan:
    """Return five writers' signatures at one height, as a line of text in their script."""
    files = sorted(corpus.glob("*/genuine/*"))
    words = []
    for index in seeded(f"{corpus.name}{number}").choice(len(files), 5):
        gray = gray_of(decode(files[index].read_bytes()).pixels)
        written = sort_marks(gray, is_bilevel(gray)).written.view(np.uint8)
        left, top, width, height = cv2.boundingRect(written)
        mask = 255 - 255 * written[top : top + height, left : left + width]
        word = cv2.resize(mask, (mask.shape[1] * 110 // len(mask), 110), interpolation=cv2.INTER_AREA)
        words.append(np.pad(word, 20, constant_values=255))
    return Scan(np.hstack(words), 300.0)
