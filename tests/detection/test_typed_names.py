"""A typed name that has become a picture or outlines."""

import cv2
import numpy as np
import pytest
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

import examiner
from examiner.detection.typed_names import repeats_a_letter
from examiner.examination.extracting import extract
from examiner.examination.mark_origin import origin_of
from examiner.examination.sizing import Sizing
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.locations import RESOURCES
from tests.evidence import files
from tests.formats.containers import pdf, pdf_image, placed
from tests.formats.signed_pdfs import SIZE, TEXT, region
from tools.synthetic import signature

FONT, NAME = RESOURCES / "fonts" / "NotoSerif-Italic.ttf", "Hanna Berg"


def picture():
    """The name, large and slanted as a script font is."""
    image = Image.new("L", (750, 300), 255)
    ImageDraw.Draw(image).text((10, 60), NAME, 0, ImageFont.truetype(FONT, 124))
    return cv2.warpAffine(
        np.asarray(image), np.array([[1, -0.3, 60], [0, 1, 0]]), (750, 300), borderValue=255
    )


def test_a_picture_of_a_typed_name_gets_no_ratio(tmp_path):
    (path := tmp_path / "lease.pdf").write_bytes(
        pdf(SIZE, TEXT + placed(4, 180, 72, 144, 72), [pdf_image(picture())])
    )
    typed = examiner.Part(path, 1, region(decode(path.read_bytes())).box)
    (result,) = examiner.compare(files(tmp_path, range(3)), typed).as_json()["results"]
    assert result["log10_lr"] is None and result["mark"]["kind"] == "picture"
    assert result["warnings"][0]["code"] == "typed-text"
    assert "a letter occurs twice" in result["mark"]["description"]


def test_the_picture_by_itself_is_typed_too():
    scan = Scan(picture(), None)
    assert origin_of(scan, Region(), extract(scan, Region(), Sizing())).not_writing.code == "typed-text"


def test_outlines_of_a_typed_name_are_typed():
    font, paths, along = TTFont(FONT), [], 0
    for letter in NAME:
        glyph = font.getGlyphSet()[font.getBestCmap()[ord(letter)]]
        glyph.draw(pen := SVGPathPen(font.getGlyphSet()))
        paths.append(
            f'<path transform="matrix(.04 0 .012 -.04 {10 + 0.04 * along} 55)" d="{pen.getCommands()}"/>'
        )
        along += glyph.width
    scan = decode(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 260 90">{"".join(paths)}</svg>'.encode()
    )
    origin = origin_of(scan, Region(), extract(scan, Region(), Sizing()))
    assert origin.kind == "vector" and origin.not_writing.code == "typed-text"


@pytest.mark.parametrize("writer", range(6))
def test_a_hand_never_repeats_a_letter(writer):
    assert repeats_a_letter(extract_ink(signature(writer, 0), Region())) is False
