"""Calibrate the ratio on writers, corpora and scripts that were left out of a fit, and count its errors."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from examiner.methods.handwriting.background import background_of
from examiner.methods.handwriting.likeness import Likeness, familiar_terms
from examiner.methods.handwriting.model import Curves, Model, Sample
from examiner.methods.handwriting.weighing import weigh
from examiner.methods.strokes.bounds import empirical_bounds
from examiner.validation.handwriting.rates import ConditionRates, WritingTrials
from examiner.validation.handwriting.treatments import TREATMENTS
from tools.training.handwriting.fitting import (
    TrialSet,
    Writer,
    fit_familiar_curve,
    fit_model,
    fit_unfamiliar_curve,
    pooled,
)
from tools.training.handwriting.material import Book, Key

BOOKS = {
    "": ("english", "greek", "arabic", "iam"),
    "arabic": ("english", "greek", "iam"),
    "greek": ("english", "arabic", "iam"),
    "latin": ("arabic",),
}
"""The corpora of each codebook, by the script that it lacks. Those who wrote English wrote the Greek too."""
_FAMILIAR = ("writers", "corpus")
_MOST_OTHERS = 3000
_LOWEST = -2.0
"""Two real writers are too few to show how low one writer can score on another day."""
_CONDITIONS = {
    "paragraph": ("", "paragraph", "paragraph"),
    "line": ("", "line", "paragraph"),
    "half-line": ("", "half-line", "paragraph"),
    "line-against-line": ("", "line", "line"),
    **{name: (name, "paragraph", "paragraph") for name in TREATMENTS},
    "another-day-line": ("another-day", "line", "paragraph"),
}
"""The questioned page's treatment and part, and the known page's part."""
_IMPORTANCE = {
    "paragraph": 1.0,
    "line": 1.0,
    "half-line": 0.5,
    "line-against-line": 0.5,
    "other-pen": 0.5,
    "another-day": 1.0,
    "another-day-line": 0.5,
}
_REPORTED = {
    "writers": {name: name for name in _CONDITIONS},
    "corpus": {"paragraph": "new-corpus"},
    "script": {"paragraph": "unfamiliar", "line": "unfamiliar-line", "another-day": "unfamiliar-another-day"},
}
"""By what a round left out, the conditions whose rates are given, and their names."""


def fold_of(writer: str) -> int:
    """Return 0 for a writer who shapes the codebook and is never tested, and otherwise 1 or 2.

    It goes by the name alone, so one who wrote for two corpora is on the same side in both.
    """
    return (0, 1, 1, 2, 2)[zlib.crc32(writer.encode()) % 5]


@dataclass(frozen=True)
class Round:
    """One corpus's samples, under a model that never saw their writers."""

    left_out: str
    """What else it never saw: "writers" alone, the whole "corpus", or the "script".

    "turned" is a corpus of the fit that was turned or mirrored, to stand for a script that it never saw.
    """
    corpus: str
    fold: int
    """Of the writers who are tested. 0 where the whole corpus is."""
    model: Model
    samples: dict[Key, Sample]

    def sides(self, condition: str) -> tuple[dict[str, Sample], dict[str, Sample]]:
        treatment, questioned, known = _CONDITIONS[condition]
        return self._side((1, treatment, questioned)), self._side((0, "", known))

    def _side(self, which: tuple[int, str, str]) -> dict[str, Sample]:
        return {key.writer: sample for key, sample in self.samples.items() if key[2:5] == which}


def rounds_of(
    books: Mapping[str, Book], writers: Sequence[Writer], scripts: Mapping[str, str]
) -> Iterator[Round]:
    """`books` has the codebook of all scripts under "", and under a script's name one that lacks it."""
    corpora = list(dict.fromkeys(corpus for corpus, _ in writers))
    stand_ins = [name for name in scripts if name not in corpora]

    def tested(
        left_out: str, book: Book, fold: int, fitted: list[Writer], own: list[Writer]
    ) -> Iterator[Round]:
        known = {scripts[corpus] for corpus, _ in fitted} | {"capitals", "unfamiliar"}
        model = fit_model(book, fitted, scripts, [name for name in stand_ins if scripts[name] in known])
        groups, chosen, turned = defaultdict(list), set(own), set(() if left_out == "corpus" else fitted)
        for key in book.tallies:
            if key[:2] in (turned if key.turn else chosen):
                groups[key.corpus, key.turn].append(key)
        for (corpus, turn), keys in groups.items():
            samples = dict(zip(keys, model.samples([book.tallies[key] for key in keys]), strict=True))
            yield Round("turned" if turn else left_out, corpus, fold, model, samples)

    for fold in (1, 2):
        rest, own = (
            [each for each in writers if (fold_of(each[1]) == fold) == side] for side in (False, True)
        )
        yield from tested("writers", books[""], fold, rest, own)
        for corpus in corpora:
            others = [each for each in rest if each[0] != corpus]
            if any(scripts[each] == scripts[corpus] for each, _ in others):
                yield from tested(
                    "corpus", books[""], fold, others, [each for each in own if each[0] == corpus]
                )
    for script in filter(None, books):
        own = [each for each in writers if scripts[each[0]] == script]
        fitted = [each for each in writers if each[0] in BOOKS[script]]
        if fold := int(script == "greek"):
            own = [each for each in own if fold_of(each[1]) == fold]
            fitted = [each for each in fitted if fold_of(each[1]) != fold]
        yield from tested("script", books[script], fold, fitted, own)


