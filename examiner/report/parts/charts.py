"""The comparison charts, the examiner's annotations, the pages, and what was done to each image."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from examiner import palette
from examiner.casefile.records import Annotation, Category
from examiner.examination.result import Reading
from examiner.examination.specimen import Role
from examiner.imaging.region import Region, placement
from examiner.imaging.scan import Scan
from examiner.report import overlays, svg
from examiner.report.blocks import (
    Blocks,
    Column,
    Figure,
    Heading,
    Key,
    Panel,
    Picture,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.phrases import NONE, clipped, counted, day, label_list, listing
from examiner.report.subjects import Report, Subject
from examiner.report.views import Mark, View, Window, column_width_mm, common_scale, plate, reduced, scan_view

_MOST_PAGES = 9
_MOST_CLEANED = 6
"""Images that the examiner edited are all shown, whatever their number."""
_PAGE_PX = 1000
_CONTEXT_SHARE = 0.5
"""A box that takes more of its image than this has no context to show."""
_SLIGHT = 0.02
"""Cleaning that touches less than this share of the writing is not worth a picture."""
_COLOURS = {
    Role.REFERENCE: palette.REFERENCE,
    Role.QUESTIONED: palette.QUESTIONED,
    Role.SIMULATION: palette.SIMULATION,
}

Shown = dict[str, tuple[Subject, Reading]]


def charts(report: Report) -> Blocks:
    by_writer = [(subject, _charted(report, subject)) for subject in report.subjects]
    shown: Shown = {each.label: (subject, each) for subject, readings in by_writer for each in readings}
    if not shown:
        return
    yield Heading("Comparison charts")
    yield Text(
        "The signatures are shown as scanned, cut to the writing and compressed for printing; every "
        "measurement was made on the original files. A stated scale holds when this report is printed at "
        "100%, and the bars hold at any size."
    )
    views = {label: _view(report, subject, reading) for label, (subject, reading) in shown.items()}
    scale = common_scale(list(views.values()))
    for subject, readings in by_writer:
        labels = [each.label for each in readings]
        if labels and (subject.examination.references or subject is report.subjects[0]):
            used = {note.category for label in labels for note in _annotations(report, label)}
            legend = [
                Key(each.capitalize(), (palette.CATEGORIES[each],)) for each in Category if each in used
            ]
            yield plate(_caption(subject, readings), [views[label] for label in labels], legend, scale)
    yield from _pages(shown)
    yield from _preparation(report, shown)


def _annotations(report: Report, label: str) -> list[Annotation]:
    item = report.state.labelled(label)
    return report.state.annotations_on(item.id) if item else []


def _edits(region: Region) -> list[str]:
    restoring = sum(stroke.restores for stroke in region.brush)
    strokes = {"erasing brush stroke": len(region.brush) - restoring, "restoring brush stroke": restoring}
    colour = ["ink colour picked as RGB {}, {}, {}".format(*region.ink_colour)] if region.ink_colour else []
    return [*colour, *(counted(count, noun) for noun, count in strokes.items() if count)]


def _charted(report: Report, subject: Subject) -> list[Reading]:
    """Return the questioned items that are treated at length, annotated or edited, then the known ones."""
    examination, at_length = subject.examination, {each.label for each in subject.at_length}
    questioned = [
        each.reading
        for each in examination.findings
        if each.label in at_length or _edits(each.reading.region) or _annotations(report, each.label)
    ]
    return [*questioned, *examination.references, *examination.simulations]


def _caption(subject: Subject, readings: Sequence[Reading]) -> str:
    nouns = {
        Role.QUESTIONED: "questioned signature",
        Role.REFERENCE: "reference",
        Role.SIMULATION: "known simulation",
    }
    counts = {role: sum(each.role is role for each in readings) for role in nouns}
    whose = f" of {subject.name}"
    words = [
        counted(count, nouns[role]) + ("" if role is Role.QUESTIONED else whose)
        for role, count in counts.items()
        if count
    ]
    more = len(subject.examination.findings) - counts[Role.QUESTIONED]
    return f"{listing(words)}." + (
        f" The other questioned signatures ({more}) are not pictured." if more else ""
    )


def _view(report: Report, subject: Subject, reading: Reading) -> View:
    ink, date = subject.ink(reading.label), subject.comparison.request.specimen(reading.label).provenance.date
    uncounted = reading.role is Role.REFERENCE and reading.label not in subject.examination.counted
    title = (
        f"{reading.label}, {reading.role}"
        + (f", {day(date)}" if date else "")
        + (", not counted" * uncounted)
    )
    return overlays.with_annotations(scan_view(ink, title), ink, _annotations(report, reading.label))


def observations(report: Report) -> Blocks:
    """List the annotations. They are the examiner's findings, so they print even without the charts."""
    state = report.state
    listed = {item.id: item for item in state.listed()}
    notes = [each for each in state.annotations.values() if not each.removed and each.item in listed]
    if not notes:
        return
    yield Heading("Observations")
    rows = [
        [
            Strong(str(each.id)),
            listed[each.item].label + " (excluded)" * bool(listed[each.item].excluded),
            each.category.capitalize(),
            each.text.strip() or NONE,
        ]
        for each in notes
    ]
    columns = [Column("No.", 10), Column("Item", 22), Column("Kind", 22), Column("Observation", 1)]
    yield Panel(Voice.OBSERVED, [Table("Annotations, numbered as on the comparison charts.", columns, rows)])


