"""The examiner's observations and opinion. No computed result shows here, or fills anything in."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from examiner.casefile import examiner_verbs
from examiner.casefile.conclusions import (
    Conclusion,
    OpinionScale,
    PropositionPair,
    conclusions,
    in_a_sentence,
    usual_pair,
)
from examiner.casefile.events import first_names
from examiner.casefile.opinions import subject_of
from examiner.casefile.records import Item, Opinion
from examiner.examination.specimen import Role
from examiner.gui.desk.controls import QuestionedChoice, TextBox, wrapping_list
from examiner.gui.dialogs.asking import Dialog, ask_first_impression
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Choice, Elided, button, column, holder, label, named, row, scrolling

_SCALES = (
    ("Nine-point scale", OpinionScale.NINE_POINT),
    ("Likelihood-ratio scale", OpinionScale.LIKELIHOOD_RATIO),
)
_PAIRS = {
    PropositionPair.NATURAL_OR_NOT: "The writer's signature, or not",
    PropositionPair.SAME_WRITER: "The same writer, or another",
    PropositionPair.SIMULATED_UNIDENTIFIABLE: "Simulated, writer not identifiable",
    PropositionPair.DISGUISE: "Disguised, or by someone else",
    PropositionPair.TRACING: "Traced, or freehand",
    PropositionPair.TRANSFER: "Transferred from another document",
    PropositionPair.OWN: "My own propositions",
}
_ANNOTATION_LINES = 3
_NONE = Opinion(0, 0, OpinionScale.NINE_POINT, None)


class GroupDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        item: Item,
        group: list[int],
        chosen: Callable[[list[int]], object],
    ) -> None:
        super().__init__(parent, "One opinion on a group")
        self.list = named(QListWidget(), "Questioned signatures")
        others = [each for each in session.items(Role.QUESTIONED) if each != item]
        for each in others:
            given = (session.state.opinion(each.id, session.writer) or _NONE).conclusion
            line = QListWidgetItem(
                f"{each.label}   {each.name}" + (f"   (now: {given})" if given else ""), self.list
            )
            line.setCheckState(Qt.CheckState.Checked if each.id in group else Qt.CheckState.Unchecked)
        hint = (
            f"Tick those that share the opinion on {item.label}. When you record it, they take its "
            "conclusion, and their observations and reasons are joined. Any that leave keep theirs."
        )
        every = row(
            button("All", lambda: self._tick(True)), button("None", lambda: self._tick(False)), STRETCH
        )
        self.set_body(column(label(hint, wrap=True), (self.list, 1), every))
        self.setMinimumWidth(560)

        def accepted() -> None:
            ticked = (self.list.item(n).checkState() is Qt.CheckState.Checked for n in range(len(others)))
            chosen([item.id, *(each.id for each, is_in in zip(others, ticked, strict=True) if is_in)])

        self.accepted.connect(accepted)

    def _tick(self, ticked: bool) -> None:
        for n in range(self.list.count()):
            self.list.item(n).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


class OpinionPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._about: tuple[object, int, int] | None = None
        """The case, the item and the writer that the fields hold."""
        self._opinion = _NONE
        self._group: list[int] = []
        """The items that the Record button gives the opinion on."""
        self.item, self.impression = QuestionedChoice(session), label(kind="muted", wrap=True)
        self.ask = button("First impression…", self._ask_impression)
        self.annotations = wrapping_list("Annotations", lambda: None)
        self.annotations.setFixedHeight(_ANNOTATION_LINES * (self.fontMetrics().lineSpacing() + 6))
        self.pair = Choice("Propositions", chosen=lambda pair: self._choose_pair())
        self.own = [named(QLineEdit(), f"The {which} proposition") for which in ("first", "second")]
        for editor in self.own:
            editor.setPlaceholderText(editor.accessibleName())
            editor.textEdited.connect(lambda: self._offer_conclusions(self.conclusion.value))
        self.scale = Choice("Scale", _SCALES, lambda scale: self._offer_conclusions())
        self.conclusion: Choice = Choice("Conclusion", chosen=self._offer_conclusions)
        self.subject = Elided("heading")
        self.group = button("Group…", self._ask_group, "Give one opinion on several signatures")
        self.give = button("Record this opinion", self._give, primary=True)
        self.withdraw = button("Withdraw", self._withdraw)
        self.wording, self.recorded = label(kind="caution", wrap=True), label(wrap=True)
        self.texts = {
            "observations": TextBox("Observations", "What you saw. It is saved when you leave the box."),
            "reasons": TextBox(
                "Reasons for the opinion", "Why the observations lead you to this conclusion."
            ),
        }
        for text in self.texts.values():
            text.left.connect(self._record_texts)
        self.form = holder(
            column(
                *(label("Observations", "heading"), (self.texts["observations"], 1)),
                row((self.subject, 1), self.group),
                row((self.pair, 3), (self.scale, 2)),
                *self.own,
                *(self.conclusion, self.wording),
                *(row((self.give, 1), self.withdraw), self.recorded),
                *(label("Reasons", "heading"), (self.texts["reasons"], 1)),
                spacing=4,
            )
        )
        page = column(
            row((self.item, 1), self.ask),
            self.impression,
            self.annotations,
            (self.form, 1),
            margin=4,
            spacing=4,
        )
        self.setLayout(column(scrolling(holder(page), "Opinion")))

    def inputs(self) -> tuple[object, ...]:
        return (
            self.session.state,
            self.session.writer,
            self.session.profile,
            self.item.item,
            self.session.shown(1),
        )

    def redraw(self) -> None:
        session, item = self.session, self.item.follow()
        about = (session.case, item.id, session.writer) if item else None
        if moved := about != self._about:
            self._record_texts()
        self._about = about
        self.form.setEnabled(item is not None and session.editable)
        self.group.setEnabled(self.item.count() > 1)
        impression = item and session.state.impressions.get(item.id)
        self.ask.setVisible(item is not None and not impression and session.editable)
        when = "before" if impression and impression.blind else "after"
        self.impression.setText(
            f"First impression, {when} the results could be seen: {impression.text}" if impression else ""
        )
        self.impression.setVisible(bool(impression))
        self._list_annotations()
        old, self._opinion = self._opinion, (item and session.state.opinion(item.id, session.writer)) or _NONE
        opinion, given = self._opinion, self._opinion.conclusion
        if moved or (opinion.scale, given, opinion.group) != (old.scale, old.conclusion, old.group):
            pair = given.propositions if given else usual_pair([item.kind] if item else [])
            names = {pair: "Natural, or simulated by someone else"} | _PAIRS
            self.pair.offer((names[each], each) for each in dict.fromkeys((*_PAIRS, pair)))
            self.pair.choose(pair)
            for editor, text in zip(self.own, (given and given.own) or ("", ""), strict=True):
                editor.setText(text)
                editor.setCursorPosition(0)
            self.scale.choose(opinion.scale)
            self._group = self._recorded_group()
            self._offer_conclusions(given)
        else:
            self._group = self._present(self._group)
            self._offer_conclusions(self.conclusion.value)
        recorded = given and self._sentence(given, self._recorded_group())
        self.recorded.setText(f"Recorded: {recorded}" if recorded else "No opinion is recorded.")
        self.withdraw.setEnabled(bool(given))
        for field, box in self.texts.items():
            box.follow(getattr(opinion, field), discard=moved)

    def _list_annotations(self) -> None:
        """List the notes of the marks that are on the signatures in view."""
        session, items = self.session, dict.fromkeys(filter(None, (self.item.item, self.session.shown(1))))
        self.annotations.clear()
        self.annotations.addItems(
            [
                f"{each.id}. {item.label}, {each.category}: {each.text}"
                for item in items
                for each in session.state.annotations_on(item.id)
            ]
        )
        self.annotations.setVisible(self.annotations.count() > 0)

    def _present(self, ids: list[int]) -> list[int]:
        wanted = set(ids)
        return [each.id for each in self.session.items(Role.QUESTIONED) if each.id in wanted]

    def _recorded_group(self) -> list[int]:
        return self._present([*self._opinion.group, self._about[1]]) if self._about else []

    def _sentence(self, conclusion: Conclusion, group: list[int]) -> str:
        state = self.session.state
        subject = subject_of([state.items[each].label for each in group])
        return in_a_sentence(conclusion, state.writers[self.session.writer].name, subject)

    def _choose_pair(self) -> None:
        """Own propositions start as those last used in the case."""
        if not any(editor.text() for editor in self.own):
            given = (each.conclusion for each in reversed(list(self.session.state.opinions.values())))
            for editor, text in zip(self.own, next((c.own for c in given if c and c.own), ()), strict=False):
                editor.setText(text)
        self._offer_conclusions()

    def _offer_conclusions(self, chosen: Conclusion | None = None) -> None:
        pair, scale, state = self.pair.value, self.scale.value, self.session.state
        own = tuple(editor.text().strip() for editor in self.own) if pair is PropositionPair.OWN else ()
        for editor in self.own:
            editor.setVisible(bool(own))
        chosen = chosen and Conclusion(chosen.step, chosen.words, pair, own)
        steps = dict.fromkeys(
            (None, *conclusions(scale, self.session.profile.verbal_scale, pair, own), chosen)
        )
        self.conclusion.offer((str(step or "Choose a conclusion"), step) for step in steps)
        self.conclusion.view().setMinimumWidth(self.conclusion.view().sizeHintForColumn(0) + 24)
        self.conclusion.choose(chosen)
        labels = tuple(state.items[each].label for each in self._group)
        writer = state.writers[self.session.writer].name if labels else ""
        heading = f"Opinion on {first_names(labels)}, as to {writer}"
        self.subject.setText(heading if labels else "Add a questioned signature first")
        recorded = self._opinion.scale, self._opinion.conclusion, self._recorded_group()
        ready = bool(chosen and labels) and all(own) and (scale, chosen, self._group) != recorded
        self.give.setEnabled(ready)
        self.wording.setText(
            f"Not yet recorded: {self._sentence(chosen, self._group)}" if chosen and ready else ""
        )
        self.wording.setVisible(ready)

    def _ask_group(self) -> None:
        about = self._about

        def chosen(group: list[int]) -> None:
            if self._about == about:
                self._group = self._present(group)
                self._offer_conclusions(self.conclusion.value)

        if item := self.item.item:
            GroupDialog(self, self.session, item, self._group, chosen).open()

    def _give(self) -> None:
        self._record_texts()
        writer, scale = self.session.writer, self.scale.value
        self.session.apply(examiner_verbs.give_opinion(self._group, writer, scale, self.conclusion.value))

    def _withdraw(self) -> None:
        self.session.apply(
            examiner_verbs.give_opinion(self._recorded_group(), self.session.writer, None, None)
        )

    def _record_texts(self) -> None:
        texts = {field: each.words for field, each in self.texts.items() if each.typed}
        if texts and self._about and self._about[0] is self.session.case:
            self.session.apply(examiner_verbs.set_opinion(self._about[1], self._about[2], **texts))

    def _ask_impression(self) -> None:
        if item := self.item.item:
            ask_first_impression(self, self.session, item)
