"""Casework sets, and the conditions that change the make-up of the references."""

import pickle
import shutil

import pytest

from examiner.api.validating import validate
from examiner.errors import ExaminerError
from examiner.methods import strokes
from examiner.validation.corpus import read_corpora
from examiner.validation.plan import Setting, make_plan
from examiner.validation.records import TrialKind
from examiner.validation.running import try_corpora
from examiner.workers import no_progress
from tests.evidence import files
from tests.validation.corpora import make_corpus
from tests.validation.test_corpus import lay_out


def lay_out_set(folder, writers, *kinds):
    for writer in writers:
        for kind in kinds:
            (folder / writer / kind).mkdir(parents=True)
            (folder / writer / kind / "1.png").touch()
    return folder


def test_a_set_needs_no_forgeries_and_other_folders_are_passed_over(tmp_path):
    lay_out_set(tmp_path / "letters", ["a", "b"], "references", "genuine")
    (tmp_path / "blank-cheques").mkdir()
    (letters,) = read_corpora([tmp_path])
    assert (letters.casework, letters.reference_count, len(letters.writers)) == (True, 1, 2)
    assert letters.others(0) == ()


def test_references_are_lent_by_the_only_corpus_that_fits_or_by_the_one_named(tmp_path):
    lay_out(tmp_path / "small", [3])
    lay_out(tmp_path / "large", [3, 3])
    lay_out_set(tmp_path / "left", ["w0", "w1"], "unnatural")

    def lent():
        left = read_corpora([tmp_path])[-1]
        return [path.parts[-4:] for writer in left.writers[1:] for path in writer.references], left.remarks

    assert lent() == ([("large", "w1", "genuine", name) for name in ("1.png", "2.png")], ())
    lay_out(tmp_path / "twin", [3, 3])
    references, (remark,) = lent()
    assert not references and "references.txt" in remark
    (tmp_path / "left" / "references.txt").write_text("twin\n")
    assert {parts[0] for parts in lent()[0]} == {"twin"}
    with pytest.raises(ExaminerError, match="has no references"):
        read_corpora([tmp_path / "left"])


@pytest.fixture(scope="module")
def casework(tmp_path_factory):
    writer = make_corpus(tmp_path_factory.mktemp("casework") / "wills", [5], genuine=3) / "5"
    (writer / "genuine").rename(writer / "references")
    (writer / "forged").rename(writer / "unnatural")
    (writer / "genuine").mkdir()
    (writer / "references" / "3.png").rename(writer / "genuine" / "3.png")
    shutil.copy(writer / "references" / "1.png", writer / "genuine" / "again.png")
    return writer.parent


def test_a_set_alone_is_tested_as_it_is_with_the_shipped_calibration(casework):
    validation = validate(casework, full=True)
    figures = validation.casework("wills")
    assert {kind: each.trials for kind, each in figures.shares.items()} == {"genuine": 1, "unnatural": 2}
    assert figures.counts.too_similar[TrialKind.GENUINE] == 1
    assert not validation.study.results
    assert "shipped" in validation.as_json()["casework_calibration"]
    assert validation.as_markdown().startswith("### Casework")
    with pytest.raises(ExaminerError, match="never fitted on"):
        validate(casework, conditions=["fax"])


def test_a_set_is_in_no_fit_and_no_mean(casework, tmp_path, monkeypatch):
    make_corpus(tmp_path / "a", [1, 3], genuine=2)
    make_corpus(tmp_path / "b", [2, 4], genuine=2)
    fitted_on, fit = [], strokes.fit_calibration
    monkeypatch.setattr("examiner.validation.plan.FITTED", (Setting("clean"), Setting("clean", 2)))
    monkeypatch.setattr(
        strokes, "fit_calibration", lambda t: fitted_on.append({e.corpus for e in t}) or fit(t)
    )
    validation = validate([tmp_path, casework], methods=["strokes"], references=1)
    assert fitted_on == [{"b"}, {"a"}, {"a", "b"}]
    assert list(validation.result().corpora) == ["a", "b"]
    assert list(validation.study.casework) == ["wills"]


def test_strangers_references_make_trials_of_other_writers_and_results_can_be_pickled(tmp_path):
    corpora = read_corpora([make_corpus(tmp_path / "lab", [1, 2, 3], genuine=3)])
    plan = make_plan(conditions=["unrelated-references"], thin=9)
    (tried,) = pickle.loads(pickle.dumps(try_corpora(corpora, plan, 1, 1, no_progress)))
    clean, unrelated = (tried.by_writer(setting)[0].trials for setting in plan.reported)
    assert {trial.kind for trial in clean} == set(TrialKind) - {TrialKind.UNNATURAL}
    assert [(trial.kind, trial.file) for trial in unrelated] == [(TrialKind.OTHER_WRITER, "1/genuine/3.png")]


def test_a_corpus_with_just_the_sets_writers_lends_before_one_with_more(tmp_path):
    make_corpus(tmp_path / "large", (1, 2, 3), genuine=2)
    exact = make_corpus(tmp_path / "exact", (1, 2), genuine=2)
    for name in "12":
        files(tmp_path / "other-hand" / name / "unnatural", [30])
    (lent,) = (each for each in read_corpora([tmp_path]) if each.casework)
    assert [writer.references[0].parents[2] for writer in lent.writers] == [exact, exact]
