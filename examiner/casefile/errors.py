"""Why a case file cannot be used. Only `CaseDamaged` says that anything is wrong with its bytes."""

from pathlib import Path

from examiner.errors import ExaminerError


class CaseDamaged(ExaminerError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name} is damaged: {cause}. It was left untouched; use a backup of it.")


class CaseLocked(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is locked by another window or program. Try again in a moment.")


class CaseMissing(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"There is no {path.name} in {path.parent}. It may have been moved or deleted.")


class CaseUnreachable(ExaminerError):
    """The disk, the share or the system refuses to read or write the file."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name} cannot be used: {cause}. Nothing was changed.")


class NotACase(ExaminerError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is not an examiner case, going by its start. It was left untouched.")


class CaseTooNew(ExaminerError):
    def __init__(self, path: Path, sign: str) -> None:
        super().__init__(
            f"{path.name} was written by a newer examiner ({sign}). It was left untouched; update "
            "examiner to open it."
        )
