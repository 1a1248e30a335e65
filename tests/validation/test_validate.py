"""The whole command, on tiny synthetic corpora."""

import json
import re
import shutil

import pytest
from PIL import Image

from examiner.api import Profile, compare
from examiner.api.validating import METHODS, validate
from examiner.cli import main, validate_arguments
from examiner.errors import Cancelled, ExaminerError
from examiner.examination.result import Limit
from examiner.methods import strokes
from examiner.methods.density import TypicalSimulations
from examiner.methods.strokes import Calibration
from examiner.validation import plan as plans
from examiner.validation.conditions import CONDITIONS
from examiner.validation.corpus import read_corpora
from examiner.validation.folds import fit_folds
from examiner.validation.plan import HEADLINE, Method
from examiner.validation.plots import check_plot_folder
from examiner.validation.published import Circumstances, ErrorRates, rates_for
from examiner.validation.records import TrialKind
from examiner.validation.running import try_corpora
from examiner.validation.scores import score_trials
from examiner.workers import no_progress
from tests.validation.corpora import REFERENCES, black_and_white, make_corpus, without_tag


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return make_corpus(tmp_path_factory.mktemp("corpora") / "lab", (1, 2, 3))


@pytest.fixture(scope="module")
def refitted(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("refit") / "new"
    (corpus / "credit.txt").write_text("Our laboratory")
    return folder, validate(corpus, references=REFERENCES, refit=folder, thin=9)


def run(capsys, *arguments):
    status = main(["validate", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_the_arguments_name_every_method_and_condition():
    assert validate_arguments.METHODS == METHODS == tuple(Method)
    assert tuple(CONDITIONS) == validate_arguments.CONDITIONS


@pytest.mark.parametrize("change", [lambda scan: scan, without_tag], ids=["tagged", "untagged"])
def test_trials_give_the_numbers_that_compare_gives(tmp_path, change):
    corpora = read_corpora([make_corpus(tmp_path / "lab", [1], change)], REFERENCES)
    plan = plans.make_plan()
    tried = try_corpora(corpora, plan, None, 1, no_progress)
    fitted = fit_folds(tried, plan, (Calibration.load(), ""), refits=False)
    (writer,) = corpora[0].writers
    questioned = [*writer.genuine[REFERENCES:], *writer.forged]
    findings = compare(writer.genuine[:REFERENCES], questioned, profile=Profile()).results
    expected = {
        Method.STROKES: [(f.score, f.log10_lr) for f in findings],
        Method.DENSITY: [
            (-each.d_rms, 2 * each.below_threshold - 1) for f in findings if (each := f.density)
        ],
        Method.FEATURES: [
            (f.graphometry.score, 2 * f.graphometry.within - 1)
            for f in findings
            if not f.graphometry.withheld
        ],
    }
    for method, results in expected.items():
        scores = score_trials(tried, fitted, HEADLINE, method)["lab"][: len(findings)]
        given = [(each.value, each.verdict) for each in scores if not each.withheld]
        assert given and given == [pytest.approx(each) for each in results]


def test_a_refit_is_cross_validated_and_its_rates_belong_to_its_calibration(refitted):
    folder, validation = refitted
    assert "3-fold cross-validation" in validation.study.calibration
    versions = ErrorRates.load(folder / "error-rates.json").versions
    assert versions["calibration"] == Calibration.load(folder / "calibration.json").version
    case = Circumstances(7, (Limit.BLACK_AND_WHITE,))
    rates, copied = rates_for(versions, case, folder / "error-rates.json").by_limit.values()
    assert (rates.reference_count, rates.writers, rates.genuine_trials) == (REFERENCES, 3, 6)
    assert rates.cllr == round(validation.result().mean.rates.cllr, 3)
    assert rates.credits == ("lab: Our laboratory",)
    assert rates.density and rates.features
    assert copied.density is None and "black and white" in copied.description
    assert list(json.loads((folder / "typical-simulations.json").read_bytes())["corpora"]) == ["lab"]


def test_the_tables_are_markdown_in_the_order_of_the_methods(refitted):
    text = refitted[1].as_markdown()
    headings = ["Corpora", "Likelihood ratio", "Ink density", "Measured features"]
    assert re.findall(r"^### (.*)", text, re.MULTILINE) == headings
    tables = [block.splitlines() for block in text.split("\n\n") if block.startswith("|")]
    assert len(tables) >= 10
    for lines in tables:
        assert re.fullmatch(r"(\| -+:? )+\|", lines[1])
        assert len({(line.count("|"), len(line)) for line in lines}) == 1


def test_no_corpus_is_tested_on_its_own_fit(tmp_path, monkeypatch):
    make_corpus(tmp_path / "gray|$x$", [1, 3], genuine=3)
    make_corpus(tmp_path / "fax", [2, 4], black_and_white, genuine=3)
    fitted_on, fit = [], strokes.fit_calibration
    monkeypatch.setattr(
        strokes, "fit_calibration", lambda t: fitted_on.append({e.corpus for e in t}) or fit(t)
    )
    validation = validate(tmp_path, methods=["strokes"], thin=9)
    assert fitted_on == [{"gray|$x$"}, {"fax"}]
    assert all(each.rates.cllr > 0 for each in validation.result().corpora.values())
    assert r"| gray\|$x$ |" in validation.as_markdown()


def test_typical_simulations_leave_the_corpus_under_test_out(tmp_path):
    name, *others = TypicalSimulations.load().corpora
    plan = plans.make_plan(["density"])
    corpora = read_corpora(
        [make_corpus(tmp_path / name, [1]), make_corpus(tmp_path / "lab", [2])], REFERENCES
    )
    tried = try_corpora(corpora, plan, None, 1, no_progress)
    assert list(fit_folds(tried[:1], plan, None, False).typical[name, "1"].corpora) == others
    assert list(fit_folds(tried, plan, None, False).typical[name, "1"].corpora) == ["lab"]


def test_bad_files_are_named_and_copies_are_counted(tmp_path, capsys):
    writer = make_corpus(tmp_path / "lab", [1], genuine=4) / "1"
    (writer / "genuine" / "0.png").write_bytes(b"not an image")
    Image.new("L", (400, 200), 250).save(writer / "forged" / "blank.png")
    shutil.copy(writer / "genuine" / "1.png", writer / "forged" / "pasted.png")
    status, out, err = run(capsys, writer.parent, "--references", 2, "--json", "--plots", tmp_path / "plots")
    assert status == 0 and "0.png" in err and "blank.png" in err
    study = json.loads(out)
    ratio, density = (each["mean"]["counts"] for each in study["results"][:2])
    assert (ratio["scored"]["genuine"], ratio["scored"]["simulation"]) == (2, 3)
    assert ratio["too_similar"]["simulation"] == 1
    assert density["reasons"] == {"density-withheld": 5, "not-comparable": 1, "no-writing": 1}
    assert "fitted on the public corpora" in study["calibration"]
    plots = {path.name for path in (tmp_path / "plots").iterdir()}
    assert plots == {"det-strokes-clean-all.png", "tippett-strokes-clean-all.png"}
    check_plot_folder(tmp_path / "plots")
    (own := tmp_path / "plots" / "det-strokes-clean-all.png").write_bytes(b"the laboratory's own picture")
    status, _, err = run(capsys, writer.parent, "--references", 2, "--plots", own.parent)
    assert status == 1 and "not an earlier plot" in err and own.read_bytes().endswith(b"own picture")


def test_jobs_change_nothing(tmp_path):
    corpus = make_corpus(tmp_path / "lab", (1, 2), genuine=2)
    alone, shared = (
        validate(corpus, conditions=["copied", "pencil", "stamped"], thin=2, jobs=jobs) for jobs in (1, 2)
    )
    assert alone.as_json() == shared.as_json()
    counts = alone.result(condition="copied").mean.counts
    assert (counts.scored[TrialKind.GENUINE], counts.scored[TrialKind.SIMULATION]) == (2, 2)


def test_a_cancelled_refit_writes_nothing(corpus, tmp_path):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        validate(corpus, refit=tmp_path, progress=cancel)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"writers": 0}, "1 or more"),
        ({"fewer": [9]}, "not fewer"),
        ({"methods": ["pressure"]}, "no method named pressure"),
        ({"conditions": ["wet"]}, "no condition named wet"),
        ({"calibration": "missing.json"}, "could not be read"),
        ({"refit": "out", "methods": ["strokes"]}, "every method"),
        ({"refit": "out", "writers": 1}, "three writers"),
        ({"plots": "lab/1/genuine/1.png"}, "cannot be written in"),
    ],
)
def test_a_mistake_is_refused_before_any_work(corpus, monkeypatch, options, message):
    monkeypatch.chdir(corpus.parent)
    with pytest.raises(ExaminerError, match=message):
        validate(corpus, **options, progress=lambda *_: pytest.fail("work began"))


def test_a_refit_keeps_the_credits_of_the_last(tmp_path):
    ErrorRates({}, (), {"lab": "Collected in 2020"}).save(tmp_path / "error-rates.json")
    validate(make_corpus(tmp_path / "lab", (1, 2, 3), genuine=2), refit=tmp_path, thin=9)
    assert ErrorRates.load(tmp_path / "error-rates.json").settings[0].credits == ("lab: Collected in 2020",)


@pytest.mark.parametrize("name", ["calibration.json", "typical-simulations.json", "error-rates.json"])
def test_a_refit_replaces_no_other_programs_file(tmp_path, name):
    (tmp_path / name).write_text('{"scanner": "V600"}')
    with pytest.raises(ExaminerError, match=name):
        validate(make_corpus(tmp_path / "lab", (1, 2, 3), genuine=2), refit=tmp_path)
    assert (tmp_path / name).read_text() == '{"scanner": "V600"}'
