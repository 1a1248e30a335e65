"""Stage 2, extract: find one signature's ink, measure it by every method, and remember the work."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

import numpy as np
from cachetools import LRUCache

from examiner.arrays import Floats
from examiner.errors import UnusableImage
from examiner.examination.locating import IsHandwriting, Located, locate, locate_all
from examiner.examination.mark_origin import MarkOrigin, findings_for, origin_of, typed_words
from examiner.examination.neighbouring import apart_from_neighbours
from examiner.examination.several_signatures import Writing
from examiner.examination.several_signatures.pieces import Piece, pieces_of
from examiner.examination.several_signatures.second_pen import RemovedMarks, removed_marks
from examiner.examination.several_signatures.silhouettes import silhouette
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Hint, Provenance, Source, Specimen
from examiner.formats.decoding import count_pages, decode
from examiner.formats.region import Region, placement
from examiner.formats.scan import Scan
from examiner.ink.coarsening import Grain
from examiner.ink.extraction import extract_ink
from examiner.ink.model import Ink
from examiner.ink.shared_marks import MarkPrint, mark_print_of
from examiner.methods import copies
from examiner.methods.handwriting.recognition import is_handwriting, may_be_text
from examiner.methods.protocol import ComparisonMethod, EvidenceKind, Measure
from examiner.methods.strokes import Description
from examiner.methods.table import STROKES, methods_for
from examiner.notices import Notice
from examiner.quality.suitability import InkProfile, assess, grain_of, ink_profile
from examiner.remembering import remembered

_SCAN_BYTES = 450_000_000
"""Room for one A4 colour page at 1200 dpi. No more than _SCANS_KEPT are kept, however small."""
_SCANS_KEPT = 6
_INK_BYTES = 120_000_000
_MEASUREMENTS_KEPT = 260
_LARGEST_CROP_SQUARE_INCHES = 9
_LITTLE_KEPT = 0.2
"""The writing's area, as a share of what was taken out."""


@dataclass(frozen=True, eq=False)
class Measurements:
    """All that the methods keep of one signature. It holds no image."""

    findings: tuple[Notice, ...]
    dpi: float | None
    size_px: float
    grain: Grain
    bilevel: bool
    profile: InkProfile
    by_method: Mapping[str, Any]
    """By each method's id."""
    outline: copies.Outline
    mark_print: MarkPrint
    silhouette: Floats
    pieces: tuple[Piece, ...]
    removed: RemovedMarks | None
    """None also where the examiner has chosen the ink."""
    origin: MarkOrigin

    def of(self, method: ComparisonMethod[Measure, Any, Any]) -> Measure:
        return cast(Measure, self.by_method[method.id])

    @property
    def strokes(self) -> Description:
        """The checks use these too."""
        return self.of(STROKES)

    @property
    def incomparable(self) -> Notice | None:
        """Why no method can compare it."""
        too_little = Notice.of("too-little-writing") if self.strokes.too_little_writing else None
        return self.origin.not_writing or too_little


@dataclass(frozen=True, eq=False)
class Measured:
    """A specimen with its measurements."""

    specimen: Specimen
    located: Located
    sizing: Sizing
    """As far as it bears on this specimen."""
    measurements: Measurements
    ink: Callable[[], Ink]
    """Returns the ink that was measured, which may have to be extracted again."""
    remeasure: Callable[[Ink], Measurements]
    """Measures another ink of the same place."""

    @property
    def label(self) -> str:
        return self.specimen.label

    @property
    def provenance(self) -> Provenance:
        return self.specimen.provenance

    @property
    def writing(self) -> Writing:
        """What is needed to tell whether it is one signature."""
        kept = self.measurements
        return Writing(kept.strokes, kept.silhouette, kept.pieces, self.ink, kept.removed)


def extract(scan: Scan, region: Region, sizing: Sizing) -> Ink:
    """Return the writing in a region, cleaned and at the working resolution."""
    ink = _with_all_that_reaches_in(scan, region, sizing)

    def resized(factor: float) -> Ink:
        return _with_all_that_reaches_in(scan, region, replace(sizing, usual_size_px=factor * ink.size_px))

    return apart_from_neighbours(scan, region, ink, resized)


def _with_all_that_reaches_in(scan: Scan, region: Region, sizing: Sizing) -> Ink:
    if not sizing.use_resolution:
        scan, region = replace(scan, dpi=None), replace(region, dpi=None)
    # To read a form's print as text takes long, so a crop is cleaned first. To clean a page takes longer.
    dpi = region.dpi or scan.dpi
    is_crop = dpi and math.prod(placement(scan, region)[1]) <= _LARGEST_CROP_SQUARE_INCHES * dpi**2
    if not is_crop:
        _refuse_handwriting(scan, region)
    try:
        ink = extract_ink(scan, region, sizing.usual_size_px)
    except UnusableImage as error:
        if is_crop:
            _refuse_handwriting(scan, region)
        if (origin := origin_of(scan, region, None)).not_writing:
            raise UnusableImage.of("unusable.typed", words=typed_words(origin.typed)) from error
        raise
    if is_crop and _may_come_from_text(ink):
        _refuse_handwriting(scan, region)
    return ink


