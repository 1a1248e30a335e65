"""Which settings are tried, and on what share of the files."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from examiner.errors import ExaminerError
from examiner.methods.strokes import FIT_PLAN
from examiner.validation.conditions import CLEAN, CONDITIONS

FULL_THIN = 6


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
QUOTED = (
    *(Setting(CLEAN, count) for count in (None, 5, 3, 2, 1)),
    *(Setting(name, count) for name, each in CONDITIONS.items() if each.limit for count in (None, 3, 1)),
)
"""The settings whose rates are stored for reports."""
FITTED = tuple(Setting(*each) for each in FIT_PLAN)
_HALVED_WHEN_THINNED = (Setting(CLEAN, 2), Setting(CLEAN, 3))


@dataclass(frozen=True)
class Plan:
    methods: tuple[Method, ...]
    """Those to report. An examination always runs them all."""
    reported: tuple[Setting, ...]
    fitted: tuple[Setting, ...]
    """The settings that a calibration is fitted on."""
    thin: int

    def step(self, setting: Setting) -> int:
        """Return n, where the setting takes about one questioned file in n."""
        if self.thin == 1:
            return 1
        if setting.condition == CLEAN:
            return 2 if setting in _HALVED_WHEN_THINNED else 1
        return self.thin if setting.references is None or setting in self.fitted else 2 * self.thin

    def work(self, reference_count: int) -> dict[Setting, int]:
        """Return each distinct setting of a corpus, with its step."""
        thinnest_first = sorted((*self.fitted, *self.reported), key=self.step, reverse=True)
        return {each.within(reference_count): self.step(each) for each in thinnest_first}


def make_plan(
    methods: Iterable[str] = tuple(Method),
    conditions: Iterable[str] = (),
    fewer: Iterable[int] = (),
    *,
    full: bool = False,
    refits: bool = False,
    fits: bool = False,
    thin: int | None = None,
) -> Plan:
    """Return the plan for each condition at each number of references, or raise ExaminerError.

    `fits` adds the trials that a calibration needs, and `refits` also those that reports quote.
    """
    asked = _known("method", methods, tuple(Method))
    order = tuple(CONDITIONS)
    treated = _known("condition", (CLEAN, *conditions), order)
    chosen = tuple(method for method in Method if method in asked)
    if not chosen:
        raise ExaminerError.of("validation.no-method", methods=Method)
    settings = {Setting(*each) for each in product(treated, (None, *fewer))}
    settings.update(QUOTED if full or refits else (), map(Setting, order if full else ()))
    reported = sorted(
        settings,
        key=lambda each: (order.index(each.condition), bool(each.references), -(each.references or 0)),
    )
    fitted = FITTED if (fits or refits) and Method.STROKES in chosen else ()
    return Plan(chosen, tuple(reported), fitted, thin or (FULL_THIN if full else 1))


def _known(what: str, names: Iterable[str], known: tuple[str, ...]) -> set[str]:
    chosen = set(names)
    if unknown := sorted(chosen.difference(known)):
        raise ExaminerError.of(f"validation.unknown.{what}", name=unknown[0], known=known)
    return chosen
