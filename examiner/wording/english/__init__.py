"""The English text of each id. These modules hold only data, so any package may depend on them.

A text names its fields in braces, as `str.format` does. A notice's id starts with its code.

    {count} {count:page|pages}   the singular or the plural, by a number or by the length of a list
    {labels:list}                several values, with one of JOINERS between them
    {labels:series}              "K1, K2 and K3"
    {labels:few}                 the first twelve, "and 30 more"
    {name:lower} {name:capital}  in lower case, or with a capital first
    [[Scan it again.]]           what the user should do: the window shows it, and a report does not
"""

from examiner.wording.english import (
    annex,
    case,
    charts,
    common,
    comparisons,
    density,
    electronic,
    error_rates,
    errors,
    graphometry,
    handwriting,
    images,
    layers,
    legends,
    overview,
    references,
    results,
    reviews,
    statement,
    terminal,
    window,
)

PARTS = (
    *annex.PARTS,
    *case.PARTS,
    charts,
    common,
    comparisons,
    density,
    electronic,
    error_rates,
    *errors.PARTS,
    graphometry,
    handwriting,
    images,
    layers,
    legends,
    overview,
    references,
    results,
    reviews,
    statement,
    *terminal.PARTS,
    *window.PARTS,
)
TEXTS = {key: text for part in PARTS for key, text in part.TEXTS.items()}

JOINERS = {"list": ", ", "long-list": "; ", "and": " and ", "or": " or ", "sentences": " "}


def plural_form(count: float) -> int:
    """Return the place of the form that goes with a count, among those that a text lists."""
    return 0 if count == 1 else 1
