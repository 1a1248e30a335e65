"""What every report promises."""

import re
import tempfile
from dataclasses import replace

import pytest

from examiner.casefile import case_verbs, examiner_verbs, item_verbs
from examiner.casefile.conclusions import Conclusion, ScaleStep
from examiner.casefile.records import Annotation, Category, Shape
from examiner.errors import Cancelled, ExaminerError
from examiner.examination.profile import Profile
from examiner.examination.request import AdoptedC, Settings
from examiner.examination.specimen import Role
from examiner.formats.region import BrushStroke
from examiner.report.examination_json import results_json
from examiner.report.issuing import draft, issue
from examiner.report.options import ReportOptions
from examiner.validation.published import FILE_NAME, ErrorRates, QuotedRates
from examiner.version import __version__
from examiner.wording.results import density_sentence, ratio_words
from tests.report.reading import DATE, Printed, add, dossier, new_case, written


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return Printed(new_case(tmp_path_factory.mktemp("plain"), 5, [written(20), written(0, True)]))


@pytest.fixture
def case(tmp_path):
    return new_case(tmp_path, 5, [written(20)])


def test_the_statement_has_the_question_the_finding_and_its_limits(plain):
    first = plain.statement
    order = ["The question", "No opinion has been given", "Computed by software", "Limits"]
    assert sorted(order, key=first.index) == order
    for finding in plain.examination.findings:
        words = ratio_words(finding, Profile().verbal_scale)
        assert words.band in first and words.sentence in first
    assert "not the probability that anyone wrote" in first
    assert "could be used, and 10 are advised" in first


def test_every_page_of_a_draft_is_marked_and_numbered(plain):
    for number, page in enumerate(plain.pages, 1):
        assert "DRAFT" in page and f"examiner {__version__}" in page
        assert f"Page {number} of {len(plain.pages)}" in page
    assert plain.stays_on_its_pages()


def test_every_hash_is_whole_on_one_line(plain):
    state = plain.dossier.state
    assert all(map(plain.has_hash, [state.head, *(item.sha256 for item in state.listed())]))


def test_it_gives_no_verdict_and_claims_no_standard(plain):
    assert not re.search(r"genuine|forged|forgery|grapholog|complian|complies|accredit", plain.text, re.I)


def test_it_is_pdf_a_with_the_results_attached(plain):
    assert b"<pdfaid:part>3<" in plain.pdf and b"<pdfaid:conformance>U<" in plain.pdf
    expected = results_json(plain.dossier.comparisons[0].request, plain.examination, Profile().verbal_scale)
    assert plain.attached["comparisons"] == [{"writer": "Writer 1", **expected}]
    assert plain.attached["head"] == plain.dossier.state.head


