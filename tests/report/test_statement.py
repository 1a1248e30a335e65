"""The statement is short and the examiner's own, and the annex grows by rows."""

import re
from dataclasses import replace

import pytest

import examiner
from examiner.casefile import examiner_verbs
from examiner.casefile.case import CaseFile
from examiner.errors import ExaminerError
from examiner.examination.profile import Profile
from examiner.examination.specimen import Role
from examiner.notices import Notice
from examiner.report.checklist import checklist
from examiner.wording.english import PARTS, errors, terminal, window
from examiner.wording.phrases import without_advice
from examiner.wording.results import ratio_words
from tests.report.reading import DATE, Printed, add, dossier, new_case, written

IMPERATIVE = re.compile(
    r"(?:^|[.;,] )(?:Ask|Check|Choose|Click|Enter|Exclude|Give|Look|Open|Press|Rescan|Save|Scan|Seek|Try|Use|"
    r"Widen|ask|check|exclude|seek) (?!of\b)|\b[Yy]our?\b"
)


@pytest.fixture
def file(tmp_path):
    return new_case(tmp_path, 3, [written(20), written(0, True)])


@pytest.fixture
def case(file):
    return examiner.Case(file.path, Profile())


def statement(case, **options):
    return Printed(CaseFile(case.path, "A. Tester"), part="statement", **options)


def figures(printed):
    return [ratio_words(each, Profile().verbal_scale).figure for each in printed.examination.findings]


def test_page_one_has_the_question_a_picture_and_the_opinion(case):
    case.set_details(instructions="Who signed the lease?")
    case.set_exhibit("JM/3", "Q1", "Q2", description="The lease")
    case.record("K1", "K2", "K3", date="2019 to 2021", obtained="requested", form="original")
    case.fill_worksheet("line-quality", "Q1", "Q2", answer="slow")
    case.give_opinion("Q1", "Q2", conclusion="probably-did", propositions="tracing", reasons="Both shake.")
    case.add_note("Ring the solicitor.")
    printed = statement(case)
    first = ["Who signed the lease?", "Q1 (The lease)", "Figure 1", "each of Q1 and Q2 was traced"]
    assert sorted(first, key=printed.pages[0].index) == first and 2 <= len(printed.pages) <= 3
    rest = [
        "JM/3 The lease",
        "2019 to 2021 Original, requested",
        "Q1 and Q2: Slow",
        "Both shake",
        "Declaration",
    ]
    assert sorted(rest, key=printed.text.index) == rest and printed.text.count("Both shake") == 1
    assert not printed.annex and not printed.document.count_attachments()


def test_bench_notes_print_only_in_the_annex_and_only_when_asked(case, file):
    case.add_note("Ring the solicitor.")
    assert "solicitor" not in Printed(file, sections=frozenset({"log"})).text
    asked = Printed(file, sections=frozenset(), bench_notes=True)
    assert "solicitor" in asked.annex and "solicitor" not in asked.statement


def test_a_laboratory_can_keep_computed_results_out(file):
    printed = Printed(dossier(file, Profile(results_in="annex")), sections=frozenset())
    assert "They are in the technical annex" in printed.statement
    assert not re.search(r"ratio\b|support that|more probable", printed.statement)
    assert all(figure in printed.annex for figure in figures(printed))
    asked = Printed(printed.dossier, part="statement", results_in="statement")
    assert all(figure in asked.text for figure in figures(asked))


def test_an_unsuitable_item_has_its_ratio_in_the_annex_alone(case, file):
    case.give_opinion("Q2", conclusion="unsuitable")
    printed = Printed(file, sections=frozenset())
    kept, withheld = figures(printed)
    assert kept in printed.statement and withheld not in printed.statement
    assert "No ratio is given here for Q2" in printed.statement and "A low ratio" not in printed.statement
    assert withheld in printed.annex and "finds this item unsuitable" in printed.annex


def test_a_later_report_says_which_opinions_changed(case, file):
    def issue():
        file.apply(examiner_verbs.keep_report(b"pdf", [], case.state.head, DATE))

    case.give_opinion("Q1", conclusion="probably-did", reasons="Fluent.")
    issue()
    assert "report 1, issued 14 March 2025. No opinion has changed" in statement(case).pages[0]
    case.give_opinion("Q1", conclusion="no-conclusion")
    case.give_opinion("Q2", conclusion="elimination")
    page = statement(case).pages[0]
    assert "on Q1 has changed. It was: “Writer 1 probably wrote Q1.”" in page
    assert "on Q2, as to Writer 1, is new" in page
    issue()
    case.give_opinion("Q1", conclusion="no-conclusion", reasons="Too simple.")
    case.remove("Q2")
    printed = Printed(file, sections=frozenset())
    assert "on Q2 is withdrawn" in printed.statement and "reasons have been revised" in printed.statement
    assert "probably wrote" not in printed.statement and "probably wrote" in printed.annex


