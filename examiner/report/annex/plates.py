"""The items at one scale, with the examiner's annotations on them."""

from collections.abc import Sequence

from examiner.casefile.records import Annotation
from examiner.examination.result import Reading
from examiner.examination.specimen import Role
from examiner.report.annex import preparation
from examiner.report.blocks import Blocks
from examiner.report.marks import with_annotations
from examiner.report.prose import day, heading, label_list, said
from examiner.report.subjects import Report, Subject
from examiner.report.views import View, common_scale, plate, scan_view
from examiner.wording.phrases import say

_TALLEST_PAGE_MM = 75.0
_FIRST_QUESTIONED = 3
"""These many are shown at scale unasked. Other signatures have a small picture in the table of results."""


def plates(report: Report) -> Blocks:
    by_writer = [(subject, _shown(report, subject)) for subject in report.subjects]
    shown = {each.label: (subject, each) for subject, readings in by_writer for each in readings}
    if not shown and not any(subject.examination.pages for subject in report.subjects):
        return
    yield heading("annex.plates")
    yield said("annex.plates.lead")
    yield from _handwriting(report)
    if not shown:
        return
    views = {label: _view(report, subject, reading) for label, (subject, reading) in shown.items()}
    scale = common_scale(list(views.values()))
    for subject, readings in by_writer:
        if readings:
            leading = sum(each.role is Role.QUESTIONED for each in readings)
            yield plate(_caption(subject, readings), [views[each.label] for each in readings], scale, leading)
    first = sorted(shown.values(), key=lambda pair: pair[1].role is not Role.QUESTIONED)
    yield from preparation.pages(first)
    yield from preparation.cleaning(first)


def _handwriting(report: Report) -> Blocks:
    """Show the pages apart from any signatures, since they need a far smaller scale."""
    pages = {each.label: (subject, each) for subject in report.subjects for each in subject.examination.pages}
    questioned = [label for label, (_, each) in pages.items() if each.role is Role.QUESTIONED]
    leading = [
        label
        for place, label in enumerate(questioned)
        if place < _FIRST_QUESTIONED or label in report.options.detail or _annotations(report, label)
    ]
    if labels := [*leading, *(label for label in pages if label not in questioned)]:
        views = [_view(report, *pages[label]) for label in labels]
        caption = say("annex.plates.pages", items=label_list(labels))
        yield plate(caption, views, common_scale(views, 3, _TALLEST_PAGE_MM), columns=3)


def _annotations(report: Report, label: str) -> list[Annotation]:
    item = report.state.labelled(label)
    return report.state.annotations_on(item.id) if item else []


def _shown(report: Report, subject: Subject) -> list[Reading]:
    """Return the questioned items that are first, treated at length, annotated or edited, then the known."""
    examination = subject.examination
    questioned = [
        each.reading
        for place, each in enumerate(examination.findings)
        if place < _FIRST_QUESTIONED
        or each.label in subject.detailed
        or preparation.edits(each.reading.region)
        or _annotations(report, each.label)
    ]
    return [*questioned, *examination.references, *examination.simulations]


def _caption(subject: Subject, readings: Sequence[Reading]) -> str:
    labels = {role: [each.label for each in readings if each.role is role] for role in Role}
    words = [
        f"{say(f'report.group.{role}', writer=subject.name)}: {label_list(labels[role])}."
        for role in (Role.QUESTIONED, Role.REFERENCE, Role.SIMULATION)
        if labels[role]
    ]
    if len(subject.examination.findings) > len(labels[Role.QUESTIONED]):
        words.append(say("annex.plates.more"))
    return " ".join(words)


def _view(report: Report, subject: Subject, reading: Reading) -> View:
    ink, date = subject.ink(reading.label), subject.comparison.request.specimen(reading.label).provenance.date
    title = [reading.label, say(f"report.role.{reading.role}"), *([day(date)] if date else [])]
    if reading in subject.examination.references and reading.label not in subject.examination.counted:
        title.append(
            say("annex.another-form" if subject.examination.uses(reading.label) else "annex.uncounted")
        )
    return with_annotations(scan_view(ink, ", ".join(title)), ink, _annotations(report, reading.label))
