"""Print how often each finding is made: python -m tools.benchmarks.suitability CORPUS..."""

import argparse
from collections import Counter
from pathlib import Path

import cv2

from examiner.errors import UnusableImage
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.quality.suitability import assess, ink_profile, unlike_ink
from tools.benchmarks.copies import row
from tools.synthetic import spoiled
from tools.training.photocopy import as_it_is, cluttered, files_of, rescanned, treated

CODES = ("one-bit", "even-tone", "low-resolution", "jpeg-damage", "posterised", "clipped-ink", "cut-by-edge")
REFERENCES = 8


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="gray corpora, as WRITER/KIND/*.png")
    parser.add_argument("--files", type=int, default=25, help="of each corpus, for each treatment")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    print_corpora(arguments.corpora)
    print_trials(arguments.corpora, arguments.files)
