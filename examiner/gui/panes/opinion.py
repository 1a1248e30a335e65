"""The examiner's observations and opinion. No computed result shows here, or fills anything in."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit

from examiner.casefile import examiner_verbs
from examiner.casefile.conclusions import Conclusion, OpinionScale, conclusions, in_a_sentence
from examiner.casefile.records import Item, Opinion
from examiner.examination.specimen import Role
from examiner.gui.dialogs.asking import ask_first_impression
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Choice, button, column, holder, label, row

_SCALES = (
    ("Nine-point scale", OpinionScale.NINE_POINT),
    ("Likelihood-ratio scale", OpinionScale.LIKELIHOOD_RATIO),
)


_NONE = Opinion(0, 0, OpinionScale.NINE_POINT, None)


class _NotesEditor(QPlainTextEdit):
    left = Signal()

    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class OpinionPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._about: tuple[object, int, int] | None = None
        """The case, the item and the writer that the fields hold."""
        self.item = Choice("Questioned signature", chosen=lambda n: session.show(session.state.items[n], 0))
        self.item.setMinimumContentsLength(24)
        self.question, self.impression = label(kind="title", wrap=True), label(wrap=True)
        self.ask = button("Record a first impression…", self._ask_impression)
        self.scale = Choice("Scale", _SCALES, lambda scale: self._offer_conclusions())
        self.scale.setMinimumContentsLength(20)
        self.conclusion = Choice("Conclusion", chosen=self._offer_conclusions)
        self.give = button("Record this opinion", self._give, primary=True)
        self.recorded = label(wrap=True)
        self._opinion = _NONE
        self.texts = {
            "observations": _NotesEditor(
                "Observations", "What you saw: construction, line quality, proportions."
            ),
            "reasons": _NotesEditor(
                "Reasons for the opinion", "Why the observations lead you to this conclusion."
            ),
        }
        for text in self.texts.values():
            text.left.connect(self._record_texts)
        self.withdraw = button("Withdraw", lambda: self._record(conclusion=None))
        self.form = holder(
            column(
                *(
                    label("Observations", "heading"),
                    (self.texts["observations"], 1),
                    label("Opinion", "heading"),
                ),
                row(self.scale, (self.conclusion, 1), self.give, self.withdraw),
                self.recorded,
                (self.texts["reasons"], 1),
            )
        )
        note = label(
            "The opinion is yours: no number is ever turned into one. Text is saved when you leave its box.",
            "muted",
        )
        top = row(self.item, (self.question, 1), spacing=12)
        self.setLayout(
            column(
                top, row((self.impression, 1), self.ask, STRETCH), (self.form, 1), note, margin=8, spacing=8
            )
        )

    @property
    def questioned(self) -> Item | None:
        shown, questioned = self.session.shown(0), self.session.items(Role.QUESTIONED)
        return shown if shown in questioned else next(iter(questioned), None)

    def inputs(self) -> tuple[object, ...]:
        return self.session.state, self.session.writer, self.session.profile, self.questioned

    def redraw(self) -> None:
        session, item = self.session, self.questioned
        about = (session.case, item.id, session.writer) if item else None
        if moved := about != self._about:
            self._record_texts()
        self._about = about
        self.item.offer((f"{each.label}   {each.name}", each.id) for each in session.items(Role.QUESTIONED))
        self.item.choose(item and item.id)
        self.form.setEnabled(item is not None and session.editable)
        impression = item and session.state.impressions.get(item.id)
        self.ask.setVisible(item is not None and not impression and session.editable)
        when = "before" if impression and impression.blind else "after"
        self.impression.setText(
            f"First impression, {when} the results could be seen: {impression.text}" if impression else ""
        )
        self.impression.setVisible(bool(impression))
        writer = session.state.writers[session.writer].name if item else ""
        self.question.setText(
            f"Did {writer} write {item.label}?" if item else "Add a questioned signature first."
        )
        opinion = (item and session.state.opinion(item.id, session.writer)) or _NONE
        if moved or (opinion.scale, opinion.conclusion) != (self._opinion.scale, self._opinion.conclusion):
            self.scale.choose(opinion.scale)
            self.conclusion.offer([("", opinion.conclusion)])
            self.conclusion.choose(opinion.conclusion)
        self._opinion = opinion
        self._offer_conclusions(self.conclusion.value)
        given = item and opinion.conclusion and in_a_sentence(opinion.conclusion, writer, item.label)
        self.recorded.setText(f"Recorded: {given}" if given else "No opinion is recorded.")
        self.withdraw.setEnabled(bool(opinion.conclusion))
        for field, editor in self.texts.items():
            typed = editor.document().isModified() and editor.toPlainText().strip() != getattr(opinion, field)
            if moved or not typed:
                if editor.toPlainText().strip() != getattr(opinion, field):
                    editor.setPlainText(getattr(opinion, field))
                editor.document().setModified(False)

    def _offer_conclusions(self, chosen: Conclusion | None = None) -> None:
        steps = dict.fromkeys(
            (None, *conclusions(self.scale.value, self.session.profile.verbal_scale), chosen)
        )
        self.conclusion.offer((str(step or "Choose a conclusion"), step) for step in steps)
        self.conclusion.choose(chosen)
        self.give.setEnabled(
            bool(chosen) and (self.scale.value, chosen) != (self._opinion.scale, self._opinion.conclusion)
        )

    def _give(self) -> None:
        self._record(scale=self.scale.value, conclusion=self.conclusion.value)

    def _record_texts(self) -> None:
        """The text stays marked as modified until the case holds it, so a failed write loses none."""
        texts = {
            field: each.toPlainText().strip()
            for field, each in self.texts.items()
            if each.document().isModified()
        }
        if texts:
            self._record(**texts)

    def _record(self, **fields: object) -> None:
        if self._about and self._about[0] is self.session.case:
            self.session.apply(examiner_verbs.set_opinion(self._about[1], self._about[2], **fields))

    def _ask_impression(self) -> None:
        if item := self.questioned:
            ask_first_impression(self, self.session, item)
