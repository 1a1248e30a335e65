"""What the window and the report may see of an examination's images."""

from collections.abc import Sequence

from cachetools import LRUCache

from examiner.examination.grouping import Grouping, group_up
from examiner.examination.handwriting.pairing import group_pages
from examiner.examination.intake import admit
from examiner.examination.locating import Located
from examiner.examination.pairing import as_paired
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request, Settings
from examiner.examination.result import Examination, Reading
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Source, Specimen
from examiner.examination.workings import Workings
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.model import Ink
from examiner.methods.protocol import EvidenceKind
from examiner.remembering import remembered
from examiner.workers import Progress

_UNSTAMPED_KEPT = 32


def lost_shared_marks(reading: Reading) -> bool:
    """Return whether a stamp or print that other items bear too was taken out before it was measured."""
    return any(notice.code == "shared-marks" for notice in reading.notices)


class Images:
    """Gives scans, inks and workings from any thread. It reuses a pipeline's work and changes no result."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.reader = pipeline.reader
        self._unstamped: LRUCache[tuple[str, str], Ink] = LRUCache(_UNSTAMPED_KEPT)
        self._groupings: LRUCache[str, Grouping] = LRUCache(2)

    def scan(self, source: Source, page: int) -> Scan:
        return self._pipeline.measurer.scan(source, page)

    def ink(self, specimen: Specimen, sizing: Sizing) -> Ink:
        """Return the writing as it is extracted from this item alone."""
        if specimen.kind is EvidenceKind.HANDWRITING:
            return self.reader.page(specimen).ink
        return self._pipeline.measurer.ink(specimen, sizing)

    def measured_ink(self, request: Request, examination: Examination, label: str) -> Ink:
        """Return the writing that an item's reading is of. Any shared stamp is among its removed marks."""
        if not lost_shared_marks(examination.readings[label]):
            return self.ink(request.specimen(label), examination.sizing)
        return self._without_shared_marks(request, examination, label)

    def require_writing(self, source: Source, region: Region) -> Located:
        """Raise UnusableImage if the region has no writing to measure."""
        return admit(self._pipeline.measurer, source, region)

    def workings(self, request: Request, examination: Examination, label: str) -> Workings | None:
        """Return how a questioned signature was compared, or None if it was not."""
        return self._pipeline.workings(request, examination, label)

    @remembered(
        lambda self: self._groupings,
        key=lambda _, specimens, settings, progress: Request(as_paired(specimens), settings).key,
    )
    def grouping(self, specimens: Sequence[Specimen], settings: Settings, progress: Progress) -> Grouping:
        """Return the specimens against each other."""
        if specimens and all(each.kind is EvidenceKind.HANDWRITING for each in specimens):
            return group_pages(specimens, settings.handwriting_model, self.reader, progress)
        return group_up(specimens, settings, self._pipeline.measurer, progress)

    @remembered(lambda self: self._unstamped, key=lambda _, request, __, label: (request.key, label))
    def _without_shared_marks(self, request: Request, examination: Examination, label: str) -> Ink:
        return self._pipeline.unstamped(request, examination, label).ink()
