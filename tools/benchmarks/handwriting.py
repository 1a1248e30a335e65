"""Measure what the error rates of handwriting leave out.

python -m tools.benchmarks.handwriting added CORPUS...      how often a line in another hand stands out
python -m tools.benchmarks.handwriting speed PAGE KNOWN...  the time from a file to a ratio, and of a search
python -m tools.benchmarks.handwriting days FOLDER          every pair of FOLDER/WRITER/DAY-TEXT.png
python -m tools.benchmarks.handwriting recognised FILE...   which files are taken for handwriting
"""

import argparse
import time
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

import numpy as np

import examiner
from examiner.examination.handwriting.letter_search import SearchUnit, find_alike
from examiner.examination.pipeline import Pipeline
from examiner.examination.specimen import FileSource, Role, Specimen
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.description import line_tallies
from examiner.methods.handwriting.model import Model
from examiner.methods.handwriting.recognition import is_handwriting
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import PageTrace
from examiner.methods.handwriting.weighing import STANDS_APART, least_like_the_rest, weigh
from examiner.validation.handwriting.corpus import one_line, read_writing_corpora, trace_of_file


def _with_line(page: PageTrace, line: PageTrace) -> PageTrace:
    """Return the page with a last line added, written at the page's own size."""
    scale = page.size_px / line.size_px
    lengths = (
        np.r_[getattr(page, name), scale * getattr(line, name)] for name in ("along", "across", "offset")
    )
    along, across, offset = lengths
    return PageTrace(
        np.r_[page.line, line.line + page.line.max() + 1],
        along,
        across,
        offset,
        np.r_[page.heading, line.heading],
    )


def added_lines(writers: Sequence[tuple[PageTrace, PageTrace]], model: Model) -> dict[str, float]:
    """Add a line of the next writer's first page to each second page, and return shares in percent."""

    def lines_of(trace: PageTrace) -> list[Tally]:
        return line_tallies(trace, shapes_of(trace), model)

    found = []
    for number, (known, page) in enumerate(writers):
        *lines, added = lines_of(_with_line(page, one_line(writers[(number + 1) % len(writers)][0], number)))
        weighed = weigh(model.samples([*lines, added]), [model.sample(Tally.of_all(lines_of(known)))], model)
        ratios = np.where(weighed.withheld, np.inf, weighed.scores)[:, 0]
        run, score = least_like_the_rest([*lines, added], model)
        found.append(
            (
                ratios[-1] < min(0, *ratios[:-1]),
                (ratios[:-1] < 0).any(),
                len(lines) in run and score <= STANDS_APART,
                least_like_the_rest(lines_of(page), model)[1] <= STANDS_APART,
            )
        )
    names = "lowest and below 1", "an own line below 1", "set apart", "set apart with nothing added"
    return dict(zip(names, (100 * np.mean(found, axis=0)).round(1).tolist(), strict=True))


def added(paths: list[Path]) -> None:
    for corpus in read_writing_corpora(paths):
        writers = [(trace_of_file(files[0]), trace_of_file(files[1])) for files in corpus.writers.values()]
        print(corpus.name, len(writers), added_lines(writers, Model.load()))


def speed(paths: list[Path]) -> None:
    reader, model = Pipeline().reader, Model.load()
    page, *known = (Specimen(str(each), Role.REFERENCE, FileSource(each), Region()) for each in paths)
    references = [reader.described(each).description.main for each in known]
    start = time.process_time()
    description = reader.described(page).description
    weigh([description.main], references, model)
    print(f"From the file to a ratio: {time.process_time() - start:.2f} s of CPU")
    for extent in SearchUnit:
        start, places = time.process_time(), description.index.places[::200]
        for place in places:
            find_alike(reader, page, tuple(place), extent, known)
        print(f"Finding a {extent.name.lower()}: {(time.process_time() - start) / len(places):.3f} s of CPU")


def days(paths: list[Path]) -> None:
    files = sorted(paths[0].glob("*/*"))
    table = examiner.group(files, kind="handwriting").log10_lr
    for same in (True, False):
        ratios = np.array(
            [
                table[a][b] or 0
                for a, b in combinations(range(len(files)), 2)
                if (files[a].parent == files[b].parent) == same
                and all(
                    x != y for x, y in zip(files[a].stem.split("-"), files[b].stem.split("-"), strict=True)
                )
            ]
        )
        right = ratios if same else -ratios
        print(
            f"{'One writer' if same else 'Two writers'}, another day and text: {len(right)} pairs, "
            f"{(right >= 1).sum()} right by 10 or more, {(right < 0).sum()} on the wrong side, "
            f"{(right <= -1).sum()} by 10 or more"
        )


def recognised(paths: list[Path]) -> None:
    taken = [each for each in paths if is_handwriting(decode(each.read_bytes()), Region())]
    print(*taken, f"{len(taken)} of {len(paths)} are taken for handwriting", sep="\n")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (added, speed, days, recognised)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", type=Path, nargs="+")
    given = parser.parse_args()
    measures[given.measure](given.paths)