def _pages(shown: Shown) -> Blocks:
    pages: dict[tuple[str, int], list[tuple[Subject, Reading]]] = {}
    for subject, reading in sorted(shown.values(), key=lambda pair: pair[1].role is not Role.QUESTIONED):
        if reading.region.box:
            pages.setdefault((reading.sha256, reading.region.page), []).append((subject, reading))
    views = [view for members in list(pages.values())[:_MOST_PAGES] if (view := _page(members))]
    if not views:
        return
    columns = 2 if len(views) <= 2 else 3
    pictures: list[Picture] = []
    for view in views:
        width, height = view.window.rectangle[2:]
        pictures.append(view.picture(column_width_mm(columns) / max(width, height / 1.3)))
    more = (
        f" Only the first {_MOST_PAGES} of {len(pages)} pages are considered."
        if len(pages) > _MOST_PAGES
        else ""
    )
    yield Heading("The pages", 2)
    yield Figure(f"Where the signatures were taken from. Reduced, and not to scale.{more}", pictures, columns)


def _page(members: Sequence[tuple[Subject, Reading]]) -> View | None:
    subject, first = members[0]
    source = subject.comparison.request.specimen(first.label).source
    scan = subject.dossier.pipeline.measurer.scan(source, first.region.page)
    window = Window.whole(scan.pixels)
    if np.prod(placement(scan, first.region)[1]) > _CONTEXT_SHARE * window.bottom * window.right:
        return None
    image = svg.raster(reduced(scan.pixels, _PAGE_PX), *window.rectangle, lossless=False)
    marks = tuple(_box(scan, reading) for _, reading in members)
    return View(f"{clipped(first.name, 40)}, page {first.region.page}", window, False, image, marks)


def _box(scan: Scan, reading: Reading) -> Mark:
    matrix, (rows, columns) = placement(scan, reading.region)
    corners = np.array([(0, 0, 1), (0, columns, 1), (rows, columns, 1), (rows, 0, 1), (0, 0, 1)])
    xy, colour = (corners @ matrix.T)[:, ::-1], _COLOURS[reading.role]
    return lambda mm: (
        svg.polyline(xy, colour, 0.3 * mm)
        + overlays.badge(reading.label, np.maximum(xy[0], 3 * mm), colour, 0.85 * mm)
    )


def _preparation(report: Report, shown: Shown) -> Blocks:
    rows, views = [], []
    for label, (subject, reading) in sorted(
        shown.items(), key=lambda pair: pair[1][1].role is not Role.QUESTIONED
    ):
        ink, edits = subject.ink(label), _edits(reading.region)
        removed, obscured = (
            np.count_nonzero(each) / np.count_nonzero(ink.mask) for each in (ink.removed, ink.obscured)
        )
        if edits or max(removed, obscured) >= _SLIGHT:
            rows.append([Strong(label), f"{removed:.0%}", f"{obscured:.0%}", "; ".join(edits) or "None"])
            if edits or len(views) < 2 * _MOST_CLEANED:
                views += _before_and_after(subject, reading)
    yield Heading("Cleaning and edits", 2)
    yield Text(
        "Before measuring, the software evens out the paper and takes away lines, print and stamps. Writing "
        "that lies on such a mark is “obscured”: it counts for shape, and not for ink density. The examiner "
        "can correct the result with a brush. The original files are never altered."
    )
    if not rows:
        yield Text(
            f"In the signatures pictured, cleaning touched under {_SLIGHT:.0%} of the ink, and the examiner "
            "made no edits."
        )
        return
    yield Table(
        f"The signatures pictured that the examiner edited, or where cleaning touched {_SLIGHT:.0%} of the "
        "ink or more.",
        [
            Column("Item", 14),
            Column("Removed", 22, "right"),
            Column("Obscured", 22, "right"),
            Column("", 6),
            Column("The examiner's edits", 1),
        ],
        [[*row[:3], "", row[3]] for row in rows],
        "Areas are given as a share of the area of the writing that was kept.",
    )
    legend = [
        Key("Writing", (overlays.HATCH,)),
        Key("Obscured writing", (overlays.HATCH,), "hatched"),
        Key("Removed", (palette.REMOVED,)),
    ]
    brushed = {stroke.restores for _, reading in shown.values() for stroke in reading.region.brush}
    legend += [
        Key(f"Brush, {'restoring' if each else 'erasing'}", (overlays.BRUSH[each],))
        for each in sorted(brushed)
    ]
    labels = label_list(view.title.partition(",")[0] for view in views)
    yield plate(f"{labels} before and after cleaning.", views, legend, common_scale(views[:12]))


def _before_and_after(subject: Subject, reading: Reading) -> list[View]:
    ink = subject.ink(reading.label)
    window = Window.whole(ink.mask)
    areas = (ink.removed, palette.REMOVED), (ink.mask, overlays.HATCH), *overlays.hatching(ink.obscured)
    before = scan_view(ink, f"{reading.label}, as scanned", window)
    after = replace(before, title=f"{reading.label}, as measured", rasters="").tinted(
        overlays.painted(*areas)
    )
    return [before, overlays.with_brush(after, ink, reading.region.brush)]
