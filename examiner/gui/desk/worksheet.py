"""The worksheet: the questioned signature, the references, and the instruments."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QSignalBlocker

from examiner.casefile.bench_verbs import fill_worksheet
from examiner.casefile.worksheet import ANSWERS, WHOLE_CASE, Topic, WorksheetLine
from examiner.examination.dates import Period
from examiner.examination.specimen import Obtained, Role
from examiner.gui.desk.controls import QuestionedChoice, TextBox
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import Choice, check_box, column, holder, label, scrolling
from examiner.wording.phrases import say

_OF_ITEMS = (Topic.COMPLEXITY, Topic.LINE_QUALITY)


class WorksheetPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._case = session.case
        self._subjects: dict[Topic, int | None] = dict.fromkeys(Topic)
        """What each topic's fields are about."""
        self.item, self.references = QuestionedChoice(session), label(kind="muted", wrap=True)
        self.choices = {
            topic: Choice(
                topic.words,
                [
                    (say("worksheet.not-assessed"), ()),
                    *((words, (answer,)) for answer, words in ANSWERS[topic].items()),
                ],
                partial(self._answer, topic),
            )
            for topic in (*_OF_ITEMS, Topic.ADEQUACY)
        }
        self.instruments = {
            answer: check_box(words, False, lambda ticked: self._record_instruments())
            for answer, words in ANSWERS[Topic.INSTRUMENTS].items()
        }
        self.remarks = {
            topic: TextBox(
                say("worksheet.remark-on", topic=topic.words), say("worksheet.remark"), least_lines=2
            )
            for topic in Topic
        }
        page = column(self.item, margin=4, spacing=3)
        for topic, remark in self.remarks.items():
            remark.left.connect(partial(self._record_remark, topic))
            page.addSpacing(2)
            page.addWidget(label(topic.words, "heading"))
            if topic is Topic.ADEQUACY:
                page.addWidget(self.references)
            for control in [self.choices[topic]] if topic in self.choices else self.instruments.values():
                page.addWidget(control)
            page.addWidget(remark, 1)
        self.setLayout(column(scrolling(holder(page), say("tab.worksheet"))))

    def inputs(self) -> tuple[object, ...]:
        return self.session.state, self.session.writer, self.item.item

    def redraw(self) -> None:
        session, item = self.session, self.item.follow()
        subjects: dict[Topic, int | None] = dict.fromkeys(_OF_ITEMS, item.id if item else None)
        subjects |= {Topic.ADEQUACY: session.writer, Topic.INSTRUMENTS: WHOLE_CASE}
        for topic, subject in subjects.items():
            if moved := (session.case, subject) != (self._case, self._subjects[topic]):
                self._record_remark(topic)
            line = session.state.worksheet_line(topic, subject or WHOLE_CASE) or WorksheetLine(topic, 0)
            usable = session.editable and subject is not None
            self.remarks[topic].follow(line.remark, discard=moved)
            self.remarks[topic].setEnabled(usable)
            if topic in self.choices:
                self.choices[topic].choose(line.answers)
                self.choices[topic].setEnabled(usable)
                continue
            for answer, box in self.instruments.items():
                with QSignalBlocker(box):
                    box.setChecked(answer in line.answers)
                box.setEnabled(usable)
        self._case, self._subjects = session.case, subjects
        self.references.setText(self._references())

    def _references(self) -> str:
        known = [item.provenance for item in self.session.items(Role.REFERENCE) if not item.excluded]
        ways = Counter(each.obtained for each in known)
        words = [say("legend.reference-count", count=len(known))]
        words += [
            say(f"worksheet.obtained.{way}", count=ways[way])
            for way in (Obtained.COLLECTED, Obtained.REQUESTED)
            if ways[way]
        ]
        if periods := [each.period for each in known if each.period]:
            span = Period(min(each.earliest for each in periods), max(each.latest for each in periods))
            words.append(say("worksheet.dated", count=len(periods), span=span.words))
        return ", ".join(words)

    def _record(
        self, topic: Topic, answers: tuple[str, ...] | None = None, remark: str | None = None
    ) -> None:
        if (subject := self._subjects[topic]) is not None and self._case is self.session.case:
            self.session.apply(fill_worksheet(topic, [subject], answers, remark))

    def _answer(self, topic: Topic, answers: tuple[str, ...]) -> None:
        self._record(topic, answers)

    def _record_instruments(self) -> None:
        self._record(
            Topic.INSTRUMENTS, tuple(each for each, box in self.instruments.items() if box.isChecked())
        )

    def _record_remark(self, topic: Topic) -> None:
        if self.remarks[topic].typed:
            self._record(topic, remark=self.remarks[topic].words)
