"""The command line. Each command's module is imported only when it runs, so that `--help` is instant."""

import errno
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
            # Windows would give a pipe or a file its old code page.
            stream.reconfigure(encoding="utf-8" if os.name == "nt" else None, errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    module, _, function = arguments.run.partition(":")
    try:
        status = int(getattr(import_module(f"examiner.cli.{module}"), function)(arguments))
        print(end="", flush=True)  # So that a closed pipe shows here, and not as Python exits.
        return status
    except (ExaminerError, OSError, UnicodeError) as error:
        # Windows calls a closed pipe an invalid argument.
        if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            print("examiner:", error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("examiner:", ExaminerError.of("cli.interrupted"), file=sys.stderr)
        return INTERRUPTED
