"""Hashes of plain data, which tell whether two sets of inputs are the same."""

import hashlib

import msgspec


def digest(value: object) -> str:
    """Return the SHA-256 of the value's JSON."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()
