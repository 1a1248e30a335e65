"""A corpus file, decoded once and measured once in each condition."""

from dataclasses import replace
from pathlib import Path

from examiner.examination.locating import Located, locate
from examiner.examination.measuring import Measured, Sizing, extract, measure
from examiner.examination.specimen import FileSource, Hint, Role, Specimen
from examiner.formats.decoding import count_pages, decode
from examiner.formats.region import Region, cut_out
from examiner.formats.scan import Scan
from examiner.validation.conditions import Condition, treat
from examiner.validation.plan import CLEAN, UNKNOWN_SCALE


class Sample:
    """Raises UnusableImage where the file, or the file in some condition, holds nothing to measure."""

    def __init__(self, path: Path, label: str, role: Role) -> None:
        source = FileSource(path)
        data = source.read()
        pages: dict[int, Scan] = {}

        def page(number: int) -> Scan:
            if number not in pages:
                pages.clear()
                pages[number] = decode(data, number)
            return pages[number]

        region = locate(page, count_pages(data), Hint()).region
        scan = page(region.page)
        self._scan = scan if region.box is None else Scan(cut_out(scan, region), scan.dpi)
        self._specimen = Specimen(label, role, source, Region())
        self._measured: dict[tuple[str, Sizing], Measured] = {}
        self.measured(CLEAN, Sizing())

    @property
    def scale_known(self) -> bool:
        return self._scan.dpi is not None

    def measured(self, condition: str, sizing: Sizing) -> Measured:
        """Return the measurements. A reference is treated only by a condition that treats references."""
        if self._specimen.role is Role.REFERENCE and (
            condition == UNKNOWN_SCALE or not Condition(condition).treats_references
        ):
            condition = CLEAN
        sizing = sizing.bearing_on(self.scale_known and condition != UNKNOWN_SCALE)
        if (condition, sizing) not in self._measured:
            scan = self._treated(condition)
            measurements = measure(scan, Region(), extract(scan, Region(), sizing))
            self._measured[condition, sizing] = Measured(
                self._specimen,
                Located(Region()),
                measurements,
                lambda: extract(self._treated(condition), Region(), sizing),
            )
        return self._measured[condition, sizing]

    def _treated(self, condition: str) -> Scan:
        if condition == UNKNOWN_SCALE:
            return replace(self._scan, dpi=None)
        # Seeded by the content, so that moving or renaming a corpus changes no figure.
        scan = treat(self._scan, Condition(condition), self._specimen.source.sha256)
        return scan if self.scale_known else replace(scan, dpi=None)
