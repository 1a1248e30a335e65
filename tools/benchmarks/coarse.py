"""Print the gain from matching a coarse scan's grain: python -m tools.benchmarks.coarse CORPUS..."""

import sys
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from examiner.errors import UnusableImage
from examiner.examination.footing import Footings
from examiner.examination.measuring import Measured, Sizing, extract, measure
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import make_scan
from examiner.methods import strokes
from examiner.validation.corpus import read_corpora
from examiner.validation.metrics import cllr

KINDS = {
    "Gray, 150 dpi": (150, 150, False),
    "Gray, 100 dpi": (100, 100, False),
    "Standard fax, 204 × 98 dpi": (98, 204, True),
    "1-bit, 100 dpi": (100, 100, True),
}


def measured(scan):
    ink = extract(scan, Region(), Sizing())
    return Measured(None, None, measure(scan, Region(), ink), lambda: ink)


def reduced(scan, down_dpi, across_dpi, one_bit):
    factors = {"fx": across_dpi / scan.dpi, "fy": down_dpi / scan.dpi}
    pixels = cv2.resize(scan.pixels, None, **factors, interpolation=cv2.INTER_AREA)
    pixels = cv2.threshold(pixels, 0, 255, cv2.THRESH_OTSU)[1] if one_bit else pixels
    return make_scan(pixels, float(across_dpi), (across_dpi / down_dpi, 1.0))


def ratios(writer, count, calibration):
    """Yield each trial's kind, its truth, and its ratios on references as scanned and brought down."""
    footings = Footings([measured(decode(path.read_bytes())) for path in writer.genuine[:count]], map)
    for path in (*writer.genuine[count:], *writer.forged):
        scan = decode(path.read_bytes())
        for kind, how in KINDS.items():
            try:
                item = measured(reduced(scan, *how))
            except UnusableImage:
                continue
            if not item.measurements.incomparable:
                writers, described = footings.facing(item)
                both = (
                    strokes.compare(each.strokes, described.strokes)
                    for each in (footings.as_scanned, writers)
                )
                yield kind, path in writer.genuine, [calibration.ratio(each).log10_lr for each in both]


if __name__ == "__main__":
    found, calibration = defaultdict(list), strokes.Calibration.load()
    for corpus in read_corpora(map(Path, sys.argv[1:])):
        for writer in corpus.writers[1::4]:
            for kind, genuine, pair in ratios(writer, corpus.reference_count, calibration):
                found[kind].append((genuine, *pair))
    for kind in KINDS:
        genuine, *both = np.transpose(found[kind])
        print(f"| {kind} | {len(genuine)} |", *(f"{cllr(each, genuine > 0):.2f} |" for each in both))
