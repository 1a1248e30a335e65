"""Where each signature was taken from, what cleaning removed from it, and the examiner's edits."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from examiner.examination.result import Reading
from examiner.examination.specimen import Role
from examiner.formats.region import Region, placement
from examiner.formats.scan import Scan
from examiner.ink.model import Ink
from examiner.report import svg
from examiner.report.blocks import Blocks, Cell, Figure, Strong, Table
from examiner.report.marks import badge, with_brush
from examiner.report.prose import NONE, clipped, columns, heading, label_list, said
from examiner.report.subjects import Subject
from examiner.report.views import Crop, Mark, View, column_width_mm, plate, reduced, scan_view
from examiner.visuals import overlays, palette
from examiner.wording.phrases import say

_MOST_PAGES = 3
_MOST_CLEANED = 2
"""Images that the examiner edited are all shown, whatever their number."""
_PAGE_PX = 1000
_CONTEXT_SHARE = 0.5
"""A box that takes more of its image than this has no context to show."""
_SLIGHT = 0.02
"""Cleaning that touches less than this share of the marks is not worth a picture."""
_COLOURS = {
    Role.REFERENCE: palette.REFERENCE,
    Role.QUESTIONED: palette.QUESTIONED,
    Role.SIMULATION: palette.SIMULATION,
}

Shown = Sequence[tuple[Subject, Reading]]


def edits(region: Region) -> list[str]:
    """Return what the examiner did to the cleaning, in words."""
    restoring = sum(stroke.restores for stroke in region.brush)
    strokes = {"annex.erasing": len(region.brush) - restoring, "annex.restoring": restoring}
    colour = [say("annex.picked", colour=list(map(str, region.ink_colour)))] if region.ink_colour else []
    return [*colour, *(say(text_id, count=count) for text_id, count in strokes.items() if count)]


def pages(shown: Shown) -> Blocks:
    boxed: dict[tuple[str, int], list[tuple[Subject, Reading]]] = {}
    for subject, reading in shown:
        if reading.region.box:
            boxed.setdefault((reading.sha256, reading.region.page), []).append((subject, reading))
    views = [view for members in list(boxed.values())[:_MOST_PAGES] if (view := _page(members))]
    if not views:
        return
    sides = [max(view.crop.right, view.crop.bottom / 1.3) for view in views]
    width_mm = column_width_mm(_MOST_PAGES)
    pictures = [view.picture(width_mm / side) for view, side in zip(views, sides, strict=True)]
    yield Figure(
        say("annex.pages.some" if len(boxed) > _MOST_PAGES else "annex.pages"), pictures, _MOST_PAGES
    )


def _page(members: Shown) -> View | None:
    subject, first = members[0]
    scan = subject.scan(first)
    crop = Crop.whole(scan.pixels)
    if np.prod(placement(scan, first.region)[1]) > _CONTEXT_SHARE * crop.bottom * crop.right:
        return None
    image = svg.raster(reduced(scan.pixels, _PAGE_PX), *crop.rectangle, lossless=False)
    marks = tuple(_box(scan, reading) for _, reading in members)
    return View(
        say("annex.page", file=clipped(first.name, 40), page=first.region.page), crop, False, image, marks
    )


def _box(scan: Scan, reading: Reading) -> Mark:
    matrix, (rows, columns) = placement(scan, reading.region)
    corners = np.array([(0, 0, 1), (0, columns, 1), (rows, columns, 1), (rows, 0, 1), (0, 0, 1)])
    xy, colour = (corners @ matrix.T)[:, ::-1], _COLOURS[reading.role]

    def mark(mm: float) -> str:
        tag = badge(reading.label, np.maximum(xy[0], 3 * mm), colour, 0.85 * mm)
        return svg.polyline(xy, colour, 0.3 * mm) + tag

    return mark


def cleaning(shown: Shown) -> Blocks:
    rows: list[list[Cell]] = []
    pairs: dict[str, tuple[View, View]] = {}
    for subject, reading in shown:
        ink, edited = subject.ink(reading.label), edits(reading.region)
        removed = np.count_nonzero(ink.removed) / np.count_nonzero(ink.removed | ink.mask)
        obscured = np.count_nonzero(ink.obscured) / np.count_nonzero(ink.mask)
        if edited or max(removed, obscured) >= _SLIGHT:
            rows.append(
                [Strong(reading.label), "; ".join(edited) or NONE, f"{removed:.1%}", f"{obscured:.1%}"]
            )
            if edited or len(pairs) < _MOST_CLEANED:
                pairs[reading.label] = _before_and_after(ink, reading)
    yield heading("annex.cleaning", 2)
    yield said("annex.cleaning.lead")
    if not rows:
        yield said("annex.cleaning.slight", share=_SLIGHT)
        return
    titles = columns("annex.cleaning.columns", 14, 1, 30, 30, numbers=2)
    yield Table(say("annex.cleaning.caption", share=_SLIGHT), titles, rows)
    views = [view for pair in pairs.values() for view in pair]
    yield plate(say("annex.cleaning.figure", items=label_list(pairs)), views, columns=2)


def _before_and_after(ink: Ink, reading: Reading) -> tuple[View, View]:
    before = scan_view(ink, say("annex.as-scanned", label=reading.label), Crop.whole(ink.mask))
    overlay = overlays.tint(ink.mask, overlays.WRITING) + overlays.cleaning(ink)
    after = replace(before, title=say("annex.as-measured", label=reading.label), rasters="").under(overlay)
    return before, with_brush(after, ink, reading.region.brush)
