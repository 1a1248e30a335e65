"""Where a caller may write. Nobody is asked before a file is replaced, so evidence is recognised here."""

from collections.abc import Iterable
from pathlib import Path

from examiner.api.inputs import StrPath
from examiner.casefile.case import SUFFIX
from examiner.errors import ExaminerError
from examiner.files import check_writable
from examiner.formats.decoding import HEAD_BYTES, is_evidence

_IN_EVERY_REPORT = b"results.json"


def output_path(path: StrPath, inputs: Iterable[Path] = ()) -> Path:
    """Return the path, refusing one that cannot be written, a case, an image, or a PDF that is no report."""
    output = Path(path)
    check_writable(output)
    if output.suffix.lower() == SUFFIX or (output.is_file() and _is_precious(output, inputs)):
        raise ExaminerError(
            f"{output} may be evidence or a case, and is never overwritten. Choose another name."
        )
    return output


def _is_precious(path: Path, inputs: Iterable[Path]) -> bool:
    if any(each.exists() and path.samefile(each) for each in inputs):
        return True
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
        if head.startswith(b"%PDF"):
            return _IN_EVERY_REPORT not in head + file.read()
    return is_evidence(head) or head.startswith(b"SQLite")
