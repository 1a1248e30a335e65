"""What the parts of a report share: the comparisons, and which signatures are treated at length."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from examiner.casefile.records import Item, Opinion, Writer
from examiner.casefile.state import CaseState
from examiner.examination.advice import reference_advice
from examiner.examination.result import Examination, Finding, Reading
from examiner.examination.specimen import Role
from examiner.examination.verbal import VerbalScale
from examiner.formats.scan import Scan
from examiner.ink.model import Ink
from examiner.notices import Notice
from examiner.report.blocks import Heading
from examiner.report.dossier import Dossier, ReportOptions, WriterComparison
from examiner.report.phrases import clipped
from examiner.validation.published import CaseRates, Circumstances, QuotedRates, case_rates
from examiner.visuals.stroke_maps import StrokeMaps

MOST_AT_LENGTH = 8
"""For each writer. Any further questioned signatures have their results in tables, without pictures."""

NAME_LENGTH = 60
"""Of a name where it is only a reminder. Each is given whole once."""


@dataclass(frozen=True, eq=False)
class Subject:
    """One writer's comparison."""

    dossier: Dossier
    comparison: WriterComparison

    @property
    def examination(self) -> Examination:
        return self.comparison.examination

    @property
    def name(self) -> str:
        return clipped(self.comparison.writer.name, NAME_LENGTH)

    @cached_property
    def at_length(self) -> list[Finding]:
        """The findings with pictures: first those that the examiner has written about."""
        state, findings = self.dossier.state, self.examination.findings
        annotated = {each.item for each in state.annotations.values() if not each.removed}
        remarked = {
            item.label
            for item in state.listed(Role.QUESTIONED)
            if item.id in annotated or state.opinion(item.id, self.comparison.writer.id)
        }
        first = sorted(findings, key=lambda each: each.label not in remarked)[:MOST_AT_LENGTH]
        return [each for each in findings if any(each is chosen for chosen in first)]

    @cached_property
    def advice(self) -> list[Notice]:
        return reference_advice(self.comparison.request, self.examination) if self.examination.counted else []

    @cached_property
    def forms_compared(self) -> dict[tuple[str, ...], list[str]]:
        """The questioned signatures' labels, by the references that they were set against."""
        forms: dict[tuple[str, ...], list[str]] = {}
        for finding in self.examination.findings:
            if finding.compared_with:
                forms.setdefault(finding.compared_with, []).append(finding.label)
        return forms

    @property
    def references_compared(self) -> int:
        """How many references any questioned signature was set against, or else those of the main form."""
        return sum(map(len, self.forms_compared)) or len(self.examination.counted)

    def heading(self, finding: Finding) -> Heading:
        whose = f" of {self.name}" if len(self.dossier.comparisons) > 1 else ""
        return Heading(f"{finding.label} against the references{whose}", 2)

    def ink(self, label: str) -> Ink:
        return self.dossier.images.measured_ink(self.comparison.request, self.examination, label)

    def scan(self, reading: Reading) -> Scan:
        source = self.comparison.request.specimen(reading.label).source
        return self.dossier.images.scan(source, reading.region.page)

    def stroke_maps(self, label: str) -> StrokeMaps | None:
        workings = self.dossier.images.workings(self.comparison.request, self.examination, label)
        return StrokeMaps(workings) if workings else None

    def all_rates(self, kind: Circumstances) -> CaseRates:
        """Return the error rates for this number of references, and for each of these limits."""
        return case_rates(self.examination, kind, self.dossier.profile)

    def rates(self, kind: Circumstances) -> QuotedRates | None:
        """Return the least favourable of them."""
        return self.all_rates(kind).least_favourable

    def kinds_of_evidence(self) -> dict[Circumstances, list[str]]:
        """Return the labels that have a ratio, by their number of references and their limits."""
        kinds: dict[Circumstances, list[str]] = {}
        for finding in self.examination.findings:
            if finding.ratio:
                kinds.setdefault(Circumstances.of(finding), []).append(finding.label)
        return kinds


@dataclass(frozen=True, eq=False)
class Report:
    dossier: Dossier
    options: ReportOptions
    issued: bool

    @property
    def state(self) -> CaseState:
        return self.dossier.state

    @property
    def scale(self) -> VerbalScale:
        return self.dossier.profile.verbal_scale

    @property
    def has_case(self) -> bool:
        return bool(self.state.history)

    @property
    def number(self) -> int | None:
        return len(self.state.reports) + 1 if self.issued else None

    @cached_property
    def subjects(self) -> list[Subject]:
        return [Subject(self.dossier, comparison) for comparison in self.dossier.comparisons]

    @cached_property
    def pairs(self) -> list[tuple[Item, Writer]]:
        """Each questioned item with each writer whom it is set against."""
        return [
            (item, writer)
            for item in self.state.listed(Role.QUESTIONED)
            for writer in self.state.listed_writers()
            if item.writer in (None, writer.id)
        ]

    def opinions(self) -> Iterator[tuple[Item, Writer, Opinion]]:
        for item, writer in self.pairs:
            if opinion := self.state.opinion(item.id, writer.id):
                yield item, writer, opinion

    def naming(self, subject: Subject, text: str) -> str:
        """Return a heading or a caption with the writer's name, where there are several writers."""
        return f"{text} ({subject.name})" if len(self.subjects) > 1 else text

    @property
    def shared_items(self) -> list[str]:
        """The labels of the questioned items that have a ratio against more than one writer."""
        ratios = Counter(
            each.label for subject in self.subjects for each in subject.examination.findings if each.ratio
        )
        return [label for label, count in ratios.items() if count > 1]
