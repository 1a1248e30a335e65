"""A court chart as a block of the report."""

import cv2

from examiner.report import svg
from examiner.report.blocks import ChartPlate, Picture
from examiner.visuals.court_chart.shapes import Disc, Drawn, Polyline
from examiner.visuals.court_chart.sheet import WIDTH_MM, ChartSheet, PlacedPanel

_REPORT_DPI = (300, 600)
"""In a report, a panel's pixels are brought into this range, as printed."""


def chart_plate(sheet: ChartSheet, export_dpi: int | None = None) -> ChartPlate:
    """Return the chart's block. For an export its pixels are at that resolution, and are not compressed."""
    content = "".join([*(_raster(each, export_dpi) for each in sheet.panels), *map(_element, sheet.drawn)])
    picture = Picture(svg.document(content, 0, 0, WIDTH_MM, sheet.height_mm), WIDTH_MM)
    return ChartPlate(sheet.title, picture if sheet.panels else None, sheet.scale, sheet.key, sheet.notes)


def _raster(panel: PlacedPanel, export_dpi: int | None) -> str:
    pixels, own_dpi = panel.pixels, 25.4 / panel.mm_per_px
    least, most = (export_dpi, export_dpi) if export_dpi else _REPORT_DPI
    if (factor := min(max(own_dpi, least), most) / own_dpi) != 1:
        size = [max(round(side * factor), 1) for side in pixels.shape[1::-1]]
        pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC)
    lossless = bool(export_dpi or panel.shown.upper)
    (left, top), (width, height) = panel.corner, panel.size
    return svg.raster(pixels, left, top, width, height, lossless=lossless)


def _element(drawn: Drawn) -> str:
    if isinstance(drawn, Polyline):
        return svg.polyline(drawn.xy, drawn.colour, drawn.width, drawn.colour if drawn.filled else "none")
    if isinstance(drawn, Disc):
        return svg.element("circle", cx=drawn.xy[0], cy=drawn.xy[1], r=drawn.radius, fill=drawn.colour)
    anchor, weight = "middle" if drawn.centred else "start", "bold" if drawn.bold else "normal"
    return svg.text(
        drawn.text, drawn.xy[0], drawn.xy[1], drawn.size, drawn.colour, anchor, font_weight=weight
    )
