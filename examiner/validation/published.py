"""The stored error rates that a report and the window quote. Nothing heavy is imported here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from examiner.errors import ExaminerError
from examiner.examination.profile import Profile
from examiner.examination.result import Examination, Finding, Limit
from examiner.files import write_whole
from examiner.locations import RESOURCES
from examiner.wording.phrases import say

FILE_NAME = "error-rates.json"
"""It lies beside the calibration that it belongs to."""

TESTED_ON = {limit: say(f"rates.tested-on.{limit or 'gray'}") for limit in (None, *Limit)}
"""What the trials of each limit were, in a report's words."""


@dataclass(frozen=True)
class OutcomeRates:
    """How often a method's outcome, at its own threshold, was wrong."""

    eer_percent: float
    genuine_rejected_percent: float
    simulations_accepted_percent: float


@dataclass(frozen=True)
class QuotedRates:
    """The trials of one number of references and one limit that were given a ratio.

    Rates are means over corpora, and counts are totals.
    """

    reference_count: int
    eer_percent: float
    eer_interval_percent: tuple[float, float] | None
    """95% confidence, over writers. None where there were too few writers, or no errors."""
    eer_range_percent: tuple[float, float]
    """The best and the worst corpus."""
    cllr: float
    misleading_genuine_percent: float
    """The writer's own signatures with a ratio below 1."""
    misleading_simulations_percent: float
    """Skilled simulations with a ratio above 1."""
    writers: int
    genuine_trials: int
    simulation_trials: int
    withheld_trials: int
    """Trials that gave no ratio, and are in none of the other figures."""
    density: OutcomeRates | None
    """None where the method has no outcome in this setting, or was not measured in it."""
    features: OutcomeRates | None
    credits: tuple[str, ...]
    """A line for each corpus."""
    limit: Limit | None = None
    """None for gray scans as they were collected."""
    tenfold_misleading_percent: tuple[float, float] | None = None
    """The writer's own signatures with a ratio of 1/10 or less, and simulations with one of 10 or more."""
    fewest_references: int | None = None
    """Where some corpora had fewer than `reference_count`."""

    @property
    def description(self) -> str:
        """Such as "10 references, gray scans"."""
        most, tested_on = self.reference_count, TESTED_ON[self.limit]
        if self.fewest_references:
            return say("rates.setting-range", least=self.fewest_references, most=most, tested_on=tested_on)
        return say("rates.setting", count=most, tested_on=tested_on)

    @property
    def sentence(self) -> str:
        """The likelihood ratio's error rates, in plain words."""
        notes = []
        if interval := self.eer_interval_percent:
            notes.append(say("rates.interval", low=interval[0], high=interval[1]))
        if len(self.credits) > 1:
            low, high = self.eer_range_percent
            notes.append(say("rates.range", low=low, high=high, count=len(self.credits)))
        return say(
            "rates.in-tests",
            writers=self.writers,
            setting=self.description,
            own=self.misleading_genuine_percent,
            own_trials=self.genuine_trials,
            simulated=self.misleading_simulations_percent,
            simulated_trials=self.simulation_trials,
            eer=say("rates.eer-with-notes" if notes else "rates.eer", eer=self.eer_percent, notes=notes),
        )


@dataclass(frozen=True)
class ErrorRates:
    """The content of an error-rates file."""

    versions: dict[str, str]
    """Of the methods and the calibration that were measured, named as in an examination."""
    settings: tuple[QuotedRates, ...]
    credits: dict[str, str] = field(default_factory=dict)
    """By corpus, for the next refit."""

    @classmethod
    def load(cls, path: Path | None = None) -> "ErrorRates":
        """Return the rates in a file, by default the shipped one, or raise ExaminerError."""
        path = path or RESOURCES / FILE_NAME
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise ExaminerError.of("validation.bad-rates-file", path=path, error=error) from error

    def are_of(self, versions: Mapping[str, str]) -> bool:
        """Return whether they were measured on these methods. A release that changes none keeps its rates."""
        return {**self.versions, "software": ""} == {**versions, "software": ""}

    def save(self, path: Path) -> None:
        write_whole(path, msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n")


class Circumstances(NamedTuple):
    """All of a finding that decides which rates apply to it."""

    reference_count: int
    limits: tuple[Limit, ...] = ()

    @classmethod
    def of(cls, finding: Finding) -> "Circumstances":
        return cls(len(finding.compared_with), tuple(each for each in Limit if each in finding.limits))


@dataclass(frozen=True)
class CaseRates:
    """The rates that apply to one finding."""

    by_limit: dict[Limit | None, QuotedRates | None]
    """The base rates under None, and then each limit's. A value is None where nothing was measured."""

    @property
    def least_favourable(self) -> QuotedRates | None:
        """The rates to give where there is room for one set. None unless each of the limits was measured."""
        limited = [rates for limit, rates in self.by_limit.items() if limit]
        if None in limited:
            return None
        return max(filter(None, self.by_limit.values()), key=lambda rates: rates.cllr, default=None)


def case_rates(examination: Examination, circumstances: Circumstances, profile: Profile) -> CaseRates:
    """Return the rates to quote for a finding: the laboratory's own, where it has a calibration."""
    own = Path(profile.calibration_file).with_name(FILE_NAME) if profile.calibration_file else None
    return rates_for(examination.versions, circumstances, own)


def rates_for(
    versions: Mapping[str, str], circumstances: Circumstances, path: Path | None = None
) -> CaseRates:
    """Return the validated settings nearest to a finding, never one with more references than it has.

    `path` is a laboratory's own file: `Path(calibration_file).with_name(FILE_NAME)`. Nothing is quoted where
    that file does not exist, or where the rates were measured on another version of any method.
    """
    stored = ErrorRates.load(path) if path is None or path.exists() else None
    settings = stored.settings if stored and stored.are_of(versions) else ()

    def nearest(limit: Limit | None) -> QuotedRates | None:
        fitting = (
            each
            for each in settings
            if each.limit is limit and each.reference_count <= circumstances.reference_count
        )
        return max(fitting, key=lambda each: each.reference_count, default=None)

    return CaseRates({limit: nearest(limit) for limit in (None, *circumstances.limits)})
