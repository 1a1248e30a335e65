"""Two signatures whose strokes cross are each measured without the other."""

from dataclasses import replace

import numpy as np
import pytest

from examiner.detection.finder import find_signatures, with_margin
from examiner.examination.extracting import extract
from examiner.examination.sizing import Sizing
from examiner.formats.region import Box, BrushStroke, Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.masks import grow
from examiner.quality.suitability import assess
from tools.synthetic.sheet import DPI, Sheet
from tools.synthetic.signing import sign


@pytest.fixture(scope="module")
def page():
    """The scan, each signer's region, and where each one's ink is."""
    sheet, inks, y = Sheet("touching", 150, 120), [], 45
    sheet.text(8, 18, "The parties have signed this agreement on the date that stands at its head, and")
    for writer in (3, 12):
        light = np.atleast_3d(sign(writer, 0, False, DPI)).mean(axis=2)
        box = sheet.lay(30, y, np.dstack([light] * 3))
        inks.append(np.argwhere(light < 0.8) + np.array([box.top, box.left]))
        y += len(light) / DPI * 25.4 - 12
    scan = Scan(sheet.scan(), DPI)
    masks = np.zeros((2, *scan.pixels.shape[:2]), bool)
    for mask, points in zip(masks, inks, strict=True):
        mask[tuple(points.T)] = True
    return scan, [Region(box=with_margin(find.box, scan)) for find in find_signatures(scan)], masks


def own_and_foreign(ink, own):
    on_own = grow(own, 2)[tuple(np.rint(ink.to_scan(np.argwhere(ink.mask))).astype(int).T)]
    return on_own.sum() / ink.scale**2, (~on_own).sum() / ink.scale**2


@pytest.mark.parametrize("signer", [0, 1])
def test_the_neighbours_strokes_are_taken_out_and_that_is_said(page, signer):
    scan, regions, masks = page
    ink = extract(scan, regions[signer], Sizing())
    own, foreign = own_and_foreign(ink, masks[signer])
    all_own, all_foreign = own_and_foreign(extract_ink(scan, regions[signer]), masks[signer])
    assert all_foreign > all_own / 3 and foreign < all_foreign / 3 and own > 0.85 * all_own
    assert "neighbour-removed" in {each.code for each in assess(scan, regions[signer], ink)}


def test_with_no_scale_it_is_sized_without_its_neighbour(page):
    scan, regions, _ = page
    ink = extract(scan, regions[0], Sizing(120, use_resolution=False))
    assert ink.parted and ink.size_px == pytest.approx(120, rel=0.04)


def test_the_brush_restores_what_was_given_to_the_neighbour(page):
    scan, (region, _), _ = page
    everywhere = BrushStroke(True, 2000, ((region.box.top, region.box.left),))
    restored = extract(scan, replace(region, brush=(everywhere,)), Sizing())
    assert restored.mask[extract_ink(scan, region).mask].all()


def test_a_box_around_both_keeps_both(page):
    scan, _, masks = page
    rows, columns = (np.flatnonzero(masks.any(axis=axes))[[0, -1]] for axes in ((0, 2), (0, 1)))
    both = Region(box=Box(columns[0], rows[0], np.ptp(columns), np.ptp(rows)))
    assert not extract(scan, both, Sizing()).parted
