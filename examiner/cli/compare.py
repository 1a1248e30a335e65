"""`examiner compare`."""

from argparse import Namespace
from dataclasses import replace

from examiner.api import Comparison, PartlyCompared, Profile, compare
from examiner.cli import INTERRUPTED
from examiner.cli.console import parts, print_json, print_problems, progress_bar, report_options
from examiner.cli.findings import print_findings


def run(arguments: Namespace) -> int:
    profile = Profile.load()
    if arguments.calibration:
        profile = replace(profile, calibration_file=arguments.calibration)
    files = map(parts, (arguments.references, arguments.questioned, arguments.simulations))
    try:
        with progress_bar() as progress:
            comparison = compare(
                *files, dpi=arguments.dpi, variant=arguments.variant, profile=profile, progress=progress
            )
    except PartlyCompared as partly:
        _give(partly.comparison, arguments, profile)
        done = len(partly.comparison.results)
        print_problems(
            [f"interrupted after {done} questioned signatures; only those were screened for copies."], []
        )
        return INTERRUPTED
    status = _give(comparison, arguments, profile)
    if arguments.report:
        comparison.write_report(arguments.report, report_options(arguments))
    return status


def _give(comparison: Comparison, arguments: Namespace, profile: Profile) -> int:
    if arguments.json:
        print_json(comparison.as_json())
    else:
        print_findings(comparison.examination, profile.verbal_scale, comparison.files)
    status = print_problems(comparison.remarks, comparison.examination.failures)
    if arguments.csv:
        comparison.write_csv(arguments.csv)
    return status
