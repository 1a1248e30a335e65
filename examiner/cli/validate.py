"""`examiner validate`."""

import os
from argparse import Namespace

from examiner.api.validating import validate
from examiner.cli.console import matching, print_json, print_problems, progress_bar


def run(arguments: Namespace) -> int:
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
