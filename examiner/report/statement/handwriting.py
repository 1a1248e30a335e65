"""The results for handwriting, as the statement gives them."""

from collections.abc import Iterator
from typing import NamedTuple

from examiner.examination.handwriting.result import PageFinding
from examiner.examination.verbal import VerbalScale
from examiner.validation.handwriting.rates import nearest_rates
from examiner.wording.handwriting import apart_part, main_part, page_words, rates_sentence, writing_words
from examiner.wording.phrases import say
from examiner.wording.results import RatioWords

_FOR_A_JUDGE = ("unfamiliar-writing", "own-background")
"""The codes of the warnings that the statement repeats."""


class WeighedPart(NamedTuple):
    """A page, or its lines that stand apart."""

    name: str
    log10_lr: float | None
    words: RatioWords
    cautions: list[str]
    """What holds whichever writer it is set against."""
    remarks: list[str]
    rates: str
    """A sentence on the tests nearest to it. Empty where it has no ratio."""


def weighed_parts(
    finding: PageFinding, versions: dict[str, str], scale: VerbalScale
) -> Iterator[WeighedPart]:
    page, words = finding.page, page_words(finding, scale)
    if finding.ratio is None:
        yield WeighedPart(page.label, None, words, [], [words.sentence], "")
        return
    warnings = [each.message for each in finding.warnings if each.code in _FOR_A_JUDGE]
    apart = [each.message for each in finding.warnings if each.code == "lines-apart"]
    parts = (
        (main_part(page), finding.ratio, page.letters),
        (page.apart and apart_part(page), finding.apart_ratio, page.apart_letters),
    )
    for name, ratio, letters in parts:
        if name and ratio:
            words = writing_words(ratio, scale)
            rates = rates_sentence(nearest_rates(ratio, letters, finding.reference_letters, versions))
            cautions = [say("writing.statement.untested"), words.caveat, *apart]
            yield WeighedPart(name, ratio.log10_lr, words, cautions, warnings, rates)
            warnings = []
