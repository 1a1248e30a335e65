"""Errors whose message is written for the user."""


class ExaminerError(Exception):
    """Something could not be done. The message names the cause and, where there is one, the remedy."""


class UnusableImage(ExaminerError):
    """A file or a region holds nothing that can be measured.

    The message is the cause alone ("the file is empty"); whoever knows the file's name adds it.
    """


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that calls it."""
