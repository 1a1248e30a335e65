"""The two sides of a comparison, and whether they show one signature."""

from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import NamedTuple

from examiner.examination.rendition import Rendition
from examiner.methods import strokes
from examiner.peers import peers

NEAREST = 3
"""The references that a signature is judged by, where not all are needed."""

_TYPICAL_DISTANCE = 0.035
"""Between two signatures of one writer."""
_LEAST_AMOUNT, _DOUBTFUL_AMOUNT = 0.55, 0.76
"""Of the references' line. One natural signature in a thousand on a good scan has less than the second."""
_LEAST_PART, _DOUBTFUL_PART = 0.42, 0.55
"""Of the references' line, in the part that both sides have."""
_LEAST_CUT_PART = 0.35
"""The same, where the image's edge took the rest."""
_FITS_A_PART = 1.25
"""A doubtful signature with more misfit than this is a short form."""
_GAIN_BY_CHOICE = 1.5
"""Times the share left out: the likeness that another name gains by keeping only what fits best."""
_SHORTER = 0.75
"""Of the references' width over their height."""


class Sides(NamedTuple):
    signature: Rendition
    references: tuple[Rendition, ...]
    usual_distance: float = _TYPICAL_DISTANCE
    """How far a reference commonly is from the nearest of the others."""
    other_ways: tuple["Sides", ...] = ()
    """The same two sides with more or less undone, where the images do not settle what should be."""

    @property
    def ways(self) -> tuple["Sides", ...]:
        return self, *self.other_ways

    def each(self, change: Callable[[Rendition], Rendition]) -> "Sides":
        return self._replace(signature=change(self.signature), references=tuple(map(change, self.references)))

    def among(self, indices: Sequence[int]) -> "Sides":
        """Return the sides with only these of the references, in every way."""
        return self._replace(
            references=tuple(self.references[index] for index in indices),
            other_ways=tuple(each.among(indices) for each in self.other_ways),
        )

    def distances(self) -> list[float]:
        return [strokes.distance(each.strokes, self.signature.strokes) for each in self.references]

    def nearest(self, count: int = NEAREST) -> "Sides":
        """Return the sides with only the few nearest references, the nearest first."""
        return self.among(sorted(range(len(self.references)), key=self.distances().__getitem__)[:count])

    def distance(self) -> float:
        return fmean(sorted(self.distances())[:NEAREST])

    def misfit(self) -> float:
        """Return the distance as a multiple of the usual one."""
        return self.distance() / self.usual_distance

    def reference_share(self) -> float:
        """Return how much of a reference's line is compared, in the middle one of the nearest."""
        return median(each.share for each in self.nearest().references)

    def amount(self) -> float:
        """Return the signature's line as a share of the nearest references'.

        Writing smaller takes less line too, so half of a difference in size is allowed for, and all of it
        where the scale is unknown or the proportions were changed.
        """
        power = 0.5 if self.signature.to_scale and self.signature.is_only_turned else 1.0

        def line(each: Rendition) -> float:
            return float(each.strokes.line.length_px / each.strokes.size_px**power)

        return line(self.signature) / median(map(line, self.nearest().references))

    def is_cut_off(self) -> bool:
        """Return whether the signature runs into its image's edge, which explains why it is short."""
        return "cut-by-edge" in self.signature.codes

    def is_short_form(self) -> bool:
        """Return whether the signature has much less writing, and is no plain part of the references."""
        amount, share = self.amount(), self.reference_share()
        if self.is_cut_off() and share < 1:
            return amount < _LEAST_AMOUNT or share < _LEAST_CUT_PART
        if amount < _LEAST_AMOUNT or share < _LEAST_PART:
            return True
        # A simulator may leave out loops, but keeps the signature's length.
        theirs = median(each.strokes.proportion for each in self.nearest().references)
        shorter = share < 1 or self.signature.strokes.proportion < _SHORTER * theirs
        return self.misfit() > _FITS_A_PART and (
            share < _DOUBTFUL_PART or (amount < _DOUBTFUL_AMOUNT and shorter)
        )

    def comparability(self) -> float:
        """Return the margin by which the signature shows the references' name. Below 0 it does not."""
        nearest = [each.strokes for each in self.nearest().references]
        margin = strokes.comparability(nearest, len(self.references), self.signature.strokes)
        chosen = self.signature.share * (1 if self.is_cut_off() else self.reference_share())
        return margin - _GAIN_BY_CHOICE * (1 - chosen)

    def agree(self) -> bool:
        """Return whether the signature, itself a reference, is the same signature as one of the others."""
        own = self.signature.strokes
        return not self.is_short_form() and any(
            strokes.agree(each.strokes, own) for each in self.nearest().references
        )


def among_peers(references: Sequence[Rendition]) -> list[Sides]:
    """Return each reference set against the others, or against its peers where there are many."""
    return [Sides(each, peers(references, index)) for index, each in enumerate(references)]


def usual_distance(references: Sequence[Sides]) -> float:
    """Return the references' median distance from the nearest of the others, or a typical one's."""
    distances = [each.distance() for each in references if each.references]
    return max(median(distances), 1e-3) if distances else _TYPICAL_DISTANCE
