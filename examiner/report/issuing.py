"""Make a draft, or issue a report: make it without the draft mark, and keep it in the case."""

from dataclasses import replace

from examiner.casefile.case import CaseFile
from examiner.casefile.examiner_verbs import keep_report
from examiner.casefile.figures import figures
from examiner.casefile.records import WHOLE_PDF, IssuedFigures
from examiner.errors import ExaminerError
from examiner.examination.specimen import Role
from examiner.report.checklist import checklist
from examiner.report.contents import compose
from examiner.report.dossier import Dossier
from examiner.report.options import FileType, ReportOptions, ReportPart
from examiner.report.pdf import as_pdf
from examiner.report.rasters import Rasters
from examiner.report.word import as_word
from examiner.workers import Progress, no_progress


def draft(
    dossier: Dossier,
    options: ReportOptions,
    file_type: FileType = FileType.PDF,
    progress: Progress = no_progress,
) -> bytes:
    """Return the part that the options ask for, marked as a draft. Nothing is written to disk."""
    composition = compose(dossier, options, False, progress)
    return as_word(composition) if file_type is FileType.WORD else as_pdf(composition)


def issue(case: CaseFile, dossier: Dossier, options: ReportOptions, progress: Progress = no_progress) -> int:
    """Keep every part in both types of file, with the numbers, and return the report's number.

    They are all made now, so that an annex which is asked for years later is the one that the statement had.
    """
    state = dossier.state
    if not state.listed(Role.QUESTIONED):
        raise ExaminerError.of("issuing.empty")
    composition = compose(dossier, replace(options, part=ReportPart.WHOLE), True, progress)
    files, rasters = {}, Rasters()
    for done, part in enumerate(ReportPart):
        progress(done, len(ReportPart))
        files[FileType.PDF.name_of(part)] = as_pdf(composition.only(part))
        files[FileType.WORD.name_of(part)] = as_word(composition.only(part), rasters)
    numbers = [
        IssuedFigures(each.writer.id, each.examination.versions, figures(each.examination))
        for each in dossier.comparisons
    ]
    left_open = tuple(point.code for point in checklist(state, dossier.profile) if point.open)
    whole = files.pop(WHOLE_PDF)
    case.apply(keep_report(whole, numbers, state.head, options.date, files, options.part, left_open))
    return len(state.reports) + 1
