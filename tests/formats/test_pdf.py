from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

from examiner.errors import UnusableImage
from examiner.formats.decoding import count_pages, decode, preview
from examiner.formats.region import Box
from tests.formats.containers import noise, pdf, pdf_image, placed, saved, scanned_pdf, stream

PAGE = noise(shape=(300, 600))
"""144 × 72 points at 300 dpi."""
A4 = 595.276, 841.89
BLUE_SQUARE = stream("/Subtype/Form/BBox[0 0 24 24]", b"0 0 1 rg 0 0 24 24 re f")


@pytest.mark.parametrize("dpi", [100, 150, 200, 300, 400, 600, 1200])
def test_a_scan_keeps_its_pixels_and_resolution(dpi):
    pixels = noise(dpi, (331, 247, 3))
    scan = decode(scanned_pdf(pixels, dpi))
    np.testing.assert_array_equal(scan.pixels, pixels)
    assert scan.dpi == dpi


def test_a_jpeg_or_a_fax_inside_a_pdf_equals_the_file():
    np.testing.assert_array_equal(decode(saved(PAGE, "PDF")).pixels, decode(saved(PAGE, "JPEG")).pixels)
    fax = decode(saved(PAGE > 128, "PDF", dpi=(204, 98)))
    np.testing.assert_array_equal(fax.pixels, decode(saved(PAGE > 128, "TIFF", dpi=(204, 98))).pixels)
    assert fax.dpi == 204


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_page_is_upright(turns):
    scan = decode(scanned_pdf(PAGE, page=f"/Rotate {90 * turns}"))
    np.testing.assert_array_equal(scan.pixels, np.rot90(PAGE, -turns))


def test_an_image_turned_inside_a_form_is_upright():
    form = stream("/Subtype/Form/BBox[0 0 36 72]/Matrix[2 0 0 2 0 0]", b"0 72 -36 0 36 0 cm /X4 Do")
    scan = decode(pdf((72, 144), "/X5 Do", [pdf_image(PAGE), form]))
    np.testing.assert_array_equal(scan.pixels, np.rot90(PAGE))
    assert scan.dpi == 300


def test_a_cropped_page_shows_what_a_viewer_shows():
    np.testing.assert_array_equal(
        decode(scanned_pdf(PAGE, page="/CropBox[24 0 144 48]")).pixels, PAGE[100:, 100:]
    )


def test_hidden_text_changes_nothing():
    np.testing.assert_array_equal(
        decode(scanned_pdf(PAGE, extra="BT /F 30 Tf 3 Tr (OCR) Tj ET")).pixels, PAGE
    )


def test_a_scan_in_strips_is_whole():
    content = placed(4, 144, 24, 0, 48) + placed(5, 144, 48)
    scan = decode(pdf((144, 72), content, [pdf_image(PAGE[:100]), pdf_image(PAGE[100:])]))
    np.testing.assert_array_equal(scan.pixels, PAGE)
    assert scan.dpi == 300


@pytest.mark.parametrize("layers", ["stencil", "/Mask", "/SMask"])
def test_a_layered_scan_has_its_finest_layers_resolution(layers):
    strokes = PAGE < 60
    paper = pdf_image(np.full((100, 200), 230, np.uint8))
    if layers == "stencil":
        ink = [pdf_image(strokes)]
    else:
        mask = strokes if layers == "/Mask" else strokes * np.uint8(255)
        ink = [pdf_image(np.zeros((50, 100), np.uint8), f"{layers} 6 0 R"), pdf_image(mask)]
    scan = decode(pdf((144, 72), placed(4, 144, 72) + placed(5, 144, 72), [paper, *ink]))
    np.testing.assert_array_equal(scan.pixels, np.where(strokes, 0, 230))
    assert scan.dpi == 300


@pytest.mark.parametrize(
    ("entries", "catalog"),
    [
        ("/Subtype/Stamp/AP<</N 6 0 R>>", ""),
        ("/Subtype/Ink/C[0 0 1]/BS<</W 8>>/InkList[[2 12 22 12]]", ""),
        ("/Subtype/Widget/FT/Sig/T(s)/AP<</N 6 0 R>>", "/AcroForm<</Fields[5 0 R]>>"),
        ("/Subtype/Widget/FT/Tx/T(t)/AP<</N 6 0 R>>", "/AcroForm<</Fields[5 0 R]>>"),
        ("/Subtype/Widget/FT/Sig/T(s)/AP<</N 6 0 R>>", ""),
    ],
)
def test_annotations_and_fields_show_on_an_unchanged_scan(entries, catalog):
    objects = [f"<</Type/Annot/F 4/Rect[0 0 24 24]{entries}>>", BLUE_SQUARE]
    scan = decode(scanned_pdf(PAGE, objects=objects, page="/Annots[5 0 R]", catalog=catalog))
    assert scan.pixels[250, 50].tolist() == [0, 0, 255]
    np.testing.assert_array_equal(scan.pixels[:, 150:, 0], PAGE[:, 150:])
    assert scan.dpi == 300


def test_a_drawn_page_is_taken_at_300_dpi():
    scan = decode(pdf((144, 72), "0 0 72 72 re f"))
    assert (scan.pixels.shape, scan.dpi) == ((300, 600), 300)
    assert (scan.pixels[:, :300].max(), scan.pixels[:, 301:].min()) == (0, 255)


