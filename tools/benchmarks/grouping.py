"""How often `examiner group` joins what it should not, and parts one writer's signatures.

python -m tools.benchmarks.grouping CORPORA [--sets N]

A set holds five natural signatures and three simulations of each of two writers.
"""

import argparse
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np

from examiner.examination.extracting import Measurer
from examiner.examination.grouping import group_up
from examiner.examination.request import Settings
from examiner.examination.specimen import FileSource, Role, Specimen
from examiner.validation.corpus import read_corpora


def grouped(writers):
    """A label is the writer, "n" or "s" for natural or simulated, and a number."""
    specimens = [
        Specimen(f"{writer.name} {kind} {number}", Role.QUESTIONED, FileSource(path))
        for writer in writers
        for kind, paths in (("n", writer.genuine[:5]), ("s", writer.forged[:3]))
        for number, path in enumerate(paths)
    ]
    return group_up(specimens, Settings(), Measurer())


def errors(groupings):
    """Return, for each kind of error, whether each chance of it was one."""
    found = defaultdict(list)
    for grouping in groupings:
        place = {label: number for number, group in enumerate(grouping.groups) for label in group}
        naturals = defaultdict(list)
        for label, number in place.items():
            writer, kind, _ = label.rsplit(" ", 2)
            naturals[writer] += [number] * (kind == "n")
        for first, second in combinations(place, 2):
            (writer, kind, _), (other, other_kind, _) = first.rsplit(" ", 2), second.rsplit(" ", 2)
            if writer != other:
                found["pairs of two names joined"].append(place[first] == place[second])
            elif kind == other_kind == "n":
                found["natural pairs parted"].append(place[first] != place[second])
        for label, number in place.items():
            writer, kind, _ = label.rsplit(" ", 2)
            if kind == "s":
                found["simulations joined to a natural one"].append(number in naturals[writer])
        found["writers split"] += [len(set(numbers)) > 1 for numbers in naturals.values()]
    return found


def show(name, groupings):
    rates = (f"{what} {100 * np.mean(each):.1f}% of {len(each)}" for what, each in errors(groupings).items())
    print(f"{name:8}", "; ".join(sorted(rates)), flush=True)


def sets_of(corpus, count):
    writers = corpus.writers[1::2]
    return [grouped(pair) for pair in list(zip(writers[::2], writers[1::2], strict=False))[:count]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--sets", type=int, default=6, help="for each corpus")
    arguments, every = parser.parse_args(), []
    for corpus in read_corpora(arguments.corpora):
        groupings = sets_of(corpus, arguments.sets)
        show(corpus.name, groupings)
        every += groupings
    show("all", every)


if __name__ == "__main__":
    main()
