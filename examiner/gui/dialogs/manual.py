"""The manual and the glossary, read from the pages that are shipped. Nothing here uses the network."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QKeySequence,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QTextBrowser, QWidget

from examiner.gui.widgets import button, column, label, named, row
from examiner.locations import DOCS
from examiner.wording.phrases import say

TOUR, GLOSSARY = DOCS / "manual" / "tour.md", DOCS / "manual" / "glossary.md"
_FOLDERS = {"manual": say("manual.folder.manual"), "methods": say("manual.folder.methods")}
_PAGE = Qt.ItemDataRole.UserRole
_PICTURE_WIDTH_PX = 660
_HEADING_MARGIN_PX, _PARAGRAPH_MARGIN_PX, _CELL_PADDING_PX = 18, 8, 4


def _title(text: str) -> str:
    return text.partition("\n")[0].lstrip("# ")


def _slug(heading: str) -> str:
    """Return the name that a link uses for a heading."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(say("manual.page"))
        self.setOpenLinks(False)
        self.path = TOUR

    def read(self, path: Path, heading: str = "") -> None:
        self.path, document = path, self.document()
        document.setMarkdown(path.read_text("utf-8"))
        document.setDocumentMargin(_HEADING_MARGIN_PX)
        self._space_out()
        found = (each for each in self._blocks() if each.blockFormat().headingLevel())
        block = next((each for each in found if _slug(each.text()) == heading), document.begin())
        self.setTextCursor(QTextCursor(block))
        top = document.documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top) if block.position() else 0)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Give a page's pictures, no wider than its text."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        image, ratio = QImage(str(self.path.parent / QUrl(name).path())), self.devicePixelRatio()
        if image.width() > (width := round(_PICTURE_WIDTH_PX * ratio)):
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _space_out(self) -> None:
        """Markdown takes no style sheet, and is set tightly."""
        whole = QTextCursor(self.document())
        whole.beginEditBlock()
        for block in self._blocks():
            cursor, style = QTextCursor(block), block.blockFormat()
            if not (cursor.currentTable() or style.nonBreakableLines()):
                style.setTopMargin(_HEADING_MARGIN_PX if style.headingLevel() else _PARAGRAPH_MARGIN_PX)
                cursor.setBlockFormat(style)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                ruled = table.format()
                ruled.setCellPadding(_CELL_PADDING_PX)
                ruled.setBorderCollapse(False)
                ruled.setCellSpacing(0)
                ruled.setBorder(0.5)
                ruled.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                ruled.setBorderBrush(self.palette().mid())
                table.setFormat(ruled)
        whole.endEditBlock()


class ManualDialog(QDialog):
    """It stays open beside the case."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say("manual.title"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.page, self.contents = _Page(), named(QListWidget(), say("manual.contents"))
        self.search, self.found = named(QLineEdit(), say("manual.search-name")), label("", "muted", wrap=True)
        self.search.setPlaceholderText(say("label.search"))
        self._visited: list[Path] = []
        self.back = button(say("manual.back"), self._go_back)
        self.back.setShortcut(QKeySequence.StandardKey.Back)
        self._texts = {
            path: path.read_text("utf-8")
            for folder in _FOLDERS
            for path in sorted((DOCS / folder).glob("*.md"), key=lambda each: (each != TOUR, each))
        }
        self._list_pages()
        self.contents.setFixedWidth(230)
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.currentItemChanged.connect(self._chosen)
        self.page.anchorClicked.connect(self._follow_link)
        self.search.textEdited.connect(self._list_pages)
        self.search.returnPressed.connect(self._find_next)
        side = column(row(self.back, self.search), (self.contents, 1), self.found)
        self.setLayout(row(side, (self.page, 1), margin=10, spacing=10))
        self.resize(1000, min(700, self.screen().availableSize().height() - 80))

    def show_page(self, path: Path, heading: str = "") -> None:
        self._visited.append(path)
        self.back.setEnabled(len(self._visited) > 1)
        self.page.read(path, heading)
        entries = map(self.contents.item, range(self.contents.count()))
        self.contents.setCurrentRow(
            next((n for n, each in enumerate(entries) if each.data(_PAGE) == path), -1)
        )

    def _list_pages(self) -> None:
        """List the pages that hold the words searched for."""
        words = self.search.text().strip().casefold()
        self.contents.clear()
        for folder, heading in _FOLDERS.items():
            paths = [
                path
                for path, text in self._texts.items()
                if path.parent.name == folder and words in text.casefold()
            ]
            if paths:
                QListWidgetItem(heading, self.contents).setFlags(Qt.ItemFlag.NoItemFlags)
            for path in paths:
                QListWidgetItem(f"  {_title(self._texts[path])}", self.contents).setData(_PAGE, path)
        self.found.setText("" if self.contents.count() else say("manual.not-found"))

    def _chosen(self, entry: QListWidgetItem | None) -> None:
        if entry and (path := entry.data(_PAGE)) and path != self.page.path:
            self.show_page(path)
            self.page.find(self.search.text().strip())

    def _find_next(self) -> None:
        """Go to the next place with the words, on this page or on the next that has them."""
        paths = [path for n in range(self.contents.count()) if (path := self.contents.item(n).data(_PAGE))]
        if paths and not self.page.find(words := self.search.text().strip()):
            after = paths.index(self.page.path) + 1 if self.page.path in paths else 0
            self.show_page(paths[after % len(paths)])
            self.page.find(words)

    def _follow_link(self, link: QUrl) -> None:
        path = (self.page.path.parent / link.path()).resolve() if link.path() else self.page.path
        if link.isRelative() and path.suffix == ".md" and path.is_file():
            self.show_page(path, link.fragment())
        elif link.isRelative() and path.suffix == ".pdf" and path.is_file():
            QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        else:
            self.found.setText(say("manual.not-a-page", link=link.toString()))

    def _go_back(self) -> None:
        *self._visited, earlier, _ = self._visited
        self.show_page(earlier)


def show_manual(parent: QWidget, page: Path = TOUR) -> None:
    dialog = parent.findChild(ManualDialog) or ManualDialog(parent)
    dialog.show_page(page)
    dialog.show()
    dialog.raise_()
