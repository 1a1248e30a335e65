"""Write bench notes and fill in the worksheet."""

import datetime
from collections.abc import Collection
from dataclasses import replace

from examiner.casefile.case import Step, Verb
from examiner.casefile.events import event
from examiner.casefile.item_verbs import present, questioned
from examiner.casefile.records import BenchNote, Change
from examiner.casefile.state import CaseState
from examiner.casefile.worksheet import ANSWERS, Topic, WorksheetLine
from examiner.errors import ExaminerError


def add_note(text: str, author: str, items: Collection[int] = ()) -> Verb:
    """Add a note, dated now. The log never quotes a note, since a report prints the log."""
    text = _words(text)

    def verb(state: CaseState) -> Step:
        now = datetime.datetime.now(datetime.UTC).replace(microsecond=0)
        about = tuple(dict.fromkeys(item.id for item in present(state, items)))
        note = BenchNote(len(state.notes) + 1, now, author, text, about)
        return Step(event("added-note", number=note.id), Change(notes=(note,)))

    return verb


def edit_note(note: int, text: str) -> Verb:
    """Correct a note. It keeps its date, and the history keeps its earlier words."""
    text, did = _words(text), event("edited-note", number=note)
    return lambda state: Step(did, Change(notes=(replace(_standing(state, note), text=text),)))


def remove_note(note: int) -> Verb:
    did = event("removed-note", number=note)
    return lambda state: Step(did, Change(notes=(replace(_standing(state, note), removed=True),)))


def _words(text: str) -> str:
    if not text.strip():
        raise ExaminerError.of("note.empty")
    return text.strip()


def _standing(state: CaseState, note: int) -> BenchNote:
    if note not in state.notes or state.notes[note].removed:
        raise ExaminerError.of("note.missing", number=note)
    return state.notes[note]


def fill_worksheet(
    topic: Topic, subjects: Collection[int], answers: Collection[str] | None = None, remark: str | None = None
) -> Verb:
    """Answer a topic for some items, a writer or the whole case. What is None stays as it is."""
    known = ANSWERS[topic]
    if answers and (set(answers) - known.keys() or (len(answers) > 1 and topic is not Topic.INSTRUMENTS)):
        refusal = "worksheet.choose-any" if topic is Topic.INSTRUMENTS else "worksheet.choose-one"
        raise ExaminerError.of(refusal, topic=topic.words, answers=known)

    def filled(old: WorksheetLine) -> WorksheetLine:
        chosen = old.answers if answers is None else tuple(each for each in known if each in answers)
        return replace(old, answers=chosen, remark=old.remark if remark is None else remark.strip())

    def verb(state: CaseState) -> Step | None:
        if topic is Topic.INSTRUMENTS:
            names = []
        elif topic is Topic.ADEQUACY:
            names = [state.writers[each].name for each in subjects]
        else:
            names = [item.label for item in questioned(state, subjects)]
        old = [state.worksheet_line(topic, each) or WorksheetLine(topic, each) for each in subjects]
        lines = tuple(map(filled, old))
        did = event("filled-worksheet", *names, topic=topic.replace("-", " "))
        return None if list(lines) == old else Step(did, Change(worksheet=lines))

    return verb
