"""Warnings as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """A warning, or the reason that a result is withheld: a stable code, and whole sentences for people."""

    code: str
    message: str
