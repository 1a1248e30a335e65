"""The words under a chart: its key, and the notes that keep it true."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np

from examiner.casefile.chart_records import ChartFeature, ChartMark, ChartPanel, CourtChart, MeasuredLine
from examiner.casefile.marks import Shape
from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.examination.specimen import Role
from examiner.visuals import palette
from examiner.visuals.court_chart.cutting import Cutting
from examiner.wording.phrases import say

POINTED_OUT, MEASURED = "#6A3FA0", "#00795A"
"""The colours of a feature that is of no kind, and of a measured line."""
_NAME_LENGTH = 60
_LEAST_RESIZING = 0.0005
"""Less would print as 100.0%."""


@dataclass(frozen=True)
class KeyLine:
    sign: str
    """The number or the letter on its disc. A colour that stands for a signature has none."""
    colour: str
    text: str


@dataclass(frozen=True, eq=False)
class ShownPanel:
    """A panel that can be drawn, with those of its marks that still lie on its item."""

    place: int
    """Among the chart's panels."""
    panel: ChartPanel
    item: Item
    upper: Item | None
    """The item that is laid over it."""
    cutting: Cutting
    marks: dict[int, ChartMark]
    """By their places among the panel's marks."""
    lines: dict[str, MeasuredLine]
    """By their letters."""

    @property
    def items(self) -> list[Item]:
        return [each for each in (self.upper, self.item) if each]


def pointed_at(mark: ChartMark) -> Sequence[Sequence[float]]:
    """Return the points that must lie on the picture. An arrow's tail can be anywhere."""
    return mark.points[-1:] if mark.shape is Shape.ARROW else mark.points


def shown_panels(chart: CourtChart, state: CaseState, cuttings: Sequence[Cutting | None]) -> list[ShownPanel]:
    shown, count = [], 0
    for place, (panel, cutting) in enumerate(zip(chart.panels, cuttings, strict=True)):
        letters, count = map(_letter, range(count, count + len(panel.lines))), count + len(panel.lines)
        if cutting is None:
            continue
        item, upper = state.items[panel.item], state.items[panel.laid_over.item] if panel.laid_over else None
        on_page = panel.page == item.region.page
        marks = {n: each for n, each in enumerate(panel.marks) if on_page and cutting.holds(pointed_at(each))}
        lines = {
            letter: each
            for letter, each in zip(letters, panel.lines, strict=True)
            if on_page and cutting.holds(np.mean(each.points, axis=0))
        }
        shown.append(ShownPanel(place, panel, item, upper, cutting, marks, lines))
    return shown


def _letter(place: int) -> str:
    rounds, letter = divmod(place, len(ascii_lowercase))
    return ascii_lowercase[letter] + (str(rounds + 1) if rounds else "")


def colour_of(feature: ChartFeature) -> str:
    return palette.CATEGORIES[feature.category] if feature.category else POINTED_OUT


def feature_text(feature: ChartFeature) -> str:
    if feature.category and feature.text:
        return say("chart.feature", kind=feature.category.capitalize(), text=feature.text)
    return feature.text or (feature.category or say("chart.feature-unnamed")).capitalize()


def key_lines(chart: CourtChart, shown: Sequence[ShownPanel]) -> list[KeyLine]:
    """Return a line for each feature that has a mark to be seen, each measurement and each colour."""
    marked = {mark.number for panel in shown for mark in panel.marks.values()}
    lines = [
        KeyLine(str(each.number), colour_of(each), feature_text(each))
        for each in chart.features
        if each.number in marked
    ]
    for panel in shown:
        lines += [*_measurements(panel), *_superimposition(panel)]
    return lines


def _measurements(panel: ShownPanel) -> Iterable[KeyLine]:
    before: tuple[str, float] | None = None
    for letter, line in panel.lines.items():
        px = float(np.linalg.norm(np.diff(line.points, axis=0), axis=1).sum())
        scale = panel.cutting.page_px_per_mm
        length = say("chart.length", mm=px / scale) if scale else say("chart.length-unknown", px=px)
        if line.follows_stroke:
            yield KeyLine(letter, MEASURED, say("chart.stroke", label=panel.item.label, length=length))
            continue
        down, across = np.diff(panel.cutting.from_page(line.points)[[0, -1]], axis=0)[0]
        angle = float(np.degrees(np.arctan2(-down, across)) % 180)
        text = say("chart.line", label=panel.item.label, length=length, degrees=angle)
        if before:
            between = abs(angle - before[1])
            acute = min(between, 180 - between)
            text = say("chart.between", line=text, other=before[0], acute=acute, obtuse=180 - acute)
        before = letter, angle
        yield KeyLine(letter, MEASURED, text)


def _superimposition(panel: ShownPanel) -> Iterable[KeyLine]:
    if panel.upper is None or (pose := panel.cutting.pose) is None:
        return
    way = "chart.anticlockwise" if pose.rotation_deg < 0 else "chart.clockwise"
    moved = {"label": panel.upper.label, "turn": say(way, degrees=abs(pose.rotation_deg))}
    size = {"width": pose.scale_x, "height": pose.scale_y, "lean": round(pose.shear, 3) + 0.0}
    is_resized = max(abs(pose.scale_x - 1), abs(pose.scale_y - 1), abs(pose.shear)) >= _LEAST_RESIZING
    how = "unknown" if not panel.cutting.pose_to_scale else "resized" if is_resized else "rigid"
    proportion = pose.scale_x / pose.scale_y
    yield KeyLine("", palette.QUESTIONED, say(f"chart.laid-{how}", **moved, **size, proportion=proportion))
    yield KeyLine("", palette.REFERENCE, say("chart.beneath", label=panel.item.label))
    yield KeyLine("", palette.OVERLAP, say("chart.both"))


def notes(chart: CourtChart, state: CaseState, shown: Sequence[ShownPanel]) -> list[str]:
    """Return whose the references are, and what is not to scale, excluded or no longer shown."""
    places, items = {each.place for each in shown}, [item for each in shown for item in each.items]
    absent = [
        [state.items[each.item] for each in (panel, panel.laid_over) if each]
        for place, panel in enumerate(chart.panels)
        if place not in places
    ]
    about = {
        "chart.not-to-scale": [each.item for each in shown if not each.cutting.px_per_mm],
        "chart.excluded": [item for item in items if item.excluded],
        "chart.removed": [item for both in absent for item in both if item.removed],
        "chart.moved-away": [
            item for both in absent if not any(each.removed for each in both) for item in both
        ],
        "chart.marks-left-out": [
            each.item
            for each in shown
            if len(each.marks) + len(each.lines) < len(each.panel.marks) + len(each.panel.lines)
        ],
    }
    whose = [
        say("chart.references-of", labels=_labels(own), writer=" ".join(writer.name.split())[:_NAME_LENGTH])
        for writer in state.listed_writers()
        if (own := [item for item in items if item.role is Role.REFERENCE and item.writer == writer.id])
    ]
    return [*whose, *(say(text, labels=_labels(each)) for text, each in about.items() if each)]


def _labels(items: Iterable[Item]) -> list[str]:
    return list(dict.fromkeys(item.label for item in items))
