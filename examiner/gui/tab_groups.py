"""A few tabs over many pages: pages that belong together share one tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QTabBar, QToolButton, QWidget

from examiner.gui.widgets import STRETCH, column, holder, named, row
from examiner.wording.phrases import say

Groups = dict[str, dict[str, QWidget]]
"""By each tab's title, its pages by theirs."""


class TabGroups(QWidget):
    """Its methods are those of a QTabWidget with a tab for each page."""

    currentChanged = Signal(int)

    def __init__(self, name: str, groups: Groups, corner: QWidget | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.groups = groups
        self.ids = [text_id for pages in groups.values() for text_id in pages]
        self._titles = list(map(say, self.ids))
        self._pages = [page for pages in groups.values() for page in pages.values()]
        self._group_of = [place for place, pages in enumerate(groups.values()) for _ in pages]
        self._last = [self._group_of.index(place) for place in range(len(groups))]
        """The page that each tab showed last."""
        self.bar, self._stack = named(QTabBar(), name), QStackedWidget()
        self.bar.setDrawBase(False)
        self.bar.setExpanding(False)
        for text_id in groups:
            self.bar.addTab(say(text_id))
        for page in self._pages:
            self._stack.addWidget(page)
        self._buttons, exclusive = [named(QToolButton(), title) for title in self._titles], QButtonGroup(self)
        for index, each in enumerate(self._buttons):
            each.setText(self._titles[index])
            each.setCheckable(True)
            each.clicked.connect(partial(self._choose, index))
            exclusive.addButton(each)
        self._choices = holder(row(*self._buttons, STRETCH, spacing=2))
        top = holder(row((self.bar, 1), *([corner] if corner else [])), "ruled")
        self.setLayout(column(top, self._choices, (self._stack, 1), spacing=4))
        self.bar.currentChanged.connect(self.show_group)
        self.setCurrentIndex(0)

    def show_group(self, place: int) -> None:
        self.setCurrentIndex(self._last[place])

    def _choose(self, index: int, checked: bool = True) -> None:
        self.setCurrentIndex(index)

    def setCurrentIndex(self, index: int) -> None:
        if not 0 <= index < self.count():
            return
        group = self._group_of[index]
        self._last[group] = index
        with QSignalBlocker(self.bar):
            self.bar.setCurrentIndex(group)
        self._choices.setVisible(self._group_of.count(group) > 1)
        for each, own in zip(self._buttons, self._group_of, strict=True):
            each.setVisible(own == group)
        self._buttons[index].setChecked(True)
        self._stack.setCurrentIndex(index)
        self.currentChanged.emit(index)

    def setCurrentWidget(self, page: QWidget) -> None:
        self.setCurrentIndex(self.indexOf(page))

    def currentIndex(self) -> int:
        return self._stack.currentIndex()

    def currentWidget(self) -> QWidget:
        return self._pages[self.currentIndex()]

    def indexOf(self, page: QWidget) -> int:
        return self._stack.indexOf(page)

    def count(self) -> int:
        return len(self._titles)

    def tabText(self, index: int) -> str:
        return self._titles[index]
