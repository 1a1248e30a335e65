"""Show a stroke comparison place by place, on each item as it was scanned."""

from functools import cached_property

import cv2
import numpy as np

from examiner.arrays import Floats, Levels, Mask
from examiner.examination.workings import Workings
from examiner.ink.model import Ink
from examiner.methods import density
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import NO_DENSITY, WRITING, Overlay, graded, remark, tint
from examiner.wording.phrases import say

_NEIGHBOURHOOD_PX = 4.0
_FURTHEST_PX = 30
"""Writing further than this from every point was left out of the comparison, and gets no colour."""
_HALO_PX = 6
_LACKING_FROM = 0.5

_DEVIATION = Key(say("legend.deviation", limit=palette.DEVIATION_LIMIT), palette.DEVIATION_RAMP, "ramp")
_STABILITY = Key(say("legend.stability"), palette.STABILITY_RAMP, "ramp")
_USUAL = Key(say("legend.usual-density"), (palette.HDP, "#F2F2F2", palette.LDP), "ramp")


class StrokeMaps:
    """The overlays of one questioned signature's comparison. Each may take a while to make."""

    def __init__(self, workings: Workings) -> None:
        self.explanation, self.renditions = workings.explanation, workings.renditions
        self._variant = workings.variant
        self.label, *known = self.renditions
        self.references = dict(zip(known, self.explanation.references, strict=True))

    def shape(self) -> Overlay:
        """Colour the questioned signature by how far its shape leaves the writer's variation."""
        return self._deviations(self.explanation.shape_deviation)

    def ink_pattern(self) -> Overlay:
        """Colour it by how far its heavy and light ink leaves the writer's variation."""
        if (deviation := self.explanation.ink_deviation) is None:
            return remark(say("legend.no-ink-pattern"))
        return self._deviations(deviation)

    def habits(self, reference: str) -> Overlay:
        """Colour a reference by how stable each place is, and mark what the questioned signature lacks."""
        own, line = self.references[reference], self._around(reference)
        lacking = spread_over(_widened(line, _HALO_PX - 1), own.points, own.lacking) > 255 * _LACKING_FROM
        stability = graded(spread_over(line, own.points, own.stability), _STABILITY)
        marked = tint(lacking, Key(say("legend.lacking", label=self.label), (palette.LDP,)), 0.7)
        return marked + (stability if len(self.references) > 1 else tint(line, WRITING))

    def usual_density(self, label: str) -> Overlay:
        """Surround a signature's line with how faint or dense the references usually are at each place."""
        usual, points = self._usual_faintness, self.explanation.points
        if usual is None:
            return NO_DENSITY
        if own := self.references.get(label):
            usual, points = usual[own.to_questioned], own.points
        line = self._around(label)
        return graded(spread_over(_widened(line, _HALO_PX - 1) & ~line, points, 0.5 + usual), _USUAL)

    def _around(self, label: str) -> Mask:
        return _widened(self.renditions[label].item.ink().mask, 1)

    def _deviations(self, deviation: Floats) -> Overlay:
        shares = deviation / palette.DEVIATION_LIMIT
        return graded(spread_over(self._around(self.label), self.explanation.points, shares), _DEVIATION)

    @cached_property
    def _usual_faintness(self) -> Floats | None:
        """The references' LDP (above 0) and HDP (below 0) masks, averaged at each questioned point."""
        registered = [
            faintness[each.from_questioned]
            for label, each in self.references.items()
            if (faintness := _faintness(self.renditions[label].item.ink(), each.points, self._variant))
            is not None
        ]
        return np.mean(registered, axis=0) if registered else None


def _pixels(points: Floats, shape: tuple[int, ...]) -> tuple[np.ndarray, ...]:
    return tuple(np.clip(np.rint(points).astype(int), 0, np.array(shape) - 1).T)


def spread_over(mask: Mask, points: Floats, shares: Floats) -> Levels:
    """Give each pixel of the mask its nearest point's share, 0 to 1, as a level from 1 to 255; others 0."""
    places, empty = _pixels(points, mask.shape), np.ones(mask.shape, np.uint8)
    empty[places] = 0
    apart, nearest = cv2.distanceTransformWithLabels(empty, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    levels = np.zeros(nearest.max() + 1, np.uint8)
    levels[nearest[places]] = 1 + 254 * np.clip(np.nan_to_num(shares), 0, 1)
    return np.asarray(levels[nearest] * (mask & (apart <= _FURTHEST_PX)))


def _widened(mask: Mask, radius_px: int) -> Mask:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius_px + 1,) * 2)
    return np.asarray(cv2.dilate(mask.view(np.uint8), disc) > 0)


def _faintness(ink: Ink, points: Floats, variant: density.Variant) -> Floats | None:
    """Return, around each point, the share of LDP less the share of HDP, relative to the whole signature."""
    if (measurement := density.measure(ink, variant)) is None:
        return None
    ldp, hdp = density.density_masks(ink, measurement.thresholds)
    leaning, amount = (
        cv2.GaussianBlur(each, (0, 0), _NEIGHBOURHOOD_PX)[_pixels(points, ldp.shape)]
        for each in (ldp.astype(np.float32) - hdp, density.measurable(ink).astype(np.float32))
    )
    overall = (measurement.ldpp - measurement.hdpp) / 100
    return np.asarray((leaning - overall * amount) / np.maximum(amount, 1e-3))
