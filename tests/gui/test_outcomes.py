"""The window shows what was undone, and gives the whole reason where there is no ratio."""

from functools import partial

from examiner.casefile import item_verbs
from examiner.examination.specimen import Pen
from examiner.validation import marking
from tests.evidence import treated
from tests.gui.driving import click, menu, settle
from tests.mixed_case import case_of, disagreeing_case, mixed_case


def opened(windows, case):
    window = windows()
    window.cases.open(case.path)
    settle(window)
    return window


def show(window, label):
    window.session.show(window.session.state.labelled(label))
    settle(window)


def test_the_outcome_leads_to_what_was_undone_or_says_what_to_ask_for(windows, tmp_path):
    window = opened(windows, mixed_case(tmp_path / "case.exam"))
    outcome, pane = window.outcome, window.as_compared
    show(window, "Q2")
    click(outcome, "Show what was undone")
    settle(window)
    closest = window.session.examination.finding("Q2").closest_reference
    assert pane.isVisible() and "was left out" in pane.changes.text()
    assert [each.compared.scene.tag for each in pane.pairs] == ["Q2 as compared", f"{closest} as compared"]
    assert "On one side only: left out" in [key.text for key in pane.pairs[0].legend.keys]

    show(window, "Q4")
    assert not any(each.compared.scene.layers for each in pane.pairs) and not outcome.undone.isVisible()
    window.resize(1000, 700)
    settle(window)
    reason = outcome.reason
    assert reason.isVisible() and "Ask for references" in reason.text()
    assert reason.height() >= reason.heightForWidth(reason.width())
    assert outcome.overrule.isVisible() and outcome.overrule.offers.actions()[0].text().startswith("Q4")

    menu(window, "References", among="&View")
    settle(window)
    used = {row.cells[0].text: row.cells[1].text for row in window.views.currentWidget().table.rows}
    assert (used["K1"], used["K6"], used["K9"]) == ("for the main form", "for another form", "no")


def test_the_cards_say_that_features_are_withheld_for_another_pen(window):
    session = window.session
    session.apply(item_verbs.record([session.shown(0).id], pen=Pen.PENCIL))
    settle(window)
    cards = {card.title: card.lead for card in window.findings.column.cards}
    assert "similarities and differences are withheld" in cards["Measured features"]
    assert "pen" in cards["Measured features"] and "None stands out." not in cards.values()


def test_references_that_disagree_can_be_vouched_for_from_the_outcome(windows, tmp_path):
    outcome = opened(windows, disagreeing_case(tmp_path / "case.exam")).outcome
    assert outcome.overrule.isVisible()
    assert [each.text()[:2] for each in outcome.overrule.offers.actions()] == ["K1", "K2"]


def test_the_panes_measure_a_signature_without_its_shared_stamp(windows, tmp_path):
    stamp = partial(marking.add_stamp, design=0)
    stamped = [treated(label, n, stamp, n) for n, label in enumerate(("K1", "K2", "K3", "Q1"), 1)]
    window = opened(windows, case_of(tmp_path / "case.exam", *stamped))
    for side in window.compare.sides:
        assert side.picture.measurement == window.session.reading(side.item).density
