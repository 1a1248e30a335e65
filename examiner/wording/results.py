"""Results in plain words. The window, the command line and the report all say these same sentences."""

from dataclasses import dataclass
from math import floor, log10

from examiner.examination.result import DensityRule, Finding, Limit
from examiner.examination.verbal import VerbalScale
from examiner.methods.strokes import Ratio

PROPOSITIONS = (
    "The questioned signature is a natural signature of the writer of the references.",
    "The questioned signature is not a natural signature of that writer.",
)
NATURAL = "a natural signature of the reference writer"
NOT_NATURAL = "not a natural signature of the reference writer"

LIMITS = {
    Limit.BLACK_AND_WHITE: "a black-and-white image",
    Limit.COARSE: "a coarse or heavily compressed image",
    Limit.OTHER_PEN: "another kind of pen or copy",
    Limit.RESHAPED: "another angle or other proportions, which were undone",
    Limit.PART_ONLY: "writing on one side only, which was left out",
    Limit.SHARED_MARKS: "a shared stamp or print, which was taken out",
    Limit.OBSCURED: "writing over lines, print or a stamp",
}
_MEASURES = {
    "path-in-place": "Path: the references' turns, in their places",
    "path-habits": "Path: stable habits",
    "path-shape": "Path: shape of the strokes",
    "path-one-to-one": "Path: strokes that correspond one to one",
    "path-new-strokes": "Path: tips and turns new to the references",
    "ink-tips": "Ink: shape of tips and turns",
    "ink-habits": "Ink: stable habits",
    "ink-new-strokes": "Ink: tips and turns new to the references",
    "stroke-width": "Ink: where it is broad and fine",
    "darkness": "Ink: where it is dark and pale",
    "ink-mass": "Ink: where there is most of it",
    "ink-spread": "Ink: where it spreads",
    "references": "The references' consistency and intricacy",
    "conditions": "Allowance for the conditions",
}

SR_IS_A_FIT = "SR is a fit to these samples, not an error rate."
COPY_AGREES = (
    "It superimposes on another signature, so agreement with the references says nothing of who put it there."
)

_NO_RATIO = {
    "not-comparable": "Not comparable with these references",
    "references-disagree": "The references are not of one signature",
}
"""By the code of the reason."""

_HIGH_CAVEAT = (
    "This is about the image, not how it reached the document: a transfer or a tracing from a signature "
    "that was not examined is not excluded."
)
_LOW_CAVEAT = (
    "A low ratio cannot tell a simulation by another person from the writer's own disguise, other hand or "
    "impairment (illness, age, drink or drugs, an awkward position), nor from a change over the years."
)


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
    if finding.ratio is None:
        reason = finding.ratio_withheld.message if finding.ratio_withheld else ""
        code = finding.ratio_withheld.code if finding.ratio_withheld else ""
        band = (
            f"Superimposes on {', '.join(finding.copies)}"
            if finding.copies
            else _NO_RATIO.get(code, "No likelihood ratio")
        )
        return RatioWords("withheld", band, f"The likelihood ratio is withheld. {reason}", "", 0)
    high, bound = finding.ratio.log10_lr >= 0, finding.ratio.bound
    times = _two_figures(10 ** abs(finding.ratio.log10_lr))
    number = f"{times:,.0f}" if times >= 10 else f"{times:g}"
    qualifier = {None: "about", "upper": "at least", "lower": "at most"}[bound]
    figure = f"{qualifier} {number if high or times == 1 else f'1/{number}'}"
    word = scale.band(times)
    if word is None:
        sentence = f"The strokes are about as probable if it is {NATURAL} as if it is not."
        return RatioWords(figure, "No support for either proposition", sentence, "", 0)
    favoured, other = (NATURAL, "not") if high else (NOT_NATURAL, "one")
    sentence = (
        f"The strokes are {'at least' if bound else 'about'} {number} times more probable if it is "
        f"{favoured} than if it is {other}."
    )
    if bound:
        sentence += " The validation data can support no stronger figure."
    band = f"{word[0].upper()}{word[1:]} support that it is {favoured}"
    return RatioWords(figure, band, sentence, _HIGH_CAVEAT if high else _LOW_CAVEAT, 1 if high else -1)


def contributions(ratio: Ratio) -> list[tuple[str, float]]:
    """Return each measure's name and its share of the score."""
    return [(_MEASURES[measure], share) for measure, share in ratio.contributions]


def _two_figures(times: float) -> float:
    """Round towards 1, so that the printed figure and its band never claim more than the ratio."""
    unit = 10.0 ** (floor(log10(times) + 1e-9) - 1)
    return round(floor(times / unit + 1e-9) * unit, 1)


