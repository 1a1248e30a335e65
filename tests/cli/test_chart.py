"""`case chart` makes, marks, lists and exports a chart."""

import json

import pypdfium2
import pytest

from examiner.cli import main
from tests.evidence import files


@pytest.fixture
def case(tmp_path):
    path = str(tmp_path / "a.exam")
    assert main(["case", "new", path, "--writer", "Ada Quill", "--blind"]) == 0
    for role, attempt in (("reference", 1), ("questioned", 2)):
        assert main(["case", "add", path, "--role", role, str(files(tmp_path, [attempt])[0])]) == 0
    return path


def test_a_chart_is_made_marked_and_exported_even_while_working_blind(case, tmp_path, capsys):
    out = tmp_path / "chart.pdf"
    arrows = ["--arrows", "Q1:60,60,120,100", "K1:60,60,130,90", "--text", "The loop", "--kind", "similarity"]
    assert main(["case", "chart", case, "--new", "Q1:50,40,200,120", "K1", "--title", "Loops"]) == 0
    assert main(["case", "chart", case, "1", *arrows, "--output", str(out)]) == 0
    (page,) = pypdfium2.PdfDocument(out.read_bytes())
    text = " ".join(page.get_textpage().get_text_range().split())
    assert (
        "Chart 1. Loops" in text and "Similarity: The loop" in text and "References of Ada Quill: K1." in text
    )
    capsys.readouterr()
    assert main(["case", "show", case, "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert shown["charts"][0]["items"] == ["Q1", "K1"] and shown["options"]["blind"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--new", "Q9"], "no item Q9"),
        (["--new", "Q1:9000,9000,10,10"], "lies outside Q1"),
        (["2", "--remove"], "no chart 2"),
        (["1", "--arrows", "K1:1,1,20,20"], "No picture of K1"),
        (["1", "--output", "{}/chart.bmp"], ".png, .pdf or .svg"),
        (["1", "--output", "{}/chart.png", "--dpi", "90000"], "from 72 to 1200"),
        (["1", "--output", "{}/2.png", "--force"], "is evidence"),
    ],
)
def test_a_bad_request_names_its_cause(case, tmp_path, capsys, arguments, message):
    main(["case", "chart", case, "--new", "Q1"])
    assert main(["case", "chart", case, *(each.format(tmp_path) for each in arguments)]) == 1
    assert message in capsys.readouterr().err
