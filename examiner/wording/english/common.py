"""Lists, and words that stand in many places."""

TEXTS = {
    "verbatim": "{text}",
    "list.cut": "{names:list} and {count} more",
    "list.series": "{names:list} and {last}",
    "writer.first": "Writer 1",
    "check.not-comparable": "It is another name, or another form of the signature",
    "check.reference-set-aside": "It does not agree with the other references",
    "check.several-signatures": "It holds more than one signature",
    "date.months": "January February March April May June July August September October November December",
    "role.reference": "reference",
    "role.questioned": "questioned",
    "role.simulation": "simulation",
    "category.similarity": "similarity",
    "category.difference": "difference",
    "category.limitation": "limitation",
    "form.unknown": "unknown",
    "form.original": "original",
    "form.copy": "copy",
    "range": "{first} to {last}",
}
