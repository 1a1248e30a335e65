import csv
import hashlib
import json
import os
import subprocess
import sys

import numpy
import pypdfium2
import pytest

import examiner
from examiner.cli import arguments, casework_arguments, main
from examiner.locations import SAMPLE_CASES
from tests.evidence import files, png


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def known(tmp_path):
    files(tmp_path / "known signatures 签名", range(1, 7))
    return tmp_path / "known signatures 签名"


def test_compare_gives_one_result_a_file_in_order_and_names_the_bad_one(run, known, tmp_path):
    (bad := tmp_path / "bad.png").write_bytes(png(1)[:3000])
    (low,), (high,) = files(tmp_path, [7], simulated=True), files(tmp_path, [20])
    status, out, err = run("compare", "--references", known, "--questioned", low, bad, high, "--json")
    results = json.loads(out)["results"]
    assert [each["file"] for each in results] == [str(low), str(bad), str(high)]
    assert status == 1 and str(bad) in err and str(bad) in results[1]["error"]
    assert results[0]["log10_lr"] < 0 < results[2]["log10_lr"]
    density = results[2]["density"]
    assert len(density["features"]) == 10 and density["below_threshold"] is (
        density["d_rms"] < density["v_th"]
    )
    assert isinstance(results[2]["graphometry"]["score"], float)
    assert results[2] == examiner.compare(known, [low, bad, high]).as_json()["results"][2]


def test_the_status_does_not_depend_on_the_finding(run, known, tmp_path):
    status, out, _ = run(
        "compare", "--references", known, "--questioned", *files(tmp_path, [7], simulated=True)
    )
    assert (
        status == 0
        and "support that it is not a natural signature" in " ".join(out.split())
        and "disguise" in out
    )


def test_a_withheld_result_is_null_and_says_why(run, known, tmp_path):
    _, out, _ = run(
        "compare", "--references", known, "--questioned", *files(tmp_path, [2], kind="one-bit"), "--json"
    )
    (result,) = json.loads(out)["results"]
    assert result["log10_lr"] is None and result["density"] is None and result["score"] is not None
    assert {"too-similar", "density-withheld"} <= {warning["code"] for warning in result["warnings"]}


