"""Why a case file cannot be used. Only `CaseDamaged` says that anything is wrong with its bytes."""

from pathlib import Path

from examiner.errors import ExaminerError
from examiner.wording.phrases import Phrase


class CaseDamaged(ExaminerError):
    def __init__(self, path: Path, cause: Phrase | Exception) -> None:
        super().__init__(Phrase.of("case-file.damaged", name=path.name, cause=cause))


class CaseLocked(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(Phrase.of("case-file.locked", name=path.name))


class CaseMissing(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(Phrase.of("case-file.missing", name=path.name, folder=path.parent))


class CaseUnreachable(ExaminerError):
    """The disk, the share or the system refuses to read or write the file."""

    def __init__(self, path: Path, cause: Phrase | Exception) -> None:
        super().__init__(Phrase.of("case-file.unreachable", name=path.name, cause=cause))


class NotACase(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(Phrase.of("case-file.not-a-case", name=path.name))


class CaseTooNew(ExaminerError):
    def __init__(self, path: Path, sign: Phrase) -> None:
        super().__init__(Phrase.of("case-file.too-new", name=path.name, sign=sign))
