import datetime
import re
from dataclasses import replace
from math import log10

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examiner.errors import ExaminerError
from examiner.examination.advice import reference_advice
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import Provenance
from examiner.examination.verbal import VerbalScale
from examiner.methods.protocol import MethodResult
from examiner.methods.strokes import Ratio
from examiner.wording import results as wording
from tests.evidence import references, specimen

SCALE = VerbalScale()


@pytest.fixture(scope="module")
def examination():
    return Pipeline().examine(Request((*references(6), specimen("Q1", 20))))


def with_ratio(examination, log10_lr, bound=None):
    return replace(examination.findings[0], ratio=Ratio(log10_lr, log10_lr, bound, (), 1.0))


@pytest.mark.parametrize(
    ("times", "bound", "figure", "band"),
    [
        (1.0, None, "about 1", "No support"),
        (1.99, None, "about 1.9", "No support"),
        (99.9, None, "about 99", "Moderate support that it is a natural"),
        (100, None, "about 100", "Moderately strong support that it is a natural"),
        (1234, "upper", "at least 1,200", "Strong support that it is a natural"),
        (1 / 47, "lower", "at most 1/47", "Moderate support that it is not a natural"),
    ],
)
def test_the_figure_and_its_band_agree(examination, times, bound, figure, band):
    words = wording.ratio_words(with_ratio(examination, log10(times), bound), SCALE)
    assert words.figure == figure and words.band.startswith(band)


def test_each_direction_names_what_it_cannot_exclude(examination):
    high, low = (wording.ratio_words(with_ratio(examination, each), SCALE).caveat for each in (2, -2))
    assert "transfer" in high and "tracing" in high
    assert "disguise" in low and "impairment" in low and "over the years" in low


@given(st.floats(-7, 7))
def test_no_sentence_gives_a_verdict(examination, log10_lr):
    finding, rule = with_ratio(examination, log10_lr), examination.density_rule
    sentences = (
        *map(str, vars(wording.ratio_words(finding, SCALE)).values()),
        *wording.in_brief(finding, rule, SCALE, None),
        wording.density_sentence(finding, rule),
        wording.features_sentence(finding, SCALE),
        wording.disagreement(finding, SCALE),
    )
    assert not re.search("genuine|forge|pressure|grapho", " ".join(sentences), re.IGNORECASE)


def test_disagreement_is_explained_only_when_there_is_one(examination):
    agreeing = 2 if examination.findings[0].density.below_threshold else -2
    assert not wording.disagreement(with_ratio(examination, agreeing), SCALE)
    assert "other way" in wording.disagreement(with_ratio(examination, -agreeing), SCALE)


@pytest.mark.parametrize("edges", [(), (1,), (10, 2), (2, float("inf")), (float("nan"),)])
def test_a_senseless_scale_is_refused(edges):
    with pytest.raises(ExaminerError):
        VerbalScale(edges, ("word",) * len(edges))


def dated(years, questioned):
    specimens = [*references(len(years)), specimen("Q1", 20)]
    dates = (Provenance(datetime.date(year, 1, 1)) for year in (*years, questioned))
    return Request(tuple(replace(each, provenance=date) for each, date in zip(specimens, dates, strict=True)))


def test_advice_names_too_few_references_and_a_gap_in_time(examination):
    advice = {
        each.code: each.message for each in reference_advice(dated(range(2000, 2006), 2015), examination)
    }
    assert "6 reference" in advice["few-references"] and "10.0 years" in advice["far-in-time"]


def test_a_deviation_that_a_reference_exceeds_is_not_called_far(examination):
    finding, rule = examination.findings[0], examination.density_rule
    inside = replace(
        finding,
        results={"density": MethodResult(replace(finding.density, d_rms=0.99 * rule.decision.simple))},
    )
    assert "at the edge of" in wording.density_sentence(inside, rule, c=1e-9)
    assert "near" in wording.density_sentence(inside, rule, c=rule.decision.c_max)
