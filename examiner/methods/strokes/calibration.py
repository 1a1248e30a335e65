"""Turn evidence into a likelihood ratio."""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cached_property
from math import isfinite, log
from pathlib import Path
from typing import Any, Literal

from examiner.errors import ExaminerError
from examiner.files import write_whole
from examiner.locations import RESOURCES
from examiner.methods.strokes.evidence import GRAY_MEASURES, MEASURES, OF_REFERENCES, Evidence

METHOD_VERSION = "3"
"""Raise it with any change that moves a measure. A calibration holds for one version."""


@dataclass(frozen=True)
class Ratio:
    """Support for "a natural signature of the reference writer" over "a simulation by someone else"."""

    score: float
    """The log10 ratio before bounding."""
    log10_lr: float
    bound: Literal["lower", "upper"] | None
    """The bound that `log10_lr` stands at, if any."""
    contributions: tuple[tuple[str, float], ...]
    """Each measure's name and its share of `score`."""


@dataclass(frozen=True)
class Model:
    """The weights for one number of references and one kind of evidence."""

    reference_count: int
    bilevel: bool
    bounds: tuple[float, ...]
    """The lowest and the highest log10 ratio."""
    weights: tuple[tuple[float, ...], ...]
    """For each of `measures_for(bilevel)`: of the excess, of the usual level, and a constant."""


def measures_for(bilevel: bool) -> tuple[str, ...]:
    """Return the names of the measures that count for this kind of evidence."""
    return tuple(name for name in MEASURES if not (bilevel and name in GRAY_MEASURES))


@dataclass(frozen=True)
class Calibration:
    """A model for each number of references and kind of evidence."""

    models: tuple[Model, ...]

    @classmethod
    def load(cls, path: Path | None = None) -> "Calibration":
        """Return the calibration in a file, by default the shipped one, or raise ExaminerError."""
        path = path or RESOURCES / "calibration.json"
        try:
            content = json.loads(path.read_bytes())
            if content["method_version"] != METHOD_VERSION:
                raise ExaminerError(
                    f"{path} was fitted for version {content['method_version']} of stroke comparison, "
                    f"and this is version {METHOD_VERSION}. Fit it again with `examiner validate`."
                )
            models = tuple(map(_read_model, content["models"]))
            if not any(model.bilevel for model in models):
                raise ValueError("every calibration can weigh black and white evidence")
        except OSError as error:
            raise ExaminerError(f"{path} could not be read: {error.strerror or error}.") from error
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise ExaminerError(f"{path} is not a calibration, or is damaged.") from error
        return cls(models)

    @classmethod
    def neutral(cls) -> "Calibration":
        """Return a calibration whose ratio is always 1, for gathering the evidence to fit another."""
        weights = ((0.0, 0.0, 0.0),) * len(measures_for(bilevel=True))
        return cls(tuple(Model(count, True, (0.0, 0.0), weights) for count in (1, 2)))

    def save(self, path: Path) -> None:
        """Write the calibration as JSON, or raise ExaminerError."""
        write_whole(path, self._content())

    @cached_property
    def version(self) -> str:
        """A hash of the content."""
        return hashlib.sha256(self._content()).hexdigest()[:12]

    def ratio(self, evidence: Evidence) -> Ratio:
        """Return the likelihood ratio, or raise ExaminerError if nothing was fitted for so few references.

        A calibration that has seen no gray scans weighs gray evidence as if it were black and white.
        """
        count = evidence.reference_count
        blend = (not evidence.bilevel and self._blend(count, bilevel=False)) or self._blend(
            count, bilevel=True
        )
        if not blend:
            raise ExaminerError(
                f"This calibration was not fitted for {count} reference{'s' * (count > 1)}. "
                "Add references, or use the shipped calibration."
            )
        values = dict(zip(MEASURES, evidence.measures, strict=True))
        shares = dict.fromkeys(measures_for(blend[0][1].bilevel), 0.0)
        for part, model in blend:
            for name, (of_excess, of_usual, constant) in zip(shares, model.weights, strict=True):
                excess, usual = values[name]
                shares[name] += part * (of_excess * excess + constant)
                shares[OF_REFERENCES] += part * of_usual * usual
        score = sum(shares.values())
        lower, upper = (round(sum(part * model.bounds[end] for part, model in blend), 2) for end in (0, 1))
        contributions = tuple((name, share) for name, share in shares.items() if share)
        if score <= lower:
            return Ratio(score, lower, "lower", contributions)
        if score >= upper:
            return Ratio(score, upper, "upper", contributions)
        return Ratio(score, score, None, contributions)

    def _blend(self, count: int, *, bilevel: bool) -> list[tuple[float, Model]]:
        """Return the models on either side of the count, each with its part.

        One reference shows no variation, so its model serves no other count.
        """
        models = {
            model.reference_count: model
            for model in self.models
            if model.bilevel == bilevel and (model.reference_count == 1) == (count == 1)
        }
        below = max((each for each in models if each <= count), default=None)
        above = min((each for each in models if each > count), default=None)
        if below is None:
            return []
        if above is None:
            return [(1.0, models[below])]
        part = log(count / below) / log(above / below)
        return [(1 - part, models[below]), (part, models[above])]

    def _content(self) -> bytes:
        """One model to a line, with each measure's name beside its weights."""
        lines = ",\n".join(
            json.dumps(
                asdict(model)
                | {"weights": dict(zip(measures_for(model.bilevel), model.weights, strict=True))}
            )
            for model in self.models
        )
        return f'{{"method_version": "{METHOD_VERSION}", "models": [\n{lines}\n]}}\n'.encode()


def _read_model(entry: dict[str, Any]) -> Model:
    count, bilevel = entry["reference_count"], entry["bilevel"]
    lower, upper = _numbers(entry["bounds"], 2)
    if not (isinstance(count, int) and count > 0 and isinstance(bilevel, bool) and lower <= 0 <= upper):
        raise ValueError("a field is out of range")
    weights = tuple(_numbers(entry["weights"][name], 3) for name in measures_for(bilevel))
    return Model(count, bilevel, (lower, upper), weights)


def _numbers(values: list[Any], count: int) -> tuple[float, ...]:
    if len(values) != count or not all(map(isfinite, values)):
        raise ValueError(f"{count} finite numbers are needed")
    return tuple(map(float, values))