def _likeness(each: Round, condition: str, same_text: bool = False) -> tuple[Likeness, np.ndarray]:
    """Return the trials of a condition. With `same_text`, the other writers copied the reference's text."""
    questioned, known = each.sides(condition)
    likeness = weigh([*questioned.values()], [*known.values()], each.model).likeness
    table = np.reshape(likeness, (len(likeness), -1))
    same = (np.array([*questioned])[:, None] == np.array([*known])).ravel()
    others = table[:, ~same]
    if same_text:
        square = np.array(weigh([*known.values()], [*known.values()], each.model).likeness)
        others = square[:, *np.triu_indices(len(known), 1)]
    others = others[:, np.random.default_rng(0).permutation(others.shape[1])[:_MOST_OTHERS]]
    return Likeness(*np.hstack([table[:, same], others])), np.arange(
        same.sum() + others.shape[1]
    ) < same.sum()


def _trial_sets(rounds: Iterable[Round]) -> Iterator[TrialSet]:
    for each in rounds:
        for condition, importance in _IMPORTANCE.items():
            if (count := len(each.sides(condition)[0])) > 1:
                yield *_likeness(each, condition), importance * (count if each.left_out == "turned" else 1)
        if each.left_out == "corpus":
            yield *_likeness(each, "paragraph", same_text=True), 1.0


def fit_curves(rounds: Sequence[Round], people: int) -> Curves:
    """Return the calibration. The highest ratio is no more than the number of people in the corpora."""
    likeness, same, weights = pooled([*_trial_sets(each for each in rounds if each.left_out in _FAMILIAR)])
    familiar = fit_familiar_curve(likeness, same, weights)
    lowest, highest = empirical_bounds(familiar_terms(likeness) @ familiar, same)
    turned = pooled([*_trial_sets(each for each in rounds if each.left_out == "turned")])
    bounds = np.array([max(lowest, _LOWEST), min(highest, np.log10(people))])
    return Curves(familiar, fit_unfamiliar_curve(*turned), bounds)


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


def calibrated(rounds: Sequence[Round], people: int, scripts: Mapping[str, str]) -> Iterator[Round]:
    """Yield the rounds that test, each with curves from no trial of its writers or its unseen script."""
    curves: dict[int, Curves] = {}
    for each in rounds:
        if each.left_out == "turned":
            continue
        if (key := id(each.model) if each.left_out == "script" else each.fold) not in curves:
            unseen = scripts[each.corpus] if each.left_out == "script" else ""
            others = [
                other
                for other in rounds
                if other.left_out in _FAMILIAR and other.fold != each.fold and other.corpus in BOOKS[unseen]
            ]
            turned = [other for other in rounds if other.left_out == "turned" and other.model is each.model]
            curves[key] = fit_curves([*others, *turned], people)
        yield replace(each, model=replace(each.model, curves=curves[key]))


def held_out_rates(rounds: Iterable[Round]) -> dict[str, ConditionRates]:
    """Return the rates of calibrated rounds."""
    trials: dict[str, dict[str, list[WritingTrials]]] = defaultdict(lambda: defaultdict(list))
    for each in rounds:
        for condition, name in _REPORTED[each.left_out].items():
            questioned, known = each.sides(condition)
            if questioned:
                trials[name][each.corpus].append(WritingTrials.of(questioned, known, each.model))
    return {
        name: ConditionRates.of({corpus: WritingTrials.joined(parts) for corpus, parts in corpora.items()})
        for name, corpora in trials.items()
    }
