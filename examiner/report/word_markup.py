"""Paragraphs, fields and tables of a Word file, where python-docx has no call for them or a slow one."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import docx
from docx.document import Document
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.shared import Mm
from docx.table import Table, _Cell, _Row
from docx.text.paragraph import Paragraph

from examiner.locations import RESOURCES
from examiner.report import fonts

Parent: TypeAlias = Document | _Cell

_AFTER_DIRECTION = ("w:spacing", "w:ind", "w:jc", "w:rPr")
"""What must follow a paragraph's direction among its properties."""


def blank_document() -> Document:
    """Return an empty document with the report's own styles, and none of the library's."""
    document = docx.Document()
    for root, name in (
        (document.styles.element, "styles"),
        (document.part.numbering_part.element, "numbering"),
    ):
        root[:] = list(parse_xml((RESOURCES / "report" / f"word-{name}.xml").read_bytes()))
    for owner in (document.part, document.part.package):
        for key, link in list(owner.rels.items()):
            if link.reltype.endswith(("/thumbnail", "/stylesWithEffects")):
                del owner.rels[key]
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    return document


def element(tag: str, **attributes: object) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})


def paragraph(container: Parent, style: str, text: str = "", keep: bool = False) -> Paragraph:
    """Add a paragraph in the style with this id. `keep` holds it on the page of the next."""
    is_fresh = isinstance(container, _Cell) and len(container._tc[-1]) == 0
    made = container.paragraphs[-1] if is_fresh else container.add_paragraph()
    made._p.style = style
    if keep:
        made.paragraph_format.keep_with_next = True
    write(made, text)
    return made


def write(into: Paragraph, text: str, strong: bool = False) -> None:
    """Add text, with what reads from right to left in runs of its own, as Word needs it."""
    for piece, right_to_left in fonts.by_direction(fonts.harmless(text)):
        run = into.add_run(piece)
        if strong:
            run._r.style = "Strong"
        if right_to_left:
            run.font.rtl = True


def set_right_to_left(of: Paragraph) -> None:
    of._p.get_or_add_pPr().insert_element_before(element("bidi"), *_AFTER_DIRECTION)


def set_numbering(of: Paragraph, list_id: int, level: int) -> None:
    numbering = of._p.get_or_add_pPr().get_or_add_numPr()
    numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, list_id


def begin_field(into: Paragraph, code: str) -> None:
    """Start something that Word computes. What is written until `end_field` shows until Word does so."""
    instruction = element("instrText")
    instruction.text = code
    for part in (
        element("fldChar", fldCharType="begin"),
        instruction,
        element("fldChar", fldCharType="separate"),
    ):
        into.add_run()._r.append(part)


def end_field(into: Paragraph) -> None:
    into.add_run()._r.append(element("fldChar", fldCharType="end"))


def field(into: Paragraph, code: str, shown: str, strong: bool = False) -> None:
    before = len(into.runs)
    begin_field(into, code)
    write(into, shown)
    end_field(into)
    for run in into.runs[before:] if strong else ():
        run._r.style = "Strong"


def table(container: Parent, style: str, widths_mm: Sequence[float]) -> Table:
    """Add a table without rows, whose columns keep their widths."""
    made = container.add_table(0, len(widths_mm))
    made._tbl.tblStyle_val, made.autofit = style, False
    for column, width_mm in zip(made.columns, widths_mm, strict=True):
        column.width = Mm(width_mm)
    whole = made._tbl.tblPr.find(qn("w:tblW"))
    whole.attrib.update({qn("w:type"): "dxa", qn("w:w"): str(Mm(sum(widths_mm)).twips)})
    return made


def row(of: Table, whole: bool = True, repeated: bool = False) -> _Row:
    """Add a row. A `whole` one is not split between pages, and a `repeated` one heads each page."""
    made = of.add_row()
    for tag in ("cantSplit",) * whole + ("tblHeader",) * repeated:
        made._tr.get_or_add_trPr().append(element(tag))
    return made
