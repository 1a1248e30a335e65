"""Read and describe pages of handwriting, and remember the work."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from cachetools import LRUCache

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.examination.extracting import place_key
from examiner.examination.handwriting.result import PageFacts
from examiner.examination.result import Failure, Reading, or_failure
from examiner.examination.specimen import Check, Role, Source, Specimen
from examiner.formats.decoding import count_pages
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.model import WORKING_DPI
from examiner.ink.paper import gray_of
from examiner.methods import density
from examiner.methods.handwriting.description import PageDescription, read_upright
from examiner.methods.handwriting.mends import SPLITS, Mend
from examiner.methods.handwriting.model import Model
from examiner.methods.handwriting.page import Page
from examiner.methods.protocol import AnyMethod, EvidenceKind, MethodInput
from examiner.methods.table import HANDWRITING, methods_for
from examiner.notices import Notice
from examiner.remembering import remembered
from examiner.workers import Progress, workers

MOST_PAGES_OF_A_FILE = 200
MOSTLY_TYPE = "unusable.mostly-type"
_PAGES_KEPT = 4
_GRAY_BYTES = 300_000_000
_DESCRIPTION_BYTES = 200_000_000
"""Room for about 150 full pages."""


@dataclass(frozen=True, eq=False)
class _Measures:
    by_method: Mapping[str, Any]
    dpi: float | None
    bilevel: bool
    density: density.Measurement | None


@dataclass(frozen=True, eq=False)
class DescribedPage:
    specimen: Specimen
    reading: Reading
    by_method: Mapping[str, Any]
    """What each method keeps of it, by the method's id."""

    @property
    def description(self) -> PageDescription:
        return cast(PageDescription, self.by_method[HANDWRITING.id])

    @property
    def label(self) -> str:
        return self.specimen.label

    @property
    def facts(self) -> PageFacts:
        own = self.description
        return PageFacts(
            label=self.label,
            script=own.main.script,
            letters=own.main.letters,
            lines=own.line_boxes,
            words=own.words,
            apart=own.apart,
            apart_letters=own.apart_sample.letters if own.apart_sample else 0,
            habits=own.habits,
        )

    def input_for(self, method: AnyMethod) -> MethodInput[Any]:
        return MethodInput(
            label=self.label,
            measured=self.by_method[method.id],
            findings=self.reading.notices,
            to_scale=self.reading.dpi is not None,
            held_comparable=self.specimen.overrules(Check.NOT_COMPARABLE),
        )

    def parted(self) -> "DescribedPage":
        """Return the page with the lines set apart that are somewhat unlike the rest."""
        description = self.description.parted or self.description
        reading = replace(self.reading, notices=_notices(self.specimen, description))
        return DescribedPage(self.specimen, reading, {**self.by_method, HANDWRITING.id: description})


class PageReader:
    """Works from any thread. Raises UnusableImage for a file or a region with no handwriting."""

    def __init__(self, scan: Callable[[Source, int], Scan]) -> None:
        self._scan = scan
        self._pages: LRUCache[Hashable, Page] = LRUCache(_PAGES_KEPT)
        self._grays: LRUCache[Hashable, Levels] = LRUCache(_GRAY_BYTES, lambda each: each.nbytes)
        self._measures: LRUCache[Hashable, _Measures] = LRUCache(
            _DESCRIPTION_BYTES, lambda each: each.by_method[HANDWRITING.id].nbytes
        )

    def region(self, specimen: Specimen) -> Region:
        """Return the box that was asked for, or else the whole page."""
        where = specimen.where
        if isinstance(where, Region):
            return where
        if where.page is None and (count := count_pages(specimen.source.read())) > 1:
            raise UnusableImage.of("unusable.box-without-page", count=count)
        page = where.page or 1
        box = where.file_box and self._scan(specimen.source, page).from_file_box(where.file_box)
        return Region(page, box, dpi=where.dpi)

    def pixels(self, specimen: Specimen) -> Levels:
        """Return the whole scan. Many are kept, in gray, so that cuttings from every page come at once."""
        return self._gray(specimen.source, self.region(specimen).page)

    def page(self, specimen: Specimen) -> Page:
        return self._page(specimen.source, self.region(specimen), specimen.mends)

    def described(self, specimen: Specimen) -> DescribedPage:
        if specimen.role is Role.SIMULATION:
            raise UnusableImage.of("unusable.simulated-page")
        source, region = specimen.source, self.region(specimen)
        kept = self._measured(source, region, specimen.mends)
        reading = Reading(
            label=specimen.label,
            role=specimen.role,
            name=source.name,
            sha256=source.sha256,
            region=region,
            dpi=kept.dpi,
            bilevel=kept.bilevel,
            density=kept.density,
            notices=_notices(specimen, kept.by_method[HANDWRITING.id]),
        )
        return DescribedPage(replace(specimen, where=region), reading, kept.by_method)

    def each_described(
        self, specimens: Sequence[Specimen], progress: Progress
    ) -> Iterator[DescribedPage | Failure]:
        with workers(progress, len(specimens)) as pool:
            for each in pool.spread(or_failure(self.described), specimens):
                pool.count(each.label)
                yield each

    @remembered(lambda self: self._grays, key=place_key)
    def _gray(self, source: Source, page: int) -> Levels:
        return gray_of(self._scan(source, page).pixels)

    @remembered(lambda self: self._pages, key=place_key)
    def _page(self, source: Source, region: Region, mends: tuple[Mend, ...]) -> Page:
        return read_upright(self._scan(source, region.page), region, mends, Model.load())

    @remembered(lambda self: self._measures, key=place_key)
    def _measured(self, source: Source, region: Region, mends: tuple[Mend, ...]) -> _Measures:
        page = self._page(source, region, mends)
        if page.among_type:
            raise UnusableImage.of(MOSTLY_TYPE)
        dpi = round(WORKING_DPI / page.ink.scale) if page.ink.scale_known else None
        by_method = {method.id: method.measure(page) for method in methods_for(EvidenceKind.HANDWRITING)}
        return _Measures(by_method, dpi, page.ink.bilevel, density.measure(page.ink))


def _notices(specimen: Specimen, description: PageDescription) -> tuple[Notice, ...]:
    label, notices = specimen.label, []
    if apart := description.apart:
        text_id = "lines-apart.one" if len(apart) == 1 else "lines-apart.several"
        notices.append(Notice.of(text_id, label=label, first=apart[0] + 1, last=apart[-1] + 1))
    if description.quarter_turns:
        notices.append(Notice.of("page-turned", label=label, degrees=90 * description.quarter_turns))
    if description.signatures:
        notices.append(Notice.of("signature-left-out", label=label))
    actions = [each.action for each in specimen.mends]
    if splits := [each for each in SPLITS if each in actions]:
        notices.append(Notice.of(f"page-split.{splits[0]}", label=label))
    if count := sum(each not in SPLITS for each in actions):
        notices.append(Notice.of("page-mended", label=label, count=count))
    return tuple(notices)
