"""The outcome in plain words, or what to do next."""

from PySide6.QtCore import Qt, Signal

from examiner.casefile.records import Item
from examiner.examination.result import Finding
from examiner.examination.specimen import Role
from examiner.gui.dialogs.asking import ask_first_impression
from examiner.gui.handwriting.results import outcome_words
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.findings import is_withheld_for_a_warning
from examiner.gui.panes.pane import ViewPane
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Elided, button, column, holder, label, row
from examiner.visuals.as_compared import changed_references
from examiner.wording.either_kind import first_caution
from examiner.wording.phrases import Phrase, say
from examiner.wording.results import disagreement, in_brief, ratio_words


class OutcomePane(ViewPane):
    """It takes the lines that its words need, so that none is cut off."""

    superimposing = Signal()
    showing_changes = Signal()

    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self._brief = False
        self.about, self.figure = Elided("muted"), Elided("figure")
        self.headline, self.detail, self.density = (label("", kind, wrap=True) for kind in ("title", "", ""))
        self.caution = label("", "caution", wrap=True)
        self.reason = label(wrap=True)
        """Why there is no ratio, in full. It takes the place of `detail` and `density`."""
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.again = button(say("outcome.examine-again"), self.session.examine, primary=True)
        self.impression = button(say("outcome.record-first-impression"), self._ask_impression, primary=True)
        self.superimpose = button(say("outcome.superimpose-them"), self._superimpose)
        self.undone = button(say("outcome.show-undone"), self._show_changes, say("outcome.show-undone.tip"))
        self.overrule = OverruleButton(self.session)
        lead = holder(column(STRETCH, self.about, self.figure, STRETCH, spacing=0))
        lead.setFixedWidth(170)
        words = column(self.headline, self.detail, self.density, self.reason, self.caution, spacing=1)
        actions = column(self.again, self.impression, self.superimpose, self.undone, self.overrule, spacing=2)
        inside = row(lead, (words, 1), actions, spacing=10)
        inside.setContentsMargins(12, 4, 12, 4)
        self.setLayout(column(holder(inside, "card")))

    def inputs(self) -> tuple[object, ...]:
        shown = self.session.shown(0), self.session.stopped, self.viewing.preview_c
        return *super().inputs(), *shown, self._brief

    def set_brief(self, brief: bool) -> None:
        """Leave a result's details to the findings' cards, or not. Reasons and cautions always show."""
        self._brief = brief
        self.sync()

    def redraw(self) -> None:
        session, item = self.session, self.session.shown(0)
        finding = session.finding(item)
        self.again.setVisible(bool(session.stopped and session.request))
        self.impression.setVisible(bool(item and session.state.hides(item) and session.editable))
        self.superimpose.setVisible(bool(finding and finding.copies))
        self.undone.setVisible(bool(self._changed_references()))
        withheld = finding.ratio_withheld if finding and not finding.copies else None
        if page := session.page_finding(item):
            withheld = page.ratio_withheld
        # A ratio can be withheld because of a check on the references.
        self.overrule.follow([item, *(session.items(Role.REFERENCE) if withheld else ())])
        self.reason.setText(withheld.message if withheld else "")
        self.reason.setVisible(bool(withheld))
        for line in (self.detail, self.density):
            line.setVisible(not withheld and not (self._brief and finding))
        self.about.setText(
            say("outcome.about", label=item.label)
            if item and (finding or page)
            else say("label.likelihood-ratio")
        )
        texts = self._words(finding) if finding else ("–", *self._guidance(item), "", "")
        texts = outcome_words(session, page) if page else texts
        for line, text in zip(
            (self.figure, self.headline, self.detail, self.density, self.caution), texts, strict=True
        ):
            line.setText(text.strip())
        self.caution.setVisible(bool(self.caution.text()))

    def _words(self, finding: Finding) -> tuple[str, ...]:
        examination, scale = self.session.examination, self.session.profile.verbal_scale
        assert examination is not None
        words, preview, rule = ratio_words(finding, scale), self.viewing.preview_c, examination.density_rule
        ratio, density = in_brief(finding, rule, scale, preview)
        warnings = [
            each for each in (*finding.warnings, *examination.warnings) if each != finding.ratio_withheld
        ]
        if is_withheld_for_a_warning(finding.density_withheld, finding, examination) and not finding.copies:
            density = say("card.density-withheld-briefly")
        if preview is not None:
            density = say("outcome.preview", density=density)
        elif rule and rule.adopted:
            density = say("outcome.adopted", density=density)
        opposed = disagreement(finding, scale) if preview is None else ""
        caution = first_caution([opposed, *(each.message for each in warnings)])
        item = self.session.shown(0)
        overruled = overruled_remarks(self.session, item) if item else []
        return words.figure, words.band, ratio, density, " ".join([*overruled, caution])

    def _guidance(self, item: Item | None) -> tuple[str, str]:
        session = self.session
        if session.stopped:
            return say("outcome.stopped"), session.stopped
        if not session.items(Role.REFERENCE):
            return (
                say("outcome.no-references"),
                say("outcome.no-references.hint"),
            )
        if item is None:
            return (
                say("outcome.no-questioned"),
                say("outcome.no-questioned.hint"),
            )
        if item.role is not Role.QUESTIONED:
            return (
                say("outcome.other-role", label=item.label, role=Phrase(f"role.{item.role}")),
                say("outcome.other-role.hint"),
            )
        if item.excluded:
            return say("outcome.excluded", label=item.label), item.excluded
        if session.state.hides(item):
            return (
                say("outcome.blind"),
                say("outcome.blind.hint", label=item.label),
            )
        if failure := session.failure(item):
            return say("outcome.unusable", label=item.label), failure
        return say("outcome.examining"), ""

    def _changed_references(self) -> list[str]:
        examination, finding = self.session.examination, self.session.finding(self.session.shown(0))
        return changed_references(finding, examination) if examination and finding else []

    def _show_changes(self) -> None:
        if (labels := self._changed_references()) and (reference := self.session.state.labelled(labels[0])):
            self.session.show(reference, 1)
            self.showing_changes.emit()

    def _superimpose(self) -> None:
        finding = self.session.finding(self.session.shown(0))
        if finding and finding.copies and (match := self.session.state.labelled(finding.copies[0])):
            self.session.show(match, 1)
            self.superimposing.emit()

    def _ask_impression(self) -> None:
        if item := self.session.shown(0):
            ask_first_impression(self, self.session, item)
