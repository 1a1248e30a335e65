"""Boxes around signatures that touch each hold some of the other's ink."""

from dataclasses import replace

import numpy as np

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import MemorySource
from examiner.formats.region import Box, Region
from tests.evidence import WRITER, references, specimen
from tools.synthetic import png_bytes, signature


def test_ink_that_two_questioned_boxes_share_is_no_copy():
    scan = signature(WRITER, 20)
    rows, columns = scan.pixels.shape[:2]
    page = replace(scan, pixels=np.pad(scan.pixels, ((rows, rows), (0, 0), (0, 0)), "median"))
    source = MemorySource("page.png", png_bytes(page))

    def copies(label, spare):
        boxed = [
            replace(specimen(each, 1), source=source, where=Region(box=Box(0, top, columns, rows + spare)))
            for each, top in ((label, rows - spare), ("Q2", rows))
        ]
        return Pipeline().examine(Request((*references(3), *boxed))).findings[-1].copies

    assert copies("Q1", rows // 2) == ()
    assert copies("Q1", rows // 10) == ("Q1",)
    assert copies("K4", rows // 2) == ("K4",)
