"""The question with its picture, which open page one, and the instructions in full."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from examiner.examination.dates import days_apart
from examiner.examination.result import Reading
from examiner.examination.specimen import Role
from examiner.report.blocks import Blocks, Facts, Figure, Text
from examiner.report.front import TITLE_LENGTH
from examiner.report.prose import clipped, day, grouped, heading, label_list, passage, said
from examiner.report.statement.exhibits import document_name
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.report.views import View, common_scale, plate, scan_view
from examiner.wording.phrases import say, series

_MOST_PICTURED = 3
"""Questioned items, and as many references."""
_MOST_WRITERS_NAMED = 3
_MOST_DESCRIBED = 4
_DOCUMENT_LENGTH = 60
_TALLEST_MM = 30.0
_TALLEST_PAGE_MM = 80.0
_INSTRUCTIONS_LENGTH = 480
"""Longer instructions would push the picture or the opinion off page one, so they are given whole later."""


def question(report: Report) -> Blocks:
    yield heading("statement.question")
    if asked := clipped(report.state.details.instructions, _INSTRUCTIONS_LENGTH):
        yield passage(asked)
    examined = [subject for subject in report.subjects if subject.readings(Role.QUESTIONED)]
    compared = [subject for subject in examined if subject.readings(Role.REFERENCE)]
    alike = grouped(
        compared, lambda subject: frozenset(each.label for each in subject.readings(Role.QUESTIONED))
    )
    if len(compared) > _MOST_WRITERS_NAMED:
        items = _described(report, frozenset().union(*alike))
        yield said("statement.compared.many", items=items, count=len(compared))
    elif compared:
        sentences = [
            say(
                f"statement.compared.{'further-' * bool(place)}{'one' if len(labels) == 1 else 'several'}",
                items=_described(report, labels),
                references=series([_references_of(subject) for subject in subjects]),
            )
            for place, (labels, subjects) in enumerate(alike.items())
        ]
        yield Text(" ".join(sentences))
    else:
        yield said("statement.no-references" if examined else "statement.nothing-questioned")
    yield from _picture(report)


def _described(report: Report, labels: frozenset[str]) -> str:
    """Return the labels, each with its document if they are few."""
    if len(labels) > _MOST_DESCRIBED:
        return label_list(labels)
    items = [item for item in report.state.listed() if item.label in labels]
    return series(
        [f"{item.label} ({clipped(document_name(report, item), _DOCUMENT_LENGTH)})" for item in items]
    )


def _references_of(subject: Subject) -> str:
    labels = [each.label for each in subject.readings(Role.REFERENCE)]
    return say("statement.references-of", count=len(labels), writer=subject.name, items=label_list(labels))


def _picture(report: Report) -> Iterator[Figure]:
    """Show the first questioned items above the references nearest in date. No result has a say in which."""
    questioned = {
        each.label: (subject, each)
        for subject in report.subjects
        for each in subject.readings(Role.QUESTIONED)
    }
    first = [questioned[label] for label in sorted(questioned, key=lambda label: int(label[1:]))]
    subjects = [each for each in report.subjects if each.readings(Role.QUESTIONED)] or report.subjects
    # Whole pages are too tall for two rows, so the questioned pages stand beside their references.
    of_pages = bool(first) and first[0][1] in first[0][0].examination.pages
    first = [pair for pair in first if (pair[1] in pair[0].examination.pages) == of_pages]
    first = first[: max(_MOST_PICTURED - len(subjects), 1) if of_pages else _MOST_PICTURED]
    beside = len(first) * of_pages
    columns = _MOST_PICTURED if max(len(first), len(subjects) + beside) >= _MOST_PICTURED else 2
    in_turn = chain(*zip_longest(*(_nearest_references(subject, of_pages) for subject in subjects)))
    known = sorted(islice(filter(None, in_turn), columns - beside), key=lambda pair: int(pair[1].label[1:]))
    if not (views := [_view(report, *pair) for pair in (*first, *known)]):
        return
    caption = [
        say(f"statement.picture.{role}", items=label_list(reading.label for _, reading in pairs))
        for role, pairs in (("questioned", first), ("known", known))
        if pairs
    ]
    if len(first) < len(questioned) or len(known) < sum(
        len(each.readings(Role.REFERENCE)) for each in subjects
    ):
        caption.append(say("statement.picture.more"))
    scale = common_scale(views, columns, _TALLEST_PAGE_MM if of_pages else _TALLEST_MM)
    yield plate(" ".join(caption), views, scale, 0 if of_pages else len(first), columns)


def _nearest_references(subject: Subject, of_pages: bool) -> list[tuple[Subject, Reading]]:
    request = subject.comparison.request
    dates = (request.specimen(each.label).provenance.period for each in subject.readings(Role.QUESTIONED))
    signed = next(filter(None, dates), None)

    def days_away(reading: Reading) -> float:
        return days_apart(request.specimen(reading.label).provenance.period, signed)

    alike = [
        each for each in subject.readings(Role.REFERENCE) if (each in subject.examination.pages) == of_pages
    ]
    return [(subject, each) for each in sorted(alike, key=days_away)]


def _view(report: Report, subject: Subject, reading: Reading) -> View:
    title = [reading.label, say(f"report.role.{reading.role}")]
    if len(report.subjects) > 1 and reading.role is Role.REFERENCE:
        title[1] = clipped(subject.name, 26)
    elif date := subject.comparison.request.specimen(reading.label).provenance.date:
        title.append(day(date))
    return scan_view(subject.ink(reading.label), ", ".join(title))


def instructions(report: Report) -> Blocks:
    """Give who the examiner is and what they were told, with whatever page one had to cut short."""
    details, profile = report.state.details, report.dossier.profile
    shortened = {
        "title": (details.title, TITLE_LENGTH),
        "case": (details.number, NAME_LENGTH),
        "client": (details.client, NAME_LENGTH),
        "laboratory": (profile.laboratory, NAME_LENGTH),
        "address": (profile.address, 190),
        "examiner": (profile.examiner, NAME_LENGTH),
    }
    rows = [(name, text) for name, (text, room) in shortened.items() if len(text.strip()) > room]
    rows += [("writer", each.name) for each in report.state.listed_writers() if len(each.name) > NAME_LENGTH]
    is_cut = len(" ".join(details.instructions.split())) > _INSTRUCTIONS_LENGTH
    passages = {
        "statement.qualifications": profile.qualifications,
        "statement.instructions-in-full": details.instructions * is_cut,
        "statement.information": details.information,
    }
    if rows or any(map(str.strip, passages.values())):
        yield heading("statement.background")
    if rows:
        yield Facts([(say(f"report.{name}"), text.strip()) for name, text in rows])
    for text_id, text in passages.items():
        if text.strip():
            yield said(text_id, "label")
            yield passage(text)
