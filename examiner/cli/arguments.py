"""The commands and their arguments. Nothing heavy is imported here."""

import datetime
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from examiner.cli.casework_arguments import add_casework_commands, add_provenance_arguments
from examiner.cli.chart_arguments import add_chart_command
from examiner.cli.validate_arguments import add_validate_arguments
from examiner.errors import ExaminerError
from examiner.version import __version__

_FILES = """\
A folder stands for its files, and so does a .zip, a .docx or an .eml; one of them is
CONTAINER/NAME. In a document, choose the signature with
  FILE@PAGE                          the single clear signature on that page
  FILE@PAGE:LEFT,TOP,WIDTH,HEIGHT    a box, as `examiner find` prints it
  FILE@all  or  FILE@PAGE:all        every signature that is found"""

_ROLES = ("reference", "questioned", "simulation")
_SECTIONS = ("charts", "strokes", "density", "features", "validation", "declaration", "log")
_COMMANDS = ("compare", "group", "find", "case", "validate", "background")

AddCommand = Callable[..., ArgumentParser]


def parse(argv: Sequence[str]) -> Namespace:
    """Return the arguments. `run` names the command's function as "module:function"."""
    parser = ArgumentParser(
        prog="examiner",
        usage="examiner [CASE.exam | --sample [NAME]]\n       examiner COMMAND ...",
        description="Measures and compares handwritten signatures. With no command it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"examiner {__version__}")
    parser.add_argument("--sample", nargs="?", const="cheques", metavar="NAME", help="open a sample case")
    parser.set_defaults(run="window:run", case=None)
    first = argv[0] if argv else ""
    if first not in _COMMANDS and (Path(first).suffix.lower() == ".exam" or Path(first).is_file()):
        parser.add_argument("case", type=Path)
        return parser.parse_args(argv)
    add = _commands(parser, "examiner", required=False)
    _compare(add("compare", "compare:run", "compare questioned signatures with references", _FILES))
    _group(add("group", "group:run", "set signatures against each other, and group the alike", _FILES))
    find = add("find", "find:run", "list the signatures on a document's pages")
    find.add_argument(
        "files", nargs="+", metavar="PAGE", help="an image, a PDF, or a folder, .zip, .docx or .eml of them"
    )
    find.add_argument("--page", type=int, metavar="N", help="search this page only")
    _json(find)
    _case(_commands(add("case", "", "make, fill, check and report on a case file"), "examiner case"))
    add_validate_arguments(
        validate := add("validate", "validate:run", "measure error rates on labelled writing")
    )
    _kind(validate)
    background = add(
        "background", "handwriting:background", "list or change the laboratory's background writers"
    )
    background.add_argument("--add", nargs=2, metavar=("NAME", "FOLDER"), help="the pages in FOLDER/WRITER/*")
    background.add_argument("--remove", metavar="NAME")
    return parser.parse_args(argv)


def _commands(parser: ArgumentParser, prog: str, required: bool = True) -> AddCommand:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=prog, required=required)

    def add(name: str, run: str, summary: str, epilog: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(
            name,
            help=summary,
            description=description,
            epilog=epilog,
            formatter_class=RawDescriptionHelpFormatter,
        )
        command.set_defaults(run=run)
        return command

    return add


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _kind(command: ArgumentParser) -> None:
    kinds = ("signature", "handwriting")
    command.add_argument("--kind", choices=kinds, default=kinds[0], help="of evidence (default: %(default)s)")


def _dpi(command: ArgumentParser) -> None:
    command.add_argument("--dpi", type=float, metavar="N", help="the resolution, in place of the files' tags")


def _group(command: ArgumentParser) -> None:
    command.add_argument("files", nargs="+", metavar="FILE")
    _kind(command)
    _dpi(command)
    command.add_argument("--calibration", metavar="FILE", help="a laboratory's own calibration")
    _json(command)


def file_and_date(text: str) -> tuple[str, str]:
    file, _, when = text.rpartition("=")
    if not file:
        raise ArgumentTypeError(ExaminerError.of("argument.signed", text=text))
    return file, when


def _compare(command: ArgumentParser) -> None:
    for flag, what in (
        ("--references", "the writer's known signatures"),
        ("--questioned", "the signatures in question"),
        ("--simulations", "known simulations; five or more set the ink density threshold"),
    ):
        required = flag != "--simulations"
        command.add_argument(
            flag, nargs="+", action="extend", default=[], required=required, metavar="FILE", help=what
        )
    _kind(command)
    _dpi(command)
    command.add_argument(
        "--signed",
        nargs="+",
        action="extend",
        default=[],
        type=file_and_date,
        metavar="FILE=DATE",
        help="when a file or a folder's files were signed: 2024-03-31, 2024-03, 2024 or 2021..2024",
    )
    command.add_argument(
        "--variant",
        choices=("cross-validated", "published"),
        default="cross-validated",
        help="of the ink density method (default: %(default)s)",
    )
    command.add_argument("--calibration", metavar="FILE", help="a laboratory's own calibration")
    _json(command)
    command.add_argument("--csv", type=Path, metavar="OUT", help="write a row for each questioned file")
    command.add_argument(
        "--report", type=Path, metavar="OUT.pdf", help="write a draft report; OUT.docx for Word"
    )
    _report_options(command)


def date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(ExaminerError.of("argument.date", text=text)) from None


def _report_options(command: ArgumentParser) -> None:
    command.add_argument(
        "--force", action="store_true", help="replace an issued report, or a file that examiner did not write"
    )
    command.add_argument(
        "--part",
        choices=("statement", "annex", "whole"),
        help="the statement for the judge, the annex for the opposing expert, or both (default)",
    )
    command.add_argument(
        "--results-in",
        choices=("statement", "annex"),
        default="",
        help="annex keeps computed results out of the statement (default: the profile's)",
    )
    command.add_argument(
        "--detail", nargs="+", default=[], metavar="LABEL", help="the items that the annex treats at length"
    )
    command.add_argument("--date", type=date, metavar="YYYY-MM-DD", help="the report's date (default: today)")
    command.add_argument("--paper", choices=("a4", "letter"), default="", help="default: the profile's")
    command.add_argument(
        "--omit", nargs="+", choices=_SECTIONS, default=[], metavar="SECTION", help="any of: %(choices)s"
    )


def _case(add_command: AddCommand) -> None:
    def add(name: str, summary: str, epilog: str = "", module: str = "case") -> ArgumentParser:
        """Add a command that the module's function of the same name runs."""
        command = add_command(name, f"{module}:{name}", summary, epilog)
        command.add_argument("case", type=Path, metavar="CASE")
        return command

    beginning = add("new", "make a case")
    beginning.add_argument("--writer", default="", metavar="NAME", help="whose writing it is said to be")
    beginning.add_argument("--blind", action="store_true", help="hide results until a first impression")
    new = beginning.add_mutually_exclusive_group()
    new.add_argument("--title", default="", metavar="TEXT")
    new.add_argument(
        "--sample", metavar="NAME", help="copy a sample: cheques, will, contract, fax, bank or handwriting"
    )

    files = add("add", "add signatures", _FILES)
    files.add_argument("files", nargs="+", metavar="FILE")
    files.add_argument("--role", required=True, choices=_ROLES)
    files.add_argument("--writer", metavar="NAME", help="whose they are, where the case has several writers")
    _kind(files)
    _dpi(files)
    add_provenance_arguments(files)

    add("remove", "remove items; their originals stay in the file").add_argument(
        "labels", nargs="+", metavar="LABEL"
    )
    exclude = add("exclude", "leave items out of the comparison")
    exclude.add_argument("labels", nargs="+", metavar="LABEL")
    exclude.add_argument("--reason", required=True, metavar="TEXT")

    overrule = add("overrule", "have the comparison go ahead although a check stopped it")
    overrule.add_argument("label", metavar="LABEL")
    overrule.add_argument(
        "--check", required=True, metavar="CODE", help="the warning's, such as not-comparable"
    )
    overrule.add_argument("--writer", metavar="NAME", help="needed where the item is compared with several")
    decision = overrule.add_mutually_exclusive_group(required=True)
    decision.add_argument("--reason", metavar="TEXT", help="it is logged, and the report prints it")
    decision.add_argument("--withdraw", action="store_true", help="let the check count again")

    add_casework_commands(partial(add, module="casework"))
    add_chart_command(partial(add, module="chart"))

    _json(add("show", "list the items, the examiner's work and the history"))
    examine = add("examine", "print the results")
    examine.add_argument("--writer", metavar="NAME", help="needed where the case has several writers")
    _json(examine)
    _json(
        add(
            "overview",
            "show the questioned items against each writer, each other and time",
            module="overview",
        )
    )
    _json(add("rank", "rank the writers for each questioned page of handwriting", module="handwriting"))
    _json(add("verify", "check the file, the originals, the history and the issued reports"))

    _json(add("checklist", "list what to look at before issuing; the status is 1 if a point is open"))
    report = add("report", "write the report")
    report.add_argument("--output", type=Path, required=True, metavar="OUT.pdf", help="OUT.docx for Word")
    which = report.add_mutually_exclusive_group()
    which.add_argument("--issue", action="store_true", help="issue it: no draft mark, and kept in the case")
    which.add_argument("--issued", type=int, metavar="N", help="write issued report N again")
    report.add_argument("--bench-notes", action="store_true", help="print the bench notes in the annex")
    _report_options(report)

    add("export", "write the originals, byte for byte").add_argument("folder", type=Path, metavar="FOLDER")
    copy = add("copy", "make a blind copy, for a second examiner")
    copy.add_argument("output", type=Path, metavar="OUT.exam")
