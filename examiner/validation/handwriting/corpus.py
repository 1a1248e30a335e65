"""Corpora of handwriting, laid out as CORPUS/WRITER/FILE, and the parts of a page that are tested."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from examiner.errors import ExaminerError
from examiner.examination.intake import gather, natural_order
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.methods.handwriting.page import read_page
from examiner.methods.handwriting.trace import PageTrace, members_of
from examiner.validation.conditions import apply
from examiner.validation.handwriting.treatments import TREATMENTS

_FULL_LINE = 0.7
"""A line is full if it has this share of the breadth of the page's writing."""


@dataclass(frozen=True)
class WritingCorpus:
    name: str
    writers: dict[str, tuple[Path, ...]]
    """Each writer's pages. The first is the reference, and the second is questioned."""


def read_writing_corpora(paths: Iterable[Path]) -> list[WritingCorpus]:
    """Return the corpora at these paths. A folder of corpora stands for them."""
    corpora = []
    for path in paths:
        found = [_corpus(path)] if _corpus(path).writers else map(_corpus, _folders(path))
        if not (usable := [each for each in found if len(each.writers) > 1]):
            raise ExaminerError.of("writing.validation.no-corpus", path=str(path))
        corpora += usable
    return corpora


def _corpus(path: Path) -> WritingCorpus:
    pages = {folder.name: gather([folder]).files for folder in _folders(path)}
    return WritingCorpus(
        path.resolve().name, {name: files for name, files in pages.items() if len(files) > 1}
    )


def _folders(path: Path) -> list[Path]:
    folders = (each for each in path.iterdir() if each.is_dir()) if path.is_dir() else ()
    return sorted(folders, key=lambda each: natural_order(each.name))


def trace_of_file(path: Path, treatment: str | None = None) -> PageTrace:
    """Return a file's writing, after one of TREATMENTS if one is named. Raises UnusableImage."""
    scan = decode(path.read_bytes())
    if treatment:
        scan = apply(TREATMENTS[treatment], scan, "/".join(path.parts[-3:]) + treatment)
    return read_page(scan, Region()).trace


def one_line(trace: PageTrace, choice: int) -> PageTrace:
    """Return one of the full lines."""
    lines = members_of(trace.line)
    full = [each for each in lines if np.ptp(trace.along[each]) >= _FULL_LINE * np.ptp(trace.along)] or lines
    return trace.part(full[choice % len(full)])


def half_line(trace: PageTrace, choice: int) -> PageTrace:
    line = one_line(trace, choice)
    return line.part(np.flatnonzero(line.along <= np.median(line.along)))
