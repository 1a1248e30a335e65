"""The arguments of `examiner validate`. Nothing heavy is imported here."""

from argparse import ArgumentParser
from pathlib import Path


def add_validate_arguments(command: ArgumentParser) -> None:
    command.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
