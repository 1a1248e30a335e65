"""Remake the pictures and the example statement in docs/, from the synthetic samples.

python -m tools.benchmarks.screenshots
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from examiner.casefile.chart_records import ChartFeature, ChartMark
from examiner.casefile.chart_verbs import add_chart, panel_of
from examiner.casefile.marks import Category, Shape
from examiner.examination.specimen import Role
from examiner.gui.viewing import Mode
from examiner.gui.window import Window
from examiner.visuals.court_chart.places import as_points, place_on_each
from tests.gui.driving import menu, move, settle
from tools.benchmarks.example_statement import PROFILE, write_example

DOCS = Path(__file__).parents[2] / "docs"


def shoot(window, name):
    settle(window)
    window.statusBar().clearMessage()
    window.grab().save(str(DOCS / "images" / f"{name}.png"))


def chart(window):
    """Mark the two places where the questioned signature's shape strays most, on each signature."""
    session, maps = window.session, window.viewing.explained
    items = [session.shown(0), *session.items(Role.REFERENCE)[:5]]
    deviation, points = maps.explanation.shape_deviation, maps.explanation.points
    first = deviation.argmax()
    second = (deviation * (np.abs(points[:, 1] - points[first, 1]) > 200)).argmax()
    panels = []
    for item in items:
        ink, tail = maps.renditions[item.label].item.ink(), (-300, -40)
        tips = (place_on_each(maps, place)[item.label] for place in (first, second))
        arrows = (as_points(ink.to_scan([tip + tail, tip])) for tip in tips)
        marks = tuple(ChartMark(number, Shape.ARROW, each) for number, each in enumerate(arrows, 1))
        panels.append(replace(panel_of(item), marks=marks))
    features = [
        ChartFeature(1, "The shape of this stroke", Category.DIFFERENCE),
        ChartFeature(2, "The turn at this place"),
    ]
    window.viewing.keep_chart(add_chart("The second cheque and five references", panels, features))
    shoot(window, "chart")


def pictures(window):
    window.cases.open_sample("cheques")
    settle(window)
    window.session.show(window.session.state.labelled("Q2"))
    shoot(window, "compare")
    chart(window)
    menu(window, "Compare")
    window.set_theme("dark")
    window.viewing.set_look(mode=Mode.SHAPE)
    menu(window, "Same place")
    settle(window)
    explanation, canvas = window.viewing.explained.explanation, window.compare.sides[0].canvas
    y, x = explanation.points[explanation.shape_deviation.argmax()].tolist()
    move(canvas, canvas.world_to_screen().map(QPointF(x, y)))
    shoot(window, "strokes")
    canvas.pointed.emit(None)
    window.set_theme("light")


def main():
    (DOCS / "images").mkdir(exist_ok=True)
    application = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["EXAMINER_HOME"] = home
        PROFILE.save()
        window = Window()
        window.resize(1366, 768)
        window.show()
        pictures(window)
        window.close()
    application.quit()
    write_example()


if __name__ == "__main__":
    main()
