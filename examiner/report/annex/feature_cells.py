"""The cells and notes that both feature tables share."""

from examiner.features import STRAY, FeatureRow
from examiner.report.blocks import Bar, Cell, Strong
from examiner.report.prose import NONE, columns, number
from examiner.visuals import palette
from examiner.wording.phrases import say

REFERENCE_COLUMNS = columns("annex.features.references", 12, 12, 24, numbers=3)
DEVIATION_NOTE = say("annex.features.deviation", stray=STRAY)


def title(row: FeatureRow) -> str:
    return f"{row.feature.name} ({row.feature.unit})" if row.feature.unit else row.feature.name


def value(row: FeatureRow, amount: float | None) -> str:
    return number(amount, row.places)


def references(row: FeatureRow) -> list[str]:
    ends = [value(row, each) for each in row.range or ()]
    span = say("range", first=ends[0], last=ends[1]) if ends and len(row.measured) > 1 else NONE
    spread = f"*{value(row, row.floor)}" if row.floored else value(row, row.spread)
    return [value(row, row.mean), spread, span]


def deviation(row: FeatureRow) -> Cell:
    words = number(row.deviation, 1, signed=True)
    return Strong(words) if row.strays else words


def bar(row: FeatureRow) -> Cell:
    if row.deviation is None:
        return ""
    return Bar(row.bar, palette.DEVIATION_BARS[row.strays])
