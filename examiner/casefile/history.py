"""The hash chain. Each entry's hash covers its text and the hash before it."""

import hashlib
from dataclasses import dataclass

from examiner.casefile.records import Entry

START = "0" * 64


def chain(previous: str, entry_json: bytes) -> str:
    return hashlib.sha256(previous.encode() + entry_json).hexdigest()


@dataclass(frozen=True)
class Link:
    number: int
    """Counted from 1."""
    entry: Entry
    hash: str
