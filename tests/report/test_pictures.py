"""Pictures are at the scale that they state, and marks fall where they belong."""

import re

import numpy as np
import pytest

from examiner.casefile import examiner_verbs, item_verbs
from examiner.casefile.records import Annotation, Category, Shape
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.report.options import Section
from examiner.visuals import palette
from tests.report.reading import Printed, new_case
from tools.synthetic import png_bytes, signature


def near(pixels, colour):
    return np.argwhere(np.abs(pixels - np.array(list(bytes.fromhex(colour[1:])))).max(axis=2) < 40)


@pytest.mark.parametrize("dpi", [200, 600])
def test_a_chart_is_at_its_stated_scale_with_the_annotation_in_place(tmp_path, dpi):
    """Two green squares lie 20 mm apart amid the writing, and the examiner has drawn a box between them."""
    writing, margin = signature(8, 0, dpi=dpi).pixels, 150
    page = np.pad(writing, ((margin, margin), (margin, margin), (0, 0)), "edge")
    px_per_mm, (row, column) = dpi / 25.4, (side // 2 for side in page.shape[:2])
    left, right, half = round(column - 10 * px_per_mm), round(column + 10 * px_per_mm), round(px_per_mm / 2)
    for middle in (left, right):
        page[row - half : row + half, middle - half : middle + half] = (0, 255, 0)
    case, region = new_case(tmp_path), Region(box=Box(margin, margin, *writing.shape[1::-1]))
    source = MemorySource("page.png", png_bytes(Scan(page, dpi)))
    case.apply(item_verbs.add([item_verbs.Arrival(source, region, Role.QUESTIONED, 1)]))
    corners = (row - 3.0 * half, column - 10.0 * half), (row + 3.0 * half, float(column))
    case.apply(examiner_verbs.annotate(Annotation(0, 1, Shape.BOX, Category.DIFFERENCE, corners, "")))

    printed = Printed(case, part="annex", sections=frozenset({Section.CHARTS}))
    number = next(index for index, text in enumerate(printed.pages) if "Q1, questioned" in text)
    stated = re.search(r"Shown at (?:(\d+)% of )?actual size", printed.pages[number])[1] or 100
    pixels = printed.document[number].render(scale=10 * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3]
    green = near(pixels, "#00FF00")
    green = green[green[:, 0] < green[:, 0].min() + 40]
    apart_mm = 2 * np.abs(green[:, 1] - green[:, 1].mean()).mean() / 10
    assert apart_mm == pytest.approx(20 * int(stated) / 100, rel=0.02)
    box = near(pixels[green[:, 0].min() : green[:, 0].max()], palette.CATEGORIES["difference"])
    assert box[:, 1].max() == pytest.approx(green[:, 1].mean(), abs=5)
