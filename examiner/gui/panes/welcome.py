"""What shows when no case is open."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from examiner.casefile.samples import samples
from examiner.gui.cases import Cases
from examiner.gui.dialogs.manual import show_manual
from examiner.gui.widgets import STRETCH, button, column, holder, label, named, row
from examiner.locations import RESOURCES
from examiner.wording.phrases import say


class Welcome(QWidget):
    def __init__(self, cases: Cases) -> None:
        super().__init__()
        self._cases = cases
        icon = label()
        icon.setPixmap(QIcon(str(RESOURCES / "icons" / "examiner.svg")).pixmap(56, 56))
        tagline = label(say("welcome.tagline"), "muted")
        self.samples, self.recent = (
            named(QListWidget(), say("welcome.sample-cases")),
            named(QListWidget(), say("welcome.recent-cases")),
        )
        for name, sample in samples().items():
            self._add(self.samples, f"{sample.title}\n{sample.summary}", partial(cases.open_sample, name))
        for each in (self.samples, self.recent):
            each.setSpacing(4)
            each.setWordWrap(True)
            each.setMinimumHeight(270)
            each.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            each.itemClicked.connect(self._open)
            each.itemActivated.connect(self._open)
        card = holder(
            column(
                row(icon, column(label("examiner", "figure"), tagline, spacing=0), STRETCH, spacing=14),
                label(say("welcome.steps")),
                row(
                    button(say("welcome.new-case"), cases.ask_new, primary=True),
                    button(say("welcome.open-case"), cases.ask_open),
                    STRETCH,
                    button(say("welcome.read-tour"), lambda: show_manual(self.window())),
                ),
                row(
                    (column(label(say("welcome.try-sample"), "heading"), self.samples), 3),
                    (column(label(say("welcome.recent-cases"), "heading"), self.recent), 2),
                    spacing=16,
                ),
                margin=28,
                spacing=18,
            ),
            "card",
        )
        card.setFixedWidth(860)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.clear()
        for path in self._cases.recent():
            self._add(self.recent, f"{path.stem}\n{path.parent}", partial(self._cases.open, path))

    def _add(self, to: QListWidget, text: str, opener: partial[None]) -> None:
        QListWidgetItem(text, to).setData(Qt.ItemDataRole.UserRole, opener)

    def _open(self, item: QListWidgetItem) -> None:
        if not self._cases.opening:
            item.data(Qt.ItemDataRole.UserRole)()
