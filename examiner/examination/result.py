"""What the pipeline returns: frozen plain data, which a case can store as JSON."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from examiner.errors import UnusableImage
from examiner.examination.drift import Drift
from examiner.examination.handwriting.result import PageExamination, PageFinding
from examiner.examination.mark_origin import MarkOrigin
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Role, Specimen, in_label_order
from examiner.features import FeatureRow
from examiner.formats.document_facts import PdfFacts
from examiner.formats.region import Region
from examiner.methods import density
from examiner.methods.density.rule import DensityOutcome as DensityOutcome
from examiner.methods.density.rule import DensityRule as DensityRule
from examiner.methods.graphometry import FeatureComparison
from examiner.methods.protocol import MethodResults
from examiner.methods.strokes import Evidence, Ratio
from examiner.methods.table import DENSITY, GRAPHOMETRY, STROKES
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

T = TypeVar("T")


@dataclass(frozen=True)
class Reading:
    """What was measured of one specimen on its own, before any comparison."""

    label: str
    role: Role
    name: str
    sha256: str
    region: Region
    dpi: float | None
    """None where the scale is unknown or could not be used."""
    bilevel: bool
    density: density.Measurement | None
    notices: tuple[Notice, ...]
    origin: MarkOrigin = field(default_factory=MarkOrigin)
    features: dict[str, float | None] = field(default_factory=dict)
    """The measured features by key, as the specimen was scanned."""


@dataclass(frozen=True)
class Document:
    """A PDF that holds some of the items."""

    name: str
    sha256: str
    labels: tuple[str, ...]
    facts: PdfFacts


@dataclass(frozen=True)
class Failure:
    """A specimen that could not be used."""

    label: str
    role: Role
    name: str
    why: Phrase

    @property
    def cause(self) -> str:
        return str(self.why)

    @property
    def phrase(self) -> Phrase:
        return Phrase.of("unusable.named", name=self.name, cause=self.why)

    @property
    def message(self) -> str:
        return str(self.phrase)


def or_failure(work: Callable[[Specimen], T]) -> Callable[[Specimen], T | Failure]:
    """Make the work return a Failure for a file that cannot be used."""

    def attempt(specimen: Specimen) -> T | Failure:
        try:
            return work(specimen)
        except UnusableImage as error:
            return Failure(specimen.label, specimen.role, specimen.source.name, error.phrase)

    return attempt


class Limit(StrEnum):
    """A condition that limits one comparison. A report names these, and quotes their error rates."""

    BLACK_AND_WHITE = "black-and-white"
    COARSE = "coarse"
    """The scan has few pixels, or heavy JPEG damage."""
    OTHER_PEN = "other-pen"
    RESHAPED = "reshaped"
    """A turn, a mirroring, a squeeze or a perspective was undone."""
    PART_ONLY = "part-only"
    """One side has writing that the other lacks, and only the part that both have was compared."""
    SHARED_MARKS = "shared-marks"
    """A stamp or print that stands on several items was taken out."""
    OBSCURED = "obscured"
    """Some of the writing lies on lines, print or a stamp."""


@dataclass(frozen=True)
class Finding(MethodResults):
    """One questioned signature against the references. Each result is given, or withheld with a reason."""

    reading: Reading
    score: float | None
    """The log10 ratio before bounding. It is still given for one that is too similar or not comparable."""
    ratio: Ratio | None
    ratio_withheld: Notice | None
    bilevel_evidence: bool
    """Whether the strokes were compared without their ink pattern."""
    closest_reference: str | None
    warnings: tuple[Notice, ...]
    """About this signature: its image, and any copy of it."""
    copies: tuple[str, ...] = ()
    """The labels of the signatures that it superimposes on."""
    compared_with: tuple[str, ...] = ()
    """The labels of the references that it was compared with: of the form that fits it, and of its period."""
    limits: tuple[Limit, ...] = ()
    obstacle: Notice | None = None
    """The check that it failed, so that no method has an outcome."""

    @property
    def label(self) -> str:
        return self.reading.label

    @property
    def log10_lr(self) -> float | None:
        return None if self.ratio is None else self.ratio.log10_lr

    @property
    def evidence(self) -> Evidence | None:
        """What `score` was computed from. It does not depend on the calibration, and nor does any check."""
        return self.result(STROKES).found

    @property
    def density(self) -> DensityOutcome | None:
        return self.result(DENSITY).found

    @property
    def density_withheld(self) -> Notice | None:
        return self.result(DENSITY).withheld

    @property
    def density_rows(self) -> tuple[FeatureRow, ...]:
        return self.result(DENSITY).rows

    @property
    def graphometry(self) -> FeatureComparison | None:
        return self.result(GRAPHOMETRY).found


@dataclass(frozen=True)
class Examination:
    """All that was found for one writer's references and the signatures set against them."""

    versions: dict[str, str]
    variant: density.Variant
    sizing: Sizing
    references: tuple[Reading, ...]
    simulations: tuple[Reading, ...]
    counted: tuple[str, ...]
    """The references of the form that most of them show."""
    distances_from_others: dict[str, float]
    """By label: how far a reference's strokes are, on average, from those of the others of its form."""
    reference_rows: tuple[FeatureRow, ...]
    """The feature table with no questioned signature in it."""
    density_rule: DensityRule | None
    density_withheld: Notice | None
    warnings: tuple[Notice, ...]
    """About the references as a set. They bear on every finding."""
    failures: tuple[Failure, ...]
    """The specimens, of any role, that could not be used."""
    findings: tuple[Finding, ...] = ()
    """One for each questioned signature that could be used, in the order given."""
    further_forms: tuple[tuple[str, ...], ...] = ()
    """The references of each other form of the signature, such as a short one."""
    documents: tuple[Document, ...] = ()
    drift: Drift | None = None
    """How the references change over time. None where too few are dated."""
    pages: tuple[Reading, ...] = ()
    """Of the handwriting, in every role. The fields above, but for `failures`, are about signatures alone."""
    handwriting: PageExamination | None = None

    def uses(self, label: str) -> bool:
        """Return whether a reference belongs to any form."""
        return any(label in form for form in (self.counted, *self.further_forms))

    def row_labels(self, finding: Finding | None) -> tuple[str, ...]:
        """Return whose values a finding's feature rows hold, or those of `reference_rows`."""
        return finding.compared_with if finding and finding.graphometry else self.counted

    @property
    def results(self) -> list[Finding | Failure]:
        """A finding or a failure for each questioned signature, by label."""
        failed = [failure for failure in self.failures if failure.role is Role.QUESTIONED]
        return in_label_order([*self.findings, *failed])

    @property
    def every_result(self) -> list[Finding | PageFinding | Failure]:
        """Likewise, with the findings on pages of handwriting."""
        return in_label_order([*self.results, *self.page_findings])

    @property
    def readings(self) -> dict[str, Reading]:
        questioned = (finding.reading for finding in self.findings)
        return {
            reading.label: reading
            for reading in (*self.references, *questioned, *self.simulations, *self.pages)
        }

    @property
    def page_findings(self) -> tuple[PageFinding, ...]:
        return self.handwriting.findings if self.handwriting else ()

    def finding(self, label: str) -> Finding | None:
        return next((finding for finding in self.findings if finding.label == label), None)
