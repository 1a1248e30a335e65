"""The ten features of Mitra et al. 2005, V-A."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from examiner.arrays import Indices, Mask
from examiner.drawing import Drawing, Layer, rectangle
from examiner.features import Feature
from examiner.ink.model import Ink
from examiner.methods.density.histogram import (
    Thresholds,
    density_masks,
    density_range,
    density_thresholds,
    measurable,
)
from examiner.methods.density.variant import Variant
from examiner.wording.phrases import say

_UNITS = ("mm",) * 6 + ("", "levels", "levels", "")
FEATURES = tuple(Feature(f"phi{number}", unit, "ink-density") for number, unit in enumerate(_UNITS, 1))

POSITIONS = slice(0, 6)
"""The features that are places: measured in pixels at 300 dpi, shown in mm."""

RESOLUTION = {
    Variant.CROSS_VALIDATED: np.array([20.0] * 3 + [50.0] * 3 + [0.2, 3.0, 3.0, 0.06]),
    Variant.PUBLISHED: np.array([20.0] * 3 + [50.0] * 3 + [0.2, 3.0, 5.0, 0.06]),
}
"""The least spread that each feature's measurement can resolve: its spread over rescans of one signature.

A projection's peak hops from one stroke to another, so the places are coarse.
docs/methods/density.md has the method.
"""

_LEAST_LDPP = 1.0
"""φ7 divides by no less than this, as LDPP can be 0."""


@dataclass(frozen=True)
class VariantFigures:
    """What one variant makes of a signature's ink."""

    thresholds: Thresholds
    ldpp: float
    hdpp: float
    features: tuple[float, ...]


@dataclass(frozen=True)
class Measurement:
    """One signature's ink density. It holds both variants' figures, and gives those of `variant`."""

    histogram: tuple[int, ...]
    cross_validated: VariantFigures
    published: VariantFigures
    variant: Variant = Variant.CROSS_VALIDATED

    def under(self, variant: Variant) -> "Measurement":
        return self if variant is self.variant else replace(self, variant=variant)

    @property
    def _figures(self) -> VariantFigures:
        return self.published if self.variant is Variant.PUBLISHED else self.cross_validated

    @property
    def thresholds(self) -> Thresholds:
        return self._figures.thresholds

    @property
    def ldpp(self) -> float:
        """Percent of the ink that is faint (eq. 2)."""
        return self._figures.ldpp

    @property
    def hdpp(self) -> float:
        """Percent of the ink that is dense (eq. 4)."""
        return self._figures.hdpp

    @property
    def features(self) -> tuple[float, ...]:
        """φ1 to φ10."""
        return self._figures.features

    def figures_at(self, thresholds: Thresholds) -> dict[str, float]:
        """Return "ldpp", "hdpp", "t_l" and "t_u" for these thresholds."""
        ldpp, hdpp = _percentages(np.array(self.histogram), thresholds)
        return {"ldpp": ldpp, "hdpp": hdpp, **thresholds._asdict()}


def figure_ranges(references: Sequence[Measurement]) -> dict[str, tuple[float, float]]:
    """Return the least and the greatest of each figure, by its name in `figures_at`. It takes two."""
    rows = [each.figures_at(each.thresholds) for each in references]
    columns = {name: [row[name] for row in rows] for name in rows[0]} if len(rows) > 1 else {}
    return {name: (min(values), max(values)) for name, values in columns.items()}


def _percentages(counts: Indices, thresholds: Thresholds) -> tuple[float, float]:
    faint, dense = counts[: thresholds.t_l + 1].sum(), counts[thresholds.t_u :].sum()
    return float(100 * faint / counts.sum()), float(100 * dense / counts.sum())


