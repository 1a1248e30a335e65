"""Set items against each other: each in turn is the one reference, and the rest are questioned."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from statistics import fmean

from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.extracting import Measurer
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request, Settings
from examiner.examination.result import Failure, Finding
from examiner.examination.specimen import Check, Role, Specimen
from examiner.workers import Progress, no_progress

MOST_PAIRED = 100
TOO_SIMILAR = "too-similar"


@dataclass(frozen=True)
class Pair:
    """Two items. Each number is the mean of the two ways round, so their order means nothing."""

    score: float | None
    """The log10 ratio before bounding. A pair that is too similar or not comparable still has it."""
    log10_lr: float | None
    """None where either way round withholds it, as it does if either item is a copy of any other."""
    withheld: tuple[str, ...] = ()
    """The codes of the warnings that say why there is no `log10_lr`."""
    superimposed: bool = False
    """One is a copy of the other, or both are copies of a third."""


@dataclass(frozen=True)
class Pairing:
    """Every pair of some items."""

    labels: tuple[str, ...]
    pairs: tuple[tuple[Pair | None, ...], ...]
    """Square and symmetric, in the order of `labels`. None on the diagonal, and for an item that failed."""
    failures: tuple[Failure, ...]

    def pair(self, first: str, second: str) -> Pair | None:
        return self.pairs[self.labels.index(first)][self.labels.index(second)]


def require_few(count: int) -> None:
    """Refuse more items than can be paired in a few minutes."""
    if count > MOST_PAIRED:
        raise ExaminerError.of("too-many.paired", limit=MOST_PAIRED, count=count)


def pair_up(
    specimens: Sequence[Specimen], settings: Settings, measurer: Measurer, progress: Progress = no_progress
) -> Pairing:
    """Return what the pipeline, with all its checks, finds for each pair."""
    require_few(len(specimens))
    items = sorted(as_paired(specimens), key=_content)
    pipeline = Pipeline(measurer)
    found: dict[frozenset[str], list[Finding]] = defaultdict(list)
    failures: dict[str, Failure] = {}

    def wanted(reference: Specimen, other: Specimen) -> bool:
        """Two that are not comparable one way round get no ratio, so the other way is spared."""
        earlier = found[frozenset((reference.label, other.label))]
        apart = any(Check.NOT_COMPARABLE in _reasons(each) for each in earlier)
        return other is not reference and not apart and not {reference.label, other.label} & failures.keys()

    for turn, reference in enumerate(items):
        others = (each for each in items if wanted(reference, each))
        request = Request((replace(reference, role=Role.REFERENCE), *others), settings)
        examination = pipeline.examine(request, partial(_tell, progress, turn, len(items)))
        failures |= {each.label: replace(each, role=Role.QUESTIONED) for each in examination.failures}
        for each in examination.findings:
            found[frozenset((reference.label, each.label))].append(each)
    progress(len(items), len(items))
    copies: dict[str, set[str]] = defaultdict(set)
    for finding in chain.from_iterable(found.values()):
        for other in finding.copies:
            copies[finding.label].add(other)
            copies[other].add(finding.label)

    def pair(first: str, second: str) -> Pair | None:
        if first == second or first in failures or second in failures:
            return None
        findings = found[frozenset((first, second))]
        withheld = set(chain.from_iterable(map(_reasons, findings)))
        withheld |= {TOO_SIMILAR} if copies[first] or copies[second] else set()
        return Pair(
            score=_mean([each.score for each in findings]),
            log10_lr=None if withheld else _mean([each.log10_lr for each in findings]),
            withheld=tuple(sorted(withheld)),
            superimposed=second in copies[first],
        )

    labels = tuple(each.label for each in specimens)
    table = tuple(tuple(pair(first, second) for second in labels) for first in labels)
    return Pairing(labels, table, tuple(failures[label] for label in labels if label in failures))


def scores_against(
    references: Sequence[Specimen], questioned: Sequence[Specimen], settings: Settings, measurer: Measurer
) -> list[float | None]:
    """Return each questioned item's score against the references, or None where a check stops it."""
    known = (replace(each, role=Role.REFERENCE) for each in sorted(references, key=_content))
    findings = Pipeline(measurer).examine(Request((*known, *questioned), settings)).findings
    return [None if each.obstacle else each.score for each in findings]


def _content(specimen: Specimen) -> tuple[str, str]:
    """Items are taken in this order, so that the order in which they were given changes no number."""
    try:
        return specimen.source.sha256, repr(specimen.where)
    except UnusableImage:
        return "", ""  # The pipeline reports the file as a failure.


def _tell(progress: Progress, turn: int, turns: int, done: int, total: int) -> None:
    progress(turn, turns)


def as_paired(specimens: Sequence[Specimen]) -> tuple[Specimen, ...]:
    """Return the specimens without what bears only on a writer's references: dates, and some overrulings."""
    return tuple(
        replace(
            each,
            role=Role.QUESTIONED,
            provenance=replace(each.provenance, date=None),
            overrulings=tuple(one for one in each.overrulings if one.check is Check.SEVERAL_SIGNATURES),
        )
        for each in specimens
    )


def _reasons(finding: Finding) -> set[str]:
    """Return the codes of all that withholds the ratio. A copy may have failed another check too."""
    return {each.code for each in (finding.ratio_withheld, finding.obstacle) if each}


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if len(known) == len(values) else None
