"""What a case records. These types, with Region and Provenance, are the file format.

A new field needs a default that keeps a stored case's meaning. Any other change needs a new format version.
See docs/development/case-format.md.
"""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum

from examiner.casefile.chart_records import CourtChart
from examiner.casefile.conclusions import Conclusion, OpinionScale
from examiner.casefile.events import Event
from examiner.casefile.figures import Figures
from examiner.casefile.marks import Category, Shape
from examiner.casefile.worksheet import WorksheetLine
from examiner.examination.request import AdoptedC
from examiner.examination.specimen import Check, Overruling, Provenance, Role, Source, Specimen
from examiner.formats.region import Region
from examiner.methods.density import Variant
from examiner.methods.handwriting.mends import Mend
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say

FORMAT_VERSION = 3
WHOLE_PDF = "whole.pdf"


@dataclass(frozen=True)
class Details:
    title: str = ""
    number: str = ""
    client: str = ""
    instructions: str = ""
    information: str = ""
    """What the examiner was told."""
    limitations: str = ""
    """The examiner's own words on what limits this case."""
    reviewer: str = ""
    review: str = ""


@dataclass(frozen=True)
class Options:
    variant: Variant = Variant.CROSS_VALIDATED
    blind: bool = False
    """Hide a questioned signature's results until a first impression of it is recorded."""


@dataclass(frozen=True)
class Writer:
    id: int
    name: str
    adopted_c: AdoptedC | None = None
    removed: bool = False


@dataclass(frozen=True)
class Exhibit:
    """A document, which holds items."""

    id: int
    number: str
    """As the court or the laboratory writes it, such as "JM/3"."""
    description: str = ""
    removed: bool = False


@dataclass(frozen=True)
class Container:
    """An archive, a Word document or an e-mail. The case keeps it beside the files taken out of it."""

    name: str
    sha256: str


@dataclass(frozen=True)
class Item:
    """One signature, or one page of handwriting, in an original file."""

    id: int
    label: str
    role: Role
    writer: int | None
    """Whose it is, or is said to be. A questioned item with None is compared with every writer."""
    name: str
    sha256: str
    region: Region
    provenance: Provenance = field(default_factory=Provenance)
    excluded: str = ""
    """Why it is left out of the comparison. Empty while it takes part."""
    removed: bool = False
    container: Container | None = None
    """What its file was received in."""
    exhibit: int | None = None
    kind: EvidenceKind = EvidenceKind.SIGNATURE
    mends: tuple[Mend, ...] = ()
    """The examiner's corrections to the lines and words of handwriting."""

    def specimen(self, source: Source, overrulings: tuple[Overruling, ...] = ()) -> Specimen:
        """Return it as the pipeline takes it."""
        return Specimen(
            self.label, self.role, source, self.region, self.provenance, overrulings, self.kind, self.mends
        )


@dataclass(frozen=True)
class Annotation:
    """An observation tied to a place on an item."""

    id: int
    """The number that it is shown with."""
    item: int
    shape: Shape
    category: Category
    points: tuple[tuple[float, float], ...]
    """(row, column) in the page's pixels: an arrow's tail and tip, a box's corners, or a note's place."""
    text: str
    removed: bool = False
    page: int | None = None
    """The page that its points are on. None, in a case from before pages were kept, is its item's."""


@dataclass(frozen=True)
class BenchNote:
    """A working note. It is never part of the statement."""

    id: int
    time: datetime.datetime
    """When it was first written."""
    author: str
    text: str
    items: tuple[int, ...] = ()
    removed: bool = False


@dataclass(frozen=True)
class Impression:
    """The examiner's first impression of a questioned item. It cannot be changed or undone."""

    id: int
    """The item's."""
    text: str
    blind: bool
    """Whether the case had never been able to show the item's results."""


@dataclass(frozen=True)
class OverruledCheck:
    """The examiner's decision that a check is wrong about one item, in the comparison with one writer."""

    item: int
    writer: int
    check: Check
    reason: str
    removed: bool = False

    @property
    def id(self) -> tuple[int, int, Check]:
        return self.item, self.writer, self.check


@dataclass(frozen=True)
class Opinion:
    """The examiner's own conclusion on one questioned item and one writer."""

    item: int
    writer: int
    scale: OpinionScale
    conclusion: Conclusion | None
    """None where none has been given."""
    reasons: str = ""
    observations: str = ""
    removed: bool = False
    group: tuple[int, ...] = ()
    """The items that it was given on together, each of which holds the same opinion. Empty for one alone."""

    @property
    def id(self) -> tuple[int, int]:
        return self.item, self.writer


