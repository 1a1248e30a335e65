"""`examiner group`."""

from argparse import Namespace

from examiner.api import group
from examiner.cli.console import (
    chosen_profile,
    parts,
    plain,
    print_json,
    print_problems,
    print_wrapped,
    progress_bar,
)
from examiner.examination.grouping import Grouping, likeness
from examiner.wording.groups import GROUPS_MEANING, group_lines, likeness_figure
from examiner.wording.phrases import say

_MOST_TABULATED = 20


def run(arguments: Namespace) -> int:
    profile = chosen_profile(arguments)
    with progress_bar() as progress:
        found = group(
            parts(arguments.files), kind=arguments.kind, dpi=arguments.dpi, profile=profile, progress=progress
        )
    if arguments.json:
        print_json(found.as_json())
    else:
        for label, file in found.names.items():
            print(plain(f"{label:4} {file}"))
        print()
        print_grouping(found.grouping)
    return print_problems(found.remarks, found.failures)


def print_grouping(grouping: Grouping) -> None:
    if len(order := grouping.order) <= _MOST_TABULATED:
        print(say("cli.likeness"))
        print("    ", *(f"{label:>4}" for label in order))
        for first in order:
            print(f"{first:4}", *(f"{_cell(grouping, first, second):>4}" for second in order))
        print()
    for line in (*group_lines(grouping), GROUPS_MEANING):
        print_wrapped(line)


def _cell(grouping: Grouping, first: str, second: str) -> str:
    if (pair := grouping.pairing.pair(first, second)) is None:
        return ""
    alike = likeness(pair)
    return "=" if pair.superimposed else "." if alike is None else likeness_figure(alike).replace("−", "-")
