"""The references as a set: by date, with drift, outliers, duplicates and advice."""

import datetime

from examiner.casefile.records import Item
from examiner.examination.advice import reference_advice
from examiner.examination.specimen import Role
from examiner.gui.bench.timeline import TimelinePane
from examiner.gui.jobs import Lane
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.tray import problems
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView, number_cell
from examiner.gui.widgets import column, label, row
from examiner.wording.phrases import say

_ADVICE = "reference-advice"


class ReferenceSetPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.advice = label(wrap=True)
        self.timeline = TimelinePane(session)
        columns = say("reference-set.columns").split("|")
        self.table = TableView(say("annex.the-references"), columns, stretch=len(columns) - 1)
        self.table.setMinimumHeight(130)
        self.table.chosen.connect(lambda item: session.show(item) if item else None)
        self.overrule = OverruleButton(session)
        self.setLayout(
            column(row((self.advice, 1), self.overrule), (self.timeline, 1), (self.table, 1), margin=6)
        )

    def redraw(self) -> None:
        session, examination = self.session, self.session.examination
        apart = examination.distances_from_others if examination else {}
        d_rms: dict[str, float] = {}
        if examination and (rule := examination.density_rule):
            d_rms = dict(zip(rule.reference_labels, rule.decision.references, strict=True))
        items = sorted(
            session.items(Role.REFERENCE),
            key=lambda item: period.middle if (period := item.provenance.period) else datetime.date.max,
        )
        self.table.fill([self._row(item, apart.get(item.label), d_rms.get(item.label)) for item in items])
        self.overrule.follow(items)
        self._advise()

    def _row(self, item: Item, apart: float | None, d_rms: float | None) -> Row:
        known = item.provenance
        noticed = [*problems(self.session, item), *overruled_remarks(self.session, item)]
        remarks = say("label.excluded", reason=item.excluded) if item.excluded else " ".join(noticed)
        return Row(
            item,
            (
                Cell(item.label, tip=item.name),
                Cell(self._use(item.label)),
                *(
                    Cell(str(each or say("label.unknown")))
                    for each in (known.date, known.source, known.pen.words, say(f"form.{known.form}"))
                ),
                number_cell(apart, ".3f", say("reference-set.apart.tip")),
                number_cell(d_rms),
                Cell(remarks, tip=remarks),
            ),
        )

    def _use(self, reference: str) -> str:
        if (examination := self.session.examination) is None:
            return ""
        if not examination.uses(reference):
            return say("reference-set.unused")
        if not examination.further_forms:
            return say("reference-set.used")
        return say(
            "reference-set.main-form" if reference in examination.counted else "reference-set.other-form"
        )

    def _advise(self) -> None:
        request, examination = self.session.request, self.session.examination
        self.advice.clear()
        self.session.jobs.cancel(_ADVICE)
        if request is None or examination is None:
            return

        def advise(progress: object) -> str:
            drift = [examination.drift.notice] if examination.drift else []
            return "\n".join(each.message for each in (*drift, *reference_advice(request, examination))[:6])

        self.session.jobs.submit(Lane.SHOW, advise, self.advice.setText, name=_ADVICE)
