"""A report says and shows what was undone, and which references each signature met."""

import matplotlib
import pytest

from examiner.report.options import Section
from tests.mixed_case import disagreeing_case, mixed_case
from tests.report.reading import Printed, new_case, written


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return Printed(mixed_case(tmp_path_factory.mktemp("mixed") / "case.exam"), detail=("Q1", "Q2", "Q3"))


def test_what_was_undone_is_pictured(printed):
    for words in ("Q1 as compared", "Q2 as compared", "K5 as compared", "On one side only: left out"):
        assert words in printed.text
    assert "Q3 as compared" not in printed.text and "K5: K5" not in printed.text


def test_each_signature_is_given_with_the_references_of_its_form(printed):
    assert "9 of Writer 1 (K1 to K9)" in printed.statement
    assert "Q3: compared with K6 to K8" in printed.text
    assert "K6, reference, another form" in printed.text and "K9, reference, not counted" in printed.text
    assert "Measured features of Q3 against K6 to K8" in printed.text
    width = next(row for row in printed.examination.finding("Q3").rows if row.feature.name == "Width")
    table = printed.text.partition("Measured features of Q3")[2]
    assert table.partition("Width (mm) ")[2].startswith(f"{width.mean:.{width.places}f}")


def test_the_statement_says_what_not_comparable_means(printed):
    assert "neither clears nor implicates" in printed.statement
    assert printed.stays_on_its_pages()


def test_references_that_disagree_are_said_to(tmp_path):
    printed = Printed(disagreeing_case(tmp_path / "case.exam"))
    assert "The references are not of one signature" in printed.statement
    assert "0 references" not in printed.text


def test_a_users_matplotlib_settings_change_no_byte(tmp_path):
    case, only = new_case(tmp_path, 5, [written(20)]), frozenset({Section.DENSITY})
    plain = Printed(case, sections=only)
    assert "Deviation in ink density (D_RMS), logarithmic" in plain.text
    with matplotlib.rc_context({"axes.facecolor": "red", "font.family": "serif", "svg.fonttype": "path"}):
        assert Printed(case, sections=only).pdf == plain.pdf
