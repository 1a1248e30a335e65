"""Hashes of plain data, which tell whether two sets of inputs are the same."""

import hashlib

import msgspec


def digest(value: object) -> str:
    """Return the SHA-256 of the value's JSON."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()


def in_groups(sha256: str) -> str:
    """Return a hash as it is printed, in groups of eight digits."""
    return " ".join(sha256[start : start + 8] for start in range(0, len(sha256), 8))
