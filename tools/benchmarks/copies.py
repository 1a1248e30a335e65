"""Print the rates and times of copy detection: python -m tools.benchmarks.copies CORPUS..."""

import argparse
import time
from pathlib import Path

from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.methods.copies import find_copies, outline
from examiner.validation.corpus import read_corpora
from tools.benchmarks.copying import DIGITAL, TRACINGS, count_copies
from tools.synthetic import signature


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|")


def print_rates(paths, models):
    by_name = {corpus.name: count_copies(corpus, models) for corpus in read_corpora(paths)}
    counts = list(by_name.values())
    copies = sum(each.copies for each in counts)
    row("Caught, %", *by_name, "all", "all, in a crowd")
    row(*["---"] * (len(counts) + 3))
    groups = {kind: [kind] for kind in DIGITAL} | {"**all digital**": list(DIGITAL)}
    for label, kinds in (groups | {kind: [kind] for kind in TRACINGS}).items():
        caught = [sum(each.caught[kind] for kind in kinds) for each in counts]
        in_crowd = sum(each.caught_in_crowd[kind] for each in counts for kind in kinds)
        shares = [hits / each.copies for hits, each in zip(caught, counts, strict=True)]
        shares += [sum(caught) / copies, in_crowd / copies]
        row(label, *(f"{100 * share / len(kinds):.1f}" for share in shares))
    row("copies of each kind", *(each.copies for each in counts), copies, copies)
    print()
    row("Files as they are", *by_name)
    row(*["---"] * (len(counts) + 1))
    row("questioned genuine signatures flagged", *(f"{each.flagged} of {each.questioned}" for each in counts))
    row("matches among genuine files", *(each.genuine_pairs for each in counts))
    row("matches with a forged file", *(each.forged_pairs for each in counts))


def print_times(batch):
    outlines, outlining = [], 0.0
    for attempt in range(batch):
        ink = extract_ink(signature(8, attempt), Region())
        assert ink.centre_line.any()  # Thinning is shared with the other methods, so it is not timed.
        start = time.process_time()
        outlines.append(outline(ink))
        outlining += time.process_time() - start
    print(f"outline: {1000 * outlining / batch:.1f} ms")
    for label, signatures, first in (
        ("1 against 10", outlines[:11], 10),
        (f"{batch // 4} of one writer", outlines[: batch // 4], 0),
        (f"{batch} of one writer", outlines, 0),
        (f"{batch} that repeat 10", outlines[:10] * (batch // 10), 0),
    ):
        start = time.process_time()
        matches = find_copies(signatures, first)
        each_ms = 1000 * (time.process_time() - start) / (len(signatures) - first)
        print(f"{label}: {each_ms:.1f} ms each, {len(matches)} matches")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", type=Path, help="without any, time a synthetic batch")
    parser.add_argument("--models", type=int, default=2, help="references to copy for each writer")
    arguments = parser.parse_args()
    if arguments.corpora:
        print_rates(arguments.corpora, arguments.models)
    else:
        print_times(2000)
