"""Put one writer's files through the pipeline's stages. Nothing here depends on anything fitted."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from examiner.errors import UnusableImage
from examiner.examination.density_outcome import DensityReferences
from examiner.examination.measuring import Measured, Sizing
from examiner.examination.references import ReferenceSet
from examiner.examination.request import Settings
from examiner.examination.specimen import Role
from examiner.methods import copies, graphometry
from examiner.methods.density import Variant
from examiner.methods.strokes import Calibration, Evidence, compare
from examiner.notices import Notice
from examiner.validation.corpus import Writer
from examiner.validation.plan import HEADLINE, Method, Plan, Setting
from examiner.validation.samples import Sample

Enrol = Callable[[tuple[Measured, ...]], ReferenceSet]

_NO_WRITING = "no-writing"


class Kind(StrEnum):
    GENUINE = "genuine"
    SIMULATION = "simulation"
    OTHER_WRITER = "other-writer"


class FeatureScores(NamedTuple):
    score: float
    within: bool
    families: dict[str, float]


@dataclass(frozen=True, slots=True)
class Trial:
    """One questioned file. In place of a result stands the code of the reason it is withheld, or ""."""

    number: int
    """The same for this file in every setting."""
    kind: Kind
    evidence: Evidence | str = ""
    too_similar: bool = False
    d_rms: dict[Variant, float] | str = ""
    features: FeatureScores | str = ""


@dataclass(frozen=True)
class Sitting:
    """One writer in one setting."""

    writer: str
    own_d_rms: dict[tuple[Variant, bool], tuple[float, ...]]
    """The references' D_RMS, by variant and by whether each is held out. Empty where density is withheld."""
    trials: list[Trial] = field(default_factory=list)

    @property
    def gray_trials(self) -> int:
        """How many of the trials compared strokes with their ink pattern."""
        return sum(not isinstance(each.evidence, str) and not each.evidence.bilevel for each in self.trials)


@dataclass(frozen=True)
class Task:
    writer: Writer
    others: tuple[Path, ...]
    reference_count: int
    plan: Plan


@dataclass(frozen=True)
class Tried:
    sittings: dict[Setting, Sitting]
    skipped: list[str]
    """A line for each file that could not be used."""


class _Bench:
    """A writer's references in one setting, and the trials against them."""

    def __init__(
        self, writer: str, samples: Sequence[Sample], condition: str, methods: Sequence[Method], enrol: Enrol
    ) -> None:
        def measured(chosen: Sequence[Sample], sizing: Sizing) -> tuple[Measured, ...]:
            items = []
            for sample in chosen:
                with suppress(UnusableImage):  # As in a case, the other references go on.
                    items.append(sample.measured(condition, sizing))
            return tuple(items)

        to_scale = measured([each for each in samples if each.scale_known], Sizing())
        sizes = [item.measurements.size_px for item in to_scale]
        self._sizing = Sizing.of(sizes)
        self._condition, self._methods = condition, methods
        self._references = references = enrol(measured(samples, self._sizing))
        self._density = {
            variant: DensityReferences.of(
                references.counted, (), replace(references.settings, variant=variant)
            )
            for variant in (Variant if Method.DENSITY in methods else ())
        }
        own = {
            (variant, held_out): each.baseline.own_d_rms(held_out)
            for variant, each in self._density.items()
            for held_out in (False, True)
            if each.baseline is not None
        }
        self.sitting = Sitting(writer, own)

    def question(self, sample: Sample, number: int, kind: Kind, superimposed: dict[object, bool]) -> None:
        try:
            item = sample.measured(self._condition, self._sizing)
        except UnusableImage:
            self.sitting.trials.append(Trial(number, kind, _NO_WRITING, False, _NO_WRITING, _NO_WRITING))
            return
        trial = Trial(number, kind)
        if Method.STROKES in self._methods:
            sides = self._references.facing(item)
            trial = replace(
                trial,
                evidence=sides.code
                if isinstance(sides, Notice)
                else compare(sides[0].strokes, sides[1].strokes),
                too_similar=self._too_similar(item, superimposed),
            )
        if Method.DENSITY in self._methods:
            trial = replace(trial, d_rms=self._d_rms(item))
        if Method.FEATURES in self._methods:
            trial = replace(trial, features=self._features(item))
        self.sitting.trials.append(trial)

    def _too_similar(self, item: Measured, superimposed: dict[object, bool]) -> bool:
        """`superimposed` remembers each pair, for the settings with fewer of the same references."""
        given = self._references.given
        if new := [each for each in given if (each, item) not in superimposed]:
            outlines = [each.measurements.outline for each in (*new, item)]
            found = {match.first for match in copies.find_copies(outlines, start=len(new))}
            superimposed |= {(each, item): index in found for index, each in enumerate(new)}
        return any(superimposed[each, item] for each in given)

    def _d_rms(self, item: Measured) -> dict[Variant, float] | str:
        values = {}
        for variant, references in self._density.items():
            outcome = references.outcome(item)
            if isinstance(outcome, Notice):
                return outcome.code
            values[variant] = outcome.d_rms
        return values

    def _features(self, item: Measured) -> FeatureScores | str:
        sides = self._references.facing(item)
        if isinstance(sides, Notice):
            return sides.code
        found = graphometry.compare(sides[0].graphometry, sides[1].graphometry)
        if found.withheld:
            return found.withheld.code
        assert found.score is not None
        return FeatureScores(found.score, bool(found.within), dict(found.family_scores))


def try_writer(task: Task) -> Tried:
    """Return the writer's trials in every setting. One questioned file is in memory at a time."""
    skipped = []

    def load(path: Path, label: str, role: Role) -> Sample | None:
        try:
            return Sample(path, label, role)
        except UnusableImage as error:
            skipped.append(f"Skipped {path}: {str(error).rstrip('.')}.")
            return None

    references: list[Sample] = []
    genuine = list(task.writer.genuine)
    while genuine and len(references) < task.reference_count:
        if sample := load(genuine.pop(0), f"K{len(references) + 1}", Role.REFERENCE):
            references.append(sample)

    # No ratio is computed here, and a refit must work when the shipped calibration is of an older method.
    enrol = cache(partial(ReferenceSet.of, simulations=(), settings=Settings(calibration=Calibration(()))))
    benches = {
        setting: _Bench(task.writer.name, references[: setting.references], setting.condition, methods, enrol)
        for setting, methods in task.plan.work(task.reference_count).items()
    }
    questioned = [
        *((path, Kind.GENUINE) for path in genuine),
        *((path, Kind.SIMULATION) for path in task.writer.forged),
        *((path, Kind.OTHER_WRITER) for path in task.others),
    ]
    headline = HEADLINE.within(task.reference_count)
    for number, (path, kind) in enumerate(questioned):
        if sample := load(path, "Q1", Role.QUESTIONED):
            superimposed: dict[object, bool] = {}
            for setting, bench in benches.items():
                in_turn = kind is not Kind.OTHER_WRITER and number % task.plan.step(setting.condition) == 0
                if in_turn or setting == headline:
                    bench.question(sample, number, kind, superimposed)
    return Tried({setting: bench.sitting for setting, bench in benches.items()}, skipped)
