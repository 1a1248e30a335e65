"""The tables of the whole case."""

TEXTS = {
    "matrix.hint": "Point at a cell for its measurement. Click it to compare the two.",
    "matrix.groups": "Groups",
    "matrix.working": "Setting each against every other…",
    "matrix.grouping": "Grouping",
    "matrix.different-writers": (
        "These two are set against different writers, so they cannot be shown together."
    ),
    "questioned-set.below": "below",
    "questioned-set.at-or-above": "at or above",
    "questioned-set.columns": (
        "Item|File|Likelihood ratio|In words|Ink (D_RMS)|Threshold (V_th)|Features' score|Your opinion"
    ),
    "questioned-set.name": "The questioned signatures",
    "questioned-set.export": "Export as CSV…",
    "questioned-set.heading": "Against the references",
    "questioned-set.export.title": "Export the results",
    "reference-set.columns": "Item|Used|Date|Source|Pen|Form|From the others|Ink (D_RMS)|Remarks",
    "reference-set.apart.tip": "The mean distance of its strokes from the other references'",
    "reference-set.unused": "no",
    "reference-set.used": "yes",
    "reference-set.main-form": "for the main form",
    "reference-set.other-form": "for another form",
    "timeline.feature": "The feature to show against date",
    "timeline.name": "The timeline",
    "writer-table.name": "The questioned items against each writer",
    "writer-table.counts": "Counts for each writer",
    "writer-table.waiting": "Comparing with every writer…",
    "writer-table.working": "Comparing with every writer",
    "writer-table.empty": "It takes a questioned item and a writer's references.",
    "writer-table.file": "File",
    "writer-table.count": "Count of items",
}
