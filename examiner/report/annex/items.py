"""Every item with its custody and hash, and all that was left out, with the reason."""

from collections.abc import Iterator

from examiner.casefile.overruling_verbs import check_finding
from examiner.casefile.records import Item
from examiner.errors import UnusableImage
from examiner.examination.result import Failure, Reading
from examiner.examination.specimen import Form, Pen, Role
from examiner.report.blocks import Blocks, Cell, Hashed, Strong, Table
from examiner.report.prose import clipped, columns, day, heading, said
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.wording.phrases import say


def items(report: Report) -> Blocks:
    state = report.state
    yield heading("annex.items")
    readings = {
        label: (subject, each)
        for subject in report.subjects
        for label, each in subject.examination.readings.items()
    }
    failures = {
        each.label: (subject, each) for subject in report.subjects for each in subject.examination.failures
    }
    if not state.items and not failures:
        yield said("report.no-items", "absent")
        return
    groups = report.item_groups()
    groups[say("annex.items.removed")] = [item for item in state.items.values() if item.removed]
    rows: list[list[Cell] | str] = []
    for title, members in groups.items():
        rows += [title] * bool(members)
        rows += [_row(report, item, readings.get(item.label), item.label in failures) for item in members]
    known = {item.label for item in state.items.values()}
    if strays := [pair for label, pair in failures.items() if label not in known]:
        rows += [say("annex.items.unusable"), *([Strong(each[1].label), _stray(*each)] for each in strays)]
    yield said("annex.items.lead")
    yield Table(say("annex.items.caption"), columns("annex.items.columns", 12, 1), rows)
    yield from _left_out(report, [each for _, each in failures.values()])
    yield from _overrulings(report)


def _left_out(report: Report, failures: list[Failure]) -> Blocks:
    examiner, software = say("annex.by-examiner"), say("annex.by-software")
    reasons = [(item.label, examiner, item.excluded) for item in report.state.listed() if item.excluded]
    reasons += [(each.label, software, say("annex.cannot-be-used", cause=each.why)) for each in failures]
    reasons += [
        (reading.label, software, reading.notices[0].message)
        for subject in report.subjects
        for reading in subject.examination.references
        if not subject.examination.uses(reading.label)
    ]
    if reasons:
        rows: list[list[Cell]] = [[Strong(label), *rest] for label, *rest in reasons]
        yield Table(say("annex.left-out"), columns("annex.left-out.columns", 12, 26, 1), rows)
    else:
        yield said("annex.none-left-out")


def _overrulings(report: Report) -> Blocks:
    rows: list[list[Cell]] = [
        [Strong(specimen.label), report.naming(subject, check_finding(each.check)), each.reason]
        for subject in report.subjects
        for specimen in subject.comparison.request.specimens
        for each in specimen.overrulings
    ]
    if rows:
        titles = columns("annex.overruled.columns", 12, 1, 1)
        yield Table(say("annex.overruled"), titles, rows, say("annex.overruled.note"))


def _stray(subject: Subject, failure: Failure) -> Cell:
    """Return a file that is in no case. One that cannot even be read has no hash."""
    try:
        return Hashed(failure.name, subject.comparison.request.specimen(failure.label).source.sha256)
    except UnusableImage:
        return failure.name


def _row(report: Report, item: Item, measured: tuple[Subject, Reading] | None, failed: bool) -> list[Cell]:
    status = "removed" if item.removed else "excluded" if item.excluded else "unusable" if failed else ""
    facts = [
        status and say(f"annex.item.{status}"),
        item.name,
        *_place(item),
        *(_image(*measured) if measured else ()),
        *_provenance(report, item),
    ]
    return [Strong(item.label), Hashed(" · ".join(filter(None, facts)), item.sha256)]


def _place(item: Item) -> Iterator[str]:
    region = item.region
    if region.box or region.page > 1:
        yield say("annex.item.page", page=region.page)
    if region.box:
        left, top, width, height = region.box
        yield say("annex.item.box", left=left, top=top, width=width, height=height)
    if region.angle_deg:
        yield say("annex.item.turned", degrees=region.angle_deg)


def _image(subject: Subject, reading: Reading) -> Iterator[str]:
    if reading.dpi is None:
        yield say("chart.tag-not-to-scale")
    else:
        # A fax is coarser down the page than across it. Its pixels were made square when it was read.
        down, across = subject.scan(reading).stretch if reading.bilevel else (1.0, 1.0)
        dpi = " × ".join(dict.fromkeys(f"{reading.dpi / stretch:.0f}" for stretch in (across, down)))
        yield say("annex.item.dpi-set" if reading.region.dpi else "annex.item.dpi", dpi=dpi)
    if reading.bilevel and not reading.origin.not_writing:
        yield say("annex.item.bilevel")


def _provenance(report: Report, item: Item) -> Iterator[str]:
    provenance, writers, exhibit = item.provenance, report.state.writers, report.state.exhibit_of(item)
    is_attributed = item.role is Role.QUESTIONED and len(writers) > 1
    named = {
        "exhibit": ", ".join(filter(None, (exhibit.number, exhibit.description))) if exhibit else "",
        "said-to-be": clipped(writers[item.writer].name, NAME_LENGTH)
        if item.writer and is_attributed
        else "",
        "dated": day(provenance.date) if provenance.date else "",
        "form": "" if provenance.form is Form.UNKNOWN else say(f"report.form.{provenance.form}"),
        "obtained": say(f"report.obtained.{provenance.obtained}"),
        "source": "" if exhibit and exhibit.description == provenance.source else provenance.source,
        "pen": "" if provenance.pen is Pen.UNKNOWN else provenance.pen.words,
        "scanner": provenance.scanner,
        "custody": provenance.custody,
    }
    yield from (say(f"annex.item.{name}", value=text.strip()) for name, text in named.items() if text.strip())
