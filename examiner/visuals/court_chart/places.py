"""Make panels and marks from the bench: one place on every signature, or one signature over another."""

from dataclasses import replace

import cv2
import numpy as np

from examiner.casefile.chart_records import ChartMark, ChartPanel, LaidOver
from examiner.casefile.chart_verbs import panel_of
from examiner.casefile.marks import Point, Shape
from examiner.casefile.records import Item
from examiner.formats.scan import Box
from examiner.ink.alignment import Transform
from examiner.ink.model import PX_PER_MM, Ink
from examiner.visuals.court_chart.cutting import square
from examiner.visuals.stroke_maps import StrokeMaps

_DETAIL_MM, _ARROW_MM = 12.0, 4.2
_TIP_GAP_MM = 0.25
"""An arrow stops this far short of the stroke's middle, so that its head does not hide what it shows."""
_FURTHEST_MM = 2.5
"""A point further than this from the writing corresponds to nothing."""
_DIRECTIONS = np.radians([225, 315, 135, 45, 270, 90, 180, 0])


def as_points(points: np.ndarray) -> tuple[Point, ...]:
    """Return (row, column) points as a case stores them."""
    return tuple((row, column) for row, column in np.round(points, 1).tolist())


def place_on_each(maps: StrokeMaps, place: int) -> dict[str, np.ndarray]:
    """Return, by label, the working pixel that corresponds to one of the questioned signature's points."""
    own = {maps.label: maps.explanation.points[place]}
    return own | {label: each.points[each.from_questioned[place]] for label, each in maps.references.items()}


def counterparts(maps: StrokeMaps, label: str, point: Point) -> dict[str, np.ndarray]:
    """Return, by label, the page's point that corresponds to a point on one signature's page."""
    if label not in maps.renditions:
        return {}
    reference = maps.references.get(label)
    own = maps.renditions[label].item.ink().from_scan(point)
    distances = np.hypot(*((reference or maps.explanation).points - own).T)
    if distances.min() > _FURTHEST_MM * PX_PER_MM:
        return {}
    place = reference.to_questioned[distances.argmin()] if reference else distances.argmin()
    found = place_on_each(maps, int(place))
    return {each: maps.renditions[each].item.ink().to_scan(at) for each, at in found.items()}


def details_of_place(maps: StrokeMaps, place: int, items: dict[str, Item]) -> list[ChartPanel]:
    """Return an enlarged detail of each signature, with an arrow numbered 1 at the place."""
    inks = {label: rendition.item.ink() for label, rendition in maps.renditions.items()}
    points = place_on_each(maps, place)
    ways = [np.array([np.sin(angle), np.cos(angle)]) * PX_PER_MM for angle in _DIRECTIONS]
    clearest = min(ways, key=lambda way: sum(_ink_under(inks[each], at, way) for each, at in points.items()))
    panels = []
    for label, at in points.items():
        ink, side = inks[label], round(_DETAIL_MM * PX_PER_MM / inks[label].scale)
        top, left = np.round(ink.to_scan(at) - (side - 1) / 2).astype(int).tolist()
        arrow = ink.to_scan([at + clearest * _ARROW_MM, at + clearest * _TIP_GAP_MM])
        detail = panel_of(items[label], Box(left, top, side, side))
        mark = ChartMark(1, Shape.ARROW, as_points(arrow))
        panels.append(replace(detail, marks=(mark,)))
    return panels


def superimposition(upper: Item, over: Ink, lower: Item, under: Ink, transform: Transform) -> ChartPanel:
    """Return the panel of one signature laid over another by a transform of their working pixels."""
    onto = square(under.placement) @ square(transform.matrix) @ np.linalg.inv(square(over.placement))
    (middle,) = as_points(over.to_scan([np.argwhere(over.mask).mean(axis=0)]))
    (lower_middle,) = as_points(under.to_scan([np.argwhere(under.mask).mean(axis=0)]))
    laid = LaidOver(upper.id, upper.region.page, tuple(map(tuple, onto[:2].tolist())), middle, lower_middle)
    return replace(panel_of(lower), laid_over=laid)


def _ink_under(ink: Ink, at: np.ndarray, way: np.ndarray) -> int:
    """Return how many pixels of writing an arrow from this direction would cover."""
    track = np.zeros(ink.mask.shape, np.uint8)
    ends = [tuple(np.round(at + way * mm)[::-1].astype(int).tolist()) for mm in (0.8, _ARROW_MM + 0.6)]
    cv2.line(track, *ends, 1, round(PX_PER_MM))
    return int(np.count_nonzero(track & ink.mask))
