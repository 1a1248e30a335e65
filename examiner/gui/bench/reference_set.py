"""The references as a set: by date, with drift, outliers, duplicates and advice."""

import datetime
import math

import numpy as np
import pyqtgraph as pg

from examiner.casefile.records import Item
from examiner.examination.advice import drift, reference_advice
from examiner.examination.dates import Period
from examiner.examination.specimen import Role
from examiner.gui.jobs import Lane
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.tray import problems
from examiner.gui.plots import DASH, Plot, marker_line, pen
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView, number_cell
from examiner.gui.widgets import column, label, row
from examiner.visuals import palette

_HEADERS = ("Item", "Used", "Date", "Source", "Pen", "Form", "From the others", "D_RMS", "Remarks")
_MOST_LABELLED = 40
_ADVICE = "reference advice"


def _year(period: Period) -> float:
    date = period.middle
    return date.year + (date.timetuple().tm_yday - 1) / 366


class ReferenceSetPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.advice = label(wrap=True)
        self.plot = Plot("The references by date", "Year", "From the others")
        self.table = TableView("The references", _HEADERS, stretch=_HEADERS.index("Remarks"))
        self.table.chosen.connect(lambda item: session.show(item) if item else None)
        self.overrule = OverruleButton(session)
        self.setLayout(
            column(row((self.advice, 1), self.overrule), (self.plot, 2), (self.table, 3), margin=6)
        )

    def redraw(self) -> None:
        session, examination = self.session, self.session.examination
        apart: dict[str, float] = {}
        d_rms: dict[str, float] = {}
        if examination and len(examination.counted) > 1:
            means = np.sum(examination.reference_distances, axis=1) / (len(examination.counted) - 1)
            apart = dict(zip(examination.counted, means.tolist(), strict=True))
        if examination and (rule := examination.density_rule):
            d_rms = dict(zip(rule.reference_labels, rule.decision.references, strict=True))
        items = sorted(
            session.items(Role.REFERENCE),
            key=lambda item: period.middle if (period := item.provenance.period) else datetime.date.max,
        )
        self.table.fill([self._row(item, apart.get(item.label), d_rms.get(item.label)) for item in items])
        self._plot([item for item in items if item.label in apart], apart)
        self.overrule.follow(items)
        self._advise()

    def _row(self, item: Item, apart: float | None, d_rms: float | None) -> Row:
        known = item.provenance
        noticed = [*problems(self.session, item), *overruled_remarks(self.session, item)]
        remarks = f"Excluded: {item.excluded}" if item.excluded else " ".join(noticed)
        return Row(
            item,
            (
                Cell(item.label, tip=item.name),
                Cell(self._use(item.label)),
                *(
                    Cell(str(each or "unknown"))
                    for each in (known.date, known.source, known.pen.words, known.form)
                ),
                number_cell(apart, ".3f", "The mean distance of its strokes from the other references'"),
                number_cell(d_rms),
                Cell(remarks, tip=remarks),
            ),
        )

    def _use(self, reference: str) -> str:
        if (examination := self.session.examination) is None:
            return ""
        if not examination.uses(reference):
            return "no"
        if not examination.further_forms:
            return "yes"
        return "for the main form" if reference in examination.counted else "for another form"

    def _plot(self, items: list[Item], apart: dict[str, float]) -> None:
        self.plot.plotItem.clear()
        years = {item.label: _year(date) for item in items if (date := item.provenance.period)}
        places = years or {item.label: float(n) for n, item in enumerate(items, 1)}
        self.plot.setLabel("bottom", "Year" if years else "In the order added: no dates are recorded")
        first, last = min(places.values(), default=0), max(places.values(), default=0)
        whole = range(int(first) - 40, int(last) + 40, max(round((last - first) / 12), 1))
        self.plot.getAxis("bottom").setTicks([[(each, str(each)) for each in whole]])
        if not places:
            return
        heights, span = [apart[name] for name in places], list(places.values())
        self.plot.addItem(pg.ScatterPlotItem(span, heights, size=9, pen=None, brush=palette.REFERENCE))
        alone = [each for each in places.items() if span.count(each[1]) == 1]
        for name, place in alone[:_MOST_LABELLED]:
            text = pg.TextItem(name, palette.MUTED, anchor=(0.5, 1.1))
            text.setPos(place, apart[name])
            self.plot.addItem(text)
        for item in self.session.items(Role.QUESTIONED)[:_MOST_LABELLED] if years else ():
            if date := item.provenance.period:
                line = marker_line(
                    item.label, pen(palette.QUESTIONED, 1.5, DASH), at=0.08 + 0.1 * (item.id % 3)
                )
                line.setValue(_year(date))
                self.plot.addItem(line)
                span = [*span, _year(date)]
        self.plot.setRange(
            xRange=(math.floor(min(span)) - 0.1, math.ceil(max(span)) + 0.1), yRange=(0, 1.3 * max(heights))
        )

    def _advise(self) -> None:
        request, examination = self.session.request, self.session.examination
        self.advice.clear()
        self.session.jobs.cancel(_ADVICE)
        if request is None or examination is None:
            return

        def advise(progress: object) -> str:
            lines, found = (
                [each.message for each in reference_advice(request, examination)],
                drift(request, examination),
            )
            if found and not found.present:
                lines.append(f"No drift over time is evident (p = {found.p_value:.2f}).")
            return "\n".join(lines[:6])

        self.session.jobs.submit(Lane.SHOW, advise, self.advice.setText, name=_ADVICE)
