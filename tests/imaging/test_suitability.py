import cv2
import numpy as np
import pytest

from examiner.imaging.damage import jpeg_step
from examiner.imaging.extraction import extract_ink
from examiner.imaging.region import Box, Region
from examiner.imaging.scan import Scan
from examiner.imaging.suitability import SPOILS_DENSITY, assess, ink_profile, unlike_ink
from tests.imaging.writing import BLACK, BLUE, SHAPE, ink_of, loops, path, sheet

PEN = loops()
GRAY = sheet((PEN, BLACK), gray=True).pixels
ONE_BIT = np.where(PEN > 0.3, 0, 255).astype(np.uint8)


def codes(pixels, dpi=300, /, **region):
    scan, where = Scan(pixels, dpi), Region(**region)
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


def test_sixteen_levels_are_noticed_and_six_withhold_density():
    assert codes(GRAY // 16 * 16) == {"posterised"}
    assert codes(GRAY // 43 * 43 + 21) == {"few-levels"}
    assert {"posterised", "few-levels"} & SPOILS_DENSITY == {"few-levels"}


def test_low_resolution():
    assert codes(GRAY, 200) == set()
    assert codes(GRAY, 150) == {"low-resolution"}
    small = cv2.resize(GRAY, None, fx=0.3, fy=0.3, interpolation=cv2.INTER_AREA)
    assert codes(small, None) == {"low-resolution", "unknown-scale"}


def test_unknown_scale_until_a_resolution_is_typed():
    assert codes(GRAY, None) == {"unknown-scale"}
    assert codes(GRAY, None, dpi=300) == set()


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
