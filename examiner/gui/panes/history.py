"""Every change to the case, oldest first."""

from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.widgets import column, label
from examiner.wording.phrases import say


class HistoryPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(say("tab.history"), say("annex.log.columns").split("|"), stretch=3)
        self.head = label(kind="muted", wrap=True)
        self.setLayout(column((self.table, 1), self.head, margin=4))

    def inputs(self) -> tuple[object, ...]:
        return (self.session.state,)

    def redraw(self) -> None:
        state = self.session.state
        self.table.fill(
            [
                Row(
                    link.number,
                    (
                        Cell(str(link.number), link.number),
                        Cell(f"{link.entry.time:%Y-%m-%d %H:%M:%S}"),
                        Cell(link.entry.actor),
                        Cell(link.entry.summary, tip=link.entry.summary),
                        Cell(link.hash[:12], tip=link.hash),
                    ),
                )
                for link in state.history
            ]
        )
        self.table.scrollToBottom()
        self.head.setText(say("history.head", head=state.head))
