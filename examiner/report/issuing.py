"""Issue a report: make it without the draft mark, and keep it in the case."""

from examiner.casefile.case import CaseFile
from examiner.casefile.examiner_verbs import keep_report
from examiner.casefile.figures import figures
from examiner.casefile.records import IssuedFigures
from examiner.errors import ExaminerError
from examiner.examination.specimen import Role
from examiner.report.dossier import Dossier, ReportOptions
from examiner.report.pdf import render_pdf
from examiner.workers import Progress, no_progress


def issue(
    case: CaseFile, dossier: Dossier, options: ReportOptions, progress: Progress = no_progress
) -> bytes:
    """Return the PDF, which the case now holds with its numbers so that both can be checked later."""
    if not dossier.state.listed(Role.QUESTIONED):
        raise ExaminerError("The case has no questioned signature, so there is nothing to issue.")
    pdf = render_pdf(dossier, options, issued=True, progress=progress)
    numbers = [
        IssuedFigures(each.writer.id, each.examination.versions, figures(each.examination))
        for each in dossier.comparisons
    ]
    case.apply(keep_report(pdf, numbers, dossier.state.head, options.date))
    return pdf
