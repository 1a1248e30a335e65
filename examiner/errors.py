"""Errors whose message is written for the user."""

import copyreg
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from examiner.wording.phrases import Phrase

Choice = TypeVar("Choice", bound=StrEnum)


class ExaminerError(Exception):
    """Something could not be done. The message names the cause and, where there is one, the remedy."""

    @classmethod
    def of(cls, text_id: str, /, **fields: object) -> Self:
        """Return the error whose message is this text of the catalogue."""
        from examiner.wording.phrases import Phrase  # Late, since `examiner --help` needs no catalogue.

        return cls(Phrase.of(text_id, **fields))

    @property
    def phrase(self) -> "Phrase":
        """The message as data. One that came as a string, as from a caller's own callback, is quoted."""
        from examiner.wording.phrases import Phrase

        return self.args[0] if isinstance(self.args[0], Phrase) else Phrase.of("verbatim", text=self.args[0])

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickle without `__init__`, which in a subclass takes the message's fields."""
        return copyreg.__newobj__, (type(self), *self.args)  # type: ignore[attr-defined]


class UnusableImage(ExaminerError):
    """A file or a region holds nothing that can be measured.

    The message is the cause alone ("the file is empty"); whoever knows the file's name adds it.
    """


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that calls it."""


def one_of(choices: type[Choice], value: str, argument: str) -> Choice:
    """Return the choice that a caller gave for an argument, or refuse it and list those that there are."""
    if value not in list(choices):
        raise ExaminerError.of("argument.one-of", argument=argument, choices=choices, value=value)
    return choices(value)
