"""The documents that were examined, and the items that each holds."""

from collections.abc import Callable, Hashable, Sequence

from examiner.casefile.records import Item
from examiner.examination.dates import Period
from examiner.examination.specimen import Obtained
from examiner.report.blocks import Blocks, Bullets, Cell, Strong, Table
from examiner.report.prose import NONE, clipped, columns, day, grouped, heading, label_list, said
from examiner.report.subjects import Report
from examiner.wording.phrases import say

_MOST_ROWS = 20
"""Beyond this, documents that are alike share a row, and the annex lists them one by one."""
_DESCRIPTION_LENGTH = 160


def exhibits(report: Report) -> Blocks:
    state = report.state
    yield heading("statement.exhibits")
    groups = report.item_groups()
    documents = {
        title: list(grouped(items, _document(report)).values()) for title, items in groups.items() if items
    }
    if not documents:
        yield said("report.no-items", "absent")
        return
    merged = False
    # Simulations give way first, and the questioned documents last.
    for title in sorted(documents, key=lambda title: "SKQ".index(groups[title][0].label[0])):
        if sum(map(len, documents.values())) > _MOST_ROWS:
            documents[title], merged = list(grouped(groups[title], _kind).values()), True
    rows: list[list[Cell] | str] = []
    for title, members in documents.items():
        rows += [title, *(_row(report, items) for items in members)]
    titles = columns("statement.exhibits.columns", 20, 16, 1, 32, 27)
    first = 0 if any(map(state.exhibit_of, state.listed())) else 1
    rows = [row if isinstance(row, str) else [row[0], *row[1 + first :]] for row in rows]
    note = say("statement.exhibits.merged" if merged else "statement.exhibits.note")
    ways = {item.provenance.obtained for item in state.listed()}
    meanings = [
        say(f"statement.exhibits.{way}") for way in (Obtained.COLLECTED, Obtained.REQUESTED) if way in ways
    ]
    yield Table("", [titles[0], *titles[1 + first :]], rows, " ".join([*meanings, note]))
    if left_out := _left_out(report):
        yield Bullets(left_out)


def document_name(report: Report, item: Item) -> str:
    exhibit = report.state.exhibit_of(item)
    return (exhibit and exhibit.description.strip()) or item.provenance.source.strip() or item.name


def _document(report: Report) -> Callable[[Item], Hashable]:
    def key(item: Item) -> Hashable:
        exhibit = report.state.exhibit_of(item)
        return exhibit or (item.sha256, item.provenance.source), _kind(item)

    return key


def _kind(item: Item) -> Hashable:
    return item.provenance.form, item.provenance.obtained


def _row(report: Report, items: Sequence[Item]) -> list[Cell]:
    held = [report.state.exhibit_of(item) for item in items]
    numbers = list(dict.fromkeys(each.number for each in held if each))
    names = dict.fromkeys(document_name(report, item) for item in items)
    count = len({each or item.sha256 for item, each in zip(items, held, strict=True)})
    description = clipped("; ".join(names), _DESCRIPTION_LENGTH)
    if count > 1:
        is_described = not names.keys() & {item.name for item in items}
        text_id = "statement.documents.described" if is_described else "statement.documents"
        description = say(text_id, count=count, names=clipped(description, 100))
    provenance = items[0].provenance
    kind = [say(f"report.form.{provenance.form}"), say(f"report.obtained.{provenance.obtained}")]
    return [
        Strong(clipped(label_list(item.label for item in items), _DESCRIPTION_LENGTH)),
        clipped(_numbered(numbers), 40) or NONE,
        description,
        _dates(items),
        ", ".join(filter(None, kind)),
    ]


def _numbered(numbers: Sequence[str]) -> str:
    """Return exhibits' numbers, as "4 to 15" where they are one run of plain numbers."""
    first = int(numbers[0]) if len(numbers) > 2 and numbers[0].isdecimal() else 0
    if first and list(numbers) == [str(first + step) for step in range(len(numbers))]:
        return say("range", first=numbers[0], last=numbers[-1])
    return ", ".join(numbers)


def _dates(items: Sequence[Item]) -> str:
    dates = [date for item in items if (date := item.provenance.period)]
    if not dates:
        return say("report.undated")
    span = day(Period(min(each.earliest for each in dates), max(each.latest for each in dates)))
    return span if len(dates) == len(items) else say("statement.partly-dated", dates=span)


def _left_out(report: Report) -> list[str]:
    state = report.state
    excluded = grouped((item for item in state.listed() if item.excluded), lambda item: item.excluded)
    lines = [
        say("statement.excluded", items=label_list(item.label for item in items), reason=reason)
        for reason, items in excluded.items()
    ]
    others = {
        "statement.unusable": [each.label for one in report.subjects for each in one.examination.failures],
        "statement.removed": [item.label for item in state.items.values() if item.removed],
    }
    return lines + [say(text_id, items=label_list(labels)) for text_id, labels in others.items() if labels]
