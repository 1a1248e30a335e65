"""The dated bench notes."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt

from examiner.casefile import bench_verbs
from examiner.casefile.case import Step
from examiner.casefile.records import BenchNote
from examiner.casefile.state import CaseState
from examiner.gui.desk.controls import TextBox, wrapping_list
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, button, check_box, column, label, row
from examiner.wording.phrases import first_names, say


@dataclass
class _OpenNote:
    """The note in the box. The write lane fills in `note`, so that saving twice cannot add it twice."""

    note: BenchNote | None = None

    def held(self, state: CaseState) -> BenchNote | None:
        """Return it as the case now holds it."""
        if self.note is None or (now := state.notes.get(self.note.id)) is None:
            return None
        return (
            now if (now.time, now.author) == (self.note.time, self.note.author) and not now.removed else None
        )


class BenchNotesPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._open, self._listed = _OpenNote(), list[BenchNote]()
        self.heading = label(kind="heading")
        self.text = TextBox(say("notes.text"), say("notes.text.tip"))
        self.text.left.connect(self._save)
        self.about = check_box(say("notes.about-chosen"), False, lambda ticked: None)
        self.about.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Leaving the box would save the note without it.
        self.finish = button(say("notes.next"), lambda: self._turn_to(None), say("notes.next.tip"), True)
        self.remove = button(say("label.remove"), self._remove)
        self.list = wrapping_list(say("tab.bench-notes"), self._chosen)
        hint = label(say("notes.hint"), "muted", wrap=True)
        buttons = row(self.finish, STRETCH, self.remove)
        self.setLayout(
            column(
                row((self.heading, 1), self.about),
                (self.text, 1),
                buttons,
                (self.list, 3),
                hint,
                margin=4,
                spacing=4,
            )
        )
        session.opened.connect(lambda: self._show(None))

    def inputs(self) -> tuple[object, ...]:
        return self.session.state, self.session.chosen()

    def redraw(self) -> None:
        session = self.session
        note, notes = self._open.held(session.state), session.state.listed_notes()[::-1]
        self.heading.setText(say("notes.title", number=note.id) if note else say("notes.title-new"))
        self.text.follow(note.text if note else "")
        self.text.setReadOnly(not session.editable)
        chosen = tuple(item.label for item in session.chosen())
        self.about.setText(
            say("notes.about", labels=chosen)
            if len(chosen) < 5
            else say("notes.about-many", count=len(chosen))
        )
        self.about.setVisible(bool(chosen) and note is None)
        self.finish.setEnabled(session.editable)
        self.remove.setEnabled(session.editable and note is not None)
        with QSignalBlocker(self.list):
            if notes != self._listed:
                self._listed = notes
                self.list.clear()
                self.list.addItems([f"{self._caption(each)}\n{each.text}" for each in notes])
            self.list.setCurrentRow(notes.index(note) if note else -1)

    def _caption(self, note: BenchNote) -> str:
        about = first_names(tuple(self.session.state.items[each].label for each in note.items))
        return " · ".join(
            filter(None, (f"{note.id}. {note.time.astimezone():%Y-%m-%d %H:%M}", note.author, about))
        )

    def _save(self, then: Callable[[], None] = lambda: None) -> None:
        session, opened, words = self.session, self._open, self.text.words
        if not (self.text.typed and words):
            then()
            return
        author, items = (
            session.profile.actor,
            [item.id for item in session.chosen() if self.about.isChecked()],
        )

        def verb(state: CaseState) -> Step | None:
            if note := opened.held(state):
                return bench_verbs.edit_note(note.id, words)(state)
            step = bench_verbs.add_note(words, author, items)(state)
            opened.note = step.change.notes[0] if step else None
            return step

        session.apply(verb, lambda done: then())

    def _turn_to(self, note: BenchNote | None) -> None:
        """The box is cleared only once its words are on disk."""
        self._save(lambda: self._show(note))
        if note is None:
            self.text.setFocus()

    def _show(self, note: BenchNote | None) -> None:
        self._open = _OpenNote(note)
        self.text.follow(note.text if note else "", discard=True)
        self.redraw()

    def _chosen(self) -> None:
        if self.list.selectedItems():
            self._turn_to(self._listed[self.list.row(self.list.selectedItems()[0])])

    def _remove(self) -> None:
        if note := self._open.held(self.session.state):
            self.session.apply(bench_verbs.remove_note(note.id), lambda done: self._show(None))
