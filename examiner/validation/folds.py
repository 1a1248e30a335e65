"""Fit the calibration and the typical simulations, and never on the writer that they are then tested on."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from examiner.errors import ExaminerError
from examiner.methods import strokes
from examiner.methods.density import TypicalSimulations, Variant
from examiner.methods.strokes import Calibration
from examiner.validation.plan import HEADLINE, Method, Plan
from examiner.validation.records import TrialKind, TriedCorpus, WriterTrials, corpora_among

WRITER_FOLDS = 5

WriterKey = tuple[str, str]
"""A corpus's name and a writer's."""


@dataclass(frozen=True)
class Fitted:
    """What each writer is tested with, and a sentence on where it comes from."""

    calibrations: dict[WriterKey, Calibration]
    calibration_source: str
    typical: dict[WriterKey, TypicalSimulations]
    typical_source: str
    casework_source: str
    """On the calibration that casework sets are tested with."""


def fit_calibration(
    tried: Sequence[TriedCorpus], plan: Plan, trains: Callable[[WriterKey], bool]
) -> Calibration:
    """Fit on the chosen writers' trials that get a ratio, or raise ExaminerError."""
    return strokes.fit_calibration(
        [
            strokes.Trial(
                trial.evidence,
                trial.kind is TrialKind.GENUINE,
                each.corpus.name,
                group.writer,
                setting.condition,
            )
            for each in tried
            for setting in dict.fromkeys(one.within(each.corpus.reference_count) for one in plan.fitted)
            for group in each.by_writer(setting)
            if trains((each.corpus.name, group.writer))
            for trial in group.trials
            if trial.kind in (TrialKind.GENUINE, TrialKind.SIMULATION)
            if trial.evidence is not None and not trial.ratio_withheld
        ]
    )


def fit_typical(tried: Sequence[TriedCorpus], trains: Callable[[WriterKey], bool]) -> TypicalSimulations:
    """Return the chosen writers' typical simulations. It holds no corpus where none has ink density."""
    ratios: dict[str, dict[Variant, list[float]]] = defaultdict(lambda: defaultdict(list))
    for each in tried:
        for group in each.by_writer(HEADLINE):
            if trains((each.corpus.name, group.writer)):
                for variant, ratio in _relative_deviations(group):
                    ratios[each.corpus.name][variant].append(ratio)
    return TypicalSimulations.fit(ratios)


def _relative_deviations(group: WriterTrials) -> Iterator[tuple[Variant, float]]:
    for trial in group.trials:
        if trial.kind is TrialKind.SIMULATION and not isinstance(trial.d_rms, str):
            for variant, d_rms in trial.d_rms.items():
                if usual := fmean(group.own_d_rms[variant, variant.holds_out]):
                    yield variant, d_rms / usual


def fit_folds(
    tried: Sequence[TriedCorpus], plan: Plan, given: tuple[Calibration, str] | None, refits: bool
) -> Fitted:
    """Leave one corpus out, or a share of a lone corpus's writers for a refit.

    Casework sets are tested with a fit on every corpus. `given` is the calibration to test, with its
    sentence, where the plan fits none.
    """
    casework = [key for each in tried if each.corpus.casework for key in _keys(each)]
    tried = corpora_among(tried)
    folds = list(map(_keys, tried))
    how = "fitted on the other corpora (leave one corpus out)"
    if len(folds) == 1 and refits:
        count = min(WRITER_FOLDS, len(folds[0]))
        folds = [folds[0][start::count] for start in range(count)]
        how = f"fitted on the corpus's other writers ({count}-fold cross-validation)"

    calibrations: dict[WriterKey, Calibration] = {}
    typical: dict[WriterKey, TypicalSimulations] = {}
    borrowing: dict[str, None] = {}
    for fold in filter(None, (*folds, casework)):
        corpus = fold[0][0]

        def trains(key: WriterKey, held_out: frozenset[WriterKey] = frozenset(fold)) -> bool:
            return key not in held_out

        if given:
            calibrations |= dict.fromkeys(fold, given[0])
        elif plan.fitted:
            try:
                calibrations |= dict.fromkeys(fold, fit_calibration(tried, plan, trains))
            except ExaminerError as error:
                raise ExaminerError.of(
                    "validation.not-fitted", corpus=corpus, how=how, error=error
                ) from error
        if Method.DENSITY in plan.methods:
            simulations = fit_typical(tried, trains)
            if not simulations.corpora:
                simulations = _shipped_without(corpus)
                if fold is not casework:
                    borrowing[corpus] = None
            typical |= dict.fromkeys(fold, simulations)

    shipped = "the shipped ones, less those of any corpus with the same name"
    typical_source = f"Typical simulations are {shipped if len(borrowing) == len(tried) else how}."
    if 0 < len(borrowing) < len(tried):
        typical_source += f" For {', '.join(borrowing)} they are {shipped}."
    source = given[1] if given else f"The calibration is {how}."
    casework_source = given[1] if given else "The calibration is fitted on all the corpora."
    return Fitted(calibrations, source, typical, typical_source, casework_source)


def _keys(tried: TriedCorpus) -> list[WriterKey]:
    return [(tried.corpus.name, writer.name) for writer in tried.writers]


def _shipped_without(corpus: str) -> TypicalSimulations:
    others = TypicalSimulations.load().without(corpus)
    if not others.corpora:
        raise ExaminerError.of("validation.typical-of-one", corpus=corpus)
    return others
