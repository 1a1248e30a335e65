"""Every item with its custody and hash, and all that was left out, with the reason."""

from collections.abc import Iterator

from examiner.casefile.overruling_verbs import check_finding
from examiner.casefile.records import Item
from examiner.errors import UnusableImage
from examiner.examination.result import Failure, Reading
from examiner.examination.specimen import Form, Pen, Role
from examiner.report.blocks import Blocks, Column, Heading, Record, Strong, Table, Text
from examiner.report.phrases import clipped, day
from examiner.report.subjects import NAME_LENGTH, Report, Subject


def items(report: Report) -> Blocks:
    state = report.state
    yield Heading("Items")
    readings = {
        label: (subject, each)
        for subject in report.subjects
        for label, each in subject.examination.readings.items()
    }
    failures = {
        each.label: (subject, each) for subject in report.subjects for each in subject.examination.failures
    }
    if not state.items and not failures:
        yield Text("The case holds no items.", "absent")
        return
    yield Text(
        "Each item is one signature in an image file. The SHA-256 is that file's fingerprint: a file with "
        "the same one is the same, byte for byte. A date, source, pen, scanner or custody that is not given "
        "here was not recorded, nor was whether the item is an original or a copy unless that is stated."
    )
    groups = {"Questioned signatures": state.listed(Role.QUESTIONED)}
    for writer in state.listed_writers():
        name = f"{clipped(writer.name, NAME_LENGTH)}"
        for title, role in (("References of", Role.REFERENCE), ("Known simulations of", Role.SIMULATION)):
            groups.setdefault(f"{title} {name}", []).extend(state.listed(role, writer.id))
    groups["Removed from the case, and not used"] = [item for item in state.items.values() if item.removed]
    for title, members in groups.items():
        if members:
            yield Heading(title, 2)
            yield from (
                _record(report, item, readings.get(item.label), item.label in failures) for item in members
            )
    known = {item.label for item in state.items.values()}
    if strays := [pair for label, pair in failures.items() if label not in known]:
        yield Heading("Files that could not be used", 2)
        yield from (
            Record(each.label, each.name, each.role, [], _hash(subject, each)) for subject, each in strays
        )

    reasons = [(item.label, "The examiner", item.excluded) for item in state.listed() if item.excluded]
    reasons += [
        (label, "The software", f"It cannot be used. {each.message}") for label, (_, each) in failures.items()
    ]
    reasons += [
        (reading.label, "The software", reading.notices[0].message)
        for subject in report.subjects
        for reading in subject.examination.references
        if not subject.examination.uses(reading.label)
    ]
    yield Heading("Exclusions", 2)
    if reasons:
        columns = [Column("Item", 14), Column("Left out by", 26), Column("Reason", 1)]
        yield Table(
            "Items left out of the comparison.", columns, [[Strong(label), *rest] for label, *rest in reasons]
        )
    else:
        yield Text("No listed item was excluded from the comparison.")
    yield from _overrulings(report)


def _overrulings(report: Report) -> Blocks:
    rows: list[list[str | Strong]] = [
        [Strong(specimen.label), report.naming(subject, check_finding(each.check)), each.reason]
        for subject in report.subjects
        for specimen in subject.comparison.request.specimens
        for each in specimen.overrulings
    ]
    if rows:
        yield Heading("Checks that the examiner overruled", 2)
        yield Table(
            "The results were computed as if these items had passed these checks.",
            [Column("Item", 14), Column("What the check reports", 1), Column("The examiner's reason", 1)],
            rows,
            "The error rates in this report were not measured on comparisons where a check was overruled.",
        )


def _hash(subject: Subject, failure: Failure) -> str | None:
    """Return None for a file that cannot even be read."""
    try:
        return subject.comparison.request.specimen(failure.label).source.sha256
    except UnusableImage:
        return None


def _record(report: Report, item: Item, measured: tuple[Subject, Reading] | None, failed: bool) -> Record:
    status = (
        "removed" if item.removed else "excluded" if item.excluded else "cannot be used" if failed else ""
    )
    aside = " · ".join(filter(None, (*_place(item), _image(*measured) if measured else "", status.upper())))
    custody = item.provenance.custody.strip()
    lines = [" · ".join(_provenance(report, item)), custody and f"Custody: {custody}"]
    return Record(item.label, item.name, aside, list(filter(None, lines)), item.sha256)


def _place(item: Item) -> Iterator[str]:
    region = item.region
    if region.box:
        left, top, width, height = region.box
        yield f"page {region.page}, {width} × {height} px at ({left}, {top})"
    elif region.page > 1:
        yield f"page {region.page}"
    if region.angle_deg:
        yield f"turned {region.angle_deg:.1f}°"


def _image(subject: Subject, reading: Reading) -> str:
    tone = " · black and white" if reading.bilevel else ""
    if reading.dpi is None:
        return f"not to scale{tone}"
    # A fax is coarser down the page than across it. Its pixels were made square when it was read.
    down, across = subject.scan(reading).stretch if reading.bilevel else (1.0, 1.0)
    dpi = " × ".join(dict.fromkeys(f"{reading.dpi / stretch:.0f}" for stretch in (across, down)))
    return f"{dpi} dpi{' as set by the examiner' if reading.region.dpi else ''}{tone}"


def _provenance(report: Report, item: Item) -> Iterator[str]:
    provenance, writers = item.provenance, report.state.writers
    if item.role is Role.QUESTIONED and item.writer and len(writers) > 1:
        yield f"Said to be by {clipped(writers[item.writer].name, NAME_LENGTH)}"
    if provenance.date:
        yield f"Dated {day(provenance.date)}"
    if provenance.form is not Form.UNKNOWN:
        yield provenance.form.capitalize()
    pen = "" if provenance.pen is Pen.UNKNOWN else provenance.pen.words
    named = {"Source": provenance.source, "Pen": pen, "Scanner": provenance.scanner}
    yield from (f"{name}: {value.strip()}" for name, value in named.items() if value.strip())
