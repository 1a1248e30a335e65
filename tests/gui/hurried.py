"""A hurried user: a seeded random sequence of real actions, with no waiting between them."""

import random
import time

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from examiner.casefile.case import CaseFile
from examiner.examination.specimen import Role
from examiner.gui.commands import Command
from tests.evidence import files
from tests.gui.driving import answer, drag, drop, menu, move, settle

_SELDOM = ("&Quit", "&Close case", "Re&port…", "&Check the case", "&Dark", "&Light", "&System")


def assert_nothing_stale(window):
    session = window.session
    if session.examination is None:
        assert not window.outcome.isVisible() or window.outcome.figure.text() == "–"
        return
    examined = {(each.label, each.sha256, each.region) for each in session.examination.readings.values()}
    listed = [item for item in session.state.listed(writer=session.writer) if not item.excluded]
    assert examined == {
        (item.label, item.sha256, item.region) for item in listed if not session.failure(item)
    }
    assert session.examination.variant is session.state.options.variant
    shown = session.shown(0)
    if shown and session.state.hides(shown):
        assert window.outcome.figure.text() == "–" and window.viewing.explained is None


def hurry(window, folder, seed, steps):
    chance, session = random.Random(seed), window.session
    pool = [
        *files(folder / "gray", range(1, 9)),
        *files(folder / "other", [9], kind="one-bit"),
        *files(folder / "other", [10], kind="untagged"),
        folder / "missing.png",
    ]
    cases = [CaseFile.new(folder / f"{seed}-{n}.exam", "").path for n in range(2)]
    window.cases.open(cases[0])
    settle(window)

    def add():
        if session.case:
            role = chance.choice([*Role, Role.REFERENCE])
            drop(window.case_panel.trays[role], chance.sample(pool, chance.randint(1, 4)))

    def choose():
        tray = chance.choice(list(window.case_panel.trays.values()))
        if tray.items and tray.isVisible():
            tray.setCurrentIndex(tray.model().index(chance.randrange(len(tray.items))))

    def command():
        usable = [
            action
            for action, entry in window.commands.actions
            if isinstance(entry, Command) and action.isEnabled() and entry.text != "&Quit"
            if entry.text not in _SELDOM or chance.random() < 0.2
        ]
        chance.choice(usable).trigger()

    def edit():
        text = chance.choice(["Undo", "Undo", "Redo", "Remove"])
        if any(
            action.isEnabled() and entry.text.replace("&", "") == text
            for action, entry in window.commands.actions
        ):
            menu(window, text)

    def point():
        canvas = chance.choice(window.compare.sides).canvas
        start, end = (
            QPointF(chance.randrange(canvas.width()), chance.randrange(canvas.height())) for _ in "ab"
        )
        if canvas.isVisible():
            move(canvas, start) if chance.random() < 0.5 else drag(canvas, start, end, steps=1)

    def browse():
        tabs = chance.choice([window.views, window.panels])
        tabs.setCurrentIndex(chance.randrange(tabs.count()))
        if rows := window.features.table.rows:
            window.features.table.selectRow(chance.randrange(len(rows)))

    actions = [add] * 3 + [choose] * 3 + [command] * 6 + [edit] * 3 + [point] * 2 + [browse] * 3
    actions += [lambda: window.cases.open(chance.choice(cases)), lambda: settle(window), session.cancel]
    for _ in range(steps):
        shown = [each for each in window.findChildren(QDialog) if each.isVisible()]
        if not shown:
            chance.choice(actions)()
        elif type(shown[-1]).__name__ in ("Dialog", "AnnotationDialog") and shown[-1].findChild(QLineEdit):
            answer(window, f"<i>text</i> {chance.random()}")
        elif isinstance(shown[-1], QFileDialog) or chance.random() < 0.7:
            shown[-1].reject()
        time.sleep(chance.choice([0, 0, 0.01, 0.05]))
        QApplication.processEvents()
        assert_nothing_stale(window)
    return cases
