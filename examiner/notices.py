"""Warnings as data, and the plural that their messages need."""

from dataclasses import dataclass


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


@dataclass(frozen=True)
class Notice:
    """A warning, or the reason that a result is withheld: a stable code, and whole sentences for people."""

    code: str
    message: str
