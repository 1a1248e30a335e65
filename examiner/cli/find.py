"""`examiner find`."""

from argparse import Namespace
from dataclasses import asdict

from examiner.api import find
from examiner.cli.console import plain, print_json, print_problems, progress_bar


def run(arguments: Namespace) -> int:
    with progress_bar("page") as progress:
        found = find(arguments.file, arguments.page, progress)
    if arguments.json:
        print_json({"signatures": [asdict(each) for each in found]})
        return 0
    for each in found:
        print(plain(f"{arguments.file}@{each.page}:{','.join(map(str, each.box))}"))
    return print_problems([] if found else [f"No signature was found in {arguments.file}."], [])
