"""Charts are made and edited with the mouse, and annotations are moved."""

import math

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from examiner.casefile.marks import Category
from examiner.gui.bench.tools import Use
from examiner.gui.charts.dialogs import FeatureDialog
from tests.gui.driving import LEFT, NO_KEYS, answer, click, dialog, drag, menu, move, settle


def on_screen(canvas, xy):
    return canvas.world_to_screen().map(QPointF(*map(float, xy)))


def on_stroke(window, place):
    """Return where one of the questioned signature's points is on the chart's first panel."""
    page = window.compare.sides[0].picture.ink.to_scan(window.viewing.explained.explanation.points[place])
    return on_screen(window.charts.canvas, window.charts.sheet.panels[0].to_sheet(page))


def numbers(pane):
    return [[mark.number for mark in panel.marks] for panel in pane.chart.panels]


def test_a_chart_is_built_marked_and_corrected(window):
    pane = window.charts
    menu(window, "New chart…")
    answer(window, "Openings")
    settle(window)
    nearest_in_date = ["K6", "K7", "K8", "K9", "K10"]
    assert pane.isVisible()
    assert [each.shown.item.label for each in pane.sheet.panels] == ["Q1", *nearest_in_date]
    click(pane, "Arrow")
    tip = on_stroke(window, 40)
    drag(pane.canvas, tip + QPointF(55, -25), tip)
    dialog(window, FeatureDialog).category.choose(Category.DIFFERENCE)
    answer(window, "The opening hook")
    settle(window)
    second = on_screen(pane.canvas, pane.sheet.panels[1].corner + pane.sheet.panels[1].size / 2)
    drag(pane.canvas, second + QPointF(12, -9), second)
    settle(window)
    lengthened = pane.sheet.panels[1].mark_xy(pane.chart.panels[1].marks[0])
    assert math.dist(*lengthened) == pytest.approx(10)
    assert numbers(pane) == [[1], [1], [], [], [], []]
    click(pane, "Mark it on the others")
    settle(window)
    arrows = [panel.mark_xy(*panel.shown.marks.values()) for panel in pane.sheet.panels]
    assert min(math.dist(*each) for each in arrows) >= 7, "no number hides its tip, even in a corner"
    assert numbers(pane) == [[1]] * 6 and pane.sheet.key[0].text == "Difference: The opening hook"

    click(pane, "Move marks")
    before = pane.chart
    tail_before = pane.sheet.panels[0].mark_xy(pane.chart.panels[0].marks[0])[0]
    drag(pane.canvas, tip, target := on_stroke(window, 90))
    settle(window)
    tail, moved = pane.sheet.panels[0].mark_xy(pane.chart.panels[0].marks[0])
    assert on_screen(pane.canvas, moved).toTuple() == pytest.approx(target.toTuple(), abs=2)
    assert tail == pytest.approx(tail_before, abs=0.1)
    QTest.mouseDClick(pane.canvas, LEFT, NO_KEYS, on_screen(pane.canvas, tail).toPoint())
    answer(window, "The hook")
    settle(window)
    window.session.select([window.session.shown(0).id])
    pane.canvas.setFocus()
    QTest.keyClick(pane.canvas, Qt.Key.Key_Delete)
    settle(window)
    assert numbers(pane)[:2] == [[], [1]] and window.session.state.labelled("Q1")
    assert pane.chart.features[0].text == "The hook"
    for _ in range(3):
        menu(window, "Undo")
        settle(window)
    assert pane.chart == before

    click(pane, "Enlarge")
    drag(pane.canvas, tip - QPointF(40, 40), tip + QPointF(40, 40))
    settle(window)
    detail = pane.sheet.panels[0]
    assert detail.size[0] < pane.sheet.panels[1].size[0] / 2 and len(detail.shown.marks) == 1


def test_one_click_keeps_a_place_a_measurement_or_a_superimposition(window):
    left, pane = window.compare.sides[0], window.charts
    menu(window, "Same place")
    points = window.viewing.explained.explanation.points
    QTest.mouseClick(left.canvas, LEFT, NO_KEYS, on_screen(left.canvas, points[40][::-1]).toPoint())
    held = window.viewing.place
    move(left.canvas, on_screen(left.canvas, points[150][::-1]))
    assert window.viewing.place == held
    click(window.same_place, "Keep as a chart")
    settle(window)
    assert numbers(pane) == [[1]] * 11 and pane.sheet.magnification > 2
    tip = left.picture.ink.from_scan(pane.chart.panels[0].marks[0].points[1])
    assert np.hypot(*(tip - points[held])) < 4

    window.tools.take(Use.MEASURE)
    drag(left.canvas, QPointF(100, 150), QPointF(200, 50))
    settle(window)
    (measured,) = window.measure.measures(left)
    click(window.measure, "Keep as a chart")
    settle(window)
    assert pane.sheet.key[0].text == f"Q1: {measured.distances[-1]:.1f} mm, at 45° from the horizontal."

    menu(window, "Superimpose")
    settle(window)
    window.superimpose.boxes["rotation_deg"].setValue(-7)
    click(window.superimpose, "Keep as a chart")
    settle(window)
    assert pane.number == 3
    assert pane.sheet.key[0].text == "Q1, moved and turned 7.0° anticlockwise. Its size is unchanged."


def test_an_annotation_is_moved_and_resized(window):
    left = window.compare.sides[0]
    window.tools.take(Use.BOX)
    drag(left.canvas, QPointF(100, 50), QPointF(200, 120))
    answer(window, "a loop")
    settle(window)
    window.tools.take(Use.PAN)
    for start, end in (((150, 50), (160, 70)), ((210, 70), (250, 60))):
        drag(left.canvas, QPointF(*start), QPointF(*end))
        settle(window)
    (box,) = window.session.state.annotations_on(left.item.id)
    corners = [
        on_screen(left.canvas, each[::-1]).toTuple() for each in left.picture.ink.from_scan(box.points)
    ]
    assert np.allclose(corners, [(110, 60), (250, 140)], atol=0.5) and box.text == "a loop"
