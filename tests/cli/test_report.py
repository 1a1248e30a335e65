"""`case report` and `compare --report` write either part, and `case checklist` says what is open."""

import json

import docx
import pypdfium2

from examiner.cli import main
from tests.evidence import files
from tests.report.reading import new_case, written


def run(*words):
    return main([str(word) for word in words])


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_issuing_tells_what_is_open_and_the_annex_follows_under_the_same_number(tmp_path, capsys):
    case, pdf, annex = new_case(tmp_path, 1, [written(20)]).path, tmp_path / "a.pdf", tmp_path / "b.pdf"
    assert run("case", "checklist", case, "--json") == 1
    points = json.loads(capsys.readouterr().out)["checklist"]
    assert {"code": "no-opinion", "open": True, "message": "No opinion is given on Q1."} in points
    assert (
        run(
            "case", "report", case, "--output", pdf, "--part", "statement", "--results-in", "annex", "--issue"
        )
        == 0
    )
    assert "No opinion is given on Q1." in capsys.readouterr().err
    assert "They are in the technical annex" in text_of(pdf) and "Processing log" not in text_of(pdf)
    assert run("case", "report", case, "--output", pdf, "--part", "annex", "--issued", 1) == 1
    assert run("case", "report", case, "--output", annex, "--part", "annex", "--issued", 1) == 0
    assert "Report 1, issued" in text_of(annex) and "Declaration" not in text_of(annex)


def test_compare_writes_a_statement_as_a_word_file(tmp_path):
    known, questioned = files(tmp_path, (1, 2))
    word = tmp_path / "a.DOCX"
    assert (
        run(
            "compare",
            "--references",
            known,
            "--questioned",
            questioned,
            "--report",
            word,
            "--part",
            "statement",
        )
        == 0
    )
    headings = [each.text for each in docx.Document(word).paragraphs if each.style.name == "Heading 1"]
    assert headings == [
        "The question",
        "The opinion",
        "The exhibits",
        "Computed results",
        "Limits",
        "Declaration",
    ]
