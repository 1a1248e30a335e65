"""Stage 1, locate: decide which part of a file is the signature. A whole page is never measured as one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from examiner.detection.finder import (
    CLEAR_CONFIDENCE,
    Find,
    clear_find,
    find_signatures,
    is_whole_page,
    needs_searching,
    with_margin,
)
from examiner.detection.first_look import is_blank
from examiner.errors import UnusableImage
from examiner.examination.mark_origin import overlooked
from examiner.examination.specimen import Hint
from examiner.formats.region import Box, Region, scanned_pixels
from examiner.formats.scan import Scan
from examiner.methods.handwriting.recognition import is_handwriting
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

MOST_PAGES_SEARCHED = 10
_MOST_OF_A_PAGE = 0.25

Pages = Callable[[int], Scan]
"""Decodes one file's pages, counted from 1."""


class NeedsChoice(UnusableImage):
    """The file is a document in which no single signature stands out."""

    def __init__(self, cause_id: str, /, **fields: object) -> None:
        super().__init__(Phrase.of("unusable.needs-choice", cause=Phrase.of(cause_id, **fields)))


class IsHandwriting(UnusableImage):
    """What was given as a signature is lines of text."""

    def __init__(self) -> None:
        super().__init__(Phrase.of("unusable.handwriting"))


@dataclass(frozen=True)
class Located:
    region: Region
    notice: Notice | None = None
    """Says what was chosen, where the user did not choose."""


def locate(pages: Pages, page_count: int, hint: Hint) -> Located:
    """Return the box that was asked for, the whole of a crop, or a document's single clear signature."""
    if hint.file_box is not None:
        page = hint.page or 1
        if hint.page is None and page_count > 1:
            raise NeedsChoice("unusable.box-without-page", count=page_count)
        region = Region(page, pages(page).from_file_box(hint.file_box), dpi=hint.dpi)
        if _holds_a_page(pages(page), region):
            raise NeedsChoice("unusable.box-of-several")
        return Located(region)
    if hint.page is None and page_count > MOST_PAGES_SEARCHED:
        raise NeedsChoice("unusable.many-pages", count=page_count)
    numbers = [hint.page] if hint.page else range(1, page_count + 1)
    candidates: list[Located] = []
    proposed, handwritten = 0, False
    for page in numbers:
        scan = pages(page)
        if not _needs_searching(scan, hint):
            candidates.append(Located(Region(page, dpi=hint.dpi)))
            proposed += 1
        elif is_handwriting(scan, Region(page, dpi=hint.dpi)):
            handwritten = True
        elif finds := find_signatures(scan):
            clear = clear_find(finds)
            proposed += 1 if clear else len(finds)
            if clear:
                candidates.append(_found(scan, page, clear.box, hint))
    if proposed == 0:
        if handwritten:
            raise IsHandwriting
        boxes = [(page, find.box) for page in numbers for find in overlooked(pages(page), ())]
        candidates, proposed = [_found(pages(page), page, box, hint) for page, box in boxes], len(boxes)
    if proposed == len(candidates) == 1:
        return candidates[0]
    if proposed == 0:
        if all(is_blank(pages(page)) for page in numbers):
            raise NeedsChoice("unusable.blank")
        if not any(is_whole_page(replace(pages(page), dpi=hint.dpi or pages(page).dpi)) for page in numbers):
            raise NeedsChoice("unusable.only-print")
        raise NeedsChoice("unusable.whole-page")
    raise NeedsChoice("unusable.no-clear-signature", count=proposed)


def proposals(scan: Scan) -> list[Find]:
    """Return what the finder proposes, and then what only a PDF's structure shows."""
    finds = find_signatures(scan)
    return finds + overlooked(scan, finds)


def locate_all(pages: Pages, page_count: int, hint: Hint) -> list[Hint]:
    """Return where each signature in the file is, as on a specimen sheet."""
    hints = []
    for page in [hint.page] if hint.page else range(1, page_count + 1):
        scan = pages(page)
        finds = proposals(scan)
        if _needs_searching(scan, hint) or _lie_apart(finds, scan):
            hints += [Hint(page, scan.to_file_box(with_margin(find.box, scan)), hint.dpi) for find in finds]
        else:
            hints.append(Hint(page, dpi=hint.dpi))
    if not hints:
        raise UnusableImage.of("unusable.no-signature")
    return hints


def _lie_apart(finds: list[Find], scan: Scan) -> bool:
    """Return whether a crop has signatures in rows well apart. Close rows can be one name."""
    boxes = [with_margin(find.box, scan) for find in finds if find.confidence >= CLEAR_CONFIDENCE]
    return len(boxes) > 1 and all(upper.top + upper.height <= lower.top for upper, lower in pairwise(boxes))


def _holds_a_page(scan: Scan, region: Region) -> bool:
    """Return whether a box takes in so much of a document that it cannot be one signature."""
    inside = scanned_pixels(scan, region)
    return inside.size > _MOST_OF_A_PAGE * scan.pixels.size and is_whole_page(
        Scan(inside, region.dpi or scan.dpi)
    )


def _needs_searching(scan: Scan, hint: Hint) -> bool:
    return needs_searching(replace(scan, dpi=hint.dpi or scan.dpi))


def _found(scan: Scan, page: int, tight: Box, hint: Hint) -> Located:
    box = with_margin(tight, scan)
    place = {side: int(length) for side, length in scan.to_file_box(box)._asdict().items()}
    return Located(Region(page, box, dpi=hint.dpi), Notice.of("found-on-page", page=page, **place))
