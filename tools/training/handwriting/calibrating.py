"""Calibrate the ratio on writers, corpora and scripts that were left out of a fit, and count its errors."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from examiner.methods.handwriting.background import background_of
from examiner.methods.handwriting.codebook import Codebook, Tally
from examiner.methods.handwriting.model import Curves, Model, Sample
from examiner.methods.handwriting.weighing import Likeness, familiar_terms, unfamiliar_terms, weigh
from examiner.methods.strokes.bounds import empirical_bounds
from examiner.validation.handwriting.rates import ConditionRates, WritingTrials
from examiner.validation.handwriting.treatments import TREATMENTS
from tools.training.handwriting.fitting import Writer, fit_curve, fit_model
from tools.training.handwriting.material import FITTED_TREATMENT, Key

BOOKS = {
    "": ("english", "greek", "arabic", "iam"),
    "arabic": ("english", "greek", "iam"),
    "latin": ("arabic",),
}
"""The corpora of each codebook, by the script that it lacks. Those who wrote English wrote the Greek too."""
_NEARLY_FAMILIAR = 0.05
"""How much familiar writing counts in the curve for the unfamiliar, some of which lies near to it."""
_MOST_OTHERS = 3000
_LOWEST = -2.0
"""Two real writers are too few to show how low one writer can score on another day."""
_CONDITIONS = {
    "paragraph": ("", "paragraph", "paragraph"),
    "line": ("", "line", "paragraph"),
    "half-line": ("", "half-line", "paragraph"),
    "line-against-line": ("", "line", "line"),
    **{name: (name, "paragraph", "paragraph") for name in TREATMENTS},
    "another-day-line": (FITTED_TREATMENT, "line", "paragraph"),
}
"""The questioned page's treatment and part, and the known page's part."""
_IMPORTANCE = {
    "paragraph": 1.0,
    "line": 1.0,
    "half-line": 0.5,
    "line-against-line": 0.5,
    FITTED_TREATMENT: 1.5,
    "another-day-line": 0.5,
}


def fold_of(writer: str) -> int:
    """Return 0 for a writer who shapes the codebook and is never tested, and otherwise 1 or 2.

    It goes by the name alone, so one who wrote for two corpora is on the same side in both.
    """
    return (0, 1, 1, 2, 2)[zlib.crc32(writer.encode()) % 5]


@dataclass(frozen=True)
class Round:
    """One corpus's samples, under a model that never saw their writers."""

    left_out: str
    """What else it never saw: "writers" alone, the whole "corpus", or the "script"."""
    corpus: str
    fold: int
    model: Model
    samples: dict[Key, Sample]

    def sides(self, condition: str) -> tuple[dict[str, Sample], dict[str, Sample]]:
        treatment, questioned, known = _CONDITIONS[condition]
        return self._side((1, treatment, questioned)), self._side((0, "", known))

    def _side(self, which: tuple[int, str, str]) -> dict[str, Sample]:
        return {key.writer: sample for key, sample in self.samples.items() if key[2:] == which}


def rounds_of(
    books: Mapping[str, tuple[Codebook, Mapping[Key, Tally]]],
    writers: Sequence[Writer],
    scripts: Mapping[str, str],
) -> Iterator[Round]:
    """`books` has the codebook of all scripts under "", and under a script's name one that lacks it."""
    corpora = list(dict.fromkeys(corpus for corpus, _ in writers))
    stand_ins = [name for name in scripts if name not in corpora]

    def tested(
        left_out: str, book: str, fold: int, fitted: list[Writer], own: list[Writer]
    ) -> Iterator[Round]:
        codebook, tallies = books[book]
        known = {scripts[corpus] for corpus, _ in fitted} | {"capitals", "unfamiliar"}
        model = fit_model(
            codebook, tallies, fitted, scripts, [name for name in stand_ins if scripts[name] in known]
        )
        chosen = set(own)
        for corpus in dict.fromkeys(corpus for corpus, _ in own):
            keys = [key for key in tallies if key.corpus == corpus and key[:2] in chosen]
            samples = dict(zip(keys, model.samples([tallies[key] for key in keys]), strict=True))
            yield Round(left_out, corpus, fold, model, samples)

    for fold in (1, 2):
        rest, own = (
            [each for each in writers if (fold_of(each[1]) == fold) == side] for side in (False, True)
        )
        yield from tested("writers", "", fold, rest, own)
        for corpus in corpora:
            others = [each for each in rest if each[0] != corpus]
            if any(scripts[each] == scripts[corpus] for each, _ in others):
                yield from tested("corpus", "", fold, others, [each for each in own if each[0] == corpus])
    for script in filter(None, books):
        own = [each for each in writers if scripts[each[0]] == script]
        yield from tested("script", script, 0, [each for each in writers if each[0] in BOOKS[script]], own)


