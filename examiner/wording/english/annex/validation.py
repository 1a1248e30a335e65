"""The annex on validation and limitations."""

TEXTS = {
    # Validation
    "annex.validation": "Validation",
    "annex.validation.lead": (
        "Error rates are measured on signatures whose writers are known. Any that are quoted here are those "
        "of the tests nearest to this case, never with more references than it has: a test on plain scans, "
        "and one for each condition that limits a comparison here. Each condition was simulated, and tested "
        "alone. Where several come together, errors may be more common than in any of these tests."
    ),
    "annex.validation.for": "For {items} against {writer} (references counted: {count})",
    "annex.validation.none": (
        "No measured error rates are available for these methods and this calibration, with this number of "
        "references. Figures for another would mislead, so none is quoted."
    ),
    "annex.validation.none-for": (
        "No measured error rates are available for these methods and this calibration, with this number of "
        "references and {condition}. Figures for another would mislead, so none is quoted."
    ),
    "annex.validation.makers": (
        "The software's makers ran these tests, on research collections that also guided its design, so the "
        "figures may be better than casework would give."
    ),
    "annex.validation.collections": (
        "The tests set natural signatures against skilled simulations. These figures do not cover disguise, "
        "illness, long gaps in time, or scripts other than those of these collections:"
    ),
    "annex.rates": "Error rates with {setting}, as means over the collections.",
    "annex.rates.columns": "Method|Wrong for the writer's own|Wrong for simulations|Equal error rate",
    "annex.rates.ratio": "Likelihood ratio",
    "annex.rates.note": (
        "The equal error rate is the rate at a threshold where both kinds of error are equally common. The "
        "ratio's Cllr is {cllr:.2f}, where 0 is perfect and 1 is no better than having no evidence."
    ),
    "annex.rates.tenfold": (
        "It pointed the wrong way by a factor of 10 or more for {natural:.1f}% of the writers' own "
        "signatures and {simulated:.1f}% of the simulations."
    ),
    "annex.rates.withheld": "{count:,} trials with no ratio are in none of these figures.",
    # Limitations
    "annex.limitations": "Limitations",
    "annex.in-this-case": "In this case",
    "annex.in-general": "In general",
    "limitation.unusable": "The file cannot be used, for the reason given under “Items”.",
    "limitation.edited": "The examiner corrected the cleaning, and the results are for the corrected image.",
    "limitation.adopted-c": (
        "The examiner set the ink density threshold, adopting c = {c:.4g} in place of c_opt = {c_opt:.4g}. "
        "That has no effect on the likelihood ratio."
    ),
    "limitation.images": (
        "The software sees images. It cannot see indentations, guide lines, erasures or the order of "
        "crossing strokes; those need the original document."
    ),
    "limitation.density": (
        "Ink density is the darkness of the scan. It is not a measurement of pressure or of speed."
    ),
    "limitation.references": (
        "The references are assumed to be the writer's and to show the writer's range. A writer may have "
        "another style that they do not show."
    ),
    "limitation.propositions": (
        "A ratio weighs two propositions only. It says nothing of who made a simulation, of when an item was "
        "written, or of whether its writer knew what was being signed."
    ),
    "limitation.dependence": (
        "The methods look at the same writing, and comparisons share their references, so their results are "
        "not independent, and their product means nothing."
    ),
}
