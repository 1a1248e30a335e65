"""The writing that the fit is made from, read once and kept as shapes."""

import pickle
import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from examiner.errors import UnusableImage
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.methods.handwriting.codebook import Codebook, Tally
from examiner.methods.handwriting.page import read_page
from examiner.methods.handwriting.shapes import shapes_of
from examiner.methods.handwriting.trace import PageTrace
from examiner.validation.handwriting.corpus import WritingCorpus, half_line, one_line, trace_of_file
from examiner.validation.handwriting.treatments import TREATMENTS
from tools.training.handwriting.stand_ins import stand_ins

FITTED_TREATMENTS = ("another-day", "other-pen")
"""Each writer's questioned page gets one of these, in turn. The other treatments are only measured."""
TURNS = {"upside-down": (2, False), "mirrored": (0, True), "flipped": (2, True)}
"""Turned so, writing is a script that no fit has seen, in which real writers vary as they really do."""


class Key(NamedTuple):
    corpus: str
    writer: str
    page: int
    treatment: str = ""
    part: str = "paragraph"
    """Or "line" or "half-line"."""
    turn: str = ""


@dataclass(frozen=True)
class Book:
    """A codebook, with every page's tallies in it, and those of its parts."""

    codebook: Codebook
    corpora: Collection[str]
    """Those that it was fitted on. Only these are also turned."""
    tallies: dict[Key, Tally] = field(default_factory=dict)


@dataclass(frozen=True)
class Material:
    traces: dict[Key, PageTrace]
    scripts: dict[str, str]
    """By corpus, and by family of stand-ins."""

    def tally_into(self, books: Sequence[Book]) -> None:
        """Fill the books. The treatments that are only measured go into the first alone."""
        for number, (key, trace) in enumerate(tqdm(self.traces.items(), "Shapes", disable=None)):
            fitted, parts = key.treatment in ("", *FITTED_TREATMENTS), {key: shapes_of(trace)}
            if key.treatment in ("", FITTED_TREATMENTS[0]):
                parts[key._replace(part="line")] = shapes_of(one_line(trace, number))
            if not key.treatment and key.page == 1:
                parts[key._replace(part="half-line")] = shapes_of(half_line(trace, number + 1))
            turn = _turn_of(key.writer) if fitted else ""
            turned = {
                each._replace(turn=turn): own.turned(*TURNS[turn]) for each, own in parts.items() if turn
            }
            for book in books if fitted else books[:1]:
                wanted = parts | turned if key.corpus in book.corpora else parts
                book.tallies.update({each: book.codebook.tally(own) for each, own in wanted.items()})


def _turn_of(writer: str) -> str:
    """Return the one turn that a writer's pages get. Half of the writers get none."""
    return (*TURNS, *[""] * len(TURNS))[zlib.crc32(writer[::-1].encode()) % (2 * len(TURNS))]


def read_material(
    corpora: Sequence[WritingCorpus],
    scripts: dict[str, str],
    fonts: Path,
    signatures: list[Path],
    cache: Path,
    thin: int,
) -> Material:
    """Read every page, or take it from the cache. One writer in `thin` gets each measured treatment."""
    wanted: dict[Key, Callable[[], PageTrace]] = {}
    for corpus in corpora:
        for number, (writer, files) in enumerate(corpus.writers.items()):
            for page in (0, 1):
                wanted[Key(corpus.name, writer, page)] = partial(trace_of_file, files[page])
            for turn, name in enumerate(TREATMENTS):
                every = thin // 4 if name == "rescanned" else thin
                if name in FITTED_TREATMENTS:
                    every, turn = len(FITTED_TREATMENTS), FITTED_TREATMENTS.index(name)
                if (number + turn) % max(every, 1) == 0:
                    wanted[Key(corpus.name, writer, 1, name)] = partial(trace_of_file, files[1], name)
    scripts = dict(scripts)
    for script, family, number, make in stand_ins(fonts, signatures):
        scripts[family] = script
        wanted[Key(family, str(number), 0)] = partial(_trace_of_scan, make)
    cache.mkdir(parents=True, exist_ok=True)
    traces = {}
    for key, read in tqdm(wanted.items(), "Pages", disable=None):
        path = cache / f"{'_'.join(map(str, key[:4]))}.pickle"
        try:
            if not path.exists():
                path.write_bytes(pickle.dumps(replace(trace := read(), line=trace.line.astype(np.int16))))
            traces[key] = pickle.loads(path.read_bytes())
        except UnusableImage as error:
            print(f"Left out {key}: {error}")
    return Material(traces, scripts)


def _trace_of_scan(make: Callable[[], Scan]) -> PageTrace:
    return read_page(make(), Region(), turns=0).trace
