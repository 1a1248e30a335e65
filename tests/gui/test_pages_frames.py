import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from examiner.formats.region import Box, Region, placement
from examiner.formats.scan import Scan
from examiner.gui.pages.frames import SMALLEST_PX, Frame
from examiner.gui.pages.steps import Steps
from examiner.gui.pages.tools import ink_colour_at

PAGE = QRectF(-0.5, -0.5, 1000, 800)
BOX = Box(300, 200, 201, 80)


@pytest.mark.parametrize("angle", [0, 17.5, -40, 133, 180])
def test_the_frame_that_is_drawn_is_the_region_that_is_cut_out(angle):
    region = Region(box=BOX, angle_deg=angle)
    frame = Frame.of(region, PAGE)
    matrix, _ = placement(Scan(np.zeros((800, 1000), np.uint8), None), region)
    corner = frame.grip(-1, -1)
    assert matrix @ [-0.5, -0.5, 1] == pytest.approx([corner.y(), corner.x()])
    assert frame.applied_to(Region()) == region


def test_pulling_a_corner_of_a_turned_frame_leaves_the_opposite_one():
    frame = Frame.of(Region(box=BOX, angle_deg=30), PAGE)
    pulled = frame.stretched(1, 1, QPointF(600, 500))
    assert pulled.grip(1, 1) == QPointF(600, 500) and pulled.grip(-1, -1) == frame.grip(-1, -1)


def test_a_frame_cannot_be_turned_inside_out_or_moved_off_the_page():
    frame = Frame.of(Region(box=BOX), PAGE)
    assert frame.stretched(1, 0, QPointF(0, 0)).applied_to(Region()).box == (300, 200, SMALLEST_PX, 80)
    assert frame.moved(QPointF(5000, -5000), PAGE).centre == PAGE.topRight()


def test_quarter_turns_cover_the_same_paper_and_four_come_back():
    first = frame = Frame.of(Region(box=BOX), PAGE)
    for angle in (90, 180, -90, 0):
        frame = Frame.of(frame.quarter_turned().applied_to(Region()), PAGE)
        assert frame.angle_deg == angle and frame.bounds.size() == first.bounds.size()
    assert frame == first


def test_a_run_of_small_steps_is_undone_as_one():
    steps = Steps(0)
    for state, run in ((1, None), (2, "key"), (3, "key"), (3, None)):
        steps.take(state, run)
    steps.undo()
    assert (steps.past, steps.now, steps.future) == ([0], 1, [3])


def test_a_picked_colour_is_the_strokes_core_and_paper_has_none():
    pixels = np.full((60, 60, 3), 240, np.uint8)
    pixels[29:34], pixels[30:33] = (180, 190, 230), (30, 50, 160)
    assert ink_colour_at(pixels, 28, 30, 4) == (30, 50, 160)
    assert ink_colour_at(pixels, 10, 30, 4) is None
    assert ink_colour_at(pixels, -5, 30, 4) is None
