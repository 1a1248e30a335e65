"""The hash chain. Each entry's hash covers its text and the hash before it."""

import hashlib
from dataclasses import dataclass
from typing import Any

import msgspec

from examiner.casefile.migration import upgrade_entry
from examiner.casefile.records import Entry

START = "0" * 64


def chain(previous: str, entry_json: bytes) -> str:
    return hashlib.sha256(previous.encode() + entry_json).hexdigest()


def read_entry(text: bytes) -> Entry:
    """Return a stored entry of any format.

    Raises msgspec.ValidationError for a field or an id that this version does not know. Passing over it would
    show only part of the case, and drop the rest at the next edit.
    """
    stored = msgspec.json.decode(text)
    try:
        if "format" not in stored:
            upgrade_entry(stored)
    except (KeyError, TypeError, AttributeError) as error:
        raise msgspec.DecodeError("it is not an entry") from error
    entry = msgspec.convert(stored, Entry)
    _check_all_read(stored, msgspec.to_builtins(entry))
    return entry


def _check_all_read(stored: Any, read: Any) -> None:
    if isinstance(stored, dict):
        for name, value in stored.items():
            if name not in read:
                raise msgspec.ValidationError(f"the field {name} is unknown")
            _check_all_read(value, read[name])
    elif isinstance(stored, list) and stored and isinstance(stored[0], dict):
        for pair in zip(stored, read, strict=True):
            _check_all_read(*pair)


@dataclass(frozen=True)
class ChainedEntry:
    number: int
    """Counted from 1."""
    entry: Entry
    hash: str
