"""`examiner [CASE.exam]`."""

from argparse import Namespace

from examiner.gui.launch import launch


def run(arguments: Namespace) -> int:
    return launch(arguments.case, arguments.sample)
