"""The writing that the fit is made from, read once and kept as shapes."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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

FITTED_TREATMENT = "another-day"
"""Every other writer's questioned page gets it. The other treatments are only measured, on fewer."""


class Key(NamedTuple):
    corpus: str
    writer: str
    page: int
    treatment: str = ""
    part: str = "paragraph"
    """Or "line", "half-line" or "upside-down"."""


@dataclass(frozen=True)
class Material:
    traces: dict[Key, PageTrace]
    scripts: dict[str, str]
    """By corpus, and by family of stand-ins."""

    def tallies(self, codebooks: Sequence[Codebook]) -> list[dict[Key, Tally]]:
        """Return every page's tallies, and those of its parts, in each codebook."""
        tables: list[dict[Key, Tally]] = [{} for _ in codebooks]
        for number, (key, trace) in enumerate(tqdm(self.traces.items(), "Shapes", disable=None)):
            parts = {"paragraph": shapes_of(trace)}
            if key.treatment in ("", FITTED_TREATMENT):
                parts["line"] = shapes_of(one_line(trace, number))
            if not key.treatment and key.page == 1:
                parts["half-line"] = shapes_of(half_line(trace, number + 1))
            elif not key.treatment and number % 3 == 0:
                parts["upside-down"] = parts["paragraph"].upside_down()
            for table, codebook in zip(tables, codebooks, strict=True):
                table |= {key._replace(part=name): codebook.tally(shapes) for name, shapes in parts.items()}
        return tables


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
                if number % 2 == 0 if name == FITTED_TREATMENT else (number + turn) % thin == 0:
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