def density_sentence(finding: Finding, rule: DensityRule | None, c: float | None = None) -> str:
    """Return the ink density outcome as a measurement: at the c in force, or at another."""
    if finding.density is None or rule is None:
        reason = finding.density_withheld.message if finding.density_withheld else ""
        return f"The ink density outcome is withheld. {reason}"
    nearness, d_rms, side, v_th = _against_threshold(finding.density.d_rms, rule, c)
    own = rule.decision.references
    return (
        f"Ink density is {nearness} the references': its deviation D_RMS {d_rms} "
        f"is {side} the threshold V_th {v_th}. "
        f"The references themselves range from {min(own):.2f} to {max(own):.2f}."
    )


def in_brief(
    finding: Finding, rule: DensityRule | None, scale: VerbalScale, c: float | None
) -> tuple[str, str]:
    """Return one short line on what the ratio leaves open, and one on ink density."""
    words = ratio_words(finding, scale)
    ratio = {
        1: "Not excluded: a transfer or a tracing from a signature that was not examined.",
        -1: "This cannot tell a simulation from the writer's disguise, impairment or change over time.",
        0: finding.ratio_withheld.message if finding.ratio_withheld else words.sentence,
    }[words.direction]
    if finding.copies:
        return ratio, "For a copy, agreement in ink density or in features says nothing of who put it there."
    if finding.density is None or rule is None:
        return ratio, density_sentence(finding, rule)
    own, caveat = (
        rule.decision.references,
        " Pen or scanner alone can move it." * bool(density_caveat(finding)),
    )
    nearness, d_rms, side, v_th = _against_threshold(finding.density.d_rms, rule, c)
    span = f"(theirs {min(own):.2f} to {max(own):.2f})"
    figures = f"D_RMS {d_rms} is {side} V_th {v_th} {span}"
    return ratio, f"Ink density is {nearness} the references': {figures}.{caveat}"


def _against_threshold(d_rms: float, rule: DensityRule, c: float | None) -> tuple[str, str, str, str]:
    """Return how near it is in words, D_RMS, its side of the threshold, and V_th."""
    v_th = rule.decision.flexible(rule.c if c is None else c)
    places = next((n for n in (2, 3, 4) if round(d_rms, n) != round(v_th, n)), 2)
    below, within = d_rms < v_th, d_rms <= rule.decision.simple
    nearness = "at the edge of" if below != within else "near" if below else "far from"
    return nearness, f"{d_rms:.{places}f}", "below" if below else "at or above", f"{v_th:.{places}f}"


def density_caveat(finding: Finding) -> str:
    if finding.density is not None and finding.copies:
        return COPY_AGREES
    if finding.density is None or finding.density.same_pen_and_scanner:
        return ""
    return "Pen and scanner are not recorded as the same, and either alone can cause a difference."


def simulations_used(rule: DensityRule) -> str:
    """Say where PCR comes from."""
    if rule.decision.known_simulations:
        return f"PCR is measured on the case's {len(rule.simulation_labels)} known simulations."
    return "PCR is taken from typical skilled simulations in public corpora, as the case has fewer than 5."


def features_sentence(finding: Finding, scale: VerbalScale) -> str:
    """Return the outcome of the measured features' model."""
    result = finding.graphometry
    if result is None or result.score is None or result.threshold is None:
        withheld = finding.ratio_withheld if result is None else result.withheld
        return f"The measured features' outcome is withheld. {withheld.message if withheld else ''}"
    contrary = " That points the other way from the likelihood ratio." * features_disagree(finding, scale)
    score, threshold = (f"{each:.2f}".replace("-", "−") for each in (result.score, result.threshold))
    return (
        f"The measured features score {score} (higher is more like the references), which is "
        f"{'at or above' if result.within else 'below'} the threshold {threshold} set from them."
        f"{f' {COPY_AGREES}' if finding.copies else contrary}"
    )


def furthest_features(finding: Finding) -> str:
    """Name the measurements that stray far, where none is a listed difference."""
    result = finding.graphometry
    if result is None or result.differences:
        return ""
    far = sorted((row for row in result.rows if row.strays), key=lambda row: -abs(row.deviation or 0))
    names = "; ".join(
        f"{row.feature.name.lower()} ({abs(row.deviation or 0):.1f} spreads)" for row in far[:4]
    )
    return "None is beyond what chance could give with this many features and references." + (
        f" Furthest from the references: {names}." if far else ""
    )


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
    if direction > 0:
        return "Ink density points the other way, but it also follows pen and scanner, and errs more often."
    return "Ink density points the other way, but a similar pen can make it agree, and it errs more often."
