"""Turn the files, folders and containers that a user names or drops into originals that can be read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from examiner.errors import UnusableImage
from examiner.examination.intake import gather, natural_order
from examiner.examination.specimen import FileSource, MemorySource, Role, Source
from examiner.formats.containers import CONTAINER_HEAD_BYTES, Member, is_container, unpack
from examiner.wording.phrases import Phrase, say


@dataclass(frozen=True)
class _RefusedSource:
    """A file that could not be unpacked. It fails in its turn, like any other that cannot be read."""

    name: str
    cause: Phrase
    container: Source | None = None

    @property
    def sha256(self) -> str:
        raise UnusableImage(self.cause)

    def read(self) -> bytes:
        raise UnusableImage(self.cause)


class _NothingInside(UnusableImage):
    """A sound container without a picture or a PDF."""


@dataclass
class Unpacked:
    sources: list[tuple[Path, Source]] = field(default_factory=list)
    """Each with the path that names it. That of a file in a container is CONTAINER/NAME."""
    remarks: list[str] = field(default_factory=list)
    """What was passed over."""


def unpack_paths(paths: Iterable[Path], role: Role = Role.QUESTIONED) -> Unpacked:
    """Return the images and PDFs that the paths stand for, in natural order.

    A container stands for its files, as a folder does, and a path may lead on into it. Known signatures are
    taken from one folder of an archive only, since the others may hold another role's or another writer's.
    """
    unpacked = Unpacked()
    for named in paths:
        gathered = gather([named], containers=True)
        unpacked.remarks += gathered.remarks
        for path in gathered.files:
            file = next((each for each in (path, *path.parents) if _is_container(each)), None)
            try:
                if file is None:
                    unpacked.sources.append((path, FileSource(path)))
                else:
                    _add_members(unpacked, FileSource(file), path.parts[len(file.parts) :], role)
            except UnusableImage as error:
                if isinstance(error, _NothingInside) and path != named:
                    unpacked.remarks.append(say("skipped.file", path=path, cause=error))
                else:
                    unpacked.sources.append((path, _RefusedSource(FileSource(path).name, error.phrase)))
    return unpacked


def _is_container(path: Path) -> bool:
    try:
        # Opening and closing a case's file here would drop the lock that SQLite holds on it.
        if path.suffix.lower() == ".exam" or not path.is_file():
            return False
        with path.open("rb") as file:
            return is_container(file.read(CONTAINER_HEAD_BYTES))
    except OSError:
        return False  # Reading it as evidence will give the cause.


def _add_members(unpacked: Unpacked, file: FileSource, inside: tuple[str, ...], role: Role) -> None:
    members = [each for each in unpack(file.read()) if each.path[: len(inside)] == inside]
    if inside and not members:
        raise UnusableImage.of("unusable.not-in-container", name=file.name)
    members.sort(key=lambda each: natural_order(each.name))
    strays = [each for each in members if each.stray]
    members = [each for each in members if not each.stray]
    if not (content := [each for each in members if not each.letterhead or each.path == inside]):
        if strays:
            raise _NothingInside.of("unusable.only-strays", names=_names(strays))
        raise _NothingInside.of("unusable.only-letterhead" if members else "unusable.nothing-inside")
    taken = content if role is Role.QUESTIONED else _of_one_folder(content)
    skipped = {
        "skipped.strays": strays,
        "skipped.logos": _without(members, content),
        "skipped.other-folders": _without(content, taken),
    }
    unpacked.remarks += [
        say(why, path=file.path, names=_names(some)) for why, some in skipped.items() if some
    ]
    for each in taken:
        name = f"{file.name}/{each.name}"
        source = (
            _RefusedSource(name, each.refusal, file) if each.refusal else MemorySource(name, each.data, file)
        )
        unpacked.sources.append((Path(f"{file.path}/{each.name}"), source))


def _of_one_folder(members: Sequence[Member]) -> list[Member]:
    """Return the files of the outermost folder that has any, or raise UnusableImage if several vie for it."""
    depth = min(len(each.folder) for each in members)
    outermost = [each for each in members if len(each.folder) == depth]
    folders = list(dict.fromkeys("/".join(each.folder) for each in outermost))
    if len(folders) > 1:
        raise UnusableImage.of("unusable.several-folders", folders=folders)
    return outermost


def _without(members: Sequence[Member], kept: Sequence[Member]) -> list[Member]:
    paths = {each.path for each in kept}
    return [each for each in members if each.path not in paths]


def _names(members: Sequence[Member]) -> list[str]:
    return [each.name for each in members]
