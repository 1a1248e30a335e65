"""The examiner's marks on a signature: brush strokes and annotations."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from examiner.arrays import Floats
from examiner.casefile.records import Annotation
from examiner.formats.region import BrushStroke
from examiner.ink.model import Ink
from examiner.report import svg
from examiner.report.views import Mark, View
from examiner.visuals import palette
from examiner.visuals.annotations import AnnotationOutline
from examiner.visuals.legend import Key
from examiner.wording.phrases import say

_BRUSH = {
    False: Key(say("legend.brush-erasing"), (palette.QUESTIONED,)),
    True: Key(say("legend.brush-restoring"), (palette.TONES[3],)),
}
"""By whether the stroke restores."""
_BADGE_MM = 1.9
_BADGE_ROOM_PX = 40


def with_brush(view: View, ink: Ink, strokes: Sequence[BrushStroke]) -> View:
    """Return the view with the track of each brush stroke."""
    tracks = "".join(
        svg.polyline(
            ink.from_scan([*stroke.points, stroke.points[-1]])[:, ::-1],
            _BRUSH[stroke.restores].colour,
            2 * stroke.radius_px * ink.scale,
            stroke_opacity=0.35,
            stroke_linecap="round",
        )
        for stroke in strokes
        if stroke.points
    )
    legend = (*view.legend, *(_BRUSH[stroke.restores] for stroke in strokes))
    return replace(view, marks=(*view.marks, lambda mm: tracks), legend=legend)


def with_annotations(view: View, ink: Ink, annotations: Sequence[Annotation]) -> View:
    """Return the view with the annotations, grown to hold them."""
    for annotation in annotations:
        # One that a moved box has left far behind must not shrink the whole chart.
        shape = np.array(ink.mask.shape)
        points = np.clip(ink.from_scan(annotation.points), -shape.max() / 2, shape + shape.max() / 2)
        kind = annotation.category
        view = replace(
            view,
            crop=view.crop.holding(points, _BADGE_ROOM_PX),
            marks=(*view.marks, _annotation(annotation, points[:, ::-1])),
            legend=(*view.legend, Key(kind.capitalize(), (palette.CATEGORIES[kind],))),
        )
    return view


def _annotation(annotation: Annotation, xy: Floats) -> Mark:
    colour = palette.CATEGORIES[annotation.category]

    def mark(mm: float) -> str:
        place, line, head = AnnotationOutline.of(annotation.shape, xy, 1.8 * mm)
        outline = svg.polyline(line, colour, 0.3 * mm) + svg.polyline(head, "none", 0, fill=colour)
        return outline + badge(str(annotation.id), place, colour, mm)

    return mark


def badge(words: str, xy: Floats, colour: str, mm: float) -> str:
    """Return a number or a label on a rounded tag."""
    radius = _BADGE_MM * mm
    width = max(2 * radius, (1.4 * len(words) + 1.4) * mm)
    x, y = xy
    tag = svg.element(
        "rect", x=x - width / 2, y=y - radius, width=width, height=2 * radius, rx=radius, fill=colour
    )
    return tag + svg.text(words, x, y, 2.3 * mm, "#FFFFFF", font_weight="bold")