def test_the_same_case_and_date_give_the_same_bytes_and_no_files(plain, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    untouched = tmp_path.stat().st_mtime_ns
    assert draft(plain.dossier, ReportOptions(DATE)) == plain.pdf
    assert tmp_path.stat().st_mtime_ns == untouched
    assert b"2025-03-14" in plain.pdf


def test_sections_can_be_left_out_and_the_report_says_so(plain):
    short = Printed(plain.dossier, sections=frozenset(), paper="letter")
    assert short.document[0].get_size() == (612, 792)
    assert plain.document[0].get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    assert "Left out of this report by choice: the charts and plates" in short.text
    for heading in ("Plates", "Thresholds and outcomes", "Processing log", "Declaration"):
        assert heading in plain.text and heading not in short.text
    for heading in ("The opinion", "The exhibits", "Items", "Likelihood ratios", "Limitations"):
        assert heading in short.text


def test_an_issued_report_has_its_number_and_no_draft_mark(case):
    issue(case, dossier(case), ReportOptions(DATE, sections=frozenset()))
    second = Printed(case, issued=True)
    assert "draft" not in second.text.lower()
    assert all("Report 2, issued 14 March 2025" in page for page in second.pages)
    assert second.has_hash(case.state.head) and second.has_hash(case.state.reports[1].pdf_sha256)


def test_the_examiners_own_work_is_shown(case):
    item = case.state.labelled("Q1")
    case.apply(
        examiner_verbs.set_opinion(
            item.id, 1, conclusion=Conclusion(ScaleStep.PROBABLY_DID), reasons="It is fluent."
        )
    )
    for shape, points in (
        (Shape.ARROW, ((9, 9), (90, 90))),
        (Shape.BOX, ((9, 9), (9, 9))),
        (Shape.NOTE, ((1e6, 0),)),
    ):
        case.apply(
            examiner_verbs.annotate(Annotation(0, item.id, shape, Category.DIFFERENCE, points, f"My {shape}"))
        )
    case.apply(
        item_verbs.set_region(item.id, replace(item.region, brush=(BrushStroke(False, 6, ((90, 90),)),)))
    )
    case.apply(item_verbs.record([item.id], custody="Sealed bag 417"))
    printed = Printed(case)
    assert "Writer 1 probably wrote Q1." in printed.statement
    assert "No opinion" not in printed.text
    for words in (
        "It is fluent.",
        "Strong probability did not write",
        "Items in this comparison were changed afterwards",
        "1 Q1 Difference My arrow",
        "Erasing brush strokes: 1",
        "Q1, as measured",
        "Custody: Sealed bag 417",
    ):
        assert words in printed.text


def test_a_withdrawn_opinion_leaves_no_reasons_behind(case):
    item = case.state.labelled("Q1").id
    case.apply(
        examiner_verbs.set_opinion(
            item, 1, conclusion=Conclusion(ScaleStep.ELIMINATION), reasons="It shakes."
        )
    )
    case.apply(examiner_verbs.set_opinion(item, 1, conclusion=None))
    printed = Printed(case, sections=frozenset())
    assert "No opinion has been given" in printed.statement
    assert "It shakes" not in printed.text and "Elimination" not in printed.text


def test_an_adopted_c_comes_with_its_reason_and_the_outcome_at_c_opt(case):
    add(case, Role.SIMULATION, *(written(attempt, True) for attempt in range(5)))
    rule = dossier(case).comparisons[0].examination.density_rule
    case.apply(case_verbs.adopt_c(1, AdoptedC(rule.decision.c_max, "House practice.", rule.basis)))
    printed = Printed(case)
    finding, rule = printed.examination.findings[0], printed.examination.density_rule
    assert f"At the adopted c: {density_sentence(finding, rule)}" in printed.text
    assert f"At c_opt: {density_sentence(finding, rule, rule.decision.c_opt)}" in printed.text
    assert "House practice." in printed.text
    assert "the examiner chose the ink density threshold" in printed.statement
    assert f"greatest D_RMS {rule.decision.simple:.2f}" in printed.text
    assert f"D_sep/√2 {rule.decision.modified:.2f}" in printed.text
    assert f"least, is {rule.decision.d_sep:.2f}".replace("-", "−") in printed.text


def test_the_error_rates_are_those_that_fit_the_case(case, tmp_path):
    calibration = Profile().calibration()
    calibration.save(tmp_path / "own.json")
    profile = Profile(calibration_file=str(tmp_path / "own.json"))
    assert (
        "no measured error rate is available"
        in Printed(dossier(case, profile), sections=frozenset()).statement
    )

    def rates(count, wrong):
        return QuotedRates(
            reference_count=count, eer_percent=5,
            eer_interval_percent=(4, 6), eer_range_percent=(2, 9), cllr=0.2, misleading_genuine_percent=wrong,
            misleading_simulations_percent=2.5, writers=50, genuine_trials=500, simulation_trials=600,
            withheld_trials=1, density=None, features=None, credits=("Our archive",),
        )  # fmt: skip

    settings = rates(1, 19.1), rates(5, 7.3), rates(10, 3.7)
    ErrorRates(Settings(calibration=calibration).versions, settings).save(tmp_path / FILE_NAME)
    printed = Printed(dossier(case, profile))
    assert "7.3% of 500 natural signatures and 2.5% of 600 skilled simulations" in printed.statement
    assert "Likelihood ratio 7.3% 2.5% 5.0%" in printed.text and "Our archive" in printed.text


def test_progress_rises_to_its_total_and_can_cancel(plain):
    calls = []
    draft(plain.dossier, ReportOptions(DATE, sections=frozenset()), progress=lambda *call: calls.append(call))
    assert calls == sorted(calls) and calls[-1][0] == calls[-1][1]

    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        draft(plain.dossier, ReportOptions(DATE), progress=cancel)


def test_a_logo_is_printed_and_a_broken_one_is_named(tmp_path):
    case = new_case(tmp_path)
    assert b"/Subtype/Image" not in Printed(case).pdf.replace(b" ", b"")
    assert b"/Subtype/Image" in Printed(dossier(case, Profile(logo=written(0)))).pdf.replace(b" ", b"")
    with pytest.raises(ExaminerError, match="logo"):
        Printed(dossier(case, Profile(logo=b"not an image")))
