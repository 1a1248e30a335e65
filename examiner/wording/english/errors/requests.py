"""Why an examination, a validation or a setting is refused."""

TEXTS = {
    "date.reversed": "A range of dates cannot end ({latest}) before it starts.",
    "date.unreadable": "“{text}” is not a date such as 2024-03-31, 2024-03, 2024 or 2021 to 2024.",
    "background.bad-name": "A background needs a name, other than {scripts:list}.",
    "background.few-writers": "A background needs {fewest} writers or more, and this has {count}.",
    "background.missing": "There is no background named {name}.",
    "background.unreadable": "The background {path} cannot be read. Delete it, and add it again.",
    "too-many.pages-paired": "At most {limit} pages can be set against each other, not {count}.",
    "too-many.known-pages": "A writer can have {limit} known pages; this one has {count}.",
    "too-many.paired": "At most {limit} items can be set against each other, not {count}.",
    "too-many.references": "A writer can have {limit} references; this one has {count}.",
    "profile.unreadable": "The profile {path} cannot be read ({error}). Mend or delete it.",
    "verbal-scale.incomplete": "Each band of the verbal scale needs an edge and a word.",
    "verbal-scale.bad-edges": "The verbal scale's edges must be above 1, and must rise.",
    "too-few.references-for-features": "Measured features need at least one reference signature.",
    "validation.counts": "The values of fewer, thin, writers and jobs must be 1 or more.",
    "validation.only-casework": (
        "Casework sets are examined only as they are, and never fitted on. Add a corpus."
    ),
    "validation.not-fewer": "{fewer} is not fewer than the {most} references that are used.",
    "validation.refit-options": "A refit runs every method and makes its own calibration, so choose neither.",
    "validation.refit-writers": (
        "A refit needs three writers or more, to test on one that it was not fitted on."
    ),
    "too-few.writers": "It takes two writers or more.",
    "too-few.questioned-pages": "The case has no questioned page of handwriting.",
    "profile.bad-logo": "The profile's logo cannot be used: {error}. Choose another.",
    "too-few.references-for-strokes": "Stroke comparison needs at least one reference.",
    "calibration.other-version": (
        "{path} was fitted for version {fitted} of stroke comparison, and this is version {now}. Fit it "
        "again with `examiner validate`."
    ),
    "calibration.unreadable": "{path} could not be read: {reason}.",
    "calibration.damaged": "{path} is not a calibration, or is damaged.",
    "calibration.other-count": (
        "This calibration was not fitted for {count} {count:reference|references}. Add references, or use "
        "the shipped calibration."
    ),
    "calibration.few-writers": (
        "A calibration needs genuine signatures and simulations of at least {fewest} writers, beside their "
        "references."
    ),
}
