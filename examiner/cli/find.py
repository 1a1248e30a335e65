"""`examiner find`."""

from argparse import Namespace
from dataclasses import asdict

from examiner.api import search
from examiner.cli.console import matching, plain, print_json, print_problems, progress_bar
from examiner.errors import ExaminerError
from examiner.report.examination_json import documents_json
from examiner.wording.phrases import say


def run(arguments: Namespace) -> int:
    with progress_bar("page") as progress:
        found = search(
            [path for each in arguments.files for path in matching(each)], arguments.page, progress
        )
    print_problems(found.remarks, [])
    if found.errors and not found.signatures:
        raise ExaminerError(" ".join(found.errors))
    if arguments.json:
        signatures = [asdict(each) for each in found.signatures]
        print_json({"signatures": signatures, "documents": documents_json(found.documents)})
    elif found.signatures:
        for each in found.signatures:
            print(plain(f"{each.file}@{each.page}:{','.join(map(str, each.box))}"))
    else:
        print_problems([say("cli.none-found", file=", ".join(arguments.files))], [])
    print_problems(found.errors, [])
    return int(bool(found.errors))
