"""Turn trials into scores of one form, whatever the method."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from examiner.validation.density_rules import DEFAULT, default_threshold
from examiner.validation.folds import Fitted, Key
from examiner.validation.plan import Method, Setting
from examiner.validation.running import TriedCorpus
from examiner.validation.trials import Kind, Sitting, Trial


class Score(NamedTuple):
    writer: int
    number: int
    kind: Kind
    value: float = 0.0
    """Higher is more like the references."""
    verdict: float | None = None
    """Above 0 where the result points to the writer and below 0 where it points away: for strokes, the
    bounded log10 ratio. None for a score that has no threshold of its own."""
    withheld: str = ""
    """The reason's code, where there is no value."""
    too_similar: bool = False


Scores = dict[str, list[Score]]
"""By corpus."""


def score_trials(
    tried: Sequence[TriedCorpus], fitted: Fitted, setting: Setting, method: Method, family: str | None = None
) -> Scores:
    """Return the method's scores in the setting, or those of one family of the measured features."""
    return {
        each.corpus.name: [
            score
            for writer, sitting in enumerate(each.sittings(setting))
            for score in _scores(writer, sitting, (each.corpus.name, sitting.writer), fitted, method, family)
        ]
        for each in tried
    }


def families(tried: Sequence[TriedCorpus], setting: Setting) -> list[str]:
    """Return the families of measured features that gave a score."""
    trials = (trial for each in tried for sitting in each.sittings(setting) for trial in sitting.trials)
    scored = (trial.features for trial in trials if not isinstance(trial.features, str))
    return list(dict.fromkeys(family for each in scored for family in each.families))


def _scores(
    writer: int, sitting: Sitting, key: Key, fitted: Fitted, method: Method, family: str | None
) -> Iterator[Score]:
    has_threshold = method is Method.DENSITY and sitting.own_d_rms
    v_th = default_threshold(sitting, fitted.typical[key]) if has_threshold else 0.0

    def result(trial: Trial) -> tuple[float, float | None] | str:
        if method is Method.STROKES:
            if isinstance(trial.evidence, str):
                return trial.evidence
            ratio = fitted.calibrations[key].ratio(trial.evidence)
            return ratio.score, ratio.log10_lr
        if method is Method.DENSITY:
            if isinstance(trial.d_rms, str):
                return trial.d_rms
            return -trial.d_rms[DEFAULT], 1 if trial.d_rms[DEFAULT] < v_th else -1
        if isinstance(trial.features, str):
            return trial.features
        if family is None:
            return trial.features.score, 1 if trial.features.within else -1
        value = trial.features.families.get(family)
        return "not-measured" if value is None else (value, None)

    for trial in sitting.trials:
        found = result(trial)
        if isinstance(found, str):
            yield Score(writer, trial.number, trial.kind, withheld=found)
        else:
            copied = method is Method.STROKES and trial.too_similar
            yield Score(writer, trial.number, trial.kind, *found, too_similar=copied)
