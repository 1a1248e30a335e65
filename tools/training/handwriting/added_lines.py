"""Count how often a line that was added to a page is set apart, and how often one is where none was."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields

import numpy as np

from examiner.methods.handwriting.description import line_tallies, tally_of_part
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import PageTrace
from examiner.methods.handwriting.weighing import STANDS_APART, least_like_the_rest, point_both_ways, weigh
from examiner.validation.handwriting.corpus import one_line
from examiner.validation.markdown import table
from tools.training.handwriting.calibrating import Round
from tools.training.handwriting.material import Key


def added_lines_table(rounds: Iterable[Round], traces: Mapping[Key, PageTrace]) -> str:
    """Return percentages by corpus, from calibrated rounds."""
    found: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for each in rounds:
        if each.left_out == "writers":
            for name, happened in _outcomes(each, traces):
                found[name][each.corpus].append(happened)
    corpora = list(next(iter(found.values())))
    rows = [
        [name, str(sum(map(len, own.values()))), *(f"{100 * np.mean(own[each]):.0f}" for each in corpora)]
        for name, own in found.items()
    ]
    return table(["% of pages", "Pages", *corpora], rows)


def _outcomes(each: Round, traces: Mapping[Key, PageTrace]) -> Iterator[tuple[str, bool]]:
    model, known = each.model, each.sides("paragraph")[1]
    for number, (writer, neighbour) in enumerate(zip(known, np.roll(list(known), 1), strict=True)):
        first, page = (traces[Key(each.corpus, writer, page)] for page in (0, 1))
        added = _with_line(page, one_line(traces[Key(each.corpus, neighbour, 0)], number))
        scores, run, alone, helped = _looked_at(added, known[writer], model)
        is_right = len(scores) - 1 in run
        yield "The added line has the lowest ratio, and one below 1", scores[-1] < min(0, *scores[:-1])
        yield "It is set apart, from the page alone", is_right and alone
        yield "It is set apart, with the known writing", is_right and helped
        scores, _, alone, helped = _looked_at(page, known[writer], model)
        yield "Nothing added: some line has a ratio below 1", (scores < 0).any()
        yield "Nothing added: lines are set apart, from the page alone", alone
        yield "Nothing added: lines are set apart, with the known writing", helped
        if later := traces.get(Key(each.corpus, writer, 1, "another-day")):
            own = _with_line(first, one_line(later, number))
            yield "The writer's own line in another pen is set apart", _looked_at(own, None, model)[2]


def _looked_at(
    page: PageTrace, known: Sample | None, model: Model
) -> tuple[np.ndarray, tuple[int, ...], bool, bool]:
    """Return each line's score, the least like run, and whether that is set apart without and with help."""
    lines = line_tallies(page, shapes_of(page), model)
    run, score = least_like_the_rest(lines, model)
    alone = score <= STANDS_APART
    if known is None:
        return np.zeros(0), run, alone, alone
    weighed, is_apart = weigh(model.samples(lines), [known], model), np.isin(page.line, run)
    helped = alone
    if not alone and score < 0:
        rest, apart = model.samples([tally_of_part(page, each, model) for each in (~is_apart, is_apart)])
        helped = point_both_ways(rest, apart, known, model)
    return np.where(weighed.withheld, np.inf, weighed.scores)[:, 0], run, alone, helped


def _with_line(page: PageTrace, line: PageTrace) -> PageTrace:
    """Return the page with a last line added, written at the page's own size."""
    scale = np.float32(page.size_px / line.size_px)
    # A point stands for a pixel of path, so a line that grows needs more of them.
    at = np.arange(0, len(line.line) - 0.5, 1 / scale).astype(int)
    new = PageTrace(
        line.line + page.line.max() + 1,
        scale * line.along,
        scale * line.across,
        scale * line.offset,
        line.heading,
        line.breadth,
    )
    return PageTrace(*(np.r_[getattr(page, each.name), getattr(new, each.name)[at]] for each in fields(page)))
