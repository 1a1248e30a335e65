import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from examiner.gui.bench.tools import Use
from examiner.gui.viewing import Mode
from examiner.ink.model import PX_PER_MM
from examiner.methods import density
from examiner.visuals import palette
from tests.gui.driving import answer, choose_file, click, drag, menu, move, settle


def on_screen(canvas, point):
    return canvas.world_to_screen().map(QPointF(float(point[1]), float(point[0])))


def colour_at(canvas, point):
    return canvas.grab().toImage().pixelColor(on_screen(canvas, point).toPoint())


def look_closely(canvas, point):
    canvas.camera.zoom_by(12 / canvas.camera.zoom)
    canvas.camera.pan(QPointF(canvas.rect().center()) - on_screen(canvas, point))


def show_all_features(window):
    window.features.group.choose("feature-table.all")
    window.features.sync()


def test_enlarged_pixels_are_the_scans_own_and_the_masks_lie_on_theirs(window):
    left, right = window.compare.sides
    ink = left.picture.ink
    ldp, hdp = density.density_masks(ink, left.picture.measurement.thresholds)
    window.viewing.set_look(ldp_opacity=1.0, hdp=False)
    look_closely(left.canvas, faint := np.argwhere(ldp)[50])
    assert colour_at(left.canvas, faint) == QColor(palette.LDP)
    look_closely(left.canvas, dense := np.argwhere(hdp)[50])
    for nudge in (-0.35, 0.35):
        assert colour_at(left.canvas, dense + nudge) == QColor(
            *np.resize(ink.image[tuple(dense)], 3).tolist()
        )
    move(left.canvas, on_screen(left.canvas, dense))
    assert f"density {ink.density[tuple(dense)]} · dense ink" in window.readout.text()
    assert right.canvas.world_to_screen().m11() == pytest.approx(12)


def test_every_mode_and_every_feature_draws_something_of_its_own(window):
    left, seen = window.compare.sides[0], set()
    for mode in Mode:
        window.viewing.set_look(mode=mode)
        settle(window)
        seen.add(bytes(left.canvas.grab().toImage().bits()))
        assert left.legend.keys
    assert len(seen) == len(Mode)
    menu(window, "Features")
    show_all_features(window)
    for place, row in enumerate(window.features.table.rows):
        window.features.table.selectRow(place)
        settle(window)
        assert window.viewing.look.feature == row.key and left.legend.keys
        assert len(window.features.values.rows) == 10


def test_the_feature_table_sorts_and_copies(window):
    menu(window, "Features")
    table = window.features.table
    opening = [row.cells[7].number for row in table.rows]
    show_all_features(window)
    every = sorted((row.cells[7].number or 0 for row in table.rows), reverse=True)
    assert opening == every[:12] and len(every) > 30
    table.horizontalHeader().setSortIndicator(8, Qt.SortOrder.DescendingOrder)
    shares = [row.cells[8].number for row in table.rows[:10]]
    assert shares == sorted(shares, reverse=True) and sum(shares) == pytest.approx(1)
    QTest.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    lines = QApplication.clipboard().text().splitlines()
    QApplication.clipboard().clear()
    assert len(lines) == len(table.rows) + 1 and float(lines[1].split("\t")[8]) == round(shares[0], 4)


def test_pointing_marks_the_corresponding_place(window):
    left, right = window.compare.sides
    menu(window, "Same place")
    explained = window.viewing.explained
    move(left.canvas, on_screen(left.canvas, explained.explanation.points[40]))
    own = explained.references["K1"]
    assert right.canvas.marker.toTuple()[::-1] == pytest.approx(
        own.points[own.from_questioned[window.viewing.place]]
    )
    assert len(window.panels.currentWidget().tiles.tiles()) == 11
    window.cases.close()
    assert not window.panels.currentWidget().tiles.tiles()


def test_measuring_by_mouse_and_by_keyboard(window):
    left = window.compare.sides[0]
    window.tools.take(Use.MEASURE)
    drag(left.canvas, QPointF(100, 150), QPointF(200, 50))
    settle(window)
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(left.canvas, key)
    settle(window)
    mm = 1 / left.canvas.camera.zoom / PX_PER_MM
    first, second, between = window.measure.text.text().splitlines()
    assert (first, second) == (f"Q1: {100 * 2**0.5 * mm:.2f} mm at 45.0°", f"Q1: {40 * mm:.2f} mm at 0.0°")
    assert "45.0°" in between


def test_an_annotation_is_tied_to_the_page_and_keeps_its_number(window):
    left = window.compare.sides[0]
    for _ in range(2):
        window.tools.take(Use.BOX)
        drag(left.canvas, QPointF(100, 50), QPointF(200, 120))
        answer(window, "a loop")
        settle(window)
    window.notes.table.selectRow(0)
    click(window.notes, "Remove")
    settle(window)
    (kept,) = window.session.state.annotations_on(left.item.id)
    corner = on_screen(left.canvas, left.picture.ink.from_scan(kept.points[0]))
    assert kept.id == 2 and corner.toTuple() == pytest.approx((100, 50), abs=0.2)


def test_a_pasted_copy_superimposes_and_can_be_turned_by_hand(windows):
    window = windows()
    window.cases.open_sample("will")
    settle(window)
    session = window.session
    (copy,) = [each for each in session.examination.findings if each.copies]
    for label in (copy.label, copy.copies[0]):
        session.show(session.state.labelled(label))
    menu(window, "Superimpose")
    pane = window.views.currentWidget()
    pane.kind.choose("stretched")
    click(pane, "Align")
    settle(window)
    upper, lower = (window.viewing.pictures.get(session.shown(side)).ink for side in (0, 1))
    moved = np.argwhere(upper.centre_line) @ pane.transform.matrix[:, :2].T + pane.transform.matrix[:, 2]
    assert lower.mask[tuple(moved.round().astype(int).T)].mean() > 0.95
    pane.boxes["rotation_deg"].setValue(30)
    assert "by hand): turn 30.0°" in pane.legend.keys[-1].text
    menu(window, "Questioned", among="&View")
    settle(window)
    questioned = window.views.currentWidget()
    assert len(questioned.table.rows) == 3


def test_every_view_exports_as_an_exhibit(window, tmp_path):
    for index in range(window.views.count()):
        window.views.setCurrentIndex(index)
        settle(window)
        if window.views.currentWidget() is not window.charts:
            for kind in ("PNG", "SVG"):
                menu(window, f"This view as {kind}…")
                choose_file(window, tmp_path / f"{index}.{kind.lower()}")
                settle(window)
            assert np.asarray(Image.open(tmp_path / f"{index}.png")).std() > 5
    words = {text.strip() for text in ElementTree.parse(tmp_path / "0.svg").getroot().itertext()}
    assert {"Q1", "K1", "Faint ink (LDP)"} <= words and any(each.endswith(" mm") for each in words)
