from dataclasses import replace
from functools import cache, partial

import cv2
import numpy as np
import pytest

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.result import Limit
from examiner.examination.specimen import Pen, Provenance
from examiner.formats.scan import Scan
from examiner.methods.table import GRAPHOMETRY
from examiner.validation import marking, reshaping
from examiner.validation.pens import Instrument, redraw
from tests.evidence import codes, examine, references, specimen, treated


def turned_by(angle_deg):
    def turn(scan, random):
        square = np.pad(
            scan.pixels, [(max(scan.pixels.shape) - n // 2,) * 2 for n in scan.pixels.shape], "median"
        )
        matrix = cv2.getRotationMatrix2D(np.divide(square.shape[::-1], 2), angle_deg, 1)
        return Scan(
            cv2.warpAffine(square, matrix, square.shape[::-1], borderMode=cv2.BORDER_REPLICATE), scan.dpi
        )

    return turn


def squeezed(scan, random):
    return Scan(cv2.resize(scan.pixels, None, fx=0.6, fy=1, interpolation=cv2.INTER_AREA), scan.dpi)


def natural_and_simulated(treatment, known=None):
    questioned = treated("Q1", 20, treatment), treated("Q2", 1, treatment, simulated=True)
    return examine(*(known or references(6)), *questioned).findings


@cache
def simulation_unchanged():
    return natural_and_simulated(lambda scan, random: scan)[1].score


def assert_told_apart(natural, simulated):
    """The synthetic simulation is a very close one, in the writer's own pen. No treatment may lift it."""
    assert natural.log10_lr > 0.5
    assert simulated.score < min(simulation_unchanged() + 0.5, natural.score - 0.5)


@pytest.mark.parametrize("angle_deg", [-25, 50, 90, 180, -130])
def test_a_turn_is_undone_and_named(angle_deg):
    natural, simulated = natural_and_simulated(turned_by(angle_deg))
    assert_told_apart(natural, simulated)
    (message,) = (each.message for each in natural.warnings if each.code == "turned")
    named = int(message.split("°")[0].split()[-1]) * (-1 if "anticlockwise" in message else 1)
    assert abs((named - angle_deg + 180) % 360 - 180) < 6
    assert Limit.RESHAPED in natural.limits


@pytest.mark.parametrize(
    ("treatment", "code"),
    [(reshaping.mirror, "mirrored"), (squeezed, "reshaped"), (reshaping.cut_end, "part-compared")],
)
def test_what_was_undone_is_said_and_the_whole_image_methods_are_withheld(treatment, code):
    natural, simulated = natural_and_simulated(treatment)
    assert_told_apart(natural, simulated)
    assert code in codes(natural.warnings)
    assert natural.density is natural.graphometry.score is None
    assert natural.result(GRAPHOMETRY).rows


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_photograph_in_perspective_still_supports_the_writer(seed):
    (finding,) = examine(*references(6), treated("Q1", 20, reshaping.photograph_askew, seed)).findings
    assert finding.log10_lr > 0.5


def test_a_plain_signature_is_left_as_it_is():
    (finding,) = examine(*references(6), specimen("Q1", 20)).findings
    assert finding.limits == () and not any(finding.evidence.handicaps)
    assert finding.ratio.ink_weight > 0.8


@pytest.mark.parametrize("pen", list(Instrument))
def test_another_pen_on_either_side_is_not_charged_to_the_hand(pen):
    def with_pen(scan, random):
        return redraw(scan, pen, random)

    natural, simulated = natural_and_simulated(with_pen)
    assert natural.log10_lr > 0.5 and simulated.score < natural.score - 0.5
    known = [treated(f"K{n}", n, with_pen) for n in range(1, 7)]
    natural, simulated = natural_and_simulated(lambda scan, random: scan, known)
    assert natural.log10_lr > 0.5 and natural.score > simulated.score


def test_a_pen_recorded_as_another_kind_takes_the_ink_out():
    known = [replace(each, provenance=Provenance(pen=Pen.BALLPOINT)) for each in references(5)]
    (finding,) = examine(*known, specimen("Q1", 20, Provenance(pen=Pen.PENCIL))).findings
    assert finding.ratio.ink_weight == 0 and Limit.OTHER_PEN in finding.limits


@pytest.mark.parametrize("style", range(2))
def test_a_date_beside_every_reference_is_no_difference(style):
    known = [treated(f"K{n}", n, partial(marking.add_date, style=style), n) for n in range(1, 7)]
    natural, simulated = natural_and_simulated(lambda scan, random: scan, known)
    assert_told_apart(natural, simulated)
    assert "part-compared" in codes(natural.warnings) and Limit.PART_ONLY in natural.limits


def test_a_date_beside_the_questioned_signature_is_left_out():
    (finding,) = examine(*references(6), treated("Q1", 20, partial(marking.add_date, style=0))).findings
    assert finding.log10_lr > 0.5 and "writing-left-out" in codes(finding.warnings)


@pytest.mark.parametrize("count", [1, 5])
def test_one_stamp_on_both_sides_does_not_lift_a_simulation(count):
    stamp = partial(marking.add_stamp, design=0)
    known = [treated(f"K{n}", n, stamp, n) for n in range(1, count + 1)]
    natural, simulated = natural_and_simulated(stamp, known)
    unstamped = natural_and_simulated(lambda scan, random: scan, references(count))[1]
    assert natural.score > 0 and simulated.score < unstamped.score + 0.6
    assert Limit.SHARED_MARKS in natural.limits


def test_the_explanation_lies_on_the_item_as_it_was_scanned():
    pipeline, request = Pipeline(), Request((*references(4), treated("Q1", 20, turned_by(120))))
    examination = pipeline.examine(request)
    workings = pipeline.workings(request, examination, "Q1")
    scanned = pipeline.measurer.ink(request.specimen("Q1"), examination.sizing)
    near_ink = cv2.dilate(scanned.mask.view(np.uint8), np.ones((5, 5), np.uint8))
    assert near_ink[tuple(np.rint(workings.explanation.points).astype(int).T)].all()
    rows, columns = (side.stop - side.start for side in workings.renditions["Q1"].ink().bounds)
    assert columns > 1.5 * rows


@pytest.mark.parametrize("treatment", [reshaping.mirror, reshaping.photograph_askew, reshaping.cut_end])
def test_a_copy_of_a_reference_is_caught_however_it_lies(treatment):
    (finding,) = examine(*references(4), treated("Q1", 2, treatment)).findings
    assert finding.ratio is None and finding.copies == ("K2",)


def test_a_mirrored_reference_is_no_new_signature_and_its_original_is_a_copy():
    known = (*references(3), treated("K4", 2, reshaping.mirror), treated("K5", 9, reshaping.mirror))
    examination = examine(*known, specimen("Q1", 9))
    assert examination.counted == ("K1", "K2", "K3", "K5")
    assert examination.findings[0].copies == ("K5",)


def test_a_small_and_heavily_compressed_image_gets_no_ratio():
    def saved_at(factor):
        def save(scan, random):
            small = cv2.resize(scan.pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
            jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 15])[1]
            return Scan(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), None)

        return save

    small, large = examine(
        *references(5), treated("Q1", 20, saved_at(0.4)), treated("Q2", 21, saved_at(1))
    ).findings
    assert small.ratio is None and small.ratio_withheld.code == "too-degraded"
    assert large.log10_lr > 0 and "jpeg-damage" in codes(large.warnings)
