"""Signatures made ready for painting, loaded off the UI thread and remembered."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import cv2
import numpy as np
from cachetools import LRUCache
from PySide6.QtCore import QObject, QRectF, Signal

from examiner.arrays import Levels
from examiner.casefile.records import Item
from examiner.examination.images import lost_shared_marks
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.view.rasters import Raster, around, extent
from examiner.ink.model import PX_PER_MM, Ink
from examiner.methods import density
from examiner.visuals import overlays

P = TypeVar("P")

_MINIATURE_PX = 720
_MINIATURE_MARGIN_PX = 14


@dataclass(frozen=True, eq=False)
class FullSize:
    """A signature in full. Its world coordinates are the ink's working pixels."""

    ink: Ink
    scan: Raster
    levels: Levels
    """The density of the measurable ink, and 0 elsewhere."""
    peaks: Levels
    """Likewise, the density of the stroke that each pixel belongs to."""
    hatching: overlays.Overlay
    measurement: density.Measurement | None
    focus: QRectF

    @classmethod
    def of(cls, ink: Ink, variant: density.Variant) -> "FullSize":
        rows, columns = ink.image.shape[:2]
        scan = Raster(ink.image, extent((rows * ink.scale, columns * ink.scale)))
        levels, peaks = overlays.measurable_levels(ink), density.stroke_peak(ink) * density.measurable(ink)
        measurement = density.measure(ink, variant)
        return cls(ink, scan, levels, peaks, overlays.hatching(ink), measurement, around(ink.mask))

    @property
    def px_per_mm(self) -> float | None:
        return PX_PER_MM if self.ink.scale_known else None


@dataclass(frozen=True, eq=False)
class Miniature:
    """The writing alone, small enough to keep many. Its world coordinates are those of FullSize."""

    scan: Raster
    levels: Levels
    thresholds: density.Thresholds | None
    scale_known: bool

    @classmethod
    def of(cls, ink: Ink, variant: density.Variant) -> "Miniature":
        window = tuple(
            slice(max(part.start - _MINIATURE_MARGIN_PX, 0), min(part.stop + _MINIATURE_MARGIN_PX, size))
            for part, size in zip(ink.bounds, ink.mask.shape, strict=True)
        )
        levels = overlays.measurable_levels(ink)[window]
        target = extent(levels.shape, window[0].start, window[1].start)
        shrink = min(_MINIATURE_PX / max(levels.shape), 1)
        size = [max(round(side * shrink), 1) for side in levels.shape[::-1]]
        scanned = tuple(
            slice(int(part.start / ink.scale), int(np.ceil(part.stop / ink.scale))) for part in window
        )
        measurement = density.measure(ink, variant)
        return cls(
            Raster(cv2.resize(ink.image[scanned], size, interpolation=cv2.INTER_AREA), target),
            np.asarray(cv2.resize(levels, size, interpolation=cv2.INTER_NEAREST_EXACT)),
            measurement.thresholds if measurement else None,
            ink.scale_known,
        )


class Gallery(QObject, Generic[P]):
    """Gives an item's picture if it is ready. If not it starts making it, and signals when it is."""

    ready = Signal()

    def __init__(
        self, session: Session, make: Callable[[Ink, density.Variant], P], lane: Lane, kept: int
    ) -> None:
        super().__init__(session)
        self._session, self._make, self._lane = session, make, lane
        self._made: LRUCache[Hashable, P | str] = LRUCache(kept)
        self._asked: LRUCache[Hashable, str] = LRUCache(kept // 2)
        session.opened.connect(self._forget)

    def get(self, item: Item | None) -> P | None:
        made = None if item is None else self._fetch(item)
        return None if isinstance(made, str) else made

    def problem(self, item: Item) -> str:
        """Return why the item has no picture, if it cannot have one."""
        made = self._fetch(item)
        return made if isinstance(made, str) else ""

    def _forget(self) -> None:
        self._made.clear()
        self._asked.clear()

    def _fetch(self, item: Item) -> P | str | None:
        session = self._session
        sizing, specimen, images = session.sizing, session.specimen(item), session.images
        request, examination, reading = session.request, session.examination, session.reading(item)
        extract, among = partial(images.ink, specimen, sizing), None
        if request and examination and reading and lost_shared_marks(reading):
            extract, among = partial(images.measured_ink, request, examination, item.label), request.key
        variant = session.state.options.variant
        to_scale, resized = (
            (item.sha256, item.region, item.kind, item.mends, among, variant, how)
            for how in (sizing.use_resolution, sizing)
        )
        for key in (to_scale, resized):
            if key in self._made:
                return self._made[key]
        if resized in self._asked:
            return None
        if len(self._asked) == self._asked.maxsize:  # It was scrolled past long ago.
            session.jobs.cancel(self._asked.popitem()[1])

        def work(progress: object) -> tuple[P | str, bool]:
            ink = extract()
            return self._make(ink, variant), ink.scale_known

        def made(result: tuple[P | str, bool]) -> None:
            self._asked.pop(resized, None)
            self._made[to_scale if result[1] else resized] = result[0]
            self.ready.emit()

        name = self._asked[resized] = f"{self._lane} {hash(resized)}"
        session.jobs.submit(self._lane, work, made, name=name, failed=lambda why: made((why, False)))
        return None
