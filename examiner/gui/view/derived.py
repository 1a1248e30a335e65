"""Overlays that take some work, and so are made off the UI thread."""

import cv2
import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from examiner import palette
from examiner.arrays import Floats, Mask
from examiner.drawing import Layer
from examiner.examination.stroke_maps import spread_over, widened
from examiner.gui.plots import pen
from examiner.gui.view.canvas import Paint
from examiner.gui.view.legend import OBSCURED, REMOVED, Key
from examiner.gui.view.overlays import NO_DENSITY, Overlay, masks
from examiner.gui.view.pictures import Picture
from examiner.gui.view.rasters import Indexed, Raster, hatch, ramp_table, tint
from examiner.gui.viewing import Explained, Look, Mode
from examiner.ink.model import Ink
from examiner.methods import density, graphometry

EXPLAINING_MODES = (Mode.SHAPE, Mode.INK_PATTERN, Mode.REGISTERED)

_VIRIDIS = ("#FDE725", "#5EC962", "#21918C", "#3B528B", "#440154")
_LACKING_FROM = 0.5
_HALO_PX = 6
_RING_PX = 6


def derived_overlay(picture: Picture, label: str, look: Look, explained: Explained | None) -> Overlay:
    ink = picture.ink
    if look.feature is not None:
        return _feature(ink, look.feature)
    if look.mode in EXPLAINING_MODES:
        if explained is None or label not in (explained.label, *explained.references):
            return Overlay(legend=(Key("This view needs a compared signature on the left and a reference"),))
        if look.mode is Mode.REGISTERED:
            return _registered(picture, label, look, explained)
        return (
            _deviations(ink, look, explained) if label == explained.label else _habits(ink, label, explained)
        )
    if look.mode is Mode.REMOVED:
        layers = tint(ink.removed, palette.REMOVED, 0.9), hatch(ink.obscured)
        return Overlay(layers, (REMOVED if ink.removed.any() else Key("Nothing was removed."), OBSCURED))
    if ink.bilevel:
        return Overlay(legend=(NO_DENSITY,))
    if look.mode is Mode.FALSE_COLOUR:
        key = Key("Ink density, 0 (paper) to 255 (black)", _VIRIDIS)
        return Overlay((picture.levels.through(ramp_table(_VIRIDIS)),), (key,))
    return _relief(ink)


def _relief(ink: Ink) -> Overlay:
    height = cv2.GaussianBlur(ink.density.astype(np.float32), (0, 0), 0.8) / 25
    down, across = np.gradient(np.pad(height, 1, mode="edge"))
    light = (1 + 0.7 * (down + across)) / np.sqrt(1 + down**2 + across**2)
    shaded = np.clip(60 + 135 * light[1:-1, 1:-1], 0, 255).astype(np.uint8)
    return Overlay(
        (Raster(shaded),), (Key("Denser ink stands higher. This is density, not the paper's surface."),)
    )


def _coloured(mask: Mask, points: Floats, shares: Floats, ramp: tuple[str, ...]) -> Paint:
    return Indexed(spread_over(mask, points, shares)).through(ramp_table(ramp))


def _deviations(ink: Ink, look: Look, explained: Explained) -> Overlay:
    explanation = explained.explanation
    deviation = explanation.shape_deviation if look.mode is Mode.SHAPE else explanation.ink_deviation
    if deviation is None:
        return Overlay(
            legend=(Key("The ink pattern is not compared in black and white, or with another pen"),)
        )
    shares = deviation / palette.DEVIATION_LIMIT
    text = f"Within the writer's variation … {palette.DEVIATION_LIMIT:g} or more spreads beyond it"
    strokes = _coloured(widened(ink.mask, 1), explanation.points, shares, palette.DEVIATION_RAMP)
    return Overlay((strokes,), (Key(text, palette.DEVIATION_RAMP),))


def _habits(ink: Ink, label: str, explained: Explained) -> Overlay:
    own = explained.references[label]
    lacking = spread_over(widened(ink.mask, _HALO_PX), own.points, own.lacking) > 255 * _LACKING_FROM
    habits = _coloured(widened(ink.mask, 1), own.points, own.stability, palette.STABILITY_RAMP)
    legend = (
        Key("Varies … stable habit", palette.STABILITY_RAMP),
        Key(f"Lacking in {explained.label}", (palette.LDP,)),
    )
    return Overlay((tint(lacking, palette.LDP, 0.7), habits), legend)


def _registered(picture: Picture, label: str, look: Look, explained: Explained) -> Overlay:
    usual, points = explained.usual_faintness, explained.explanation.points
    if usual is None or picture.measurement is None:
        return Overlay(legend=(NO_DENSITY,))
    if own := explained.references.get(label):
        usual, points = usual[own.to_questioned], own.points
    ink, ramp = picture.ink, (palette.HDP, "#F2F2F2", palette.LDP)
    halo = _coloured(widened(ink.mask, _HALO_PX) & ~widened(ink.mask, 1), points, 0.5 + usual, ramp)
    inside = masks(picture.levels, picture.measurement.thresholds, look)
    return Overlay((halo, *inside.layers), (*inside.legend, Key("Around: usually dense … faint", ramp)))


def _feature(ink: Ink, key: str) -> Overlay:
    method = density if any(feature.key == key for feature in density.FEATURES) else graphometry
    drawing = method.draw(ink, key)
    if not drawing:
        return Overlay(legend=(Key("This feature cannot be measured here"),))
    areas = [tint(each.area, palette.TONES[each.tone], 0.5) for each in drawing if each.area is not None]
    legend = tuple(Key(each.label, (palette.TONES[each.tone],)) for each in drawing if each.label)
    return Overlay((*areas, *map(_lines_and_dots, drawing)), legend)


def _lines_and_dots(layer: Layer) -> Paint:
    lines = [QPolygonF([QPointF(x, y) for y, x in line.tolist()]) for line in layer.lines]
    dots = [] if layer.dots is None else [QPointF(x, y) for y, x in layer.dots.tolist()]

    def paint(painter: QPainter) -> None:
        painter.setPen(pen(palette.TONES[layer.tone], 1.0 if layer.tone < 0 else 2.0))
        painter.setBrush(QColor(Qt.GlobalColor.transparent))
        for line in lines:
            painter.drawPolyline(line)
        for dot in dots:
            painter.drawEllipse(dot, _RING_PX, _RING_PX)

    return paint
