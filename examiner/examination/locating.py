"""Decide which part of a file is the signature, so that a whole page is never measured as one."""

from collections.abc import Callable
from dataclasses import dataclass

from examiner.errors import UnusableImage
from examiner.examination.specimen import Hint
from examiner.imaging.finding import clear_find, find_signatures, is_whole_page, with_margin
from examiner.imaging.region import Box, Region
from examiner.imaging.scan import Scan
from examiner.notices import Notice

MOST_PAGES_SEARCHED = 10

Pages = Callable[[int], Scan]
"""Decodes one file's pages, counted from 1."""


class NeedsChoice(UnusableImage):
    """The file is a document in which no single signature stands out."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}. Add it in the window to choose there, or list its signatures with `examiner find` and "
            "write FILE@PAGE:LEFT,TOP,WIDTH,HEIGHT for one, FILE@PAGE for a page, or FILE@all for every one"
        )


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
            raise NeedsChoice(f"it has {page_count} pages, and the box names none")
        return Located(Region(page, pages(page).from_file_box(hint.file_box), dpi=hint.dpi))
    if hint.page is None and page_count > MOST_PAGES_SEARCHED:
        raise NeedsChoice(f"it has {page_count} pages")
    numbers = [hint.page] if hint.page else range(1, page_count + 1)
    candidates: list[Located] = []
    proposed = 0
    for page in numbers:
        scan = pages(page)
        if not _is_document(scan, hint):
            candidates.append(Located(Region(page, dpi=hint.dpi)))
            proposed += 1
        elif finds := find_signatures(scan):
            clear = clear_find(finds)
            proposed += 1 if clear else len(finds)
            if clear:
                candidates.append(_found(scan, page, clear.box, hint))
    if proposed == len(candidates) == 1:
        return candidates[0]
    if proposed == 0:
        raise NeedsChoice("it is a whole page, and no signature was found on it")
    raise NeedsChoice(f"it is a document with {proposed} possible signature(s), and none stands out")


def locate_all(pages: Pages, page_count: int, hint: Hint) -> list[Located]:
    """Return every signature in the file, as on a specimen sheet."""
    located = []
    for page in [hint.page] if hint.page else range(1, page_count + 1):
        scan = pages(page)
        if _is_document(scan, hint):
            located += [_found(scan, page, find.box, hint) for find in find_signatures(scan)]
        else:
            located.append(Located(Region(page, dpi=hint.dpi)))
    if not located:
        raise UnusableImage("no signature was found in it")
    return located


def _is_document(scan: Scan, hint: Hint) -> bool:
    return is_whole_page(Scan(scan.pixels, hint.dpi or scan.dpi))


def _found(scan: Scan, page: int, tight: Box, hint: Hint) -> Located:
    box = with_margin(tight, scan)
    place = ",".join(map(str, scan.to_file_box(box)))
    message = f"The file is a whole page. The signature found on page {page}, in the box {place}, was used."
    return Located(Region(page, box, dpi=hint.dpi), Notice("found-on-page", message))
