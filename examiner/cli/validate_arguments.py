"""The arguments of `examiner validate`. Nothing heavy is imported here."""

from argparse import ArgumentParser
from pathlib import Path

METHODS = ("strokes", "density", "features")
CONDITIONS = (
    *("clean", "rescanned", "copied", "fax", "jpeg", "unknown-scale", "other-pen"),
    *("felt-tip", "gel-pen", "pencil", "fountain-pen", "tablet", "mixed-pens"),
    *("turned", "perspective", "squeezed", "mirrored", "cut", "first-name", "initials"),
    *("cluttered", "cheque", "overprinted", "stamped", "dated", "stray-reference", "unrelated-references"),
)
HANDWRITING_CONDITIONS = ("ruled", "smaller", "larger", "another-day")
"""Handwriting also has other-pen, rescanned and unknown-scale."""

_LAYOUT = """\
A corpus is laid out as CORPUS/WRITER/genuine/* and CORPUS/WRITER/forged/* (skilled forgeries).
A writer's first genuine files are the references, and all the other files are questioned.
With two corpora or more, each is tested with a calibration fitted on the others.
A casework set has SET/WRITER/references/* beside any of genuine, forged and unnatural. It is
examined as it is, and never fitted on.
With --kind handwriting it is CORPUS/WRITER/*. A writer's first file is the reference, and the second is
questioned. The conditions are other-pen, rescanned, ruled, smaller, larger, unknown-scale and another-day."""


def add_validate_arguments(command: ArgumentParser) -> None:
    command.epilog = _LAYOUT
    add = command.add_argument
    add(
        "corpora",
        nargs="+",
        type=Path,
        metavar="CORPUS",
        help="a corpus, a casework set, or a folder of them",
    )
    add(
        "--methods",
        nargs="+",
        choices=METHODS,
        default=METHODS,
        metavar="NAME",
        help="any of: %(choices)s (default: all). strokes gives the likelihood ratio",
    )
    add(
        "--references",
        type=int,
        metavar="N",
        help="references for each writer (default: two thirds of the genuine files, and 10 at most)",
    )
    add("--fewer", nargs="+", type=int, default=(), metavar="N", help="also test with so many references")
    add(
        "--conditions",
        nargs="+",
        choices=CONDITIONS + HANDWRITING_CONDITIONS,
        default=(),
        metavar="NAME",
        help="test these as well as clean: " + ", ".join(CONDITIONS[1:]),
    )
    add("--full", action="store_true", help="test every setting that the manual and the reports quote")
    add(
        "--thin",
        type=int,
        metavar="N",
        help="question about 1 file in N in the simulated conditions (default: 1, or 6 with --full)",
    )
    add("--writers", type=int, metavar="N", help="use the first N writers of each corpus")
    add("--calibration", type=Path, metavar="FILE", help="test this calibration, and fit none")
    add("--refit", type=Path, metavar="FOLDER", help="write a new calibration and its error rates there")
    add("--plots", type=Path, metavar="FOLDER", help="write DET and Tippett plots there")
    add("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print JSON")
