"""Handwriting as the pipeline calls it: it pools the known pages, and weighs a page against them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.description import PageDescription, describe
from examiner.methods.handwriting.explanation import TellingShape, telling_shapes
from examiner.methods.handwriting.model import METHOD_VERSION, Model, Sample
from examiner.methods.handwriting.page import Page
from examiner.methods.handwriting.weighing import (
    LEAST_LETTERS,
    Obstacle,
    Weighing,
    WritingRatio,
    comparable,
    point_both_ways,
    weigh,
)
from examiner.methods.protocol import EvidenceKind, InkTerms, KnownInputs, MethodInput, MethodResult
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

PageInput: TypeAlias = MethodInput[PageDescription]

_OUTLIER = -1.0
"""A known page with a log10 ratio this low against the other known pages is pointed out."""


class HandwritingSettings(Protocol):
    @property
    def handwriting_model(self) -> Model: ...


@dataclass(frozen=True, eq=False)
class KnownPages:
    """One writer's pages. They are pooled for each questioned page, from those of its kind of writing."""

    references: Sequence[PageInput]
    model: Model
    warnings: tuple[Notice, ...]


@dataclass(frozen=True, kw_only=True)
class WritingOutcome:
    """A questioned page against the known ones."""

    score: float | None = None
    """The log10 ratio before bounding. It is still given for writing that is too little or not comparable."""
    ratio: WritingRatio | None = None
    """Of the page without the lines that stand apart."""
    compared_with: tuple[str, ...] = ()
    reference_letters: int = 0
    parted: bool = False
    """The page was weighed as its `PageDescription.parted`, since its two parts point opposite ways."""
    apart_ratio: WritingRatio | None = None
    agreement: tuple[float | None, ...] = ()
    """For each line, its own log10 ratio against the references. None where it is withheld."""
    shapes: tuple[TellingShape, ...] = ()
    remarks: tuple[Notice, ...] = ()
    """On the background that was used, and on the known pages that were not."""


class HandwritingMethod:
    id = "handwriting"
    version = METHOD_VERSION
    kind = EvidenceKind.HANDWRITING
    terms = InkTerms.AS_SCANNED

    def measure(self, page: Page) -> PageDescription:
        return describe(page, Model.load())

    def learn(self, known: KnownInputs[PageDescription]) -> KnownPages:
        settings: HandwritingSettings = known.settings
        model = settings.handwriting_model
        return KnownPages(known.references, model, tuple(_outliers(known.references, model)))

    def compare(
        self, learned: KnownPages, questioned: PageInput, spoilers: Sequence[Phrase]
    ) -> MethodResult[WritingOutcome]:
        references, model, label, own = (
            learned.references,
            learned.model,
            questioned.label,
            questioned.measured,
        )
        used = [each for each in references if comparable(own.main, each.measured.main)] or list(references)
        known = _pooled(used, model)
        if (
            (parted := own.parted)
            and parted.apart_sample
            and point_both_ways(parted.main, parted.apart_sample, known, model)
        ):
            own = parted
        parts = [own.main, *own.lines, *([own.apart_sample] if own.apart_sample else [])]
        weighed = weigh(parts, [known], model, whatever_the_script=questioned.held_comparable)
        alone = weigh([own.main], [each.measured.main for each in references], model)
        copies = [
            each.label for place, each in enumerate(references) if alone.obstacle(0, place) is Obstacle.COPY
        ]
        withheld = (
            Notice.of("too-similar.page", label=label, other=copies[0])
            if copies
            else _reason(weighed, label, own.main, known)
        )
        ratio, *ratios = (None if withheld else weighed.ratio(row, 0) for row in range(len(parts)))
        unused = [each.label for each in references if each not in used]
        remarks = (
            _background(ratio),
            Notice.of("other-kind-of-writing", label=label, others=unused) if unused else None,
        )
        indexes = {each.label: each.measured.main_index for each in used}
        outcome = WritingOutcome(
            score=float(weighed.scores[0, 0]),
            ratio=ratio,
            compared_with=tuple(indexes),
            reference_letters=known.letters,
            parted=own is not questioned.measured,
            apart_ratio=ratios[-1] if own.apart_sample else None,
            agreement=tuple(each.log10_lr if each else None for each in ratios[: len(own.lines)]),
            shapes=telling_shapes(own.main, known, own.main_index, indexes, ratio.background, model)
            if ratio
            else (),
            remarks=tuple(filter(None, remarks)),
        )
        return MethodResult(outcome, withheld)


HANDWRITING = HandwritingMethod()


def _pooled(pages: Sequence[PageInput], model: Model) -> Sample:
    return model.sample(Tally.of_all([each.measured.main_tally for each in pages]))


def _outliers(references: Sequence[PageInput], model: Model) -> list[Notice]:
    notices = []
    for page in references:
        own = page.measured.main
        if others := [
            each for each in references if each is not page and comparable(own, each.measured.main)
        ]:
            ratio = weigh([own], [_pooled(others, model)], model).ratio(0, 0)
            if ratio and ratio.log10_lr <= _OUTLIER:
                notices.append(Notice.of("reference-outlier.page", label=page.label))
    return notices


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
