"""All that the methods say of the upper signature, as short cards."""

import re
from collections.abc import Iterator, Sequence

from examiner.casefile.records import Item
from examiner.examination.result import Examination, Finding
from examiner.examination.specimen import Role
from examiner.gui.cards import Card, CardColumn
from examiner.gui.handwriting.results import page_cards
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, column, row
from examiner.methods.protocol import EvidenceKind
from examiner.notices import Notice
from examiner.report.prose import label_list, number
from examiner.validation.published import Circumstances, case_rates
from examiner.wording.phrases import say
from examiner.wording.results import (
    PROPOSITIONS,
    contributions,
    density_caveat,
    density_sentence,
    disagreement,
    features_sentence,
    ratio_words,
)

_LEADING = 2
"""How many warnings, similarities or differences show in full before their card is opened."""
_SENTENCE_END = re.compile(r"(?<=[^A-Z]\.) (?=[A-Z])")


class FindingsPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.column = CardColumn(say("tab.findings"), say("card.none"))
        self.overrule = OverruleButton(session)
        self.setLayout(column((self.column, 1), row(STRETCH, self.overrule), spacing=4))

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0)

    def redraw(self) -> None:
        examination, finding = self.session.examination, self.session.finding(self.session.shown(0))
        if (item := self.session.shown(0)) and item.kind is EvidenceKind.HANDWRITING:
            self.column.show_cards(list(page_cards(self.session, item)))
        else:
            self.column.show_cards(list(self._cards(examination, finding)) if examination else [])
        self.overrule.follow(self._items())

    def _items(self) -> list[Item]:
        """Return the signature in the upper pane, and the references."""
        both = (self.session.shown(0), *self.session.items(Role.REFERENCE))
        return list(dict.fromkeys(filter(None, both)))

    def _cards(self, examination: Examination, finding: Finding | None) -> Iterator[Card]:
        if warnings := [
            each.message for each in (*(finding.warnings if finding else ()), *examination.warnings)
        ]:
            yield _warnings(warnings)
        for item in self._items():
            for remark in overruled_remarks(self.session, item):
                yield Card(say("card.overruled"), remark, warns=True)
        if finding is not None:
            yield from self._strokes(examination, finding)
            yield from self._measurements(examination, finding)

    def _strokes(self, examination: Examination, finding: Finding) -> Iterator[Card]:
        words = ratio_words(finding, self.session.profile.verbal_scale)
        more = [words.caveat, say("card.propositions", first=PROPOSITIONS[0], second=PROPOSITIONS[1])]
        if 0 < len(finding.compared_with) < len(examination.references):
            more.append(say("card.set-against", labels=label_list(finding.compared_with)))
        if finding.ratio:
            shares = sorted(contributions(finding.ratio), key=lambda each: -abs(each[1]))
            lines = (f"{number(share, signed=True)}  {name}" for name, share in shares)
            more.append(
                "\n".join([say("card.shares", total=number(finding.ratio.score, signed=True)), *lines])
            )
        if is_withheld_for_a_warning(finding.ratio_withheld, finding, examination):
            yield Card(say("card.ratio"), say("card.withheld"), (words.sentence, *more))
        else:
            yield Card(say("card.ratio"), words.sentence, tuple(more))
        rates = case_rates(examination, Circumstances.of(finding), self.session.profile).least_favourable
        if rates and finding.ratio:
            own, simulated = rates.misleading_genuine_percent, rates.misleading_simulations_percent
            yield Card(
                say("card.errors"), say("card.error-rates", own=own, simulated=simulated), (rates.sentence,)
            )

    def _measurements(self, examination: Examination, finding: Finding) -> Iterator[Card]:
        scale, measured = self.session.profile.verbal_scale, finding.graphometry
        if finding.ratio_withheld and finding.density_withheld == finding.ratio_withheld:
            yield Card(say("card.density-and-features"), say("card.withheld-too"))
            return
        if measured and not measured.withheld:
            about = measured.chance_note, features_sentence(finding, scale)
            yield _listing(say("card.differences"), measured.differences, about)
            yield _listing(say("card.similarities"), measured.similarities, ())
        elif not measured and is_withheld_for_a_warning(finding.ratio_withheld, finding, examination):
            yield Card(say("card.features"), say("card.withheld"), (features_sentence(finding, scale),))
        else:
            yield Card(say("card.features"), features_sentence(finding, scale))
        density = density_sentence(finding, examination.density_rule)
        if is_withheld_for_a_warning(finding.density_withheld, finding, examination):
            yield Card(say("card.density"), say("card.withheld"), (density,))
            return
        yield Card(say("card.density"), density, (density_caveat(finding), disagreement(finding, scale)))


def is_withheld_for_a_warning(why: Notice | None, finding: Finding, examination: Examination) -> bool:
    """Return whether the reason that a result is withheld would repeat one of the warnings."""
    return why is not None and any(
        why.phrase.quotes(each.phrase) for each in (*finding.warnings, *examination.warnings)
    )


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"• {each}" for each in lines)


def _warnings(messages: Sequence[str]) -> Card:
    """Return one card. Where there are many, it leads with the first sentence of each."""
    if len(messages) == 1:
        return Card(say("card.warning"), messages[0], warns=True)
    title, whole = say("card.warnings", count=len(messages)), _bullets(messages)
    if len(messages) <= _LEADING:
        return Card(title, whole, warns=True)
    return Card(
        title, _bullets([_SENTENCE_END.split(each)[0] for each in messages]), warns=True, in_full=whole
    )


def _listing(title: str, found: Sequence[str], about: Sequence[str]) -> Card:
    lead = _bullets(found[:_LEADING]) or say("card.none-listed")
    return Card(f"{title} ({len(found)})" if found else title, lead, (_bullets(found[_LEADING:]), *about))
