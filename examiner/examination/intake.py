"""Turn what a user names or drops into files, and files into regions that hold writing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from examiner.examination.extracting import Measurer
from examiner.examination.locating import Located
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Hint, Role, Source, Specimen
from examiner.formats.containers import CONTAINER_SUFFIXES
from examiner.formats.decoding import HEAD_BYTES, SUFFIXES, is_evidence
from examiner.formats.region import Region
from examiner.quality.suitability import check_measurable
from examiner.wording.phrases import say


@dataclass(frozen=True)
class Gathered:
    files: tuple[Path, ...]
    remarks: tuple[str, ...]
    """What was passed over in the folders."""


def gather(paths: Iterable[Path], containers: bool = False) -> Gathered:
    """Return the files, with each folder replaced by its images in natural order.

    Folders within a folder are passed over, since they often hold signatures of another role or writer.
    With `containers`, its archives, Word documents and e-mails are among the files.
    """
    files: list[Path] = []
    remarks = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        entries = sorted(sorted(path.iterdir()), key=lambda entry: natural_order(entry.name))
        strays = {entry: None for entry in entries if _is_stray(entry, containers)}
        files += [entry for entry in entries if entry not in strays]
        if strays:
            names = [entry.name + ("/" if entry.is_dir() else "") for entry in strays]
            remarks.append(say("skipped.in-folder", path=path, names=names))
        if len(strays) == len(entries):
            files.append(path)  # It is then reported, in its turn, as holding nothing.
    return Gathered(tuple(files), tuple(remarks))


def natural_order(text: str) -> list[str]:
    """Return a key that sorts K2 before K10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"([0-9]+)", text.casefold())]


def _is_stray(path: Path, containers: bool) -> bool:
    # Word names its lock files "~$".
    # Opening and closing a case's file here would drop the lock that SQLite holds on it.
    if path.name.startswith((".", "~$")) or path.suffix.lower() == ".exam" or not path.is_file():
        return True
    if path.suffix.lower() in SUFFIXES + (CONTAINER_SUFFIXES if containers else ()):
        return False
    try:
        with path.open("rb") as file:
            return not is_evidence(file.read(HEAD_BYTES))
    except OSError:
        return False  # Reading it as evidence will give the cause.


def admit(measurer: Measurer, source: Source, where: Region | Hint) -> Located:
    """Return where the file's signature is. Raises UnusableImage if there is no writing to measure."""
    specimen = Specimen("", Role.QUESTIONED, source, where)
    ink, located = measurer.ink(specimen, Sizing()), measurer.locate(specimen)
    check_measurable(measurer.scan(source, located.region.page), ink)
    return located
