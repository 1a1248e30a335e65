"""Measure what the error rates of handwriting leave out.

python -m tools.benchmarks.handwriting pile CORPUS...       the time and the memory to group 200 whole pages
python -m tools.benchmarks.handwriting speed PAGE KNOWN...  the time from a file to a ratio, and of a search
python -m tools.benchmarks.handwriting days FOLDER          every pair of FOLDER/WRITER/DAY-TEXT.png
python -m tools.benchmarks.handwriting recognised FILE...   which files are taken for handwriting
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

import examiner
from examiner.examination.handwriting.letter_search import SearchUnit, find_alike
from examiner.examination.pipeline import Pipeline
from examiner.examination.specimen import FileSource, Role, Specimen
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.ink.paper import gray_of
from examiner.methods.handwriting.model import Model
from examiner.methods.handwriting.recognition import is_handwriting
from examiner.methods.handwriting.weighing import weigh
from examiner.validation.handwriting.corpus import read_writing_corpora

_PILE = 200


def _whole_page(files: Sequence[Path], random: np.random.Generator) -> Image.Image:
    """Return a gray A4 scan at 300 dpi, filled from top to foot with some paragraphs in turn."""
    paragraphs = [gray_of(decode(each.read_bytes()).pixels)[:, :2330] for each in files]
    padded = [np.pad(each, ((0, 20), (75, 2405 - each.shape[1])), constant_values=255) for each in paragraphs]
    written = np.pad(np.resize(np.vstack(padded), (3208, 2480)), ((150, 150), (0, 0)), constant_values=255)
    grain = np.tile(random.normal(0, 2, (877, 620)).astype(np.float32), (4, 4))
    return Image.fromarray(cv2.add(cv2.blur(written, (3, 3)) * np.float32(0.7) + 60, grain, dtype=cv2.CV_8U))


def pile(paths: list[Path]) -> None:
    writers = [files for corpus in read_writing_corpora(paths) for files in corpus.writers.values()]
    with tempfile.TemporaryDirectory() as folder:
        for number in range(_PILE):
            page = _whole_page(writers[number % len(writers)], np.random.default_rng(number))
            page.save(Path(folder, f"{number}.jpg"), dpi=(300, 300), quality=85)
        start = time.perf_counter()
        command = [sys.executable, "-m", "examiner", "group", "--kind", "handwriting", folder]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        used, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    cpu, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
    print(f"{_PILE} pages against each other: {wall:.0f} s, {cpu:.0f} s of CPU, {megabytes:.0f} MB")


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
    measures = {each.__name__: each for each in (pile, speed, days, recognised)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", type=Path, nargs="+")
    given = parser.parse_args()
    measures[given.measure](given.paths)
