"""Warnings as data."""

from dataclasses import dataclass

from examiner.wording.phrases import Phrase, Value


@dataclass(frozen=True)
class Notice:
    """A warning, or the reason that a result is withheld."""

    code: str
    """Stable, for programs. One code can have several texts."""
    phrase: Phrase
    """The id of its text, and the fields."""

    @classmethod
    def of(cls, text_id: str, /, **fields: Value) -> "Notice":
        """Return the notice with this text. Its code is the id up to the first dot."""
        return cls(text_id.partition(".")[0], Phrase.of(text_id, **fields))

    @property
    def message(self) -> str:
        """Whole sentences, for people."""
        return str(self.phrase)
