import pytest

from examiner.errors import ExaminerError
from examiner.validation.corpus import read_corpora


def lay_out(folder, genuine_counts, forged=2):
    for writer, genuine in enumerate(genuine_counts):
        for kind, count in (("genuine", genuine), ("forged", forged)):
            (folder / f"w{writer}" / kind).mkdir(parents=True)
            for number in range(1, count + 1):
                (folder / f"w{writer}" / kind / f"{number}.png").touch()
    return folder


@pytest.mark.parametrize(
    ("counts", "references"),
    [([20] * 4, 10), ([20, 20, 12, 12], 8), ([3, 20, 20, 20], 10), ([6], 4), ([2], 1)],
)
def test_the_number_of_references_follows_the_data(tmp_path, counts, references):
    assert read_corpora([lay_out(tmp_path, counts)])[0].reference_count == references


def test_a_folder_of_corpora_stands_for_them(tmp_path):
    first, _ = lay_out(tmp_path / "a", [12]), lay_out(tmp_path / "b", [3])
    (tmp_path / "README.md").touch()
    (first / "credit.txt").write_text("Our\nlaboratory\n")
    corpora = read_corpora([tmp_path, first])
    assert [(each.name, each.credit) for each in corpora] == [("a", "Our laboratory"), ("b", "")]
    assert [path.stem for path in corpora[0].writers[0].genuine] == [str(n) for n in range(1, 13)]


def test_what_is_passed_over_is_named(tmp_path):
    lay_out(tmp_path, [6, 3])
    (tmp_path / "notes").mkdir()
    (tmp_path / "w0" / "genuine" / "Thumbs.db").write_text("stray")
    (corpus,) = read_corpora([tmp_path], 4)
    assert [writer.name for writer in corpus.writers] == ["w0"]
    assert all(name in " ".join(corpus.remarks) for name in ("notes", "Thumbs.db", "w1"))


def test_other_writers_files_are_never_the_writers_own(tmp_path):
    (corpus,) = read_corpora([lay_out(tmp_path, [12] * 3)])
    others = corpus.others(1)
    assert len(set(others)) == 10
    assert {path.parts[-3:-1] for path in others} == {("w0", "genuine"), ("w2", "genuine")}


@pytest.mark.parametrize(
    ("paths", "references", "message"),
    [
        (["missing"], None, "does not exist"),
        (["a/w0/genuine/1.png"], None, "is not a folder"),
        (["a/w0"], None, "one writer's folder"),
        (["a/w0/genuine"], None, "neither a corpus nor a folder of corpora"),
        (["a"], 3, "No writer .* has 4 genuine files"),
        (["a"], 0, "from 1 to"),
        (["honest"], None, "no skilled forgeries"),
        (["a", "more/a"], None, "both named a"),
        ([], None, "No corpus"),
    ],
)
def test_a_wrong_layout_is_explained(tmp_path, paths, references, message):
    lay_out(tmp_path / "a", [3])
    lay_out(tmp_path / "more" / "a", [3])
    lay_out(tmp_path / "honest", [3], forged=0)
    with pytest.raises(ExaminerError, match=message):
        read_corpora([tmp_path / path for path in paths], references)
