"""How often drift is declared by chance, and what is made of a real change of hand.

python -m tools.benchmarks.drift CORPORA OTHER_HAND

OTHER_HAND holds WRITER/unnatural for the writers of CORPORA/utsig. Those signatures stand for a late period.
"""

import argparse
import datetime
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import FileSource, Provenance, Role, Specimen
from examiner.validation.corpus import read_corpora

SHUFFLES = 15
EARLY, LATE = range(2010, 2018), range(2021, 2024)


def dated(role, paths, years):
    return [
        Specimen(
            f"{role.prefix}{number}",
            role,
            FileSource(path),
            provenance=Provenance(year and datetime.date(year, 6, 1)),
        )
        for number, (path, year) in enumerate(zip(paths, years, strict=True), 1)
    ]


def by_chance(corpus):
    """Return whether drift was declared, for each shuffle of each writer's dates."""
    random, found = np.random.default_rng(0), []
    for writer in corpus.writers[1::6]:
        pipeline, paths = Pipeline(), writer.genuine[: corpus.reference_count]
        for _ in range(SHUFFLES):
            years = (2010 + random.permutation(len(paths))).tolist()
            drift = pipeline.examine(Request(tuple(dated(Role.REFERENCE, paths, years)))).drift
            found.append(bool(drift and drift.present))
    return found


def outcome(finding):
    if finding.ratio_withheld:
        return "other-period" if finding.ratio_withheld.code == "other-period" else "withheld otherwise"
    return "10 or more" if finding.log10_lr >= 1 else "1/10 or less" if finding.log10_lr <= -1 else "between"


def changed_hand(corpus, other_hand):
    outcomes, declared = defaultdict(Counter), []
    for writer in corpus.writers[1::2]:
        late = sorted((other_hand / writer.name / "unnatural").iterdir())[: len(LATE)]
        references = dated(Role.REFERENCE, [*writer.genuine[: len(EARLY)], *late], [*EARLY, *LATE])
        pipeline, kinds = Pipeline(), ("natural", "natural", "simulated", "simulated")
        for when, year in (("early", EARLY[3]), ("late", LATE[-1]), ("undated", None)):
            questioned = dated(Role.QUESTIONED, [*writer.genuine[-2:], *writer.forged[:2]], [year] * 4)
            examination = pipeline.examine(Request((*references, *questioned)))
            for kind, finding in zip(kinds, examination.findings, strict=True):
                outcomes[f"{kind}, {when}"][outcome(finding)] += 1
        declared.append(bool(examination.drift and examination.drift.present))
    return declared, outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("other_hand", type=Path)
    arguments = parser.parse_args()
    corpora = {corpus.name: corpus for corpus in read_corpora([arguments.corpora])}
    declared, outcomes = changed_hand(corpora["utsig"], arguments.other_hand)
    print(f"A change of hand: drift declared for {sum(declared)} of {len(declared)} writers")
    for name, counts in sorted(outcomes.items()):
        print(f"  early style, {name:20}", dict(counts.most_common()), flush=True)
    for name, corpus in corpora.items():
        found = by_chance(corpus)
        print(f"Shuffled dates, {name:8} {sum(found)} of {len(found)}", flush=True)


if __name__ == "__main__":
    main()
