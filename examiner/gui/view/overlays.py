"""What lies over a signature in the modes that follow T_L and T_U. These are made afresh for each frame."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt

from examiner import palette
from examiner.gui.view.canvas import Paint
from examiner.gui.view.legend import OBSCURED, Key
from examiner.gui.view.pictures import Picture
from examiner.gui.view.rasters import Indexed, band_table
from examiner.gui.viewing import Look, Mode
from examiner.methods.density import Thresholds

THRESHOLD_MODES = (Mode.MASKS, Mode.INTERIORS, Mode.BINARISED, Mode.LDP_ONLY)
NO_DENSITY = Key("Black and white: no ink density to show")

_BLACK, _EDGE = "#000000", "#7FC4E8"


@dataclass(frozen=True, eq=False)
class Overlay:
    layers: tuple[Paint, ...] = ()
    legend: tuple[Key, ...] = ()


def blank(area: QRectF) -> Paint:
    """Cover the scan with white."""
    return lambda painter: painter.fillRect(area, Qt.GlobalColor.white)


def masks(levels: Indexed, thresholds: Thresholds, look: Look) -> Overlay:
    layers, legend = [], []
    if look.ldp:
        layers.append(levels.through(band_table(0, thresholds.t_l, palette.LDP, look.ldp_opacity)))
        legend.append(Key("Faint (LDP)", (palette.LDP,)))
    if look.hdp:
        layers.append(levels.through(band_table(thresholds.t_u, 255, palette.HDP, look.hdp_opacity)))
        legend.append(Key("Dense (HDP)", (palette.HDP,)))
    return Overlay(tuple(layers), tuple(legend))


def threshold_overlay(picture: Picture, thresholds: Thresholds | None, look: Look) -> Overlay:
    paper = blank(picture.scan.target)
    if look.mode is Mode.BINARISED:
        return Overlay((paper, picture.mask.through(band_table(1, 1, _BLACK))), (Key("Ink", (_BLACK,)),))
    if thresholds is None:
        return Overlay(legend=(NO_DENSITY,))
    if look.mode is Mode.LDP_ONLY:
        faint = picture.levels.through(band_table(0, thresholds.t_l, _BLACK))
        return Overlay((paper, faint), (Key("Faint (LDP)", (_BLACK,)),))
    if look.mode is Mode.INTERIORS:
        edges = picture.levels.through(band_table(0, thresholds.t_l, _EDGE, look.ldp_opacity))
        interiors = picture.peaks.through(band_table(0, thresholds.t_l, palette.QUESTIONED))
        legend = Key("Faint across the stroke", (palette.QUESTIONED,)), Key("Faint edge only", (_EDGE,))
        return Overlay((edges, interiors), legend)
    overlay = masks(picture.levels, thresholds, look)
    if picture.hatching is None:
        return overlay
    return Overlay((*overlay.layers, picture.hatching), (*overlay.legend, OBSCURED))
