"""A report is right for every state of a case."""

from dataclasses import replace

import numpy as np

from examiner.casefile import case_verbs, examiner_verbs, item_verbs
from examiner.casefile.conclusions import Conclusion, ScaleStep
from examiner.casefile.samples import copy_sample
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.specimen import FileSource, MemorySource, Role, Specimen
from examiner.formats.scan import Scan
from examiner.report.dossier import Dossier
from examiner.report.options import Section
from tests.report.reading import PIPELINE, Printed, add, dossier, new_case, written
from tools.synthetic import png_bytes, signature


def test_an_empty_case(tmp_path):
    printed = Printed(new_case(tmp_path))
    assert "there is no usable questioned item" in printed.statement
    assert "The case holds no items" in printed.text


def test_references_alone_are_pictured_and_measured(tmp_path):
    printed = Printed(new_case(tmp_path, 2))
    assert "Computed results" not in printed.statement
    for words in ("K2, reference", "The ink histogram of K1", "Width to height (φ10)", "Width (mm)"):
        assert words in printed.text


def test_a_questioned_signature_alone_is_withheld(tmp_path):
    printed = Printed(new_case(tmp_path, 0, [written(20)]))
    assert "there is no usable reference" in printed.statement
    assert "The likelihood ratio is withheld" in printed.statement
    assert "The ink histogram of Q1" in printed.text


def test_one_reference_and_a_black_and_white_image_of_unknown_scale(tmp_path):
    pixels = np.where(signature(8, 20).pixels.mean(axis=2) < 190, 0, 255).astype(np.uint8)
    printed = Printed(new_case(tmp_path, 1, [png_bytes(Scan(pixels, None))]))
    assert "1 of Writer 1 (K1)" in printed.statement
    assert "black-and-white" in printed.statement and "true size" in printed.statement
    assert "except where marked “not to scale”" in printed.text
    assert "The ink density outcome is withheld" in printed.text
    assert "Q1: shape" in printed.text and "Q1: pattern of heavy and light" not in printed.text


def test_no_millimetres_where_no_scale_is_known(tmp_path):
    case = new_case(tmp_path)
    untagged = [png_bytes(Scan(signature(8, attempt).pixels, None)) for attempt in range(3)]
    add(case, Role.REFERENCE, *untagged[:2])
    add(case, Role.QUESTIONED, untagged[2])
    body = Printed(case).text.rpartition("Methods, settings and checking")[0]
    assert "Not to scale." in body
    assert "10 mm" not in body and "(mm)" not in body and "actual size" not in body


def test_a_fax_is_listed_with_both_its_resolutions_and_shown_on_its_page(tmp_path):
    case = copy_sample("fax", "A. Tester", tmp_path / "fax.exam")
    case.apply(item_verbs.remove([item.id for item in case.state.listed(Role.REFERENCE)]))
    printed = Printed(case)
    assert "204 × 98 dpi · black and white" in printed.text
    assert "Where the items were taken from" in printed.text


def test_a_copy_is_superimposed_and_has_no_ratio(tmp_path):
    printed = Printed(new_case(tmp_path, 5, [written(2)]))
    assert "Superimposes on K3" in printed.statement
    assert "Q1 laid over K3" in printed.text
    assert "times more probable" not in printed.text and "contributes" not in printed.text


def test_whatever_was_left_out_is_listed_with_its_reason(tmp_path):
    case = new_case(tmp_path, 3, [written(20), b"junk"])
    case.apply(item_verbs.exclude([1], "Signed with a broken wrist."))
    case.apply(item_verbs.remove([2]))
    printed = Printed(case, sections=frozenset())
    for words in ("left K1 out of the comparison, for this reason: Signed", "had of Q2", "removed K2"):
        assert words in printed.statement
    assert "K1 The examiner Signed with a broken wrist." in printed.text
    assert "Q2 The software It cannot be used:" in printed.text
    assert all(printed.has_hash(item.sha256) for item in case.state.items.values())


