"""Compare signatures in files, with no case."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from examiner.api.dating import Dates, dates_of
from examiner.api.handwriting import every_page
from examiner.api.inputs import Inputs, NamedSignature, StrPath, as_references, resolve, separated
from examiner.errors import ExaminerError, one_of
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.pipeline import Interrupted, Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request, Settings
from examiner.examination.result import Examination, Failure, Finding
from examiner.examination.specimen import FileSource, Provenance, Role, Specimen
from examiner.methods.density import Variant
from examiner.methods.protocol import EvidenceKind
from examiner.report.dossier import Dossier
from examiner.report.examination_json import Json, results_json
from examiner.report.options import FileType, ReportOptions
from examiner.report.outputs import Output
from examiner.report.spreadsheet import results_csv
from examiner.wording.either_kind import in_full
from examiner.workers import Progress, no_progress


@dataclass(frozen=True, eq=False)
class Comparison:
    """Questioned files against one writer's references."""

    examination: Examination = field(repr=False)
    files: dict[str, str]
    """Each label's file, as it was named."""
    remarks: tuple[str, ...]
    """What was passed over in folders."""
    _request: Request = field(repr=False)
    _profile: Profile = field(repr=False)
    _pipeline: Pipeline = field(repr=False)

    @property
    def results(self) -> list[Finding | PageFinding | Failure]:
        """One for each questioned signature or page, in the order given."""
        return self.examination.every_result

    def statement(self, finding: Finding | PageFinding) -> str:
        """Return the likelihood ratio in words, with what it cannot exclude."""
        return in_full(finding, self._profile.verbal_scale)

    def as_json(self) -> Json:
        """Return what `examiner compare --json` prints."""
        return results_json(self._request, self.examination, self._profile.verbal_scale, self.files)

    def write_csv(self, path: StrPath, *, force: bool = False) -> None:
        """Write a row for each result. With `force` it may replace a file that is not such a table."""
        self._output(path, force).write(results_csv(self.as_json()["results"]))

    def write_report(
        self, path: StrPath, options: ReportOptions | None = None, *, force: bool = False
    ) -> None:
        """Write a draft report, as a Word file if the name ends in .docx. Only a case can issue one."""
        from examiner.report.issuing import draft

        output = self._output(path, force)
        output.check()
        dossier = Dossier.of_files(self._request, self.examination, self._profile, self._pipeline)
        output.write(draft(dossier, options or ReportOptions(), FileType.of(output.path)))

    def _output(self, path: StrPath, force: bool) -> Output:
        sources = (each.source.container or each.source for each in self._request.specimens)
        return Output(Path(path), force, [each.path for each in sources if isinstance(each, FileSource)])


class PartlyCompared(KeyboardInterrupt):
    """Ctrl-C during `compare`. `comparison` is whole for the signatures that were done."""

    def __init__(self, comparison: Comparison) -> None:
        super().__init__()
        self.comparison = comparison


def compare(
    references: Inputs,
    questioned: Inputs,
    simulations: Inputs = (),
    *,
    kind: EvidenceKind | str = EvidenceKind.SIGNATURE,
    dpi: float | None = None,
    dates: Dates | None = None,
    variant: Variant | str = Variant.CROSS_VALIDATED,
    profile: Profile | None = None,
    progress: Progress = no_progress,
) -> Comparison:
    """Compare each questioned signature with the references, by every method, or each page of handwriting.

    A folder or a container stands for its files. `dpi` overrides the files' tags. A file that cannot be used
    becomes a Failure in `examination.failures`, and the rest are still examined. The saved profile is the
    default. `dates` says when files were signed, which matters where the references change over time.
    """
    profile, pipeline, kind = profile or Profile.load(), Pipeline(), one_of(EvidenceKind, kind, "kind")
    settings = Settings(one_of(Variant, variant, "variant"), calibration=profile.calibration())
    specimens: list[Specimen] = []
    signatures: list[NamedSignature] = []
    remarks: list[str] = []
    for role, inputs in zip(Role, (references, questioned, simulations), strict=True):
        named, passed_over = resolve(inputs, dpi, pipeline.measurer, role)
        if not named and role is not Role.SIMULATION:
            raise ExaminerError.of("argument.no-file-of-role", role=role, remarks=passed_over)
        remarks += passed_over
        named = every_page(named) if kind is EvidenceKind.HANDWRITING else named
        known = [each for each in specimens if each.role is Role.REFERENCE] or as_references(named)
        for number, each in enumerate(separated(named, known, pipeline.measurer), 1):
            specimens.append(Specimen(f"{role.prefix}{number}", role, each.source, each.where, kind=kind))
            signatures.append(each)
    files = {specimen.label: each.file for specimen, each in zip(specimens, signatures, strict=True)}
    dated = zip(specimens, dates_of(signatures, dates or {}), strict=True)
    specimens = [replace(specimen, provenance=Provenance(date)) for specimen, date in dated]
    request = Request(tuple(specimens), settings)

    def comparison(examination: Examination) -> Comparison:
        failures = tuple(replace(each, name=files[each.label]) for each in examination.failures)
        return Comparison(
            replace(examination, failures=failures), files, tuple(remarks), request, profile, pipeline
        )

    try:
        return comparison(pipeline.examine(request, progress))
    except Interrupted as interrupted:
        raise PartlyCompared(comparison(interrupted.examination)) from None
