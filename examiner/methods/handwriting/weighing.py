"""Turn the likeness of two samples of writing into a bounded likelihood ratio.

Where background writers of the same kind are known, the likeness is the cosine about their mean, so that
only what is unusual counts. Where none are, everybody would look alike by that measure, so it is
the distance that the choice of words does not explain, and the ratio is held near 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import Literal

import numpy as np

from examiner.arrays import Floats, Indices, Mask
from examiner.methods.handwriting.codebook import Tally
from examiner.methods.handwriting.likeness import Likeness, familiar_terms, unfamiliar_scores
from examiner.methods.handwriting.model import SCRIPTS, Background, Model, Sample

LEAST_LETTERS = 15
UNFAMILIAR_BOUND = float(np.log10(9))
"""With no background the ratio stays under 10 either way."""
_FAMILIAR = (0.33, 0.52)
"""Writing counts as of a known script not at all, and wholly, where it looks this much more like that than
like an unfamiliar one."""
_COSINE_ADDS = 3.0
"""In wholly familiar writing, the log10 ratio is at most this far above that of the difference alone."""
_USUAL_SPREAD = 0.06
"""Of the cosine between different writers, in the trials that calibrate the ratio."""
_OTHER_SCRIPT = 0.42
"""Two samples are of different kinds where each looks more like its own than the other does by this much."""
_OWN_KIND = 0.6
"""A laboratory's background applies to writing that lies this share of the way to its mean."""
_PARAGRAPH = 400.0
"""In sizes: with this much path, half of a sample's likeness is the writer's and half the text's."""
_COPY_DISTANCE, _COPY_LENGTH = 0.55, 0.12
"""A second scan of a page is within this share of the distance that another text would cause, and its path
within this share of the first's. One text written twice is at 0.9 or more."""
STANDS_APART = -1.0
"""Lines with this score against the rest of their page are plainly unlike it."""
_LEAST_APART, _LEAST_REST = 50.0, 200.0
"""In sizes of path: the least in lines that stand apart, and in the rest of their page."""
_LONGEST_INSERTION = 3
"""In lines. A longer run is sought only at the top or the foot of the page."""


class Obstacle(StrEnum):
    """Why a pair has no ratio. Each value is the code of the warning."""

    COPY = "too-similar"
    TOO_LITTLE = "too-little-writing"
    NOT_COMPARABLE = "not-comparable"


@dataclass(frozen=True)
class WritingRatio:
    """Support for "the same writer" over "another writer, writing naturally"."""

    score: float
    """The log10 ratio before bounding."""
    log10_lr: float
    bound: Literal["lower", "upper"] | None
    """The bound that `log10_lr` stands at, if any."""
    background: str
    """The name of the writers against whom rarity was judged. Empty where there are none of its kind."""

    @property
    def shipped(self) -> bool:
        return self.background in SCRIPTS


@dataclass(frozen=True, eq=False)
class Weighing:
    """Tables with a row for each questioned sample and a column for each known one."""

    likeness: Likeness
    familiarity: Floats
    scores: Floats
    log10_lr: Floats
    """Bounded, whether or not it is withheld."""
    obstacles: dict[Obstacle, Mask]
    backgrounds: Indices
    names: tuple[str, ...]

    def obstacle(self, row: int, column: int) -> Obstacle | None:
        return next((each for each, table in self.obstacles.items() if table[row, column]), None)

    @property
    def withheld(self) -> Mask:
        return np.asarray(np.any(list(self.obstacles.values()), axis=0))

    def ratio(self, row: int, column: int) -> WritingRatio | None:
        if self.obstacle(row, column):
            return None
        score, bounded = float(self.scores[row, column]), float(self.log10_lr[row, column])
        bound: Literal["lower", "upper"] | None = (
            None if score == bounded else "upper" if score > bounded else "lower"
        )
        name = self.names[self.backgrounds[row, column]] if self.familiarity[row, column] >= 0.5 else ""
        return WritingRatio(score, bounded, bound, name)


