"""State a finding's ratio, whether it is about a signature or a page of handwriting."""

from collections.abc import Iterable

from examiner.examination.handwriting.result import PageFinding
from examiner.examination.result import Finding
from examiner.examination.verbal import VerbalScale
from examiner.wording.handwriting import page_statement, page_words
from examiner.wording.phrases import say
from examiner.wording.results import RatioWords, ratio_words


def words_for(finding: Finding | PageFinding, scale: VerbalScale) -> RatioWords:
    return page_words(finding, scale) if isinstance(finding, PageFinding) else ratio_words(finding, scale)


def in_full(finding: Finding | PageFinding, scale: VerbalScale) -> str:
    """Return the band, the result, and what it cannot exclude."""
    words = words_for(finding, scale)
    if isinstance(finding, PageFinding):
        return f"{words.band}. {page_statement(finding, scale)}"
    return f"{words.band}. {words.sentence} {words.caveat}".strip()


def first_caution(cautions: Iterable[str]) -> str:
    """Return the first that is not empty, and how many follow it."""
    first, *rest = list(filter(None, cautions)) or [""]
    return say("outcome.more-warnings", first=first, count=len(rest)) if rest else first
