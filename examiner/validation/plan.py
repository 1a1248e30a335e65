"""Which methods are tried in which settings."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from examiner.errors import ExaminerError
from examiner.methods.strokes import FIT_PLAN
from examiner.validation.conditions import Condition

UNKNOWN_SCALE = "unknown-scale"
"""The questioned file loses its resolution tag. Its pixels stay as they are."""
CLEAN, COPIED = Condition.CLEAN.value, Condition.COPIED.value
CONDITIONS = (*(condition.value for condition in Condition), UNKNOWN_SCALE)


class Method(StrEnum):
    STROKES = "strokes"
    DENSITY = "density"
    FEATURES = "features"


class Setting(NamedTuple):
    condition: str
    references: int | None = None
    """None for all that a corpus has."""

    def within(self, reference_count: int) -> "Setting":
        """Return the setting as a corpus with so many references can give it."""
        return Setting(self.condition, min(self.references or reference_count, reference_count))


HEADLINE = Setting(CLEAN)
QUOTED = tuple(Setting(*each) for each in product((CLEAN, COPIED), (None, 5, 3, 2, 1)))
"""The settings whose rates are stored for reports."""
FITTED = tuple(Setting(*each) for each in FIT_PLAN)


@dataclass(frozen=True)
class Plan:
    methods: tuple[Method, ...]
    reported: tuple[Setting, ...]
    fitted: tuple[Setting, ...]
    """The settings in which strokes are compared for a calibration's sake."""
    thin: int
    """The conditions that are neither fitted nor quoted take one questioned file in so many."""

    def step(self, condition: str) -> int:
        """Return n, where the condition takes every nth questioned file."""
        return 1 if any(condition == each.condition for each in (*QUOTED, *self.fitted)) else self.thin

    def work(self, reference_count: int) -> dict[Setting, tuple[Method, ...]]:
        """Return the methods to run in each distinct setting of a corpus."""
        work = {each.within(reference_count): (Method.STROKES,) for each in self.fitted}
        return work | {each.within(reference_count): self.methods for each in self.reported}


def make_plan(
    methods: Iterable[str],
    conditions: Iterable[str],
    fewer: Iterable[int],
    *,
    more: Iterable[Setting],
    fits: bool,
    thin: int,
) -> Plan:
    """Return the plan for each condition at each number of references, or raise ExaminerError."""
    asked = _known("method", methods, tuple(Method))
    treated = _known("condition", (CLEAN, *conditions), CONDITIONS)
    chosen = tuple(method for method in Method if method in asked)
    if not chosen:
        raise ExaminerError(f"Choose a method: {', '.join(Method)}.")
    settings = {*(Setting(*each) for each in product(treated, (None, *fewer))), *more}
    reported = sorted(
        settings,
        key=lambda each: (CONDITIONS.index(each.condition), bool(each.references), -(each.references or 0)),
    )
    return Plan(chosen, tuple(reported), FITTED if fits and Method.STROKES in chosen else (), thin)


def _known(what: str, names: Iterable[str], known: tuple[str, ...]) -> set[str]:
    chosen = set(names)
    if unknown := sorted(chosen.difference(known)):
        raise ExaminerError(f"There is no {what} named {unknown[0]}. Choose from: {', '.join(known)}.")
    return chosen
