"""Turn evidence into a likelihood ratio.

The path of the pen gives one ratio, and path and ink together another. They are mixed by the chance that the
pens are alike, and the score is drawn towards 0 by the handicaps of the comparison. Where the two sides were
compared in several ways, their ratios are added, each after the allowance for what it undid. The sum is held
within bounds.
"""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from math import log10
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import numpy as np

from examiner.arrays import Floats
from examiner.errors import ExaminerError
from examiner.files import write_whole
from examiner.locations import RESOURCES
from examiner.methods.strokes.evidence import MEASURES, OF_HANDICAPS, OF_REFERENCES, Evidence, Handicaps
from examiner.methods.strokes.pen import PenTrace
from examiner.methods.strokes.regression import TRACED

METHOD_VERSION = "6"
"""Raise it with any change that moves a measure. A calibration holds for one version."""

_OF_THE_PEN = ("width_px", "roughness", "darkness", "grain")
"""Not swell or shading: a slow, even hand lowers those too, and must not hide its own ink by that."""
GATE_INPUTS = (*_OF_THE_PEN, "unseen", *Handicaps._fields)

Bound = Literal["lower", "upper"] | None
Terms = tuple[float, float, float]
"""A measure's log10 weights: of its excess, of its usual level, and a constant."""


@dataclass(frozen=True)
class Ratio:
    """Support for "a natural signature of the reference writer" over "not a natural signature of theirs"."""

    score: float
    """The log10 ratio before bounding."""
    log10_lr: float
    bound: Bound
    """The bound that `log10_lr` stands at, if any."""
    contributions: tuple[tuple[str, float], ...]
    """Each measure's id and its share of `score`."""
    ink_weight: float
    """How far the ink counted beside the path: near 1 where the pens are alike, and 0 with another kind."""
    way: int = 0
    """Which of the evidence's ways adds most to the ratio. It gives the contributions and `ink_weight`."""


@dataclass(frozen=True)
class Weights:
    """For one number of references, by measure."""

    reference_count: int
    path: dict[str, Terms]
    ink: dict[str, Terms]
    """Of path and ink together. They take the place of `path` as far as the pens are alike."""


@dataclass(frozen=True)
class ScoreModel:
    """For one kind of evidence."""

    bilevel: bool
    weights: tuple[Weights, ...]
    """In order of their counts. Counts between them are interpolated."""
    gate_constant: float
    gate_slopes: dict[str, float]
    """The ink's weight is the logistic function of the constant, less these times the GATE_INPUTS."""
    shrinkage: dict[str, float]
    """By handicap. The score is multiplied by e to the minus the sum of these times the handicaps."""
    allowances: dict[str, float]
    """By handicap: what it adds to the score, since it moves every signature's measures."""
    bounds: tuple[tuple[int, float, float], ...]
    """In order: from so many references up, the lowest and the highest log10 ratio."""

    def __post_init__(self) -> None:
        named = (set(part) <= set(MEASURES) for each in self.weights for part in (each.path, each.ink))
        counts = [each.reference_count for each in self.weights]
        if not (
            all(named)
            and counts == sorted(set(counts))
            and min(counts, default=0) > 0
            and set(self.gate_slopes) <= set(GATE_INPUTS)
            and {*self.shrinkage, *self.allowances} <= set(Handicaps._fields)
            and self.bounds
            and all(lower <= 0 <= upper for _, lower, upper in self.bounds)
        ):
            raise ValueError("a field is out of range")

    def covers(self, count: int) -> bool:
        """One reference shows no variation, so its weights serve no other count."""
        counts = [each.reference_count for each in self.weights]
        return count in counts or any(1 < each < count for each in counts)

    def weigh(self, evidence: Evidence) -> "_Weighed":
        """Return what one way of comparing says."""
        handicaps = evidence.handicaps._asdict()
        gaps = dict(zip(GATE_INPUTS, gate_inputs(evidence), strict=True))
        opening = self.gate_constant - _dot(self.gate_slopes, gaps)
        ink_weight = evidence.most_ink_weight * float(0.5 + 0.5 * np.tanh(opening / 2))
        kept = float(np.exp(-_dot(self.shrinkage, handicaps)))

        path, ink = (self._shares(evidence, part) for part in ("path", "ink"))
        by_path, by_ink = sum(path.values()), sum(ink.values())
        held = -_log_sum([-by_path, 0.0], [1 - TRACED, TRACED])
        mixed = _log_sum([held, by_ink], [1 - ink_weight, ink_weight])
        # The measures' shares are those of the blend of the two that has the mixture's score.
        of_ink = (mixed - held) / (by_ink - held) if ink_weight and by_ink != held else 0.0
        of_path = (1 - of_ink) * (held / by_path if by_path else 1.0)
        shares = {name: kept * (of_path * path[name] + of_ink * ink[name]) for name in MEASURES}
        shares[OF_HANDICAPS] = _dot(self.allowances, handicaps)
        return _Weighed(shares, ink_weight, kept)

    def _shares(self, evidence: Evidence, part: Literal["path", "ink"]) -> dict[str, float]:
        """Return each measure's share of the score of the path alone, or of path and ink together."""
        values, shares = dict(zip(MEASURES, evidence.measures, strict=True)), dict.fromkeys(MEASURES, 0.0)
        factors = count_shares(evidence.reference_count, [each.reference_count for each in self.weights])
        for factor, weights in zip(factors.tolist(), self.weights, strict=True):
            for name, (of_excess, of_usual, constant) in getattr(weights, part).items():
                excess, usual = values[name]
                shares[name] += factor * (of_excess * excess + constant)
                shares[OF_REFERENCES] += factor * of_usual * usual
        return shares


