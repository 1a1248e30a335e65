"""Why something cannot be done: the message of every ExaminerError."""

from examiner.wording.english.errors import (
    case_file,
    edits,
    evidence,
    interface,
    outputs,
    requests,
    validation,
)

PARTS = (case_file, edits, evidence, interface, outputs, requests, validation)
