"""`examiner validate`."""

import os
from argparse import Namespace
from typing import Any

from examiner.api.inputs import StrPath
from examiner.api.validating import Validation, validate
from examiner.api.validating_handwriting import HandwritingValidation, validate_handwriting
from examiner.cli.console import matching, print_json, print_problems, progress_bar
from examiner.cli.validate_arguments import HANDWRITING_CONDITIONS
from examiner.errors import ExaminerError
from examiner.wording.phrases import say
from examiner.workers import Progress

_FOR_BOTH = ("conditions", "full", "writers")
_FOR_SIGNATURES = ("references", "fewer", "thin", "calibration", "refit", "plots")


def run(arguments: Namespace) -> int:
    corpora = [path for pattern in arguments.corpora for path in matching(pattern)]
    measure = _of_handwriting if arguments.kind == "handwriting" else _of_signatures
    with progress_bar("writer") as progress:
        validation = measure(corpora, arguments, progress)
    if arguments.json:
        print_json(validation.as_json())
    else:
        print(validation.as_markdown(), end="")
    folders = {"cli.wrote-calibration": arguments.refit, "cli.wrote-plots": arguments.plots}
    written = (say(text_id, folder=folder) for text_id, folder in folders.items() if folder)
    return print_problems([*validation.study.skipped, *written], [])


def _of_handwriting(
    corpora: list[StrPath], arguments: Namespace, progress: Progress
) -> HandwritingValidation:
    for option in _FOR_SIGNATURES:
        if getattr(arguments, option):
            raise ExaminerError.of("argument.signatures-only", option=option)
    return validate_handwriting(corpora, progress=progress, **_given(arguments, _FOR_BOTH))


def _of_signatures(corpora: list[StrPath], arguments: Namespace, progress: Progress) -> Validation:
    if foreign := set(arguments.conditions) & set(HANDWRITING_CONDITIONS):
        raise ExaminerError.of("argument.handwriting-only", condition=min(foreign))
    jobs = (os.cpu_count() or 1) if arguments.jobs is None else arguments.jobs
    options = _given(arguments, ("methods", *_FOR_BOTH, *_FOR_SIGNATURES))
    return validate(corpora, jobs=jobs, progress=progress, **options)


def _given(arguments: Namespace, options: tuple[str, ...]) -> dict[str, Any]:
    return {option: getattr(arguments, option) for option in options}
