from dataclasses import replace

import cv2
import numpy as np
import pytest

from examiner.errors import UnusableImage
from examiner.formats.decoding import decode
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.locations import SAMPLE_CASES
from examiner.methods.handwriting.habits import habits_of
from examiner.methods.handwriting.mends import Mend, Mending
from examiner.methods.handwriting.page import read_page
from examiner.methods.handwriting.recognition import is_handwriting
from examiner.methods.handwriting.search import search
from tests.handwriting.pages import described, description, scan, typed_columns
from tools.synthetic import signature
from tools.synthetic.handwriting import TEXTS, paragraph


def test_a_paragraph_is_divided_into_its_lines_and_words():
    page = read_page(scan(1), Region())
    assert len(page.line_boxes) == 4
    assert len(page.word_boxes) == pytest.approx(len(TEXTS[0].split()), abs=2)


def test_type_rules_and_the_signature_are_not_writing():
    page = read_page(decode((SAMPLE_CASES / "6-handwriting" / "will.jpg").read_bytes()), Region())
    assert len(page.line_boxes) == 11 and len(page.signatures) == 1
    assert not page.ink.mask[:380].any() and not page.ink.mask[2250:].any()


def test_a_dot_is_writing_beside_a_word_and_dirt_far_from_one():
    pixels = np.pad(scan(1).pixels, ((0, 900), (0, 0)), constant_values=int(np.median(scan(1).pixels)))
    left, top, _, _ = read_page(scan(1), Region()).line_boxes[0]
    near, far = (top + 30, left - 14), (len(pixels) - 200, 700)
    for row, column in (near, far):
        cv2.circle(pixels, (column, row), 2, 30, -1)
    mask = read_page(Scan(pixels, 300), Region()).ink.mask
    assert mask[near] and not mask[far]


def test_habits_follow_a_known_change_of_size_and_slant():
    pixels = scan(1).pixels
    shear = np.array([[1.25, -0.25, 200], [0, 1.25, 0]])
    changed = cv2.warpAffine(pixels, shear, (3200, 900), borderValue=int(np.median(pixels)))
    before, after = (habits_of(read_page(Scan(each, 300), Region())) for each in (pixels, changed))
    assert after.size_mm / before.size_mm == pytest.approx(1.25, abs=0.04)
    lean = np.tan(np.radians([before.slant_deg, after.slant_deg]))
    assert lean[1] - lean[0] == pytest.approx(0.2, abs=0.04)
    assert before.line_spacing * before.size_mm == pytest.approx(11, abs=0.6)
    assert habits_of(read_page(replace(scan(1), dpi=None), Region())).size_mm is None


def test_mends_leave_out_take_in_and_regroup():
    page = read_page(scan(1), Region())
    left, top, width, height = page.line_boxes[0]
    first = Box(left - 9, top - 9, width + 18, height + 18)

    def mended(*actions):
        return read_page(scan(1), Region(), [Mend(action, first) for action in actions])

    assert len(mended(Mending.LEAVE_OUT).line_boxes) == 3
    assert len(mended(Mending.LEAVE_OUT, Mending.TAKE_IN).line_boxes) == 4
    assert max(box.width for box in mended(Mending.ONE_WORD).word_boxes) == width
    half = Mend(Mending.ONE_LINE, first._replace(width=width // 2))
    assert len(read_page(scan(1), Region(), [half]).line_boxes) == 5


def test_blank_paper_is_refused():
    with pytest.raises(UnusableImage, match="no handwriting"):
        read_page(Scan(np.full((600, 900), 240, np.uint8), 300), Region())


def test_only_lines_of_text_are_taken_for_handwriting():
    assert is_handwriting(scan(1), Region()) and is_handwriting(scan(2, capitals=True), Region())
    assert not any(is_handwriting(signature(writer, 0), Region()) for writer in range(6))
    for name in ("3-contract/specimen-sheet.jpg", "4-fax/fax.tif", "5-bank/cheque-000231.jpg"):
        assert not is_handwriting(decode((SAMPLE_CASES / name).read_bytes()), Region()), name


@pytest.mark.parametrize("sideways", [False, True])
def test_typed_columns_are_read_along_their_lines(sideways):
    assert read_page(typed_columns(sideways), Region()).quarter_turns == sideways
    assert not is_handwriting(typed_columns(sideways), Region())


def test_widely_spaced_words_are_still_handwriting():
    page = read_page(scan(1), Region())
    pixels, gap = np.full((700, 4000), 240, np.uint8), round(4 * page.trace.size_px)
    for number, line in enumerate(page.line_boxes):
        column = 30
        for left, _, width, _ in (
            box for box in page.word_boxes if abs(box.top - line.top) < line.height * 0.6
        ):
            word = scan(1).pixels[line.top : line.top + line.height, left : left + width]
            pixels[30 + 160 * number :, column:][: len(word), :width] = word
            column += width + gap
    assert is_handwriting(Scan(pixels, 300), Region())


def test_the_search_finds_the_same_word_in_another_performance():
    asked, again = description(1).index, described(paragraph(1, TEXTS[0], attempt=1)).index
    found = []
    for word in np.unique(asked.word):
        query = np.flatnonzero(asked.word == word)
        if np.ptp(asked.upright[query]) > 4:
            box, best = asked.box(query), search(asked, query, {"K1": again}, 3, whole_words=True)[0].box
            found.append(abs(best.left - box.left) < 120 and abs(best.top - box.top) < 60)
    assert len(found) >= 8 and np.mean(found) >= 0.9
