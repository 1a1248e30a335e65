"""Guards accuracy on real signatures, where EXAMINER_CORPORA names the folder of the public corpora.

The casework sets are looked for in a folder named casework beside it.
"""

import os
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest

from examiner.examination.request import Settings
from examiner.methods.strokes import Calibration
from examiner.validation.conditions import CONDITIONS
from examiner.validation.corpus import read_corpora
from examiner.validation.folds import fit_folds
from examiner.validation.plan import Setting, make_plan
from examiner.validation.published import ErrorRates
from examiner.validation.running import try_corpora
from examiner.validation.study import make_study, score_all
from examiner.workers import no_progress

CORPORA = os.environ.get("EXAMINER_CORPORA")
WRITERS, CASEWORK_WRITERS, THIN, JOBS = 2, 4, 16, 2

PENS = "felt-tip gel-pen pencil fountain-pen tablet mixed-pens"
RESHAPED = "turned perspective squeezed cut"
SHORT_OR_POOR = "mirrored first-name initials jpeg"
SCANNERS = "rescanned copied fax unknown-scale other-pen cluttered"
GENUINE_MISLEADING, GENUINE_SUPPORTED = "genuine.tenth_or_less_percent", "genuine.ten_or_more_percent"
FORGED_MISLEADING = "simulation.ten_or_more_percent"

LIMITS = [
    # Where, which figure, at least, at most.
    ("clean", "eer_percent", 0, 2.5),
    ("clean", "cllr", 0, 0.12),
    ("clean", "others_accepted_at_eer_percent", 0, 0.2),
    ("clean", "genuine.withheld_percent", 0, 1),
    ("clean", "simulation.withheld_percent", 0, 8),
    ("clean", "other-writer.withheld_percent", 85, 100),
    ("clean", "doodle.withheld_percent", 85, 100),
    ("clean", "stamp.withheld_percent", 85, 100),
    ("one-reference", "eer_percent", 0, 8),
    ("density", "eer_percent", 0, 20),
    ("density", "genuine_rejected_percent", 0, 18),
    ("features", "eer_percent", 0, 8),
    (SCANNERS, "cllr", 0, 0.15),
    (PENS, "cllr", 0, 0.42),
    (PENS, GENUINE_MISLEADING, 0, 5),
    (PENS, FORGED_MISLEADING, 0, 5),
    (RESHAPED, "cllr", 0, 0.24),
    (RESHAPED, GENUINE_MISLEADING, 0, 3),
    (RESHAPED, FORGED_MISLEADING, 0, 5),
    (SHORT_OR_POOR, GENUINE_MISLEADING, 0, 5),
    (SHORT_OR_POOR, FORGED_MISLEADING, 0, 5),
    ("cheque overprinted", "cllr", 0, 0.38),
    ("cheque overprinted", GENUINE_MISLEADING, 0, 8),
    ("cheque overprinted", FORGED_MISLEADING, 0, 7),
    ("stamped", "cllr", 0, 0.2),
    ("stamped", FORGED_MISLEADING, 0, 7),
    ("dated", "cllr", 0, 0.2),
    ("dated", GENUINE_MISLEADING, 0, 7),
    ("stray-reference", GENUINE_MISLEADING, 0, 7),
    ("stray-reference", FORGED_MISLEADING, 0, 7),
    ("unrelated-references", "other-writer.withheld_percent", 85, 100),
    ("casework/pencil", "cllr", 0, 0.4),
    ("casework/pencil", GENUINE_MISLEADING, 0, 4),
    ("casework/letters", GENUINE_MISLEADING, 0, 5),
    ("casework/letters", GENUINE_SUPPORTED, 30, 100),
    ("casework/other-hand casework/disguise", "unnatural.ten_or_more_percent", 0, 5),
]
"""With the shipped calibration, on the first writers. A figure is the mean over the corpora, and then over
the places named, since each has few trials here. The limits lie just beyond the present figures."""

pytestmark = pytest.mark.skipif(not CORPORA, reason="EXAMINER_CORPORA is not set")


@pytest.fixture(scope="module")
def places():
    """The figures of each place that LIMITS may name."""
    folders = filter(Path.is_dir, (Path(CORPORA), Path(CORPORA).resolve().with_name("casework")))
    plan = make_plan(conditions=CONDITIONS, thin=THIN)
    plan = replace(plan, reported=(*plan.reported, Setting("clean", 1)))
    corpora = read_corpora(folders)
    tried = [
        each
        for casework, writers in ((False, WRITERS), (True, CASEWORK_WRITERS))
        if (chosen := [corpus for corpus in corpora if corpus.casework == casework])
        for each in try_corpora(chosen, plan, writers, JOBS, no_progress)
    ]
    assert not [
        line for each in tried if not each.corpus.casework for w in each.writers for line in w.skipped
    ]
    fitted = fit_folds(tried, plan, (Calibration.load(), ""), refits=False)
    study = make_study(tried, fitted, plan, score_all(tried, fitted, plan))
    return {
        **{name: study.result(condition=name).mean for name in CONDITIONS},
        **{method: study.result(method).mean for method in ("density", "features")},
        "one-reference": study.result(references=1).mean,
        **{f"casework/{name}": each.methods["strokes"] for name, each in study.casework.items()},
    }


def figure_of(figures, name):
    kind, _, share = name.rpartition(".")
    return getattr(figures.shares[kind] if kind else figures.rates, share)


@pytest.mark.parametrize(("where", "figure", "least", "most"), LIMITS)
def test_accuracy_holds(places, where, figure, least, most):
    if where.startswith("casework/") and not any(name.startswith("casework/") for name in places):
        pytest.skip("there is no folder named casework beside the corpora")
    value = fmean(figure_of(places[name], figure) for name in where.split())
    print(f"{where}: {figure} = {value:.3f}")
    assert least <= value <= most


def test_every_condition_has_a_limit():
    assert set(CONDITIONS) <= {name for where, *_ in LIMITS for name in where.split()}


def test_the_shipped_error_rates_are_of_the_shipped_methods():
    """It runs only where the corpora are, since mending it takes `examiner validate --refit resources`."""
    assert ErrorRates.load().are_of(Settings().versions)
