"""Find signatures that superimpose more closely than a hand repeats itself."""

from examiner.methods.copies.outlines import Outline, outline
from examiner.methods.copies.search import CopySearch, Match, find_copies

__all__ = ["METHOD_VERSION", "CopySearch", "Match", "Outline", "find_copies", "outline"]

METHOD_VERSION = 2
