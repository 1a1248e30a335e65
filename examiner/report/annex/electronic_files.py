"""What each mark is in its file, what each PDF says about itself, and the containers that files came in."""

from collections.abc import Iterator

from examiner.examination.mark_origin import MarkOrigin
from examiner.examination.result import Reading
from examiner.formats.composition import MarkKind
from examiner.report.blocks import Blocks, Cell, Hashed, Strong, Table
from examiner.report.prose import by_message, columns, heading, label_list, said
from examiner.report.subjects import Report
from examiner.wording.electronic import PDF_CAVEAT, fact_rows, mark_words
from examiner.wording.phrases import say


def electronic_files(report: Report) -> Blocks:
    if not (readings := _readings(report)):
        return
    if tables := [*_marks(readings), *_pdfs(report), *_containers(report)]:
        yield heading("annex.files")
        yield from tables
    else:
        yield said("annex.files.all-scans")


def electronic_limits(report: Report) -> Iterator[str]:
    """Yield what the statement's reader must know of the items that are not ink in a scan."""
    readings = _readings(report)
    yield from by_message((each.label, _limit(each.origin)) for each in readings)
    yield from by_message(
        (each.label, say("statement.same-picture")) for each in readings if each.origin.also_in
    )


def _limit(origin: MarkOrigin) -> str:
    if origin.is_typed:
        return say("statement.typed-text")
    return origin.caution.message if origin.caution else ""


def _readings(report: Report) -> list[Reading]:
    readings = (each for subject in report.subjects for each in subject.examination.readings.values())
    return list({each.label: each for each in readings}.values())


def _marks(readings: list[Reading]) -> Blocks:
    if not any(each.origin.in_pdf or each.origin.kind is not MarkKind.SCAN for each in readings):
        return
    labels: dict[str, list[str]] = {}
    for each in readings:
        elsewhere = [notice.message for notice in each.notices if notice.code == "same-picture"]
        labels.setdefault(" ".join([mark_words(each.origin), *elsewhere]), []).append(each.label)
    rows: list[list[Cell]] = [[Strong(label_list(about)), words] for words, about in labels.items()]
    yield Table(
        say("annex.files.marks"),
        columns("annex.files.marks.columns", 28, 1),
        rows,
        say("annex.files.marks.note"),
    )


def _pdfs(report: Report) -> Blocks:
    documents = [each for subject in report.subjects for each in subject.examination.documents]
    rows: list[list[Cell]] = []
    for sha256, document in {each.sha256: each for each in documents}.items():
        labels = label_list(label for each in documents if each.sha256 == sha256 for label in each.labels)
        facts = [f"{name}: {value}" for name, value in fact_rows(document.facts)]
        rows.append([Strong(labels), " · ".join([document.name, *facts])])
    if rows:
        yield Table(say("annex.files.pdfs"), columns("annex.files.pdfs.columns", 28, 1), rows, PDF_CAVEAT)


def _containers(report: Report) -> Blocks:
    labels: dict[tuple[str, str], list[str]] = {}
    for item in report.state.listed():
        if item.container:
            labels.setdefault((item.container.name, item.container.sha256), []).append(item.label)
    if labels:
        rows: list[list[Cell]] = [
            [Strong(label_list(about)), Hashed(*file)] for file, about in labels.items()
        ]
        yield Table(say("annex.files.containers"), columns("annex.files.containers.columns", 28, 1), rows)
