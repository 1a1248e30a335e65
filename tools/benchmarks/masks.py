"""How often a rescan moves a signature's share of faint ink (LDPP), or of dense ink, by over 10 points.

python -m tools.benchmarks.masks CORPUS...
"""

import argparse
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.methods import density
from examiner.validation.conditions import apply
from examiner.validation.corpus import read_corpora
from examiner.validation.reproducing import rescan

FAR_POINTS = 10
OF_EACH_WRITER = 5


def lay_again(scan, random):
    """The same scanner: a turn of up to 1°, a shift of part of a pixel, and noise of 2 levels."""
    rows, columns = scan.pixels.shape[:2]
    move = cv2.getRotationMatrix2D((columns / 2, rows / 2), random.uniform(-1, 1), 1)
    move[:, 2] += random.uniform(-0.5, 0.5, 2)
    how = {"flags": cv2.INTER_CUBIC, "borderMode": cv2.BORDER_REPLICATE}
    moved = cv2.warpAffine(scan.pixels.astype(np.float32), move, (columns, rows), **how)
    noisy = moved + 2 * random.standard_normal(moved.shape, np.float32)
    return Scan(noisy.round().clip(0, 255).astype(np.uint8), scan.dpi)


def moves(corpus):
    """Return, by the kind of rescan and the variant, how far LDPP and HDPP moved for each signature."""
    found = defaultdict(list)
    for path in (path for writer in corpus.writers for path in writer.genuine[-OF_EACH_WRITER:]):
        scan = decode(path.read_bytes(), 1)
        first = density.measure(extract_ink(scan, Region()))
        for name, treatment in (("another scanner", rescan), ("same scanner", lay_again)) if first else ():
            again = density.measure(extract_ink(apply(treatment, scan, "/".join(path.parts[-3:])), Region()))
            for variant in density.Variant if again else ():
                one, other = first.under(variant), again.under(variant)
                found[name, variant].append((one.ldpp - other.ldpp, one.hdpp - other.hdpp))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    for corpus in read_corpora(parser.parse_args().corpora):
        for (name, variant), moved in moves(corpus).items():
            faint, dense = 100 * (np.abs(moved) > FAR_POINTS).mean(axis=0)
            print(
                f"{corpus.name:8} {name:16} {variant:16} LDPP {faint:.1f}% HDPP {dense:.1f}% of {len(moved)}"
            )


if __name__ == "__main__":
    main()
