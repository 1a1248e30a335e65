from dataclasses import replace

import pytest

from examiner.examination.specimen import Check, Overruling
from examiner.examination.verbal import VerbalScale
from examiner.validation import marking, reshaping
from examiner.wording.results import ratio_words
from tests.evidence import codes, examine, references, specimen, treated

SIMULATED = specimen("Q1", 1, simulated=True)


def overruled(item, check):
    return replace(item, overrulings=(Overruling(check, "Seen on the original."),))


@pytest.mark.parametrize(
    "questioned",
    [
        specimen("Q1", 1, writer=3),
        treated("Q1", 20, reshaping.keep_initials),
        treated("Q1", 20, marking.doodle),
    ],
    ids=["another name", "initials", "a doodle"],
)
def test_what_is_not_this_signature_gets_a_score_and_no_outcome(questioned):
    (finding,) = examine(*references(5), questioned).findings
    assert finding.ratio_withheld.code == "not-comparable" and "not-comparable" in codes(finding.warnings)
    assert finding.log10_lr is finding.density is finding.graphometry is None
    assert finding.score is not None
    assert "Ask for references" in ratio_words(finding, VerbalScale()).sentence


def test_a_stamp_alone_is_refused():
    examination = examine(*references(5), treated("Q1", 20, marking.stamp_alone))
    assert not examination.findings and "was found" in examination.failures[0].cause


def test_the_examiner_can_overrule_not_comparable():
    (finding,) = examine(
        *references(5), overruled(specimen("Q1", 1, writer=3), Check.NOT_COMPARABLE)
    ).findings
    assert finding.log10_lr < 0


@pytest.mark.parametrize("stray", [specimen("K3", 1, writer=3), treated("K3", 3, reshaping.keep_initials)])
def test_a_stray_reference_is_set_aside_and_changes_no_score(stray):
    examination = examine(*references(2), stray, SIMULATED)
    assert examination.counted == ("K1", "K2")
    assert examination.references[2].notices[0].code == "reference-set-aside"
    assert examination.findings[0].score == pytest.approx(
        examine(*references(2), SIMULATED).findings[0].score
    )


def test_the_examiner_can_vouch_for_a_stray_reference():
    stray = overruled(specimen("K3", 1, writer=3), Check.REFERENCE_SET_ASIDE)
    assert examine(*references(2), stray, SIMULATED).counted == ("K1", "K2", "K3")


@pytest.mark.parametrize("count", [1, 2])
def test_a_sideways_reference_counts_as_it_would_upright(count):
    sideways = examine(*references(count), treated("K9", 9, reshaping.turn_sideways), SIMULATED)
    upright = examine(*references(count), specimen("K9", 9), SIMULATED)
    assert sideways.counted == upright.counted
    assert "turned" in codes(sideways.references[-1].notices)
    assert sideways.findings[0].score == pytest.approx(upright.findings[0].score, abs=0.7)


@pytest.mark.parametrize("count", [2, 6])
def test_references_by_different_writers_give_no_ratio(count):
    examination = examine(
        *(specimen(f"K{n}", 1, writer=n) for n in range(1, count + 1)), specimen("Q1", 2, writer=1)
    )
    assert examination.counted == () and "references-disagree" in codes(examination.warnings)
    assert examination.findings[0].ratio_withheld.code == "references-disagree"


def test_each_questioned_signature_meets_the_form_that_fits_it():
    short = [treated(f"K{n}", n, reshaping.keep_initials) for n in (6, 7, 8)]
    examination = examine(
        *references(5), *short, specimen("Q1", 20), treated("Q2", 21, reshaping.keep_initials)
    )
    full, initials = examination.findings
    assert examination.further_forms == (("K6", "K7", "K8"),) and "another-form" in codes(
        examination.warnings
    )
    assert (full.compared_with, initials.compared_with) == (examination.counted, ("K6", "K7", "K8"))
    assert full.score == pytest.approx(examine(*references(5), specimen("Q1", 20)).findings[0].score)
    assert initials.log10_lr > 0 and initials.density is None
    assert {len(row.references) for row in initials.rows} == {len(examination.row_labels(initials))}
