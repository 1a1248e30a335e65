"""Words as data: the id of a text and the values of its fields."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from string import Formatter
from typing import Any, TypeAlias

from examiner.wording.english import JOINERS, TEXTS

Value: TypeAlias = "str | float | Phrase | Sequence[str | Phrase]"
"""What a field may be given. A string is printed as it is, so a user's text is never read as a template."""

_ADVICE = re.compile(r"( ?)\[\[(.*?)\]\]")
_ADVISING = ContextVar("advising", default=True)


@dataclass(frozen=True)
class Phrase:
    """A sentence, a few sentences or a name. It can be stored and compared, and `str` gives its words."""

    id: str
    fields: "tuple[tuple[str, str | int | float | Phrase | tuple[str | Phrase, ...]], ...]" = ()

    @classmethod
    def of(cls, text_id: str, /, **fields: Value) -> "Phrase":
        return cls(text_id, tuple((name, _storable(value)) for name, value in fields.items()))

    def __str__(self) -> str:
        text = _ADVICE.sub(r"\1\2" if _ADVISING.get() else "", TEXTS[self.id])
        # A text may end with a list of further sentences, which may be empty.
        return _Filler().format(text, **dict(self.fields)).rstrip()

    def quotes(self, other: "Phrase") -> bool:
        """Return whether this is the other phrase, or holds it in a field at any depth."""
        values = (
            each for _, value in self.fields for each in (value if isinstance(value, tuple) else [value])
        )
        return self == other or any(isinstance(each, Phrase) and each.quotes(other) for each in values)


def say(text_id: str, /, **fields: Value) -> str:
    """Return a text with its fields filled in."""
    return str(Phrase.of(text_id, **fields))


@contextmanager
def without_advice() -> Iterator[None]:
    """Leave out what a text tells the user to do, as a report must. It holds for this thread alone."""
    token = _ADVISING.set(False)
    try:
        yield
    finally:
        _ADVISING.reset(token)


def _storable(value: Value) -> "str | float | Phrase | tuple[str | Phrase, ...]":
    if isinstance(value, str | int | Phrase):
        return value
    # JSON takes no NumPy number.
    return tuple(value) if isinstance(value, Sequence) else float(value)


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in JOINERS:
            return JOINERS[format_spec].join(map(str, value))
        return str(value).lower() if format_spec == "lower" else format(value, format_spec)