def test_a_name_that_looks_like_a_formula_stays_text(run, known, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=1+1.png").write_bytes(png(21, simulated=True))
    run("compare", "--references", known, "--questioned", "=1+1.png", "--csv", "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["file"] == "'=1+1.png" and float(row["log10_lr"]) < 0


def test_an_output_never_replaces_evidence(run, known):
    status, _, err = run(
        "compare", "--references", known, "--questioned", known / "1.png", "--csv", known / "2.png"
    )
    assert status == 1 and "never overwritten" in err and (known / "2.png").read_bytes() == png(2)


@pytest.mark.parametrize("dpi", ["0", "-300", "nan", "1e9"])
def test_a_senseless_resolution_is_refused(run, known, dpi):
    status, _, err = run("compare", "--references", known, "--questioned", known, f"--dpi={dpi}")
    assert status == 1 and "resolution" in err


def test_what_find_prints_is_what_compare_takes(run, known):
    (contract,) = (SAMPLE_CASES / "3-contract").glob("*.pdf")
    status, _, err = run("compare", "--references", known, "--questioned", contract)
    assert status == 1 and "examiner find" in err
    _, found, _ = run("find", contract)
    status, out, _ = run("compare", "--references", known, "--questioned", *found.splitlines(), "--json")
    assert status == 0 and [each["page"] for each in json.loads(out)["results"]] == [2, 2]


def test_find_searches_every_file_that_a_wildcard_matches(run, tmp_path):
    (contract,) = (SAMPLE_CASES / "3-contract").glob("*.pdf")
    for name in ("a.pdf", "b.pdf"):
        (tmp_path / name).write_bytes(contract.read_bytes())
    _, out, _ = run("find", tmp_path / "?.pdf", "--page", "2", "--json")
    found = [each["file"] for each in json.loads(out)["signatures"]]
    assert found == [str(tmp_path / name) for name in ("a.pdf", "a.pdf", "b.pdf", "b.pdf")]


def test_a_case_from_new_to_an_issued_and_checked_report(run, known, tmp_path):
    case, pdf = tmp_path / "a.exam", tmp_path / "a.pdf"
    assert run("case", "new", case, "--title", "Smith")[0] == 0
    assert (
        run("case", "add", case, "--role", "reference", known, "--writer", "Ada", "--pen", "ballpoint")[0]
        == 0
    )
    status, out, err = run("case", "add", case, "--role", "questioned", *files(tmp_path, [20]), "missing.png")
    assert (status, out) == (1, "Q1  20.png\n") and "missing.png" in err
    assert run("case", "exclude", case, "K6", "--reason", "torn")[0] == 0
    shown = json.loads(run("case", "show", case, "--json")[1])
    assert shown["writers"] == ["Ada"] and len(shown["items"]) == 7
    assert shown["items"][0]["sha256"] == hashlib.sha256(png(1)).hexdigest()
    assert len(json.loads(run("case", "examine", case, "--json")[1])["references"]) == 5
    assert run("case", "report", case, "--output", pdf, "--issue")[0] == 0
    assert run("case", "report", case, "--output", tmp_path / "again.pdf", "--issued", 1)[0] == 0
    assert pdf.read_bytes() == (tmp_path / "again.pdf").read_bytes()
    status, out, _ = run("case", "verify", case)
    assert status == 0 and "come out the same" in out
    assert run("case", "report", case, "--output", case)[0] == 1
    assert run("case", "copy", case, second := tmp_path / "second.exam")[0] == 0
    assert "blind" in run("case", "examine", second)[2]


def test_a_missing_case_is_named_and_not_made(run, tmp_path):
    for command in ("show", "verify"):
        status, _, err = run("case", command, tmp_path / "none.exam")
        assert status == 1 and "none.exam" in err
    assert not list(tmp_path.iterdir())


def test_the_choices_offered_are_the_products_own():
    offered = arguments._ROLES, casework_arguments._PENS, arguments._SECTIONS
    assert offered == tuple(map(tuple, (examiner.Role, examiner.Pen, examiner.Section)))


def python(code, **environment):
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=kept | environment
    )


def test_the_api_loads_no_window_or_report_library_and_help_loads_nothing():
    code = (
        "import sys, examiner.cli; assert not {'numpy', 'examiner.wording'} & set(sys.modules);"
        "from examiner import *; "
        "print({'PySide6', 'matplotlib', 'typst'} & set(sys.modules))"
    )
    assert python(code).stdout == "set()\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_sentence():
    done = python("from examiner.cli import main; main([])", XDG_RUNTIME_DIR="", XDG_SESSION_TYPE="")
    assert done.returncode == 1 and "no display" in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("name", ["3-contract/agreement.pdf", "1-cheques/cheque-0412.jpg"])
def test_a_report_never_replaces_a_scan_and_says_so_before_any_work(run, known, tmp_path, name):
    (scan := tmp_path / "out.pdf").write_bytes(before := (SAMPLE_CASES / name).read_bytes())
    status, out, err = run("compare", "--references", known, "--questioned", known, "--report", scan)
    assert (status, out) == (1, "") and "never overwritten" in err and scan.read_bytes() == before


def test_a_report_replaces_an_earlier_one_and_is_not_issued_to_nowhere(run, tmp_path):
    run("case", "new", case := tmp_path / "a.exam", "--sample", "cheques")
    run("case", "remove", case, *(f"K{n}" for n in range(1, 9)))
    for _ in range(2):
        assert run("case", "report", case, "--output", tmp_path / "a.pdf", "--omit", "charts")[0] == 0
    for nowhere in (tmp_path, tmp_path / "missing" / "a.pdf"):
        assert run("case", "report", case, "--output", nowhere, "--issue")[0] == 1
    assert not examiner.Case(case).state.reports


def test_an_empty_folder_is_a_failed_result(run, known, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    status, out, _ = run("compare", "--references", known, "--questioned", empty, "--json")
    assert status == 1 and "holds no images" in json.loads(out)["results"][0]["error"]


@pytest.mark.parametrize(("suffix", "cause"), [("@1:1,2,3", "write FILE@PAGE"), ("@0", "counted from 1")])
def test_a_mistaken_place_is_explained(run, known, suffix, cause):
    assert cause in run("compare", "--references", known, "--questioned", f"{known / '1.png'}{suffix}")[2]


def test_text_that_is_not_unicode_is_refused_and_leaves_nothing(run, tmp_path):
    status, _, err = run("case", "new", tmp_path / "a.exam", "--title", "M\udcfcller")
    assert status == 1 and "not valid text" in err and not list(tmp_path.iterdir())


def test_a_file_that_examiner_did_not_write_is_replaced_only_by_force(run, known, tmp_path):
    (notes := tmp_path / "notes.docx").write_bytes(b"PK my notes")
    compare = "compare", "--references", known / "1.png", "--questioned", known / "2.png", "--csv"
    status, out, err = run(*compare, notes)
    assert (status, out) == (1, "") and "--force" in err and notes.read_bytes() == b"PK my notes"
    assert run(*compare, notes, "--force")[0] == 0 and run(*compare, notes)[0] == 0
    notes.write_bytes(edited := notes.read_bytes() + b"Ask the bank about this one\r\n")
    assert run(*compare, notes)[0] == 1 and notes.read_bytes() == edited
    assert run(*compare, known / "1.png", "--force")[0] == 1 and (known / "1.png").read_bytes() == png(1)


def test_an_overruling_is_printed_and_the_issued_report_is_replaced_only_by_force(run, known, tmp_path):
    case, pdf = tmp_path / "a.exam", tmp_path / "a.pdf"
    run("case", "new", case)
    run("case", "add", case, "--role", "reference", known / "1.png", "--pen", "Fibre tip")
    run("case", "add", case, "--role", "questioned", known / "2.png")
    overrule = "case", "overrule", case, "Q1", "--check"
    assert "not-comparable" in run(*overrule, "too-similar", "--reason", "x")[2]
    assert run(*overrule, "not-comparable", "--reason", "Her *maiden* name")[0] == 0
    (result,) = json.loads(run("case", "examine", case, "--json")[1])["results"]
    assert result["overrulings"] == [{"check": "not-comparable", "reason": "Her *maiden* name"}]
    assert {"limits", "compared_with"} <= result.keys()

    report = "case", "report", case, "--output", pdf, "--omit", *arguments._SECTIONS
    assert run(*report, "--issue")[0] == 0
    issued = pdf.read_bytes()
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(issued))
    assert "Her *maiden* name" in text and "Pen: fibre tip" in text
    for again in ((), ("--issue",)):
        status, _, err = run(*report, *again)
        assert status == 1 and "an issued report" in err and pdf.read_bytes() == issued
    assert run(*report, "--issued", 1)[0] == 0
    (recorded,) = examiner.Case(case).state.reports.values()
    assert recorded.environment["numpy"] == numpy.__version__

    assert run(*overrule, "not-comparable", "--withdraw")[0] == 0
    assert [each["overrulings"] for each in json.loads(run("case", "show", case, "--json")[1])["items"]] == [
        [],
        [],
    ]
    assert run(*report, "--force")[0] == 0 and pdf.read_bytes() != issued
