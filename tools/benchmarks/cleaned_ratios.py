"""Compare the ratio of a signature among clutter with that of the same scan without the clutter.

python -m tools.benchmarks.cleaned_ratios BLANK_CHEQUES CORPUS...

BLANK_CHEQUES is a folder of pictures of unsigned cheques. A CORPUS holds WRITER/{genuine,forged}/*.png.
"""

import argparse
import io
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request, Settings
from examiner.examination.specimen import FileSource, MemorySource, Role, Specimen
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.validation import overprinting
from examiner.validation.conditions import seeded

_REFERENCES = 8
_CHEQUE_WIDTH_MM = 180
KINDS = {
    "Barcode": (overprinting.barcode, "colour"),
    "Code line, gray": (overprinting.code_line, "gray"),
    "Tint": (overprinting.hatching, "colour"),
    "Guilloche, gray": (overprinting.guilloche, "gray"),
    "Stamp, gray": (overprinting.dark_stamp, "gray"),
    "Stamp, 1-bit": (overprinting.dark_stamp, "one-bit"),
    "Typed name, 1-bit": (overprinting.typed_name, "one-bit"),
}


def blank_cheque(cheques, signing, random):
    """Return layers that print a part of a real cheque's lower right, where it is signed."""
    cheque = cheques[random.integers(len(cheques))]
    scale = _CHEQUE_WIDTH_MM * signing.mm / cheque.shape[1]
    middle = random.uniform((0.72, 0.66), (0.88, 0.84)) * cheque.shape[1::-1]
    move = np.c_[scale * np.eye(2), np.array(signing.shape[::-1]) / 2 - scale * middle]
    part = cv2.warpAffine(cheque, move, signing.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    return [(1 - part[..., each] / np.float32(255), 255 - 255 * np.eye(3)[each]) for each in range(3)]


def scans(file, cheques):
    """Return the signature among each kind of clutter, and alone in each mode."""
    name = "/".join(file.parts[-4:])
    signing = overprinting.ColouredSignature.of(decode(file.read_bytes()), seeded(name))
    layers = {mode: ([], mode) for _, mode in KINDS.values()}
    layers |= {kind: ([mark(signing, seeded(name + kind))], mode) for kind, (mark, mode) in KINDS.items()}
    layers["Real cheque"] = blank_cheque(cheques, signing, seeded(f"{name} cheque")), "colour"
    return {kind: signing.scanned(*each, seeded(f"{name} scan")) for kind, each in layers.items()}


def stored(scan):
    file = io.BytesIO()
    Image.fromarray(scan.pixels).save(file, "TIFF", dpi=(scan.dpi,) * 2)
    return file.getvalue()


def ratios(references, questioned):
    """Return the log10 ratio of each stored file, or NaN where there is none."""
    known = [Specimen(file.name, Role.REFERENCE, FileSource(file), Region()) for file in references]
    pipeline, settings, found = Pipeline(), Settings(calibration=Profile().calibration()), {}
    # In one batch they would all be found to be copies of each other.
    for key, data in questioned.items():
        asked = Specimen("Q1", Role.QUESTIONED, MemorySource("", data), Region())
        finding = pipeline.examine(Request((*known, asked), settings)).finding("Q1")
        found[key] = finding.ratio.log10_lr if finding and finding.ratio else np.nan
    return found


def table(trials):
    """Print a row for each kind, from its (is genuine, ratio alone, ratio among clutter).

    A signature that has no ratio alone is left out.
    """
    print("| Clutter | Trials | Within 0.5 | Withheld | Misleading | Misleading without it |")
    print("|---|---:|---:|---:|---:|---:|")
    for kind, rows in {**trials, "All": list(chain(*trials.values()))}.items():
        genuine, alone, among = np.array([row for row in rows if not np.isnan(row[1])]).T
        near = np.abs(among - alone) <= 0.5
        shares = near, np.isnan(among), *((2 * genuine - 1) * each <= -1 for each in (among, alone))
        print(f"| {kind} | {len(alone)} | {' | '.join(f'{each.mean():.1%}' for each in shares)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cheques", type=Path)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--writers", type=int, default=6, help="the last so many of each corpus")
    given = parser.parse_args()
    cv2.setNumThreads(1)
    cheques = [np.asarray(Image.open(each).convert("RGB")) for each in sorted(given.cheques.iterdir())]
    trials = defaultdict(list)
    for writer in (each for corpus in given.corpora for each in sorted(corpus.iterdir())[-given.writers :]):
        genuine, forged = (sorted(writer.glob(f"{kind}/*.png")) for kind in ("genuine", "forged"))
        files = [*genuine[_REFERENCES:][-2:], *forged[-1:]]
        made = dict(zip(files, map(partial(scans, cheques=cheques), files), strict=True))
        found = ratios(
            genuine[:_REFERENCES],
            {(file, kind): stored(scan) for file in files for kind, scan in made[file].items()},
        )
        for file in files:
            for kind, (_, mode) in {**KINDS, "Real cheque": (None, "colour")}.items():
                trials[kind].append((file in genuine, found[file, mode], found[file, kind]))
    table(trials)


if __name__ == "__main__":
    main()
