"""Set files against each other, with no references."""

from dataclasses import dataclass, field, replace

from examiner.api.handwriting import every_page
from examiner.api.inputs import Inputs, as_references, resolve, separated
from examiner.errors import ExaminerError, one_of
from examiner.examination.extracting import Measurer
from examiner.examination.grouping import Grouping, group_up
from examiner.examination.handwriting.pairing import group_pages
from examiner.examination.handwriting.reading import PageReader
from examiner.examination.pairing import require_few
from examiner.examination.profile import Profile
from examiner.examination.request import Request, Settings
from examiner.examination.result import Failure
from examiner.examination.specimen import Role, Specimen
from examiner.methods.protocol import EvidenceKind
from examiner.report.examination_json import Json
from examiner.report.groups_json import groups_json
from examiner.workers import Progress, no_progress

Square = list[list[float | None]]


@dataclass(frozen=True, eq=False)
class FileGroups:
    """Files against each other. Tables are in the order of `files`, with None where there is no number."""

    grouping: Grouping = field(repr=False)
    names: dict[str, str]
    """Each label's file, as it was named."""
    remarks: tuple[str, ...]
    """What was passed over in folders."""
    _versions: dict[str, str] = field(repr=False)

    @property
    def files(self) -> list[str]:
        return list(self.names.values())

    @property
    def score(self) -> Square:
        return list(self.as_json()["score"])

    @property
    def log10_lr(self) -> Square:
        return list(self.as_json()["log10_lr"])

    @property
    def groups(self) -> list[list[str]]:
        """Each usable file once."""
        return list(self.as_json()["groups"])

    @property
    def failures(self) -> tuple[Failure, ...]:
        return self.grouping.pairing.failures

    def as_json(self) -> Json:
        """Return what `examiner group --json` prints."""
        return groups_json(self.grouping, self.names) | {"versions": self._versions}


def group(
    files: Inputs,
    *,
    kind: EvidenceKind | str = EvidenceKind.SIGNATURE,
    dpi: float | None = None,
    profile: Profile | None = None,
    progress: Progress = no_progress,
) -> FileGroups:
    """Compare every file with every other, and gather those that are alike.

    A file that cannot be used becomes one of the `failures`, and the rest are still compared.
    """
    settings, measurer = Settings(calibration=(profile or Profile.load()).calibration()), Measurer()
    named, remarks = resolve(files, dpi, measurer)
    evidence = one_of(EvidenceKind, kind, "kind")
    if evidence is EvidenceKind.HANDWRITING:
        named = every_page(named)
    else:
        require_few(len(named))
        named = separated(named, as_references(named), measurer)
    if len(named) < 2:
        raise ExaminerError.of("too-few.files-to-group", remarks=remarks)
    labelled = {f"Q{number}": each for number, each in enumerate(named, 1)}
    specimens = [
        Specimen(label, Role.QUESTIONED, each.source, each.where, kind=evidence)
        for label, each in labelled.items()
    ]
    if evidence is EvidenceKind.HANDWRITING:
        grouping = group_pages(specimens, settings.handwriting_model, PageReader(measurer.scan), progress)
    else:
        grouping = group_up(specimens, settings, measurer, progress)
    pairing = grouping.pairing
    failures = tuple(replace(each, name=labelled[each.label].file) for each in pairing.failures)
    names = {label: each.file for label, each in labelled.items()}
    named_failures = replace(grouping, pairing=replace(pairing, failures=failures))
    return FileGroups(named_failures, names, tuple(remarks), Request(tuple(specimens), settings).versions)