def _likeness(each: Round, condition: str, same_text: bool = False) -> tuple[Likeness, np.ndarray]:
    """Return the trials of a condition. With `same_text`, the other writers copied the reference's text."""
    questioned, known = each.sides(condition)
    table = np.reshape(weigh([*questioned.values()], [*known.values()], each.model).likeness, (4, -1))
    same = (np.array([*questioned])[:, None] == np.array([*known])).ravel()
    others = table[:, ~same]
    if same_text:
        square = np.array(weigh([*known.values()], [*known.values()], each.model).likeness)
        others = square[:, *np.triu_indices(len(known), 1)]
    others = others[:, np.random.default_rng(0).permutation(others.shape[1])[:_MOST_OTHERS]]
    return Likeness(*np.hstack([table[:, same], others])), np.arange(
        same.sum() + others.shape[1]
    ) < same.sum()


def fit_curves(rounds: Sequence[Round], people: int) -> Curves:
    """Return the calibration. The highest ratio is no more than the number of people in the corpora."""
    familiar, unfamiliar = [], []
    for each in rounds:
        for condition, importance in _IMPORTANCE.items():
            likeness, same = _likeness(each, condition)
            if each.left_out == "script":
                share = 1 / sum(other.model is each.model for other in rounds)
                unfamiliar.append((unfamiliar_terms(likeness), same, importance * share))
            else:
                unfamiliar.append((unfamiliar_terms(likeness), same, importance * _NEARLY_FAMILIAR))
                familiar.append((familiar_terms(likeness), same, importance))
        if each.left_out == "corpus":
            likeness, same = _likeness(each, "paragraph", same_text=True)
            familiar.append((familiar_terms(likeness), same, 1.0))
    weights = fit_curve(familiar)
    terms, same = (np.concatenate(each) for each in list(zip(*familiar, strict=True))[:2])
    lowest, highest = empirical_bounds(terms @ weights, same)
    return Curves(
        weights, fit_curve(unfamiliar), np.array([max(lowest, _LOWEST), min(highest, np.log10(people))])
    )


def with_held_out_rarity(model: Model, rounds: Sequence[Round], scripts: Mapping[str, str]) -> Model:
    """Return the model with the rarities that new writers show. Those it was fitted on look less alike."""
    backgrounds = []
    for fitted in model.shipped:
        found = [
            background_of(fitted.name, [(known[writer], questioned[writer]) for writer in known])
            for each in rounds
            if each.left_out == "writers" and scripts[each.corpus] == fitted.name
            for questioned, known in [each.sides("paragraph")]
        ]
        supporting, opposing = (
            np.median([getattr(each, side) for each in found], axis=0) for side in ("supporting", "opposing")
        )
        spread = float(np.mean([each.spread for each in found]))
        backgrounds.append(
            replace(fitted, script=fitted.name, spread=spread, supporting=supporting, opposing=opposing)
        )
    return replace(model, shipped=tuple(backgrounds))


def held_out_rates(rounds: Sequence[Round], people: int) -> dict[str, ConditionRates]:
    """Return the rates of each round, with a calibration from the rounds that have none of its writers."""
    trials: dict[str, dict[str, list[WritingTrials]]] = defaultdict(lambda: defaultdict(list))
    curves: dict[object, Curves] = {}
    for each in rounds:
        key = each.fold or id(each.model)
        if key not in curves:
            curves[key] = fit_curves(
                [other for other in rounds if (other.fold or id(other.model)) != key], people
            )
        model = replace(each.model, curves=curves[key])
        names = {"writers": {name: name for name in _CONDITIONS}, "corpus": {"paragraph": "new-corpus"}}
        for condition, name in names.get(each.left_out, {"paragraph": "unfamiliar"}).items():
            questioned, known = each.sides(condition)
            if questioned:
                trials[name][each.corpus].append(WritingTrials.of(questioned, known, model))
    return {
        name: ConditionRates.of({corpus: WritingTrials.joined(parts) for corpus, parts in corpora.items()})
        for name, corpora in trials.items()
    }
