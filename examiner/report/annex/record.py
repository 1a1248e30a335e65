"""What lets another examiner check the work: methods, settings, versions and the log."""

from examiner.casefile.environment import environment, version_name
from examiner.ink.model import WORKING_DPI
from examiner.report.blocks import Blocks, Digest, Facts, Table
from examiner.report.prose import clipped, columns, day, heading, said
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.version import __version__
from examiner.wording.phrases import say, series

_METHODS = ("preparation", "cleaning", "common-terms", "strokes", "density", "features")


def methods(report: Report) -> Blocks:
    state = report.state
    yield heading("annex.methods")
    only_pages = bool(report.subjects) and all(
        len(each.examination.readings) == len(each.examination.pages) > 0 for each in report.subjects
    )
    for method in () if only_pages else _METHODS:
        yield said(f"method.{method}", "label")
        yield said(f"method.{method}.text", dpi=WORKING_DPI)
    yield heading("annex.settings", 2)
    rows = {"software": f"examiner {__version__}"}
    if report.subjects:
        examination, own = report.subjects[0].examination, report.dossier.profile.calibration_file
        rows["versions"] = "; ".join(
            f"{version_name(name)} {version}"
            for name, version in examination.versions.items()
            if name != "software"
        )
        if not only_pages:
            rows["calibration"] = say("annex.calibration.own" if own else "annex.calibration.shipped")
            rows["variant"] = examination.variant
    rows["environment"] = "; ".join(f"{name} {value}" for name, value in environment().items())
    yield Facts([(say(f"annex.{name}"), value) for name, value in rows.items()])
    yield heading("annex.checking", 2)
    yield said("annex.attached")
    if not report.has_case:
        return
    yield said("annex.kept", number=report.number) if report.number else said("annex.not-kept")
    yield said("annex.history")
    yield Digest(say("annex.head", entry=len(state.history)), state.head)
    for earlier in state.reports.values():
        yield Digest(say("annex.earlier", number=earlier.id, date=day(earlier.date)), earlier.pdf_sha256)


def log(report: Report) -> Blocks:
    if not report.has_case:
        return
    history = report.state.history
    yield heading("annex.log")
    rows = [
        [
            str(link.number),
            f"{link.entry.time:%Y-%m-%d %H:%M:%S}",
            clipped(link.entry.actor, NAME_LENGTH),
            link.entry.summary,
            link.hash[:8],
        ]
        for link in history
    ]
    software = series(list(dict.fromkeys(link.entry.software for link in history)))
    titles = columns("annex.log.columns", 10, 31, 28, 1, 17, numbers=1)
    yield Table(say("annex.log.caption"), titles, rows, say("annex.log.note", versions=software))
