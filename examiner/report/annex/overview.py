"""The case at a glance: the items against each writer and each other, and the references over time."""

from examiner.examination.sizing import Sizing
from examiner.examination.timeline import telling_feature, timeline
from examiner.report import svg
from examiner.report.blocks import Blocks, Bullets, Cell, Column, Figure, Picture, Strong, Table, Text, Voice
from examiner.report.overview import Overview
from examiner.report.plots import plot
from examiner.report.prose import clipped, heading, said
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.report.views import TEXT_WIDTH_MM, scan_view
from examiner.visuals.matrix import LEGEND, Matrix
from examiner.visuals.timeline import left_out, timeline_chart
from examiner.wording.groups import GROUPS_MEANING, group_lines
from examiner.wording.phrases import say

_MOST_WRITERS_ABREAST = 5
_MOST_IN_MATRIX = 30
"""More could not be read on a page."""
_THUMBNAIL_PX = 500


def against_writers(report: Report) -> Blocks:
    """With one writer, the table of ratios has said it all."""
    overview = Overview(report.dossier)
    if len(overview.writers) < 2 or not overview.items:
        return
    yield heading("annex.glance.writers", voice=Voice.COMPUTED)
    for start in range(0, len(overview.writers), _MOST_WRITERS_ABREAST):
        part = slice(start, start + _MOST_WRITERS_ABREAST)
        names = (clipped(each.writer.name, NAME_LENGTH) for each in overview.writers[part])
        rows: list[list[Cell] | str] = [
            [Strong(item.label), *(cell.text for cell in cells[part])]
            for item, cells in zip(overview.items, overview.cells, strict=True)
        ]
        rows.append(say("annex.glance.counts"))
        rows += [[say(f"tally.{name}"), *map(str, counts[part])] for name, counts in overview.tallies.items()]
        titles = [Column(say("annex.glance.item"), 48), *(Column(name, 1, "right") for name in names)]
        yield Table(say("annex.glance.table"), titles, rows, say("tally.meaning"))


def against_each_other(report: Report) -> Blocks:
    overview = Overview(report.dossier)
    if (count := len(overview.specimens)) < 2:
        return
    yield heading("annex.glance.each-other", voice=Voice.COMPUTED)
    if count > _MOST_IN_MATRIX:
        yield said("groups.too-many", most=_MOST_IN_MATRIX, count=count)
        return
    grouping = overview.grouping()
    yield Bullets(group_lines(grouping))
    yield Text(GROUPS_MEANING)
    if len(grouping.order) > 2:
        picture = _matrix(overview, Matrix.within(grouping, TEXT_WIDTH_MM))
        yield Figure(say("annex.glance.matrix"), [picture], 1, LEGEND)


def _matrix(overview: Overview, matrix: Matrix) -> Picture:
    specimens, parts = (
        {each.label: each for each in overview.specimens},
        list(map(svg.shape, matrix.shapes())),
    )
    for label, room in matrix.thumbnails().items():
        view = scan_view(overview.dossier.images.ink(specimens[label], Sizing()), "", most_px=_THUMBNAIL_PX)
        left, top, width, height = view.crop.rectangle
        frame = room.fitting(width, height)
        move = f"translate({frame.left:.3f} {frame.top:.3f}) scale({frame.width / width:.5f})"
        parts.append(svg.element("g", view.rasters, transform=f"{move} translate({-left} {-top})"))
    return Picture(svg.document("".join(parts), 0, 0, *matrix.size), matrix.size[0])


def over_time(report: Report) -> Blocks:
    """Only where enough references are dated to be tested for drift."""
    if subjects := [subject for subject in report.subjects if subject.examination.drift]:
        yield heading("annex.glance.over-time", voice=Voice.COMPUTED)
    for subject in subjects:
        yield from _timeline(report, subject)


def _timeline(report: Report, subject: Subject) -> Blocks:
    examination, drift = subject.examination, subject.examination.drift
    entries, feature = timeline(subject.comparison.request, examination), telling_feature(examination)
    assert drift is not None
    yield Text(f"{subject.name}: " * (len(report.subjects) > 1) + drift.notice.message)
    if chart := timeline_chart(entries, feature, drift):
        caption = say("annex.glance.timeline", feature=feature.name, meaning=feature.meaning)
        caption = f"{caption} {left_out(entries, feature)}".strip()
        yield Figure(caption, [plot(chart, TEXT_WIDTH_MM, 45)], 1, chart.legend)
