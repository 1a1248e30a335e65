"""`examiner case ...`: one function for each subcommand."""

from argparse import Namespace

import msgspec

from examiner import api
from examiner.api import Case, Form, Obtained, Pen, Provenance
from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.cli.casework import casework_json, casework_lines
from examiner.cli.chart import chart_lines, charts_json
from examiner.cli.console import (
    parts,
    plain,
    print_json,
    print_problems,
    print_wrapped,
    progress_bar,
    report_options,
)
from examiner.cli.findings import print_findings
from examiner.errors import ExaminerError
from examiner.examination.dates import read_date
from examiner.report.examination_json import Json, results_json
from examiner.wording.phrases import say


def new(arguments: Namespace) -> int:
    if arguments.sample and (arguments.writer or arguments.blind):
        raise ExaminerError.of("argument.sample-options")
    if arguments.sample:
        Case.from_sample(arguments.sample, arguments.case)
    else:
        Case.new(arguments.case, arguments.title, writer=arguments.writer, blind=arguments.blind)
    print(plain(say("cli.made", case=arguments.case)))
    return 0


def add(arguments: Namespace) -> int:
    provenance = Provenance(
        read_date(arguments.date) if arguments.date else None,
        arguments.source or "",
        Pen(arguments.pen or Pen.UNKNOWN),
        arguments.scanner or "",
        Form(arguments.form or Form.UNKNOWN),
        arguments.custody or "",
        Obtained(arguments.obtained or Obtained.UNKNOWN),
    )
    with progress_bar() as progress:
        added = Case(arguments.case).add(
            arguments.role,
            parts(arguments.files),
            writer=arguments.writer,
            kind=arguments.kind,
            dpi=arguments.dpi,
            provenance=provenance,
            progress=progress,
        )
    for item in added.items:
        print(plain(f"{item.label}  {item.name}"))
    return print_problems(added.remarks, added.failures)


def remove(arguments: Namespace) -> int:
    Case(arguments.case).remove(*arguments.labels)
    return 0


def exclude(arguments: Namespace) -> int:
    Case(arguments.case).exclude(*arguments.labels, reason=arguments.reason)
    return 0


def overrule(arguments: Namespace) -> int:
    case, label, check = Case(arguments.case), arguments.label, arguments.check
    if arguments.withdraw:
        case.withdraw_overruling(label, check, writer=arguments.writer)
    else:
        case.overrule(label, check, reason=arguments.reason, writer=arguments.writer)
    return 0


def show(arguments: Namespace) -> int:
    state = Case(arguments.case).state
    if arguments.json:
        print_json(msgspec.to_builtins(_case_json(state)))
        return 0
    lines = [state.details.title, "", say("annex.items")]
    for item in state.listed():
        excluded = "  " + say("cli.excluded", reason=item.excluded) if item.excluded else ""
        whose = _writer_name(state, item) or say("cli.every-writer")
        lines.append(f"  {item.label:<5}{say(f'role.{item.role}'):<12}{whose}  {item.name}{excluded}")
        more = [item.sha256]
        if item.container:
            more += [say("cli.received-in", name=item.container.name), item.container.sha256]
        more += [
            say("cli.overruled", check=each.check, reason=each.reason)
            for each in state.overrulings_on(item.id)
        ]
        lines += [f"       {line}" for line in more]
    lines += [*casework_lines(state), *chart_lines(state), "", say("tab.history")]
    for link in state.history:
        entry = link.entry
        lines.append(f"  {link.number:>3}  {entry.time:%Y-%m-%d %H:%M} UTC  {entry.actor}  {entry.summary}")
    print(*map(plain, [*lines, say("cli.head-hash", head=state.head)]), sep="\n")
    return 0


def _writer_name(state: CaseState, item: Item) -> str | None:
    return None if item.writer is None else state.writers[item.writer].name


def _case_json(state: CaseState) -> Json:
    items = [
        {
            "label": item.label,
            "role": item.role,
            "kind": item.kind,
            "writer": _writer_name(state, item),
            "file": item.name,
            "sha256": item.sha256,
            "container": item.container,
            "region": item.region,
            "provenance": item.provenance,
            "excluded": item.excluded or None,
            "overrulings": [
                {"check": each.check, "writer": state.writers[each.writer].name, "reason": each.reason}
                for each in state.overrulings_on(item.id)
            ],
        }
        for item in state.listed()
    ]
    history = [
        {"time": link.entry.time, "actor": link.entry.actor, "summary": link.entry.summary, "hash": link.hash}
        for link in state.history
    ]
    return {
        "title": state.details.title,
        "details": state.details,
        "options": state.options,
        "writers": [writer.name for writer in state.listed_writers()],
        "items": items,
        **casework_json(state),
        "charts": charts_json(state),
        "reports": list(state.reports.values()),
        "history": history,
        "head": state.head,
    }


def examine(arguments: Namespace) -> int:
    case = Case(arguments.case)
    with progress_bar() as progress:
        examination = case.examine(arguments.writer, progress)
    request = case.request(arguments.writer)
    if arguments.json:
        print_json(results_json(request, examination, case.profile.verbal_scale))
    else:
        print_findings(examination, case.profile.verbal_scale, {})
        for specimen in request.specimens:
            for each in specimen.overrulings:
                print_wrapped(
                    say("cli.examiner-overruled", check=each.check, label=specimen.label, reason=each.reason)
                )
    return print_problems([], examination.failures)


def verify(arguments: Namespace) -> int:
    with progress_bar("step") as progress:
        verification = api.verify(arguments.case, progress=progress)
    if arguments.json:
        checks = msgspec.to_builtins(verification.checks)
        print_json({"intact": verification.intact, "status": verification.status, "checks": checks})
    else:
        for check in verification.checks:
            print(plain(f"{check.status}: {check.message}"))
    if verification.status is not api.Status.INTACT:
        print_problems([f"{arguments.case}: {verification.headline}"], [])
    return int(not verification.intact)


def checklist(arguments: Namespace) -> int:
    points = Case(arguments.case).checklist()
    if arguments.json:
        print_json({"checklist": msgspec.to_builtins(points)})
    else:
        for point in points:
            print(plain(f"{'OPEN' if point.open else 'ok':<6}{point.message}"))
    return int(any(point.open for point in points))


def report(arguments: Namespace) -> int:
    case = Case(arguments.case)
    if arguments.issued is not None:
        case.write_issued_report(
            arguments.issued, arguments.output, part=arguments.part, force=arguments.force
        )
    else:
        if arguments.issue:
            print_problems(
                [say("cli.open-point", message=each.message) for each in case.checklist() if each.open], []
            )
        with progress_bar("step") as progress:
            case.write_report(
                arguments.output,
                report_options(arguments),
                issue=arguments.issue,
                force=arguments.force,
                progress=progress,
            )
    print(plain(say("export.wrote", path=arguments.output)))
    return 0


def export(arguments: Namespace) -> int:
    for path in Case(arguments.case).export_originals(arguments.folder):
        print(plain(str(path)))
    return 0


def copy(arguments: Namespace) -> int:
    Case(arguments.case).copy_for_second_examiner(arguments.output)
    print(plain(say("export.wrote", path=arguments.output)))
    return 0
