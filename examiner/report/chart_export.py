"""A court chart as a file of its own."""

import io
from pathlib import Path

from PIL import Image

from examiner.casefile.chart_records import CourtChart
from examiner.errors import ExaminerError
from examiner.report.chart_plate import chart_plate
from examiner.report.pdf import typeset
from examiner.report.prose import clipped
from examiner.visuals.court_chart.cutting import Cutter
from examiner.visuals.court_chart.sheet import lay_out
from examiner.wording.english.statement import FURNITURE

PRINT_DPI = 600
LEAST_DPI, MOST_DPI = 72, 1200
_HEADING_LENGTH = 110
_KINDS = ("png", "pdf", "svg")


def check_export(path: Path, dpi: int) -> None:
    if path.suffix[1:].lower() not in _KINDS:
        raise ExaminerError.of("output.chart-type", name=path.name)
    if not LEAST_DPI <= dpi <= MOST_DPI:
        raise ExaminerError.of("output.chart-dpi", least=LEAST_DPI, most=MOST_DPI, dpi=dpi)


def chart_file(cutter: Cutter, chart: CourtChart, suffix: str, paper: str, dpi: int = PRINT_DPI) -> bytes:
    """Return the chart with its key: as a page of that paper for a PDF, and otherwise cut to its own size."""
    sheet, details = lay_out(chart, cutter.state, cutter.cuttings(chart)), cutter.state.details
    heading = clipped(" · ".join(filter(None, (details.number, details.title))), _HEADING_LENGTH)
    kind = suffix[1:].lower()
    content: dict[str, object] = {
        "front": {"words": FURNITURE},
        "paper": paper if kind == "pdf" else None,
        "heading": heading,
        "chart": chart_plate(sheet, dpi),
    }
    made = typeset("chart-page.typ", content, format=kind, ppi=dpi)
    return _with_resolution(made, dpi) if kind == "png" else bytes(made)


def _with_resolution(png: bytes, dpi: int) -> bytes:
    """Return the picture with its resolution recorded, so that a program prints it at the stated scale."""
    Image.open(io.BytesIO(png)).convert("RGB").save(
        tagged := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3
    )
    return tagged.getvalue()
