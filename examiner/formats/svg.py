"""Draw an SVG file, such as a signature pad exports.

typst draws it. It is given an empty folder and no system font, so the picture depends on the file alone.
"""

import re
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import typst

from examiner.formats import rasters
from examiner.formats.composition import KINDS, MarkKind, PageComposition
from examiner.formats.page_size import check_page
from examiner.formats.refusals import refusing_damage
from examiner.formats.scan import Scan

_LONGER_SIDE_PX = 1600
_STROKES = re.compile(rb"""\s(?:d|points)\s*=\s*["'][^"']*""")
_FEWEST_NUMBERS = 40
"""In the strokes of a drawn signature."""
_TEMPLATE = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#let drawing = image.with(bytes(sys.inputs.svg), format: "svg")
#context {{
  let size = measure(drawing())
  let factor = {_LONGER_SIDE_PX}pt / calc.max(size.width, size.height)
  drawing(width: factor * size.width, height: factor * size.height)
}}
"""


def read_page(data: bytes, number: int) -> Scan:
    """Return the drawing on white. It has no dpi, since its units say nothing of the writing's size."""
    check_page(number, 1)
    template: Any = _TEMPLATE.encode()  # typst's annotations do not allow bytes beside a root.
    with refusing_damage("SVG", may_be_rare=True), TemporaryDirectory() as empty:
        png = typst.compile(
            template,
            root=empty,
            sys_inputs={"svg": data.decode("utf-8-sig", "replace")},
            font_paths=typst.Fonts(False, True, []),
            format="png",
            ppi=72,
        )
    return Scan(rasters.read_page(png, "PNG", 1).pixels, None, composition=_composition(data))


def _composition(data: bytes) -> PageComposition | None:
    """Return one kind for the whole drawing, or None if it only wraps an image."""
    tags = set(re.findall(rb"<(?:\w+:)?(\w+)", data))
    if b"image" in tags:
        return None
    # A pad's export may bear a caption, and a typed name a line or a flourish.
    typed = (
        b"text" in tags and len(re.findall(rb"\d[\s,]", b"".join(_STROKES.findall(data)))) < _FEWEST_NUMBERS
    )
    kind = MarkKind.TYPED_TEXT if typed else MarkKind.VECTOR
    return PageComposition(np.full((1, 1), KINDS.index(kind), np.uint8), scanned=False, pdf=False)