def weigh(
    questioned: Sequence[Sample], known: Sequence[Sample], model: Model, whatever_the_script: bool = False
) -> Weighing:
    """Weigh every questioned sample against every known one. Exchanging the two changes nothing."""
    first, second = _Side(questioned, model), _Side(known, model)
    backgrounds = (*model.shipped, *model.own)
    share = first.lengths[:, None] / (first.lengths[:, None] + second.lengths)
    looks = share[..., None] * first.looks[:, None] + (1 - share[..., None]) * second.looks
    own = np.minimum(first.own[:, None], second.own)
    looks = np.concatenate([looks, np.where(own >= _OWN_KIND, 2 + own, 0)], axis=-1)
    chosen = looks.argmax(axis=-1)
    familiarity = np.interp(looks.max(axis=-1), _FAMILIAR, (0, 1))
    product, energy, spread = np.zeros(chosen.shape), np.ones(chosen.shape), np.ones(chosen.shape)
    for number in np.unique(chosen):
        background, where = backgrounds[number], chosen == number
        ours, theirs = first.vectors - background.mean, second.vectors - background.mean
        squares = np.outer((ours**2).sum(axis=1), (theirs**2).sum(axis=1))
        product[where] = (ours @ theirs.T)[where] - background.uncertainty
        energy[where] = np.sqrt(squares)[where] - background.uncertainty
        spread[where] = max(1.0, background.spread / _USUAL_SPREAD)
    noise = np.sqrt(np.outer(first.noise, second.noise))
    noise_of_a_paragraph = noise * np.sqrt(np.outer(first.lengths, second.lengths)) / _PARAGRAPH
    unexplained = np.sqrt(np.outer(first.signal, second.signal)) - first.vectors @ second.vectors.T
    likeness = Likeness(
        cosine=product / energy / spread,
        difference=unexplained / noise_of_a_paragraph,
        paragraphs=2 / (_PARAGRAPH / first.lengths[:, None] + _PARAGRAPH / second.lengths),
        amount=np.sqrt(np.outer(first.amounts, second.amounts)),
        pens=np.abs(first.breadths[:, None] - second.breadths),
    )
    familiar = familiar_terms(likeness) @ model.curves.familiar
    unfamiliar = unfamiliar_scores(likeness, model.curves.unfamiliar)
    # Unfamiliarity can only raise the cosine, so a low one is believed and a high one needs support.
    scores = np.minimum(familiar, unfamiliar + _COSINE_ADDS * familiarity)
    # Writing that is only partly familiar gets part of the room.
    lowest, highest = (
        np.sign(bound) * (UNFAMILIAR_BOUND + (2 * familiarity - 1).clip(0) * (abs(bound) - UNFAMILIAR_BOUND))
        for bound in model.curves.bounds
    )
    # No ratio is higher than the number of writers that its rarity rests on.
    sizes = [np.inf] * len(model.shipped) + [each.writers for each in model.own]
    highest = np.minimum(highest, np.log10(sizes)[chosen])
    lengths = np.abs(np.log(first.lengths[:, None] / second.lengths))
    obstacles = {
        Obstacle.COPY: (energy - product <= _COPY_DISTANCE * noise) & (lengths <= _COPY_LENGTH),
        Obstacle.TOO_LITTLE: np.minimum(first.letters[:, None], second.letters) < LEAST_LETTERS,
        Obstacle.NOT_COMPARABLE: _other_kinds(first.scripts[:, None], second.scripts)
        & (not whatever_the_script),
    }
    names = tuple(each.name for each in backgrounds)
    return Weighing(likeness, familiarity, scores, scores.clip(lowest, highest), obstacles, chosen, names)


def comparable(first: Sample, second: Sample) -> bool:
    """Return whether two samples are of one script, and both or neither in capitals."""
    return not _other_kinds(first.scripts, second.scripts)


