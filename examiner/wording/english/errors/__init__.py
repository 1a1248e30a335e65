"""Why something cannot be done: the message of every ExaminerError."""

PARTS = ()
