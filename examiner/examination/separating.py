"""Split a found box that holds several signatures, where the user asked for every signature (FILE@all)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from examiner.detection.finder import in_reading_order
from examiner.errors import UnusableImage
from examiner.examination.extracting import Measurer
from examiner.examination.several_signatures import Writing, as_model, signatures_in
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Hint, Role, Source, Specimen
from examiner.formats.region import Box, Region
from examiner.ink.model import Ink


class Separator:
    """Parts signatures by the same signs for which an examination would withhold them."""

    def __init__(self, measurer: Measurer, references: Sequence[Specimen]) -> None:
        self._measurer = measurer
        self._models: dict[tuple[str, Region | Hint], Writing] = {}
        for each in references:
            with suppress(UnusableImage):  # It is reported in its turn.
                self._models[each.source.sha256, each.where] = as_model(self._writing(each))

    def separate(self, source: Source, hint: Hint) -> list[Hint]:
        """Return a hint for each signature at one of `locate_all`'s places."""
        try:
            scan = self._measurer.scan(source, page := hint.page or 1)
            region = Region(page, hint.file_box and scan.from_file_box(hint.file_box), dpi=hint.dpi)
            writing = self._writing(Specimen("", Role.QUESTIONED, source, region))
        except UnusableImage:
            return [hint]
        others = [model for place, model in self._models.items() if place != (source.sha256, hint)]
        boxes = in_reading_order(list(map(_box, signatures_in(writing, others))))
        return [replace(hint, file_box=scan.to_file_box(box)) for box in boxes] if boxes[1:] else [hint]

    def _writing(self, specimen: Specimen) -> Writing:
        return self._measurer.measured(specimen, Sizing()).writing


def _box(ink: Ink) -> Box:
    corners = ink.to_scan(np.array([(0, 0), ink.mask.shape]) - 0.5) + 0.5
    (top, left), (bottom, right) = np.rint(corners).astype(int).tolist()
    return Box(left, top, right - left, bottom - top)
