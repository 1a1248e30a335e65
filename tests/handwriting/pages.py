"""Synthetic pages of handwriting, made once."""

from functools import cache

from examiner.formats.region import Region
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


def saved(folder, name, page):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(png_bytes(page))
    return folder / name