def test_the_checklist_follows_the_case(case):
    def still_open(name="A. Tester"):
        return {point.code for point in checklist(case.state, Profile(examiner=name)) if point.open}

    assert still_open("") == {
        "no-examiner", "no-question", "unnamed-writer", "form-unrecorded", "no-opinion", "no-review",
    }  # fmt: skip
    case.set_details(instructions="Who signed?")
    case.give_opinion("Q1", "Q2", conclusion="probably-did")
    case.record(*(item.label for item in case.items), form="original")
    assert still_open() == {"unnamed-writer", "no-reasons", "no-review"}
    case.set_details(reviewer="B. Second", review="Agreed.")
    case.give_opinion("Q1", "Q2", conclusion="probably-did", reasons="Fluent.")
    case.exclude("K1", reason="Disputed.")
    assert still_open() == {"unnamed-writer", "stale-opinion", "stale-review"}
    assert "Opinions were changed, or items added, after this review" in statement(case).text


def test_the_annex_lists_nine_steps_and_what_the_second_examiner_saw(case, tmp_path):
    case.record("K1", obtained="collected")
    case.give_opinion("Q1", conclusion="probably-did")
    case.copy_for_second_examiner(path := tmp_path / "second.exam")
    second = examiner.Case(path, Profile(examiner="B. Second"))
    second.give_opinion("Q1", conclusion="probably-did", observations="Tapered ends.", reasons="Fluent.")
    case.bring_in_second_opinion(path)
    printed = Printed(CaseFile(case.path, "A. Tester"))
    assert "Tapered ends." in printed.annex and "Elimination." in printed.annex
    assert "“Collected” means" in printed.statement and "“Requested”" not in printed.statement


def test_each_further_item_adds_rows_and_no_figure(tmp_path):
    file = new_case(tmp_path, 3, map(written, range(18, 21)))
    few = Printed(file)
    add(file, Role.QUESTIONED, *map(written, range(21, 24)))
    more = Printed(file)
    assert more.annex.count("Figure A") == few.annex.count("Figure A")
    assert len(more.pages) - len(few.pages) <= 2
    assert "Q5 against the references" in Printed(more.dossier, part="annex", detail=("Q5",)).text
    with pytest.raises(ExaminerError, match="Q9 is not among"):
        Printed(more.dossier, detail=("Q9",))


def test_advice_is_for_the_window_and_not_for_a_report(file):
    notice = Notice.of("partly-obscured", share=0.2)
    assert notice.message.endswith("references. Check the cleaning.")
    whole = dossier(file)
    (comparison,) = whole.comparisons
    findings = tuple(replace(each, warnings=(notice,)) for each in comparison.examination.findings)
    warned = replace(comparison, examination=replace(comparison.examination, findings=findings))
    printed = Printed(replace(whole, comparisons=(warned,)))
    assert "20% of the writing lies on lines" in printed.annex and not IMPERATIVE.search(printed.text)
    with without_advice():
        assert Notice.of("unusable-item", label="[[K1]]", cause="x").message == "[[K1]] is not used. x"


def test_a_file_that_cannot_be_used_gets_its_cause_without_the_remedy(tmp_path):
    printed = Printed(new_case(tmp_path, 0, [b"{\\rtf1 a letter}"]))
    assert "save it as" in printed.examination.failures[0].cause
    assert "It cannot be used: it is a rich text document." in printed.annex and "save it" not in printed.text


def test_every_instruction_in_the_catalogue_is_marked_as_advice():
    never_printed = {*window.PARTS, *terminal.PARTS, *errors.PARTS} - {errors.evidence}
    texts = (each for part in PARTS if part not in never_printed for each in part.TEXTS.items())
    # In the legend of hollows, "Open" is an adjective.
    printed = {key: re.sub(r"\[\[.*?\]\]", "", text) for key, text in texts if ".hollow." not in key}
    assert {key: text for key, text in printed.items() if IMPERATIVE.search(text)} == {}


def test_a_report_on_handwriting_shows_its_pages_and_says_nothing_of_signatures(tmp_path):
    case = examiner.Case.from_sample("handwriting", tmp_path / "pages.exam", Profile())
    case.remove("K2", "K3", "K4")
    case.give_opinion("Q1", conclusion="probably-did", writer=case.state.listed_writers()[0].name)
    printed = Printed(CaseFile(case.path, "A. Tester"))
    assert (
        "Questioned: Q1. Known: K1 and K5." in printed.pages[0]
        and "another writer wrote Q1" in printed.statement
    )
    assert "The handwriting: K1, K5 and Q1." in printed.annex
    assert "natural signature" not in printed.text and "Ink density" not in printed.text
