"""The part of `Case` that makes, marks and exports court charts."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from examiner.api.inputs import StrPath
from examiner.api.open_case import OpenCase
from examiner.casefile import chart_verbs
from examiner.casefile.chart_records import ChartFeature, ChartMark, CourtChart
from examiner.casefile.marks import Category, Shape
from examiner.errors import ExaminerError, one_of
from examiner.examination.images import Images
from examiner.formats.scan import Box
from examiner.report.outputs import Output
from examiner.visuals.court_chart.cutting import Cutter, CuttingCache
from examiner.workers import Progress, no_progress

ChartPicture = str | tuple[str, tuple[int, int, int, int]]
"""A label, or a label with the left, top, width and height of a detail in its file's pixels."""


class Charting(OpenCase):
    @property
    def charts(self) -> list[CourtChart]:
        return chart_verbs.listed_charts(self.state)

    def add_chart(self, title: str, pictures: Sequence[ChartPicture]) -> int:
        """Add a chart of whole items or of details, and return its number."""
        cutter, panels = self._cutter(), []
        for picture in pictures:
            label, box = (picture, None) if isinstance(picture, str) else picture
            item = cutter.state.items[self._ids((label,))[0]]
            if box and min(box[2:]) < 1:
                raise ExaminerError.of("chart.empty-detail", label=label)
            panels.append(chart_verbs.panel_of(item, box and cutter.scan(item).from_file_box(Box(*box))))
            if box and not cutter.cutting(panels[-1]):
                raise ExaminerError.of("chart.detail-outside", box=",".join(map(str, box)), label=label)
        step = self._file.apply(chart_verbs.add_chart(title, panels))
        assert step is not None
        return step.change.charts[0].id

    def mark_chart(
        self, number: int, text: str, arrows: Mapping[str, Sequence[float]], category: str | None = None
    ) -> int:
        """Add a feature to a chart's key, with an arrow on each item named, and return the feature's number.

        An arrow is the x and y of its tail and then of its tip, in the file's pixels.
        """
        kind = None if category is None else one_of(Category, category, "category")
        cutter = self._cutter()
        chart = chart_verbs.chart_numbered(cutter.state, number)
        feature = ChartFeature(chart_verbs.next_feature_number(chart), text, kind)
        marks: dict[int, ChartMark] = {}
        for item_id, (label, arrow) in zip(self._ids(tuple(arrows)), arrows.items(), strict=True):
            if len(arrow) != 4:
                raise ExaminerError.of("chart.arrow-numbers", label=label)
            item = cutter.state.items[item_id]
            down, across = cutter.scan(item).stretch
            tail, tip = ((float(y) * down, float(x) * across) for x, y in (arrow[:2], arrow[2:]))
            places = [
                place
                for place, panel in enumerate(chart.panels)
                if (panel.item, panel.page) == (item_id, item.region.page)
                and (cutting := cutter.cutting(panel))
                and cutting.holds(tip)
            ]
            if not places:
                raise ExaminerError.of("chart.arrow-outside", label=label, number=number)
            marks |= dict.fromkeys(places, ChartMark(feature.number, Shape.ARROW, (tail, tip)))
        marked = chart_verbs.with_marks(chart_verbs.with_feature(chart, feature), marks)
        self._file.apply(chart_verbs.edit_chart(number, lambda _: marked, expected=chart))
        return feature.number

    def remove_chart(self, number: int) -> None:
        self._file.apply(chart_verbs.remove_chart(number))

    def write_chart(
        self,
        number: int,
        path: StrPath,
        *,
        dpi: int = 600,
        force: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        """Write a chart with its key as .png, .pdf or .svg. It replaces a file only with `force`."""
        from examiner.report.chart_export import chart_file, check_export

        state, path = self.state, Path(path)
        chart, output = chart_verbs.chart_numbered(state, number), Output(path, force, case=state)
        check_export(path, dpi)
        output.check()
        has_whole = any(panel.box is None for panel in chart.panels)
        requests = state.requests(self._file.source, self.profile.calibration()).values() if has_whole else ()
        examined = [(each, self._pipeline.examine(each, progress)) for each in requests if each.specimens]
        cutter = Cutter(state, self._file.source, Images(self._pipeline), examined, CuttingCache())
        output.write(chart_file(cutter, chart, path.suffix, self.profile.paper, dpi))

    def _cutter(self) -> Cutter:
        return Cutter(self.state, self._file.source, Images(self._pipeline), (), CuttingCache())
