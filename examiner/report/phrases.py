"""How the report writes numbers, dates, lists and a user's words."""

import datetime
from collections.abc import Iterable, Sequence
from itertools import groupby

from examiner.examination.dates import Period, period_of
from examiner.report.blocks import Block, Passage, Text
from examiner.report.fonts import reads_right_to_left

NONE = "–"
"""A table's cell for what was not measured."""


def number(value: float | None, places: int = 2, signed: bool = False) -> str:
    if value is None:
        return NONE
    rounded = round(value, places)
    sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
    return f"{sign}{abs(rounded):.{places}f}"


def day(date: datetime.date | Period) -> str:
    """Return a date that reads the same in every country, whatever the computer's language."""
    return period_of(date).words


def listing(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def label_list(labels: Iterable[str]) -> str:
    """Return labels in order, with runs shortened: "K1 to K9, K12 and Q1"."""
    ordered = sorted({(label[0], int(label[1:])) for label in labels})
    words = []
    for _, group in groupby(enumerate(ordered), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        run = [f"{prefix}{count}" for _, (prefix, count) in group]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listing(words)


def by_message(messages: Iterable[tuple[str, str]]) -> list[str]:
    """Say each message once, after all the labels that it is about. Empty messages are dropped."""
    labels: dict[str, list[str]] = {}
    for label, message in messages:
        labels.setdefault(message, []).append(label)
    return [f"{label_list(about)}: {message}" for message, about in labels.items() if message]


def clipped(text: str, length: int) -> str:
    """Return the text on one line, cut to fit a place where it is only a reminder of the whole."""
    line = " ".join(text.split())
    if len(line) <= length:
        return line
    space = line.rfind(" ", length // 2, length)
    return line[: space if space > 0 else length] + " […]"


def passage(text: str, absent: str = "") -> Block:
    """Return a user's words, or the sentence that says there are none."""
    return Passage(text.strip(), reads_right_to_left(text)) if text.strip() else Text(absent, "absent")
