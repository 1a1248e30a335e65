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

_STEPS = (
    "1.  Make a case. It is one file, and every change is saved at once.\n"
    "2.  Drag in the writer's known signatures, then the questioned ones: crops, pages or PDFs.\n"
    "3.  See where ink and strokes differ, record your opinion, and export the report."
)


class Welcome(QWidget):
    def __init__(self, cases: Cases) -> None:
        super().__init__()
        self._cases = cases
        icon = label()
        icon.setPixmap(QIcon(str(RESOURCES / "icons" / "examiner.svg")).pixmap(56, 56))
        tagline = label("It measures signatures and handwriting. You give the opinion.", "muted")
        self.samples, self.recent = named(QListWidget(), "Sample cases"), named(QListWidget(), "Recent cases")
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
                label(_STEPS),
                row(
                    button("New case…", cases.ask_new, primary=True),
                    button("Open case…", cases.ask_open),
                    STRETCH,
                    button("Read the tour", lambda: show_manual(self.window())),
                ),
                row(
                    (column(label("Try a sample", "heading"), self.samples), 3),
                    (column(label("Recent cases", "heading"), self.recent), 2),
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
