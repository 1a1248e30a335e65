"""A signature as it is handed to the pipeline."""

import datetime
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeVar

from examiner.errors import UnusableImage
from examiner.examination.dates import Period, period_of
from examiner.formats.region import Box, Region
from examiner.methods.handwriting.mends import Mend
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say

LEAST_DPI, MOST_DPI = 50, 9600
"""What a user may give as a resolution."""

LARGEST_FILE_MB = 900
"""A case keeps each original as one SQLite value, which cannot pass 1,000 MB."""


class Role(StrEnum):
    REFERENCE = "reference"
    QUESTIONED = "questioned"
    SIMULATION = "simulation"

    @property
    def prefix(self) -> str:
        """The letter that its labels start with: K for known, Q or S."""
        return "K" if self is Role.REFERENCE else self.name[0]


class _HasLabel(Protocol):
    @property
    def label(self) -> str: ...


Labelled = TypeVar("Labelled", bound=_HasLabel)


def in_label_order(members: Iterable[Labelled]) -> list[Labelled]:
    """Return them as K1, K2, K10, Q1."""
    return sorted(members, key=lambda each: (each.label[:1], len(each.label), each.label))


class Form(StrEnum):
    UNKNOWN = "unknown"
    ORIGINAL = "original"
    COPY = "copy"


class Pen(StrEnum):
    UNKNOWN = "unknown"
    BALLPOINT = "ballpoint"
    GEL = "gel"
    FOUNTAIN = "fountain"
    FIBRE = "fibre"
    PENCIL = "pencil"

    @property
    def words(self) -> str:
        """What people call it. The value is the id that a case stores."""
        return say(f"pen.{self}")


class Obtained(StrEnum):
    """How a reference came to be written."""

    UNKNOWN = "unknown"
    COLLECTED = "collected"
    """In the course of ordinary affairs."""
    REQUESTED = "requested"
    """For the examination."""


@dataclass(frozen=True)
class Provenance:
    """What the examiner has recorded about an item. Empty means unknown."""

    date: datetime.date | Period | None = None
    """When it was signed. `period` gives a day, a month, a year and a range alike."""
    source: str = ""
    pen: Pen = Pen.UNKNOWN
    scanner: str = ""
    form: Form = Form.UNKNOWN
    custody: str = ""
    obtained: Obtained = Obtained.UNKNOWN

    @property
    def period(self) -> Period | None:
        return period_of(self.date) if self.date else None


class Source(Protocol):
    """An original file."""

    @property
    def name(self) -> str: ...

    @property
    def sha256(self) -> str: ...

    @property
    def container(self) -> "Source | None":
        """The archive, Word document or e-mail that it was taken out of."""

    def read(self) -> bytes: ...


@dataclass(frozen=True)
class FileSource:
    """An original on disk. It is read when needed, so a large batch is never all in memory."""

    path: Path
    container = None

    @property
    def name(self) -> str:
        # A name that is not valid Unicode could be neither stored nor printed.
        return self.path.name.encode(errors="replace").decode()

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self._bytes()).hexdigest()

    def read(self) -> bytes:
        data = self._bytes()
        if hashlib.sha256(data).hexdigest() != self.sha256:
            raise UnusableImage.of("unusable.changed")
        return data

    def _bytes(self) -> bytes:
        try:
            if self.path.is_dir():
                raise UnusableImage.of("unusable.empty-folder")
            if self.path.stat().st_size > LARGEST_FILE_MB * 1e6:
                raise UnusableImage.of("unusable.file-too-large", limit=LARGEST_FILE_MB)
            return self.path.read_bytes()
        except OSError as error:
            raise UnusableImage.of("unusable.unreadable", reason=error.strerror) from error


@dataclass(frozen=True)
class MemorySource:
    """An original that has no file, such as a pasted image or a mail's attachment."""

    name: str
    data: bytes = field(repr=False)
    container: Source | None = None

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    def read(self) -> bytes:
        return self.data


@dataclass(frozen=True)
class Hint:
    """What the user has said about where a file's signature is. The rest is found."""

    page: int | None = None
    file_box: Box | None = None
    """In the file's own pixels, as `examiner find` prints it."""
    dpi: float | None = None


class Check(StrEnum):
    """The checks that an examiner can overrule. Each value is the code of the warning that it gives."""

    NOT_COMPARABLE = "not-comparable"
    """On a questioned item: it is another name, or another form of the signature."""
    REFERENCE_SET_ASIDE = "reference-set-aside"
    """On a reference: it agrees with no other."""
    SEVERAL_SIGNATURES = "several-signatures"


@dataclass(frozen=True)
class Overruling:
    """The examiner's decision that a check is wrong about one item."""

    check: Check
    reason: str


@dataclass(frozen=True)
class Specimen:
    label: str
    role: Role
    source: Source
    where: Region | Hint = field(default_factory=Hint)
    provenance: Provenance = field(default_factory=Provenance)
    overrulings: tuple[Overruling, ...] = ()
    kind: EvidenceKind = EvidenceKind.SIGNATURE
    mends: tuple[Mend, ...] = ()
    """Of a page of handwriting."""

    def overrules(self, check: Check) -> bool:
        return any(each.check is check for each in self.overrulings)