@pytest.mark.parametrize("placement", [(595.276, 297.638, 0, 200), (144, 72, 100, 100)])
def test_a_page_size_around_a_picture_is_not_believed(placement):
    scan = decode(pdf(A4, placed(4, *placement), [pdf_image(PAGE)]))
    np.testing.assert_array_equal(scan.pixels, PAGE)
    assert scan.dpi is None


def test_a_photo_that_fills_its_page_has_no_resolution():
    assert decode(scanned_pdf(PAGE, dpi=366)).dpi is None
    assert decode(scanned_pdf(PAGE, dpi=72)).dpi is None
    exif = Image.Exif()
    exif.get_ifd(IFD.Exif)[Tag.FNumber] = 2.8
    entries = "/Subtype/Image/Width 600/Height 300/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode"
    assert (
        decode(pdf((144, 72), placed(4, 144, 72), [stream(entries, saved(PAGE, "JPEG", exif=exif))])).dpi
        is None
    )


def test_a_picture_pasted_on_a_drawn_page_keeps_its_detail_and_has_no_scale():
    scan = decode(pdf((216, 216), "0 200 9 9 re f " + placed(4, 108, 54), [pdf_image(PAGE)]))
    np.testing.assert_array_equal(scan.pixels[-300:, :600], PAGE)
    assert scan.dpi is None


@pytest.mark.parametrize("unit", [0.5, 2, 72])
def test_the_pages_own_unit_gives_its_size(unit):
    size = 144 / unit, 72 / unit
    scan = decode(pdf(size, placed(4, *size), [pdf_image(PAGE)], f"/UserUnit {unit}"))
    np.testing.assert_array_equal(scan.pixels, PAGE)
    drawn = decode(pdf(size, "0 0 1 1 re f", page=f"/UserUnit {unit}"))
    assert (scan.dpi, drawn.dpi, drawn.pixels.shape) == (300, 300, PAGE.shape)


@pytest.mark.parametrize("margin", [0, 600])
def test_a_large_photo_with_a_footer_is_not_enlarged_past_the_limit(margin):
    photo = np.resize(PAGE, (4032, 3024))
    content = placed(4, 3024, 4032, 0, margin) + "BT /F 50 Tf 2300 40 Td (Made with an app) Tj ET"
    scan = decode(pdf((3024, 4032 + margin), content, [pdf_image(photo)]))
    assert scan.dpi is None
    assert 3024 <= scan.pixels.shape[1] < 3600
    assert margin or np.array_equal(scan.pixels[:3800], photo[:3800])


def test_a_password_is_named():
    lock = f"<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
    with pytest.raises(UnusableImage, match="password-protected"):
        count_pages(pdf(A4, "", [lock], trailer="/Encrypt 4 0 R/ID[<00><00>]"))


def test_a_file_without_pages_is_named():
    with pytest.raises(UnusableImage, match="no pages"):
        count_pages(pdf(A4, "", pages=0))


def test_a_damaged_scan_in_a_whole_file_is_refused():
    entries = "/Subtype/Image/Width 600/Height 300/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode"
    whole = pdf_image(PAGE)
    for image in (stream(entries, saved(PAGE, "JPEG")[:30000]), whole[:9000] + bytes(512) + whole[9512:]):
        with pytest.raises(UnusableImage, match="damaged"):
            decode(pdf((144, 72), placed(4, 144, 72), [image]))


@pytest.mark.parametrize(("turn", "box"), [(0, Box(100, 100, 200, 100)), (90, Box(100, 100, 100, 200))])
@pytest.mark.parametrize("as_stamp", [False, True])
def test_a_coarse_picture_is_known_by_its_place_and_has_no_scale(turn, box, as_stamp):
    stamp = "<</Type/Annot/Subtype/Stamp/F 4/Rect[24 24 72 48]/AP<</N 6 0 R>>>>"
    look = stream("/Subtype/Form/BBox[0 0 1 1]/Resources<</XObject<</X 4 0 R>>>>", b"/X Do")
    content, page = ("", "/Annots[5 0 R]") if as_stamp else (placed(4, 48, 24, 24, 24), "")
    objects = [pdf_image(PAGE[:25, :50]), stamp, look]
    scan = decode(pdf((144, 72), f"{content} 0 0 9 9 re f", objects, f"{page}/Rotate {turn}"))
    assert (scan.pictures, scan.dpi) == (((box, pytest.approx(4)),), None)


def test_an_addition_cut_short_is_not_passed_over():
    with pytest.raises(UnusableImage, match="cut short"):
        decode(scanned_pdf(PAGE) + b"9 0 obj\n<</Subtype/Stamp")


def test_huge_pages_and_images_are_refused_before_drawing():
    with pytest.raises(UnusableImage, match="200 megapixels"):
        decode(pdf((14400, 14400), "0 0 9 9 re f"))
    image = stream("/Subtype/Image/Width 20000/Height 20000/ColorSpace/DeviceGray/BitsPerComponent 8", b"0")
    with pytest.raises(UnusableImage, match="200 megapixels"):
        preview(pdf(A4, placed(4, *A4), [image]), 1, 100)


def test_many_threads_read_many_pages():
    data = scanned_pdf(PAGE, pages=300)
    assert count_pages(data) == 300
    with ThreadPoolExecutor(4) as pool:
        assert all(
            np.array_equal(scan.pixels, PAGE) for scan in pool.map(decode, [data] * 24, range(277, 301))
        )
