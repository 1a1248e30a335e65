"""The English text of each id. These modules hold only data, so any package may depend on them.

A text names its fields in braces, as `str.format` does. A field that holds several values says how they are
joined, with one of JOINERS. `{name:lower}` is in lower case. A notice's id starts with its code.
What tells the user to do something stands in [[double brackets]]: the window shows it, and a report does not.
"""

from examiner.wording.english import (
    annex,
    charts,
    comparisons,
    density,
    electronic,
    graphometry,
    handwriting,
    images,
    overview,
    references,
    results,
    reviews,
    statement,
    window,
)

PARTS = (
    annex.TEXTS,
    charts.TEXTS,
    comparisons.TEXTS,
    density.TEXTS,
    electronic.TEXTS,
    graphometry.TEXTS,
    handwriting.TEXTS,
    images.TEXTS,
    references.TEXTS,
    overview.TEXTS,
    results.TEXTS,
    reviews.TEXTS,
    statement.TEXTS,
    window.TEXTS,
)
TEXTS = {key: text for part in PARTS for key, text in part.items()}

JOINERS = {"list": ", ", "long-list": "; ", "and": " and ", "sentences": " "}
