"""Read corpora, CORPUS/WRITER/{genuine,forged}, and casework sets, whose writers also have references."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from examiner.errors import ExaminerError
from examiner.examination.checking.references import MOST_REFERENCES
from examiner.examination.intake import gather
from examiner.wording.phrases import Phrase, say

USUAL_REFERENCES = 10
OTHER_WRITER_TRIALS = 10
"""For each writer."""
LENDER_FILE = "references.txt"
"""In a casework set, it names the corpus whose writers of the same names give the references."""

_FOLDERS = ("references", "genuine", "forged", "unnatural")
_LAYOUT = Phrase("corpus.layout")


@dataclass(frozen=True)
class CorpusWriter:
    name: str
    references: tuple[Path, ...]
    """Empty in a corpus, where the first genuine files serve."""
    genuine: tuple[Path, ...]
    forged: tuple[Path, ...]
    unnatural: tuple[Path, ...]
    """The writer's own, in disguise or with the other hand."""


@dataclass(frozen=True)
class Corpus:
    name: str
    writers: tuple[CorpusWriter, ...]
    """Empty for a casework set that had to be skipped."""
    reference_count: int
    """The most that a writer is given."""
    credit: str
    """The text of its credit.txt, if it has one."""
    remarks: tuple[str, ...]
    """What was passed over."""
    casework: bool = False
    """It is examined as it is, is never fitted on, and is in no mean."""

    def others(self, index: int) -> tuple[Path, ...]:
        """Return genuine files of the writers that follow this one, to stand as random forgeries."""
        rest = self._following(index)
        turns = range(OTHER_WRITER_TRIALS if rest else 0)
        chosen = (rest[turn % len(rest)].genuine for turn in turns)
        return tuple(dict.fromkeys(files[-1 - turn % len(files)] for turn, files in enumerate(chosen)))

    def strangers(self, index: int) -> tuple[Path, ...]:
        """Return one genuine file of each of the next writers, to stand as wrong references."""
        return tuple(writer.genuine[0] for writer in self._following(index)[: self.reference_count])

    def _following(self, index: int) -> tuple[CorpusWriter, ...]:
        return () if self.casework else self.writers[index + 1 :] + self.writers[:index]


def read_corpora(paths: Iterable[Path], reference_count: int | None = None) -> list[Corpus]:
    """Return the corpora and casework sets that the paths name or hold, or raise ExaminerError."""
    if reference_count is not None and not 1 <= reference_count <= MOST_REFERENCES:
        raise ExaminerError.of("corpus.reference-count", limit=MOST_REFERENCES)
    folders = {folder.resolve(): None for path in paths for folder in _corpus_folders(path)}
    names = [folder.name for folder in folders]
    if not names:
        raise ExaminerError.of("corpus.none", layout=_LAYOUT)
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ExaminerError.of("corpus.same-name", name=repeated[0])
    listed = {folder: _listed(folder) for folder in folders}
    corpora = [_corpus(folder, each, reference_count) for folder, each in listed.items() if not each.casework]
    casework = [
        _casework(folder, each, corpora, reference_count) for folder, each in listed.items() if each.casework
    ]
    if not corpora and not any(each.writers for each in casework):
        raise ExaminerError(" ".join(remark for each in casework for remark in each.remarks))
    return corpora + casework


def _subfolders(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if each.is_dir() and not each.name.startswith("."))


def _is_writer(folder: Path) -> bool:
    return any((folder / name).is_dir() for name in _FOLDERS)


def _is_corpus(folder: Path) -> bool:
    return any(map(_is_writer, _subfolders(folder)))


def _corpus_folders(path: Path) -> list[Path]:
    if not path.is_dir():
        raise ExaminerError.of(
            "corpus.not-a-folder" if path.exists() else "corpus.missing", path=path, layout=_LAYOUT
        )
    if _is_writer(path):
        raise ExaminerError.of("corpus.one-writer", path=path, layout=_LAYOUT)
    folders = [path] if _is_corpus(path) else list(filter(_is_corpus, _subfolders(path)))
    if not folders:
        raise ExaminerError.of("corpus.not-a-corpus", path=path, layout=_LAYOUT)
    return folders


def _line_in(file: Path) -> str:
    text = file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
    return " ".join(text.split())


def _listed(folder: Path) -> Corpus:
    """Return every writer in the folder, before any is given references."""
    writers, remarks = [], []
    for place in _subfolders(folder):
        if not _is_writer(place):
            remarks.append(say("corpus.skipped-folder", place=place))
            continue
        found = [gather([place / name] if (place / name).is_dir() else []) for name in _FOLDERS]
        remarks += [remark for each in found for remark in each.remarks]
        writers.append(CorpusWriter(place.name, *(tuple(filter(Path.is_file, each.files)) for each in found)))
    casework = (
        any(writer.references for writer in writers)
        or (any(writer.unnatural for writer in writers) and not any(writer.genuine for writer in writers))
        or (folder / LENDER_FILE).is_file()
    )
    return Corpus(folder.name, tuple(writers), 0, _line_in(folder / "credit.txt"), tuple(remarks), casework)


def _usual_count(writers: Sequence[CorpusWriter]) -> int:
    """Two thirds of the genuine files that most writers have, and 10 at most: 10 of 20, and 8 of 12."""
    counts = sorted(len(writer.genuine) for writer in writers)
    return max(1, min(USUAL_REFERENCES, 2 * counts[len(counts) // 4] // 3))


def _corpus(folder: Path, listed: Corpus, reference_count: int | None) -> Corpus:
    count = reference_count or _usual_count(listed.writers)
    enough = tuple(writer for writer in listed.writers if len(writer.genuine) > count)
    need = {"needed": count + 1, "count": count}
    if not enough:
        raise ExaminerError.of("corpus.few-files", folder=folder, **need)
    if not any(writer.forged for writer in enough):
        raise ExaminerError.of("corpus.no-forgeries", folder=folder, layout=_LAYOUT)
    short = (writer for writer in listed.writers if writer not in enough)
    remarks = (say("corpus.skipped-writer", place=folder / writer.name, **need) for writer in short)
    return replace(listed, writers=enough, reference_count=count, remarks=(*listed.remarks, *remarks))


def _casework(folder: Path, listed: Corpus, corpora: Sequence[Corpus], reference_count: int | None) -> Corpus:
    lacking = {writer.name for writer in listed.writers if not writer.references}
    lent = _lent_references(_line_in(folder / LENDER_FILE), lacking, corpora)
    writers = [
        replace(writer, references=writer.references or lent[writer.name])
        for writer in listed.writers
        if writer.references or writer.name in lent
    ]
    without = [folder / name for name in sorted(lacking.difference(lent))] if writers else [folder]
    remarks = (say("corpus.no-references", place=place, file=folder / LENDER_FILE) for place in without)
    most = min(max((len(each.references) for each in writers), default=0), reference_count or MOST_REFERENCES)
    return replace(listed, writers=tuple(writers), reference_count=most, remarks=(*listed.remarks, *remarks))


def _lent_references(lender: str, names: set[str], corpora: Sequence[Corpus]) -> dict[str, tuple[Path, ...]]:
    """Return the references, by writer, of the corpus so named, or of the one with just these writers."""
    fitting = [
        corpus
        for corpus in corpora
        if (corpus.name == lender if lender else names <= {writer.name for writer in corpus.writers})
    ]
    fitting = [corpus for corpus in fitting if len(corpus.writers) == len(names)] or fitting
    if len(fitting) != 1:
        return {}
    return {writer.name: writer.genuine[: fitting[0].reference_count] for writer in fitting[0].writers}
