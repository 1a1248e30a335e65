"""Build PDFs that are signed in each of the ways that signing programs have."""

import io
import re
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.region import Box, Region
from examiner.locations import RESOURCES
from tests.formats.containers import pdf, pdf_image, placed, stream
from tools.synthetic import signature

SIZE = 432, 288
PLACE = 144, 72
"""Of the signature's lower left corner, in points."""
TEXT = "BT /F 11 Tf 30 250 Td (The tenant shall keep the rooms in good order.) Tj ET "
CAPTION = "BT /F 8 Tf 150 76 Td (Signed by the tenant) Tj ET 140 86 m 330 86 l S "
SCRIPT = "<</Type/Font/Subtype/Type1/BaseFont/ABCDEF+BrushScriptMT>>"


@cache
def writing(attempt=0):
    """A signature on white, 180 × 72 points at 300 dpi."""
    gray = cv2.cvtColor(signature(7, attempt).pixels, cv2.COLOR_RGB2GRAY)
    return cv2.resize(
        cv2.convertScaleAbs(gray, alpha=262 / np.median(gray)), (750, 300), interpolation=cv2.INTER_AREA
    )


def region(scan, turns=0):
    """The box around the signature."""
    where = np.zeros(SIZE[::-1], np.uint8)
    where[SIZE[1] - 150 : SIZE[1] - 66, 136:332] = 1
    where = cv2.resize(np.rot90(where, -turns), scan.pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    return Region(box=Box(*cv2.boundingRect(where)))


def stroke():
    along = np.linspace(0, 1, 200)
    return np.column_stack(
        [155 + 150 * along + 12 * np.cos(50 * along), 108 + 22 * np.sin(50 * along) * np.cos(7 * along)]
    )


def path():
    return " ".join(f"{x:.1f} {y:.1f} {'l' if n else 'm'}" for n, (x, y) in enumerate(stroke())) + " S "


def paper(signed):
    """A scanned page at 300 dpi."""
    page = Image.new("L", (1800, 1200), 250)
    font = ImageFont.truetype(RESOURCES / "fonts" / "NotoSans-Regular.ttf", 44)
    ImageDraw.Draw(page).text((120, 120), "The tenant shall keep the rooms in good order.", 20, font)
    if signed:
        page.paste(Image.fromarray(np.minimum(writing(), 250)), (600, 600))
    return pdf_image(np.array(page))


def clear_picture(pixels, number=4):
    """Two objects: a solid colour, and the writing as its mask."""
    return [pdf_image(np.zeros_like(pixels), f"/SMask {number + 1} 0 R"), pdf_image(255 - pixels)]


def form(content, resources=""):
    return stream(f"/Subtype/Form/BBox[0 0 432 288]/Resources<<{resources}>>", content.encode())


def annotated(entries, objects=(), content=TEXT, **options):
    page = f"/Annots[<</Type/Annot/Rect[0 0 432 288]/F 4{entries}>>]" + options.pop("page", "")
    return pdf(SIZE, content, objects, page=page, **options)


def typed(size=34):
    return form(f"BT /S {size} Tf 150 95 Td (Ann Holt) Tj ET", f"/Font<</S{SCRIPT}>>")


def revised(data, objects, trailer=""):
    """Append a revision that sets these objects, by number."""
    previous, table = int(re.findall(rb"startxref\s+(\d+)", data)[-1]), "xref\n0 1\n0000000000 65535 f \n"
    out = io.BytesIO(data)
    out.seek(0, io.SEEK_END)
    for number, body in objects.items():
        table += f"{number} 1\n{out.tell():010} 00000 n \n"
        out.write(b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body))
    size = max([int(re.findall(rb"/Size (\d+)", data)[-1]), *(number + 1 for number in objects)])
    ending = (
        f"trailer\n<</Size {size}/Root 1 0 R/Prev {previous}{trailer}>>\nstartxref\n{out.tell()}\n%%EOF\n"
    )
    return out.getvalue() + (table + ending).encode()


def signed(how, **options):
    scan, on_line = placed(4, *SIZE), placed(4, 180, 72, *PLACE)
    ocr = "BT /F 40 Tf 150 95 Td (Arn Halt xx) Tj ET "
    match how:
        case "scan":
            return pdf(SIZE, scan, [paper(True)], **options)
        case "scan with hidden OCR":
            return pdf(SIZE, f"{scan} 3 Tr {ocr}", [paper(True)], **options)
        case "scan over its OCR":
            return pdf(SIZE, ocr + scan, [paper(True)], **options)
        case "scan with a typed caption":
            return pdf(SIZE, f"{scan} {CAPTION}", [paper(True)], **options)
        case "highlighted scan":
            quads = "140 150 330 150 140 70 330 70"
            return annotated(
                f"/Subtype/Highlight/C[1 1 0]/QuadPoints[{quads}]", [paper(True)], scan, **options
            )
        case "picture on a scan":
            content = f"{scan} {placed(5, 180, 72, *PLACE)}"
            return pdf(SIZE, content, [paper(False), *clear_picture(writing(), 5)], **options)
        case "picture over another signature":
            content = f"{scan} {placed(5, 180, 72, *PLACE)}"
            return pdf(SIZE, content, [paper(True), pdf_image(writing(1))], **options)
        case "picture":
            return pdf(SIZE, TEXT + CAPTION + on_line, clear_picture(writing()), **options)
        case "picture in a form":
            inner = form(placed(4, 90, 36, 72, 36), "/XObject<</X4 4 0 R>>")
            return pdf(SIZE, f"{TEXT} 2 0 0 2 0 0 cm /X5 Do", [pdf_image(writing()), inner], **options)
        case "picture in a field":
            objects = [*clear_picture(writing()), form(on_line, "/XObject<</X4 4 0 R>>")]
            return annotated("/Subtype/Widget/FT/Sig/T(Tenant)/AP<</N 6 0 R>>", objects, **options)
        case "strokes":
            return pdf(SIZE, TEXT + CAPTION + path(), **options)
        case "strokes on a scan":
            return pdf(SIZE, f"{scan} /X5 Do", [paper(False), form(path())], **options)
        case "ink annotation":
            points = " ".join(f"{value:.1f}" for value in stroke().ravel())
            entries = f"/Subtype/Ink/T(ann)/M(D:20240301101500Z)/C[0 0 0.5]/InkList[[{points}]]"
            return annotated(entries, content=TEXT + CAPTION, **options)
        case "stamp of strokes":
            return annotated("/Subtype/Stamp/AP<</N 5 0 R>>", [paper(False), form(path())], scan, **options)
        case "typed":
            return pdf(SIZE, f"{TEXT}{CAPTION} /X4 Do", [typed()], **options)
        case "typed on a scan":
            return pdf(SIZE, f"{scan} /X5 Do", [paper(False), typed()], **options)
        case "typed in an annotation":
            return annotated("/Subtype/FreeText/AP<</N 4 0 R>>", [typed()], **options)
    raise ValueError(how)
