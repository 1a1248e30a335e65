"""The annex on the propositions, the ratios and the strokes."""

TEXTS = {
    # Propositions
    "annex.propositions": "What the ratios weigh",
    "annex.propositions.lead": (
        "For each questioned signature and each writer, the software weighs its findings under two "
        "propositions. The examiner's own, which may be others, are in the statement."
    ),
    "annex.propositions.second": (
        "The second is calibrated on skilled simulations by other people. A writer's own disguised or "
        "impaired signature scores as those do, so the ratio does not say who wrote a signature that is not "
        "natural."
    ),
    "annex.propositions.ratio": (
        "The likelihood ratio is the probability of the findings if the first is true, divided by their "
        "probability if the second is true. It says how far the findings should move a belief held on other "
        "grounds. It does not say how probable either proposition is: that depends on the rest of the "
        "evidence, and is for the court."
    ),
    "annex.scale": "The verbal scale for likelihood ratios.",
    "annex.scale.columns": "Support|For the first proposition|For the second",
    "annex.scale.neither": "For neither",
    "annex.scale.band": "{low} to under {high}|1/{low} to over 1/{high}",
    "annex.scale.top": "{low} or more|1/{low} or less",
    # Ratios and strokes
    "annex.ratios": "Likelihood ratios",
    "annex.ratios.lead": (
        "The ratio comes from the stroke comparison, which sets each place on a questioned signature against "
        "the corresponding place on the references. It is the main computed result. “At least” and “at most” "
        "mark a ratio that has been held at the limit of what the validation data can support."
    ),
    "annex.ratios.caption": "Against the references of {writer}.",
    "annex.ratios.columns": "Item|As scanned|Against the references|Likelihood ratio|In words",
    "annex.ratios.pictures.1": "The pictures are reduced to fit.",
    "annex.ratios.pictures.2": (
        "The pictures are reduced to fit. In the second, strokes run from blue, usual for this writer, to "
        "red, {most:g} times the writer's variation; an item that superimposes on another is laid over it."
    ),
    "annex.ratios.withheld": "The reason for each withheld ratio is under “Limitations”.",
    "annex.compared-with": "{items}: compared with {references}.",
    "annex.unusable": "The file cannot be used.",
    "annex.called-unsuitable": ("The examiner finds this item unsuitable for comparison."),
    "annex.against": "{label} against the references",
    "annex.against.named": "{label} against the references of {writer}",
    "annex.strokes.lead": (
        "Nobody signs twice alike, so each difference is judged against how much the references differ among "
        "themselves at that place. Some coloured places are to be expected in any signature. The pictures "
        "show where the differences lie; they add nothing to the ratio, which already counts them."
    ),
    "annex.closest": "{label}, the closest reference, as scanned",
    "annex.as-compared": "{label} as compared",
    "annex.undone": "What was undone or left out before {label} was compared.",
    "annex.undone.some": (
        "What was undone or left out before {label} was compared. Also turned or cropped, and not shown: "
        "{more}."
    ),
    "annex.shape": "{label}: shape",
    "annex.habits": "{closest}: the writer's habits, and those that {label} lacks",
    "annex.ink-pattern": "{label}: pattern of heavy and light ink",
    "annex.differences": (
        "Where {label} leaves the writer's own variation, beside the closest reference, {closest}."
    ),
    "annex.differences.one": (
        "Where {label} differs from {closest}. One reference shows no variation, so a typical amount is "
        "assumed."
    ),
    "annex.contributions": "What each measure contributes to the ratio of {label}.",
    "annex.contributions.columns": "Measure|log10",
    "annex.against-natural": "Against a natural signature",
    "annex.for-natural": "For a natural signature",
    "annex.sum": "Sum",
    "annex.bound": "Reported, at its bound",
    "annex.contributions.note": (
        "Each +1 multiplies the ratio by 10, and each −1 divides it by 10. The measures overlap, so none "
        "stands as evidence alone."
    ),
    "annex.contributions.bound": (
        "The sum lies beyond what the validation data can support, and is not a ratio."
    ),
    "annex.laid-over": "{label} laid over {match}",
    "annex.superimposed": (
        "{label} and {match} superimposed, after turning {match} by {degrees}° and scaling it to "
        "{across:.0%} across and {down:.0%} down."
    ),
}
