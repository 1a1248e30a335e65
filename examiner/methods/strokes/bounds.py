"""Bound a likelihood ratio by what its validation data can support."""

import numpy as np

from examiner.arrays import Floats, Mask

_STEP = 0.01


def empirical_bounds(scores: Floats, same_writer: Mask) -> tuple[float, float]:
    """Return the lowest and the highest log10 ratio that the trials support (ELUB).

    These are the thresholds out to which deciding by the ratio costs less than ignoring it, after one
    misleading trial is added to each side (Vergeer et al. 2016, as the lir package implements it).
    """
    same, other = np.sort(scores[same_writer]), np.sort(scores[~same_writer])

    def reach(supporting: Floats, opposing: Floats) -> float:
        thresholds = np.arange(0, min(supporting[-1], np.log10(len(opposing) + 1)), _STEP)
        missed = (np.searchsorted(supporting, thresholds, "right") + 1) / (len(supporting) + 1)
        misled = 1 - np.searchsorted(opposing, thresholds, "right") / (len(opposing) + 1)
        useful = np.logical_and.accumulate(missed + 10**thresholds * misled <= 1)
        return round(float(thresholds[useful].max(initial=0.0)), 2)

    return -reach(-other[::-1], -same[::-1]), reach(same, other)
