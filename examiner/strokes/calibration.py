"""Turn evidence into a likelihood ratio."""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np

from examiner.errors import ExaminerError
from examiner.locations import RESOURCES
from examiner.strokes.evidence import MEASURES, Evidence

METHOD_VERSION = "1"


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
    """The weights for one kind of evidence."""

    reference_count: int
    bilevel: bool
    scale_known: bool
    weights: dict[str, list[float]]
    bounds: tuple[float, float]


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
                raise ValueError("it was fitted for another version of the method")
            return cls(tuple(Model(**model) for model in content["models"]))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ExaminerError(f"{path} is not a usable calibration: {error}") from error

    def save(self, path: Path) -> None:
        """Write the calibration as JSON."""
        path.write_text(self._text(), encoding="utf-8")

    @cached_property
    def version(self) -> str:
        """A hash of the content."""
        return hashlib.sha256(self._text().encode()).hexdigest()[:12]

    def ratio(self, evidence: Evidence) -> Ratio:
        """Return the likelihood ratio of the evidence."""
        kind = evidence.bilevel, evidence.scale_known
        fitting = [model for model in self.models if (model.bilevel, model.scale_known) == kind]
        enough = [model for model in fitting if model.reference_count <= evidence.reference_count]
        model = max(enough, key=lambda model: model.reference_count)
        shares = tuple(
            (name, float(np.dot(weights, [*evidence.measures[MEASURES.index(name)], 1])))
            for name, weights in model.weights.items()
        )
        score = sum(share for _, share in shares)
        lower, upper = model.bounds
        bound: Literal["lower", "upper"] | None = (
            "lower" if score <= lower else "upper" if score >= upper else None
        )
        return Ratio(score, min(max(score, lower), upper), bound, shares)

    def _text(self) -> str:
        return json.dumps({"method_version": METHOD_VERSION, **asdict(self)}) + "\n"
