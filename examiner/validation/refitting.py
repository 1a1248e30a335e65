"""Fit on every writer, and store the fit beside the error rates that cross-validation gave for it."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import msgspec

from examiner.errors import ExaminerError
from examiner.examination.request import Settings
from examiner.examination.result import Limit
from examiner.files import replacing
from examiner.methods.density import TypicalSimulations
from examiner.methods.strokes import Calibration
from examiner.validation.conditions import CONDITIONS
from examiner.validation.folds import fit_calibration, fit_typical
from examiner.validation.plan import HEADLINE, QUOTED, Method, Plan, Setting
from examiner.validation.published import FILE_NAME, ErrorRates, OutcomeRates, QuotedRates
from examiner.validation.rates import MethodRates, summarise
from examiner.validation.records import TrialKind, TriedCorpus, corpora_among
from examiner.validation.scores import Scores
from examiner.validation.study import ScoreTable

CALIBRATION_FILE, TYPICAL_FILE = "calibration.json", "typical-simulations.json"


def stored_credits(folder: Path) -> dict[str, str]:
    """Return the credits of an earlier fit in the folder. They serve for a corpus with no credit.txt.

    Raises ExaminerError where the folder holds another program's file with a name that a fit writes.
    """
    for name, key in ((CALIBRATION_FILE, "method_version"), (TYPICAL_FILE, "corpora")):
        try:
            ours = not (folder / name).exists() or key in msgspec.json.decode(
                (folder / name).read_bytes(), type=dict
            )
        except (OSError, msgspec.DecodeError):
            ours = False
        if not ours:
            raise ExaminerError.of("validation.foreign-file", path=folder / name)
    return ErrorRates.load(folder / FILE_NAME).credits if (folder / FILE_NAME).exists() else {}


def write_fit(
    folder: Path, tried: Sequence[TriedCorpus], plan: Plan, table: ScoreTable, earlier: Mapping[str, str]
) -> None:
    """Write the three files. None replaces an earlier one until all are written."""
    tried = corpora_among(tried)
    typical = fit_typical(tried, lambda _: True)
    typical = typical if typical.corpora else TypicalSimulations.load()
    credits = {t.corpus.name: t.corpus.credit or earlier.get(t.corpus.name, "") for t in tried}
    pooled: dict[tuple[Limit | None, int | None], list[Setting]] = {}
    for setting in QUOTED:
        pooled.setdefault((CONDITIONS[setting.condition].limit, setting.references), []).append(setting)
    quoted: dict[tuple[Limit | None, int], QuotedRates] = {}
    for (limit, _), settings in pooled.items():
        if rates := _quote(limit, settings, tried, table, credits):
            quoted.setdefault((limit, rates.reference_count), rates)
    with ExitStack() as stack:
        calibration_path, typical_path, rates_path = (
            stack.enter_context(replacing(folder / name))
            for name in (CALIBRATION_FILE, TYPICAL_FILE, FILE_NAME)
        )
        fit_calibration(tried, plan, lambda _: True).save(calibration_path)
        typical.save(typical_path)
        fit = Settings(calibration=Calibration.load(calibration_path), typical_simulations=typical)
        ErrorRates(fit.versions, tuple(quoted.values()), credits).save(rates_path)


def _is_gray(tried: TriedCorpus) -> bool:
    trials = [trial for group in tried.by_writer(HEADLINE) for trial in group.trials]
    return 2 * sum(not trial.evidence.bilevel for trial in trials if trial.evidence) > len(trials)


def _quote(
    limit: Limit | None,
    settings: Sequence[Setting],
    tried: Sequence[TriedCorpus],
    table: ScoreTable,
    credits: Mapping[str, str],
) -> QuotedRates | None:
    """Pool the settings' trials. The base rates are of the gray corpora alone.

    They are quoted for a finding that has a ratio, so a withheld trial may not dilute them.
    """
    counts = {
        each.corpus.name: settings[0].within(each.corpus.reference_count).references or 0
        for each in tried
        if limit or _is_gray(each)
    }
    compared = (TrialKind.GENUINE, TrialKind.SIMULATION)

    def trials(method: Method, withheld: bool) -> Scores:
        return {
            name: [
                score
                for setting in settings
                for score in table[method, setting][name]
                if score.kind in compared and withheld == bool(score.withheld or score.too_similar)
            ]
            for name in counts
        }

    summaries = {method: summarise(trials(method, withheld=False), method) for method in Method}
    corpora, mean = summaries[Method.STROKES]
    eers = {name: f.rates.eer_percent for name, f in corpora.items() if f.rates.eer_percent is not None}
    ratio = _outcome(mean.rates)
    if ratio is None or mean.rates.cllr is None:
        return None
    least, most = min(counts.values()), max(counts.values())
    return QuotedRates(
        reference_count=most,
        fewest_references=least if least < most else None,
        eer_percent=ratio.eer_percent,
        eer_interval_percent=_rounded(mean.rates.eer_interval_percent),
        eer_range_percent=(round(min(eers.values()), 2), round(max(eers.values()), 2)),
        cllr=round(mean.rates.cllr, 3),
        misleading_genuine_percent=ratio.genuine_rejected_percent,
        misleading_simulations_percent=ratio.simulations_accepted_percent,
        writers=mean.counts.writers,
        genuine_trials=mean.counts.scored[TrialKind.GENUINE],
        simulation_trials=mean.counts.scored[TrialKind.SIMULATION],
        withheld_trials=sum(map(len, trials(Method.STROKES, withheld=True).values())),
        density=_outcome(summaries[Method.DENSITY][1].rates),
        features=_outcome(summaries[Method.FEATURES][1].rates),
        credits=tuple(f"{name}: {credits[name]}" if credits[name] else name for name in eers),
        limit=limit,
        tenfold_misleading_percent=(
            round(mean.shares[TrialKind.GENUINE].tenth_or_less_percent, 2),
            round(mean.shares[TrialKind.SIMULATION].ten_or_more_percent, 2),
        ),
    )


def _rounded(interval: tuple[float, float] | None) -> tuple[float, float] | None:
    return interval and (round(interval[0], 2), round(interval[1], 2))


def _outcome(rates: MethodRates) -> OutcomeRates | None:
    figures = rates.eer_percent, rates.genuine_rejected_percent, rates.simulations_accepted_percent
    known = [round(each, 2) for each in figures if each is not None]
    return OutcomeRates(*known) if len(known) == len(figures) else None
