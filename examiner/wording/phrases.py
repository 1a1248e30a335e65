"""Words as data: the id of a text and the values of its fields."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from numbers import Integral, Real
from string import Formatter
from typing import Any, TypeAlias

from examiner.wording.english import JOINERS, TEXTS, plural_form

Value: TypeAlias = object
"""A field's value: a number, a text, a Phrase or what has one as its `phrase`, or several texts or phrases.

Anything else counts as its `str`. A text is printed as it is, so a user's words are never read as a template.
"""

_MOST_NAMED = 12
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

    def replaced(self, old: str, new: str) -> "Phrase":
        """Return it with one name put for another in its own fields."""
        fields = (
            (key, each.replace(old, new) if isinstance(each, str) else each) for key, each in self.fields
        )
        return Phrase(self.id, tuple(fields))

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


def first_names(names: Sequence[str]) -> str:
    """Return a list that stays short: "K1, K2 … and 30 more"."""
    if len(names) > _MOST_NAMED:
        return say("list.cut", names=names[:_MOST_NAMED], count=len(names) - _MOST_NAMED)
    return JOINERS["list"].join(names)


def series(names: Sequence[str]) -> str:
    """Return "A", "A and B" or "A, B and C"."""
    return say("list.series", names=names[:-1], last=names[-1]) if len(names) > 1 else "".join(names)


def _storable(value: Value) -> Any:
    value = getattr(value, "phrase", value)
    if isinstance(value, str | Phrase):
        return value
    if isinstance(value, Real):  # JSON takes no NumPy number.
        return int(value) if isinstance(value, Integral) else float(value)
    return tuple(map(_storable, value)) if isinstance(value, Iterable) else str(value)


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[plural_form(len(value) if isinstance(value, tuple) else value)]
        if format_spec in JOINERS:
            return JOINERS[format_spec].join(map(str, value))
        return _STYLES[format_spec](value) if format_spec in _STYLES else format(value, format_spec)


_STYLES: dict[str, Callable[[Any], str]] = {
    "few": first_names,
    "series": series,
    "lower": lambda value: str(value).lower(),
    "capital": lambda value: str(value)[:1].upper() + str(value)[1:],
}