def test_several_writers(tmp_path):
    case = new_case(tmp_path, 2)
    case.apply(case_verbs.add_writer("Bo Lind"))
    add(case, Role.REFERENCE, written(1, simulated=True), writer=2)
    add(case, Role.QUESTIONED, written(20), writer=None)
    printed = Printed(case)
    assert "Q1 and Writer 1:" in printed.statement and "Q1 and Bo Lind:" in printed.statement
    assert "more than one writer" in printed.statement
    assert [each["writer"] for each in printed.attached["comparisons"]] == ["Writer 1", "Bo Lind"]


def test_the_question_says_which_item_met_which_writer(tmp_path):
    case = new_case(tmp_path, 1, [written(20)])
    case.apply(case_verbs.add_writer("Bo Lind"))
    add(case, Role.REFERENCE, written(1), writer=2)
    add(case, Role.QUESTIONED, written(21), writer=2)
    first = Printed(case, part="statement").pages[0]
    assert "1 of Writer 1 (K1). Q2 (questioned-0.png) was compared with 1 of Bo Lind (K2)." in first


def of_files(*specimens):
    request = Request(specimens)
    return Dossier.of_files(request, PIPELINE.examine(request), Profile(), PIPELINE)


def test_files_compared_with_no_case(tmp_path):
    junk = MemorySource("junk.png", b"junk")
    printed = Printed(
        of_files(
            Specimen("K1", Role.REFERENCE, MemorySource("known.png", written(0))),
            Specimen("Q1", Role.QUESTIONED, junk),
            Specimen("Q2", Role.QUESTIONED, FileSource(tmp_path / "gone.png")),
        )
    )
    assert printed.has_hash(junk.sha256) and "gone.png" in printed.text
    assert "compared outside a case" in printed.text and "history head" not in printed.text
    assert printed.attached["head"] is None


def test_hundreds_of_questioned_signatures_are_all_listed_in_few_pages(tmp_path):
    one = dossier(new_case(tmp_path, 5, [written(20)])).comparisons[0]
    finding, labels = one.examination.findings[0], [f"Q{number}" for number in range(1, 201)]
    specimens = (replace(one.request.specimen("Q1"), label=label) for label in labels)
    request = Request((*one.request.having(Role.REFERENCE), *specimens))
    findings = tuple(replace(finding, reading=replace(finding.reading, label=label)) for label in labels)
    printed = Printed(
        Dossier.of_files(request, replace(one.examination, findings=findings), Profile(), PIPELINE),
        sections=frozenset(Section) - {Section.CHARTS},
    )
    assert "Q1 to Q200" in printed.pages[0] and "Technical annex" in "".join(printed.pages[:4])
    assert {line.split()[0] for line in printed.lines if "support that" in line} >= set(labels)
    assert len(printed.pages) < 45


def test_very_long_texts_are_printed_whole_and_page_one_still_holds_the_opinion(tmp_path):
    case = new_case(tmp_path, 2, [written(20), written(21), written(0, True)])
    names = ("title", "number", "client", "instructions", "information", "limitations", "reviewer", "review")

    def long(name):
        return "Word after word. " * 150 + "W" * 300 + "\nline" * 90 + f" end-of-{name}"

    case.apply(case_verbs.rename_writer(1, "W" * 200 + " end-of-writer"))
    case.apply(item_verbs.exclude([1], long("exclusion")))
    case.apply(item_verbs.record([2], custody=long("custody")))
    for item in case.state.listed(Role.QUESTIONED):
        case.apply(
            examiner_verbs.set_opinion(
                item.id, 1, conclusion=Conclusion(ScaleStep.ELIMINATION), reasons=long("reasons")
            )
        )
    case.apply(case_verbs.set_details(**{name: long(name) for name in names}))
    own = ("laboratory", "address", "examiner", "qualifications", "declaration")
    profile = Profile(**{name: long(name) for name in own}, logo=written(0))
    printed = Printed(dossier(case, profile), paper="letter", sections=frozenset({"declaration", "log"}))
    assert "Figure 1" in printed.pages[0] and "(Elimination)" in printed.pages[0]
    whole = "".join(printed.text.replace("\ufffe", "-").split())
    for name in (*names, *own, "writer", "exclusion", "custody", "reasons"):
        assert f"end-of-{name}" in whole
    assert printed.stays_on_its_pages()
