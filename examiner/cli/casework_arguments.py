"""The arguments of the `case` commands that record the examiner's own work. Nothing heavy is imported."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from examiner.errors import ExaminerError

DETAILS = ("title", "number", "client", "instructions", "information", "limitations", "reviewer", "review")
PROVENANCE = ("date", "source", "pen", "scanner", "form", "custody", "obtained")

_PENS = ("unknown", "ballpoint", "gel", "fountain", "fibre", "pencil")
_WORKSHEET = """\
complexity LABEL...     simple, moderate, complex
line-quality LABEL...   fluent, mixed, slow, tremulous, not-assessable
adequacy                adequate, limited, inadequate
instruments             any of magnifier, microscope, oblique-light, transmitted-light,
                        spectral, electrostatic, images-only"""
_CONCLUSIONS = """\
The nine-point scale, from the first proposition to the second:
  identification, strong-probability-did, probably-did, indications-did, no-conclusion,
  indications-did-not, probably-did-not, strong-probability-did-not, elimination
The likelihood-ratio scale: supports-first or supports-second, with --strength
On either: no-conclusion, unsuitable"""
_PAIRS = ("natural-or-not", "same-writer", "disguise", "tracing", "transfer", "simulated-unidentifiable")
_SETTLEMENTS = ("first-revised", "second-revised", "second-concurs", "both-stand", "third-examiner")


def pen(text: str) -> str:
    """Take a pen's name as the window shows it, such as "Fibre tip". Its first word is its id."""
    return text.lower().partition(" ")[0]


def signed(text: str) -> str:
    from examiner.examination.dates import read_date  # Late, since it loads the catalogue.

    try:
        if text:
            read_date(text)
    except ExaminerError as error:
        raise ArgumentTypeError(str(error)) from None
    return text


def add_provenance_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--date", type=signed, help="when they were signed: 2024-03-31, 2024-03, 2024 or 2021..2024"
    )
    command.add_argument("--source", metavar="TEXT", help="where they come from")
    command.add_argument("--pen", type=pen, choices=_PENS, metavar="KIND", help="one of: %(choices)s")
    command.add_argument("--scanner", metavar="TEXT")
    command.add_argument("--form", choices=("unknown", "original", "copy"))
    command.add_argument("--custody", metavar="TEXT", help="who handed them over, when and how")
    command.add_argument("--obtained", choices=("unknown", "collected", "requested"), help="of references")


def add_casework_commands(add: Callable[..., ArgumentParser]) -> None:
    def labels(command: ArgumentParser, how_many: str = "+") -> None:
        command.add_argument("labels", nargs=how_many, metavar="LABEL")

    def writer(command: ArgumentParser) -> None:
        command.add_argument("--writer", metavar="NAME", help="needed where there are several")

    details = add("details", "set the case's details; a review needs an opinion first")
    for name in DETAILS:
        details.add_argument(f"--{name}", metavar="TEXT")

    record = add("record", "record the date, the source and the like of items")
    labels(record)
    add_provenance_arguments(record)

    exhibit = add("exhibit", "add or describe an exhibit, and put items in it")
    exhibit.add_argument("number", metavar="NUMBER")
    labels(exhibit, "*")
    change = exhibit.add_mutually_exclusive_group()
    change.add_argument("--description", metavar="TEXT")
    change.add_argument("--remove", action="store_true", help="its items stay in the case")

    note = add("note", "add a dated bench note, which stays out of the statement")
    change = note.add_mutually_exclusive_group(required=True)
    change.add_argument("text", nargs="?", metavar="TEXT")
    change.add_argument("--edit", nargs=2, metavar=("N", "TEXT"), help="correct note N")
    change.add_argument("--remove", type=int, metavar="N")
    note.add_argument("--items", nargs="+", default=[], metavar="LABEL", help="what a new note is about")

    worksheet = add("worksheet", "answer a topic of the worksheet", _WORKSHEET)
    worksheet.add_argument("topic", choices=("complexity", "line-quality", "adequacy", "instruments"))
    labels(worksheet, "*")
    worksheet.add_argument("--answer", nargs="*", help="see below; with none, the answer is cleared")
    worksheet.add_argument("--remark", metavar="TEXT")
    writer(worksheet)

    impression = add("impression", "record a first impression, which cannot be changed")
    impression.add_argument("label", metavar="LABEL")
    impression.add_argument("text", metavar="TEXT")

    opinion = add("opinion", "give one opinion on one or several questioned items", _CONCLUSIONS)
    labels(opinion)
    change = opinion.add_mutually_exclusive_group(required=True)
    change.add_argument("--conclusion", metavar="STEP", help="see below")
    change.add_argument("--withdraw", action="store_true")
    opinion.add_argument(
        "--strength", default="", metavar="WORDS", help="of the verbal scale, such as moderate"
    )
    pair = opinion.add_mutually_exclusive_group()
    pair.add_argument(
        "--propositions", choices=_PAIRS, help="default: natural-or-not, or same-writer for handwriting"
    )
    pair.add_argument("--own", nargs=2, metavar=("FIRST", "SECOND"), help="your own two propositions")
    opinion.add_argument("--reasons", metavar="TEXT")
    opinion.add_argument("--observations", metavar="TEXT")
    writer(opinion)

    review = add("review", "bring in a second examiner's opinions, and show where they differ")
    review.add_argument("returned", nargs="?", type=Path, metavar="RETURNED.exam", help="the blind copy")
    review.add_argument("--examiner", default="", metavar="NAME", help="default: the name in its history")
    review.add_argument("--json", action="store_true", help="print JSON")

    resolve = add("resolve", "record how a disagreement with a second examiner ended")
    labels(resolve)
    resolve.add_argument("--settlement", required=True, choices=_SETTLEMENTS)
    resolve.add_argument("--text", required=True, metavar="TEXT", help="how it was reached")
    resolve.add_argument("--examiner", metavar="NAME", help="needed where several disagree")
    writer(resolve)
