"""The words for a finding's results."""

TEXTS = {
    "proposition.natural": "The questioned signature is a natural signature of the writer of the references.",
    "proposition.not-natural": "The questioned signature is not a natural signature of that writer.",
    "ratio.withheld": "The likelihood ratio is withheld. {reason}",
    "ratio.signature.even": (
        "The strokes are about as probable if it is a natural signature of the reference writer as if it is "
        "not."
    ),
    "ratio.signature.high": (
        "The strokes are about {times} times more probable if it is a natural signature of the reference "
        "writer than if it is not."
    ),
    "ratio.signature.high-bounded": (
        "The strokes are at least {times} times more probable if it is a natural signature of the reference "
        "writer than if it is not. The validation data can support no stronger figure."
    ),
    "ratio.signature.low": (
        "The strokes are about {times} times more probable if it is not a natural signature of the reference "
        "writer than if it is one."
    ),
    "ratio.signature.low-bounded": (
        "The strokes are at least {times} times more probable if it is not a natural signature of the "
        "reference writer than if it is one. The validation data can support no stronger figure."
    ),
    "figure.withheld": "withheld",
    "figure.about": "about {ratio}",
    "figure.upper": "at least {ratio}",
    "figure.lower": "at most {ratio}",
    "band.signature.high": "{strength} support that it is a natural signature of the reference writer",
    "band.signature.low": "{strength} support that it is not a natural signature of the reference writer",
    "band.even": "No support for either proposition",
    "band.copy": "Superimposes on {labels:list}",
    "band.not-comparable": "Not comparable with these references",
    "band.references-disagree": "The references are not of one signature",
    "band.withheld": "No likelihood ratio",
    "caveat.signature.high": (
        "A high ratio is about the image, not how it reached the document: a transfer or a tracing from a "
        "signature that was not examined is not excluded."
    ),
    "caveat.signature.low": (
        "A low ratio cannot tell a simulation by another person from the writer's own disguise, other hand "
        "or impairment (illness, age, drink or drugs, an awkward position), nor from a change over the "
        "years."
    ),
    "caveat.copy": (
        "It superimposes on another signature, so agreement with the references says nothing of who put it "
        "there."
    ),
    "caveat.pen-and-scanner": (
        "Pen and scanner are not recorded as the same, and either alone can cause a difference."
    ),
    "brief.high": "Not excluded: a transfer or a tracing from a signature that was not examined.",
    "brief.low": "This cannot tell a simulation from the writer's disguise, impairment or change over time.",
    "brief.copy": "For a copy, agreement in ink density or in features says nothing of who put it there.",
    "brief.density": (
        "Ink density is {nearness} the references': its deviation (D_RMS) {d_rms} is {side} the threshold "
        "(V_th) {v_th}."
    ),
    "brief.pen-and-scanner": "Pen or scanner alone can move it.",
    "density.withheld": "The ink density outcome is withheld. {reason}",
    "density.outcome": (
        "Ink density is {nearness} the references': its deviation D_RMS {d_rms} is {side} the threshold V_th "
        "{v_th}. The references themselves range from {low:.2f} to {high:.2f}."
    ),
    "nearness.near": "near",
    "nearness.edge": "at the edge of",
    "nearness.far": "outside the range of",
    "threshold.below": "below",
    "threshold.reached": "at or above",
    "density.against-high": (
        "Ink density points the other way, but it also follows pen and scanner, and errs more often."
    ),
    "density.against-low": (
        "Ink density points the other way, but a similar pen can make it agree, and it errs more often."
    ),
    "density.sr-is-a-fit": "The mean of the two rates (SR) is a fit to these samples, not an error rate.",
    "density.known-simulations": (
        "The share of simulations rejected (PCR) is measured on the case's {count} known simulations."
    ),
    "density.typical-simulations": (
        "The share of simulations rejected (PCR) is taken from typical skilled simulations in public "
        "corpora, as the case has fewer than {needed}."
    ),
    "features.withheld": "The measured features' score, similarities and differences are withheld. {reason}",
    "features.outcome": (
        "The measured features score {score} (higher is more like the references), which is {side} the "
        "threshold {threshold} set from them."
    ),
    "features.against": "That points the other way from the likelihood ratio.",
    "limit.black-and-white": "a black-and-white image",
    "limit.coarse": "a coarse or heavily compressed image",
    "limit.other-pen": "another kind of pen or copy",
    "limit.reshaped": "another angle or other proportions, which were undone",
    "limit.part-only": "writing on one side only, which was left out",
    "limit.shared-marks": "a shared stamp or print, which was taken out",
    "limit.obscured": "writing over lines, print or a stamp",
    "measure.path-in-place": "Path: the references' turns, in their places",
    "measure.path-habits": "Path: stable habits",
    "measure.path-shape": "Path: shape of the strokes",
    "measure.path-one-to-one": "Path: strokes that correspond one to one",
    "measure.path-new-strokes": "Path: tips and turns new to the references",
    "measure.path-spacing": "Path: where strokes lie among their neighbours",
    "measure.path-steadiness": "Path: steadiness of plain strokes",
    "measure.ink-tips": "Ink: shape of tips and turns",
    "measure.ink-habits": "Ink: stable habits",
    "measure.ink-new-strokes": "Ink: tips and turns new to the references",
    "measure.stroke-width": "Ink: where it is broad and fine",
    "measure.darkness": "Ink: where it is dark and pale",
    "measure.ink-mass": "Ink: where there is most of it",
    "measure.ink-spread": "Ink: where it spreads",
    "measure.references": "The references' consistency and intricacy",
    "measure.conditions": "Allowance for the conditions",
    "validation.flattering.shipped": (
        "The calibration ({version}) is the shipped one, which was fitted on the public corpora. On those, "
        "these figures flatter it."
    ),
    "validation.flattering.own": (
        "The calibration ({version}) is the one in {name}. On signatures that it was fitted on, these "
        "figures flatter it."
    ),
    "validation.flattering.handwriting": (
        "A withheld ratio counts as 1. The shipped method was fitted on the public corpora, so on those "
        "these figures flatter it."
    ),
}
