"""Choose the overlay for each way of looking at a signature."""

from examiner.gui.view.pictures import FullSize
from examiner.gui.viewing import Look, Mode
from examiner.methods.density import Thresholds, Variant
from examiner.visuals import overlays
from examiner.visuals.legend import Key
from examiner.visuals.overlays import NO_DENSITY, Overlay, remark
from examiner.visuals.stroke_maps import StrokeMaps
from examiner.wording.phrases import say

THRESHOLD_MODES = (Mode.MASKS, Mode.INTERIORS, Mode.BINARISED, Mode.LDP_ONLY)
EXPLAINING_MODES = (Mode.SHAPE, Mode.INK_PATTERN, Mode.REGISTERED)
WITHOUT_SCAN = (Mode.BINARISED, Mode.LDP_ONLY)

_BLACK = ("#000000",)


def threshold_overlay(picture: FullSize, thresholds: Thresholds | None, look: Look) -> Overlay:
    """Return the overlay of a mode that follows T_L and T_U. It is quick enough to make for each frame."""
    if look.mode is Mode.BINARISED:
        return overlays.tint(picture.ink.mask, Key(say("view.ink"), _BLACK))
    if thresholds is None:
        return NO_DENSITY
    if look.mode is Mode.LDP_ONLY:
        return overlays.band(picture.levels, 0, thresholds.t_l, Key(overlays.FAINT.text, _BLACK))
    if look.mode is Mode.INTERIORS:
        return overlays.faint_interiors(picture.levels, picture.peaks, thresholds.t_l, look.ldp_opacity)
    if not (look.ldp or look.hdp):
        return remark(say("view.masks-off"))
    return overlays.faint_and_dense(picture.levels, thresholds, *look.opacities) + picture.hatching


def derived_overlay(picture: FullSize, label: str, look: Look, maps: StrokeMaps | None) -> Overlay:
    """Return the overlay of any other mode. It takes some work, so call it off the UI thread."""
    ink = picture.ink
    if look.feature is not None:
        variant = picture.measurement.variant if picture.measurement else Variant.CROSS_VALIDATED
        return overlays.feature(ink, look.feature, variant)
    if look.mode is Mode.REMOVED:
        return (Overlay() if ink.removed.any() else remark(say("view.nothing-removed"))) + overlays.cleaning(
            ink
        )
    if look.mode not in EXPLAINING_MODES:
        if ink.bilevel:
            return NO_DENSITY
        return overlays.relief(ink) if look.mode is Mode.RELIEF else overlays.false_colour(picture.levels)
    if maps is None or label not in maps.renditions:
        return remark(say("view.needs-comparison"))
    if look.mode is Mode.REGISTERED:
        if picture.measurement is None:
            return NO_DENSITY
        own = overlays.faint_and_dense(picture.levels, picture.measurement.thresholds, *look.opacities)
        return own + maps.usual_density(label)
    if label != maps.label:
        return maps.habits(label)
    return maps.shape() if look.mode is Mode.SHAPE else maps.ink_pattern()
