"""The cells and notes that both feature tables share."""

from examiner import palette
from examiner.features import FeatureRow
from examiner.report.blocks import Bar, Cell, Column, Strong
from examiner.report.phrases import NONE, number

STRAY = 3.0
"""A deviation of this many spreads is printed in bold."""
_FULL_BAR = 6.0

COPY = (
    "It superimposes on another signature, so agreement with the references says nothing of who put it there."
)
REFERENCE_COLUMNS = (
    Column("Ref. mean", 12, "right"),
    Column("Ref. spread", 12, "right"),
    Column("Ref. range", 24, "right"),
)
DEVIATION_NOTE = (
    "Spread is the references' standard deviation. Dev. is the distance from their mean in spreads, taking "
    f"the spread as no less than the measurement can resolve; {STRAY:g} or more is in bold."
)


def title(row: FeatureRow) -> str:
    return f"{row.feature.name} ({row.feature.unit})" if row.feature.unit else row.feature.name


def value(row: FeatureRow, amount: float | None) -> str:
    """Return an amount with as many decimals as suit the row."""
    largest = max(map(abs, row.measured), default=abs(amount or 0))
    return number(amount, 0 if largest >= 200 else 1 if largest >= 10 else 2)


def references(row: FeatureRow) -> list[str]:
    span = (
        " to ".join(value(row, each) for each in row.range) if row.range and len(row.measured) > 1 else NONE
    )
    return [value(row, row.mean), value(row, row.spread), span]


def deviation(row: FeatureRow) -> Cell:
    words = number(row.deviation, 1, signed=True)
    return Strong(words) if _strays(row) else words


def bar(row: FeatureRow) -> Cell:
    if row.deviation is None:
        return ""
    reach = max(-1.0, min(1.0, row.deviation / _FULL_BAR))
    return Bar(reach, palette.QUESTIONED if _strays(row) else palette.DEVIATION_RAMP[0])


def _strays(row: FeatureRow) -> bool:
    return abs(round(row.deviation or 0, 1)) >= STRAY
