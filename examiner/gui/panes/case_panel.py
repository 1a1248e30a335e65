"""The case's writers and its three trays of signatures."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton

from examiner.examination.specimen import Role
from examiner.gui.importing import Importer
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.tray import Tray, shared
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, Elided, column, label, named, row
from examiner.wording.phrases import say

_TRAYS = {
    Role.QUESTIONED: (say("tray.questioned"), say("tray.questioned.tip")),
    Role.REFERENCE: (
        say("tray.references"),
        say("tray.references.tip"),
    ),
    Role.SIMULATION: (say("tray.simulations"), say("tray.simulations.tip")),
}


class CasePanel(Pane):
    def __init__(self, viewing: Viewing, importer: Importer) -> None:
        super().__init__(viewing.session)
        self.title, self.subtitle = Elided("title"), Elided("muted")
        self.writer = Choice(say("label.writer"), chosen=self.session.choose_writer)
        self.trays = {role: Tray(viewing, role, *texts) for role, texts in _TRAYS.items()}
        self._headings = {role: label(kind="heading") for role in _TRAYS}
        self._adders = []
        layout = column(
            self.title, self.subtitle, row(label(say("label.writer")), (self.writer, 1)), spacing=3
        )
        for role, tray in self.trays.items():
            add = named(QToolButton(), say("tray.add-to", tray=_TRAYS[role][0]))
            add.setText(say("label.add-dialog"))
            add.clicked.connect(partial(importer.browse, role))
            self._adders.append(add)
            importer.accept_drops(tray, role)
            layout.addLayout(row(self._headings[role], STRETCH, add))
            layout.addWidget(tray)
        layout.addStretch()
        self.setLayout(layout)
        self.setMinimumWidth(190)

    def inputs(self) -> tuple[object, ...]:
        session = self.session
        return *super().inputs(), session.selected, session.shown(0), session.shown(1)

    def redraw(self) -> None:
        session, state = self.session, self.session.state
        self.title.setText(state.details.title or say("report.untitled"))
        remarks = (
            state.details.number,
            say("tray.read-only") * session.read_only,
            say("tray.blind") * state.options.blind,
        )
        self.subtitle.setText(" · ".join(filter(None, remarks)))
        self.subtitle.setVisible(any(remarks))
        self.writer.offer((writer.name, writer.id) for writer in state.listed_writers())
        self.writer.choose(session.writer)
        for add in self._adders:
            add.setEnabled(session.editable)
        for role, tray in self.trays.items():
            tray.follow()
            count = len(tray.items)
            self._headings[role].setText(f"{_TRAYS[role][0]} ({count})" if count else _TRAYS[role][0])
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        if layout := self.layout():
            trays = list(self.trays.values())
            room = self.height() - layout.minimumSize().height() + sum(each.minimumHeight() for each in trays)
            needs = [each.needed_height(self.width()) for each in trays]
            for tray, height in zip(trays, shared(room, needs), strict=True):
                tray.set_share(height)
