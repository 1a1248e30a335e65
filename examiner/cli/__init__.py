"""The command line. Each command's module is imported only when it runs, so that `--help` is instant."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from examiner.cli.arguments import parse
from examiner.errors import ExaminerError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status, which never depends on a finding."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    module, _, function = arguments.run.partition(":")
    try:
        return int(getattr(import_module(f"examiner.cli.{module}"), function)(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ExaminerError, OSError, UnicodeError) as error:
        print(f"examiner: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("examiner: interrupted.", file=sys.stderr)
        return INTERRUPTED
