"""Tables that read well in a terminal and are valid Markdown."""

import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f]")
MISSING = "-"


def literal(text: str) -> str:
    """Keep a user's name for something from being read as markup, or from steering the terminal."""
    return _MARKUP.sub(r"\\\g<0>", _UNPRINTABLE.sub(" ", text))


def number(value: float | None, form: str = ".1f") -> str:
    return MISSING if value is None else format(value, f"{form[:-3]}z{form[-3:]}")


def table(head: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    """Return a table whose first `labels` columns are aligned left, and the rest right."""
    lines = [head, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    rule = ["-" * (width - 1) + ("-" if index < labels else ":") for index, width in enumerate(widths)]

    def line(cells: Sequence[str]) -> str:
        padded = (
            cell.ljust(width) if index < labels else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(cells, widths, strict=True))
        )
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, (head, rule, *lines[1:])))
