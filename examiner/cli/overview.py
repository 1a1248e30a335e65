"""`examiner case overview`."""

from argparse import Namespace

from examiner.api import Case
from examiner.cli.console import plain, print_json, print_problems, print_wrapped, progress_bar
from examiner.cli.group import print_grouping
from examiner.examination.pairing import MOST_PAIRED
from examiner.examination.timeline import timeline
from examiner.report.overview import Overview
from examiner.wording.phrases import say

_FIRST_COLUMN, _LEAST_COLUMN = 28, 16


def overview(arguments: Namespace) -> int:
    with progress_bar() as progress:
        whole = Case(arguments.case).overview(progress)
        count = len(whole.specimens)
        grouping = whole.grouping(progress) if 1 < count <= MOST_PAIRED else None
    if arguments.json:
        print_json(whole.as_json(grouping))
    else:
        _print_table(whole)
        if grouping:
            print_grouping(grouping)
        _print_timelines(whole)
    remarks = [say("groups.too-many", most=MOST_PAIRED, count=count)] if count > MOST_PAIRED else []
    failures = {each.label: each for writer in whole.writers for each in writer.examination.failures}
    return print_problems(remarks, failures.values())


def _print_table(overview: Overview) -> None:
    names = [plain(each.writer.name) for each in overview.writers]
    rows = [("", names)]
    rows += [
        (item.label, [cell.text for cell in row])
        for item, row in zip(overview.items, overview.cells, strict=True)
    ]
    rows += [(say(f"tally.{name}"), list(map(str, counts))) for name, counts in overview.tallies.items()]
    for first, texts in rows:
        cells = (text.rjust(max(len(name), _LEAST_COLUMN)) for text, name in zip(texts, names, strict=True))
        print(first.ljust(_FIRST_COLUMN), *cells)
    print_wrapped(say("tally.meaning"))
    print()


def _print_timelines(overview: Overview) -> None:
    for each in overview.writers:
        dated = [entry for entry in timeline(each.request, each.examination) if entry.date]
        if dated:
            print()
            print_wrapped(say("cli.by-date", name=each.writer.name))
            print_wrapped("; ".join(f"{entry.label} {entry.date}" for entry in dated), 2)
        if drift := each.examination.drift:
            print_wrapped(drift.notice.message, 2)
