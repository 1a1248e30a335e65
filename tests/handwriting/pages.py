"""Synthetic pages of handwriting, made once."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.methods.handwriting.description import describe, read_upright
from examiner.methods.handwriting.model import Model
from examiner.methods.handwriting.weighing import weigh
from tools.synthetic import png_bytes
from tools.synthetic.handwriting import TEXTS, paragraph


@cache
def scan(writer, text=0, capitals=False):
    return paragraph(writer, TEXTS[text], capitals=capitals)


def described(page):
    return describe(read_upright(page, Region(), (), Model.load()), Model.load())


@cache
def description(writer, text=0, capitals=False):
    return described(scan(writer, text, capitals))


def weighed(first, second):
    return weigh([first.main], [second.main], Model.load())


def typed_columns(sideways=False):
    """Return three narrow columns of type, with a little handwriting below them."""
    sheet, font = Image.new("L", (2000, 2300), 245), ImageFont.load_default(34)
    words = " ".join(TEXTS).split()
    for number in range(120):
        line = " ".join(words[5 * number % 60 :][:9])[:30]
        ImageDraw.Draw(sheet).text(
            (60 + 650 * (number % 3), 60 + 41 * (number // 3) + 14 * (number % 3)), line, 20, font
        )
    sheet.paste(Image.fromarray(scan(1).pixels[:330]).convert("L"), (0, 1900))
    return Scan(np.rot90(np.asarray(sheet), sideways).copy(), 300)


def saved(folder, name, page):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(png_bytes(page))
    return folder / name
