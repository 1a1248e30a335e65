"""Handwriting through the API, the command line, a case and its report."""

import json
from dataclasses import replace

import pytest
from PIL import Image

import examiner
from examiner.cli import main
from examiner.examination.handwriting.backgrounds import laboratory_model, save_background
from examiner.methods.handwriting.weighing import weigh
from tests.handwriting.pages import description, saved, scan, typed_columns
from tools.synthetic import signature


@pytest.fixture
def pages(tmp_path):
    return {(w, t): saved(tmp_path, f"corpus/{w}/{t}.png", scan(w, t)) for w in (1, 2, 4) for t in (0, 1)}


def run(capsys, *arguments):
    status = main([*map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_compare_gives_each_page_a_ratio_under_versions_of_its_own(pages, capsys):
    files = "--references", pages[1, 0], "--questioned", pages[1, 1], pages[2, 1]
    status, found = run(capsys, "compare", "--kind", "handwriting", *files)
    same, other = found["results"]
    assert status == 0 and same["log10_lr"] >= 1 and other["log10_lr"] <= -1
    assert same["kind"] == "handwriting" and len(same["lines"]) == 4 and same["shapes"][0]["supports"]
    assert "close relative" in same["statement"] and "disguise" in other["statement"]
    assert "writing naturally" in found["propositions"][1]
    assert set(found["versions"]) == {"software", "handwriting", "handwriting_fit"}


def test_a_page_is_never_scored_as_a_signature(pages):
    (result,) = examiner.compare(pages[1, 0], pages[1, 1]).results
    assert isinstance(result, examiner.Failure) and "--kind handwriting" in result.cause


def test_a_typed_page_needs_a_box_around_its_handwriting(pages, tmp_path):
    typed = saved(tmp_path, "typed.png", typed_columns())
    asked = [typed, examiner.Part(typed, 1, (0, 1880, 2000, 400))]
    whole, boxed = examiner.compare(pages[1, 1], asked, kind="handwriting").results
    assert "mostly type" in whole.cause and boxed.log10_lr > 0


def test_each_page_of_a_file_is_an_item(pages, tmp_path):
    first, second = (Image.open(pages[writer, 1]) for writer in (1, 2))
    first.save(tmp_path / "two.tif", save_all=True, append_images=[second], dpi=(300, 300))
    results = examiner.compare(pages[1, 0], tmp_path / "two.tif", kind="handwriting").results
    assert [each.log10_lr > 0 for each in results] == [True, False]


def test_group_sorts_by_writer_with_the_ratios_of_compare(pages):
    found = examiner.group(pages.values(), kind="handwriting")
    assert sorted(map(sorted, found.groups)) == [[str(pages[w, t]) for t in (0, 1)] for w in (1, 2, 4)]
    (alone,) = examiner.compare(pages[2, 0], pages[1, 1], kind="handwriting").results
    assert found.score[1][2] == found.score[2][1] == pytest.approx(alone.score, abs=1e-3)


def test_validate_follows_the_protocol(pages, tmp_path, capsys):
    _, found = run(capsys, "validate", "--kind", "handwriting", tmp_path / "corp*")
    rates = found["conditions"]["paragraph"]["mean"]
    assert (rates["same_pairs"], rates["other_pairs"], rates["eer_percent"]) == (3, 6, 0)


def test_a_case_ranks_its_writers_and_keeps_signatures_apart(pages, tmp_path, capsys):
    case = examiner.Case.new(tmp_path / "a.exam")
    for writer, name in ((1, "Ann"), (2, "Bob")):
        case.add("reference", pages[writer, 0], writer=name, kind="handwriting")
    case.add("questioned", [pages[2, 1], pages[4, 1]], kind="handwriting")
    _, found = run(capsys, "case", "rank", case.path)
    assert [each["writer"] for each in found["ranking"]["Q1"]] == ["Bob", None, "Ann"]
    assert found["ranking"]["Q2"][0] == {"writer": None, "log10_lr": 0}

    signed = [saved(tmp_path, f"s{number}.png", signature(8, number)) for number in range(3)]
    case.add("reference", signed[:2], writer="Ann")
    case.add("questioned", signed[2], writer="Ann")
    mixed, (alone,) = case.examine("Ann"), examiner.compare(signed[:2], signed[2]).results
    assert [each.score for each in mixed.findings] == [alone.score]
    assert [each.label for each in mixed.page_findings] == ["Q1", "Q2"]


def test_a_laboratory_background_takes_the_place_of_the_shrinking(home):
    writers = {str(each): [description(each, capitals=True).main] for each in range(10, 25)}
    with pytest.raises(examiner.ExaminerError, match="15 writers"):
        save_background("Forms", dict(list(writers.items())[:5]))
    save_background("Forms", writers)
    assert examiner.list_backgrounds() == {"Forms": 15}
    model, questioned = laboratory_model(), description(1, 1, capitals=True).main
    found = weigh([questioned], [description(each, capitals=True).main for each in (1, 2)], model)
    assert found.ratio(0, 0).background == "Forms" and 1.18 > found.log10_lr[0, 0] > 0 > found.log10_lr[0, 1]
    cursive = weigh([description(1, 1).main], [description(1).main], model).ratio(0, 0)
    assert cursive.background == "latin" and model.versions != replace(model, own=()).versions
    examiner.remove_background("Forms")
    assert not examiner.list_backgrounds()
