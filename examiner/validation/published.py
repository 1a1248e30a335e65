"""The stored error rates that a report and the window quote. Nothing heavy is imported here."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from examiner.errors import ExaminerError
from examiner.examination.profile import Profile
from examiner.examination.result import Examination
from examiner.files import write_whole
from examiner.locations import RESOURCES

FILE_NAME = "error-rates.json"
"""It lies beside the calibration that it belongs to."""


@dataclass(frozen=True)
class OutcomeRates:
    """How often a method's outcome, at its own threshold, was wrong."""

    eer_percent: float
    genuine_rejected_percent: float
    simulations_accepted_percent: float


@dataclass(frozen=True)
class QuotedRates:
    """One validated setting. Rates are means over corpora, and counts are totals."""

    description: str
    """Such as "10 references, gray scans"."""
    reference_count: int
    bilevel: bool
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
    """Trials that gave no score, and are in none of the other figures."""
    density: OutcomeRates | None
    """None where the method has no outcome in this setting, or was not measured in it."""
    features: OutcomeRates | None
    credits: tuple[str, ...]
    """A line for each corpus."""

    @property
    def sentence(self) -> str:
        """The likelihood ratio's error rates, in plain words."""
        low, high = self.eer_range_percent
        notes = []
        if self.eer_interval_percent:
            notes.append("95% confidence interval {:.1f}% to {:.1f}%".format(*self.eer_interval_percent))
        if len(self.credits) > 1:
            notes.append(f"from {low:.1f}% to {high:.1f}% across {len(self.credits)} collections")
        return (
            f"In tests on {self.writers:,} writers ({self.description}), the ratio pointed the wrong way for "
            f"{self.misleading_genuine_percent:.1f}% of {self.genuine_trials:,} signatures by the reference "
            f"writer and for {self.misleading_simulations_percent:.1f}% of {self.simulation_trials:,} "
            f"skilled simulations. The equal error rate was {self.eer_percent:.1f}%"
            + (f" ({'; '.join(notes)})" if notes else "")
            + ". These rates describe those tests, and are not the chance of an error in this case."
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
            raise ExaminerError(f"{path} is not a usable file of error rates: {error}") from error

    def save(self, path: Path) -> None:
        write_whole(path, msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n")


def case_rates(examination: Examination, bilevel: bool, profile: Profile) -> QuotedRates | None:
    """Return the rates to quote for an examination: the laboratory's own, where it has a calibration."""
    own = Path(profile.calibration_file).with_name(FILE_NAME) if profile.calibration_file else None
    return rates_for(examination.versions["calibration"], len(examination.counted), bilevel, own)


def rates_for(
    calibration_version: str, reference_count: int, bilevel: bool, path: Path | None = None
) -> QuotedRates | None:
    """Return the validated setting nearest to a case, never one with more references than the case has.

    `path` is a laboratory's own file: `Path(calibration_file).with_name(FILE_NAME)`. The result is None where
    that file does not exist, where the stored rates are another calibration's, or where no setting fits.
    """
    if path is not None and not path.exists():
        return None
    stored = ErrorRates.load(path)
    if stored.versions.get("calibration") != calibration_version:
        return None
    fitting = [
        each
        for each in stored.settings
        if each.bilevel == bilevel and each.reference_count <= reference_count
    ]
    return max(fitting, key=lambda each: each.reference_count, default=None)
