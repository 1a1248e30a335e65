"""Turn trials into scores of one form, whatever the method."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from examiner.methods.strokes import Calibration
from examiner.validation.density_rules import DEFAULT, default_threshold
from examiner.validation.folds import Fitted, WriterKey
from examiner.validation.plan import Method, Setting
from examiner.validation.records import TrialKind, TrialRecord, TriedCorpus, WriterTrials


class Score(NamedTuple):
    writer: int
    number: int
    kind: TrialKind
    value: float | None = None
    """Higher is more like the references. None where there is no score."""
    verdict: float | None = None
    """Above 0 where the result points to the writer and below 0 where it points away. For strokes it is the
    bounded log10 ratio, and 0 where that is withheld. None keeps the trial out of the rates of outcomes."""
    withheld: str = ""
    """The reason's code, where a case would give no outcome."""
    too_similar: bool = False
    """It is a duplicate of a reference. It has a value and no verdict, and does not count as withheld."""


Scores = dict[str, list[Score]]
"""By corpus."""


def score_trials(
    tried: Sequence[TriedCorpus], fitted: Fitted, setting: Setting, method: Method, family: str | None = None
) -> Scores:
    """Return the method's scores in the setting, or those of one family of the measured features."""
    return {
        each.corpus.name: [
            score
            for index, group in enumerate(each.by_writer(setting))
            for score in _scores(index, group, (each.corpus.name, group.writer), fitted, method, family)
        ]
        for each in tried
    }


def families(tried: Sequence[TriedCorpus], setting: Setting) -> list[str]:
    """Return the families of measured features that gave a score."""
    trials = (trial for each in tried for group in each.by_writer(setting) for trial in group.trials)
    scored = (trial.features for trial in trials if not isinstance(trial.features, str))
    return list(dict.fromkeys(family for each in scored for family in each.families))


def _scores(
    writer: int, group: WriterTrials, key: WriterKey, fitted: Fitted, method: Method, family: str | None
) -> Iterator[Score]:
    has_threshold = method is Method.DENSITY and group.own_d_rms
    v_th = default_threshold(group, fitted.typical[key]) if has_threshold else 0.0
    for trial in group.trials:
        blank = Score(writer, trial.number, trial.kind)
        if method is Method.STROKES:
            yield _ratio_score(blank, trial, fitted.calibrations[key])
        elif method is Method.DENSITY:
            yield _density_score(blank, trial, v_th)
        else:
            yield _features_score(blank, trial, family)


def _ratio_score(blank: Score, trial: TrialRecord, calibration: Calibration) -> Score:
    ratio = None if trial.evidence is None else calibration.ratio(trial.evidence)
    score = blank._replace(value=ratio.score if ratio else None)
    if trial.duplicate:
        return score._replace(too_similar=True)
    if trial.ratio_withheld or ratio is None:
        return score._replace(verdict=0.0, withheld=trial.ratio_withheld)
    return score._replace(verdict=ratio.log10_lr)


def _density_score(blank: Score, trial: TrialRecord, v_th: float) -> Score:
    if isinstance(trial.d_rms, str):
        return blank._replace(withheld=trial.d_rms)
    return blank._replace(value=-trial.d_rms[DEFAULT], verdict=1 if trial.d_rms[DEFAULT] < v_th else -1)


def _features_score(blank: Score, trial: TrialRecord, family: str | None) -> Score:
    if isinstance(trial.features, str):
        return blank._replace(withheld=trial.features)
    if family is None:
        return blank._replace(value=trial.features.score, verdict=1 if trial.features.within else -1)
    value = trial.features.families.get(family)
    return blank._replace(value=value, withheld="not-measured" if value is None else "")
