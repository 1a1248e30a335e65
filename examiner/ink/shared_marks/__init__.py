"""Find the stamps and print that superimpose exactly between items, and take them out of the writing."""

from examiner.ink.shared_marks.recognition import MarkPrint, mark_print_of
from examiner.ink.shared_marks.search import find_shared_marks, marks_shared_with, without_shared_marks
from examiner.ink.shared_marks.template import SharedMark

__all__ = [
    "MarkPrint",
    "SharedMark",
    "find_shared_marks",
    "mark_print_of",
    "marks_shared_with",
    "without_shared_marks",
]
