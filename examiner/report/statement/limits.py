"""What limits the examination itself. What limits a computed result stands beside that result."""

from collections.abc import Iterator

from examiner.examination.specimen import Form, Role
from examiner.report.annex.electronic_files import electronic_limits
from examiner.report.blocks import Blocks, Bullets
from examiner.report.phrases import by_message, heading, label_list, passage
from examiner.report.subjects import Report
from examiner.wording.phrases import say

_OF_THE_REFERENCES = ("few-references", "undated-references", "one-sitting")
"""The codes of the advice that rests on the references' number and dates, and on no measurement."""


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
    for subject in report.subjects:
        if not subject.examination.findings:
            continue
        lines = [each.message for each in subject.advice if each.code in _OF_THE_REFERENCES]
        if far := [
            str(dict(each.phrase.fields)["label"]) for each in subject.advice if each.code == "far-in-time"
        ]:
            lines.append(say("statement.far-in-time", items=label_list(far)))
        if lines:
            yield f"{subject.name}: " * (len(report.subjects) > 1) + " ".join(lines)
    readings = (each for subject in report.subjects for each in subject.examination.readings.values())
    yield from by_message(
        (each.label, say("statement.size-unknown")) for each in readings if each.dpi is None
    )
    yield say("statement.references-on-trust")
    yield say("statement.not-when-or-why")
