from dataclasses import replace

import numpy as np
import pytest

from examiner.examination.checking import stamps
from examiner.examination.extracting import Measurer, Sizing
from tests.evidence import specimen


@pytest.mark.parametrize(("share", "named"), [(0.008, False), (0.1, True)])
def test_a_shared_mark_is_named_only_if_it_leaves_more_than_crumbs(share, named, monkeypatch):
    def lifted(ink, *_):
        mask, places = ink.mask.copy(), np.flatnonzero(ink.mask)
        mask.ravel()[places[: round(share * places.size)]] = False
        return replace(ink, mask=mask)

    monkeypatch.setattr(stamps, "without_shared_marks", lifted)
    item = Measurer().measured(specimen("K1", 1), Sizing())
    after = stamps.without_marks(item, ("a mark",))
    assert ("shared-marks" in {each.code for each in after.measurements.findings}) == named
    assert (after is item) != named
