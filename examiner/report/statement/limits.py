"""What limits the examination itself. What limits a computed result stands beside that result."""

from collections.abc import Iterator

from examiner.examination.specimen import Form, Role
from examiner.report.annex.electronic_files import electronic_limits
from examiner.report.blocks import Blocks, Bullets
from examiner.report.prose import by_message, heading, label_list, passage
from examiner.report.subjects import Report
from examiner.wording.phrases import say, series

_ADVICE = ("undated-references", "one-sitting")
"""The codes of the advice that rests on the references' dates, and on no measurement."""


def limits(report: Report) -> Blocks:
    yield heading("statement.limits")
    if (own := report.state.details.limitations).strip():
        yield passage(own)
    yield Bullets(list(_limits(report)))


def _limits(report: Report) -> Iterator[str]:
    items = [item for item in report.state.listed() if not item.excluded and item.role is not Role.SIMULATION]
    yield from by_message(
        (item.label, say(f"report.limit.{item.provenance.form}"))
        for item in items
        if item.provenance.form is not Form.ORIGINAL
    )
    yield from electronic_limits(report)
    yield from _of_the_references(report)
    readings = (each for subject in report.subjects for each in subject.examination.readings.values())
    yield from by_message(
        (each.label, say("statement.size-unknown")) for each in readings if each.dpi is None
    )
    yield say("statement.references-on-trust")
    yield say("statement.not-when-or-why")


def _of_the_references(report: Report) -> Iterator[str]:
    subjects = [subject for subject in report.subjects if subject.examination.findings]
    for subject in subjects:
        for notice in (each for each in subject.advice if each.code == "few-references"):
            yield say("statement.few-references", writer=subject.name, **dict(notice.phrase.fields))
    for code in _ADVICE:
        if names := [each.name for each in subjects if any(notice.code == code for notice in each.advice)]:
            yield say(f"statement.{code}", writers=series(names))
    for subject in subjects:
        fields = [dict(each.phrase.fields) for each in subject.advice if each.code == "far-in-time"]
        if labels := [str(each["label"]) for each in fields]:
            yield say("statement.far-in-time", items=label_list(labels), writer=subject.name)
