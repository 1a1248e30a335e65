"""Error rates for each corpus, at one threshold for all its writers, and their mean."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from statistics import fmean, median

import numpy as np

from examiner.arrays import Floats, Mask
from examiner.validation import metrics
from examiner.validation.plan import Method
from examiner.validation.records import TrialKind
from examiner.validation.scores import Score, Scores

_LEAST_WRITERS = 5
"""A bootstrap over fewer gives an interval that is far too narrow."""
_STRONG_LOG10 = 1.0
"""A ratio of 10. One that strong on the wrong side is misleading."""


@dataclass(frozen=True)
class Counts:
    writers: int
    """Those with a scored trial."""
    scored: dict[TrialKind, int]
    too_similar: dict[TrialKind, int]
    """Duplicates of a reference. Their score is in the EER, and they are in no other figure."""
    withheld: dict[TrialKind, int]
    """A case would give them no outcome. Some still have a score, and are among the scored as well."""
    reasons: dict[str, int]
    """Why they are withheld, by warning code."""


@dataclass(frozen=True)
class MethodRates:
    """A figure is None where it does not apply, or where there was no trial to measure it on."""

    eer_percent: float | None = None
    """Genuine signatures against skilled simulations."""
    eer_interval_percent: tuple[float, float] | None = None
    """95% confidence, from a bootstrap over writers. It can say nothing with few writers or no errors."""
    cllr: float | None = None
    cllr_min: float | None = None
    genuine_rejected_percent: float | None = None
    """At the method's own threshold. For the ratio that is 1, so these two point the wrong way."""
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
class RatioShares:
    """What became of one kind of trial, in percent of all but its duplicates."""

    trials: int
    tenth_or_less_percent: float
    """Misleading, for a genuine signature."""
    ten_or_more_percent: float
    """Misleading, for anything that is not the writer's."""
    withheld_percent: float
    withheld_by_code_percent: dict[str, float]


@dataclass(frozen=True)
class Figures:
    counts: Counts
    rates: MethodRates
    shares: dict[TrialKind, RatioShares]
    """For the ratio alone, and for the kinds that had a trial."""


def labelled(
    scores: Iterable[Score], against: TrialKind = TrialKind.SIMULATION
) -> tuple[list[Score], Floats, Mask]:
    """Return the scored trials that are genuine or of the other kind, their values, and which are genuine."""
    chosen = [each for each in scores if each.value is not None and each.kind in (TrialKind.GENUINE, against)]
    genuine = np.array([each.kind is TrialKind.GENUINE for each in chosen], bool)
    return chosen, np.array([each.value for each in chosen], float), genuine


def verdicts(scores: Iterable[Score]) -> tuple[Floats, Floats, Mask]:
    """Return the values and verdicts of genuine trials and simulations, and which are genuine.

    A ratio that is withheld counts as 1 in both.
    """
    given = (
        each._replace(value=0.0) if each.withheld else each for each in scores if each.verdict is not None
    )
    chosen, values, genuine = labelled(given)
    return values, np.array([each.verdict for each in chosen], float), genuine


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
        corpora[name] = Figures(_counts([own]), rates, _shares(own) if method is Method.STROKES else {})
    measured = [each.rates for each in corpora.values()]
    means = {
        field.name: _mean([getattr(each, field.name) for each in measured])
        for field in fields(MethodRates)
        if field.name != "eer_interval_percent"
    }
    interval = _interval(np.mean(draws, axis=0)) if draws else None
    shares = {
        kind: _mean_shares(given)
        for kind in TrialKind
        if (given := [each.shares[kind] for each in corpora.values() if kind in each.shares])
    }
    mean = MethodRates(eer_interval_percent=interval, **means)
    return corpora, Figures(_counts(list(scores.values())), mean, shares)


