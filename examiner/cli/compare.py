"""`examiner compare`."""

from argparse import Namespace
from pathlib import Path

from examiner.api import Comparison, PartlyCompared, Profile, compare
from examiner.cli import INTERRUPTED
from examiner.cli.console import (
    chosen_profile,
    parts,
    print_json,
    print_problems,
    progress_bar,
    report_options,
)
from examiner.cli.findings import print_findings
from examiner.errors import ExaminerError
from examiner.report.options import FileType
from examiner.report.outputs import Output
from examiner.wording.phrases import say


def run(arguments: Namespace) -> int:
    profile = chosen_profile(arguments)
    files = [parts(each) for each in (arguments.references, arguments.questioned, arguments.simulations)]
    inputs = [Path(part.path) for role in files for part in role]
    outputs = [path for path in (arguments.csv, arguments.report) if path]
    if arguments.report:
        FileType.of(arguments.report)
    for path in outputs:
        Output(path, arguments.force, inputs).check()
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise ExaminerError.of("argument.same-outputs")
    try:
        with progress_bar() as progress:
            comparison = compare(
                *files,
                kind=arguments.kind,
                dpi=arguments.dpi,
                dates=dict(arguments.signed),
                variant=arguments.variant,
                profile=profile,
                progress=progress,
            )
    except PartlyCompared as partly:
        _give(partly.comparison, arguments, profile, report=None)
        done = len(partly.comparison.results)
        print_problems([say("cli.partly-compared", count=done)], [])
        return INTERRUPTED
    return _give(comparison, arguments, profile, arguments.report)


def _give(comparison: Comparison, arguments: Namespace, profile: Profile, report: Path | None) -> int:
    """Write the files first, so that a closed pipe cannot lose them, and print even if that fails."""
    status = print_problems(comparison.remarks, comparison.examination.failures)
    try:
        if arguments.csv:
            comparison.write_csv(arguments.csv, force=arguments.force)
        if report:
            comparison.write_report(report, report_options(arguments), force=arguments.force)
    finally:
        if arguments.json:
            print_json(comparison.as_json())
        else:
            print_findings(comparison.examination, profile.verbal_scale, comparison.files)
    return status
