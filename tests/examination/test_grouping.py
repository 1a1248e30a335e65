import json

import pytest

import examiner
from examiner.cli import main
from examiner.examination.grouping import Grouping
from examiner.examination.pairing import MOST_PAIRED, Pair, Pairing
from examiner.validation.reshaping import keep_initials
from tests.evidence import files as written
from tests.evidence import png, treated


def table(scores):
    labels = tuple("ABCDE"[: len(scores)])
    pairs = tuple(tuple(None if each is None else Pair(each, each) for each in row) for row in scores)
    return Pairing(labels, pairs, ())


def test_one_alike_pair_does_not_chain_two_groups():
    scores = [[None, -1, 2, -1], [-1, None, 1, 2], [2, 1, None, -1], [-1, 2, -1, None]]
    assert set(map(frozenset, Grouping.of(table(scores)).groups)) == {frozenset("AC"), frozenset("BD")}


def test_a_group_decides_whom_it_takes_in():
    """C is like each of A and B alone, but lies outside their variation. D is the reverse."""
    scores = [[None, 2, 1, 0], [2, None, 1, 0], [1, 1, None, -1], [0, 0, -1, None]]
    grouping = Grouping.of(table(scores), lambda _, others: [1 if each == "D" else -1 for each in others])
    assert set(map(frozenset, grouping.groups)) == {frozenset("ABD"), frozenset("C")}


def test_simulations_stay_out_of_a_group_of_natural_signatures(tmp_path):
    natural = written(tmp_path / "natural", range(1, 5))
    simulated = written(tmp_path / "simulated", (5, 6), simulated=True)
    assert list(map(str, natural)) in examiner.group([*natural, *simulated]).groups


def test_a_pair_that_is_not_comparable_joins_nothing_whatever_its_score():
    pair = Pair(3.0, None, ("not-comparable",))
    assert len(Grouping.of(Pairing(("A", "B"), ((None, pair), (pair, None)), ())).groups) == 2


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("group")
    contents = {
        "a1": png(1),
        "b1": png(1, writer=8),
        "a2": png(2),
        "c": treated("Q1", 3, keep_initials, writer=5).source.read(),
        "b2": png(2, writer=8),
        "b2-copy": png(2, writer=8, kind="one-bit"),
        "broken": b"no image",
    }
    for name, data in contents.items():
        (folder / f"{name}.png").write_bytes(data)
    return [str(folder / f"{name}.png") for name in contents]


def test_the_command_gives_symmetric_tables_whatever_the_order(files, capsys):
    assert main(["group", *files, "--json"]) == 1
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    a1, b1, a2, c, b2, copy, broken = files
    assert found["files"] == files and "broken.png" in printed.err
    assert sorted(found["groups"]) == sorted([[a1, a2], [b1, b2, copy], [c]])
    assert found["copies"] == [[b2, copy]] and [each["file"] for each in found["errors"]] == [broken]
    score, ratio = found["score"], found["log10_lr"]
    assert ratio[0][2] > 0 and ratio[0][0] is None and score[6] == [None] * 7
    assert ratio[2][3] is None and "not-comparable" in found["withheld"][2][3]
    assert ratio[4][5] is ratio[1][5] is None and score[4][5] > 0

    backwards = examiner.group(files[::-1])
    for rows, other in ((score, backwards.score), (ratio, backwards.log10_lr)):
        assert rows == [list(column) for column in zip(*rows, strict=True)]
        assert rows == [row[::-1] for row in other[::-1]]


def test_a_pair_is_the_mean_of_comparing_it_both_ways(files, capsys):
    first, second = files[0], files[2]
    both = [examiner.compare(*way).results[0].score for way in ((first, second), (second, first))]
    assert examiner.group([first, second]).score[0][1] == pytest.approx(sum(both) / 2)
    assert main(["group", first, second]) == 0
    assert "Group 1: Q1, Q2" in capsys.readouterr().out


@pytest.mark.parametrize(("count", "why"), [(1, "two or more"), (MOST_PAIRED + 1, "At most")])
def test_too_few_and_too_many_are_refused(files, count, why):
    with pytest.raises(examiner.ExaminerError, match=why):
        examiner.group(files[:1] * count)


def test_a_missing_file_is_named_and_the_rest_are_grouped(tmp_path, capsys):
    status = main(["group", *map(str, written(tmp_path, [1, 2])), str(tmp_path / "gone.png"), "--json"])
    out, err = capsys.readouterr()
    assert status == 1 and "gone.png" in err and json.loads(out)["score"][0][1] > 0
