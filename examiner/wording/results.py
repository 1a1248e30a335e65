"""Choose the sentences that state a finding's results."""

from dataclasses import dataclass
from math import floor, log10

from examiner.examination.result import DensityRule, Finding, Limit
from examiner.examination.verbal import VerbalScale
from examiner.methods.density import MINIMUM_SIMULATIONS
from examiner.methods.protocol import EvidenceKind
from examiner.methods.strokes import Ratio
from examiner.notices import Notice
from examiner.wording.phrases import Phrase, Value, say

PROPOSITIONS = (say("proposition.natural"), say("proposition.not-natural"))
LIMITS = {limit: say(f"limit.{limit}") for limit in Limit}
SR_IS_A_FIT = say("density.sr-is-a-fit")
COPY_AGREES = say("caveat.copy")

_HEADLINE_REASONS = ("not-comparable", "references-disagree", "other-period", "typed-text")
"""The codes of the reasons for no ratio that have a heading of their own."""


@dataclass(frozen=True)
class RatioWords:
    figure: str
    """Such as "about 240", "at most 1/300" or "withheld"."""
    band: str
    """Such as "Moderate support that it is not a natural signature of the reference writer"."""
    sentence: str
    """The finding in full, or the reason that it is withheld."""
    caveat: str
    """What the ratio cannot exclude. Empty where it supports neither proposition."""
    direction: int
    """1 towards a natural signature, -1 away from one, 0 for neither or withheld."""


def ratio_words(finding: Finding, scale: VerbalScale) -> RatioWords:
    """Return the likelihood ratio in words, or why there is none."""
    if ratio := finding.ratio:
        return bounded_words(ratio.log10_lr, ratio.bound, scale, EvidenceKind.SIGNATURE)
    return withheld_words(finding.ratio_withheld, finding.copies)


def bounded_words(log10_lr: float, bound: str | None, scale: VerbalScale, kind: EvidenceKind) -> RatioWords:
    figure, times, number = _ratio_figure(log10_lr, bound)
    if (word := scale.band(times)) is None:
        return RatioWords(figure, say("band.even"), say(f"ratio.{kind}.even"), "", 0)
    side, direction = ("high", 1) if log10_lr >= 0 else ("low", -1)
    band = say(f"band.{kind}.{side}", strength=word[0].upper() + word[1:])
    sentence = say(f"ratio.{kind}.{side}" + "-bounded" * bool(bound), times=number)
    return RatioWords(figure, band, sentence, say(f"caveat.{kind}.{side}"), direction)


def _ratio_figure(log10_lr: float, bound: str | None) -> tuple[str, float, str]:
    """Return such as "at most 1/300", and how many times that is as a number and in print."""
    times = _two_figures(10 ** abs(log10_lr))
    number = f"{times:,.0f}" if times >= 10 else f"{times:g}"
    ratio = number if log10_lr >= 0 or times == 1 else f"1/{number}"
    return say(f"figure.{bound or 'about'}", ratio=ratio), times, number


def withheld_words(why: Notice | None, copies: tuple[str, ...] = ()) -> RatioWords:
    if copies:
        band = say("band.copy", labels=copies)
    else:
        band = say(f"band.{why.code}" if why and why.code in _HEADLINE_REASONS else "band.withheld")
    return RatioWords(say("figure.withheld"), band, _withheld("ratio.withheld", why), "", 0)


def _withheld(text_id: str, why: Notice | None) -> str:
    return say(text_id, reason=why.phrase if why else "")


def contributions(ratio: Ratio) -> list[tuple[str, float]]:
    """Return each measure's name and its share of the score."""
    return [(say(f"measure.{measure}"), share) for measure, share in ratio.contributions]


def _two_figures(times: float) -> float:
    """Round towards 1, so that the printed figure and its band never claim more than the ratio."""
    unit = 10.0 ** (floor(log10(times) + 1e-9) - 1)
    return round(floor(times / unit + 1e-9) * unit, 1)


