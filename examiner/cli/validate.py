"""`examiner validate`."""

import os
from argparse import Namespace

from examiner.api.validating import validate
from examiner.api.validating_handwriting import validate_handwriting
from examiner.cli.console import matching, print_json, print_problems, progress_bar
from examiner.cli.validate_arguments import HANDWRITING_CONDITIONS
from examiner.errors import ExaminerError


def _of_handwriting(arguments: Namespace) -> int:
    for option in ("references", "fewer", "thin", "calibration", "refit", "plots"):
        if getattr(arguments, option):
            raise ExaminerError(f"--{option} is for signatures only.")
    with progress_bar("writer") as progress:
        validation = validate_handwriting(
            arguments.corpora,
            conditions=arguments.conditions,
            full=arguments.full,
            writers=arguments.writers,
            progress=progress,
        )
    if arguments.json:
        print_json(validation.as_json())
    else:
        print(validation.as_markdown(), end="")
    return print_problems(validation.study.skipped, [])


def run(arguments: Namespace) -> int:
    if arguments.kind == "handwriting":
        return _of_handwriting(arguments)
    if foreign := set(arguments.conditions) & set(HANDWRITING_CONDITIONS):
        raise ExaminerError(f"The condition {min(foreign)} is for handwriting only.")
    with progress_bar("writer") as progress:
        validation = validate(
            [path for pattern in arguments.corpora for path in matching(pattern)],
            methods=arguments.methods,
            references=arguments.references,
            fewer=arguments.fewer,
            conditions=arguments.conditions,
            full=arguments.full,
            thin=arguments.thin,
            writers=arguments.writers,
            calibration=arguments.calibration,
            refit=arguments.refit,
            plots=arguments.plots,
            jobs=(os.cpu_count() or 1) if arguments.jobs is None else arguments.jobs,
            progress=progress,
        )
    if arguments.json:
        print_json(validation.as_json())
    else:
        print(validation.as_markdown(), end="")
    folders = {"the calibration and its error rates": arguments.refit, "the plots": arguments.plots}
    written = (f"Wrote {what} in {folder}." for what, folder in folders.items() if folder)
    return print_problems([*validation.study.skipped, *written], [])
