"""Colours that lie over a signature, each with its legend. All arrays have the ink's working pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from examiner.arrays import Levels, Mask
from examiner.drawing import Drawing
from examiner.ink.model import Ink
from examiner.methods import density, graphometry
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.wording.phrases import say

FAINT, DENSE = Key(say("layer.faint-ink"), (palette.LDP,)), Key(say("layer.dense-ink"), (palette.HDP,))
WRITING = Key(say("legend.writing"), (palette.WRITING,))
REMOVED = Key(say("legend.removed"), (palette.REMOVED,))
OBSCURED = Key(say("legend.obscured"), palette.HATCH, "hatched")

_VIRIDIS = ("#FDE725", "#5EC962", "#21918C", "#3B528B", "#440154")
_FAINT_EDGE = "#7FC4E8"


class Wash(NamedTuple):
    """Levels that are shown through a table of colours, so that recolouring them costs nothing."""

    levels: Levels
    colours: Levels
    """RGBA for each of the 256 levels. Level 0 is clear."""


@dataclass(frozen=True, eq=False)
class Overlay:
    washes: tuple[Wash, ...] = ()
    """The last is on top."""
    legend: tuple[Key, ...] = ()
    drawing: Drawing = ()
    """Its lines and dots lie over the washes."""

    def __add__(self, over: "Overlay") -> "Overlay":
        return Overlay(self.washes + over.washes, self.legend + over.legend, self.drawing + over.drawing)

    def pixels(self) -> Levels:
        """Return the washes as one RGBA image. There must be at least one."""
        whole, *others = (Image.fromarray(each.colours[each.levels]) for each in self.washes)
        for each in others:
            whole.alpha_composite(each)
        return np.asarray(whole)


def remark(text: str) -> Overlay:
    return Overlay(legend=(Key(text),))


NO_DENSITY = remark(say("legend.no-density"))


def band(levels: Levels, first: int, last: int, key: Key, opacity: float = 1.0) -> Overlay:
    """Colour the levels from `first` to `last`."""
    colours = np.zeros((256, 4), np.uint8)
    colours[max(first, 1) : last + 1] = *bytes.fromhex(key.colour[1:]), round(255 * opacity)
    return Overlay((Wash(levels, colours),), (key,))


def tint(mask: Mask, key: Key, opacity: float = 1.0) -> Overlay:
    """Colour a mask. An empty one has no key."""
    return Overlay(band(mask.view(np.uint8), 1, 1, key, opacity).washes, (key,) * bool(mask.any()))


def graded(levels: Levels, key: Key) -> Overlay:
    """Colour the levels from 1 to 255 by the key's ramp."""
    stops = np.array([[*bytes.fromhex(colour[1:]), 255] for colour in key.colours])
    at = np.linspace(0, len(stops) - 1, 255)
    channels = [np.r_[0, np.interp(at, range(len(stops)), channel)] for channel in stops.T]
    return Overlay((Wash(levels, np.column_stack(channels).astype(np.uint8)),), (key,))


def hatching(ink: Ink) -> Overlay:
    """Stripe the writing that lies on a line or a stamp."""
    if not ink.obscured.any():
        return Overlay()
    diagonals = np.add.outer(*map(np.arange, ink.mask.shape)) % 4 < 2
    return graded(np.where(diagonals, 255, 1).astype(np.uint8) * ink.obscured, OBSCURED)


def measurable_levels(ink: Ink) -> Levels:
    """Return the density of the ink that is measured, and 0 elsewhere."""
    return np.asarray(ink.density * density.measurable(ink))


def faint_and_dense(
    levels: Levels, thresholds: density.Thresholds, ldp_opacity: float = 1.0, hdp_opacity: float = 1.0
) -> Overlay:
    """Show the LDP and HDP masks of `measurable_levels`. One with no opacity is left out."""
    faint = band(levels, 0, thresholds.t_l, FAINT, ldp_opacity) if ldp_opacity else Overlay()
    return faint + (band(levels, thresholds.t_u, 255, DENSE, hdp_opacity) if hdp_opacity else Overlay())


def faint_interiors(levels: Levels, stroke_peaks: Levels, t_l: int, edge_opacity: float) -> Overlay:
    """Tell strokes that are faint right across from the faint edges that every stroke has."""
    edges = band(levels, 0, t_l, Key(say("legend.faint-edge-only"), (_FAINT_EDGE,)), edge_opacity)
    return edges + band(stroke_peaks, 0, t_l, Key(say("legend.faint-across"), (palette.QUESTIONED,)))


def false_colour(levels: Levels) -> Overlay:
    return graded(levels, Key(say("legend.density"), _VIRIDIS, "ramp"))


def relief(ink: Ink) -> Overlay:
    """Shade the density as a height that is lit from the top left."""
    height = cv2.GaussianBlur(ink.density.astype(np.float32), (0, 0), 0.8) / 25
    down, across = np.gradient(np.pad(height, 1, mode="edge"))
    light = (1 + 0.7 * (down + across)) / np.sqrt(1 + down**2 + across**2)
    shaded = np.clip(60 + 135 * light[1:-1, 1:-1], 1, 255).astype(np.uint8)
    legend = (Key(say("legend.relief")),)
    return Overlay(graded(shaded, Key("", ("#000000", "#FFFFFF"))).washes, legend)


def cleaning(ink: Ink) -> Overlay:
    """Show the marks that were removed, and the writing that they obscure."""
    return tint(ink.removed, REMOVED) + hatching(ink)


def feature(ink: Ink, key: str, variant: density.Variant = density.Variant.CROSS_VALIDATED) -> Overlay:
    """Show how the feature with this key is measured."""
    of_density = any(each.key == key for each in density.FEATURES)
    drawing = density.draw(ink, key, variant) if of_density else graphometry.draw(ink, key)
    keys = [
        Key(layer.label, (palette.TONES[layer.tone],), "line" if layer.area is None else "area")
        for layer in drawing
    ]
    areas = (
        tint(layer.area, key, 0.55).washes[0]
        for layer, key in zip(drawing, keys, strict=True)
        if layer.area is not None
    )
    legend = tuple(each for each in keys if each.text)
    return Overlay(tuple(areas), legend, drawing) if drawing else remark(say("legend.not-measured"))


def superimposed(masks: Sequence[Mask], labels: Sequence[str]) -> Overlay:
    """Show two signatures in two colours, a wash each, with the second on top."""
    colours = (palette.REFERENCE, 0.8), (palette.QUESTIONED, 0.65)
    under, over = (
        tint(mask, Key(label, (colour,)), opacity)
        for mask, label, (colour, opacity) in zip(masks, labels, colours, strict=True)
    )
    return under + over + Overlay(legend=(Key(say("legend.both"), (palette.OVERLAP,)),))
