"""Users' text stays text, and no character can fail a report."""

import random

import pytest

from examiner.casefile import case_verbs
from examiner.examination.profile import Profile
from examiner.report.fonts import printable, reads_right_to_left
from examiner.report.prose import by_message, clipped, label_list, number
from tests.report.reading import Printed, dossier, new_case

NAMES = (
    "Мария Иванова",
    "陳大文",
    "刘喆",
    "Ελένη",
    "Nguyễn Thị Mỹ",
    "श्रीमती प्रिया शर्मा",
    "محمد عبد الله",
    "שרה כהן",
)


@pytest.mark.parametrize("name", NAMES)
def test_names_are_kept(name):
    assert printable(name).rstrip("\u200e") == name


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("a😀", "a[U+1F600]"),
        ("\x00\x1b", "[U+0000][U+001B]"),
        ("\u0301 \u093f", "[U+0301] [U+093F]"),
        ("a\u093f", "a[U+093F]"),
        ("e\u0301", "é"),
        ("\u202egnp.exe", "[U+202E]gnp.exe"),
        ("\ud800\u0378\ue000", "[U+D800][U+0378][U+E000]"),
        ("\ufeffa\r\nb\tc", "a\nb c"),
        ("علي, 10", "علي\u200e, 10"),
        ("می\u200cرود", "می\u200cرود\u200e"),
    ],
)
def test_what_cannot_be_drawn_is_spelled_out(text, printed):
    assert printable(text) == printed


def test_a_passage_takes_the_direction_of_most_of_its_letters():
    assert reads_right_to_left("Q1 تم فحص المستند")
    assert not reads_right_to_left("علي signed the will")


def test_markup_and_other_scripts_reach_the_page_as_text(tmp_path):
    markup = '#panic("x") *bold* $x$ <label> @ref \\u{41} ]} -- // `raw`'
    case = new_case(tmp_path)
    case.apply(case_verbs.set_details(title=markup, instructions=markup, information=", ".join(NAMES)))
    printed = Printed(case)
    assert printed.text.count(markup) >= 3
    assert all(name in printed.text for name in NAMES[:4])
    assert "[U+" not in printed.text


def test_no_character_fails_a_report(tmp_path):
    chance = random.Random(1)
    blocks = [
        range(0x530),
        range(0x590, 0x700),
        range(0x900, 0x980),
        range(0x2000, 0x3100),
        range(0xFB00, 0x10000),
    ]
    blocks += [range(0xD7F0, 0xD810), range(0x110000)]
    words = (
        "".join(chr(chance.choice(chance.choice([home] * 4 + blocks))) for _ in range(6))
        for home in chance.choices(blocks, k=600)
    )
    text = " ".join(words)
    profile = Profile(laboratory=text, examiner=text[::-1], declaration=f"{text} The end.")
    assert "The end." in Printed(dossier(new_case(tmp_path), profile)).text


def test_phrases():
    assert label_list(["Q1", "K10", "K9", "K8", "K1", "K2"]) == "K1, K2, K8 to K10 and Q1"
    assert by_message([("K1", "Faint."), ("K2", ""), ("K3", "Faint.")]) == ["K1 and K3: Faint."]
    assert [number(-0.004), number(-1.26, 1), number(2, 0, signed=True)] == ["0.00", "−1.3", "+2"]
    assert clipped("one two\nthree four", 14) == "one two three […]"
