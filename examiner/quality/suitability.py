"""Notice what limits the use of an image, and an ink that is unlike the references'."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from examiner.errors import UnusableImage
from examiner.formats.region import Region, scanned_pixels
from examiner.formats.scan import Scan
from examiner.ink.coarsening import Grain
from examiner.ink.colours import tint_of
from examiner.ink.extraction import SMALLEST_SIZE_PX, too_few_pixels
from examiner.ink.masks import stroke_width_px
from examiner.ink.model import PX_PER_MM, WORKING_DPI, Ink
from examiner.ink.paper import gray_levels, gray_of, paper_colour
from examiner.ink.photocopy import is_even
from examiner.notices import Notice
from examiner.quality.cut_edges import cut_sides
from examiner.quality.jpeg_damage import jpeg_step
from examiner.quality.negatives import is_negative
from examiner.wording.phrases import Phrase

SPOILS_DENSITY = frozenset(
    {"one-bit", "even-tone", "few-levels", "layered", "low-resolution", "jpeg-damage"}
    | {"obscured", "on-tint", "unsure-cleaning"}
)
"""Findings after which the ink density outcome means nothing."""

_FEWEST_LEVELS = 9
_POSTERISED = 0.25
"""The greatest share of the levels in its range that a posterised image uses."""
_LOWEST_DPI = 190
_THINNEST_PX = 2.5
_SMALL_PX = 20
"""`Ink.size_px` in the file's own pixels. An ordinary signature is then about 130 pixels wide."""
_HEAVY_JPEG_STEP = 14
"""About quality 40."""
_MOST_OF_IT = 0.9
"""The share of the writing that must lie in one of a PDF's images for that image to hold it."""
_BLACK = 252
_MUCH_CLIPPED = 0.25
_SOME_OBSCURED = 0.05
_MUCH_OBSCURED = 0.4
_SOME_ON_TINT = 0.1
_MUCH_DOUBT = 0.4

_COLOUR_STEP = 0.38
_DARKNESS_RATIO = 1.35
_WIDTH_RATIO = 1.4
"""How far beyond every reference an ink must lie to be unlike them."""


def assess(scan: Scan, region: Region, ink: Ink) -> tuple[Notice, ...]:
    """Return the findings about one signature's image, or raise UnusableImage if it cannot be measured."""
    check_measurable(scan, ink)
    tone = (
        [Notice.of("one-bit")] if ink.bilevel else _tone_findings(gray_of(scanned_pixels(scan, region)), ink)
    )
    findings = [
        *tone,
        Notice.of("layered") if len(_layers(scan, ink)) > 1 else None,
        _resolution_finding(scan, ink),
        _clutter_finding(ink),
        Notice.of("on-tint", share=ink.on_tint) if ink.on_tint >= _SOME_ON_TINT else None,
        Notice.of("unsure-cleaning") if ink.doubt >= _MUCH_DOUBT else None,
        _edge_finding(scan, ink),
        Notice.of("neighbour-removed") if ink.parted else None,
        None if ink.scale_known else Notice.of("unknown-scale"),
    ]
    return tuple(finding for finding in findings if finding)


def check_measurable(scan: Scan, ink: Ink) -> None:
    """Raise UnusableImage if what was taken for writing cannot be a signature's strokes."""
    if is_negative(gray_of(ink.image)):
        raise UnusableImage.of("unusable.negative")
    if _is_smaller(scan, ink, SMALLEST_SIZE_PX):
        raise too_few_pixels(ink, _enlargement(scan, ink))


def grain_of(scan: Scan, ink: Ink) -> Grain:
    """Return the size of the file's pixels in working pixels, down and across the ink as it was turned."""
    down, across = (_enlargement(scan, ink) * each for each in scan.stretch)
    sideways = abs(ink.placement[0][1]) > abs(ink.placement[0][0])
    return Grain(*((across, down) if sideways else (down, across)), ink.bilevel)


def _is_smaller(scan: Scan, ink: Ink, size_px: float) -> bool:
    """Say whether the image is coarse, and the writing is below this size in the file's own pixels."""
    enlargement = _enlargement(scan, ink)
    return enlargement > WORKING_DPI / _LOWEST_DPI and ink.size_px / enlargement < size_px


def _enlargement(scan: Scan, ink: Ink) -> float:
    """Return the working pixels for each pixel of the file, or of a PDF's smallest image with the writing."""
    factors = _layers(scan, ink)
    return ink.scale * (max(1.0, factors[0] / max(scan.stretch)) if factors else 1.0)


def _layers(scan: Scan, ink: Ink) -> list[float]:
    """Return the enlargement of each of a PDF's images that hold the writing, smallest and finest first."""
    if not scan.pictures:
        return []
    points = ink.to_scan(ink.line_pixels)[:, ::-1]
    holding = [
        (round(np.log(box.width * box.height), 1), factor)
        for box, factor in scan.pictures
        if ((points >= box[:2]) & (points < np.add(box[:2], box[2:]))).all(axis=1).mean() >= _MOST_OF_IT
    ]
    return [factor for _, factor in sorted(holding)]


