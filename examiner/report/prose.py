"""How the report writes numbers, dates, lists and a user's words."""

import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from examiner.examination.dates import Period, period_of
from examiner.report.blocks import Block, Column, Heading, Passage, Text, TextStyle, Voice
from examiner.report.fonts import reads_right_to_left
from examiner.wording.phrases import Value, say, series

T = TypeVar("T")
K = TypeVar("K")

NONE = "–"
"""A table's cell for what was not measured."""

_FIGURES = re.compile(r"\d[\d.,]*")
_MOST_VARIANTS = 2


def number(value: float | None, places: int = 2, signed: bool = False) -> str:
    if value is None:
        return NONE
    rounded = round(value, places)
    sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
    return f"{sign}{abs(rounded):.{places}f}"


def day(date: datetime.date | Period) -> str:
    """Return a date that reads the same in every country, whatever the computer's language."""
    return period_of(date).words


def label_list(labels: Iterable[str]) -> str:
    """Return labels in order, with runs shortened: "K1 to K9, K12 and Q1"."""
    ordered = sorted({(label[0], int(label[1:])) for label in labels})
    words = []
    for _, group in groupby(enumerate(ordered), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        run = [f"{prefix}{count}" for _, (prefix, count) in group]
        words += [say("range", first=run[0], last=run[-1])] if len(run) > 2 else run
    return series(words)


def each_of(labels: Sequence[str]) -> str:
    """Return "Q1" or "each of Q1 to Q9". Either takes a singular verb."""
    return labels[0] if len(labels) == 1 else say("report.each-of", items=label_list(labels))


def grouped(members: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """Return the members by their keys, each in the order first met."""
    groups: dict[K, list[T]] = {}
    for member in members:
        groups.setdefault(key(member), []).append(member)
    return groups


def by_message(messages: Iterable[tuple[str, str]]) -> list[str]:
    """Say each message once, after all the labels that it is about. Empty messages are dropped.

    Of many that differ in their figures alone, the first stands for the rest.
    """
    lines = []
    for alike in grouped(
        (each for each in messages if each[1]), lambda each: _FIGURES.sub("", each[1])
    ).values():
        exact = grouped(alike, lambda each: each[1])
        said = [f"{label_list(label for label, _ in own)}: {message}" for message, own in exact.items()]
        if len(said) > _MOST_VARIANTS:
            others = label_list(label for label, message in alike if message != alike[0][1])
            said = [say("report.likewise", message=said[0], items=others)]
        lines += said
    return lines


def clipped(text: str, length: int) -> str:
    """Return the text on one line, cut to fit a place where it is only a reminder of the whole."""
    line = " ".join(text.split())
    if len(line) <= length:
        return line
    space = line.rfind(" ", length // 2, length)
    return line[: space if space > 0 else length] + " […]"


def passage(text: str, absent: str = "", lead: str = "") -> Block:
    """Return a user's words, or the sentence that says there are none."""
    if not text.strip():
        return Text(f"{lead} {absent}".strip(), "absent")
    return Passage(text.strip(), reads_right_to_left(text), lead)


def said(text_id: str, style: TextStyle = "body", /, **fields: Value) -> Text:
    """Return a text of the catalogue as a paragraph."""
    return Text(say(text_id, **fields), style)


def heading(text_id: str, level: int = 1, voice: Voice | None = None) -> Heading:
    return Heading(say(text_id), level, voice)


def columns(text_id: str, *widths: float, numbers: int = 0) -> list[Column]:
    """Return the columns whose titles a text holds. The last `numbers` of them are set to the right."""
    titles = say(text_id).split("|")
    return [
        Column(title, width, "right" if place >= len(widths) - numbers else "left")
        for place, (title, width) in enumerate(zip(titles, widths, strict=True))
    ]
