"""A stamp on several items is taken out of each; a signature never is."""

from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import components, grow
from examiner.ink.model import Ink
from examiner.ink.shared_marks import (
    find_shared_marks,
    mark_print_of,
    marks_shared_with,
    without_shared_marks,
)
from tools.synthetic import signature

SHAPE = (520, 900)
NOTHING = np.zeros(SHAPE, bool)


def placed(mask, turn_deg=0.0, size=1.0, shift=(0, 0)):
    """Return the mask in the middle of a sheet, turned, resized and moved."""
    middle = np.array(mask.shape[::-1]) / 2
    matrix = cv2.getRotationMatrix2D(tuple(middle), turn_deg, size)
    matrix[:, 2] += np.array(SHAPE[::-1]) / 2 - middle + shift
    return cv2.warpAffine(mask.astype(np.float32), matrix, SHAPE[::-1]) > 0.5


@cache
def pen(attempt, writer=3):
    return placed(extract_ink(signature(writer, attempt), Region()).mask)


def stamp(seed, lines=("NORDIC", "TRADING 47", "Branch"), ring=True, size=1.0):
    random = np.random.default_rng(seed)
    rubber = Image.new("L", (380, 380))
    draw = ImageDraw.Draw(rubber)
    if ring:
        draw.ellipse((10, 10, 370, 370), outline=255, width=6)
    for row, line in zip((110, 190, 270), lines, strict=True):
        draw.text((190, row), line, 255, ImageFont.load_default(50), "mm", stroke_width=1)
    return placed(np.asarray(rubber) > 127, random.uniform(0, 360), size, random.uniform(-60, 60, 2))


def ink(mask, removed=NOTHING, scale_known=True):
    density = (mask | removed) * np.uint8(255)
    return Ink(255 - density, 1.0, scale_known, True, density, mask, np.zeros_like(mask), removed)


def marks_among(inks):
    return find_shared_marks(
        [mark_print_of(each) for each in inks], [lambda each=each: each for each in inks]
    )


def lifted(item, marks):
    return without_shared_marks(item, mark_print_of(item), marks)


def agreement(item, truth):
    """Return the lesser of the centre line's precision and recall."""
    return min(grow(truth, 2)[item.centre_line].mean(), grow(item.mask, 2)[ink(truth).centre_line].mean())


@pytest.fixture(scope="module")
def marks():
    return marks_among([ink(pen(each) | stamp(each)) for each in range(4)])


def test_a_stamp_on_the_references_is_lifted_from_a_questioned_item_at_any_angle(marks):
    item = ink(pen(5) | stamp(5))
    after = lifted(item, marks)
    assert len(marks) == 1
    assert agreement(item, pen(5)) < 0.7
    assert agreement(after, pen(5)) > 0.9
    assert np.array_equal(after.mask | after.removed, item.mask)
    assert not (after.mask & after.removed).any()


def test_strokes_that_cross_the_stamp_stay_joined_and_count_as_obscured(marks):
    strokes = np.zeros(SHAPE, np.uint8)
    for row in (150, 250, 350):
        cv2.line(strokes, (60, row), (840, row + 30), 1, 4)
    after = lifted(ink((strokes > 0) | stamp(6)), marks)
    assert len(components(after.mask)[1]) - 1 == 3
    assert after.obscured[after.mask & stamp(6)].mean() > 0.95
    assert after.obscured[after.mask & ~grow(stamp(6), 6)].mean() < 0.02


def test_a_stamp_that_the_cleaning_half_removed_is_finished(marks):
    taken = stamp(7) & ~pen(5) & (np.arange(SHAPE[1]) < 450)
    assert agreement(lifted(ink((pen(5) | stamp(7)) & ~taken, taken), marks), pen(5)) > 0.9


@pytest.mark.parametrize("mask", [lambda: pen(5), lambda: stamp(5)], ids=["no stamp", "only the stamp"])
def test_an_item_stays_as_it_is(marks, mask):
    item = ink(mask())
    assert lifted(item, marks) is item


def test_two_stamps_on_some_of_the_references_are_both_found():
    other = {"lines": ("Copy of", "Deed 1985", "SWORN"), "ring": False}
    stamps = [stamp(0), stamp(1, **other), NOTHING, stamp(3), stamp(4, **other)]
    items = [ink(pen(attempt) | each) for attempt, each in enumerate(stamps)]
    found = marks_among(items)
    assert len(found) == 2
    assert all(agreement(lifted(item, found), pen(attempt)) > 0.85 for attempt, item in enumerate(items))


def test_a_stamp_is_found_at_other_sizes_where_the_resolution_is_unknown():
    items = [
        ink(pen(each) | stamp(each, size=size), scale_known=False) for each, size in enumerate((1, 0.85, 1.1))
    ]
    assert agreement(lifted(items[1], marks_among(items)), pen(1)) > 0.85


def test_a_stamp_shared_with_the_only_reference_is_found_unless_it_is_known(marks):
    reference, item = ink(pen(0) | stamp(0)), ink(pen(5) | stamp(5))
    pair = item, mark_print_of(item), [mark_print_of(reference)], [lambda: reference]
    assert agreement(lifted(item, marks_shared_with(*pair)), pen(5)) > 0.85
    assert marks_shared_with(*pair, marks) == ()


@pytest.mark.parametrize("writer", [3, 8])
def test_natural_signatures_share_nothing_and_no_ink_is_fetched(writer):
    prints = [mark_print_of(ink(pen(each, writer))) for each in range(5)]
    assert find_shared_marks(prints, [lambda: pytest.fail("fetched")] * 5) == ()


@pytest.mark.parametrize("beside", [False, True])
def test_a_copied_signature_is_no_stamp_even_with_other_writing_beside_it(beside):
    notes = [placed(pen(0, writer), size=0.4, shift=(0, 200)) & beside for writer in (8, 12)]
    assert marks_among([ink(pen(0) | notes[0]), ink(placed(pen(0), 4) | notes[1]), ink(pen(1))]) == ()


def test_a_duplicate_among_stamped_references_keeps_its_signature():
    first = pen(0) | stamp(0)
    items = [ink(first), ink(placed(first, 2)), ink(pen(1) | stamp(1))]
    assert agreement(lifted(items[0], marks_among(items)), pen(0)) > 0.85


def test_a_gray_stamp_in_the_inks_own_tone_is_lifted_after_the_cleaning():
    def scanned(attempt):
        light = (1 - 0.7 * pen(attempt)) * (1 - 0.7 * stamp(attempt))
        return extract_ink(Scan(cv2.GaussianBlur(245 * light, (0, 0), 0.8).astype(np.uint8), 300.0), Region())

    items = [scanned(each) for each in range(3)]
    assert agreement(lifted(items[2], marks_among(items)), pen(2)) > 0.9


def test_a_dot_a_line_and_no_references_share_nothing():
    dot, line = NOTHING.copy(), NOTHING.copy()
    dot[0, 0] = line[200:204] = True
    assert marks_among([ink(dot), ink(dot, scale_known=False), ink(line), ink(line)]) == ()
    assert marks_among([]) == ()


def test_a_ring_is_followed_where_the_references_crops_cut_it_off():
    whole = pen(5) | stamp(0)
    top = int(np.argwhere(stamp(0))[0, 0]) + 45
    found = marks_among(
        [ink((placed(pen(each), 40 * each) | stamp(0))[top:], NOTHING[top:]) for each in range(3)]
    )
    assert lifted(ink(whole), found).mask[:top][(stamp(0) & ~grow(pen(5), 3))[:top]].mean() < 0.1
