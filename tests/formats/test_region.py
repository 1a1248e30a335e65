import cv2
import numpy as np
import pytest

from examiner.errors import UnusableImage
from examiner.formats.region import Box, BrushStroke, Region, cut_out
from examiner.formats.scan import Scan
from examiner.ink.masks import grow
from tests.ink.writing import BLACK, agreement, ink_of, loops, path, sheet

PEN = loops()
SCAN = sheet((PEN, BLACK), gray=True)
TINY = Scan(np.arange(20, dtype=np.uint8).reshape(4, 5), 300)


def test_a_box_is_trimmed_to_the_page():
    assert cut_out(TINY, Region(box=Box(-2, 2, 4, 10))).tolist() == [[10, 11], [15, 16]]


@pytest.mark.parametrize("box", [Box(5, 0, 3, 3), Box(-9, -9, 3, 3), Box(1, 1, 0, 2)])
@pytest.mark.parametrize("angle_deg", [0, 10])
def test_a_box_without_any_page_is_refused(box, angle_deg):
    with pytest.raises(UnusableImage, match="no part of the page"):
        cut_out(TINY, Region(box=box, angle_deg=angle_deg))


def test_a_box_turned_clockwise_by_a_quarter_reads_down_the_page():
    assert cut_out(TINY, Region(box=Box(1, 0, 3, 3), angle_deg=90)).tolist() == [
        [3, 8, 13],
        [2, 7, 12],
        [1, 6, 11],
    ]


def test_a_turned_box_levels_the_writing():
    turn = cv2.getRotationMatrix2D((359.5, 359.5), -25, 1)
    page = cv2.warpAffine(
        np.pad(SCAN.pixels, ((200, 200), (0, 0)), "edge"), turn, (720, 720), borderValue=245
    )
    ink = ink_of(Scan(page, 300), box=Box(40, 230, 640, 260), angle_deg=25)
    assert agreement(ink.mask, PEN[30:290, 40:680]) > 0.99


@pytest.mark.parametrize(("angle_deg", "dpi"), [(0, 600), (12, 300), (-160, 200), (90, 400)])
def test_points_map_between_the_ink_and_the_scan(angle_deg, dpi):
    ink = ink_of(SCAN, box=Box(-30, -200, 800, 700), angle_deg=angle_deg, dpi=dpi)
    points = np.argwhere(ink.mask)
    on_scan = ink.to_scan(points)
    assert on_scan.mean(axis=0) == pytest.approx(np.argwhere(PEN > 0.25).mean(axis=0), abs=2)
    assert grow(PEN > 0, 1)[tuple(np.rint(on_scan).astype(int).T)].all()
    assert ink.from_scan(on_scan) == pytest.approx(points)


def test_a_turned_one_bit_scan_is_still_one_bit():
    scan = Scan(np.where(PEN > 0.4, 0, 255).astype(np.uint8), 300)
    assert ink_of(scan, box=Box(20, 20, 680, 280), angle_deg=7).bilevel


def test_the_brush_stays_put_when_the_box_moves():
    erase = BrushStroke(False, 20, ((60, 300), (240, 300)))
    for region in ({}, {"box": Box(50, 30, 620, 260), "angle_deg": 5, "dpi": 400}):
        ink = ink_of(SCAN, brush=(erase,), **region)
        assert np.abs(ink.to_scan(np.argwhere(ink.mask))[:, 1] - 300).min() == pytest.approx(20, abs=2)
        assert np.abs(ink.to_scan(np.argwhere(ink.removed))[:, 1] - 300).max() <= 22


def test_strokes_apply_in_order_and_restore_only_marks():
    erase, restore = (BrushStroke(restores, 60, ((150, 300),)) for restores in (False, True))
    plain = ink_of(SCAN).mask
    assert ink_of(SCAN, brush=(restore, erase)).mask.sum() < 0.9 * plain.sum()
    assert (ink_of(SCAN, brush=(erase, restore)).mask == plain).all()


def test_a_removed_line_can_be_restored():
    line = path([(260, -5), (260, 725)], 3)
    ink = ink_of(sheet((PEN, BLACK), (line, BLACK)), brush=(BrushStroke(True, 8, ((260, 100), (260, 400))),))
    assert ink.mask[260, 100:400].all()
    assert ink.removed[260, 420:].all()


def test_erasing_everything_is_refused():
    with pytest.raises(UnusableImage, match="erased"):
        ink_of(SCAN, brush=(BrushStroke(False, 900, ((150, 300),)),))


@pytest.mark.parametrize(
    ("dpi", "cause"), [(3, "too large"), (1e6, "too small"), (0, "cannot be"), (np.nan, "cannot be")]
)
def test_an_absurd_resolution_is_refused(dpi, cause):
    with pytest.raises(UnusableImage, match=cause):
        ink_of(SCAN, dpi=dpi)
