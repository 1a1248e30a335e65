"""Every questioned signature's results in one table."""

from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.result import Finding
from examiner.examination.specimen import Role
from examiner.examination.verbal import VerbalScale
from examiner.gui.exporting import export
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.tables import Cell, Row, TableView, number_cell
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, button, column, label, row
from examiner.report.examination_json import results_json
from examiner.report.spreadsheet import results_csv
from examiner.wording.either_kind import words_for
from examiner.wording.handwriting import apart_sentence, page_statement
from examiner.wording.phrases import say

_WORDING = "word-questioned-set"
_MOST_WORDED_AT_ONCE = 400
"""More would stall the window."""


def _cells(
    state: CaseState,
    writer: int,
    scale: VerbalScale,
    item: Item,
    finding: Finding | PageFinding | None,
    failure: str,
) -> tuple[Cell, ...]:
    opinion = state.opinion(item.id, writer)
    first, last = (Cell(item.label), Cell(item.name)), Cell(str(opinion.conclusion or "") if opinion else "")
    if finding is None:
        hidden = say("label.hidden") * state.hides(item)
        why = say("label.excluded", reason=item.excluded) if item.excluded else hidden or failure
        return *first, Cell(), Cell(why, tip=why), Cell(), Cell(), Cell(), last
    words = words_for(finding, scale)
    figure = Cell(words.figure, None if finding.log10_lr is None else 10**finding.log10_lr, right=True)
    if isinstance(finding, PageFinding):
        band = f"{words.band}. {apart_sentence(finding, scale)}" if finding.apart_ratio else words.band
        return *first, figure, Cell(band, tip=page_statement(finding, scale)), Cell(), Cell(), Cell(), last
    density, side = finding.density, "figure.withheld"
    if density:
        side = "questioned-set.below" if density.below_threshold else "questioned-set.at-or-above"
    return (
        *first,
        figure,
        Cell(words.band, tip=f"{words.sentence} {words.caveat}"),
        number_cell(density.d_rms if density else None),
        Cell(say(side)),
        number_cell(finding.graphometry.score if finding.graphometry else None),
        last,
    )


class QuestionedSetPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        columns = say("questioned-set.columns").split("|")
        self.table = TableView(say("questioned-set.name"), columns, stretch=3)
        self.table.activated.connect(lambda: self._compare(self.table.key))
        self.export = button(say("questioned-set.export"), self._export)
        top = row(
            label(say("questioned-set.heading"), "heading"),
            STRETCH,
            button(say("label.copy"), self.table.copy),
            self.export,
        )
        self.setLayout(column(top, (self.table, 1), margin=6))

    def redraw(self) -> None:
        session, items = self.session, self.session.items(Role.QUESTIONED)
        lines = [
            (item, session.finding(item) or session.page_finding(item), session.failure(item))
            for item in items
        ]
        state, writer, scale = session.state, session.writer, session.profile.verbal_scale

        def rows(progress: object = None) -> list[Row]:
            return [Row(line[0], _cells(state, writer, scale, *line)) for line in lines]

        session.jobs.cancel(_WORDING)
        if len(items) <= _MOST_WORDED_AT_ONCE:
            self.table.fill(rows())
        else:
            self.table.fill([])
            session.jobs.submit(Lane.SHOW, rows, self.table.fill, name=_WORDING)
        self.export.setEnabled(bool(session.examination and items and not any(map(state.hides, items))))

    def _compare(self, item: Item | None) -> None:
        if item is not None:
            self.session.show(item, 0)
        self.viewing.comparing.emit()

    def _export(self) -> None:
        if (request := self.session.request) and (examination := self.session.examination):
            scale = self.session.profile.verbal_scale
            export(
                self,
                self.session,
                say("questioned-set.export.title"),
                "results.csv",
                lambda _: results_csv(results_json(request, examination, scale)["results"]),
            )
