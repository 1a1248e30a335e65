"""The head of a report's first page, and of every page."""

import datetime
from dataclasses import dataclass

from examiner.errors import ExaminerError, UnusableImage
from examiner.formats.decoding import decode
from examiner.report import svg
from examiner.report.blocks import Picture
from examiner.report.prose import clipped, day
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.report.views import reduced
from examiner.version import __version__
from examiner.wording.english.statement import FURNITURE
from examiner.wording.phrases import say

TITLE_LENGTH = 180
_LOGO_MM = (50.0, 16.0)


@dataclass(frozen=True)
class Front:
    title: str
    laboratory: str
    address: str
    logo: Picture | None
    authors: list[str]
    facts: list[tuple[str, str]]
    running: str
    status: str
    draft: bool
    footer: str
    date: datetime.date
    paper: str
    words: dict[str, str]
    """The few words that the layout itself prints, such as "Figure"."""


def front(report: Report) -> Front:
    details, profile, date = report.state.details, report.dossier.profile, day(report.options.date)
    title = details.title.strip() or say("report.untitled")
    facts = {"case": details.number, "client": details.client, "examiner": profile.examiner, "date": date}
    head = [say("report.head", hash=report.state.head[:8])] if report.has_case else []
    return Front(
        title=clipped(title, TITLE_LENGTH),
        laboratory=clipped(profile.laboratory, NAME_LENGTH),
        address=clipped(", ".join(filter(str.strip, profile.address.splitlines())), 200),
        logo=_logo(profile.logo) if profile.logo else None,
        authors=[clipped(profile.examiner, NAME_LENGTH)] if profile.examiner.strip() else [],
        facts=[
            (say(f"report.{name}"), clipped(value, NAME_LENGTH) or say("report.not-recorded"))
            for name, value in facts.items()
        ],
        running=" · ".join(filter(None, (clipped(details.number, 20), clipped(title, 50)))),
        status=say("report.issued", number=report.number, date=date)
        if report.number
        else say("report.draft"),
        draft=not report.issued,
        footer=" · ".join([f"examiner {__version__}", date, *head]),
        date=report.options.date,
        paper=report.options.paper or profile.paper,
        words=FURNITURE,
    )


def _logo(data: bytes) -> Picture:
    try:
        pixels = reduced(decode(data, 1).pixels, 900)
    except UnusableImage as error:
        raise ExaminerError.of("profile.bad-logo", error=error) from error
    height, width = pixels.shape[:2]
    image = svg.document(svg.raster(pixels, 0, 0, width, height, lossless=True), 0, 0, width, height)
    return Picture(image, min(_LOGO_MM[0], _LOGO_MM[1] * width / height))
