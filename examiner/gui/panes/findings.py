"""All that the methods say of the left signature, in words."""

import html
from collections.abc import Iterator

from PySide6.QtWidgets import QTextBrowser

from examiner.casefile.records import Item
from examiner.examination.result import Examination, Finding
from examiner.examination.specimen import Role
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, column, named, row
from examiner.report.phrases import label_list
from examiner.validation.published import Circumstances, case_rates
from examiner.wording.results import (
    PROPOSITIONS,
    density_caveat,
    density_sentence,
    disagreement,
    features_sentence,
    furthest_features,
    ratio_words,
)


class FindingsPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.text = named(QTextBrowser(), "Findings")
        self.text.setPlaceholderText("No results are shown for the signature in the left pane.")
        self.text.setOpenLinks(False)
        self.overrule = OverruleButton(session)
        self.setLayout(column(self.text, row(STRETCH, self.overrule), margin=4))

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0)

    def redraw(self) -> None:
        examination, finding = self.session.examination, self.session.finding(self.session.shown(0))
        paragraphs = (
            f'<p style="margin:4px"><b>{title}.</b> {html.escape(text)}</p>'
            for title, parts in (self._sections(examination, finding) if examination else ())
            if (text := " ".join(filter(None, parts)))
        )
        self.text.setHtml("".join(paragraphs))
        self.overrule.follow(self._items())

    def _items(self) -> list[Item]:
        """Return the signature in the left pane, and the references."""
        both = (self.session.shown(0), *self.session.items(Role.REFERENCE))
        return list(dict.fromkeys(filter(None, both)))

    def _sections(self, examination: Examination, finding: Finding | None) -> Iterator[tuple[str, list[str]]]:
        for notice in (*(finding.warnings if finding else ()), *examination.warnings):
            yield "Warning", [notice.message]
        for item in self._items():
            yield "Overruled", overruled_remarks(self.session, item)
        if finding is None:
            return
        scale, measured = self.session.profile.verbal_scale, finding.graphometry
        words = ratio_words(finding, scale)
        yield "Likelihood ratio", [words.sentence, words.caveat]
        if 0 < len(finding.compared_with) < len(examination.references):
            yield "References", [f"It was set against {label_list(finding.compared_with)}, and no others."]
        yield "Propositions", [f"({n}) {text}" for n, text in enumerate(PROPOSITIONS, 1)]
        if finding.ratio_withheld and finding.density_withheld == finding.ratio_withheld:
            yield "Ink density and measured features", ["These outcomes are withheld for the same reason."]
            return
        density = density_sentence(finding, examination.density_rule)
        yield "Ink density", [density, density_caveat(finding), disagreement(finding, scale)]
        yield "Measured features", [features_sentence(finding, scale)]
        if measured:
            yield "Similarities", list(measured.similarities)
            yield "Differences", [*measured.differences, furthest_features(finding), measured.chance_note]
        rates = case_rates(examination, Circumstances.of(finding), self.session.profile).least_favourable
        if rates and finding.ratio:
            yield "Error rates", [rates.sentence]
