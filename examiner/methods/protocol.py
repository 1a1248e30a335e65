"""What the pipeline asks of every method, and what it gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Protocol, TypeVar

from examiner.features import FeatureRow
from examiner.ink.model import Ink
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

Measure = TypeVar("Measure")
"""What a method keeps of one item."""
Learned = TypeVar("Learned")
"""What it learns from a writer's references."""
Found = TypeVar("Found")
"""What it finds of a questioned item."""


class EvidenceKind(StrEnum):
    """What is examined. It chooses the methods."""

    SIGNATURE = "signature"
    HANDWRITING = "handwriting"
    """Lines of text. Its method pools whole pages, and has its own stages in `examination.handwriting`."""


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
    out_of_place: bool
    """It is a reference that lies another way than the rest, or has more writing."""
    pen: str
    """The id of the kind of pen that the examiner recorded. Empty if unknown, as is `scanner`."""
    scanner: str
    is_copy: bool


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


class ComparisonMethod(Protocol[Measure, Learned, Found]):
    """A way to set a questioned item against references. It keeps nothing: the pipeline remembers."""

    id: str
    version: str
    """Changes whenever a number that it gives does."""
    kind: EvidenceKind
    terms: InkTerms

    def measure(self, ink: Ink) -> Measure:
        """Return all that the method needs of one item."""

    def learn(self, known: KnownInputs[Measure]) -> Learned:
        """Return the writer's habits, from references that show one form of the signature."""

    def compare(
        self, learned: Learned, questioned: MethodInput[Measure], spoilers: Sequence[Phrase]
    ) -> MethodResult[Found]:
        """`spoilers` are the differences, other than the hand, that remain unless `terms` is COMMON."""


AnyMethod = ComparisonMethod[Any, Any, Any]
