"""A court chart as a block of the report."""

import cv2

from examiner.report import svg
from examiner.report.blocks import ChartPlate, Picture
from examiner.visuals.court_chart.sheet import WIDTH_MM, ChartSheet, PlacedPanel

_REPORT_DPI = (300, 600)
"""In a report, a panel's pixels are brought into this range, as printed."""


def chart_plate(sheet: ChartSheet, export_dpi: int | None = None) -> ChartPlate:
    """Return the chart's block. For an export its pixels are at that resolution, and are not compressed."""
    content = "".join([*(_raster(each, export_dpi) for each in sheet.panels), *map(svg.shape, sheet.drawn)])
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
