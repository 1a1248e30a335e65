"""The English text of each id. These modules hold only data, so any package may depend on them.

A text names its fields in braces, as `str.format` does. A field that holds several values says how they are
joined, with one of JOINERS. `{name:lower}` is in lower case. A notice's id starts with its code.
"""

from examiner.wording.english import (
    charts,
    comparisons,
    density,
    graphometry,
    images,
    references,
    results,
    window,
)

PARTS = (
    charts.TEXTS,
    window.TEXTS,
    images.TEXTS,
    references.TEXTS,
    comparisons.TEXTS,
    density.TEXTS,
    graphometry.TEXTS,
    results.TEXTS,
)
TEXTS = {key: text for part in PARTS for key, text in part.items()}

JOINERS = {"list": ", ", "long-list": "; ", "and": " and ", "sentences": " "}
