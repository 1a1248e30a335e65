"""A page's results as the outcome bar and the findings show them."""

from collections.abc import Iterator

from examiner.casefile.records import Item
from examiner.examination.handwriting.result import PageFinding
from examiner.gui.cards import Card
from examiner.gui.session import Session
from examiner.validation.handwriting.rates import nearest_rates
from examiner.wording.either_kind import first_caution
from examiner.wording.handwriting import (
    WRITING_PROPOSITIONS,
    amount_sentence,
    apart_sentence,
    main_part,
    page_words,
    rates_sentence,
)
from examiner.wording.phrases import say


def outcome_words(session: Session, finding: PageFinding) -> tuple[str, ...]:
    """Return the figure, the headline, two lines of detail and a caution."""
    scale = session.profile.verbal_scale
    words = page_words(finding, scale)
    brief = say("writing.brief.high" if words.direction > 0 else "writing.brief.low")
    headline = f"{main_part(finding.page)}: {words.band.lower()}" if finding.page.apart else words.band
    warnings = [each.message for each in finding.warnings if each != finding.ratio_withheld]
    caution = first_caution([apart_sentence(finding, scale), *warnings])
    return (
        words.figure,
        headline,
        brief if words.direction else words.sentence,
        amount_sentence(finding),
        caution,
    )


def page_cards(session: Session, item: Item) -> Iterator[Card]:
    found = session.examination.handwriting if session.examination else None
    notices = (*session.notices(item), *(found.warnings if found else ()))
    yield from (Card(say("card.warning"), each.message, warns=True) for each in notices)
    if found is None or (finding := session.page_finding(item)) is None:
        return
    scale = session.profile.verbal_scale
    words, (first, second) = page_words(finding, scale), WRITING_PROPOSITIONS
    more = words.caveat, amount_sentence(finding), say("card.propositions", first=first, second=second)
    yield Card(say("writing.card"), f"{words.sentence} {apart_sentence(finding, scale)}".strip(), more)
    if finding.ratio:
        rates = nearest_rates(finding.ratio, finding.page.letters, finding.reference_letters, found.versions)
        yield Card(say("card.errors"), rates_sentence(rates), (say("writing.limit.tested"),))
