"""Make small cases, and read a report back as its reader would."""

import datetime
import json
from functools import cache

import pypdfium2

from examiner.casefile import item_verbs
from examiner.casefile.case import CaseFile
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Region
from examiner.report.contents import compose
from examiner.report.dossier import Dossier
from examiner.report.options import ReportOptions
from examiner.report.pdf import as_pdf
from examiner.wording.english.statement import FURNITURE
from examiner.workers import no_progress
from tools.synthetic import png_bytes, signature

DATE = datetime.date(2025, 3, 14)
PIPELINE = Pipeline()


@cache
def written(attempt, simulated=False):
    return png_bytes(signature(8, attempt, simulated=simulated))


def add(case, role, *files, writer=1):
    sources = [MemorySource(f"{role}-{number}.png", data) for number, data in enumerate(files)]
    case.apply(item_verbs.add([item_verbs.Arrival(source, Region(), role, writer) for source in sources]))


def new_case(folder, references=0, questioned=()):
    case = CaseFile.new(folder / "case.exam", "A. Tester", "The lease")
    add(case, Role.REFERENCE, *map(written, range(references)))
    add(case, Role.QUESTIONED, *questioned)
    return case


def dossier(case, profile=None):
    return Dossier.of_case(case, profile or Profile(), PIPELINE)


class Printed:
    """A report's text. `pages` and `text` have single spaces for all white space, and `lines` keeps lines."""

    def __init__(self, subject, issued=False, **options):
        self.dossier = subject if isinstance(subject, Dossier) else dossier(subject)
        self.pdf = as_pdf(compose(self.dossier, ReportOptions(DATE, **options), issued, no_progress))
        self.document = pypdfium2.PdfDocument(self.pdf)
        raw = [page.get_textpage().get_text_range() for page in self.document]
        self.lines = [line for page in raw for line in page.splitlines()]
        self.pages = [" ".join(page.split()) for page in raw]
        self.text = " ".join(self.pages)
        self.statement, _, self.annex = self.text.partition(FURNITURE["annex"])

    @property
    def examination(self):
        return self.dossier.comparisons[0].examination

    @property
    def attached(self):
        return json.loads(bytes(self.document.get_attachment(0).get_data()))

    def has_hash(self, sha256):
        grouped = " ".join(sha256[start : start + 8] for start in range(0, 64, 8))
        return any(grouped in line for line in self.lines)

    def stays_on_its_pages(self):
        for page in self.document:
            text, (width, height) = page.get_textpage(), page.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                if left < 50 or bottom < 20 or right > width - 50 or top > height - 20:
                    return False
        return True
