"""Writing in the window: exhibits, the worksheet, notes, opinions, and a second opinion from end to end."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import examiner
from examiner.casefile.case import CaseFile
from examiner.casefile.opinions import given_opinions, opinion_pairs
from examiner.casefile.worksheet import Topic
from tests.gui.driving import choose_file, click, dialog, menu, settle


def pick(choice, start):
    """Choose the first entry of a drop-down that starts with these words."""
    place = choice.findText(start, Qt.MatchFlag.MatchStartsWith)
    assert place >= 0 and choice.isVisible() and choice.isEnabled(), start
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def write(editor, text):
    editor.setFocus()
    QTest.keyClicks(editor, text)
    editor.clearFocus()


def test_exhibits_and_vague_dates_are_recorded_in_item_details(window):
    menu(window, "Details")
    form, session = window.item_form, window.session
    session.select(item.id for item in map(session.state.labelled, ("K1", "K2")))
    form.texts["date"].clear()
    write(form.texts["date"], "2018 to 2019")
    pick(form.choices["obtained"], "Requested")
    pick(form.exhibit, "A new exhibit")
    dialog(window).form.editors["number"].setText("")
    click(dialog(window), "OK")
    settle(window)
    assert "needs a number" in dialog(window).problem.text()
    dialog(window).form.editors["number"].setText("<b>JM/1")
    click(dialog(window), "OK")
    settle(window)
    item = session.state.labelled("K2")
    assert (item.provenance.period.words, item.provenance.obtained) == ("2018 to 2019", "requested")
    assert session.state.exhibit_of(item).number == "<b>JM/1" and form.exhibit.currentText().startswith("<b>")
    menu(window, "Exhibits…")
    click(dialog(window), "Make one of each file")
    settle(window)
    assert all(map(session.state.exhibit_of, session.state.listed())) and len(dialog(window).table.rows) > 8


def test_words_stay_with_what_they_were_typed_about(window):
    session = window.session
    first, second = map(session.state.labelled, ("Q1", "Q2"))
    menu(window, "Worksheet")
    pick(window.worksheet.choices[Topic.COMPLEXITY], "Complex")
    remark = window.worksheet.remarks[Topic.COMPLEXITY]
    remark.setFocus()
    QTest.keyClicks(remark, "Many turns")
    session.show(second)
    settle(window)
    assert str(session.state.worksheet_line(Topic.COMPLEXITY, first.id)) == "Complex. Many turns"
    assert not remark.words and not session.state.worksheet_line(Topic.COMPLEXITY, second.id)

    menu(window, "Bench notes")
    notes = window.bench_notes
    click(notes, "About Q2")
    write(notes.text, "Seen")
    write(notes.text, " twice")
    click(notes, "Next note")
    settle(window)
    notes.text.setFocus()
    QTest.keyClicks(notes.text, "Typed at closing")
    window.close()
    kept = CaseFile(session.case.path, "").state.listed_notes()
    assert [(note.text, note.items) for note in kept] == [
        ("Seen twice", (second.id,)),
        ("Typed at closing", (second.id,)),
    ]


def test_a_group_opinion_is_reviewed_blind_and_resolved(window, tmp_path):
    session, pane, review = window.session, window.opinion, window.review
    menu(window, "Opinion")
    assert all(side.canvas.isVisible() for side in window.compare.sides)
    pick(pane.pair, "Simulated")
    pick(pane.conclusion, "Probably: simulated")
    click(pane, "Group…")
    click(dialog(window), "All")
    click(dialog(window), "OK")
    click(pane, "Record this opinion")
    settle(window)
    (given,) = given_opinions(session.state)
    assert len(given.items) > 1 and given.sentence in pane.recorded.text() and not pane.give.isEnabled()

    menu(window, "Second opinion")
    click(review, "Make a blind copy…")
    choose_file(window, path := tmp_path / "second.exam")
    settle(window)
    second = examiner.Case(path, examiner.Profile(examiner="B. Second"))
    second.give_opinion(
        "Q2", conclusion="no-conclusion", propositions="simulated-unidentifiable", reasons="Few"
    )
    click(review, "Bring it back…")
    choose_file(window, path)
    settle(window)
    click(dialog(window), "Bring in")
    settle(window)
    assert "1 disagreement" in review.summary.text() and "Their reasons: Few" in review.detail.toPlainText()
    click(review, "Record the resolution…")
    write(dialog(window).text, "We met")
    click(dialog(window), "Record")
    settle(window)
    assert [each.resolution.text for each in opinion_pairs(session.state) if each.disputed] == ["We met"]
    for _ in range(2):
        menu(window, "Undo")
        settle(window)
    assert not opinion_pairs(session.state) and not review.list.isVisible()
