"""Every questioned item against every writer."""

from PySide6.QtCore import QModelIndex

from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import Pane
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, button, column, label, row
from examiner.report.overview import Overview, WriterCell
from examiner.wording.phrases import say
from examiner.workers import Progress

_JOB = "against-writers"


class WriterTablePane(Pane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing.session)
        self._viewing = viewing
        self._writers: list[int] = []
        self.table = TableView(say("writer-table.name"), [""])
        self.counts = TableView(say("writer-table.counts"), [""])
        self.counts.setFixedHeight(7 * self.counts.verticalHeader().defaultSectionSize())
        self.table.activated.connect(self._compare)
        self.status = label(kind="caution", wrap=True)
        top = row(
            (label(say("tally.meaning"), "muted", wrap=True), 1),
            STRETCH,
            button(say("label.copy"), self.table.copy),
        )
        top.setStretch(1, 0)
        self.setLayout(column(top, self.status, (self.table, 1), self.counts, margin=6))

    def inputs(self) -> tuple[object, ...]:
        return self.session.case, self.session.state, self.session.profile

    def redraw(self) -> None:
        self._say(say("writer-table.waiting"))
        if (case := self.session.case) is None:
            return self.session.jobs.cancel(_JOB)
        compiling = self.session.compiling(case)

        def work(progress: Progress) -> tuple[Overview, list[Row]]:
            overview = Overview(compiling(progress))
            return overview, [
                Row(item, (Cell(item.label), *map(_cell, cells), Cell(item.name)))
                for item, cells in zip(overview.items, overview.cells, strict=True)
            ]

        return self.session.jobs.submit(
            Lane.EXAMINE, work, self._show, name=_JOB, label=say("writer-table.working"), failed=self._say
        )

    def _say(self, message: str) -> None:
        self.status.setText(message)
        self.status.setVisible(bool(message))
        self.table.fill(())
        self.counts.fill(())

    def _show(self, made: tuple[Overview, list[Row]]) -> None:
        overview, rows = made
        self._say("" if rows and overview.writers else say("writer-table.empty"))
        self._writers = [each.writer.id for each in overview.writers]
        names = [each.writer.name for each in overview.writers]
        self.table.set_headers([say("label.item"), *names, say("writer-table.file")], stretch=len(names) + 1)
        self.table.fill(rows)
        self.counts.set_headers([say("writer-table.count"), *names, ""], stretch=len(names) + 1)
        self.counts.fill(
            [
                Row(
                    name, (Cell(say(f"tally.{name}")), *(Cell(str(count), count) for count in counts), Cell())
                )
                for name, counts in overview.tallies.items()
            ]
        )

    def _compare(self, index: QModelIndex) -> None:
        """Open an item against the writer of the cell's column."""
        session, item = self.session, self.table.rows[index.row()].key
        chosen = dict(enumerate(self._writers, 1)).get(index.column(), session.writer)
        session.choose_writer(item.writer or chosen)
        session.show(session.state.items[item.id], 0)
        self._viewing.comparing.emit()


def _cell(cell: WriterCell) -> Cell:
    return Cell(cell.text, None if cell.log10_lr is None else 10**cell.log10_lr, cell.explanation, right=True)
