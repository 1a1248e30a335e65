"""Read the layout CORPUS/WRITER/genuine/* and CORPUS/WRITER/forged/*."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from examiner.errors import ExaminerError
from examiner.examination.intake import gather
from examiner.examination.references import MOST_REFERENCES

USUAL_REFERENCES = 10
OTHER_WRITER_TRIALS = 10
"""For each writer."""

_LAYOUT = "A corpus holds a folder for each writer, with the folders genuine and forged inside it."


@dataclass(frozen=True)
class Writer:
    name: str
    genuine: tuple[Path, ...]
    forged: tuple[Path, ...]


@dataclass(frozen=True)
class Corpus:
    name: str
    writers: tuple[Writer, ...]
    reference_count: int
    """A writer's first so many genuine files are the references, and the rest are questioned."""
    credit: str
    """The text of its credit.txt, if it has one."""
    remarks: tuple[str, ...]
    """What was passed over."""

    def others(self, index: int) -> tuple[Path, ...]:
        """Return genuine files of the writers that follow this one, to stand as random forgeries."""
        rest = self.writers[index + 1 :] + self.writers[:index]
        turns = range(OTHER_WRITER_TRIALS if rest else 0)
        chosen = (rest[turn % len(rest)].genuine for turn in turns)
        return tuple(dict.fromkeys(files[-1 - turn % len(files)] for turn, files in enumerate(chosen)))


def read_corpora(paths: Iterable[Path], reference_count: int | None = None) -> list[Corpus]:
    """Return the corpora that the paths name or hold, or raise ExaminerError."""
    if reference_count is not None and not 1 <= reference_count <= MOST_REFERENCES:
        raise ExaminerError(f"The number of references must be from 1 to {MOST_REFERENCES}.")
    folders = {folder.resolve(): None for path in paths for folder in _corpus_folders(path)}
    names = [folder.name for folder in folders]
    if not names:
        raise ExaminerError(f"No corpus was given. {_LAYOUT}")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ExaminerError(f"Two corpora are both named {repeated[0]}. Rename one of the folders.")
    return [_read(folder, reference_count) for folder in folders]


def _subfolders(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if each.is_dir() and not each.name.startswith("."))


def _is_writer(folder: Path) -> bool:
    return (folder / "genuine").is_dir()


def _is_corpus(folder: Path) -> bool:
    return any(map(_is_writer, _subfolders(folder)))


def _corpus_folders(path: Path) -> list[Path]:
    if not path.is_dir():
        raise ExaminerError(f"{path} {'is not a folder' if path.exists() else 'does not exist'}. {_LAYOUT}")
    if _is_writer(path):
        raise ExaminerError(f"{path} is one writer's folder; give the folder above it. {_LAYOUT}")
    folders = [path] if _is_corpus(path) else list(filter(_is_corpus, _subfolders(path)))
    if not folders:
        raise ExaminerError(f"{path} is neither a corpus nor a folder of corpora. {_LAYOUT}")
    return folders


def _usual_count(writers: list[Writer]) -> int:
    """Two thirds of the genuine files that most writers have, and 10 at most: 10 of 20, and 8 of 12."""
    counts = sorted(len(writer.genuine) for writer in writers)
    return max(1, min(USUAL_REFERENCES, 2 * counts[len(counts) // 4] // 3))


def _read(folder: Path, reference_count: int | None) -> Corpus:
    writers, remarks = [], []
    for place in _subfolders(folder):
        if not _is_writer(place):
            remarks.append(f"Skipped {place}, as it has no folder named genuine.")
            continue
        genuine = gather([place / "genuine"])
        forged = gather([place / "forged"] if (place / "forged").is_dir() else [])
        remarks += [*genuine.remarks, *forged.remarks]
        writers.append(
            Writer(place.name, *(tuple(filter(Path.is_file, each.files)) for each in (genuine, forged)))
        )
    count = reference_count or _usual_count(writers)
    enough = tuple(writer for writer in writers if len(writer.genuine) > count)
    need = f"{count + 1} genuine files: {count} as references and 1 to question"
    if not enough:
        raise ExaminerError(f"No writer in {folder} has {need}.")
    if not any(writer.forged for writer in enough):
        raise ExaminerError(f"{folder} holds no skilled forgeries. {_LAYOUT}")
    remarks += [
        f"Skipped {folder / writer.name}, as it needs {need}." for writer in writers if writer not in enough
    ]
    credit = folder / "credit.txt"
    text = credit.read_text(encoding="utf-8-sig", errors="replace") if credit.is_file() else ""
    return Corpus(folder.name, enough, count, " ".join(text.split()), tuple(remarks))
