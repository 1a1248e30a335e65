"""What the sections of a report share: the comparisons, and which items are treated at length."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from examiner.casefile.chart_verbs import listed_charts
from examiner.casefile.conclusions import ScaleStep
from examiner.casefile.opinions import questioned_pairs
from examiner.casefile.records import Item, Writer
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.advice import reference_advice
from examiner.examination.result import Examination, Finding, Reading
from examiner.examination.specimen import Role
from examiner.examination.verbal import VerbalScale
from examiner.formats.scan import Scan
from examiner.ink.model import Ink
from examiner.notices import Notice
from examiner.report.blocks import Heading
from examiner.report.dossier import Dossier, WriterComparison
from examiner.report.options import ReportOptions
from examiner.report.prose import clipped, label_list
from examiner.validation.published import CaseRates, Circumstances, QuotedRates, case_rates
from examiner.visuals.stroke_maps import StrokeMaps
from examiner.wording.phrases import say

NAME_LENGTH = 100
"""Of a name where it is only a reminder. Each is given whole once."""


@dataclass(frozen=True, eq=False)
class Subject:
    """One writer's comparison."""

    dossier: Dossier
    comparison: WriterComparison
    detailed: tuple[str, ...]

    @property
    def examination(self) -> Examination:
        return self.comparison.examination

    @property
    def name(self) -> str:
        return clipped(self.comparison.writer.name, NAME_LENGTH)

    @property
    def at_length(self) -> list[Finding]:
        """The findings that the annex works through with pictures. The others have rows in its tables."""
        return [each for each in self.examination.findings if each.label in self.detailed]

    @property
    def has_signatures(self) -> bool:
        return len(self.examination.readings) > len(self.examination.pages)

    def readings(self, role: Role) -> list[Reading]:
        """Return those of the signatures and of the handwriting that have a role."""
        return [each for each in self.examination.readings.values() if each.role is role]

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
        text_id = "annex.against.named" if len(self.dossier.comparisons) > 1 else "annex.against"
        return Heading(say(text_id, label=finding.label, writer=self.name), 2)

    def ink(self, label: str) -> Ink:
        return self.dossier.images.measured_ink(self.comparison.request, self.examination, label)

    def scan(self, reading: Reading) -> Scan:
        source = self.comparison.request.specimen(reading.label).source
        return self.dossier.images.scan(source, reading.region.page)

    def stroke_maps(self, label: str) -> StrokeMaps | None:
        workings = self.dossier.images.workings(self.comparison.request, self.examination, label)
        return StrokeMaps(workings) if workings else None

    def all_rates(self, circumstances: Circumstances) -> CaseRates:
        """Return the error rates for this number of references, and for each of these limits."""
        return case_rates(self.examination, circumstances, self.dossier.profile)

    def rates(self, circumstances: Circumstances) -> QuotedRates | None:
        """Return the least favourable of them."""
        return self.all_rates(circumstances).least_favourable

    def by_circumstances(self) -> dict[Circumstances, list[str]]:
        """Return the labels that have a ratio, by their number of references and their limits."""
        labels: dict[Circumstances, list[str]] = {}
        for finding in self.examination.findings:
            if finding.ratio:
                labels.setdefault(Circumstances.of(finding), []).append(finding.label)
        return labels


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
        comparisons = self.dossier.comparisons
        if self.options.detail:
            return [Subject(self.dossier, each, self.options.detail) for each in comparisons]
        pairs = [(each, finding) for each in comparisons for finding in each.examination.findings]
        charted = {panel.item for chart in listed_charts(self.state) for panel in chart.panels}
        marked = {
            item.label
            for item in self.state.listed(Role.QUESTIONED)
            if item.id in charted or self.state.annotations_on(item.id)
        }
        # The size of the ratio has no say in this choice.
        pairs.sort(
            key=lambda pair: (pair[1].ratio is None, pair[1].label not in marked, int(pair[1].label[1:]))
        )
        return [
            Subject(self.dossier, each, tuple(finding.label for own, finding in pairs[:1] if own is each))
            for each in comparisons
        ]

    def check_detail(self) -> None:
        known = {each.label for subject in self.subjects for each in subject.examination.every_result}
        if missing := [label for label in self.options.detail if label not in known]:
            raise ExaminerError.of("argument.detail", labels=missing)

    @property
    def results_in_statement(self) -> bool:
        return (self.options.results_in or self.dossier.profile.results_in) == "statement"

    @cached_property
    def pairs(self) -> list[tuple[Item, Writer]]:
        """Each questioned item with each writer whom it is set against."""
        return questioned_pairs(self.state)

    @cached_property
    def unsuitable(self) -> set[tuple[str, int]]:
        """The labels and writers' ids of the comparisons for which the examiner finds the item unsuitable.

        That holds against every writer, except one on whom the examiner has reached another conclusion.
        """
        steps = {
            (item.label, writer.id): opinion.conclusion.step if opinion and opinion.conclusion else None
            for item, writer in self.pairs
            for opinion in [self.state.opinion(item.id, writer.id)]
        }
        labels = {label for (label, _), step in steps.items() if step is ScaleStep.UNSUITABLE}
        return {
            key for key, step in steps.items() if key[0] in labels and step in (None, ScaleStep.UNSUITABLE)
        }

    def item_groups(self) -> dict[str, list[Item]]:
        """Return the questioned items, and each writer's references and simulations, by their headings."""
        groups = {say("report.group.questioned"): self.state.listed(Role.QUESTIONED)}
        for writer in self.state.listed_writers():
            for role in (Role.REFERENCE, Role.SIMULATION):
                title = say(f"report.group.{role}", writer=clipped(writer.name, NAME_LENGTH))
                groups.setdefault(title, []).extend(self.state.listed(role, writer.id))
        return groups

    def against(self, labels: Iterable[str], writer: Writer) -> str:
        """Return such as "Q1 to Q3", with the writer's name where the case has several."""
        text_id = "report.against" if len(self.state.listed_writers()) > 1 else "report.items"
        return say(text_id, items=label_list(labels), writer=clipped(writer.name, NAME_LENGTH))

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
