"""Set questioned pages against one writer's known pages."""

from collections.abc import Sequence

from examiner.examination.handwriting.reading import DescribedPage
from examiner.examination.handwriting.result import PageExamination, PageFinding
from examiner.examination.specimen import Check
from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.description import Description
from examiner.methods.handwriting.explanation import telling_shapes
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.weighing import (
    LEAST_LETTERS,
    STANDS_APART,
    Obstacle,
    Weighing,
    WritingRatio,
    comparable,
    weigh,
)
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Progress

_OUTLIER = -1.0
"""A known page with a log10 ratio this low against the other known pages is pointed out."""


def examine_pages(
    references: Sequence[DescribedPage], questioned: Sequence[DescribedPage], model: Model, progress: Progress
) -> PageExamination:
    findings = []
    for done, page in enumerate(questioned):
        progress(done, len(questioned))
        findings.append(_finding(page, references, model))
    return PageExamination(
        versions=model.versions,
        references=tuple(each.facts for each in references),
        findings=tuple(findings),
        warnings=tuple(_outliers(references, model)),
    )


def _pooled(pages: Sequence[DescribedPage], model: Model) -> Sample:
    return model.sample(Tally.of_all([each.description.main_tally for each in pages]))


def _outliers(references: Sequence[DescribedPage], model: Model) -> list[Notice]:
    notices = []
    for page in references:
        own = page.description.main
        if others := [
            each for each in references if each is not page and comparable(own, each.description.main)
        ]:
            ratio = weigh([own], [_pooled(others, model)], model).ratio(0, 0)
            if ratio and ratio.log10_lr <= _OUTLIER:
                notices.append(Notice.of("reference-outlier.page", label=page.label))
    return notices


def _finding(page: DescribedPage, references: Sequence[DescribedPage], model: Model) -> PageFinding:
    own, notices = page.description, page.reading.notices
    if not references:
        return PageFinding(page.facts, None, None, Notice.of("no-references.pages"), notices)
    overruled = page.specimen.overrules(Check.NOT_COMPARABLE)
    used = [each for each in references if comparable(own.main, each.description.main)] or list(references)
    known = _pooled(used, model)
    if own.parted and _point_both_ways(own.parted, known, model):
        page = page.described_as(own.parted)
        own, notices = page.description, page.reading.notices
    parts = [own.main, *own.lines, *([own.apart_sample] if own.apart_sample else [])]
    weighed = weigh(parts, [known], model, whatever_the_script=overruled)
    alone = weigh([own.main], [each.description.main for each in references], model)
    copies = [
        each.label for place, each in enumerate(references) if alone.obstacle(0, place) is Obstacle.COPY
    ]
    withheld = (
        Notice.of("too-similar.page", label=page.label, other=copies[0])
        if copies
        else _reason(weighed, page.label, own.main, known)
    )
    ratio = None if withheld else weighed.ratio(0, 0)
    ratios = [None if withheld else weighed.ratio(row, 0) for row in range(1, len(parts))]
    unused = [each.label for each in references if each not in used]
    warnings = (
        withheld,
        *notices,
        _background(ratio),
        Notice.of("other-kind-of-writing", label=page.label, others=unused) if unused else None,
    )
    indexes = {each.label: each.description.main_index for each in used}
    return PageFinding(
        page=page.facts,
        score=float(weighed.scores[0, 0]),
        ratio=ratio,
        ratio_withheld=withheld,
        warnings=tuple(filter(None, warnings)),
        compared_with=tuple(indexes),
        reference_letters=known.letters,
        apart_ratio=ratios[-1] if own.apart_sample else None,
        agreement=tuple(each.log10_lr if each else None for each in ratios[: len(own.lines)]),
        shapes=telling_shapes(own.main, known, own.main_index, indexes, ratio.background, model)
        if ratio
        else (),
    )


def _point_both_ways(parted: Description, known: Sample, model: Model) -> bool:
    """Return whether one part supports the writer and the other does not, so no ratio suits both."""
    assert parted.apart_sample is not None
    scores = weigh([parted.main, parted.apart_sample], [known], model).scores
    return bool(scores.max() >= -STANDS_APART and scores.min() < 0)


def _reason(weighed: Weighing, label: str, questioned: Sample, known: Sample) -> Notice | None:
    """Return why the first pair has no ratio, if it has none."""
    match weighed.obstacle(0, 0):
        case Obstacle.TOO_LITTLE if questioned.letters < LEAST_LETTERS:
            return Notice.of(
                "too-little-writing.page", label=label, letters=questioned.letters, least=LEAST_LETTERS
            )
        case Obstacle.TOO_LITTLE:
            return Notice.of("too-little-writing.known", letters=known.letters, least=LEAST_LETTERS)
        case Obstacle.NOT_COMPARABLE if questioned.script == known.script:
            return Notice.of("not-comparable.unlike", label=label)
        case Obstacle.NOT_COMPARABLE:
            own, other = (Phrase(f"script.{each.script}") for each in (questioned, known))
            return Notice.of("not-comparable.scripts", label=label, own=own, known=other)
        case Obstacle.COPY:
            return Notice.of("too-similar.pages", label=label)
    return None


def _background(ratio: WritingRatio | None) -> Notice | None:
    if ratio is None or ratio.shipped:
        return None
    if ratio.background:
        return Notice.of("own-background", name=ratio.background)
    return Notice.of("unfamiliar-writing")
