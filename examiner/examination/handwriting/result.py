"""What is found of pages of handwriting: frozen plain data, which a case can store as JSON."""

from dataclasses import dataclass

from examiner.formats.region import Box
from examiner.methods.handwriting.habits import PageHabits
from examiner.methods.handwriting.method import WritingOutcome
from examiner.methods.protocol import MethodResults
from examiner.notices import Notice


@dataclass(frozen=True)
class PageFacts:
    """What was measured of one page's writing on its own."""

    label: str
    script: str
    """The id of the kind of writing that it looks like, such as "latin", "capitals" or "unfamiliar"."""
    letters: int
    """The amount of writing, as the number of ordinary letters that have as much line. Without `apart`."""
    lines: tuple[Box, ...]
    """In the scan's pixels, from the top."""
    words: int
    apart: tuple[int, ...]
    """The lines that are unlike the rest of the page, counted from 0. They are weighed on their own."""
    apart_letters: int
    habits: PageHabits


@dataclass(frozen=True, kw_only=True)
class PageFinding(WritingOutcome, MethodResults):
    """One questioned page against the references. Its ratio is given, or withheld with a reason."""

    page: PageFacts
    ratio_withheld: Notice | None
    warnings: tuple[Notice, ...]

    @property
    def label(self) -> str:
        return self.page.label

    @property
    def log10_lr(self) -> float | None:
        return None if self.ratio is None else self.ratio.log10_lr


@dataclass(frozen=True)
class PageExamination:
    """All that was found for one writer's known pages and the pages set against them."""

    versions: dict[str, str]
    references: tuple[PageFacts, ...]
    findings: tuple[PageFinding, ...]
    warnings: tuple[Notice, ...]
    """About the references as a set. They bear on every finding."""

    def finding(self, label: str) -> PageFinding | None:
        return next((finding for finding in self.findings if finding.label == label), None)

    @property
    def pages(self) -> dict[str, PageFacts]:
        return {each.label: each for each in (*self.references, *(each.page for each in self.findings))}
