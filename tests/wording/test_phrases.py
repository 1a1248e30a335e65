import pickle
from pathlib import Path

import msgspec
import numpy as np
import pytest

from examiner.casefile.conclusions import OpinionScale, PropositionPair, conclusions, in_a_sentence
from examiner.casefile.errors import CaseDamaged
from examiner.casefile.marks import Category, Shape
from examiner.casefile.opinions import Agreement
from examiner.casefile.records import Settlement
from examiner.casefile.verification import Status
from examiner.casefile.worksheet import Topic
from examiner.errors import UnusableImage
from examiner.examination.specimen import Check, Form, Role
from examiner.examination.verbal import VerbalScale
from examiner.methods import density, graphometry
from examiner.methods.strokes.evidence import MEASURES
from examiner.notices import Notice
from examiner.wording.english import TEXTS
from examiner.wording.phrases import Phrase, say


def test_each_feature_and_measure_has_its_words():
    assert all(each.name and each.group and each.meaning for each in density.FEATURES + graphometry.FEATURES)
    assert all(
        say(f"feature.{each.key}.less") != say(f"feature.{each.key}.more") for each in graphometry.FEATURES
    )
    assert all(say(f"measure.{measure}") for measure in MEASURES)


def test_a_users_text_is_not_read_as_a_template():
    assert say("item.with-file", label="Q1", name="{label} {0!r}.png") == "Q1 ({label} {0!r}.png)"


def test_a_notice_is_stored_without_its_words():
    cause = Notice.of("obscured", share=np.float32(0.5))
    notice = Notice.of("density-withheld", reasons=[cause.phrase, Phrase.of("few-levels", levels=4)])
    assert notice.message.startswith("50% of the writing") and "only 4 gray levels" in notice.message
    stored = msgspec.json.encode(notice)
    assert b"writing" not in stored and msgspec.json.decode(stored, type=Notice) == notice
    assert notice.phrase.quotes(cause.phrase) and not cause.phrase.quotes(notice.phrase)


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("{x:,} {x:page is|pages are}", 1, "1 page is"),
        ("{x:,} {x:page is|pages are}", np.int64(1200), "1,200 pages are"),
        ("{x} {x:page|pages}", 0, "0 pages"),
        ("{x:series} {x:has|have}", ["K|1"], "K|1 has"),
        ("{x:series} {x:has|have}", {"K1": 0, "K2": 0, "K3": 0}, "K1, K2 and K3 have"),
        ("{x:few}", list("abcdefghijklmn"), "a, b, c, d, e, f, g, h, i, j, k, l and 2 more"),
        ("{x:capital}", "each of Q1", "Each of Q1"),
        ("{x}", Path("a.png"), "a.png"),
    ],
)
def test_a_text_says_how_its_field_is_written(monkeypatch, text, value, words):
    monkeypatch.setitem(TEXTS, "trial", text)
    assert say("trial", x=value) == words


def test_an_error_crosses_between_processes_as_it_is():
    for error in (UnusableImage.of("verbatim", text="x"), CaseDamaged(Path("a.exam"), "torn")):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), copy.phrase, str(copy)) == (type(error), error.phrase, str(error))


def test_each_stored_id_has_its_words():
    for topic, ids in {
        "role": Role,
        "form": Form,
        "category": Category,
        "check": Check,
        "topic": Topic,
        "settlement": Settlement,
        "agreement": Agreement,
        "annotations.new": Shape,
        "opinion-pane.pair": PropositionPair,
        "status": [each.replace(" ", "-") for each in Status],
        "verified": [each.replace(" ", "-") for each in Status],
    }.items():
        assert {f"{topic}.{each}" for each in ids} <= TEXTS.keys()


@pytest.mark.parametrize("scale", OpinionScale)
@pytest.mark.parametrize("pair", PropositionPair)
def test_no_two_conclusions_read_alike(scale, pair):
    steps = conclusions(scale, VerbalScale(), pair, ("A", "B") if pair is PropositionPair.OWN else ())
    assert len(set(map(str, steps))) == len({in_a_sentence(each, "W", "Q1") for each in steps}) == len(steps)