def _shares(scores: Sequence[Score]) -> dict[TrialKind, RatioShares]:
    shares = {}
    for kind in TrialKind:
        if own := [each for each in scores if each.kind is kind and each.verdict is not None]:
            ratios = np.array([each.verdict for each in own], float)
            codes = Counter(each.withheld for each in own if each.withheld)
            shares[kind] = RatioShares(
                len(own),
                100 * fmean(ratios <= -_STRONG_LOG10),
                100 * fmean(ratios >= _STRONG_LOG10),
                100 * codes.total() / len(own),
                {code: 100 * count / len(own) for code, count in codes.most_common()},
            )
    return shares


def _mean_shares(corpora: Sequence[RatioShares]) -> RatioShares:
    by_code = [each.withheld_by_code_percent for each in corpora]
    return RatioShares(
        sum(each.trials for each in corpora),
        fmean(each.tenth_or_less_percent for each in corpora),
        fmean(each.ten_or_more_percent for each in corpora),
        fmean(each.withheld_percent for each in corpora),
        {code: fmean(own.get(code, 0) for own in by_code) for each in by_code for code in each},
    )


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

    def by_kind(scores: Iterable[Score]) -> dict[TrialKind, int]:
        counts = Counter(score.kind for score in scores)
        return {kind: counts[kind] for kind in TrialKind}

    return Counts(
        writers=sum(len({each.writer for each in scores if each.value is not None}) for scores in corpora),
        scored=by_kind(each for each in everything if each.value is not None),
        too_similar=by_kind(each for each in everything if each.too_similar),
        withheld=by_kind(each for each in everything if each.withheld),
        reasons=dict(Counter(each.withheld for each in everything if each.withheld)),
    )


def _rates(scores: Sequence[Score], method: Method, name: str) -> tuple[MethodRates, Floats | None]:
    def pointing(kind: TrialKind, sign: int) -> float | None:
        given = (each.verdict for each in scores if each.kind is kind)
        return _percent([sign * verdict > 0 for verdict in given if verdict is not None])

    rates = MethodRates(
        genuine_rejected_percent=pointing(TrialKind.GENUINE, -1),
        simulations_accepted_percent=pointing(TrialKind.SIMULATION, 1),
        others_accepted_percent=pointing(TrialKind.OTHER_WRITER, 1),
    )
    values, ratios, genuine = verdicts(scores)
    if has_both(genuine):
        cllr = metrics.cllr(ratios, genuine) if method is Method.STROKES else None
        rates = replace(rates, cllr=cllr, cllr_min=metrics.cllr_min(values, genuine))

    chosen, values, genuine = labelled(scores)
    if not has_both(genuine):
        return rates, None
    eer, threshold = metrics.equal_error(values, genuine)
    writers = np.array([each.writer for each in chosen])
    resampled = metrics.resampled_equal_errors(values, genuine, writers, name)
    if len(set(writers)) < _LEAST_WRITERS:
        resampled[:] = np.nan
    _, mixed, own = labelled(scores, TrialKind.OTHER_WRITER)
    return replace(
        rates,
        eer_percent=100 * eer,
        eer_interval_percent=_interval(resampled),
        others_accepted_at_eer_percent=_percent((mixed[~own] >= threshold).tolist()),
        others_eer_percent=100 * metrics.equal_error(mixed, own)[0] if has_both(own) else None,
    ), resampled


def _with_change(
    rates: MethodRates, treated: Sequence[Score], clean: Sequence[Score], method: Method
) -> MethodRates:
    untreated = {(each.writer, each.number): each for each in clean if each.value is not None}
    after, values, genuine = labelled(each for each in treated if (each.writer, each.number) in untreated)
    if not has_both(genuine):
        return rates
    before, clean_values, _ = labelled(untreated[each.writer, each.number] for each in after)
    rise = metrics.equal_error(values, genuine)[0] - metrics.equal_error(clean_values, genuine)[0]
    moves = [
        abs(treated.verdict - plain.verdict)
        for plain, treated in zip(before, after, strict=True)
        if plain.verdict is not None and treated.verdict is not None
    ]
    shift = median(moves) if moves and method is Method.STROKES else None
    return replace(rates, eer_rise_points=100 * rise, median_shift_log10=shift)
