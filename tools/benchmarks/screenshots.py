"""Remake the pictures and the example report in docs/, from the synthetic samples.

python -m tools.benchmarks.screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

import examiner
from examiner.casefile import examiner_verbs
from examiner.casefile.conclusions import Conclusion, ScaleStep
from examiner.casefile.records import Annotation, Category, Shape
from examiner.gui.viewing import Mode
from examiner.gui.window import Window
from tests.gui.driving import menu, move, settle

DOCS = Path(__file__).parents[2] / "docs"
PROFILE = examiner.Profile(
    laboratory="Example Document Laboratory",
    address="An invented laboratory, for a synthetic case",
    examiner="A. N. Example",
    qualifications="None: this report only shows what the software makes.",
)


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


def report(window):
    window.cases.open_sample("contract")
    settle(window)
    session = window.session
    item = session.state.labelled("Q1")
    left, top, width, height = item.region.box
    corners = ((top + 0.1 * height, left + 0.5 * width), (top + 0.9 * height, left + 0.95 * width))
    text = "The company's stamp lies over this part of the signature."
    session.apply(
        examiner_verbs.annotate(Annotation(0, item.id, Shape.BOX, Category.LIMITATION, corners, text))
    )
    for item in map(session.state.labelled, ("Q1", "Q2")):
        reasons = "No examiner has studied this synthetic case. The examiner's own reasons would stand here."
        session.apply(
            examiner_verbs.set_opinion(
                item.id, item.writer, conclusion=Conclusion(ScaleStep.NO_CONCLUSION), reasons=reasons
            )
        )
    settle(window)
    examiner.Case(session.case.path).write_report(DOCS / "example-report.pdf", issue=True, force=True)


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
        report(window)
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
