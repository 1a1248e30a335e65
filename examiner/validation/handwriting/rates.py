"""The error rates of handwriting: how they are counted, and those that ship."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

import msgspec
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.locations import RESOURCES
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.weighing import WritingRatio, weigh
from examiner.validation.metrics import cllr, equal_error

RATES_FILE = RESOURCES / "handwriting-rates.json"
_PARAGRAPH_LETTERS = 90


class WritingTrials(NamedTuple):
    """A value for each pair of a questioned and a known sample."""

    scores: Floats
    log10_lr: Floats
    """0 where it is withheld."""
    withheld: Mask
    same: Mask

    @classmethod
    def of(
        cls, questioned: Mapping[str, Sample], known: Mapping[str, Sample], model: Model
    ) -> "WritingTrials":
        """Set each writer's questioned sample against every writer's known one."""
        weighed = weigh([*questioned.values()], [*known.values()], model)
        same = np.array([*questioned])[:, None] == np.array([*known])
        ratios = np.where(weighed.withheld, 0, weighed.log10_lr)
        return cls(weighed.scores.ravel(), ratios.ravel(), weighed.withheld.ravel(), same.ravel())

    @classmethod
    def joined(cls, parts: Sequence["WritingTrials"]) -> "WritingTrials":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class WritingRates:
    """A withheld ratio counts as 1. Misleading is 10 or more the wrong way."""

    same_pairs: int
    other_pairs: int
    eer_percent: float
    cllr: float
    misleading_same_percent: float
    misleading_other_percent: float
    withheld_percent: float
    wrong_same_percent: float
    """On the wrong side of 1, by however little."""
    wrong_other_percent: float

    @classmethod
    def of(cls, trials: WritingTrials) -> "WritingRates":
        scores, ratios, withheld, same = trials
        return cls(
            same_pairs=int(same.sum()),
            other_pairs=int((~same).sum()),
            eer_percent=round(100 * equal_error(scores, same)[0], 2),
            cllr=round(cllr(ratios, same), 3),
            misleading_same_percent=round(100 * float((ratios[same] <= -1).mean()), 2),
            misleading_other_percent=round(100 * float((ratios[~same] >= 1).mean()), 2),
            withheld_percent=round(100 * float(withheld.mean()), 2),
            wrong_same_percent=round(100 * float((ratios[same] < 0).mean()), 2),
            wrong_other_percent=round(100 * float((ratios[~same] > 0).mean()), 2),
        )


@dataclass(frozen=True)
class ConditionRates:
    corpora: dict[str, WritingRates]
    mean: WritingRates
    """Rates are means over the corpora, and counts are totals."""

    @classmethod
    def of(cls, trials: Mapping[str, WritingTrials]) -> "ConditionRates":
        corpora = {name: WritingRates.of(each) for name, each in trials.items()}
        same, other, *rates = zip(*map(astuple, corpora.values()), strict=True)
        return cls(corpora, WritingRates(sum(same), sum(other), *(round(fmean(each), 3) for each in rates)))


@dataclass(frozen=True)
class WritingStudy:
    versions: dict[str, str]
    conditions: dict[str, ConditionRates]
    """By id, such as "paragraph", "line" or "other-pen"."""
    credits: str = ""
    skipped: tuple[str, ...] = ()


def shipped_study(versions: Mapping[str, str]) -> WritingStudy | None:
    """Return the error rates that ship, unless they were measured for another method or fit."""
    study = _shipped()
    return study if all(versions.get(name) == each for name, each in study.versions.items()) else None


def nearest_rates(
    ratio: WritingRatio, letters: int, known_letters: int, versions: Mapping[str, str]
) -> tuple[str, WritingRates] | None:
    """Return the id and the rates of the nearest tests. A paragraph gets those of another pen and day."""
    if (study := shipped_study(versions)) is None or (ratio.background and not ratio.shipped):
        return None
    fewer, more = sorted((letters, known_letters))
    if not ratio.shipped:
        name = "unfamiliar-line" if fewer < _PARAGRAPH_LETTERS else "unfamiliar-another-day"
    elif more < _PARAGRAPH_LETTERS:
        name = "line-against-line"
    else:
        name = "another-day-line" if fewer < _PARAGRAPH_LETTERS else "another-day"
    return name, study.conditions[name].mean


@cache
def _shipped() -> WritingStudy:
    return msgspec.json.decode(RATES_FILE.read_bytes(), type=WritingStudy)
