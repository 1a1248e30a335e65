"""Fit the weights that tell a photocopy from a pen's ink, and write resources/photocopy.json.

    python -m tools.training.photocopy CORPUS...

Each CORPUS holds gray scans as WRITER/KIND/*.png. The copies are simulated, from every other writer's files.
"""

import argparse
import zlib
from pathlib import Path
from unittest import mock

import cv2
import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from examiner.fitted_files import PHOTOCOPY_FILE
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.ink.photocopy import CopyModel, Evenness, evenness
from examiner.validation.conditions import treat
from tools.synthetic import spoiled

ORIGINALS_A_FALSE_ALARM = 500


def rescanned(scan, random):
    return treat(scan, "rescanned", str(random.random()))


def cluttered(scan, random):
    return treat(scan, "cluttered", str(random.random()))


def as_it_is(scan, random):
    return scan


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


def fit(corpora, count):
    """Return the model, from about `count` files of each corpus for each treatment."""
    originals = (as_it_is, rescanned, cluttered)
    plan = [(each, 1, True, 1.0) for each in spoiled.COPIES if each is not spoiled.layered]
    plan += [(each, 4, False, 1.0) for each in originals] + [(spoiled.photocopy, 3, True, 1.0)]
    plan += [(spoiled.original_on_the_same_scanner, 3, False, 0.3)]
    # Ink that is found to be two-tone is cleaned again, and must be measured before that.
    with mock.patch("examiner.ink.extraction.is_two_tone", new=lambda ink: False):
        rows = [
            (evenness(treated(file, treatment)[2]), copy, weight, treatment in originals)
            for treatment, times, copy, weight in plan
            for corpus in corpora
            for file in files_of(corpus, fitting=True)[: times * count]
        ]
    measures, copies, weights, plain = map(np.array, zip(*(each for each in rows if each[0]), strict=True))
    spread = measures.std(axis=0)
    standard = (measures - measures.mean(axis=0)) / spread
    rounded = (LogisticRegression(max_iter=1000).fit(standard, copies, weights).coef_[0] / spread).round(2)
    scores = np.sort(measures[plain] @ rounded)[::-1]
    limit = scores[sum(each[3] for each in rows) // ORIGINALS_A_FALSE_ALARM]
    return CopyModel(Evenness(*rounded.tolist())._asdict(), round(float(limit), 2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--files", type=int, default=25, help="of each corpus, for each treatment")
    parser.add_argument("--output", type=Path, default=PHOTOCOPY_FILE)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    model = msgspec.json.encode(fit(arguments.corpora, arguments.files))
    arguments.output.write_bytes(msgspec.json.format(model) + b"\n")
