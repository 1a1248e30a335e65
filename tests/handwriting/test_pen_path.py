from dataclasses import replace

import cv2
import numpy as np
import pytest

from examiner.formats.region import Region
from examiner.methods.handwriting.lines import find_lines
from examiner.methods.handwriting.page import read_page
from examiner.methods.handwriting.pen_path import pen_path
from examiner.methods.handwriting.shapes import shapes_of
from tests.handwriting.pages import scan


def strokes(breadth):
    """Return a page with a row of strokes 100 pixels long, at 53° to the rows."""
    page = np.zeros((300, 900), np.uint8)
    for left in range(50, 800, 100):
        cv2.line(page, (left, 100), (left + 60, 180), 1, breadth)
    return page


@pytest.mark.parametrize("breadth", [3, 7, 13])
def test_a_stroke_has_one_length_place_and_direction_in_any_pen(breadth):
    path = pen_path(strokes(breadth).view(np.bool_))
    rows, columns = path.points.T
    aside = (columns - 0.75 * (rows - 100)) % 100 - 50
    assert len(rows) == pytest.approx(800, rel=0.06) and np.abs(aside).mean() < 0.8
    assert np.degrees(np.median(path.heading % np.pi)) == pytest.approx(53, abs=2)
    assert np.median(path.breadth_px) == pytest.approx(breadth + 1, abs=1.5)


def test_a_loop_that_the_pen_has_filled_is_still_a_loop():
    page = strokes(13)
    cv2.circle(page, (450, 230), 6, 1, 13)
    assert page[226:235, 446:455].all()
    points = pen_path(page.view(np.bool_)).points
    radii = np.hypot(*(points[points[:, 0] > 210] - (230, 450)).T)
    assert len(radii) > 12 and radii == pytest.approx(6, abs=1.5)


def test_each_line_has_the_breadth_of_its_own_pen():
    path = pen_path(np.vstack([strokes(3)[70:210], strokes(13)[70:210]]).view(np.bool_))
    upper = path.points[:, 0] < 140
    assert np.median(path.breadth_px[upper]) < 5 and np.median(path.breadth_px[~upper]) > 11


def test_broken_descenders_are_no_line_and_a_short_last_line_is():
    page = np.zeros((420, 1700), np.uint8)
    for row, end in ((50, 1650), (200, 1650), (350, 300)):
        for column in range(40, end, 36):
            cv2.circle(page, (column, row), 14, 1, 3)
    for column in range(400, 700, 72):
        cv2.ellipse(page, (column, 104), (14, 34), 0, 0, 360, 1, 3)
    path = pen_path(page.view(np.bool_))
    line = find_lines(np.rint(path.points).astype(int), cv2.connectedComponents(page)[1][tuple(path.inked.T)])
    assert line.max() == 2 and not line[path.points[:, 0] < 100].any()


@pytest.mark.parametrize(("quarters", "mirrored", "right", "down"), [(2, False, -1, -1), (0, True, -1, 1)])
def test_turned_shapes_are_those_of_the_turned_writing(quarters, mirrored, right, down):
    trace = read_page(scan(1), Region()).trace
    moved = replace(
        trace,
        along=right * trace.along,
        across=down * trace.across,
        offset=down * trace.offset,
        heading=right * down * trace.heading,
    )
    ours, theirs = shapes_of(trace).turned(quarters, mirrored), shapes_of(moved)
    assert (
        np.abs(ours.values[np.argsort(ours.point)] - theirs.values[np.argsort(theirs.point)]).mean() < 0.004
    )
