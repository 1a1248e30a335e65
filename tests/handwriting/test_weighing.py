"""The ratio on synthetic writers. `test_the_accuracy_holds` is the guard against a change for the worse."""

from dataclasses import replace

import numpy as np
import pytest

from examiner.formats.scan import Scan
from examiner.methods.handwriting.model import Model
from examiner.methods.handwriting.weighing import Obstacle
from examiner.validation.conditions import seeded
from examiner.validation.handwriting.rates import WritingRates, WritingTrials, shipped_study
from examiner.validation.handwriting.treatments import TREATMENTS
from tests.handwriting.pages import described, description, scan, weighed
from tools.synthetic.handwriting import paragraph


def test_the_accuracy_holds():
    known, questioned = ({str(each): description(each, text) for each in range(1, 9)} for text in (0, 1))
    references = {name: each.main for name, each in known.items()}

    def rates(samples):
        return WritingRates.of(WritingTrials.of(samples, references, Model.load()))

    paragraphs = rates({name: each.main for name, each in questioned.items()})
    lines = rates({name: each.lines[1] for name, each in questioned.items()})
    assert paragraphs.eer_percent <= 2 and paragraphs.cllr <= 0.15 and not paragraphs.withheld_percent
    assert lines.eer_percent <= 7 and lines.cllr <= 0.25
    assert not paragraphs.misleading_same_percent and paragraphs.misleading_other_percent <= 2


def test_the_shipped_rates_are_of_the_shipped_method_and_meet_its_targets():
    conditions = shipped_study(Model.load().versions).conditions
    assert conditions["paragraph"].mean.eer_percent <= 0.7 and conditions["paragraph"].mean.cllr <= 0.06
    assert conditions["line"].mean.eer_percent <= 3.5 and conditions["line"].mean.cllr <= 0.15
    assert shipped_study(Model.load().versions | {"handwriting": "another"}) is None


@pytest.mark.parametrize("name", TREATMENTS)
def test_pen_paper_size_and_resolution_do_not_change_the_side(name):
    treated = described(TREATMENTS[name](scan(1, 1), seeded(name)))
    assert weighed(treated, description(1)).ratio(0, 0).log10_lr >= 1
    assert weighed(treated, description(2)).ratio(0, 0).log10_lr < 0


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_page_is_set_upright(turns):
    turned = described(replace(scan(1, 1), pixels=np.ascontiguousarray(np.rot90(scan(1, 1).pixels, turns))))
    assert turned.quarter_turns == 4 - turns
    upright = weighed(description(1, 1), description(1)).scores
    assert weighed(turned, description(1)).scores == pytest.approx(upright, abs=0.2)


def test_less_writing_gives_a_weaker_ratio_and_too_little_none():
    line, word = (
        described(paragraph(1, text)) for text in ("Please send the books by the early train", "Please")
    )
    assert 0 < weighed(line, description(1)).scores < weighed(description(1, 1), description(1)).scores
    assert weighed(word, description(1)).obstacle(0, 0) is Obstacle.TOO_LITTLE


def test_capitals_are_not_compared_with_cursive_and_are_held_under_ten_among_themselves():
    capitals = description(1, 1, capitals=True)
    assert weighed(capitals, description(1)).obstacle(0, 0) is Obstacle.NOT_COMPARABLE
    same, other = (weighed(capitals, description(each, capitals=True)).ratio(0, 0) for each in (1, 2))
    assert -1 < other.log10_lr < same.log10_lr < 1 and not same.background


def test_a_second_scan_is_no_evidence():
    again = described(TREATMENTS["rescanned"](scan(1), seeded("again")))
    assert weighed(again, description(1)).obstacle(0, 0) is Obstacle.COPY


def test_a_line_in_another_hand_stands_apart():
    parts = [scan(1).pixels, paragraph(2, "and all the rest of it is to go to my dear nephew").pixels]
    width = max(each.shape[1] for each in parts)
    pixels = np.vstack([np.pad(each, ((0, 0), (0, width - each.shape[1])), "edge") for each in parts])
    assert described(Scan(pixels, 300)).apart == (4,)
    assert not any(description(writer).apart for writer in range(1, 9))
