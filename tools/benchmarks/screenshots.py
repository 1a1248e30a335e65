"""Remake the pictures and the example statement in docs/, from the synthetic samples.

python -m tools.benchmarks.screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from examiner.gui.viewing import Mode
from examiner.gui.window import Window
from tests.gui.driving import menu, move, settle
from tools.benchmarks.example_statement import PROFILE, write_example

DOCS = Path(__file__).parents[2] / "docs"


def shoot(window, name):
    settle(window)
    window.statusBar().clearMessage()
    window.grab().save(str(DOCS / "images" / f"{name}.png"))


def pictures(window):
    window.cases.open_sample("cheques")
    settle(window)
    window.session.show(window.session.state.labelled("Q2"))
    shoot(window, "compare")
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
    window.viewing.set_look(mode=Mode.INTERIORS)
    window.cases.open_sample("will")
    settle(window)
    menu(window, "Threshold")
    shoot(window, "threshold")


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
