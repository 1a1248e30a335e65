import cv2
import pytest

import examiner
from examiner.examination.extracting import extract
from examiner.examination.mark_origin import origin_of, overlooked
from examiner.examination.sizing import Sizing
from examiner.formats.composition import PicturePrint
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from tests.evidence import files
from tests.formats.containers import pdf, pdf_image, placed, saved
from tests.formats.packing import word
from tests.formats.signed_pdfs import SIZE, TEXT, region, signed, stroke, writing

KINDS = {
    "scan": "scan",
    "scan with hidden OCR": "scan",
    "scan over its OCR": "scan",
    "scan with a typed caption": "scan",
    "highlighted scan": "scan",
    "picture": "picture",
    "picture on a scan": "picture",
    "picture over another signature": "picture",
    "picture in a form": "picture",
    "picture in a field": "picture",
    "strokes": "vector",
    "strokes on a scan": "vector",
    "ink annotation": "annotation",
    "stamp of strokes": "annotation",
    "typed": "typed-text",
    "typed on a scan": "typed-text",
    "typed in an annotation": "typed-text",
}


def origin(how, turns=0):
    scan = decode(signed(how, page=f"/Rotate {90 * turns}"))
    return origin_of(scan, region(scan, turns), extract(scan, region(scan, turns), Sizing()))


def part(folder, how):
    (path := folder / f"{how}.pdf").write_bytes(signed(how))
    return examiner.Part(path, 1, region(decode(path.read_bytes())).box)


@pytest.mark.parametrize("how", KINDS)
def test_each_way_of_signing_is_told(how):
    assert origin(how).kind == KINDS[how]


@pytest.mark.parametrize("turns", [0, 1])
def test_what_the_file_says_of_a_mark_is_given(turns):
    in_field, on_scan = origin("picture in a field", turns), origin("picture on a scan", turns)
    assert (in_field.picture.columns, in_field.picture.rows, in_field.picture.dpi) == (750, 300, 300)
    assert (in_field.annotation.author, in_field.picture.over_scan) == ("Tenant", False)
    assert on_scan.picture.over_scan and on_scan.picture.sha256 == PicturePrint.of(writing()).sha256
    note, typed = origin("ink annotation", turns).annotation, origin("typed", turns).typed
    assert (note.subtype, note.author, note.date) == ("Ink", "ann", "2024-03-01T10:15:00+00:00")
    assert (typed.text, typed.font, typed.script) == ("Ann Holt", "BrushScriptMT", True)


def test_an_svg_is_strokes_or_typed():
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in stroke())
    line = f'<polyline fill="none" stroke="black" points="{points}"/>'
    for body, kind in {
        f'{line}<text x="150" y="150" font-size="6">pad</text>': "vector",
        '<text x="150" y="110" font-size="40">Ann Holt</text>': "typed-text",
    }.items():
        scan = decode(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="130 60 200 100">{body}</svg>'.encode()
        )
        assert origin_of(scan, Region(), extract(scan, Region(), Sizing())).kind == kind


def test_a_name_in_a_script_font_is_proposed_even_if_the_finder_misses_it():
    scan = decode(signed("typed"))
    (find,) = overlooked(scan, [])
    assert abs(find.box.left - 625) < 20 and overlooked(scan, [find]) == []


def test_typed_text_gets_no_ratio_and_is_no_reference(tmp_path):
    typed = part(tmp_path, "typed")
    results = examiner.compare([*files(tmp_path, range(3)), typed], typed).as_json()
    (result,), reference = results["results"], results["references"][3]
    assert result["log10_lr"] is result["score"] is None and result["mark"]["kind"] == "typed-text"
    assert result["warnings"][0]["message"] == (
        "It is typed text, not handwriting: “Ann Holt” in the script font BrushScriptMT."
    )
    assert [each["code"] for each in reference["warnings"]] == ["typed-text"]
    assert results["documents"][0]["labels"] == ["K4", "Q1"]
    alone = examiner.compare(typed, tmp_path / "0.png").results[0]
    assert alone.ratio is None and alone.ratio_withheld.code == "no-references"


def test_a_picture_is_traced_through_the_whole_case(tmp_path):
    smaller = cv2.resize(writing(), (500, 200), interpolation=cv2.INTER_AREA)
    (tmp_path / "other.png").write_bytes(saved(writing(), "PNG"))
    (tmp_path / "letter.docx").write_bytes(word({"image1.jpeg": saved(smaller, "JPEG", quality=70)}))
    twice = pdf(SIZE, TEXT + placed(4, 180, 72, 144, 72), [pdf_image(writing())], pages=2)
    (tmp_path / "deed.pdf").write_bytes(twice)
    case = examiner.Case.new(tmp_path / "a.exam")
    case.add("reference", files(tmp_path, range(2, 5)), writer="Ann")
    case.add("reference", tmp_path / "other.png", writer="Bob")
    deed = examiner.Part(tmp_path / "deed.pdf", 1, region(decode(twice)).box)
    case.add("questioned", [deed, tmp_path / "letter.docx", part(tmp_path, "picture over another signature")])
    first, second, third = case.examine("Ann").findings
    assert [(each.file, each.page, each.labels, each.identical) for each in first.reading.origin.also_in] == [
        ("deed.pdf", 2, (), True),
        ("letter.docx/image1.jpeg", 1, ("Q2",), False),
        ("other.png", 1, ("K4",), True),
    ]
    assert "deed.pdf, page 2, pixel for pixel" in first.warnings[-1].message
    assert (second.reading.origin.kind, len(second.reading.origin.also_in)) == ("picture", 3)
    assert third.reading.origin.also_in == ()
