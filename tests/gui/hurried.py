"""A hurried user: a seeded random sequence of real actions, with no waiting between them."""

import random
import shutil
import time
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
)

from examiner.casefile import chart_verbs, examiner_verbs
from examiner.casefile.blind_copy import read_returned_copy, write_blind_copy
from examiner.casefile.case import CaseFile
from examiner.casefile.conclusions import Conclusion, OpinionScale, ScaleStep
from examiner.casefile.opinions import questioned_pairs
from examiner.examination.specimen import Role
from examiner.gui.commands import Command
from examiner.gui.desk.review import ReturnDialog
from tests.evidence import files
from tests.gui.driving import answer, drag, drop, menu, move, settle

_SELDOM = ("&Quit", "&Close case", "Re&port…", "&Check the case", "&Dark", "&Light", "&System")
_FIDDLED = (
    "ExhibitDialog",
    "ExhibitsDialog",
    "FeatureDialog",
    "GroupDialog",
    "ResolutionDialog",
    "ReturnDialog",
)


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


def fiddle(parent, chance):
    """Use any one control that is in view: a button, a drop-down, a list or a box for words."""
    kinds = QAbstractButton, QComboBox, QAbstractItemView, QPlainTextEdit, QLineEdit
    usable = [
        each for kind in kinds for each in parent.findChildren(kind) if each.isVisible() and each.isEnabled()
    ]
    control = chance.choice(usable or [None])
    if isinstance(control, QAbstractButton):
        control.click()
    elif isinstance(control, QComboBox) and control.count():
        control.setCurrentIndex(place := chance.randrange(control.count()))
        control.activated.emit(place)
    elif isinstance(control, QAbstractItemView) and (rows := control.model().rowCount()):
        control.setCurrentIndex(control.model().index(chance.randrange(rows), 0))
    elif isinstance(control, QPlainTextEdit | QLineEdit):
        control.setFocus()
        QTest.keyClicks(control, f"<b>{chance.randrange(100)} ")


def second_opinion(window, folder, chance):
    """Have a second examiner work on a blind copy of the case, and offer it to the window."""
    session, path = window.session, folder / f"{chance.random()}.exam"
    if session.case is None:
        return
    write_blind_copy(session.case, path)
    for case in (session.case, copy := CaseFile(path, "B. Second")):
        for item, writer in (pairs := questioned_pairs(copy.state if case is copy else session.state))[:2]:
            given = Conclusion(chance.choice([ScaleStep.PROBABLY_DID, ScaleStep.ELIMINATION]))
            verb = examiner_verbs.give_opinion([item.id], writer.id, OpinionScale.NINE_POINT, given)
            copy.apply(verb) if case is copy else session.apply(verb)
    if pairs:
        window.show_panel(window.panels.indexOf(window.review))
        ReturnDialog(window, session, read_returned_copy(session.case.state, path)).open()


def hurry(window, folder, seed, steps):
    chance, session = random.Random(seed), window.session
    pool = [
        *files(folder / "gray", range(1, 9)),
        *files(folder / "other", [9], kind="one-bit"),
        *files(folder / "other", [10], kind="untagged"),
        folder / "missing.png",
    ]
    cases = [CaseFile.new(folder / f"{seed}-{n}.exam", "").path for n in range(2)]
    older = Path(__file__).parents[1] / "casefile" / f"format-{1 + seed % 2}.exam"
    cases.append(Path(shutil.copy(older, folder / f"{seed}-older.exam")))
    window.cases.open(cases[2 * (seed % 4 in (1, 2))])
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

    def write():
        pane = chance.choice([window.worksheet, window.bench_notes, window.opinion, window.review])
        window.show_panel(window.panels.indexOf(pane))
        for _ in range(4):
            if not any(each.isVisible() for each in window.findChildren(QDialog)):
                fiddle(pane, chance)

    def chart():
        pane, items = window.charts, session.items()
        if items and (not session.state.charts or chance.random() < 0.2):
            panels = map(chart_verbs.panel_of, chance.sample(items, min(len(items), 3)))
            window.viewing.keep_chart(chart_verbs.add_chart("<i>Chart", panels))
        window.views.setCurrentWidget(pane)
        fiddle(pane, chance)
        if pane.canvas.isVisible() and not any(each.isVisible() for each in window.findChildren(QDialog)):
            start, end = (QPointF(pane.canvas.rect().center()) * chance.uniform(0.3, 1.7) for _ in "ab")
            drag(pane.canvas, start, end, steps=1)

    actions = [write] * 4 + [chart] * 3 + [lambda: second_opinion(window, folder, chance)]
    actions += [add] * 3 + [choose] * 3 + [command] * 6 + [edit] * 3 + [point] * 2 + [browse] * 3
    actions += [lambda: window.cases.open(chance.choice(cases)), lambda: settle(window), session.cancel]
    for _ in range(steps):
        shown = [each for each in window.findChildren(QDialog) if each.isVisible()]
        if not shown:
            chance.choice(actions)()
        elif type(shown[-1]).__name__ in _FIDDLED and chance.random() < 0.85:
            fiddle(shown[-1], chance) if chance.random() < 0.5 else shown[-1].main.click()
        elif type(shown[-1]).__name__ in ("Dialog", "AnnotationDialog") and shown[-1].findChild(QLineEdit):
            answer(window, f"<i>text</i> {chance.random()}")
        elif isinstance(shown[-1], QFileDialog) or chance.random() < 0.7:
            shown[-1].reject()
        time.sleep(chance.choice([0, 0, 0.01, 0.05]))
        QApplication.processEvents()
        assert_nothing_stale(window)
    return cases
