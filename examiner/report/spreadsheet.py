"""Tables for spreadsheets, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from examiner.report.examination_json import Json

Cell = str | float | bool | None

_COLUMNS = (
    "file",
    "label",
    "sha256",
    "log10_lr",
    "bound",
    "band",
    "score",
    "ink.t_l",
    "ink.t_u",
    "ink.ldpp",
    "ink.hdpp",
    "density.d_rms",
    "density.v_th",
    "density.below_threshold",
    "graphometry.score",
    "graphometry.threshold",
    "warnings",
    "error",
)
_HEADER = [column.replace("ink.", "").replace("density.", "").replace(".", "_") for column in _COLUMNS]


def table_text(rows: Iterable[Sequence[Cell]], delimiter: str = ",") -> str:
    """Return the rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    # Text is always quoted, as a spreadsheet may split at semicolons too.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue()


def _inert(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and cell.lstrip()[:1] in set("=+-@＝＋－＠")
    return f"'{cell}" if is_formula else cell


def results_csv(results: Iterable[Json]) -> bytes:
    """Return a row for each of `results_json`'s results, in UTF-8 with the mark that Excel needs."""

    def cell(result: Json, column: str) -> Cell:
        if column == "warnings":
            return " ".join(warning["code"] for warning in result.get("warnings", ()))
        group, _, key = column.rpartition(".")
        value: Cell = (result.get(group) or {}).get(key) if group else result.get(key)
        return value

    rows = ([cell(result, column) for column in _COLUMNS] for result in results)
    return table_text([_HEADER, *rows]).encode("utf-8-sig", errors="replace")


def is_results_csv(content: bytes) -> bool:
    """Return whether this is laid out as `results_csv` writes it. A spreadsheet saves it otherwise."""
    if not content.startswith(results_csv([])):
        return False
    try:
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    except (UnicodeError, csv.Error):
        return False
    return all(len(row) == len(_HEADER) for row in rows)
