"""Fit on every writer, and store the fit beside the error rates that cross-validation gave for it."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from examiner.examination.request import Settings
from examiner.files import replacing
from examiner.methods.density import TypicalSimulations
from examiner.methods.strokes import Calibration
from examiner.validation.folds import fit_calibration, fit_typical
from examiner.validation.plan import COPIED, HEADLINE, QUOTED, Method, Setting
from examiner.validation.published import FILE_NAME, ErrorRates, OutcomeRates, QuotedRates
from examiner.validation.rates import Rates, summarise
from examiner.validation.running import TriedCorpus
from examiner.validation.study import ScoreTable
from examiner.validation.trials import Kind

CALIBRATION_FILE, TYPICAL_FILE = "calibration.json", "typical-simulations.json"


def stored_credits(folder: Path) -> dict[str, str]:
    """Return the credits of an earlier fit in the folder. They serve for a corpus with no credit.txt."""
    return ErrorRates.load(folder / FILE_NAME).credits if (folder / FILE_NAME).exists() else {}


def write_fit(
    folder: Path, tried: Sequence[TriedCorpus], table: ScoreTable, earlier: Mapping[str, str]
) -> None:
    """Write the three files. None replaces an earlier one until all are written."""
    typical = fit_typical(tried, lambda _: True)
    typical = typical if typical.corpora else TypicalSimulations.load()
    credits = {t.corpus.name: t.corpus.credit or earlier.get(t.corpus.name, "") for t in tried}
    quoted: dict[tuple[bool, int], QuotedRates] = {}
    for setting in QUOTED:
        if rates := _quote(setting, tried, table, credits):
            quoted.setdefault((rates.bilevel, rates.reference_count), rates)
    with ExitStack() as stack:
        calibration_path, typical_path, rates_path = (
            stack.enter_context(replacing(folder / name))
            for name in (CALIBRATION_FILE, TYPICAL_FILE, FILE_NAME)
        )
        fit_calibration(tried, lambda _: True).save(calibration_path)
        typical.save(typical_path)
        settings = Settings(calibration=Calibration.load(calibration_path), typical_simulations=typical)
        ErrorRates(settings.versions, tuple(quoted.values()), credits).save(rates_path)


def _is_gray(tried: TriedCorpus) -> bool:
    sittings = tried.sittings(HEADLINE)
    return 2 * sum(each.gray_trials for each in sittings) > sum(len(each.trials) for each in sittings)


def _quote(
    setting: Setting, tried: Sequence[TriedCorpus], table: ScoreTable, credits: Mapping[str, str]
) -> QuotedRates | None:
    """Gray evidence is quoted from the gray corpora alone, and 1-bit evidence from the copied condition."""
    bilevel = setting.condition == COPIED
    counts = {
        each.corpus.name: setting.within(each.corpus.reference_count).references or 0
        for each in tried
        if bilevel or _is_gray(each)
    }
    summaries = {
        method: summarise({name: table[method, setting][name] for name in counts}, method)
        for method in Method
    }
    corpora, mean = summaries[Method.STROKES]
    eers = {name: f.rates.eer_percent for name, f in corpora.items() if f.rates.eer_percent is not None}
    ratio = _outcome(mean.rates)
    if ratio is None or mean.rates.cllr is None:
        return None
    least, most = min(counts.values()), max(counts.values())
    references = f"{most} reference{'s' * (most > 1)}" if least == most else f"{least} to {most} references"
    evidence = "questioned signatures in black and white at 200 dpi" if bilevel else "gray scans"
    return QuotedRates(
        description=f"{references}, {evidence}",
        reference_count=most,
        bilevel=bilevel,
        eer_percent=ratio.eer_percent,
        eer_interval_percent=_rounded(mean.rates.eer_interval_percent),
        eer_range_percent=(round(min(eers.values()), 2), round(max(eers.values()), 2)),
        cllr=round(mean.rates.cllr, 3),
        misleading_genuine_percent=ratio.genuine_rejected_percent,
        misleading_simulations_percent=ratio.simulations_accepted_percent,
        writers=mean.counts.writers,
        genuine_trials=mean.counts.scored[Kind.GENUINE],
        simulation_trials=mean.counts.scored[Kind.SIMULATION],
        withheld_trials=mean.counts.withheld[Kind.GENUINE] + mean.counts.withheld[Kind.SIMULATION],
        density=_outcome(summaries[Method.DENSITY][1].rates),
        features=_outcome(summaries[Method.FEATURES][1].rates),
        credits=tuple(f"{name}: {credits[name]}" if credits[name] else name for name in eers),
    )


def _rounded(interval: tuple[float, float] | None) -> tuple[float, float] | None:
    return interval and (round(interval[0], 2), round(interval[1], 2))


def _outcome(rates: Rates) -> OutcomeRates | None:
    figures = rates.eer_percent, rates.genuine_rejected_percent, rates.simulations_accepted_percent
    known = [round(each, 2) for each in figures if each is not None]
    return OutcomeRates(*known) if len(known) == len(figures) else None
