"""A Word file holds what the PDF does, in real styles and tables, and is issued and protected as a PDF is."""

import io
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import docx
import pytest

import examiner
from examiner.casefile import case_verbs
from examiner.errors import ExaminerError
from examiner.examination.profile import Profile
from examiner.report.issuing import draft
from examiner.report.options import FileType, ReportOptions
from examiner.report.outputs import Occupant, Output
from tests.report.reading import DATE, Printed, dossier, new_case, written

BRIEF = {"date": DATE, "sections": frozenset()}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return dossier(new_case(tmp_path_factory.mktemp("word"), 3, [written(20)]))


@pytest.fixture(scope="module")
def document(whole):
    return docx.Document(io.BytesIO(draft(whole, ReportOptions(DATE), FileType.WORD)))


@pytest.fixture
def case(tmp_path):
    return examiner.Case(new_case(tmp_path, 1, [written(20)]).path, Profile())


def words(document):
    return " ".join("".join(each.xpath(".//w:t/text()")) for each in document.element.xpath("//w:p"))


def test_it_holds_the_words_of_the_pdf(whole, document):
    lacking = set(re.findall(r"[A-Za-z]{4,}", words(document))) - set(
        re.findall(r"[A-Za-z]+", Printed(whole).text)
    )
    assert not lacking
    assert "DRAFT" in document.sections[0].header.paragraphs[0].text


def test_it_has_real_styles_tables_and_captions(document):
    used = set(document.element.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val"))
    assert used <= {style.style_id for style in document.styles}
    headings = [each.text for each in document.paragraphs if each.style.name == "Heading 1"]
    assert headings[:2] == ["The question", "The opinion"] and "Processing log" in headings
    ratios = next(each for each in document.tables if each.rows[0].cells[-1].text == "In words")
    assert ratios.rows[1].cells[0].text == "Q1" and ratios.rows[0]._tr.xpath(".//w:tblHeader")
    assert {"SEQ Figure", "SEQ TableA"} <= set(document.element.xpath("//w:instrText/text()"))


def test_a_picture_is_at_its_stated_scale(whole, document):
    caption = next(each.text for each in document.paragraphs if each.text.startswith("Figure 1."))
    stated = int(re.search(r"Shown at (?:(\d+)% of )?actual size", caption)[1] or 100) / 100
    (comparison,) = whole.comparisons
    columns = whole.images.measured_ink(comparison.request, comparison.examination, "Q1").mask.any(axis=0)
    writing_mm = (len(columns) - columns[::-1].argmax() - columns.argmax()) / 300 * 25.4
    assert document.inline_shapes[0].width.mm == pytest.approx((writing_mm + 4) * stated, abs=1.5)


def test_any_text_stays_text_and_arabic_reads_from_the_right(tmp_path):
    file, odd = new_case(tmp_path), '<w:p/> & "x" {PAGE} ไทย 陳大文'
    file.apply(case_verbs.set_details(title="a\x00b\u202e" * 99, instructions=odd, information="تم فحص Q1."))
    made = draft(dossier(file), ReportOptions(DATE, part="statement"), FileType.WORD)
    assert made == draft(dossier(file), ReportOptions(DATE, part="statement"), FileType.WORD)
    document = docx.Document(io.BytesIO(made))
    assert odd in words(document) and "a[U+0000]b[U+202E]" in words(document)
    assert document.element.xpath("//w:p[w:pPr/w:bidi]/w:r[w:rPr/w:rtl]/w:t/text()") == ["تم فحص"]


@pytest.mark.parametrize("suffix", ["pdf", "docx"])
def test_a_draft_statement_is_replaced_and_an_edited_one_is_not(case, tmp_path, suffix):
    path, options = tmp_path / f"a.{suffix}", ReportOptions(**BRIEF, part="statement")
    case.write_report(path, options)
    assert Output(path).occupant() is Occupant.DRAFT
    if suffix == "pdf":
        path.write_bytes(path.read_bytes() + b"\n% A comment\n%%EOF")
    else:
        (edited := docx.Document(path)).add_paragraph("My own words.")
        edited.save(path)
    before = path.read_bytes()
    with pytest.raises(ExaminerError, match="never overwritten"):
        case.write_report(path, options, issue=True)
    assert path.read_bytes() == before and not case.state.reports


def test_issuing_keeps_every_part_in_both_types_and_each_is_checked(case, tmp_path):
    case.write_report(first := tmp_path / "a.docx", ReportOptions(**BRIEF, part="statement"), issue=True)
    case.write_issued_report(1, again := tmp_path / "again.docx")
    assert again.read_bytes() == first.read_bytes() and "draft" not in words(docx.Document(first)).lower()
    case.remove("Q1")
    for part in examiner.ReportPart:
        for suffix in FileType:
            case.write_issued_report(1, path := tmp_path / f"{part}.{suffix}", part=part)
            assert Output(path).occupant() is Occupant.REPORT
    assert "This is report 1 of the case" in words(docx.Document(tmp_path / "annex.docx"))
    (report,) = case.state.reports.values()
    assert "no-opinion" in report.left_open and examiner.verify(case.path).intact
    with closing(sqlite3.connect(case.path)) as database, database:
        database.execute("UPDATE files SET bytes = x'00' WHERE sha256 = ?", [report.files["annex.docx"]])
    assert examiner.verify(case.path).status is examiner.Status.DAMAGED


def test_a_report_of_an_older_case_is_one_pdf(tmp_path):
    old = examiner.Case(shutil.copy(Path(__file__).parents[1] / "casefile" / "format-2.exam", tmp_path))
    for name, part in (("a.docx", None), ("a.pdf", "annex")):
        with pytest.raises(ExaminerError, match="issued as one PDF"):
            old.write_issued_report(1, tmp_path / name, part=part)


def test_a_type_that_cannot_be_written_is_refused(case, tmp_path):
    with pytest.raises(ExaminerError, match=r"\.docx or \.pdf"):
        case.write_report(tmp_path / "a.doc", issue=True)
    assert not case.state.reports
