from functools import partial

import numpy as np
import pytest

from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.methods import density
from examiner.validation import marking, reshaping
from examiner.visuals import overlays, palette
from examiner.visuals.as_compared import AsCompared, changed_references
from examiner.visuals.legend import Key
from examiner.visuals.stroke_maps import spread_over
from tests.evidence import references, specimen, treated
from tests.examination.test_common_terms import squeezed


def examined(*specimens):
    pipeline, request = Pipeline(), Request(specimens)
    return Images(pipeline), request, pipeline.examine(request)


def as_compared(questioned):
    images, request, examination = examined(*references(4), questioned)
    return AsCompared.of(images.workings(request, examination, "Q1").renditions["Q1"])


def having(overlay, colour):
    return np.argwhere((overlay.pixels() == (*bytes.fromhex(colour[1:]), 255)).all(axis=2))


def test_each_pixel_takes_the_colour_of_its_nearest_point_unless_that_is_far():
    mask = np.zeros((1, 50), bool)
    mask[0, [0, 1, 3, 4, 49]] = True
    levels = spread_over(mask, np.array([[0, 0], [0, 4]]), np.array([0.0, 2.0]))
    pixels = overlays.graded(levels, Key("", ("#0000FF", "#FF0000"))).pixels()[0]
    assert pixels[[1, 3]].tolist() == [[0, 0, 255, 255], [255, 0, 0, 255]]
    assert not pixels[[2, 49]].any()


def test_the_key_to_two_superimposed_signatures_has_the_colour_that_they_make():
    both = overlays.superimposed([np.ones((1, 1), bool)] * 2, ("K1", "Q1"))
    *colour, opacity = both.pixels()[0, 0] / 255
    on_paper = 255 * (1 - opacity + opacity * np.array(colour))
    assert on_paper == pytest.approx(list(bytes.fromhex(both.legend[-1].colour[1:])), abs=2)


def test_a_date_that_was_left_out_has_its_own_colour_beside_the_writing():
    overlay = as_compared(treated("Q1", 20, partial(marking.add_date, style=0))).overlay
    left_out, kept = having(overlay, palette.LEFT_OUT), having(overlay, palette.WRITING)
    assert len(left_out) > 200 and left_out[:, 1].min() > kept[:, 1].max()
    assert (palette.LEFT_OUT,) in [key.colours for key in overlay.legend]


def test_a_turned_signature_is_shown_level_and_to_scale_and_a_reshaped_one_is_not_to_scale():
    turned = as_compared(treated("Q1", 20, reshaping.turn_sideways))
    rows, columns = np.ptp(having(turned.overlay, palette.WRITING), axis=0)
    assert columns > 2 * rows and turned.to_scale
    assert not as_compared(treated("Q1", 20, squeezed)).to_scale


def test_nothing_is_offered_where_nothing_was_undone():
    _, _, examination = examined(*references(4), specimen("Q1", 20))
    assert changed_references(examination.findings[0], examination) == []


@pytest.mark.parametrize("count", [1, 3])
def test_the_ink_that_is_shown_is_the_ink_that_was_measured_under_a_shared_stamp(count):
    stamp = partial(marking.add_stamp, design=0)
    known = [treated(f"K{n}", n, stamp, n) for n in range(1, count + 1)]
    images, request, examination = examined(*known, treated("Q1", 20, stamp))
    for label, reading in examination.readings.items():
        assert density.measure(images.measured_ink(request, examination, label)) == reading.density
    assert density.measure(images.ink(request.specimen("Q1"), examination.sizing)) != reading.density
