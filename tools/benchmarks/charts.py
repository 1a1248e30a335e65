"""Time a small and a large court chart: cutting it, laying it out for one frame of a drag, and exporting it.

python -m tools.benchmarks.charts
"""

import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from examiner.casefile import chart_verbs, item_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.chart_records import ChartFeature, ChartMark
from examiner.casefile.marks import Shape
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Region
from examiner.report.chart_export import chart_file
from examiner.visuals.court_chart.cutting import Cutter, CuttingCache
from examiner.visuals.court_chart.sheet import lay_out
from tools.synthetic import png_bytes, signature


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(folder, pictures, features):
    case = CaseFile.new(folder / f"{pictures}.exam", "")
    sources = [MemorySource(f"{n}.png", png_bytes(signature(3, n % 6))) for n in range(pictures)]
    regions = [Region(dpi=300 + n / 100) for n in range(pictures)]  # So that no two share their work.
    case.apply(
        item_verbs.add(
            [item_verbs.Arrival(*each, Role.REFERENCE, 1) for each in zip(sources, regions, strict=True)]
        )
    )
    numbers = range(1, features + 1)
    marks = tuple(ChartMark(n, Shape.ARROW, ((40.0, 30.0 * n), (120.0, 30.0 * n))) for n in numbers)
    panels = [replace(chart_verbs.panel_of(item), marks=marks) for item in case.state.listed()]
    case.apply(chart_verbs.add_chart("Timed", panels, [ChartFeature(n, "A feature") for n in numbers]))
    chart, cutter = (
        case.state.charts[1],
        Cutter(case.state, case.source, Images(Pipeline()), (), CuttingCache()),
    )
    steps = {
        "cut": partial(cutter.cuttings, chart),
        "lay out": lambda: lay_out(chart, case.state, cutter.cuttings(chart)),
    }
    steps |= {suffix: partial(chart_file, cutter, chart, suffix, "a4") for suffix in (".png", ".pdf")}
    times = ", ".join(f"{name} {cpu_seconds(work):.3f} s" for name, work in steps.items())
    print(f"{pictures} pictures, {features} features: {times}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary), 6, 3)
        measure(Path(temporary), chart_verbs.MOST_PANELS, chart_verbs.MOST_FEATURES)