def least_like_the_rest(lines: Sequence[Tally], model: Model) -> tuple[tuple[int, ...], float]:
    """Return the run of lines with the lowest score against the rest of their page, and that score."""
    count, total = len(lines), sum(each.length for each in lines)
    runs = [
        range(start, end)
        for start in range(count)
        for end in range(start + 1, count + 1)
        if (end - start <= _LONGEST_INSERTION or start == 0 or end == count)
        and _LEAST_APART
        <= sum(each.length for each in lines[start:end])
        <= min(total / 2, total - _LEAST_REST)
    ]
    if not runs:
        return (), np.inf
    before = [lines[0] - lines[0], *accumulate(lines, lambda *two: Tally.of_all(two))]
    inside = [before[run.stop] - before[run.start] for run in runs]
    parts, rests = model.samples(inside), model.samples([before[-1] - each for each in inside])
    weighed = weigh(parts, rests, model)
    scores = np.where(
        weighed.obstacles[Obstacle.NOT_COMPARABLE], np.minimum(weighed.scores, STANDS_APART), weighed.scores
    ).diagonal()
    run, score = runs[int(scores.argmin())], float(scores.min())
    return tuple(_grown(run, lines, model) if score < 0 else run), score


def _grown(run: range, lines: Sequence[Tally], model: Model) -> range:
    """Return the run with each next line that is like it, and more so than like the rest.

    A part of an addition can score as low as the whole, since all of it is as unlike the rest.
    """
    for number in (run.stop, run.start - 1):
        rest = [each for place, each in enumerate(lines) if place != number and place not in run]
        if 0 <= number < len(lines) and sum(each.length for each in rest) >= _LEAST_REST:
            sides = model.samples([Tally.of_all(lines[run.start : run.stop]), Tally.of_all(rest)])
            with_run, with_rest = weigh([model.sample(lines[number])], sides, model).scores[0]
            # More additions run to the foot of a page than stop one line short of it.
            if with_run > with_rest and (with_run > 0 or number == len(lines) - 1):
                return _grown(range(min(run.start, number), max(run.stop, number + 1)), lines, model)
    return run


def point_both_ways(first: Sample, second: Sample, known: Sample, model: Model) -> bool:
    """Return whether a part of a page supports the writer and the rest does not, so no ratio suits both."""
    scores = weigh([first, second], [known], model).scores
    return bool(scores.max() >= -STANDS_APART and scores.min() < 0)


class _Side:
    def __init__(self, samples: Sequence[Sample], model: Model) -> None:
        self.vectors = np.array([each.vector for each in samples])
        self.noise = np.array([each.noise for each in samples])
        self.signal = np.maximum((self.vectors**2).sum(axis=1) - self.noise, 0)
        self.breadths = np.array([each.breadth for each in samples])
        self.lengths = np.array([each.length for each in samples])
        self.letters = np.array([each.letters for each in samples])
        self.amounts = self.lengths / (self.lengths + _PARAGRAPH)
        self.scripts = np.array([each.scripts for each in samples])
        self.looks = (
            self.scripts[:, [SCRIPTS.index(each.name) for each in model.shipped]] - self.scripts[:, -1:]
        )
        self.own = np.zeros((len(samples), len(model.own)))
        for number, background in enumerate(model.own):
            alike = np.array([each.script == background.script for each in samples])
            self.own[:, number] = alike * _nearness(self.vectors, background, model)


def _nearness(vectors: Floats, background: Background, model: Model) -> Floats:
    """Return how far each lies along the way from the nearest shipped mean to a laboratory's."""
    # Scripts differ most in the very directions that are weakened, so those are given back.
    restored = model.weakening.with_axes_restored
    shipped = restored(np.array([each.mean for each in model.shipped]))
    own = restored(background.mean)
    origin = shipped[np.linalg.norm(shipped - own, axis=1).argmin()]
    return np.asarray((restored(vectors) - origin) @ (own - origin) / ((own - origin) ** 2).sum())


def _other_kinds(first: Floats, second: Floats) -> Mask:
    lead = first - second
    differ = first.argmax(axis=-1) != second.argmax(axis=-1)
    return np.asarray(differ & (np.minimum(lead.max(axis=-1), -lead.min(axis=-1)) >= _OTHER_SCRIPT))
