import datetime
from dataclasses import replace
from functools import cache

import cv2
import msgspec
import numpy as np
import pytest

from examiner.examination.checking.change_points import find_change
from examiner.examination.dates import Period, period_of, read_date
from examiner.examination.drift import Drift, StylePeriod
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.result import Examination
from examiner.examination.specimen import MemorySource, Provenance, Role, Specimen
from tests.evidence import WRITER, codes, specimen
from tools.synthetic import png_bytes
from tools.synthetic.ageing import aged_signature

FRAILTY = (0, 0, 0, 0, 0.1, 0.1, 0.7, 0.8, 0.9, 1)
YEARS = (2010, 2011, 2012, 2013, 2014, 2015, 2020, 2021, 2022, 2023)
PIPELINE = Pipeline()


@cache
def aged_png(attempt, frailty):
    return png_bytes(aged_signature(WRITER, attempt, frailty))


def aged(label, frailty, when):
    role, attempt = (Role.REFERENCE, 0) if label[0] == "K" else (Role.QUESTIONED, 50)
    source = MemorySource(f"{label}.png", aged_png(attempt + int(label[1:]), frailty))
    return Specimen(label, role, source, provenance=Provenance(when and read_date(str(when))))


def ageing(years=YEARS):
    return [aged(f"K{n}", *each) for n, each in enumerate(zip(FRAILTY, years, strict=True), 1)]


@pytest.fixture(scope="module")
def will():
    questioned = (
        aged("Q1", 0, "2023-06"),
        aged("Q2", 0.9, "2023-06"),
        aged("Q3", 0, "2012-05-01"),
        aged("Q4", 0, None),
        aged("Q5", 0, "2011 to 2022"),
        specimen("Q6", 3, Provenance(datetime.date(2012, 1, 1)), writer=8),
        specimen("Q7", 4, Provenance(datetime.date(2023, 6, 1)), simulated=True),
    )
    request = Request((*ageing(), *questioned))
    return request, PIPELINE.examine(request)


def test_the_references_fall_into_periods(will):
    _, examination = will
    assert [len(each.labels) for each in examination.drift.periods] == [6, 4]
    assert "drift" in codes(examination.warnings)
    assert msgspec.json.decode(msgspec.json.encode(examination), type=Examination).drift == examination.drift


def test_a_steady_signature_dated_in_the_tremulous_years_gets_no_ratio(will):
    finding = will[1].finding("Q1")
    assert finding.ratio is None and finding.ratio_withheld.code == "other-period"
    assert "2010 to 2015" in finding.ratio_withheld.message


@pytest.mark.parametrize(("label", "period"), [("Q2", 1), ("Q3", 0)])
def test_a_signature_of_its_period_is_compared_with_that_period(will, label, period):
    request, examination = will
    finding = examination.finding(label)
    assert finding.log10_lr > 0 and "near-in-time" in codes(finding.warnings)
    assert finding.compared_with == examination.drift.periods[period].labels
    assert {len(row.references) for row in finding.rows} == {len(examination.row_labels(finding))}
    assert tuple(PIPELINE.workings(request, examination, label).renditions)[1:] == finding.compared_with


@pytest.mark.parametrize("label", ["Q4", "Q5"])
def test_with_no_telling_date_every_reference_is_used_and_that_is_said(will, label):
    finding = will[1].finding(label)
    assert len(finding.compared_with) == 10 and "drift-unresolved" in codes(finding.warnings)


def test_unsteady_references_do_not_vouch_for_a_simulation_of_the_early_style(will):
    assert (will[1].finding("Q7").log10_lr or 0) < 1


def test_another_name_fits_no_period(will):
    finding = will[1].finding("Q6")
    assert finding.ratio_withheld.code == "not-comparable"
    assert {len(row.references) for row in finding.rows} == {len(will[1].row_labels(finding))}