def _refuse_handwriting(scan: Scan, region: Region) -> None:
    if is_handwriting(scan, region):
        raise IsHandwriting


def _may_come_from_text(ink: Ink) -> bool:
    """The cleaning can take most of a neat hand for print."""
    little_kept = np.count_nonzero(ink.mask) < _LITTLE_KEPT * np.count_nonzero(ink.removed)
    return bool(little_kept) or may_be_text(255 - ink.density * ink.mask)


def measure(scan: Scan, region: Region, ink: Ink) -> Measurements:
    origin = origin_of(scan, region, ink)
    return Measurements(
        origin=origin,
        findings=findings_for(origin, assess(scan, region, ink)),
        dpi=(region.dpi or scan.dpi) if ink.scale_known else None,
        size_px=ink.size_px,
        grain=grain_of(scan, ink),
        bilevel=ink.bilevel,
        profile=ink_profile(ink),
        by_method={method.id: method.measure(ink) for method in methods_for(EvidenceKind.SIGNATURE)},
        outline=copies.outline(ink),
        mark_print=mark_print_of(ink),
        silhouette=silhouette(ink.line_pixels),
        pieces=pieces_of(ink),
        removed=None if region.ink_colour or region.brush else removed_marks(ink),
    )


def _ink_bytes(ink: Ink) -> int:
    return ink.image.nbytes + 5 * ink.mask.size


def place_key(_: object, source: Source, *rest: Hashable) -> Hashable:
    """Return the key under which a method's work on a file is remembered."""
    return (source.sha256, *rest)


class Measurer:
    """Decodes and measures specimens, from any thread.

    Work is remembered by the original's hash and the region, so an edit can never meet a stale value.
    Raises UnusableImage for a file or a region with nothing to measure.
    """

    def __init__(self) -> None:
        self._scans: LRUCache[Hashable, Scan] = LRUCache(
            _SCAN_BYTES, lambda scan: max(scan.pixels.nbytes, _SCAN_BYTES // _SCANS_KEPT)
        )
        self._inks: LRUCache[Hashable, Ink] = LRUCache(_INK_BYTES, _ink_bytes)
        self._measurements: LRUCache[Hashable, Measurements] = LRUCache(_MEASUREMENTS_KEPT)
        self._located: LRUCache[Hashable, Located] = LRUCache(_MEASUREMENTS_KEPT)
        self._tags: dict[Hashable, float | None] = {}

    @remembered(lambda self: self._scans, key=place_key)
    def scan(self, source: Source, page: int) -> Scan:
        scan = decode(source.read(), page)
        self._tags[source.sha256, page] = scan.dpi
        return scan

    def locate(self, specimen: Specimen) -> Located:
        if isinstance(specimen.where, Region):
            return Located(specimen.where)
        return self._locate(specimen.source, specimen.where)

    def locate_all(self, source: Source, hint: Hint) -> list[Hint]:
        return locate_all(partial(self.scan, source), count_pages(source.read()), hint)

    def scale_known(self, specimen: Specimen) -> bool:
        region = self.locate(specimen).region
        key = specimen.source.sha256, region.page
        tag = self._tags[key] if key in self._tags else self.scan(specimen.source, region.page).dpi
        return bool(region.dpi or tag)

    def ink(self, specimen: Specimen, sizing: Sizing) -> Ink:
        return self._ink(
            specimen.source, self.locate(specimen).region, sizing.bearing_on(self.scale_known(specimen))
        )

    def measured(self, specimen: Specimen, sizing: Sizing) -> Measured:
        located, own = self.locate(specimen), sizing.bearing_on(self.scale_known(specimen))
        measurements = self._measure(specimen.source, located.region, own)

        def remeasure(ink: Ink) -> Measurements:
            return measure(self.scan(specimen.source, located.region.page), located.region, ink)

        return Measured(specimen, located, own, measurements, partial(self.ink, specimen, sizing), remeasure)

    @remembered(lambda self: self._located, key=place_key)
    def _locate(self, source: Source, hint: Hint) -> Located:
        return locate(partial(self.scan, source), count_pages(source.read()), hint)

    @remembered(lambda self: self._inks, key=place_key)
    def _ink(self, source: Source, region: Region, sizing: Sizing) -> Ink:
        return extract(self.scan(source, region.page), region, sizing)

    @remembered(lambda self: self._measurements, key=place_key)
    def _measure(self, source: Source, region: Region, sizing: Sizing) -> Measurements:
        scan = self.scan(source, region.page)
        return measure(scan, region, self._ink(source, region, sizing))
