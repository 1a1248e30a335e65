"""The simple, modified and flexible thresholds, and the choice of c (Mitra et al. 2005, V-C and VI)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.methods.density.variant import Variant

_LAMBDA = 0.01
_GRID_STEPS = 1000
_LEAST_VARIANCE = 1e-9
_TYPICAL_SR_SLACK = 2.0
"""Typical simulations only stand in for a case's own, so an SR within this many points is as good."""


class Rates(NamedTuple):
    """Percent of the writer's own below a threshold, of simulations at or above it, and their mean."""

    pca: Floats
    pcr: Floats
    sr: Floats

    @classmethod
    def at(cls, v_th: float | Floats, own: Sequence[float], simulated: Sequence[float]) -> "Rates":
        pca = 100 * np.searchsorted(np.sort(own), v_th) / len(own)
        pcr = 100 - 100 * np.searchsorted(np.sort(simulated), v_th) / len(simulated)
        return cls(pca, pcr, (pca + pcr) / 2)


@dataclass(frozen=True)
class Decision:
    """The D_RMS values that thresholds are set from. A questioned signature is never among them."""

    variant: Variant
    references: tuple[float, ...]
    simulations: tuple[float, ...]
    known_simulations: bool
    """True where `simulations` are the case's own, False where they are typical values."""
    c_opt: float = 0.0

    @property
    def c_max(self) -> float:
        """σ², the variance of the references' D_RMS."""
        return max(float(np.var(self.references)), _LEAST_VARIANCE)

    @property
    def simple(self) -> float:
        """D_Tmax, the references' greatest D_RMS."""
        return max(self.references)

    @property
    def d_sep(self) -> float | None:
        """Eq. 8. It needs the case's own simulations."""
        return min(self.simulations) - self.simple if self.known_simulations else None

    @property
    def modified(self) -> float | None:
        return None if self.d_sep is None else self.simple + self.d_sep / 2**0.5

    def flexible(self, c: float) -> float:
        """Return the flexible threshold V_th at this c (eq. 9)."""
        return float(self._flexible(np.asarray(c)))

    def rates(self, c: float | Floats) -> Rates:
        return Rates.at(self._flexible(np.asarray(c)), self.references, self.simulations)

    def grid(self) -> Floats:
        """Return evenly spaced values of c over (0, σ²]."""
        return np.linspace(0, self.c_max, _GRID_STEPS + 1)[1:]

    def best_stretch(self) -> float:
        """Return the middle of the longest stretch of c over which SR is highest."""
        c = self.grid()
        sr = self.rates(c).sr
        slack = 1e-9 if self.known_simulations else _TYPICAL_SR_SLACK
        edges = np.flatnonzero(np.diff(np.r_[False, sr >= sr.max() - slack, False]))
        starts, stops = edges[::2], edges[1::2]
        longest = (stops - starts).argmax()
        return float((c[starts[longest]] + c[stops[longest] - 1]) / 2)

    def walk(self) -> float:
        """Return c_opt by Table I. It counts SR's rises and falls, and so seldom lands on the best c."""
        sr = self.rates(_LAMBDA * np.arange(int(self.c_max / _LAMBDA) + 1)).sr
        return _LAMBDA * float(np.cumsum(np.sign(np.diff(sr))).max(initial=0))

    def _flexible(self, c: Floats) -> Floats:
        return np.asarray(self.simple * (1 + c / self.c_max) - np.mean(self.references))


def decide(
    variant: Variant, references: Sequence[float], simulations: Sequence[float], known_simulations: bool
) -> Decision:
    """Return the decision rule for these D_RMS values, with the variant's c_opt."""
    rule = Decision(variant, tuple(references), tuple(simulations), known_simulations)
    c_opt = rule.walk() if variant is Variant.PUBLISHED else rule.best_stretch()
    return replace(rule, c_opt=c_opt)