def test_dates_that_do_not_follow_the_change_alter_no_number(will):
    shuffled = ageing((2022, 2010, 2014, 2021, 2012, 2015, 2011, 2023, 2013, 2020))
    examination = PIPELINE.examine(Request((*shuffled, aged("Q4", 0, 2023))))
    assert not examination.drift.present and "drift" not in codes(examination.warnings)
    assert examination.findings[0].score == will[1].finding("Q4").score


def test_two_dated_references_with_a_tremor_do_not_vouch_for_a_steady_signature_of_their_date():
    known = [*ageing([None] * 10)[:6], aged("K9", 0.9, 2022), aged("K10", 1, 2023)]
    questioned = aged("Q1", 0, "2023-06"), aged("Q4", 0, None), aged("Q2", 0.9, "2023-06")
    examination = PIPELINE.examine(Request((*known, *questioned)))
    steady, undated, tremulous = examination.findings
    assert examination.drift is None
    assert steady.ratio_withheld.code == "other-period" and "(K9, K10)" in steady.ratio_withheld.message
    assert undated.log10_lr > 0 and tremulous.log10_lr > 0


def test_a_signature_gets_no_more_support_than_its_contemporaries_give_if_it_is_unlike_them():
    def restyled(number):
        scan = aged_signature(WRITER, number, 0)
        rows, columns = np.indices(scan.pixels.shape[:2], np.float32)
        bent = cv2.remap(
            scan.pixels,
            columns + 14 * np.sin(rows / 25),
            rows + 14 * np.sin(columns / 25),
            cv2.INTER_CUBIC,
            borderMode=cv2.BORDER_REPLICATE,
        )
        source = MemorySource(f"{number}.png", png_bytes(replace(scan, pixels=bent)))
        return replace(aged(f"K{number}", 0, 2023), source=source)

    request = Request((*ageing([None] * 10)[:6], restyled(7), restyled(8), aged("Q1", 0, 2023)))
    [finding] = PIPELINE.examine(request).findings
    assert 0 <= finding.log10_lr < finding.score and finding.ratio.bound is None
    [notice] = [each for each in finding.warnings if each.code == "lowered-by-date"]
    assert "(K7, K8)" in notice.message


def test_a_step_in_tremor_alone_is_a_change():
    random = np.random.default_rng(0)
    points = random.normal(size=(11, 20))
    apart = np.log(np.linalg.norm(points[:, None] - points, axis=2) + np.eye(11))
    features = 3 * points
    features[:, 5] = random.normal(size=11) + 5 * (np.arange(11) >= 7)
    assert find_change(np.arange(11), apart, features, 5).first_after == 7
    assert find_change(np.arange(11), apart, features, 0) is None


def test_a_date_is_part_of_the_key(will):
    *rest, last = will[0].specimens
    assert Request((*rest, replace(last, provenance=Provenance()))).key != will[0].key


@pytest.mark.parametrize("years", [[2020] * 10, [None] * 6 + [2020, 2021, 2022, 2023]])
def test_one_date_or_few_dates_are_not_tested(years):
    assert PIPELINE.examine(Request(tuple(ageing(years)))).drift is None


def test_chance_seldom_gives_a_change():
    random, found = np.random.default_rng(0), 0
    for _ in range(100):
        points = random.normal(size=(10, 20))
        apart = np.log(np.linalg.norm(points[:, None] - points, axis=2) + np.eye(10))
        found += find_change(np.arange(10), apart, 3 * points, 0) is not None
    assert found <= 3


@pytest.mark.parametrize(
    ("year", "near"), [(1990, "AB"), (2009, "A"), (2017, "AB"), (2019, "B"), (2024, "B")]
)
def test_a_date_belongs_to_a_period_only_if_it_is_clearly_nearer(year, near):
    spans = {"A": (2010, 2015), "B": (2020, 2023)}
    periods = (
        StylePeriod((name,), Period(*(datetime.date(y, 1, 1) for y in ends))) for name, ends in spans.items()
    )
    found = Drift(tuple(periods)).near(period_of(datetime.date(year, 6, 1)))
    assert "".join(each.labels[0] for each in found) == near
