"""Print how often each finding is made: python -m tools.benchmarks.suitability CORPUS... [--refit]"""

import argparse
import zlib
from collections import Counter
from pathlib import Path
from unittest import mock

import cv2
import numpy as np

from examiner.errors import UnusableImage
from examiner.formats.decoding import decode
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.photocopy import Evenness, evenness
from examiner.quality.suitability import assess, ink_profile, unlike_ink
from examiner.validation.conditions import treat
from tools.benchmarks import spoiled
from tools.benchmarks.copies import row

CODES = ("one-bit", "even-tone", "low-resolution", "jpeg-damage", "posterised", "clipped-ink", "cut-by-edge")
REFERENCES = 8


def rescanned(scan, random):
    return treat(scan, "rescanned", str(random.random()))


def cluttered(scan, random):
    return treat(scan, "cluttered", str(random.random()))


def as_it_is(scan, random):
    return scan


def jpeg_at_quality_20(scan, random):
    return Scan(spoiled.jpeg(spoiled.resized(scan.pixels, 300 / scan.dpi), 20), 300.0)


def jpeg_at_quality_50(scan, random):
    return Scan(spoiled.jpeg(spoiled.resized(scan.pixels, 300 / scan.dpi), 50), 300.0)


def cut(right=0.0, bottom=0.0, tight=False, by_box=False):
    """Return a treatment that takes these shares off the writing."""

    def treatment(scan, random):
        ink = extract_ink(scan, Region())
        top, low, left, end = (round(at / ink.scale) for side in ink.bounds for at in (side.start, side.stop))
        rows, columns = (low, end) if tight else scan.pixels.shape
        rows = round(low - bottom * (low - top)) if bottom else rows
        columns = round(end - right * (end - left)) if right else columns
        if by_box:
            return scan, Region(box=Box(0, 0, columns, rows))
        return Scan(scan.pixels[top * tight : rows, left * tight : columns].copy(), scan.dpi)

    return treatment


def named(*treatments):
    return {each.__name__.replace("_", " "): each for each in treatments}


TRIALS = [
    ("one-bit", 1, named(*spoiled.COPIES, *spoiled.HELD_OUT_COPIES)),
    ("one-bit", 4, named(rescanned, cluttered, spoiled.original_on_the_same_scanner)),
    ("one-bit", 1, named(spoiled.original_with_contrast_raised)),
    ("jpeg-damage", 1, named(jpeg_at_quality_20, jpeg_at_quality_50)),
    (
        "cut-by-edge",
        1,
        {
            "right 40% outside the box": cut(0.4, by_box=True),
            "right 40% cropped": cut(0.4),
            "right 40% cropped, no margins": cut(0.4, tight=True),
            "bottom 30% cropped": cut(bottom=0.3),
            "whole, no margins": cut(tight=True),
        },
    ),
]
"""The finding, how many times --files are tried, and the treatments."""


def files_of(corpus, fitting):
    """Return every other writer's files, shuffled: one half is for fitting, and the other for trying."""
    files = [
        file for writer in sorted(corpus.iterdir())[fitting::2] for file in sorted(writer.glob("*/*.png"))
    ]
    return np.random.default_rng(0).permutation(files)


def treated(file, treatment):
    random = np.random.default_rng(zlib.crc32("/".join(file.parts[-4:]).encode()))
    result = treatment(decode(file.read_bytes()), random)
    scan, region = result if isinstance(result, tuple) else (result, Region())
    return scan, region, extract_ink(scan, region)


def codes(file, treatment):
    try:
        return [finding.code for finding in assess(*treated(file, treatment))]
    except UnusableImage:
        return ["refused"]


def print_corpora(corpora):
    row("Corpus", "Files", "refused", *CODES, "unlike-ink")
    for corpus in corpora:
        counts = Counter()
        for writer in sorted(corpus.iterdir()):
            profiles = []
            for file in sorted(writer.glob("*/*.png")):
                counts["files"] += 1
                try:
                    scan, region, ink = treated(file, as_it_is)
                    counts.update(finding.code for finding in assess(scan, region, ink))
                except UnusableImage:
                    counts["refused"] += 1
                    continue
                profiles += [ink_profile(ink)] * (file.parent.name == "genuine")
            counts.update(bool(unlike_ink(each, profiles[:REFERENCES])) for each in profiles[REFERENCES:])
        unlike = f"{counts[True]} of {counts[True] + counts[False]}"
        row(corpus.name, *(counts[code] for code in ("files", "refused", *CODES)), unlike)


def print_trials(corpora, count):
    row("Finding", "Treatment", *(corpus.name for corpus in corpora), "all", "even-tone")
    for code, times, treatments in TRIALS:
        files = [files_of(corpus, fitting=False)[: times * count] for corpus in corpora]
        for name, treatment in treatments.items():
            found = [Counter(each for file in some for each in codes(file, treatment)) for some in files]
            total = sum(found, Counter())
            share = f"{total[code]} of {sum(map(len, files))}"
            row(code, name, *(each[code] for each in found), share, total["even-tone"])


def refit(corpora, count):
    """Print the weights, and the limit that one original in 500 passes."""
    from sklearn.linear_model import LogisticRegression

    originals = dict.fromkeys((as_it_is, rescanned, cluttered), 1.0)
    plan = [(each, 1, True, 1.0) for each in spoiled.COPIES if each is not spoiled.layered]
    plan += [(each, 4, False, 1.0) for each in originals] + [(spoiled.photocopy, 3, True, 1.0)]
    plan += [(spoiled.original_on_the_same_scanner, 3, False, 0.3)]
    rows = [
        (evenness(treated(file, treatment)[2]), copy, weight, treatment in originals)
        for treatment, times, copy, weight in plan
        for corpus in corpora
        for file in files_of(corpus, fitting=True)[: times * count]
    ]
    measures, copies, weights, plain = map(np.array, zip(*(each for each in rows if each[0]), strict=True))
    spread = measures.std(axis=0)
    fitted = LogisticRegression(max_iter=1000).fit(
        (measures - measures.mean(axis=0)) / spread, copies, weights
    )
    rounded = (fitted.coef_[0] / spread).round(2)
    scores = np.sort(measures[plain] @ rounded)[::-1]
    print(Evenness(*rounded.tolist()), f"{scores[sum(each[3] for each in rows) // 500]:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="gray corpora, as WRITER/KIND/*.png")
    parser.add_argument("--files", type=int, default=25, help="of each corpus, for each treatment")
    parser.add_argument("--refit", action="store_true", help="print the constants of ink/photocopy.py")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    if arguments.refit:
        # Ink that is found to be two-tone is cleaned again, and must be measured before that.
        with mock.patch("examiner.ink.extraction.is_two_tone", new=lambda ink: False):
            refit(arguments.corpora, arguments.files)
    else:
        print_corpora(arguments.corpora)
        print_trials(arguments.corpora, arguments.files)
