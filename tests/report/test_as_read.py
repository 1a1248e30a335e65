"""What a judge must not miss, and what an opposing expert will check."""

import re
from dataclasses import replace

import pytest

import examiner
from examiner.casefile import examiner_verbs, exhibit_verbs, item_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.records import Annotation, Category, Shape
from examiner.examination.specimen import Pen
from tests.report.reading import Printed, new_case, written


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Q2 is annotated and disputed. Q3 is recorded as in another pen."""
    folder = tmp_path_factory.mktemp("read")
    case = new_case(folder, 18, [written(20), written(21, simulated=True), written(22)])
    ids = {item.label: item.id for item in case.state.listed()}
    case.apply(item_verbs.record(list(ids.values()), pen=Pen.BALLPOINT))
    case.apply(item_verbs.record([ids["Q3"]], pen=Pen.PENCIL))
    case.apply(exhibit_verbs.make_exhibits_of_files)
    note = Annotation(0, ids["Q2"], Shape.NOTE, Category.DIFFERENCE, ((90.0, 200.0),), "Here")
    case.apply(examiner_verbs.annotate(note))
    case.apply(examiner_verbs.annotate(replace(note, text="On another page", page=2)))
    first = examiner.Case(case.path)
    first.give_opinion("Q2", conclusion="probably-did", propositions="simulated-unidentifiable")
    first.copy_for_second_examiner(folder / "second.exam")
    second = examiner.Case(folder / "second.exam", examiner.Profile(examiner="B. Second"))
    second.record_impression("Q2", "Fluent")
    second.give_opinion("Q2", conclusion="probably-did")
    first.bring_in_second_opinion(second.path)
    return Printed(CaseFile(case.path, "A. Tester"))


def test_page_one_tells_of_a_second_examiner_who_disagrees(printed):
    assert "A second examiner reached another conclusion on Q2" in printed.pages[0]
    assert "On Q2 the two disagree" in printed.statement


def test_a_run_of_exhibits_is_a_range(printed):
    assert "K1 to K18 4 to 21" in printed.statement


def test_the_annex_works_through_the_item_that_the_examiner_marked(printed):
    assert "Q2 is also worked through" in printed.annex and "On another page" not in printed.text


def test_withheld_similarities_and_differences_are_said_to_be(printed):
    assert "Q3: The measured features' score, similarities and differences are withheld" in printed.annex


def test_each_deviation_follows_from_the_figures_printed_beside_it(printed):
    figures = r"(-?[\d.]+) \*?([\d.]+) \S+ to \S+ (-?[\d.]+) ([+-]?[\d.]+)"
    rows = re.findall(figures, printed.annex.partition("Measured features of")[2].replace("−", "-"))
    assert len(rows) > 40
    for mean, spread, value, deviation in (map(float, row) for row in rows):
        assert (value - mean) / spread == pytest.approx(deviation, abs=0.45, rel=0.15)
