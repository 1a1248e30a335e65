"""The annex on ink density and the measured features."""

TEXTS = {
    # Ink density
    "annex.density.lead": (
        "Ink tends to lie thinly where a pen moves fast or lightly. This method marks each signature's faint "
        "ink (low-density pixels, LDP, at or below a level T_L) and its dense ink (high-density pixels, HDP, "
        "at or above T_U), and takes ten measurements. D_RMS is how far those lie from the references', and "
        "V_th is a threshold for it. The outcome is a measurement and not a finding of authorship: it "
        "follows pen, paper and scanner as well as the hand. It is no part of the likelihood ratio."
    ),
    "annex.thresholds": "Thresholds and outcomes",
    "annex.no-threshold": "No threshold is set. {reason}",
    "annex.thresholds.caption": (
        "The thresholds, in the {variant} variant. No questioned signature helped to set them."
    ),
    "annex.thresholds.columns": "Threshold|V_th|PCA %|PCR %|SR %",
    "annex.thresholds.rates": (
        "PCA (correct acceptance) is the share of the references strictly below a threshold, PCR (correct "
        "rejection) the share of simulations at or above it, and SR (system reliability) their mean."
    ),
    "annex.thresholds.figure": (
        "Left: how the setting c trades one kind of error for the other. {meaning} Right: each signature's "
        "D_RMS against the threshold in force."
    ),
    "annex.threshold.simple": "Simple: the references' greatest D_RMS",
    "annex.threshold.modified": "Modified: the simple one plus D_sep/√2",
    "annex.threshold.flexible": "Flexible, at c_opt = {c:.4g}",
    "annex.threshold.adopted": "Flexible, at the adopted c = {c:.4g}",
    "annex.threshold.in-force": "{name} (in force)",
    "annex.separation.unknown": "D_sep and the modified threshold need known simulations.",
    "annex.separation.apart": (
        "D_sep, from the references' greatest D_RMS up to the simulations' least, is {d_sep}."
    ),
    "annex.separation.overlap": (
        "D_sep, from the references' greatest D_RMS up to the simulations' least, is {d_sep}. It is negative "
        "because the two overlap."
    ),
    "annex.adopted-c": "The examiner adopted c = {c:.4g} in place of c_opt = {c_opt:.4g}, for this reason:",
    "annex.at-adopted": "At the adopted c",
    "annex.at-opt": "At c_opt",
    "annex.outcome": "Outcome",
    "annex.below": "below V_th",
    "annex.reached": "at or above V_th",
    "annex.levels": "Each signature's ink density.",
    "annex.levels.columns": "Item|T_L|T_U|LDPP %|HDPP %|D_RMS",
    "annex.levels.note": "LDPP and HDPP are the shares of the ink that are faint and dense.",
    "annex.the-references": "The references",
    "annex.masks": "Faint and dense ink in {items}. Every stroke is faint at its edges.",
    "annex.histogram": "The ink histogram of {label}, with its levels T_L and T_U.",
    "annex.density.references": "The references' ten features.",
    "annex.density.features": "The ten ink density features of {label}.",
    "annex.density.features.columns": "Dev.||Share",
    "annex.density.share": "Share is the feature's part of D_RMS².",
    # Measured features
    "annex.feature": "Feature",
    "annex.deviation": "Dev.",
    "annex.features.references": "Ref. mean|Ref. spread|Ref. range",
    "annex.features.deviation": (
        "Spread is the references' standard deviation or, marked *, the least that the measurement resolves "
        "where that is more. Dev. is the distance from their mean in spreads; {stray:g} or more is in bold."
    ),
    "annex.features.lead": (
        "These are the features that examiners describe in words: size, proportion, spacing, baseline, slant "
        "and line quality. A statistical model of the references also scores each questioned signature from "
        "left to right. It looks at the same strokes as the likelihood ratio, so it is not independent "
        "support for it. Nothing here says anything of a writer's character."
    ),
    "annex.outcomes": "Each questioned signature against the references of {writer}.",
    "annex.outcomes.columns": (
        "Item|Agree|Differ|In what they differ|Outside the range|Score|Threshold|Outcome"
    ),
    "annex.outcomes.note": (
        "“Agree” and “Differ” count groups of features, each judged by its furthest measurement. A writer's "
        "own signature commonly differs in one or two. A higher score is more like the references."
    ),
    "annex.outcomes.withheld": (
        "Against {writer}, the score, similarities and differences are withheld for {items}. “Limitations” "
        "says why."
    ),
    "annex.outside": "{count} of {of}",
    "annex.listed.similarities": "Similarities",
    "annex.listed.differences": "Differences",
    "annex.none-listed": "None is listed.",
    "annex.furthest": "{feature}, the measurement in which {label} strays furthest. {meaning}",
    "annex.measurements": "The measurements",
    "annex.features.against": "Measured features of {items} against {references} of {writer}.",
    "annex.features.known": "Measured features of {references} of {writer}.",
    "annex.features.dash": (
        "A dash is not measured. A feature that could be measured on none of the signatures is left out."
    ),
    "annex.glossary": "What the features mean",
}
