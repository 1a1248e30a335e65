"""Set pages of handwriting against each other."""

import math
from collections.abc import Sequence

from examiner.errors import ExaminerError
from examiner.examination.grouping import LEAST_LIKENESS, Grouping
from examiner.examination.handwriting.reading import PageReader
from examiner.examination.pairing import Pair, Pairing
from examiner.examination.result import Failure
from examiner.examination.specimen import Specimen
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.weighing import Obstacle, weigh
from examiner.workers import Progress, no_progress

MOST_PAGES_PAIRED = 500
_FEW_PAGES, _MOST_ASKED = 0.7, 1.5
"""Pages join from a score of log10 of their number less the first of these, and always from the second."""


def group_pages(
    specimens: Sequence[Specimen], model: Model, reader: PageReader, progress: Progress = no_progress
) -> Grouping:
    """Sort pages by writer. The more there are, the more pairs are alike by chance, so the more it takes."""
    if (count := len(specimens)) > MOST_PAGES_PAIRED:
        raise ExaminerError.of("too-many.pages-paired", limit=MOST_PAGES_PAIRED, count=count)
    least = max(LEAST_LIKENESS, min(math.log10(count) - _FEW_PAGES, _MOST_ASKED))
    return Grouping.of(_pair_pages(specimens, model, reader, progress), least=least)


def _pair_pages(
    specimens: Sequence[Specimen], model: Model, reader: PageReader, progress: Progress = no_progress
) -> Pairing:
    """Return the ratio of every pair. It is the one that either would get with the other as its reference."""
    samples: dict[str, Sample] = {}
    failures = []
    for each in reader.each_described(specimens, progress):
        if isinstance(each, Failure):
            failures.append(each)
        else:
            samples[each.label] = each.description.main
    places = {label: place for place, label in enumerate(samples)}
    weighed = weigh([*samples.values()], [*samples.values()], model) if samples else None

    def pair(first: str, second: str) -> Pair | None:
        if weighed is None or first == second or first not in places or second not in places:
            return None
        at = sorted((places[first], places[second]))
        obstacle, ratio = weighed.obstacle(*at), weighed.ratio(*at)
        return Pair(
            score=float(weighed.scores[at[0], at[1]]),
            log10_lr=ratio.log10_lr if ratio else None,
            withheld=(obstacle.value,) if obstacle else (),
            superimposed=obstacle is Obstacle.COPY,
        )

    labels = tuple(each.label for each in specimens)
    return Pairing(labels, tuple(tuple(pair(a, b) for b in labels) for a in labels), tuple(failures))
