"""The annex on the examiner's observations, notes and opinions."""

TEXTS = {
    # Observations and opinions
    "annex.observations": "Observations",
    "annex.observations.lead": "The observations on which an opinion rests are in the statement.",
    "annex.annotations": "The annotations, numbered as on the plates.",
    "annex.annotations.columns": "No.|Item|Kind|Observation",
    "annex.excluded": "{label} (excluded)",
    "annex.impressions": "First impressions, which cannot be changed once recorded.",
    "annex.impressions.columns": "Item|Recorded|Impression",
    "annex.impression.blind": "Before its computed results could be seen in this case",
    "annex.impression.informed": "After its computed results could be seen in this case",
    "annex.notes": "Bench notes.",
    "annex.notes.columns": "Time (UTC)|By|Items|Note",
    "annex.notes.kept": (
        "The examiner's bench notes ({count}) are kept in the case file, and are not printed here."
    ),
    "annex.opinions": "Record of the opinions",
    "annex.opinions.caption": "The examiner's conclusions. Their reasons are in the statement.",
    "annex.opinions.columns": "Items|Writer|Conclusion|Recorded",
    "annex.recorded": "By {actor} on {date} (log entry {entry}).",
    "annex.older-propositions": (
        "It weighs a natural signature against a simulation by someone else, which was the second "
        "proposition when it was given."
    ),
    "annex.changed-afterwards": "Items in this comparison were changed afterwards, last in entry {entry}.",
    "annex.second": (
        "The second opinion of {examiner}, given on {date} in a copy with the history head {hash}."
    ),
    "annex.second.columns": "Items|Writer|Conclusion|Observations and reasons",
    "annex.steps": "The steps of the {scale} scale for {items}: {steps:long-list}.",
    "annex.changed": "Changed after report {number}, issued {date}",
}
