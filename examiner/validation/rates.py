"""Error rates for each corpus, at one threshold for all its writers, and their mean."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from statistics import fmean

import numpy as np

from examiner.arrays import Floats, Mask
from examiner.validation import metrics
from examiner.validation.plan import Method
from examiner.validation.scores import Score, Scores
from examiner.validation.trials import Kind

_LEAST_WRITERS = 5
"""A bootstrap over fewer gives an interval that is far too narrow."""


@dataclass(frozen=True)
class Counts:
    writers: int
    """Those with a scored trial."""
    scored: dict[Kind, int]
    too_similar: dict[Kind, int]
    """Among the scored: the product gives their score, and withholds their ratio."""
    withheld: dict[Kind, int]
    """They have no score, and are in no rate."""
    reasons: dict[str, int]
    """Why they are withheld, by warning code."""


@dataclass(frozen=True)
class Rates:
    """A figure is None where it does not apply, or where there was no trial to measure it on."""

    eer_percent: float | None = None
    """Genuine signatures against skilled simulations."""
    eer_interval_percent: tuple[float, float] | None = None
    """95% confidence, from a bootstrap over writers. It can say nothing with few writers or no errors."""
    cllr: float | None = None
    cllr_min: float | None = None
    genuine_rejected_percent: float | None = None
    """At the method's own threshold. For the ratio that is 1, so these two are misleading evidence."""
    simulations_accepted_percent: float | None = None
    others_accepted_percent: float | None = None
    """Other writers' signatures, at the method's own threshold."""
    others_accepted_at_eer_percent: float | None = None
    others_eer_percent: float | None = None
    """Genuine signatures against other writers' (random forgeries)."""
    eer_rise_points: float | None = None
    """Over the clean condition, on the trials that have a score in both."""
    median_shift_log10: float | None = None
    """How far a ratio moves from its value in the clean condition, in either direction."""


@dataclass(frozen=True)
class Figures:
    counts: Counts
    rates: Rates


def labelled(scores: Iterable[Score], against: Kind = Kind.SIMULATION) -> tuple[list[Score], Floats, Mask]:
    """Return the scored trials that are genuine or of the other kind, their values, and which are genuine."""
    chosen = [each for each in scores if not each.withheld and each.kind in (Kind.GENUINE, against)]
    genuine = np.array([each.kind is Kind.GENUINE for each in chosen], bool)
    return chosen, np.array([each.value for each in chosen], float), genuine


def has_both(genuine: Mask) -> bool:
    return bool(genuine.any() and not genuine.all())


def summarise(
    scores: Scores, method: Method, clean: Scores | None = None
) -> tuple[dict[str, Figures], Figures]:
    """Return each corpus's figures, and the mean of their rates with the total of their counts."""
    corpora, draws = {}, []
    for name, own in scores.items():
        rates, resampled = _rates(own, method, name)
        if resampled is not None:
            draws.append(resampled)
            rates = _with_change(rates, own, clean[name], method) if clean else rates
        corpora[name] = Figures(_counts([own]), rates)
    measured = [each.rates for each in corpora.values() if each.rates.eer_percent is not None]
    means = {
        field.name: _mean([getattr(each, field.name) for each in measured])
        for field in fields(Rates)
        if field.name != "eer_interval_percent"
    }
    interval = _interval(np.mean(draws, axis=0)) if draws else None
    return corpora, Figures(_counts(list(scores.values())), Rates(eer_interval_percent=interval, **means))


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _percent(hits: Sequence[bool]) -> float | None:
    return 100 * fmean(hits) if hits else None


def _interval(resampled: Floats) -> tuple[float, float] | None:
    if np.isnan(resampled).all():
        return None
    low, high = 100 * np.nanquantile(resampled, (0.025, 0.975))
    return (float(low), float(high)) if high > 0 else None


def _counts(corpora: Sequence[Sequence[Score]]) -> Counts:
    everything = [score for scores in corpora for score in scores]

    def by_kind(scores: Iterable[Score]) -> dict[Kind, int]:
        counts = Counter(score.kind for score in scores)
        return {kind: counts[kind] for kind in Kind}

    return Counts(
        writers=sum(len({each.writer for each in scores if not each.withheld}) for scores in corpora),
        scored=by_kind(each for each in everything if not each.withheld),
        too_similar=by_kind(each for each in everything if each.too_similar),
        withheld=by_kind(each for each in everything if each.withheld),
        reasons=dict(Counter(each.withheld for each in everything if each.withheld)),
    )


def _rates(scores: Sequence[Score], method: Method, name: str) -> tuple[Rates, Floats | None]:
    chosen, values, genuine = labelled(scores)
    if not has_both(genuine):
        return Rates(), None
    eer, threshold = metrics.equal_error(values, genuine)
    writers = np.array([each.writer for each in chosen])
    resampled = metrics.resampled_equal_errors(values, genuine, writers, name)
    if len(set(writers)) < _LEAST_WRITERS:
        resampled[:] = np.nan

    def pointing(kind: Kind, sign: int) -> float | None:
        given = (each.verdict for each in scores if each.kind is kind)
        return _percent([sign * verdict > 0 for verdict in given if verdict is not None])

    ratios = np.array([each.verdict for each in chosen], float)
    _, mixed, own = labelled(scores, Kind.OTHER_WRITER)
    return Rates(
        eer_percent=100 * eer,
        eer_interval_percent=_interval(resampled),
        cllr=metrics.cllr(ratios, genuine) if method is Method.STROKES else None,
        cllr_min=metrics.cllr_min(values, genuine),
        genuine_rejected_percent=pointing(Kind.GENUINE, -1),
        simulations_accepted_percent=pointing(Kind.SIMULATION, 1),
        others_accepted_percent=pointing(Kind.OTHER_WRITER, 1),
        others_accepted_at_eer_percent=_percent((mixed[~own] >= threshold).tolist()),
        others_eer_percent=100 * metrics.equal_error(mixed, own)[0] if has_both(own) else None,
    ), resampled


def _with_change(rates: Rates, treated: Sequence[Score], clean: Sequence[Score], method: Method) -> Rates:
    untreated = {(each.writer, each.number): each for each in clean if not each.withheld}
    after, values, genuine = labelled(each for each in treated if (each.writer, each.number) in untreated)
    if not has_both(genuine):
        return rates
    before, clean_values, _ = labelled(untreated[each.writer, each.number] for each in after)
    rise = metrics.equal_error(values, genuine)[0] - metrics.equal_error(clean_values, genuine)[0]
    moves = np.diff(np.array([[each.verdict for each in side] for side in (before, after)], float), axis=0)
    shift = float(np.median(np.abs(moves))) if method is Method.STROKES else None
    return replace(rates, eer_rise_points=100 * rise, median_shift_log10=shift)
