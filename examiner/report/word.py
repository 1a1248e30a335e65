"""Write a report as a Word file, from the same blocks as the PDF. Its bytes are the same each time."""

import datetime
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, RGBColor
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from examiner.digests import in_groups
from examiner.report import blocks, fonts, word_package
from examiner.report import word_markup as markup
from examiner.report.blocks import Block, Cell, Picture
from examiner.report.contents import Composition
from examiner.report.options import ReportPart
from examiner.report.prose import clipped
from examiner.report.rasters import Rasters, bar_picture
from examiner.report.views import TEXT_WIDTH_MM
from examiner.report.word_markup import Parent, paragraph, write
from examiner.visuals.legend import Key

_SHEETS_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_STYLES = {"body": "BodyText", "lead": "Lead", "note": "Note", "absent": "Absent", "label": "Label"}
_SWATCHES = {"area": "■", "ramp": "■", "hatched": "///", "line": "▬", "dashed": "– –", "dotted": "····"}
_ALIGNMENTS = {"right": WD_ALIGN_PARAGRAPH.RIGHT, "center": WD_ALIGN_PARAGRAPH.CENTER}
_ANNEX_LIST = 3
"""Its id in word-numbering.xml."""
_BOX_PADDING_MM = 5.7
_SIGN_MM = 8
_FEW_ROWS = 6
_LONG_TEXT = 1200
"""A row with more characters than this may be split between pages."""
_WARNING = RGBColor(0xA3, 0x20, 0x20)


@dataclass(frozen=True)
class _Place:
    """The page, or a box on it."""

    container: Parent
    width_mm: float = TEXT_WIDTH_MM


def as_word(composition: Composition, rasters: Rasters | None = None) -> bytes:
    """Return the Word file. Files of one report may share `rasters`."""
    writer = _WordWriter(composition)
    for part, content in composition.parts.items():
        writer.part(part, content)
    made = (rasters or Rasters()).of([picture for _, picture in writer.pictures])
    for (run, picture), raster in zip(writer.pictures, made, strict=True):
        shape = run.add_picture(io.BytesIO(raster.data), Mm(raster.width_mm))
        shape._inline.docPr.set("descr", fonts.harmless(picture.title))
    writer.document.save(package := io.BytesIO())
    return word_package.sealed(package.getvalue())