@dataclass(frozen=True)
class SecondOpinion:
    """What one second examiner concluded in a blind copy, under this case's ids."""

    id: int
    examiner: str
    date: datetime.date
    """Of their last opinion."""
    head: str
    """The hash of the last history entry of the copy."""
    opinions: tuple[Opinion, ...]
    impressions: tuple[Impression, ...] = ()
    first_opinions: tuple[Opinion, ...] = ()
    """The first examiner's, as they stood before any of this second examiner's could be seen."""
    earlier_opinions: tuple[Opinion, ...] = ()
    """Where they sent the copy back more than once, their opinions as they first came."""
    origin: str = ""
    """The copy's."""
    recorded_by: str = ""
    """The name in the copy's history, which may be a login."""
    references: tuple[int, ...] = ()
    """Those of this case that they used."""
    own_references: int = 0
    """How many others they used."""
    removed: bool = False


class Settlement(StrEnum):
    """How a disagreement ended."""

    FIRST_REVISED = "first-revised"
    SECOND_REVISED = "second-revised"
    SECOND_CONCURS = "second-concurs"
    BOTH_STAND = "both-stand"
    THIRD_EXAMINER = "third-examiner"

    @property
    def words(self) -> str:
        return say(f"settlement.{self}")


@dataclass(frozen=True)
class Resolution:
    """How a disagreement with a second examiner on one item and one writer ended."""

    second_opinion: int
    item: int
    writer: int
    settlement: Settlement
    text: str
    first: Conclusion | None
    second: Conclusion | None
    """The two conclusions that it is about. It lapses when either changes."""
    removed: bool = False

    @property
    def id(self) -> tuple[int, int, int]:
        return self.second_opinion, self.item, self.writer


@dataclass(frozen=True)
class IssuedFigures:
    """One writer's numbers as they were issued."""

    writer: int
    versions: dict[str, str]
    figures: Figures


@dataclass(frozen=True)
class IssuedReport:
    id: int
    date: datetime.date
    head: str
    """The hash of the last history entry that it was made from, as printed in it."""
    pdf_sha256: str
    figures_sha256: str
    """The stored JSON list of IssuedFigures."""
    figures_format: int = FORMAT_VERSION
    """The case format whose ids that list uses."""
    environment: dict[str, str] = field(default_factory=dict)
    """The system and the libraries that computed it. Empty where they were not recorded."""
    other_files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each part in each type of file, by a name such as "statement.docx"."""
    part: str = "whole"
    """The part that was asked for when it was issued."""
    left_open: tuple[str, ...] = ()
    """The codes of the checklist's points that were open then."""

    @property
    def files(self) -> dict[str, str]:
        return {WHOLE_PDF: self.pdf_sha256, **self.other_files}


@dataclass(frozen=True)
class Change:
    """The records that one step writes. Each replaces the one with its id."""

    details: Details | None = None
    options: Options | None = None
    writers: tuple[Writer, ...] = ()
    items: tuple[Item, ...] = ()
    annotations: tuple[Annotation, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    overrulings: tuple[OverruledCheck, ...] = ()
    charts: tuple[CourtChart, ...] = ()
    impressions: tuple[Impression, ...] = ()
    reports: tuple[IssuedReport, ...] = ()
    spent_labels: tuple[str, ...] = ()
    """Labels that no item here has, but that must not be given again."""
    exhibits: tuple[Exhibit, ...] = ()
    notes: tuple[BenchNote, ...] = ()
    worksheet: tuple[WorksheetLine, ...] = ()
    second_opinions: tuple[SecondOpinion, ...] = ()
    resolutions: tuple[Resolution, ...] = ()
    origin: str = ""
    """In a blind copy's first entry, a digest by which the case that it came from can recognise it."""

    @property
    def final(self) -> bool:
        """Whether it records a first impression or issues a report, neither of which can be undone."""
        return bool(self.impressions or self.reports)


@dataclass(frozen=True)
class Entry:
    """One step in the history."""

    time: datetime.datetime
    actor: str
    software: str
    event: Event
    """For the log alone. The state is made from `change`."""
    change: Change
    format: int = field(default=FORMAT_VERSION, kw_only=True)
    """The case format that it was written in."""

    @property
    def summary(self) -> str:
        return str(self.event)
