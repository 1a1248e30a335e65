"""What the commands share: reading file arguments, progress, and printing."""

import glob
import json
import os
import re
import shutil
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from examiner.api import Failure, Part, ReportOptions, ReportPart, Section
from examiner.api.inputs import StrPath
from examiner.errors import ExaminerError
from examiner.examination.intake import natural_order
from examiner.examination.profile import Profile
from examiner.notices import Notice
from examiner.workers import Progress

_PART = re.compile(r"(.+)@(?:(all)|([0-9]+)(?::(?:(all)|([0-9]+),([0-9]+),([0-9]+),([0-9]+)))?)", re.DOTALL)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def parts(arguments: Iterable[str]) -> list[Part]:
    """Read FILE, FILE@PAGE, FILE@PAGE:BOX and FILE@all. A file that exists under the whole name is itself."""
    return [replace(part, path=path) for part in map(_part, arguments) for path in matching(part.path)]


def matching(pattern: StrPath) -> list[StrPath]:
    """Return the paths that * and ? stand for, or else the name. Windows leaves that to the program."""
    name = os.fspath(pattern)
    if os.path.lexists(name) or not re.search(r"[*?]", name):
        return [pattern]
    paths = sorted(glob.glob(name.replace("[", "[[]")), key=natural_order)  # noqa: PTH207 (it may be absolute)
    return [*paths] or [pattern]


def _part(argument: str) -> Part:
    match = _PART.fullmatch(argument)
    if os.path.lexists(argument):
        return Part(argument)
    if match is None:
        if (file := argument.rpartition("@")[0]) and os.path.lexists(file) and not Path(file).is_dir():
            raise ExaminerError.of("argument.part", argument=argument)
        return Part(argument)
    path, everywhere, page, every, left, top, width, height = match.groups()
    box = (int(left), int(top), int(width), int(height)) if left else None
    return Part(path, int(page) if page else None, box, bool(everywhere or every))


def chosen_profile(arguments: Namespace) -> Profile:
    """Return the saved profile, with any calibration that `--calibration` names."""
    profile = Profile.load()
    return replace(profile, calibration_file=arguments.calibration or profile.calibration_file)


def report_options(arguments: Namespace) -> ReportOptions:
    options = ReportOptions(
        paper=arguments.paper,
        sections=frozenset(Section).difference(arguments.omit),
        part=arguments.part or ReportPart.WHOLE,
        results_in=arguments.results_in,
        detail=tuple(arguments.detail),
        bench_notes=getattr(arguments, "bench_notes", False),
    )
    return replace(options, date=arguments.date) if arguments.date else options


@contextmanager
def progress_bar(unit: str = "signature") -> Iterator[Progress]:
    """Show a bar on a terminal's standard error, once the work has taken a second."""
    with tqdm(unit=unit, delay=1, leave=False, disable=None) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield progress


def plain(text: str) -> str:
    """Keep a name from steering the terminal."""
    return _CONTROL.sub(" ", text)


def print_wrapped(text: str, indent: int = 0) -> None:
    if text:
        width = min(max(shutil.get_terminal_size().columns, 40), 110)
        margin = " " * indent
        print(
            textwrap.fill(
                plain(text),
                width,
                initial_indent=margin,
                subsequent_indent=margin,
                break_long_words=False,
                break_on_hyphens=False,
            )
        )


def print_json(value: object) -> None:
    json.dump(value, sys.stdout, indent=2, allow_nan=False)
    print()


def print_problems(remarks: Iterable[str], failures: Iterable[Failure]) -> int:
    """Print a line for each on standard error, and return the exit status."""
    errors = [failure.message for failure in failures]
    for line in (*remarks, *errors):
        print("examiner:", plain(line), file=sys.stderr)
    return int(bool(errors))


def print_notices(notices: Iterable[Notice]) -> None:
    for notice in notices:
        print_wrapped(f"[{notice.code}] {notice.message}", 2)


def print_propositions(lead: str, propositions: Iterable[str]) -> None:
    print(lead)
    for number, proposition in enumerate(propositions, 1):
        print_wrapped(f"{number}. {proposition}", 2)
