"""What dates cost where the writer did not change, and what is made of a changed hand and of mild tremor.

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
from examiner.examination.specimen import FileSource, MemorySource, Provenance, Role, Specimen
from examiner.validation.corpus import read_corpora
from tools.synthetic import png_bytes
from tools.synthetic.ageing import aged_signature

SHUFFLES = 8
EARLY, LATE = range(2010, 2018), range(2021, 2024)
TREMULOUS_WRITERS = range(11, 21)
MILD = 0.45
"""The frailty that gives a tremor of 0.1 mm."""


def dated(role, files, years):
    return [
        Specimen(
            f"{role.prefix}{number}",
            role,
            FileSource(file) if isinstance(file, Path) else file,
            provenance=Provenance(year and datetime.date(year, 6, 1)),
        )
        for number, (file, year) in enumerate(zip(files, years, strict=True), 1)
    ]


def outcome(finding):
    if finding.ratio_withheld:
        return "other-period" if finding.ratio_withheld.code == "other-period" else "withheld otherwise"
    return "10 or more" if finding.log10_lr >= 1 else "1/10 or less" if finding.log10_lr <= -1 else "between"


class Tally:
    def __init__(self):
        self.declared, self.outcomes, self.lowered = [], defaultdict(Counter), Counter()

    def examine(self, pipeline, references, questioned, years):
        """`questioned` holds kinds and files, and `years` each year to date them by, under its name."""
        kinds, files = zip(*questioned, strict=True)
        for when, year in years.items():
            items = dated(Role.QUESTIONED, files, [year] * len(files))
            examination = pipeline.examine(Request((*references, *items)))
            for kind, finding in zip(kinds, examination.findings, strict=True):
                self.outcomes[f"{kind}, {when}"][outcome(finding)] += 1
                self.lowered[f"{kind}, {when}"] += any(n.code == "lowered-by-date" for n in finding.warnings)
        self.declared.append(bool(examination.drift and examination.drift.present))

    def show(self, title):
        print(f"{title}: drift declared in {sum(self.declared)} of {len(self.declared)}")
        for name, counts in sorted(self.outcomes.items()):
            print(f"  {name:24}", dict(counts.most_common()), "lowered:", self.lowered[name], flush=True)


def by_chance(corpora):
    """Give real signatures of one sitting shuffled dates."""
    random, tally = np.random.default_rng(0), Tally()
    for corpus in corpora:
        for writer in corpus.writers[1::6]:
            pipeline, paths = Pipeline(), writer.genuine[: corpus.reference_count]
            questioned = [("natural", path) for path in writer.genuine[len(paths) :][-2:]]
            for _ in range(SHUFFLES):
                years = (2010 + random.permutation(len(paths))).tolist()
                when = {"undated": None, "dated": int(random.choice(years))}
                tally.examine(pipeline, dated(Role.REFERENCE, paths, years), questioned, when)
    tally.show("Shuffled dates")


def changed_hand(corpus, other_hand):
    tallies = {count: Tally() for count in (3, 2)}
    for writer in corpus.writers[1::2]:
        pipeline, changed = Pipeline(), sorted((other_hand / writer.name / "unnatural").iterdir())
        questioned = [("natural", path) for path in writer.genuine[-2:]]
        questioned += [("simulated", path) for path in writer.forged[:2]]
        for count, tally in tallies.items():
            late = changed[:count]
            files, years = [*writer.genuine[: len(EARLY)], *late], [*EARLY, *LATE[-len(late) :]]
            when = {"early": EARLY[3], "late": LATE[-1], "undated": None}
            tally.examine(pipeline, dated(Role.REFERENCE, files, years), questioned, when)
    for count, tally in tallies.items():
        tally.show(f"Early style, where {count} late references are of the other hand")


def mild_tremor():
    def signed(writer, attempt, frailty):
        return MemorySource(f"{attempt}.png", png_bytes(aged_signature(writer, attempt, frailty)))

    tally, years = Tally(), range(2013, 2024)
    for writer in TREMULOUS_WRITERS:
        files = [signed(writer, year - years[0], MILD * (year >= 2020)) for year in years]
        questioned = [("steady", signed(writer, attempt, 0)) for attempt in (50, 51)]
        questioned += [("tremulous", signed(writer, attempt, MILD)) for attempt in (52, 53)]
        tally.examine(Pipeline(), dated(Role.REFERENCE, files, years), questioned, {"late": years[-1]})
    tally.show("Mild tremor in the last four of eleven")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("other_hand", type=Path)
    arguments = parser.parse_args()
    corpora = {corpus.name: corpus for corpus in read_corpora([arguments.corpora])}
    changed_hand(corpora["utsig"], arguments.other_hand)
    mild_tremor()
    by_chance(corpora.values())


if __name__ == "__main__":
    main()
