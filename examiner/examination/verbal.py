"""The verbal scale that a likelihood ratio is reported on."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from math import isfinite

from examiner.errors import ExaminerError
from examiner.wording.phrases import say


@dataclass(frozen=True)
class VerbalScale:
    """Bands of support. A ratio below 1 takes the band of its reciprocal, for the other proposition."""

    edges: tuple[float, ...] = (2, 10, 100, 1_000, 10_000, 1_000_000)
    words: tuple[str, ...] = tuple(say("verbal-scale.usual-words").split("|"))
    """The band that starts at each edge. Below the first, neither proposition is supported."""

    def __post_init__(self) -> None:
        if not self.edges or len(self.edges) != len(self.words) or not all(map(str.strip, self.words)):
            raise ExaminerError.of("verbal-scale.incomplete")
        if not all(low < high and isfinite(high) for low, high in pairwise((1, *self.edges))):
            raise ExaminerError.of("verbal-scale.bad-edges")

    def band(self, times: float) -> str | None:
        """Return the word for findings that are this many times more probable under one proposition."""
        index = bisect_right(self.edges, times)
        return self.words[index - 1] if index else None
