"""Fit the calibration and the typical simulations, and never on the writer that they are then tested on."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from examiner.errors import ExaminerError
from examiner.methods import strokes
from examiner.methods.density import TypicalSimulations, Variant
from examiner.methods.strokes import Calibration
from examiner.validation.plan import FITTED, HEADLINE, Method, Plan
from examiner.validation.running import TriedCorpus
from examiner.validation.trials import Kind, Sitting

WRITER_FOLDS = 5

Key = tuple[str, str]
"""A corpus's name and a writer's."""


@dataclass(frozen=True)
class Fitted:
    """What each writer is tested with, and a sentence on where it comes from."""

    calibrations: dict[Key, Calibration]
    calibration_source: str
    typical: dict[Key, TypicalSimulations]
    typical_source: str


def fit_calibration(tried: Sequence[TriedCorpus], trains: Callable[[Key], bool]) -> Calibration:
    """Return the calibration fitted on the chosen writers, or raise ExaminerError."""
    return strokes.fit_calibration(
        [
            strokes.Trial(
                trial.evidence,
                trial.kind is Kind.GENUINE,
                each.corpus.name,
                sitting.writer,
                setting.condition,
            )
            for each in tried
            for setting in dict.fromkeys(plan.within(each.corpus.reference_count) for plan in FITTED)
            for sitting in each.sittings(setting)
            if trains((each.corpus.name, sitting.writer))
            for trial in sitting.trials
            if trial.kind is not Kind.OTHER_WRITER and not isinstance(trial.evidence, str)
        ]
    )


def fit_typical(tried: Sequence[TriedCorpus], trains: Callable[[Key], bool]) -> TypicalSimulations:
    """Return the chosen writers' typical simulations. It holds no corpus where none has ink density."""
    ratios: dict[str, dict[Variant, list[float]]] = defaultdict(lambda: defaultdict(list))
    for each in tried:
        for sitting in each.sittings(HEADLINE):
            if trains((each.corpus.name, sitting.writer)):
                for variant, ratio in _relative_deviations(sitting):
                    ratios[each.corpus.name][variant].append(ratio)
    return TypicalSimulations.fit(ratios)


def _relative_deviations(sitting: Sitting) -> Iterator[tuple[Variant, float]]:
    for trial in sitting.trials:
        if trial.kind is Kind.SIMULATION and not isinstance(trial.d_rms, str):
            for variant, d_rms in trial.d_rms.items():
                if usual := fmean(sitting.own_d_rms[variant, variant.holds_out]):
                    yield variant, d_rms / usual


def fit_folds(
    tried: Sequence[TriedCorpus], plan: Plan, given: tuple[Calibration, str] | None, refits: bool
) -> Fitted:
    """Leave one corpus out, or a share of a lone corpus's writers for a refit.

    `given` is the calibration to test, with its sentence, where the plan fits none.
    """
    folds = [[(each.corpus.name, sitting.writer) for sitting in each.sittings(HEADLINE)] for each in tried]
    how = "fitted on the other corpora (leave one corpus out)"
    if len(folds) == 1 and refits:
        count = min(WRITER_FOLDS, len(folds[0]))
        folds = [folds[0][start::count] for start in range(count)]
        how = f"fitted on the corpus's other writers ({count}-fold cross-validation)"

    calibrations: dict[Key, Calibration] = {}
    typical: dict[Key, TypicalSimulations] = {}
    borrowing: dict[str, None] = {}
    for fold in folds:
        corpus = fold[0][0]

        def trains(key: Key, held_out: frozenset[Key] = frozenset(fold)) -> bool:
            return key not in held_out

        if given:
            calibrations |= dict.fromkeys(fold, given[0])
        elif plan.fitted:
            try:
                calibrations |= dict.fromkeys(fold, fit_calibration(tried, trains))
            except ExaminerError as error:
                raise ExaminerError(f"For {corpus}, no calibration can be {how}. {error}") from error
        if Method.DENSITY in plan.methods:
            simulations = fit_typical(tried, trains)
            if not simulations.corpora:
                simulations, borrowing[corpus] = _shipped_without(corpus), None
            typical |= dict.fromkeys(fold, simulations)

    shipped = "the shipped ones, less those of any corpus with the same name"
    typical_source = f"Typical simulations are {shipped if len(borrowing) == len(tried) else how}."
    if 0 < len(borrowing) < len(tried):
        typical_source += f" For {', '.join(borrowing)} they are {shipped}."
    source = given[1] if given else f"The calibration is {how}."
    return Fitted(calibrations, source, typical, typical_source)


def _shipped_without(corpus: str) -> TypicalSimulations:
    others = TypicalSimulations.load().without(corpus)
    if not others.corpora:
        raise ExaminerError(
            f"The shipped typical simulations come from {corpus} alone, so ink density cannot be tested on "
            "it fairly. Add another corpus, or refit, which cross-validates by writers."
        )
    return others
