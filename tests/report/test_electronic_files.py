import hashlib

import examiner
from examiner.casefile.case import CaseFile
from examiner.formats.decoding import decode
from tests.evidence import files
from tests.formats.packing import mail
from tests.formats.signed_pdfs import region, signed
from tests.report.reading import Printed


def test_the_report_says_what_each_mark_is_and_where_it_came_from(tmp_path):
    attached = [("a.pdf", signed("picture", pages=2)), ("b.pdf", signed("typed"))]
    (path := tmp_path / "deed.eml").write_bytes(bytes(mail(attached)))
    case = examiner.Case.new(tmp_path / "a.exam")
    case.add("reference", files(tmp_path, range(2, 5)))
    case.add(
        "questioned", [examiner.Part(path / name, 1, region(decode(data)).box) for name, data in attached]
    )
    printed = Printed(CaseFile(case.path, ""))
    assert "Q1: The signature is a picture placed on the page." in printed.statement
    assert "Q2: It is typed text" in printed.statement
    for words in (
        "750 × 300 pixels, or 300 dpi",
        "also occurs in deed.eml/a.pdf, page 2, pixel for pixel",
        "“Ann Holt” in the script font BrushScriptMT",
        "Later revisions: None",
        "No cryptographic signature was checked",
    ):
        assert words in printed.annex
    assert printed.has_hash(hashlib.sha256(path.read_bytes()).hexdigest())
    (tmp_path / "report.pdf").write_bytes(printed.pdf)