def density_sentence(finding: Finding, rule: DensityRule | None, c: float | None = None) -> str:
    """Return the ink density outcome as a measurement: at the c in force, or at another."""
    if finding.density is None or rule is None:
        return _withheld("density.withheld", finding.density_withheld)
    return say("density.outcome", **_against_threshold(finding.density.d_rms, rule, c))


def in_brief(
    finding: Finding, rule: DensityRule | None, scale: VerbalScale, c: float | None
) -> tuple[str, str]:
    """Return one short line on what the ratio leaves open, and one on ink density."""
    words = ratio_words(finding, scale)
    if words.direction:
        ratio = say("brief.high" if words.direction > 0 else "brief.low")
    else:
        ratio = finding.ratio_withheld.message if finding.ratio_withheld else words.sentence
    if finding.copies:
        return ratio, say("brief.copy")
    if finding.density is None or rule is None:
        return ratio, density_sentence(finding, rule)
    density = say("brief.density", **_against_threshold(finding.density.d_rms, rule, c))
    return ratio, f"{density} {say('brief.pen-and-scanner')}" if density_caveat(finding) else density


def _against_threshold(d_rms: float, rule: DensityRule, c: float | None) -> dict[str, Value]:
    """Return the fields of a sentence on ink density, with enough decimals to tell D_RMS from V_th."""
    v_th = rule.decision.flexible(rule.c if c is None else c)
    places = next((n for n in (2, 3, 4) if round(d_rms, n) != round(v_th, n)), 2)
    below, within = d_rms < v_th, d_rms <= rule.decision.simple
    return {
        "nearness": Phrase(
            "nearness.edge" if below != within else "nearness.near" if below else "nearness.far"
        ),
        "d_rms": f"{d_rms:.{places}f}",
        "side": _side(below),
        "v_th": f"{v_th:.{places}f}",
        "low": min(rule.decision.references),
        "high": max(rule.decision.references),
    }


def _side(below: bool) -> Phrase:
    return Phrase("threshold.below" if below else "threshold.reached")


def density_caveat(finding: Finding) -> str:
    """Return what else than the writer could explain the ink density outcome, if anything."""
    if finding.density is not None and finding.copies:
        return COPY_AGREES
    if finding.density is None or finding.density.same_pen_and_scanner:
        return ""
    return say("caveat.pen-and-scanner")


def simulations_used(rule: DensityRule) -> str:
    """Say which simulations the share of correct rejections, PCR, is taken from."""
    if rule.decision.known_simulations:
        return say("density.known-simulations", count=len(rule.simulation_labels))
    return say("density.typical-simulations", needed=MINIMUM_SIMULATIONS)


def features_sentence(finding: Finding, scale: VerbalScale) -> str:
    """Return the outcome of the measured features' model."""
    result = finding.graphometry
    if result is None or result.score is None or result.threshold is None:
        return _withheld("features.withheld", finding.ratio_withheld if result is None else result.withheld)
    score, threshold = (f"{each:.2f}".replace("-", "−") for each in (result.score, result.threshold))
    outcome = say("features.outcome", score=score, side=_side(not result.within), threshold=threshold)
    if finding.copies:
        return f"{outcome} {COPY_AGREES}"
    return f"{outcome} {say('features.against')}" if features_disagree(finding, scale) else outcome


def features_disagree(finding: Finding, scale: VerbalScale) -> bool:
    """Return whether the model's outcome points away from the likelihood ratio."""
    direction = ratio_words(finding, scale).direction
    within = finding.graphometry.within if finding.graphometry else None
    return direction != 0 and within is not None and within != (direction > 0)


def disagreement(finding: Finding, scale: VerbalScale) -> str:
    """Return a sentence where the ink density outcome points away from the ratio, and otherwise nothing."""
    direction = ratio_words(finding, scale).direction
    if finding.density is None or direction == 0 or finding.density.below_threshold == (direction > 0):
        return ""
    return say("density.against-high" if direction > 0 else "density.against-low")
