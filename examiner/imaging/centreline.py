"""Thin writing to its centre line."""

import numpy as np
from skimage.morphology import skeletonize

from examiner.arrays import Levels, Mask


def thin(mask: Mask, density: Levels) -> Mask:
    """Return the centre line of the writing, one pixel wide and 8-connected."""
    return np.asarray(skeletonize(mask))
