"""A signature as it is compared: perhaps coarsened, broadened, turned or cropped to match the other side."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
from cachetools import LRUCache

from examiner.arrays import Floats
from examiner.examination.extracting import Measured
from examiner.examination.specimen import Form, Pen
from examiner.ink.coarsening import Grain, coarsened
from examiner.ink.model import Ink
from examiner.ink.warping import warped, within
from examiner.methods import copies, strokes
from examiner.methods.protocol import AnyMethod, ComparisonMethod, InkTerms, Measure, MethodInput
from examiner.methods.strokes.geometry import Extent, mapped
from examiner.methods.strokes.line import Line, follow
from examiner.methods.strokes.pose import Distortion, distortion, enlargement
from examiner.methods.table import STROKES
from examiner.remembering import remembered

_RENDITIONS_KEPT = 8
"""Of each signature."""
_SAME_SCALE = 1.2
_UNCHANGED = 1.001


@dataclass(frozen=True)
class Changes:
    """What is done to a signature's ink, in this order. The original is never altered."""

    grain: Grain | None = None
    """The coarser pixels that it is seen through."""
    reshaping: tuple[tuple[float, ...], ...] | None = None
    """A 3×3 perspective map of its working pixels. It keeps the area, unless the scale is unknown."""
    extent: Extent | None = None
    """The part that is kept, in the pixels after reshaping."""
    least_width_px: int = 0
    """The pen that its path is traced with, where that is broader than its own."""


class _Descriptions:
    """One item's strokes under the changes that were last asked for."""

    def __init__(self) -> None:
        self._kept: LRUCache[Changes, strokes.Description] = LRUCache(_RENDITIONS_KEPT)

    @remembered(lambda self: self._kept, key=lambda _, each: each.changes)
    def of(self, rendition: "Rendition") -> strokes.Description:
        return strokes.describe_line(_line(rendition))


def _line(rendition: "Rendition") -> Line:
    """The traced line is moved and cropped. It is traced again at another scale or proportion."""
    changes = rendition.changes
    if changes.extent:
        return rendition.changed(extent=None).strokes.line.within(changes.extent)
    if not changes.reshaping:
        return follow(rendition.ink(), changes.least_width_px)
    unmoved = rendition.changed(reshaping=None).strokes
    times = enlargement(rendition.matrix, unmoved)
    if max(times, 1 / times, rendition.undone.stretch) < _SAME_SCALE:
        line = unmoved.line.moved(rendition.matrix)
    else:
        line = follow(rendition.ink(), changes.least_width_px)
    return replace(line, pen=unmoved.pen._replace(width_px=unmoved.pen.width_px * times))


@dataclass(frozen=True)
class Rendition:
    """One item under some changes."""

    item: Measured
    changes: Changes = Changes()
    _descriptions: _Descriptions = field(default_factory=_Descriptions, compare=False)

    def changed(self, **fields: Any) -> "Rendition":
        changes = replace(self.changes, **fields)
        return self if changes == self.changes else replace(self, changes=changes)

    @property
    def label(self) -> str:
        return self.item.label

    @cached_property
    def strokes(self) -> strokes.Description:
        return self.item.measurements.strokes if self.changes == Changes() else self._descriptions.of(self)

    @property
    def is_moved(self) -> bool:
        return bool(self.changes.reshaping or self.changes.extent)

    @property
    def is_only_turned(self) -> bool:
        """Its proportions are as they were scanned."""
        return self.undone.stretch * self.undone.taper < _UNCHANGED

    @cached_property
    def undone(self) -> Distortion:
        """What the reshaping does."""
        return distortion(self.matrix, self.item.measurements.strokes)

    @property
    def to_scale(self) -> bool:
        return self.item.measurements.dpi is not None

    @property
    def codes(self) -> set[str]:
        """Of the notices on what limits its image."""
        return {each.code for each in self.item.measurements.findings}

    def ink(self) -> Ink:
        changes = self.changes
        ink = coarsened(self.item.ink(), changes.grain) if changes.grain else self.item.ink()
        ink = warped(ink, self.matrix) if changes.reshaping else ink
        return within(ink, changes.extent) if changes.extent else ink

    def outline(self) -> copies.Outline:
        """Return what the copy check sees: the whole item, but mirrored back or set straight if it was."""
        if not self.changes.reshaping:
            return self.item.measurements.outline
        return copies.outline(warped(self.item.ink(), self.matrix))

    def seen_by(self, method: AnyMethod) -> "Rendition":
        """Return the rendition with only those changes that the method's terms include."""
        if method.terms is InkTerms.COMMON:
            return self
        grain = self.changes.grain if method.terms is InkTerms.ONE_GRAIN else None
        return replace(self, changes=Changes(grain))

    def input_for(
        self, method: ComparisonMethod[Measure, Any, Any], *, out_of_place: bool = False
    ) -> MethodInput[Measure]:
        """Return this rendition measured by a method, with what is known of the item."""
        kept, recorded = self.item.measurements, self.item.provenance
        if self.changes == Changes():
            measured = kept.of(method)
        else:
            measured = cast(Measure, self.strokes) if method.id == STROKES.id else method.measure(self.ink())
        return MethodInput(
            label=self.label,
            measured=measured,
            findings=kept.findings,
            to_scale=self.to_scale,
            out_of_place=out_of_place,
            pen="" if recorded.pen is Pen.UNKNOWN else recorded.pen.value,
            scanner=recorded.scanner,
            is_copy=recorded.form is Form.COPY,
        )

    @property
    def matrix(self) -> Floats:
        """The map from the item's own working pixels to this rendition's."""
        return np.array(self.changes.reshaping) if self.changes.reshaping else np.eye(3)

    def in_own_pixels(self, points: Floats) -> Floats:
        """Return points of this rendition where they lie on the item."""
        return mapped(np.linalg.inv(self.matrix), points)

    @property
    def share(self) -> float:
        """How much of the line is kept."""
        return min(len(self.strokes.path) / len(self.changed(extent=None).strokes.path), 1.0)
