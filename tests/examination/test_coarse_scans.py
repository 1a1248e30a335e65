import io

import cv2
import numpy as np
import pytest
from PIL import Image

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import MemorySource, Role, Specimen
from examiner.ink.coarsening import Grain, common_grain
from examiner.ink.paper import gray_of
from tests.evidence import WRITER, references, specimen
from tools.synthetic import signature

FINE, FAX = Grain(1, 1, False), Grain(3.06, 1.47, True)


def coarse(label, attempt, across_dpi=100, down_dpi=100, one_bit=False, simulated=False):
    gray = gray_of(signature(WRITER, attempt, simulated=simulated).pixels)
    small = cv2.resize(gray, None, fx=across_dpi / 300, fy=down_dpi / 300, interpolation=cv2.INTER_AREA)
    file = io.BytesIO()
    pixels = cv2.threshold(small, 0, 255, cv2.THRESH_OTSU)[1] if one_bit else small
    Image.fromarray(pixels).save(file, "TIFF", dpi=(across_dpi, down_dpi))
    role = Role.REFERENCE if label[0] == "K" else Role.QUESTIONED
    return Specimen(label, role, MemorySource(f"{label}.tif", file.getvalue()))


def scores(*specimens):
    return np.array([finding.score for finding in Pipeline().examine(Request(specimens)).findings])


def test_the_coarser_side_sets_the_grain_and_one_odd_reference_does_not():
    assert common_grain(Grain(1.5, 1.5, True), [FINE] * 3) is None
    assert common_grain(FINE, [FINE, FINE, FAX]) is None
    assert common_grain(FAX, [FINE] * 3) == common_grain(FINE, [FINE, FAX, FAX])
    assert common_grain(FAX, [FINE]) == pytest.approx(FAX, rel=0.1)


@pytest.mark.parametrize(
    "how", [{}, {"across_dpi": 204, "down_dpi": 98, "one_bit": True}], ids=["gray", "fax"]
)
def test_a_coarse_side_scores_as_if_both_were_coarse(how):
    known, questioned = [coarse(f"K{n}", n, **how) for n in range(1, 7)], range(20, 24)
    level = scores(*known, *(coarse(f"Q{n}", n, **how) for n in questioned))
    *natural, simulated = scores(
        *references(6),
        *(coarse(f"Q{n}", n, **how) for n in questioned),
        coarse("Q9", 9, simulated=True, **how),
    )
    reverse = scores(*known, *(specimen(f"Q{n}", n) for n in questioned))
    assert min(natural) > max(simulated, 0)
    assert abs(np.mean(natural - level)) < 0.5
    assert abs(np.mean(reverse - level)) < 0.5


def test_a_coarse_item_changes_no_other_result():
    alone = scores(*references(5), specimen("Q2", 20))
    assert scores(*references(5), coarse("Q1", 21), specimen("Q2", 20))[1] == alone[0]


def test_a_thumbnail_of_unknown_scale_gets_a_fair_ratio_and_no_density():
    tiny = coarse("Q1", 20, across_dpi=45, down_dpi=45)
    (finding,) = Pipeline().examine(Request((*references(6), tiny))).findings
    assert finding.score > 0 and finding.density is None
    assert {"low-resolution", "unknown-scale"} <= {notice.code for notice in finding.warnings}