def _tone_findings(gray: Levels, ink: Ink) -> list[Notice]:
    findings = [Notice.of("even-tone")] if is_even(ink, beyond_any_pen=False) else []
    levels = gray_levels(gray)
    stepped = levels.size <= _POSTERISED * (np.ptp(levels) + 1)
    if stepped and levels.size < _FEWEST_LEVELS:
        findings.append(Notice.of("few-levels", levels=levels.size))
    elif stepped:
        findings.append(Notice.of("posterised", levels=levels.size))
    # At a higher resolution a block is smaller than a stroke, and its errors average out.
    if jpeg_step(gray) * min(ink.scale, 1) >= _HEAVY_JPEG_STEP:
        findings.append(Notice.of("jpeg-damage"))
    clipped = float(np.mean(ink.density[ink.mask] >= _BLACK))
    if clipped >= _MUCH_CLIPPED:
        findings.append(Notice.of("clipped-ink", share=clipped))
    return findings


def _clutter_finding(ink: Ink) -> Notice | None:
    share = np.count_nonzero(ink.obscured) / np.count_nonzero(ink.mask)
    if share < _SOME_OBSCURED:
        return None
    return Notice.of("obscured" if share >= _MUCH_OBSCURED else "partly-obscured", share=share)


def _resolution_finding(scan: Scan, ink: Ink) -> Notice | None:
    enlargement = _enlargement(scan, ink)
    if ink.scale_known:
        dpi = round(WORKING_DPI / enlargement / max(scan.stretch))
        low = dpi < _LOWEST_DPI
        cause = Phrase.of("coarseness.dpi-one-way" if max(scan.stretch) > 1 else "coarseness.dpi", dpi=dpi)
    else:
        low = _is_smaller(scan, ink, _SMALL_PX) or (
            enlargement > WORKING_DPI / _LOWEST_DPI and stroke_width_px(ink.mask) / enlargement < _THINNEST_PX
        )
        cause = Phrase("coarseness.few-pixels")
    return Notice.of("low-resolution", cause=cause) if low else None


def _edge_finding(scan: Scan, ink: Ink) -> Notice | None:
    sides = [Phrase(f"side.{side}") for side in cut_sides(scan, ink)]
    return Notice.of("cut-by-edge", sides=sides) if sides else None


@dataclass(frozen=True)
class InkProfile:
    """An ink in three measures. Each is None where the image cannot show it."""

    colour: tuple[int, int, int] | None
    """The strokes' RGB as it would be on white paper."""
    darkness: float | None
    """The density of the darker half of the strokes, 0 to 255."""
    width_mm: float | None
    """The strokes' mean width."""


def ink_profile(ink: Ink) -> InkProfile:
    """Return the profile of the writing that lies on bare paper."""
    clear = ink.mask & ~ink.obscured
    if ink.bilevel or not clear.any():
        return InkProfile(None, None, None)
    darkness = float(np.percentile(ink.density[clear], 75))
    width_mm = stroke_width_px(ink.mask) / PX_PER_MM if ink.scale_known else None
    if ink.image.ndim == 2:
        return InkProfile(None, darkness, width_mm)
    pixels = cv2.resize(ink.image, ink.mask.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    core = np.median(pixels[clear & (ink.density >= np.median(ink.density[clear]))], axis=0)
    red, green, blue = (int(level) for level in np.minimum(255 * core / paper_colour(pixels), 255))
    return InkProfile((red, green, blue), darkness, width_mm)


def unlike_ink(questioned: InkProfile, references: Sequence[InkProfile]) -> Notice | None:
    """Return the finding `unlike-ink` if the questioned ink lies well outside the references' range."""
    differences = [
        _beyond(questioned.darkness, [r.darkness for r in references], _DARKNESS_RATIO, "paler", "darker"),
        _beyond(questioned.width_mm, [r.width_mm for r in references], _WIDTH_RATIO, "finer", "broader"),
    ]
    tints = [_tint(reference.colour) for reference in references if reference.colour]
    if questioned.colour and tints:
        apart = np.linalg.norm(np.array(tints) - _tint(questioned.colour), axis=1).min()
        differences.append("other-colour" if apart > _COLOUR_STEP else None)
    found = [Phrase(f"ink.{difference}") for difference in differences if difference]
    return Notice.of("unlike-ink", differences=found) if found else None


def _beyond(
    value: float | None, others: list[float | None], ratio: float, less: str, more: str
) -> str | None:
    known = [other for other in others if other is not None]
    if value is None or not known:
        return None
    return less if value * ratio < min(known) else more if value > max(known) * ratio else None


def _tint(colour: tuple[int, int, int]) -> Floats:
    return tint_of(255 - np.array(colour, np.uint8))
