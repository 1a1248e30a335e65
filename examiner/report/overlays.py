"""What is drawn over a signature: masks, coloured strokes, measured features and annotations."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL.ImageColor import getrgb

from examiner import palette
from examiner.arrays import Floats, Levels, Mask
from examiner.casefile.records import Annotation, Shape
from examiner.drawing import Drawing, Layer
from examiner.examination.stroke_maps import ramp_colours, spread_over, striped, widened
from examiner.formats.region import BrushStroke
from examiner.ink.model import Ink
from examiner.report import svg
from examiner.report.blocks import Key
from examiner.report.views import Mark, View

DARK = "#1F2933"
BRUSH = {False: palette.QUESTIONED, True: palette.TONES[3]}
"""For a stroke that erases, and one that restores."""

_BADGE_MM = 1.9
_BADGE_ROOM_PX = 40


def painted(*areas: tuple[Mask, str], opacity: float = 1.0) -> Levels:
    """Return RGBA pixels with each mask in its colour, the last on top."""
    rgba = np.zeros((*areas[0][0].shape, 4), np.uint8)
    for mask, colour in areas:
        rgba[mask] = (*getrgb(colour), round(255 * opacity))
    return rgba


def hatching(obscured: Mask) -> list[tuple[Mask, str]]:
    """Return the areas that show obscured ink as light and dark stripes."""
    return list(zip((obscured, striped(obscured)), palette.HATCH, strict=True))


def graded(ink: Ink, points: Floats, values: Floats, ramp: Sequence[str]) -> Levels:
    """Return RGBA pixels with the writing coloured by the value, 0 to 1, of the nearest point."""
    return ramp_colours(ramp)[spread_over(widened(ink.mask, 1), points, values)]


def with_drawing(view: View, drawing: Drawing) -> View:
    """Return the view with a measured feature drawn on it."""
    if areas := [(layer.area, palette.TONES[layer.tone]) for layer in drawing if layer.area is not None]:
        view = view.tinted(painted(*areas, opacity=0.55))
    return replace(view, marks=(*view.marks, *map(_layer, drawing)))


def drawing_legend(drawing: Drawing) -> list[Key]:
    keys = (
        Key(layer.label, (palette.TONES[layer.tone],), "line" if layer.area is None else "area")
        for layer in drawing
    )
    return list(dict.fromkeys(keys))


def _layer(layer: Layer) -> Mark:
    colour = palette.TONES[layer.tone]

    def mark(mm: float) -> str:
        width = (0.12 if layer.tone < 0 else 0.3) * mm
        lines = (svg.polyline(line[:, ::-1], colour, width) for line in layer.lines)
        rings = (
            svg.element(
                "circle", cx=column, cy=row, r=0.9 * mm, fill="none", stroke=colour, stroke_width=width
            )
            for row, column in (() if layer.dots is None else layer.dots)
        )
        return "".join([*lines, *rings])

    return mark


def with_brush(view: View, ink: Ink, strokes: Sequence[BrushStroke]) -> View:
    """Return the view with the track of each brush stroke."""
    tracks = "".join(
        svg.polyline(
            ink.from_scan([*stroke.points, stroke.points[-1]])[:, ::-1],
            BRUSH[stroke.restores],
            2 * stroke.radius_px * ink.scale,
            stroke_opacity=0.35,
            stroke_linecap="round",
        )
        for stroke in strokes
        if stroke.points
    )
    return replace(view, marks=(*view.marks, lambda mm: tracks))


def with_annotations(view: View, ink: Ink, annotations: Sequence[Annotation]) -> View:
    """Return the view with the annotations, grown to hold them."""
    for annotation in annotations:
        # One that a moved box has left far behind must not shrink the whole chart.
        shape = np.array(ink.mask.shape)
        points = np.clip(ink.from_scan(annotation.points), -shape.max() / 2, shape + shape.max() / 2)
        view = replace(
            view,
            window=view.window.holding(points, _BADGE_ROOM_PX),
            marks=(*view.marks, _annotation(annotation, points[:, ::-1])),
        )
    return view


def _annotation(annotation: Annotation, xy: Floats) -> Mark:
    colour = palette.CATEGORIES[annotation.category]

    def mark(mm: float) -> str:
        start, end, outline = xy[0], xy[-1], ""
        if annotation.shape is Shape.BOX:
            start, end = xy.min(axis=0), xy.max(axis=0)
            outline = svg.polyline(
                [start, (end[0], start[1]), end, (start[0], end[1]), start], colour, 0.3 * mm
            )
        elif annotation.shape is Shape.ARROW:
            along = (end - start) / (np.linalg.norm(end - start) or 1) * mm
            neck, across = end - 1.8 * along, 0.6 * along[::-1] * (1, -1)
            outline = svg.polyline([start, neck], colour, 0.3 * mm)
            outline += svg.polyline([neck + across, end, neck - across], "none", 0, fill=colour)
        return outline + badge(str(annotation.id), start, colour, mm)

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
