"""How alike two samples of writing are, and the two curves that make a log10 ratio of that."""

from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats

_LEAST_DIFFERENCE = 0.05
_FULL_SCORE = 1.5
"""The difference alone never gives a log10 ratio beyond this, even before bounding."""


class Likeness(NamedTuple):
    """Each is a table of the pairs, or one value for each trial."""

    cosine: Floats
    """About the mean of the background writers."""
    difference: Floats
    """What the choice of words leaves unexplained of the squared distance, in units of what it explains in a
    paragraph. It needs no background, and one writer's pages have about the same in every script."""
    paragraphs: Floats
    """The harmonic mean of the two amounts of writing, which the lesser mainly decides."""
    amount: Floats
    """From 0 to 1, by how much writing the two have."""
    pens: Floats
    """By how many sizes the breadths of the two pens differ."""


def familiar_terms(likeness: Likeness) -> Floats:
    """Return what `Curves.familiar` weighs."""
    cosine, amount, pens = likeness.cosine, likeness.amount, likeness.pens
    return np.stack([np.ones_like(cosine), amount, cosine, cosine * amount, pens], axis=-1)


def unfamiliar_scores(likeness: Likeness, curve: Floats) -> Floats:
    """Return the log10 ratio from the difference alone.

    `curve` has the difference at which the ratio is 1, what a change of pen and what little writing add to
    that, and a slope.
    """
    even, pen, little, slope = curve
    paragraphs = likeness.paragraphs
    even = even + pen * likeness.pens + little / paragraphs**2
    lead = np.log(even / np.maximum(likeness.difference, _LEAST_DIFFERENCE))
    return np.asarray(_FULL_SCORE * np.tanh(slope * paragraphs / (1 + paragraphs) * lead / _FULL_SCORE))
