"""Notice what limits the use of an image."""

from examiner.imaging.ink import Ink
from examiner.imaging.region import Region
from examiner.imaging.scan import Scan
from examiner.notices import Notice

SPOILS_DENSITY = frozenset({"one-bit"})
"""Findings after which the ink density outcome means nothing."""


def assess(scan: Scan, region: Region, ink: Ink) -> tuple[Notice, ...]:
    """Return the findings about one signature's image. Each says what it affects."""
    if ink.bilevel:
        return (Notice("one-bit", "The image is black and white, so it holds no ink density."),)
    return ()