class _WordWriter:
    """Each kind of block is written by the method of its name."""

    def __init__(self, composition: Composition) -> None:
        self.document, self.front = markup.blank_document(), composition.front
        self.pictures: list[tuple[Run, Picture]] = []
        """Where each picture goes. They are all drawn together at the end."""
        self._counts: Counter[str] = Counter()
        self._letter = ""
        self._headings: list[str] = []
        self._pages()

    def _pages(self) -> None:
        front, section, about = self.front, self.document.sections[0], self.document.core_properties
        width, height = _SHEETS_MM[front.paper]
        section.page_width, section.page_height = Mm(width), Mm(height)
        section.left_margin = section.right_margin = Mm((width - TEXT_WIDTH_MM) / 2)
        section.top_margin, section.bottom_margin = Mm(23), Mm(21)
        head, foot = section.header.paragraphs[0], section.footer.paragraphs[0]
        write(head, front.running)
        status = head.add_run(f"\t{front.status}")
        if front.draft:
            status.bold, status.font.color.rgb = True, _WARNING
        foot.add_run(f"{front.footer}\t{front.words['page']} ")
        markup.field(foot, "PAGE", "1")
        foot.add_run(f" {front.words['of']} ")
        markup.field(foot, "NUMPAGES", "1")
        about.title, about.author = (
            fonts.harmless(each)[:255] for each in (front.title, "".join(front.authors))
        )
        about.comments, about.last_modified_by = front.words["description"], about.author
        about.keywords = f"examiner {'draft' if front.draft else 'issued report'} {word_package.UNSEALED}"
        about.created = about.modified = datetime.datetime.combine(front.date, datetime.time())

    def part(self, part: ReportPart, content: Sequence[Block]) -> None:
        front, document = self.front, self.document
        self._letter = front.words["annex-letter"] * (part is ReportPart.ANNEX)
        self._headings = [
            each.text for each in content if isinstance(each, blocks.Heading) and each.level == 1
        ]
        is_first = not document.paragraphs
        opening = paragraph(document, "Letterhead", front.laboratory)
        opening.paragraph_format.page_break_before = not is_first
        opening._p.append(markup.element("bookmarkStart", id=len(self._letter), name=part))
        if front.address:
            paragraph(document, "Note", front.address)
        if front.logo:
            self._picture(paragraph(document, "Normal"), front.logo)
        paragraph(document, "Subtitle", front.words[part])
        paragraph(document, "Title", front.title)
        facts = markup.table(document, "ReportTable", [TEXT_WIDTH_MM / len(front.facts)] * len(front.facts))
        for cell, (name, value) in zip(markup.row(facts).cells, front.facts, strict=True):
            paragraph(cell, "TableHeading", name)
            paragraph(cell, "TableText", value)
        paragraph(document, "AfterTable")
        self.flow(content, _Place(document))
        document.paragraphs[-1]._p.append(markup.element("bookmarkEnd", id=len(self._letter)))

    def flow(self, content: Sequence[Block], place: _Place) -> None:
        for block in content:
            getattr(self, type(block).__name__.lower())(block, place)

    def heading(self, block: blocks.Heading, place: _Place) -> None:
        made = paragraph(place.container, f"Heading{block.level}", block.text)
        if self._letter:
            markup.set_numbering(made, _ANNEX_LIST, block.level - 1)
        if block.voice:
            paragraph(place.container, "Note", self.front.words[block.voice], keep=True)

    def text(self, block: blocks.Text, place: _Place) -> None:
        paragraph(place.container, _STYLES[block.style], block.text)

    def passage(self, block: blocks.Passage, place: _Place, keep: bool = False) -> None:
        lead = block.lead
        if lead and block.right_to_left:
            write(paragraph(place.container, "BodyText", keep=True), lead, strong=True)
        for number, text in enumerate(fonts.paragraphs(block.text)):
            made = paragraph(place.container, "BodyText", keep=keep)
            if block.right_to_left:
                markup.set_right_to_left(made)
            elif lead and not number:
                write(made, f"{lead} ", strong=True)
            write(made, text)

    def bullets(self, block: blocks.Bullets, place: _Place) -> None:
        for item in block.items:
            paragraph(place.container, "ListBullet", item)

    def facts(self, block: blocks.Facts | blocks.Glossary, place: _Place) -> None:
        table = markup.table(place.container, "ReportGrid", [42, place.width_mm - 42])
        for name, value in block.rows:
            first, second = markup.row(table, whole=len(value) < _LONG_TEXT).cells
            write(paragraph(first, "TableText"), name, strong=True)
            paragraph(second, "TableText", value)
        paragraph(place.container, "AfterTable")

    glossary = facts

    def digest(self, block: blocks.Digest, place: _Place) -> None:
        paragraph(place.container, "Label", block.name)
        paragraph(place.container, "Fingerprint", in_groups(block.sha256))

    def panel(self, block: blocks.Panel, place: _Place) -> None:
        box = markup.table(place.container, block.voice, [place.width_mm])
        cell = markup.row(
            box, whole=block.voice is not blocks.Voice.OPINION and len(repr(block)) < 2 * _LONG_TEXT
        ).cells[0]
        paragraph(cell, "Label", self.front.words[block.voice])
        self.flow(block.blocks, _Place(cell, place.width_mm - _BOX_PADDING_MM))
        paragraph(place.container, "AfterTable")

    def signing(self, block: blocks.Signing, place: _Place) -> None:
        if isinstance(block.declaration, blocks.Passage):
            self.passage(block.declaration, place, keep=len(block.declaration.text) < _LONG_TEXT)
        else:
            self.flow([block.declaration], place)
        line = paragraph(place.container, "Signature", block.name)
        line.add_run(f"\t{self.front.words['date']}")

    def contents(self, block: blocks.Contents, place: _Place) -> None:
        lines = [paragraph(place.container, "TOC1") for _ in self._headings]
        markup.begin_field(lines[0], rf'TOC \o "1-1" \n \b {ReportPart.ANNEX}')
        for number, (line, text) in enumerate(zip(lines, self._headings, strict=True), 1):
            line.add_run(f"{self._letter}{number}\t")
            write(line, text)
        markup.end_field(lines[-1])

    def table(self, block: blocks.Table, place: _Place) -> None:
        if block.caption:
            self._caption("table", block.caption, place)
        fixed = sum(each.width for each in block.columns if each.width > blocks.MOST_SHARE)
        share = (place.width_mm - fixed) / (sum(each.width for each in block.columns) - fixed or 1)
        widths = [each.width * (1 if each.width > blocks.MOST_SHARE else share) for each in block.columns]
        table = markup.table(place.container, "ReportTable", widths)
        for cell, column in zip(markup.row(table, repeated=True).cells, block.columns, strict=True):
            title = column.title if isinstance(column.title, str) else " ◄  ► ".join(column.title)
            paragraph(cell, "TableHeading", title).alignment = _ALIGNMENTS.get(
                column.align, WD_ALIGN_PARAGRAPH.LEFT
            )
        for number, values in enumerate(block.rows, 1):
            if isinstance(values, str):
                cells = markup.row(table).cells
                paragraph(cells[0].merge(cells[-1]), "TableHeading", values)
                continue
            length = max(len(each if isinstance(each, str) else getattr(each, "text", "")) for each in values)
            cells = markup.row(table, whole=length < _LONG_TEXT).cells
            for cell, value, column, width in zip(cells, values, block.columns, widths, strict=True):
                made = paragraph(cell, "TableText", keep=number < len(block.rows) <= _FEW_ROWS)
                if column.align in _ALIGNMENTS:
                    made.alignment = _ALIGNMENTS[column.align]
                self._cell(made, value, width)
                if isinstance(value, blocks.Hashed):
                    paragraph(cell, "Fingerprint", in_groups(value.sha256))
        paragraph(place.container, "Note" if block.note else "AfterTable", block.note)

    def _cell(self, made: Paragraph, value: Cell, width_mm: float) -> None:
        if isinstance(value, blocks.Bar):
            self._picture(made, bar_picture(value, width_mm - 3))
        elif isinstance(value, blocks.Thumbnail):
            self._picture(made, value.picture)
        else:
            write(made, value if isinstance(value, str) else value.text, isinstance(value, blocks.Strong))

    def figure(self, block: blocks.Figure, place: _Place) -> None:
        self._caption("figure", block.caption, place)
        if block.legend:
            self._legend(block.legend, place)
        rows = [
            group[start : start + block.columns]
            for group in (block.pictures[: block.leading], block.pictures[block.leading :])
            for start in range(0, len(group), block.columns)
        ]
        table = markup.table(place.container, "ReportGrid", [place.width_mm / block.columns] * block.columns)
        for number, pictures in enumerate(rows, 1):
            keep = number < len(rows) <= 2
            for cell, picture in zip(markup.row(table).cells, pictures, strict=False):
                if picture.title:
                    write(paragraph(cell, "TableText", keep=keep), clipped(picture.title, 200), strong=True)
                self._picture(paragraph(cell, "TableText", keep=keep), picture)
        paragraph(place.container, "AfterTable")

    def chartplate(self, block: blocks.ChartPlate, place: _Place) -> None:
        write(paragraph(place.container, "Caption", keep=True), block.title, strong=True)
        if block.picture:
            self._picture(paragraph(place.container, "Normal", keep=True), block.picture)
        if block.key:
            table = markup.table(place.container, "ReportGrid", [_SIGN_MM, place.width_mm - _SIGN_MM])
            for line in block.key:
                first, second = markup.row(table).cells
                sign = paragraph(first, "TableText", keep=True).add_run(line.sign or _SWATCHES["area"])
                sign.bold, sign.font.color.rgb = True, RGBColor.from_string(line.colour[1:7].upper())
                paragraph(second, "TableText", line.text, keep=True)
        paragraph(place.container, "Note", " ".join([block.scale, *block.notes]))

    def _caption(self, kind: str, text: str, place: _Place) -> None:
        made, name = paragraph(place.container, "Caption"), self.front.words[kind]
        self._counts[sequence := name + self._letter] += 1
        write(made, f"{name} {self._letter}", strong=True)
        markup.field(made, f"SEQ {sequence}", str(self._counts[sequence]), strong=True)
        write(made, f". {text}")

    def _legend(self, keys: Sequence[Key], place: _Place) -> None:
        made = paragraph(place.container, "Note", keep=True)
        for key in keys:
            for colour in key.colours if key.shape == "ramp" else key.colours[-1:]:
                made.add_run(_SWATCHES[key.shape]).font.color.rgb = RGBColor.from_string(colour[1:7].upper())
            write(made, f"\u00a0{key.text}    ")

    def _picture(self, into: Paragraph, picture: Picture) -> None:
        self.pictures.append((into.add_run(), picture))
