"""The second opinion: sending a blind copy, bringing it back, and resolving disagreements."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from examiner.casefile import review_verbs
from examiner.casefile.blind_copy import ReturnedCopy, read_returned_copy, write_blind_copy
from examiner.casefile.case import SUFFIX, AppliedStep
from examiner.casefile.opinions import GivenOpinion, OpinionPair, basis, opinion_pairs
from examiner.gui.desk.controls import TextBox, wrapping_list
from examiner.gui.dialogs.asking import Dialog, ask_files, ask_where_to_save
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import Choice, button, column, label, named, row
from examiner.wording.phrases import first_names, say, series


class ReturnDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, returned: ReturnedCopy) -> None:
        super().__init__(parent, say("review-pane.bring-in.title"), say("review-pane.bring-in"))
        self._session, self._returned = session, returned
        known = review_verbs.earlier_return(session.state, returned) or returned.opinion
        self.name, self.problem = (
            named(QLineEdit(known.examiner), say("review-pane.examiner")),
            label("", "caution", True),
        )
        found = say("review-pane.returned", count=len(returned.opinion.opinions), name=known.recorded_by)
        text = label("\n\n".join([found, *returned.remarks[:5]]), wrap=True)
        self.set_body(column(text, row(label(say("review-pane.examiner")), (self.name, 1)), self.problem))
        self.setMinimumWidth(520)

    def accept(self) -> None:
        def written(done: AppliedStep | None) -> None:
            if done is None:
                self._session.told.emit(say("review-pane.nothing-new"))
            elif pair := next((each for each in opinion_pairs(self._session.state) if each.disputed), None):
                _show(self._session, pair)
            self.close_when_written(done)

        verb = review_verbs.bring_in(self._returned, self.name.text())
        self._session.apply(verb, written, self.telling(self.problem, self._session.warned))


class ResolutionDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, pairs: list[OpinionPair]) -> None:
        labels = first_names(tuple(each.item.label for each in pairs))
        super().__init__(
            parent, say("review-pane.resolution.title", labels=labels), say("review-pane.record")
        )
        self._session, self._pairs = session, pairs
        fitting = [each for each in pairs[0].settlements if all(each in pair.settlements for pair in pairs)]
        self.settlement = Choice(say("review-pane.settlement"), [(each.words, each) for each in fitting])
        self.text, self.problem = (
            TextBox(say("review-pane.resolution"), say("review-pane.resolution.tip"), 6),
            label("", "caution", True),
        )
        if earlier := pairs[0].resolution:
            self.settlement.choose(earlier.settlement if earlier.settlement in fitting else fitting[0])
            self.text.follow(earlier.text)
        hint = label(say("review-pane.changed-mind"), "muted")
        self.set_body(column(self.settlement, (self.text, 1), hint, self.problem))
        self.text.setFocus()

    @property
    def unsaved(self) -> bool:
        return self.text.typed

    def accept(self) -> None:
        first, items = self._pairs[0], [each.item.id for each in self._pairs]
        if not self.text.words:
            self.problem.setText(say("review-pane.unexplained"))
            return
        verb = review_verbs.resolve(
            first.review.id, items, first.writer.id, self.settlement.value, self.text.words
        )
        self._session.apply(verb, self.close_when_written, self.telling(self.problem, self._session.warned))


class ReviewPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pairs: list[OpinionPair] = []
        self.send = button(say("review-pane.copy"), self.ask_to_copy)
        self.bring = button(say("review-pane.bring-back"), self.ask_to_bring_in)
        self.summary = label(wrap=True)
        self.list = wrapping_list(say("review-pane.list"), self._chosen)
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.detail = named(QPlainTextEdit(), say("review-pane.words"))
        self.detail.setReadOnly(True)
        self.resolve = button(say("review-pane.resolve"), self._ask_resolution, primary=True)
        buttons = row((self.send, 1), (self.bring, 1), spacing=4)
        self.setLayout(
            column(buttons, self.summary, (self.list, 10), (self.detail, 10), self.resolve, None, margin=4)
        )

    def inputs(self) -> tuple[object, ...]:
        return (self.session.state,)

    def redraw(self) -> None:
        state, was_chosen = self.session.state, {_key(each) for each in self._selected()}
        self._pairs = pairs = sorted(opinion_pairs(state), key=lambda each: not each.disputed)
        self.bring.setEnabled(self.session.editable and state.has_opinion)
        how = (
            [say("review-pane.how")]
            if state.has_opinion
            else [say("review-pane.how"), say("review-pane.waiting")]
        )
        unresolved = sum(each.unresolved for each in pairs)
        lines = [
            " ".join([f"{e.examiner}, {e.date}.", *basis(state, e)]) for e in state.listed_second_opinions()
        ]
        lines.append(
            say("review-pane.unresolved", count=unresolved) if unresolved else say("review-pane.settled")
        )
        self.summary.setText("\n".join(lines) if pairs else " ".join(how))
        for each in (self.list, self.detail, self.resolve):
            each.setVisible(bool(pairs))
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([self._card(each) for each in pairs])
            for place in [n for n, each in enumerate(pairs) if _key(each) in was_chosen] or [0] * bool(pairs):
                self.list.item(place).setSelected(True)
        self._describe()

    def _card(self, pair: OpinionPair) -> str:
        first, second = (each or say("review-pane.no-opinion") for each in pair.conclusions)
        subject = series(
            [pair.item.label, *[pair.writer.name] * (len(self.session.state.listed_writers()) > 1)]
        )
        title = f"{subject}: {pair.agreement.words}"
        if pair.disputed:
            title = say(
                "review-pane.card.open" if pair.unresolved else "review-pane.card.resolved", title=title
            )
        return say("review-pane.card", title=title, first=first, name=pair.review.examiner, second=second)

    def _selected(self) -> list[OpinionPair]:
        return [self._pairs[place] for place in sorted(each.row() for each in self.list.selectedIndexes())]

    def _chosen(self) -> None:
        self._describe()
        if len(chosen := self._selected()) == 1:
            _show(self.session, chosen[0])

    def _describe(self) -> None:
        chosen = self._selected()
        together = len({_key(each)[:2] for each in chosen}) == 1 and all(each.disputed for each in chosen)
        self.resolve.setEnabled(self.session.editable and together)
        self.detail.setPlainText("\n\n".join(_words(chosen[0])) if len(chosen) == 1 else "")

    def _ask_resolution(self) -> None:
        ResolutionDialog(self, self.session, self._selected()).open()

    def ask_to_copy(self) -> None:
        session = self.session
        if (case := session.case) is None:
            return

        def write(path: Path) -> None:
            # On the write lane, so that the copy holds every change made before it.
            told = say("review-pane.wrote-copy", path=path)
            session.jobs.submit(
                Lane.WRITE,
                lambda _: write_blind_copy(case, path),
                lambda _: session.told.emit(told),
                label=say("review-pane.copying"),
            )

        suggested = case.path.with_stem(say("review-pane.copy-name", name=case.path.stem))
        ask_where_to_save(self.window(), say("review-pane.copy.title"), say("label.cases"), suggested, write)

    def ask_to_bring_in(self) -> None:
        session = self.session

        def check(paths: list[Path]) -> None:
            session.jobs.submit(
                Lane.TASK,
                partial(read_returned_copy, session.state, paths[0]),
                lambda returned: ReturnDialog(self.window(), session, returned).open(),
                label=say("review-pane.checking"),
            )

        kinds = f"{say('label.cases')} (*{SUFFIX})"
        ask_files(self.window(), say("review-pane.choose-copy"), kinds, check)


def _show(session: Session, pair: OpinionPair) -> None:
    session.choose_writer(pair.writer.id)
    session.show(pair.item, 0)


def _key(pair: OpinionPair) -> tuple[int, int, int]:
    return pair.review.id, pair.writer.id, pair.item.id


def _words(pair: OpinionPair) -> list[str]:
    lines = [
        f"{who}: "
        + (
            GivenOpinion((pair.item,), pair.writer, opinion).sentence
            if opinion
            else say("review-pane.no-opinion")
        )
        for who, opinion in ((say("review-pane.yours"), pair.first), (pair.review.examiner, pair.second))
    ]
    texts = {"reasons": pair.second.reasons, "observations": pair.second.observations} if pair.second else {}
    impressions = [
        say(
            "review-pane.impression.blind" if each.blind else "review-pane.impression.informed",
            text=each.text,
        )
        for each in pair.review.impressions
        if each.id == pair.item.id
    ]
    return [
        *lines,
        *(say(f"review-pane.their.{name}", text=text) for name, text in texts.items() if text),
        *impressions,
        *pair.course,
    ]
