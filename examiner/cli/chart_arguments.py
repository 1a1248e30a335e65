"""The arguments of `case chart`. Nothing heavy is imported."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from examiner.errors import ExaminerError

_PICTURES = """\
A picture is a label, or LABEL:LEFT,TOP,WIDTH,HEIGHT for an enlarged detail.
An arrow is LABEL:X,Y,X,Y from its tail to its tip. Both are in the file's pixels.
`case show` lists the charts."""


def picture(text: str) -> str | tuple[str, tuple[int, ...]]:
    return placed(text) if ":" in text else text


def placed(text: str) -> tuple[str, tuple[int, ...]]:
    if not (match := re.fullmatch(r"(\w+):(-?\d{1,6}(?:,-?\d{1,6}){3})", text)):
        raise ArgumentTypeError(ExaminerError.of("argument.place", text=text))
    return match[1], tuple(map(int, match[2].split(",")))


def add_chart_command(add: Callable[..., ArgumentParser]) -> None:
    command = add("chart", "make, mark, export or remove a court chart", _PICTURES)
    which = command.add_mutually_exclusive_group(required=True)
    which.add_argument("number", type=int, nargs="?", metavar="N", help="the chart's number")
    which.add_argument("--new", type=picture, nargs="+", metavar="PICTURE", help="make a chart of these")
    command.add_argument("--title", metavar="TEXT", help="of a new chart")
    command.add_argument("--arrows", type=placed, nargs="+", metavar="ARROW", help="mark one more feature")
    command.add_argument("--text", default="", metavar="TEXT", help="what those arrows show")
    command.add_argument("--kind", choices=("similarity", "difference", "limitation"), help="of that feature")
    end = command.add_mutually_exclusive_group()
    end.add_argument("--output", type=Path, metavar="OUT.png", help="export it; or OUT.pdf, or OUT.svg")
    end.add_argument("--remove", action="store_true", help="remove it")
    command.add_argument("--dpi", type=int, default=600, metavar="N", help="default: %(default)s")
    command.add_argument("--force", action="store_true", help="replace a file that is there")
