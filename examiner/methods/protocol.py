"""What the pipeline asks of every method, and what it gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from examiner.features import FeatureRow
from examiner.ink.model import Ink
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

Writing_contra = TypeVar("Writing_contra", contravariant=True)
"""What one kind of evidence is measured from: a signature's `Ink`, or a `Page` of handwriting."""
Measure = TypeVar("Measure")
"""What a method keeps of one item."""
Learned = TypeVar("Learned")
"""What it learns from a writer's references."""
Found = TypeVar("Found")
"""What it finds of a questioned item. It is plain data, so that a case can keep it as JSON."""


class EvidenceKind(StrEnum):
    """What is examined. It chooses the methods."""

    SIGNATURE = "signature"
    HANDWRITING = "handwriting"
    """Lines of text. A page is neither searched for a box nor brought to common terms, as a signature is."""


class InkTerms(Enum):
    """How much of the work of bringing two sides to common terms a method's ink has undergone."""

    AS_SCANNED = auto()
    ONE_GRAIN = auto()
    """A fine scan is made as coarse as the other side."""
    COMMON = auto()
    """It is also turned, reshaped, cropped and broadened to match the other side."""


@dataclass(frozen=True, eq=False)
class MethodInput(Generic[Measure]):
    """One item, as a method sees it."""

    label: str
    measured: Measure
    findings: tuple[Notice, ...]
    """What limits its image."""
    to_scale: bool
    out_of_place: bool = False
    """It is a reference that lies another way than the rest, or has more writing."""
    pen: str = ""
    """The id of the kind of pen that the examiner recorded. Empty if unknown, as is `scanner`."""
    scanner: str = ""
    is_copy: bool = False
    held_comparable: bool = False
    """The examiner has overruled the check that it is comparable with the references."""


@dataclass(frozen=True, eq=False)
class KnownInputs(Generic[Measure]):
    """What a method learns from."""

    references: Sequence[MethodInput[Measure]]
    simulations: Sequence[MethodInput[Measure]]
    settings: Any
    """The request's settings. A method that reads any declares which, as a protocol of its own."""
    spread: Spread


@dataclass(frozen=True)
class MethodResult(Generic[Found]):
    """A method's outcome for one questioned item, or the reason that it is withheld."""

    found: Found | None
    withheld: Notice | None = None
    """Where there is a reason, `found` holds at most the measurements."""
    rows: tuple[FeatureRow, ...] = ()
    """The method's part of the feature table."""


class EvidenceMethod(Protocol[Writing_contra, Measure, Learned, Found]):
    """A way to set a questioned item against references. It keeps nothing: the pipeline remembers."""

    id: str
    version: str
    """Changes whenever a number that it gives does."""
    kind: EvidenceKind
    terms: InkTerms

    def measure(self, writing: Writing_contra, /) -> Measure:
        """Return all that the method needs of one item."""

    def learn(self, known: KnownInputs[Measure]) -> Learned:
        """Return the writer's habits. The references of a signature all show one form of it."""

    def compare(
        self, learned: Learned, questioned: MethodInput[Measure], spoilers: Sequence[Phrase]
    ) -> MethodResult[Found]:
        """`spoilers` are the differences, other than the hand, that remain unless `terms` is COMMON."""


ComparisonMethod: TypeAlias = EvidenceMethod[Ink, Measure, Learned, Found]
"""A method for signatures."""
AnyMethod: TypeAlias = EvidenceMethod[Any, Any, Any, Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class MethodResults:
    """What every method of its kind gave for one questioned item."""

    results: Mapping[str, MethodResult[Any]]
    """By each method's id, in the order of the table."""

    def result(self, method: EvidenceMethod[Any, Any, Any, Found]) -> MethodResult[Found]:
        return self.results[method.id]

    @property
    def rows(self) -> tuple[FeatureRow, ...]:
        """The whole feature table."""
        return tuple(row for each in self.results.values() for row in each.rows)

    @property
    def reasons(self) -> tuple[Notice, ...]:
        """Why outcomes are withheld."""
        return tuple(each.withheld for each in self.results.values() if each.withheld)
