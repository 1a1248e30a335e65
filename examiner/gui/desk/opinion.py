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
from examiner.casefile.opinions import subject_of
from examiner.casefile.records import Item, Opinion
from examiner.examination.specimen import Role
from examiner.gui.bench.annotations import annotation_line
from examiner.gui.desk.controls import QuestionedChoice, TextBox, wrapping_list
from examiner.gui.dialogs.asking import Dialog, ask_first_impression
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Choice, Elided, button, column, holder, label, named, row, scrolling
from examiner.wording.phrases import say

_SCALES = (
    (say("opinion-pane.nine-point-scale"), OpinionScale.NINE_POINT),
    (say("opinion-pane.likelihood-ratio-scale"), OpinionScale.LIKELIHOOD_RATIO),
)
_PAIRS = (
    PropositionPair.NATURAL_OR_NOT,
    PropositionPair.SAME_WRITER,
    PropositionPair.SIMULATED_UNIDENTIFIABLE,
    PropositionPair.DISGUISE,
    PropositionPair.TRACING,
    PropositionPair.TRANSFER,
    PropositionPair.OWN,
)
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
        super().__init__(parent, say("opinion-pane.group.title"))
        self.list = named(QListWidget(), say("opinion-pane.group.list"))
        others = [each for each in session.items(Role.QUESTIONED) if each != item]
        for each in others:
            given = (session.state.opinion(each.id, session.writer) or _NONE).conclusion
            name = f"{each.label}   {each.name}"
            line = QListWidgetItem(
                say("opinion-pane.group.given", name=name, given=given) if given else name, self.list
            )
            line.setCheckState(Qt.CheckState.Checked if each.id in group else Qt.CheckState.Unchecked)
        hint = say("opinion-pane.group.hint", label=item.label)
        every = row(
            button(say("opinion-pane.all"), lambda: self._tick(True)),
            button(say("label.none"), lambda: self._tick(False)),
            STRETCH,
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
        self.ask = button(say("opinion-pane.first-impression"), self._ask_impression)
        self.annotations = wrapping_list(say("tab.annotations"), lambda: None)
        self.annotations.setFixedHeight(_ANNOTATION_LINES * (self.fontMetrics().lineSpacing() + 6))
        self.pair = Choice(say("opinion-pane.propositions"), chosen=lambda pair: self._choose_pair())
        self.own = [named(QLineEdit(), say(each)) for each in ("opinion-pane.first", "opinion-pane.second")]
        for editor in self.own:
            editor.setPlaceholderText(editor.accessibleName())
            editor.textEdited.connect(lambda: self._offer_conclusions(self.conclusion.value))
        self.scale = Choice(say("label.scale"), _SCALES, lambda scale: self._offer_conclusions())
        self.conclusion: Choice = Choice(say("opinion-pane.conclusion"), chosen=self._offer_conclusions)
        self.subject = Elided("heading")
        self.group = button(say("opinion-pane.group"), self._ask_group, say("opinion-pane.group.tip"))
        self.give = button(say("opinion-pane.record"), self._give, primary=True)
        self.withdraw = button(say("opinion-pane.withdraw"), self._withdraw)
        self.wording, self.recorded = label(kind="caution", wrap=True), label(wrap=True)
        self.texts = {
            "observations": TextBox(say("annex.observations"), say("opinion-pane.observations.tip")),
            "reasons": TextBox(say("opinion-pane.reasons-name"), say("opinion-pane.reasons.tip")),
        }
        for text in self.texts.values():
            text.left.connect(self._record_texts)
        self.form = holder(
            column(
                *(label(say("annex.observations"), "heading"), (self.texts["observations"], 1)),
                row((self.subject, 1), self.group),
                row((self.pair, 3), (self.scale, 2)),
                *self.own,
                *(self.conclusion, self.wording),
                *(row((self.give, 1), self.withdraw), self.recorded),
                *(label(say("opinion-pane.reasons"), "heading"), (self.texts["reasons"], 1)),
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
        self.setLayout(column(scrolling(holder(page), say("tab.opinion"))))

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
        when = (
            "opinion-pane.impression.blind"
            if impression and impression.blind
            else "opinion-pane.impression.informed"
        )
        self.impression.setText(say(when, text=impression.text) if impression else "")
        self.impression.setVisible(bool(impression))
        self._list_annotations()
        old, self._opinion = self._opinion, (item and session.state.opinion(item.id, session.writer)) or _NONE
        opinion, given = self._opinion, self._opinion.conclusion
        if moved or (opinion.scale, given, opinion.group) != (old.scale, old.conclusion, old.group):
            pair = given.propositions if given else usual_pair([item.kind] if item else [])
            self.pair.offer(
                (say(f"opinion-pane.pair.{each}"), each) for each in dict.fromkeys((*_PAIRS, pair))
            )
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
        self.recorded.setText(
            say("opinion-pane.recorded", opinion=recorded) if recorded else say("opinion-pane.none-recorded")
        )
        self.withdraw.setEnabled(bool(given))
        for field, box in self.texts.items():
            box.follow(getattr(opinion, field), discard=moved)

    def _list_annotations(self) -> None:
        """List the notes of the marks that are on the signatures in view."""
        session, items = self.session, dict.fromkeys(filter(None, (self.item.item, self.session.shown(1))))
        self.annotations.clear()
        self.annotations.addItems(
            [annotation_line(item, each) for item in items for each in session.state.annotations_on(item.id)]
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
        self.conclusion.offer((str(step or say("opinion-pane.choose-conclusion")), step) for step in steps)
        self.conclusion.view().setMinimumWidth(self.conclusion.view().sizeHintForColumn(0) + 24)
        self.conclusion.choose(chosen)
        labels = tuple(state.items[each].label for each in self._group)
        writer = state.writers[self.session.writer].name if labels else ""
        heading = say("opinion-pane.heading", labels=labels, writer=writer)
        self.subject.setText(heading if labels else say("opinion-pane.no-item"))
        recorded = self._opinion.scale, self._opinion.conclusion, self._recorded_group()
        ready = bool(chosen and labels) and all(own) and (scale, chosen, self._group) != recorded
        self.give.setEnabled(ready)
        self.wording.setText(
            say("opinion-pane.not-recorded", opinion=self._sentence(chosen, self._group))
            if chosen and ready
            else ""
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
