"""Work with a case file."""

from dataclasses import dataclass
from pathlib import Path

from examiner.api.casework import Casework
from examiner.api.charts import Charting
from examiner.api.handwriting import every_page
from examiner.api.inputs import Inputs, StrPath, as_references, resolve, separated
from examiner.casefile import item_verbs, overruling_verbs, sharing, verification
from examiner.casefile.case import CaseFile
from examiner.casefile.records import Item
from examiner.casefile.samples import copy_sample
from examiner.errors import ExaminerError, UnusableImage, one_of
from examiner.examination.handwriting.candidates import Candidate, rank_pages
from examiner.examination.intake import admit
from examiner.examination.locating import Located
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.result import Examination, Failure
from examiner.examination.specimen import Check, Provenance, Role, Specimen
from examiner.methods.protocol import EvidenceKind
from examiner.report.checklist import ChecklistPoint, checklist
from examiner.report.dossier import Dossier
from examiner.report.options import FileType, ReportOptions, ReportPart
from examiner.report.outputs import Output
from examiner.report.overview import Overview
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress


@dataclass(frozen=True)
class Added:
    items: tuple[Item, ...]
    failures: tuple[Failure, ...]
    """The files that could not be used. The rest went in."""
    remarks: tuple[str, ...]


class Case(Casework, Charting):
    """A case file. Each change is on disk when its method returns."""

    @classmethod
    def new(
        cls,
        path: StrPath,
        title: str = "",
        profile: Profile | None = None,
        *,
        writer: str = "",
        blind: bool = False,
    ) -> "Case":
        CaseFile.new(Path(path), (profile or Profile.load()).actor, title, writer, blind)
        return cls(path, profile)

    @classmethod
    def from_sample(cls, name: str, path: StrPath, profile: Profile | None = None) -> "Case":
        copy_sample(name, (profile or Profile.load()).actor, Path(path))
        return cls(path, profile)

    def add(
        self,
        role: Role | str,
        files: Inputs,
        *,
        writer: str | None = None,
        kind: EvidenceKind | str = EvidenceKind.SIGNATURE,
        dpi: float | None = None,
        provenance: Provenance | None = None,
        progress: Progress = no_progress,
    ) -> Added:
        """Add signatures or pages. A new name adds that writer; it may be left out where there is one."""
        role, kind = one_of(Role, role, "role"), one_of(EvidenceKind, kind, "kind")
        named, remarks = resolve(files, dpi, self._pipeline.measurer, role)
        if not named:
            raise ExaminerError.of("argument.no-file", remarks=remarks)
        named = every_page(named) if kind is EvidenceKind.HANDWRITING else named
        references = self._references(writer) + (as_references(named) if role is Role.REFERENCE else [])
        named = separated(named, references, self._pipeline.measurer)
        admitted, failures = [], []
        for done, each in enumerate(named, 1):
            try:
                if kind is EvidenceKind.HANDWRITING:
                    page = self._pipeline.reader.described(Specimen("", role, each.source, each.where))
                    located = Located(page.reading.region)
                else:
                    located = admit(self._pipeline.measurer, each.source, each.where)
                admitted.append((each.source, located.region))
                remarks += [f"{each.file}: {located.notice.message}"] if located.notice else []
            except UnusableImage as error:
                failures.append(Failure("", role, each.file, error.phrase))
            progress(done, len(named))
        if not admitted:
            return Added((), tuple(failures), tuple(remarks))
        known = [each.name for each in self.state.listed_writers()]
        whose = None if writer is None and role is Role.QUESTIONED else self._writer(writer, create=True)
        arrivals = [
            item_verbs.Arrival(*each, role, whose, provenance or Provenance(), kind) for each in admitted
        ]
        step = self._file.apply(item_verbs.add(arrivals))
        items = step.change.items if step else ()
        remarks += item_verbs.already_held([source for source, _ in admitted], items)
        if writer is not None and len(self.state.listed_writers()) > len(known):
            remarks.append(say("writer.new", name=writer.strip(), others=known))
        return Added(items, tuple(failures), tuple(remarks))

    def remove(self, *labels: str) -> None:
        self._file.apply(item_verbs.remove(self._ids(labels)))

    def exclude(self, *labels: str, reason: str) -> None:
        self._file.apply(item_verbs.exclude(self._ids(labels), reason))

    def overrule(self, label: str, check: Check | str, *, reason: str, writer: str | None = None) -> None:
        """Have the comparison go ahead as if the item had passed a check. The report prints the reason.

        Name the writer only for a questioned item that is compared with several.
        """
        self._file.apply(overruling_verbs.overrule(*self._check_on(label, check, writer), reason))

    def withdraw_overruling(self, label: str, check: Check | str, *, writer: str | None = None) -> None:
        self._file.apply(overruling_verbs.withdraw(*self._check_on(label, check, writer)))

    def request(self, writer: str | None = None) -> Request:
        """Return what `examine` works on: the items that take part, with their overrulings."""
        return self._file.request(self._writer(writer), self.profile.calibration())

    def examine(self, writer: str | None = None, progress: Progress = no_progress) -> Examination:
        """Compare the questioned items with one writer, who need not be named where there is one."""
        self.state.check_not_blind()
        return self._pipeline.examine(self.request(writer), progress)

    def overview(self, progress: Progress = no_progress) -> Overview:
        """Compare the questioned items with every writer. Its `grouping` sets them against each other."""
        return Overview(Dossier.of_case(self._file, self.profile, self._pipeline, progress))

    def rank(self, progress: Progress = no_progress) -> dict[str, list[Candidate]]:
        """Return, by label, the writers for each questioned page of handwriting, best first."""
        names = [each.name for each in self.state.listed_writers()]
        return rank_pages({name: self.examine(name, progress).handwriting for name in names})

    def write_report(
        self,
        path: StrPath,
        options: ReportOptions | None = None,
        *,
        issue: bool = False,
        force: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        """Write a draft report, or issue one: that has no draft mark, and is kept in the case.

        A name that ends in .docx gives a Word file. It replaces an earlier draft, and with `force` also an
        issued report or another file.
        """
        from examiner.report import issuing

        output, options = Output(Path(path), force, case=self.state), options or ReportOptions()
        file_type = FileType.of(output.path)
        output.check()
        dossier = Dossier.of_case(self._file, self.profile, self._pipeline, progress)
        if not issue:
            output.write(issuing.draft(dossier, options, file_type, progress))
            return
        number = issuing.issue(self._file, dossier, options, progress)
        try:
            output.write(sharing.issued_file(self._file, number, options.part, file_type))
        except ExaminerError as error:
            raise ExaminerError.of("issued.not-written", error=error, number=number) from error

    def write_issued_report(
        self, number: int, path: StrPath, *, part: ReportPart | str | None = None, force: bool = False
    ) -> None:
        """Write any part of an issued report again, byte for byte: by default the one first asked for."""
        part = part and one_of(ReportPart, part, "part")
        content = sharing.issued_file(self._file, number, part, FileType.of(Path(path)))
        Output(Path(path), force, case=self.state).write(content)

    def checklist(self) -> list[ChecklistPoint]:
        """Return what to look at before issuing, with whether each point is still open."""
        return checklist(self.state, self.profile)

    def export_originals(self, folder: StrPath) -> list[Path]:
        return sharing.export_originals(self._file, Path(folder))

    def _check_on(self, label: str, check: Check | str, writer: str | None) -> tuple[int, int, Check]:
        """Return the ids of an item, of the writer whom it is compared with, and of a check."""
        checked = one_of(Check, check, "check")
        item = self.state.items[self._ids((label,))[0]]
        return item.id, item.writer if item.writer and writer is None else self._writer(writer), checked

    def _references(self, writer: str | None) -> list[Specimen]:
        """Return the references of the writer of that name, or with None those of the only writer."""
        try:
            whose = self._writer(writer)
        except ExaminerError:
            return []
        return self._file.request(whose, self.profile.calibration()).having(Role.REFERENCE)


def verify(
    path: StrPath, profile: Profile | None = None, progress: Progress = no_progress
) -> verification.Verification:
    """Check a case's file, history and originals, and recompute its issued reports."""
    return verification.verify(Path(path), (profile or Profile.load()).calibration(), progress)
