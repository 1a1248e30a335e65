"""The comparison charts at one scale, and the examiner's annotations on them."""

from collections.abc import Sequence

from examiner.casefile.records import Annotation
from examiner.examination.result import Reading
from examiner.examination.specimen import Role
from examiner.notices import counted
from examiner.report.blocks import (
    Blocks,
    Cell,
    Column,
    Heading,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.marks import with_annotations
from examiner.report.parts import preparation
from examiner.report.phrases import NONE, clipped, day, label_list, passage
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.report.views import View, common_scale, plate, scan_view


def charts(report: Report) -> Blocks:
    by_writer = [(subject, _charted(report, subject)) for subject in report.subjects]
    shown = {each.label: (subject, each) for subject, readings in by_writer for each in readings}
    if not shown:
        return
    yield Heading("Comparison charts", new_page=True)
    yield Text(
        "The signatures are shown as scanned, cut to the writing and compressed for printing; every "
        "measurement was made on the original files. A stated scale holds when this report is printed at "
        "100%, and the bars hold at any size."
    )
    views = {label: _view(report, subject, reading) for label, (subject, reading) in shown.items()}
    scale = common_scale(list(views.values()))
    for subject, readings in by_writer:
        labels = [each.label for each in readings]
        if labels:
            leading = sum(each.role is Role.QUESTIONED for each in readings)
            yield plate(_caption(subject, readings), [views[label] for label in labels], scale, leading)
    first = sorted(shown.values(), key=lambda pair: pair[1].role is not Role.QUESTIONED)
    yield from preparation.pages(first)
    yield from preparation.cleaning(first)


def _annotations(report: Report, label: str) -> list[Annotation]:
    item = report.state.labelled(label)
    return report.state.annotations_on(item.id) if item else []


def _charted(report: Report, subject: Subject) -> list[Reading]:
    """Return the questioned items that are treated at length, annotated or edited, then the known ones."""
    examination, at_length = subject.examination, {each.label for each in subject.at_length}
    questioned = [
        each.reading
        for each in examination.findings
        if each.label in at_length
        or preparation.edits(each.reading.region)
        or _annotations(report, each.label)
    ]
    return [*questioned, *examination.references, *examination.simulations]


def _caption(subject: Subject, readings: Sequence[Reading]) -> str:
    labels = {role: [each.label for each in readings if each.role is role] for role in Role}
    words = [
        f"{title}: {label_list(labels[role])}."
        for role, title in (
            (Role.QUESTIONED, "Questioned"),
            (Role.REFERENCE, f"References of {subject.name}"),
            (Role.SIMULATION, "Known simulations"),
        )
        if labels[role]
    ]
    if more := len(subject.examination.findings) - len(labels[Role.QUESTIONED]):
        words.append(f"Not pictured: {counted(more, 'other questioned signature')}.")
    return " ".join(words)


def _view(report: Report, subject: Subject, reading: Reading) -> View:
    ink, date = subject.ink(reading.label), subject.comparison.request.specimen(reading.label).provenance.date
    title = [reading.label, reading.role, *([day(date)] if date else [])]
    if reading.role is Role.REFERENCE and reading.label not in subject.examination.counted:
        title.append("another form" if subject.examination.uses(reading.label) else "not counted")
    return with_annotations(scan_view(ink, ", ".join(title)), ink, _annotations(report, reading.label))


def observations(report: Report) -> Blocks:
    """Give the examiner's observations and annotations, which print even without the charts."""
    names = {item.id: item.label + (" (excluded)" if item.excluded else "") for item in report.state.listed()}
    rows: list[list[Cell]] = [
        [Strong(str(each.id)), names[each.item], each.category.capitalize(), each.text.strip() or NONE]
        for each in report.state.annotations.values()
        if not each.removed and each.item in names
    ]
    written = [triple for triple in report.opinions() if triple[2].observations.strip()]
    if rows or written:
        yield Heading("Observations", voice=Voice.OBSERVED)
    for item, writer, each in written:
        about = Text(f"{item.label} and {clipped(writer.name, NAME_LENGTH)}", "lead")
        yield Panel(Voice.OBSERVED, [about, passage(each.observations)])
    if rows:
        columns = [Column("No.", 10), Column("Item", 24), Column("Kind", 20), Column("Observation", 1)]
        yield Table("The annotations, numbered as on the comparison charts.", columns, rows)