class _Weighed(NamedTuple):
    shares: dict[str, float]
    ink_weight: float
    kept: float
    """The share of the score, and of its bounds, that the handicaps leave."""


def gate_inputs(evidence: Evidence) -> tuple[float, ...]:
    """Return the GATE_INPUTS: all that makes the ink say less of the hand."""
    gaps = PenTrace(*evidence.pens.measured)
    return (*(getattr(gaps, name) for name in _OF_THE_PEN), evidence.pens.unseen, *evidence.handicaps)


def count_shares(count: int, counts: list[int]) -> Floats:
    """Return the part that each of these rising numbers of references has in the weights for `count`."""
    at, knots = -(count**-0.5), -np.power(counts, -0.5)
    return np.array([np.interp(at, knots, row) for row in np.eye(len(counts))])


@dataclass(frozen=True)
class _Version:
    method_version: str


@dataclass(frozen=True)
class Calibration:
    """A model for gray evidence, and one for black and white."""

    models: tuple[ScoreModel, ...]
    method_version: str = METHOD_VERSION

    @classmethod
    def load(cls, path: Path | None = None) -> "Calibration":
        """Return the calibration in a file, by default the shipped one, or raise ExaminerError."""
        path = path or RESOURCES / "calibration.json"
        try:
            content = path.read_bytes()
            if (version := msgspec.json.decode(content, type=_Version).method_version) != METHOD_VERSION:
                raise ExaminerError.of(
                    "calibration.other-version", path=path, fitted=version, now=METHOD_VERSION
                )
            calibration = msgspec.json.decode(content, type=cls)
            if not any(model.bilevel for model in calibration.models):
                raise ValueError("every calibration can weigh black and white evidence")
        except OSError as error:
            raise ExaminerError.of(
                "calibration.unreadable", path=path, reason=error.strerror or error
            ) from error
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise ExaminerError.of("calibration.damaged", path=path) from error
        return calibration

    @classmethod
    def neutral(cls) -> "Calibration":
        """Return a calibration whose ratio is always 1, for gathering the evidence to fit another."""
        weights = tuple(Weights(count, {}, {}) for count in (1, 2))
        return cls((ScoreModel(True, weights, 0.0, {}, {}, {}, ((1, 0.0, 0.0),)),))

    def save(self, path: Path) -> None:
        """Write the calibration as JSON, or raise ExaminerError."""
        write_whole(path, msgspec.json.format(msgspec.json.encode(self), indent=0) + b"\n")

    @cached_property
    def version(self) -> str:
        """A hash of the content."""
        return hashlib.sha256(msgspec.json.encode((self.models, self.method_version))).hexdigest()[:12]

    def ratio(self, evidence: Evidence) -> Ratio:
        """Return the likelihood ratio, or raise ExaminerError if nothing was fitted for so few references.

        A calibration that has seen no gray scans weighs gray evidence as if it were black and white.
        """
        count = evidence.reference_count
        fitting = [each for each in self.models if each.covers(count) and each.bilevel >= evidence.bilevel]
        if not fitting:
            raise ExaminerError.of("calibration.other-count", count=count)
        model = min(fitting, key=lambda each: each.bilevel)
        ways = [model.weigh(each) for each in evidence.ways]
        scores = [sum(each.shares.values()) for each in ways]
        way = scores.index(max(scores))
        shares, ink_weight, kept = ways[way]
        shares[OF_HANDICAPS] += _log_sum(scores, [1.0] * len(ways)) - scores[way]
        score = sum(shares.values())
        contributions = tuple((name, share) for name, share in shares.items() if share)
        bounds = max((each for each in model.bounds if each[0] <= count), default=model.bounds[0])
        lower, upper = (round(kept * each, 2) for each in bounds[1:])
        if evidence.unseen_form:
            lower = max(lower, log10(evidence.unseen_form))
        bound: Bound = "lower" if score <= lower else "upper" if score >= upper else None
        return Ratio(score, min(max(score, lower), upper), bound, contributions, ink_weight, way)


def _dot(weights: dict[str, float], values: dict[str, float]) -> float:
    return sum(weight * values[name] for name, weight in weights.items())


def _log_sum(scores: list[float], weights: list[float]) -> float:
    """Return the log10 of the weighted sum of the ratios that have these scores."""
    terms = [score + log10(weight) for score, weight in zip(scores, weights, strict=True) if weight > 0]
    return max(terms) + log10(sum(10 ** (each - max(terms)) for each in terms))