def measure(ink: Ink, variant: Variant = Variant.CROSS_VALIDATED) -> Measurement | None:
    """Return the ink's density measurements, or None where it has no gray levels of its own."""
    if ink.bilevel or not ink.mask.any():
        return None
    places = np.flatnonzero(ink.mask)
    rows, columns = np.divmod(places, ink.mask.shape[1])
    rows, columns = rows - rows[0], columns - columns.min()
    levels, clear = ink.density.take(places), ~ink.obscured.take(places)
    counts = np.bincount(levels[clear], minlength=256)
    if not counts.any():
        return None

    def peaks(chosen: Mask | slice) -> tuple[int, int]:
        return int(np.bincount(rows[chosen]).argmax()), int(np.bincount(columns[chosen]).argmax())

    of_ink = peaks(slice(None))

    def figures(variant: Variant) -> VariantFigures:
        t_l, t_u = thresholds = density_thresholds(counts, variant)
        ldpp, hdpp = _percentages(counts, thresholds)
        of_hdp = peaks(clear & (levels >= t_u)) if hdpp else of_ink
        of_ldp = peaks(clear & (levels <= t_l)) if ldpp else of_ink
        faintest, densest = density_range(counts, variant)
        features = (
            *chain.from_iterable(zip(of_ink, of_hdp, of_ldp, strict=True)),
            hdpp / max(ldpp, _LEAST_LDPP),
            t_l,
            densest - faintest,
            (columns.max() + 1) / (rows[-1] + 1),
        )
        return VariantFigures(thresholds, ldpp, hdpp, tuple(map(float, features)))

    both = figures(Variant.CROSS_VALIDATED), figures(Variant.PUBLISHED)
    return Measurement(tuple(counts.tolist()), *both, variant)


def _projected(ink: Ink, ldp: Mask, hdp: Mask) -> list[Mask]:
    """Return the ink, HDP and LDP masks. An empty one has no peak, so the ink stands in for it."""
    return [mask if mask.any() else ink.mask for mask in (ink.mask, hdp, ldp)]


def draw(ink: Ink, key: str, variant: Variant = Variant.CROSS_VALIDATED) -> Drawing:
    """Return what shows one of the ten features on the signature."""
    measurement = measure(ink, variant)
    if measurement is None:
        return ()
    index = [feature.key for feature in FEATURES].index(key)
    ldp, hdp = density_masks(ink, measurement.thresholds)
    faint, dense = Layer(say("layer.faint-ink"), 0, area=ldp), Layer(say("layer.dense-ink"), 1, area=hdp)
    rows, columns = ink.bounds
    corners = rectangle(rows.start - 0.5, columns.start - 0.5, rows.stop - 0.5, columns.stop - 0.5)
    box = Layer(say("layer.ink-box"), -1 if index < 6 else 2, lines=(corners,))
    if index < 6:
        pixels = ((), (dense,), (faint,))[index % 3]
        mask = _projected(ink, ldp, hdp)[index % 3][ink.bounds]
        return (*pixels, box, *_projection(mask, (rows.start, columns.start), along_rows=index < 3))
    if key == "phi9":
        least, most = density_range(np.array(measurement.histogram), variant)
        faintest, densest = (
            np.argwhere(measurable(ink) & beyond).astype(float)
            for beyond in (ink.density <= least, ink.density >= most)
        )
        return (
            Layer(say("layer.faintest-ink"), 0, dots=faintest),
            Layer(say("layer.densest-ink"), 1, dots=densest),
        )
    return {"phi7": (faint, dense), "phi8": (faint,), "phi10": (box,)}[key]


def _projection(mask: Mask, origin: tuple[int, int], along_rows: bool) -> Drawing:
    """Return the projection as a curve standing on the box's side, and a line through its peak."""
    lying = mask if along_rows else mask.T
    counts = lying.sum(axis=1)
    curve = np.column_stack([np.arange(len(counts)), counts * (0.2 * lying.shape[1] / counts.max())])
    peak = np.array([(counts.argmax(), 0), (counts.argmax(), lying.shape[1] - 1)], float)
    curve, peak = ((line if along_rows else line[:, ::-1]) + origin for line in (curve, peak))
    return (
        Layer(say("layer.projection"), 3, lines=(curve,)),
        Layer(say("layer.projection-peak"), 2, lines=(peak,)),
    )
