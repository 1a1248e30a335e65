"""Stage 5, weigh: turn the evidence of the strokes into a likelihood ratio, and write the finding."""

from dataclasses import replace
from math import inf

from examiner.examination.checking.copy_check import Superimposed
from examiner.examination.comparing import Compared, PeriodEvidence, Way
from examiner.examination.result import Finding
from examiner.methods.strokes import Calibration, Evidence, Ratio
from examiner.methods.table import STROKES
from examiner.notices import Notice

_ROUNDING = 1.02
"""A bound is taken for the chance of an unseen form if it is within this factor of it."""
_FITS_WELL = 1.0
"""As a score."""


def weigh(compared: Compared, superimposed: Superimposed | None, calibration: Calibration) -> Finding:
    """Return the finding. A copy, or a signature that is not comparable, gets a score and no ratio."""
    evidence, obstacle = compared.result(STROKES).found, compared.obstacle
    ratio = calibration.ratio(evidence) if evidence else None
    superimposed = None if compared.reading.origin.not_writing else superimposed
    too_similar = superimposed.notice if superimposed else None
    misdated = _only_another_period(compared, None if obstacle else ratio, calibration)
    withheld = too_similar or misdated or obstacle
    lowered = None
    if ratio and not withheld:
        ratio, lowered = _no_more_than_contemporaries_give(ratio, compared, calibration)
    comparable, way = None, Way()
    if evidence and ratio and not obstacle:
        comparable, way = evidence.ways[ratio.way], compared.ways[ratio.way]
    warnings = (
        too_similar,
        misdated,
        obstacle,
        lowered,
        compared.dating,
        *way.adjustments,
        _held_back(ratio, comparable) if ratio and comparable else None,
        *compared.reading.notices,
        compared.unlike_ink,
    )
    return Finding(
        reading=compared.reading,
        score=ratio.score if ratio else None,
        ratio=None if withheld else ratio,
        ratio_withheld=withheld,
        bilevel_evidence=(comparable or compared.reading).bilevel,
        closest_reference=compared.compared_with[comparable.closest_reference] if comparable else None,
        results=compared.results,
        warnings=tuple(filter(None, warnings)),
        copies=superimposed.labels if superimposed else (),
        compared_with=compared.compared_with,
        limits=way.limits,
        obstacle=obstacle,
    )


def _only_another_period(compared: Compared, own: Ratio | None, calibration: Calibration) -> Notice | None:
    """Say so if the signature fits a period other than that of its date. `own` is its ratio for that date.

    A signature that no period accepts keeps its low ratio.
    """
    own_score = own.score if own else -inf

    def fits(other: PeriodEvidence, score: float) -> bool:
        if own_score <= 0:
            return score >= _FITS_WELL or (other.leans and score > 0)
        # Unsteady references accept steady writing, even a simulation of it, so their word is not enough.
        return other.leans and (other.steadier or score >= own_score - _FITS_WELL)

    scores = {each: calibration.ratio(each.evidence).score for each in compared.other_periods}
    fitting = [each for each, score in scores.items() if fits(each, score)]
    if fitting:
        return max(fitting, key=scores.__getitem__).notice
    return compared.too_steady if own_score > 0 else None


def _no_more_than_contemporaries_give(
    ratio: Ratio, compared: Compared, calibration: Calibration
) -> tuple[Ratio, Notice | None]:
    """Lower a high ratio, and say so. So few references can take support away, but never reverse it."""
    if near := compared.contemporary:
        most = max(calibration.ratio(near.evidence).score, 0.0)
        if most < ratio.log10_lr:
            return replace(ratio, log10_lr=most, bound=None), near.notice
    return ratio, None


def _held_back(ratio: Ratio, evidence: Evidence) -> Notice | None:
    """Say why a low ratio stops where it does, if the references' variety is the cause."""
    held = ratio.bound == "lower" and 10**ratio.log10_lr <= _ROUNDING * evidence.unseen_form
    return Notice.of("varied-references") if held else None
