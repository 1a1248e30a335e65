import cv2
import numpy as np
import pytest

from examiner.errors import UnusableImage
from examiner.formats.decoding import decode
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.quality.jpeg_damage import jpeg_step
from examiner.quality.suitability import SPOILS_DENSITY, assess, ink_profile, unlike_ink
from tests.formats.containers import pdf, pdf_image, placed
from tests.ink.writing import BLACK, BLUE, SHAPE, ink_of, loops, path, sheet
from tools.synthetic import spoiled

PEN = loops()
GRAY = sheet((PEN, BLACK), gray=True).pixels
ONE_BIT = np.where(PEN > 0.3, 0, 255).astype(np.uint8)


def codes(pixels, dpi=300, /, **region):
    return codes_of(Scan(pixels, dpi), Region(**region))


def codes_of(scan, where):
    return {finding.code for finding in assess(scan, where, extract_ink(scan, where))}


def jpeg(pixels, quality):
    return cv2.imdecode(
        cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_UNCHANGED
    )


def test_a_good_scan_has_no_findings():
    assert codes(GRAY) == codes(sheet((PEN, BLUE)).pixels) == codes(jpeg(GRAY, 75)) == set()


@pytest.mark.parametrize(
    ("pixels", "dpi"),
    [
        (ONE_BIT, 300),
        (ONE_BIT // 3 + 100, 300),
        (jpeg(ONE_BIT, 60), 300),
        (cv2.resize(ONE_BIT, None, fx=1.5, fy=1.5), 450),
        (sheet((cv2.GaussianBlur(1 - ONE_BIT / 255, (0, 0), 0.6), (45, 45, 45)), gray=True).pixels, 300),
    ],
    ids=["plain", "two grays", "jpeg", "resampled", "photocopy"],
)
def test_one_bit_is_seen_through_its_disguises(pixels, dpi):
    assert codes(pixels, dpi) == {"one-bit"}
    assert ink_of(Scan(pixels, dpi)).bilevel


@pytest.mark.parametrize("copy", spoiled.COPIES)
def test_simulated_copies_are_noticed(copy):
    found = codes_of(copy(Scan(GRAY, 300), np.random.default_rng(0)), Region())
    assert found & SPOILS_DENSITY
    assert "one-bit" in found or ("even-tone" in found and copy in (spoiled.photocopy, spoiled.printed_fax))


@pytest.mark.parametrize(
    "scan",
    [
        spoiled.original_on_the_same_scanner(Scan(GRAY, 300), np.random.default_rng(0)),
        Scan(GRAY.repeat(2, axis=0).repeat(2, axis=1), 600),
        Scan(np.where(GRAY > 180, 255, GRAY), 300),
        sheet((cv2.dilate(PEN, np.ones((11, 11))), BLACK), gray=True),
    ],
    ids=["soft scanner", "doubled pixels", "whitened paper", "marker"],
)
def test_an_original_is_not_taken_for_a_copy(scan):
    assert not ink_of(scan).bilevel


def test_sixteen_levels_are_noticed_and_six_withhold_density():
    assert codes(GRAY // 16 * 16) == {"posterised"}
    assert codes(GRAY // 43 * 43 + 21) == {"few-levels"}
    assert {"posterised", "few-levels"} & SPOILS_DENSITY == {"few-levels"}


def test_low_resolution():
    assert codes(GRAY, 200) == set()
    assert codes(GRAY, 150) == {"low-resolution"}
    assert codes(spoiled.resized(GRAY, 0.35), None) == {"low-resolution", "unknown-scale"}
    assert codes(spoiled.resized(GRAY, 0.22), None) == {"low-resolution", "unknown-scale"}


@pytest.mark.parametrize(
    "pixels",
    [spoiled.resized(GRAY, 0.08), sheet((path([(100, 100), (115, 110), (85, 130)]), BLACK)).pixels],
    ids=["thumbnail", "tick"],
)
def test_a_tiny_mark_is_not_enlarged_into_a_signature(pixels):
    with pytest.raises(UnusableImage, match=r"only \d\d × \d\d pixels"):
        codes(pixels, None)


def test_a_tiny_mark_is_refused_before_its_page_is_enlarged():
    tick = sheet((path([(100, 100), (115, 110), (85, 130)]), BLACK)).pixels
    with pytest.raises(UnusableImage, match="too few"):
        extract_ink(Scan(tick, None), Region())


def test_a_negative_is_refused_and_a_dim_photo_is_not():
    for pixels in (GRAY, ONE_BIT):
        with pytest.raises(UnusableImage, match="negative"):
            codes(255 - pixels)
    assert codes(sheet((PEN, BLACK), light=0.4, gray=True).pixels) == set()


@pytest.mark.parametrize(
    ("images", "expected"),
    [
        ([GRAY], set()),
        ([spoiled.resized(GRAY, 0.35)], {"low-resolution"}),
        ([GRAY[::4, ::4], GRAY], {"layered"}),
    ],
    ids=["fine", "coarse", "in layers"],
)
def test_a_pdfs_images_are_judged_by_their_own_pixels(images, expected):
    content = "".join(placed(4 + index, 172.8, 76.8) for index in range(len(images))) + "0 140 9 9 re f"
    scan = decode(pdf((216, 153.6), content, [pdf_image(image) for image in images]))
    assert codes_of(scan, Region(box=Box(0, 320, 720, 320))) == {"unknown-scale", *expected}
    assert expected <= SPOILS_DENSITY


def test_unknown_scale_until_a_resolution_is_typed():
    assert codes(GRAY, None) == {"unknown-scale"}
    assert codes(GRAY, None, dpi=300) == set()


@pytest.mark.parametrize("period_px", [6, 10, 12, 14, 20])
def test_a_regular_tint_is_not_taken_for_jpeg_damage(period_px):
    stripes = 0.85 + 0.15 * np.sin(2 * np.pi * np.indices(GRAY.shape).sum(axis=0) / period_px)
    assert jpeg_step(jpeg((GRAY * stripes).astype(np.uint8), 92)) == 0


def test_jpeg_damage_is_seen_in_the_pixels_after_a_crop():
    damaged = jpeg(GRAY, 25)[3:, 5:]
    assert jpeg_step(damaged) == pytest.approx(24, abs=2)
    assert codes(damaged) == {"jpeg-damage"}


def test_clipped_ink():
    assert codes((GRAY * 1.5 - 115).clip(0, 255).astype(np.uint8)) == {"clipped-ink"}


def test_a_tight_crop_is_not_cut_but_a_crop_through_the_writing_is():
    rows, columns = ink_of(Scan(GRAY, 300)).bounds
    tight = Box(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
    assert codes(GRAY[rows, columns]) == codes(GRAY, box=tight) == set()
    assert codes(GRAY[:160]) == codes(GRAY, box=Box(0, 0, 400, 320)) == {"cut-by-edge"}


def test_few_strokes_that_leave_the_image_are_noticed():
    rows, columns = ink_of(Scan(GRAY, 300)).bounds
    assert codes(GRAY[rows, columns.start : 400]) == codes(GRAY[rows, :420]) == {"cut-by-edge"}


def test_writing_on_many_lines_is_noticed():
    lines = sum(path([(row, -5), (row, SHAPE[1])], 3) for row in range(100, 220, 36))
    assert codes(sheet((PEN, BLACK), (lines, BLACK), gray=True).pixels) == {"partly-obscured"}


@pytest.mark.parametrize(
    ("coverage", "colour", "word"),
    [
        (PEN, BLACK, "another colour"),
        (0.5 * PEN, BLUE, "paler"),
        (cv2.dilate(PEN, np.ones((5, 5))), BLUE, "broader"),
    ],
)
def test_an_ink_unlike_the_references(coverage, colour, word):
    references = [ink_profile(ink_of(sheet((loops(seed), BLUE)))) for seed in (1, 2)]
    assert unlike_ink(ink_profile(ink_of(sheet((PEN, BLUE), paper=(240, 230, 200)))), references) is None
    assert word in unlike_ink(ink_profile(ink_of(sheet((coverage, colour)))), references).message


def test_a_copy_says_nothing_about_its_ink():
    copy, original = (ink_profile(ink_of(Scan(pixels, 300))) for pixels in (ONE_BIT, GRAY))
    assert unlike_ink(copy, [original]) is unlike_ink(original, [copy]) is unlike_ink(original, []) is None
