"""The ten features of Mitra et al. 2005, V-A."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Mask
from examiner.drawing import Drawing, Layer
from examiner.features import Feature
from examiner.ink.model import Ink
from examiner.methods.density.histogram import (
    Thresholds,
    density_masks,
    density_thresholds,
    ink_histogram,
    measurable,
)

_UNITS = ("mm",) * 6 + ("", "levels", "levels", "")
FEATURES = tuple(Feature(f"phi{number}", unit, "ink-density") for number, unit in enumerate(_UNITS, 1))

POSITIONS = slice(0, 6)
"""The features that are places: measured in pixels at 300 dpi, shown in mm."""

RESOLUTION = np.array([20.0] * 3 + [50.0] * 3 + [0.2, 3.0, 5.0, 0.06])
"""The least spread that each feature's measurement can resolve: its spread over rescans of one signature.

A projection's peak hops from one stroke to another, so the places are coarse.
docs/methods/density.md has the method.
"""

_LEAST_LDPP = 1.0
"""φ7 divides by no less than this, as LDPP can be 0."""


@dataclass(frozen=True)
class Measurement:
    """One signature's ink density."""

    histogram: tuple[int, ...]
    thresholds: Thresholds
    ldpp: float
    """Percent of the ink that is faint (eq. 2)."""
    hdpp: float
    """Percent of the ink that is dense (eq. 4)."""
    features: tuple[float, ...]
    """φ1 to φ10."""


def measure(ink: Ink) -> Measurement | None:
    """Return the ink's density measurements, or None where it has no gray levels of its own."""
    counts = ink_histogram(ink)
    if ink.bilevel or not counts.any():
        return None
    thresholds = density_thresholds(counts)
    ldp, hdp = density_masks(ink, thresholds)
    ldpp, hdpp = (float(100 * np.count_nonzero(mask) / counts.sum()) for mask in (ldp, hdp))
    masks = [mask[ink.bounds] for mask in _projected(ink, ldp, hdp)]
    levels = np.flatnonzero(counts)
    height, width = masks[0].shape
    features = (
        *(mask.sum(axis=1).argmax() for mask in masks),
        *(mask.sum(axis=0).argmax() for mask in masks),
        hdpp / max(ldpp, _LEAST_LDPP),
        thresholds.t_l,
        levels[-1] - levels[0],
        width / height,
    )
    return Measurement(tuple(counts.tolist()), thresholds, ldpp, hdpp, tuple(map(float, features)))


def _projected(ink: Ink, ldp: Mask, hdp: Mask) -> list[Mask]:
    """Return the ink, HDP and LDP masks. An empty one has no peak, so the ink stands in for it."""
    return [mask if mask.any() else ink.mask for mask in (ink.mask, hdp, ldp)]


def draw(ink: Ink, key: str) -> Drawing:
    """Return what shows one of the ten features on the signature."""
    measurement = measure(ink)
    if measurement is None:
        return ()
    index = [feature.key for feature in FEATURES].index(key)
    ldp, hdp = density_masks(ink, measurement.thresholds)
    faint, dense = Layer("Faint ink (LDP)", 0, area=ldp), Layer("Dense ink (HDP)", 1, area=hdp)
    rows, columns = ink.bounds
    top, bottom, left, right = rows.start - 0.5, rows.stop - 0.5, columns.start - 0.5, columns.stop - 0.5
    corners = np.array([(top, left), (top, right), (bottom, right), (bottom, left), (top, left)])
    box = Layer("Box around the ink", -1 if index < 6 else 2, lines=(corners,))
    if index < 6:
        pixels = ((), (dense,), (faint,))[index % 3]
        mask = _projected(ink, ldp, hdp)[index % 3][ink.bounds]
        return (*pixels, box, *_projection(mask, (rows.start, columns.start), along_rows=index < 3))
    if key == "phi9":
        levels = np.ma.array(ink.density, mask=~measurable(ink))
        faintest, densest = (
            np.array([np.unravel_index(flat, levels.shape)], float)
            for flat in (levels.argmin(), levels.argmax())
        )
        return Layer("Faintest pixel", 0, dots=faintest), Layer("Densest pixel", 1, dots=densest)
    return {"phi7": (faint, dense), "phi8": (faint,), "phi10": (box,)}[key]


def _projection(mask: Mask, origin: tuple[int, int], along_rows: bool) -> Drawing:
    """Return the projection as a curve standing on the box's side, and a line through its peak."""
    lying = mask if along_rows else mask.T
    counts = lying.sum(axis=1)
    curve = np.column_stack([np.arange(len(counts)), counts * (0.2 * lying.shape[1] / counts.max())])
    peak = np.array([(counts.argmax(), 0), (counts.argmax(), lying.shape[1] - 1)], float)
    curve, peak = ((line if along_rows else line[:, ::-1]) + origin for line in (curve, peak))
    return Layer("Projection", 3, lines=(curve,)), Layer("Its peak", 2, lines=(peak,))
