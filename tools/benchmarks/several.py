"""Measure how often two signatures in one image pass for one, and how often one is taken for several.

    python -m tools.benchmarks.several CORPUS... [--writers FIRST:STOP:STEP] [--references N]

Each CORPUS holds WRITER/genuine/*.png and WRITER/forged/*.png. Every file goes through the whole pipeline.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from examiner.api.inputs import Part, resolve, separated
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import Check, FileSource, MemorySource, Role, Specimen
from examiner.formats.decoding import decode
from examiner.validation.clutter import lay_over_clutter
from tests.evidence import together
from tools.synthetic import png_bytes

PAIRS = ("genuine genuine", "genuine forged", "genuine other", "forged other", "other other")
OTHERS = 3
PENS = (25, 25, 30), (30, 45, 150)
GAP_MM, OVERLAP_MM = (3, 30), (5, 30)


def pair(random, files, kinds, pens):
    """Return a PNG of two signatures, laid out at random, and the name of its layout."""
    drawn = {kind: list(random.permutation(files[kind])) for kind in files}
    scans = [decode(drawn[kind].pop().read_bytes()) for kind in random.permutation(kinds.split())]
    stacked, tagged = random.random(2) < 0.5
    scan = together(
        scans, np.exp(random.uniform(*np.log(GAP_MM))), stacked, tagged, random.uniform(0, 5), pens
    )
    layout = f"{'stacked' if stacked else 'side by side'}, {'tagged' if tagged else 'untagged'}"
    return MemorySource("pair.png", png_bytes(scan)), layout


def overlapping(random, files):
    """Return a PNG of a genuine signature and another writer's that cross, in two pens."""
    scans = [
        decode(random.choice(files[kind]).read_bytes()) for kind in random.permutation(["genuine", "other"])
    ]
    scan = together(scans, -random.uniform(*OVERLAP_MM), stagger_mm=random.uniform(0, 5), pens=PENS)
    return MemorySource("overlapping.png", png_bytes(scan))


def outcome(examination, label):
    reading, finding = examination.readings.get(label), examination.finding(label)
    if reading is None:
        return "refused"
    codes = {notice.code for notice in (finding.warnings if finding else reading.notices)}
    if Check.SEVERAL_SIGNATURES in codes:
        return "withheld"
    return "a find used" if "found-on-page" in codes else "as one"


def side_of(finding):
    if finding is None or finding.ratio is None:
        return "none"
    return "1/10 or less" if finding.ratio.log10_lr <= -1 else "over 1/10"


def labelled(role, sources):
    return [Specimen(f"{role.prefix}{n}", role, source) for n, source in enumerate(sources, 1)]


def split_in(pipeline, source, references):
    with TemporaryDirectory() as folder:
        (path := Path(folder, source.name)).write_bytes(source.read())
        named = resolve(Part(path, every=True), None, pipeline.measurer)[0]
        return len(separated(named, references, pipeline.measurer))


def try_writer(random, writer, others, count, counts):
    genuine, forged = (sorted((writer / kind).glob("*.png")) for kind in ("genuine", "forged"))
    strangers = [min((others[n] / "genuine").glob("*.png")) for n in random.permutation(len(others))[:OTHERS]]
    files = {"genuine": genuine[count:], "forged": forged, "other": strangers}
    pipeline, known = Pipeline(), [FileSource(file) for file in genuine[:count]]
    references = labelled(Role.REFERENCE, known)
    singles = [([f"one: {kind}"], FileSource(file)) for kind in files for file in files[kind]]
    pairs = [(kinds, *pair(random, files, kinds, None)) for kinds in PAIRS]
    pairs.insert(3, ("two pens", *pair(random, files, "genuine other", PENS)))
    singles.append((["questioned: two pens that overlap"], overlapping(random.spawn(1)[0], files)))
    for kind in ("genuine", "forged"):
        form = lay_over_clutter(decode(files[kind][0].read_bytes()), random)
        singles.append((["one: on a form"], MemorySource("form.png", png_bytes(form))))
    rows = singles + [
        ([f"questioned: {kinds}", f"questioned: {how}"], source) for kinds, source, how in pairs
    ]
    questioned = labelled(Role.QUESTIONED, [source for _, source in rows])
    examination = pipeline.examine(Request((*references, *questioned)))
    for each in references:
        counts["one: reference"][outcome(examination, each.label)] += 1
    for (names, _), each in zip(rows, questioned, strict=True):
        for name in names:
            counts[name][outcome(examination, each.label)] += 1
        if "two pens" in names[0]:  # In the batch, the copy check would withhold the ratio.
            by_itself = pipeline.examine(Request((*references, each)))
            counts[f"{names[0]}, ratios"][side_of(by_itself.finding(each.label))] += 1
    for kinds, source, _ in pairs[:4]:
        examination = pipeline.examine(Request(tuple(labelled(Role.REFERENCE, [source, *known]))))
        counts[f"a reference: {kinds}"][outcome(examination, "K1")] += 1
        counts[f"@all: {kinds}"][f"into {split_in(pipeline, source, references)}"] += 1
    alone = pipeline.examine(Request(tuple(labelled(Role.REFERENCE, [pairs[0][1]]))))
    counts["the only reference: genuine genuine"][outcome(alone, "K1")] += 1


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+", metavar="CORPUS")
    parser.add_argument("--writers", default="::", help="a slice of each corpus's writers")
    parser.add_argument("--references", type=int, default=8)
    options = parser.parse_args()
    chosen = slice(*(int(part) if part else None for part in options.writers.split(":")))
    cv2.setNumThreads(1)
    random, counts = np.random.default_rng(1), defaultdict(Counter)
    for corpus in options.corpora:
        writers = sorted(folder.parent for folder in corpus.glob("*/genuine"))
        for writer in writers[chosen]:
            try_writer(
                random, writer, [each for each in writers if each != writer], options.references, counts
            )
    for name, outcomes in sorted(counts.items()):
        listed = ", ".join(f"{outcome} {count}" for outcome, count in sorted(outcomes.items()))
        print(f"{name:38} {outcomes.total():5}: {listed}")


if __name__ == "__main__":
    main()
