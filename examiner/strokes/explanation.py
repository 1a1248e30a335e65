"""Show where a questioned signature leaves the writer's own variation."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Indices
from examiner.strokes.description import Description
from examiner.strokes.writer import Writer, matched


@dataclass(frozen=True, eq=False)
class ReferenceExplanation:
    """One reference, point by point."""

    points: Floats
    """(row, column) in the reference's working pixels."""
    stability: Floats
    """0 to 1: how faithfully the other references repeat this place."""
    lacking: Floats
    """0 to 1: a stable habit that the questioned signature lacks."""
    to_questioned: Indices
    """The corresponding questioned point for each of `points`."""
    from_questioned: Indices
    """The corresponding one of `points` for each questioned point."""


@dataclass(frozen=True, eq=False)
class Explanation:
    """The questioned signature, point by point."""

    points: Floats
    """(row, column) in the questioned signature's working pixels."""
    shape_deviation: Floats
    """In standard deviations of the writer's own variation: about 0 is usual, and above 3 is rare."""
    ink_deviation: Floats | None
    """The same for the pattern of heavy and light ink. None where either side is black and white."""
    references: tuple[ReferenceExplanation, ...]


def explain(writer: Writer, questioned: Description) -> Explanation:
    """Return the comparison place by place."""
    references, deviations = [], []
    for index, known in enumerate(writer.references):
        there, back = matched(known, questioned)
        own = [matched(other, known)[1].costs for other in writer.references[:index]]
        own += [matched(known, other)[0].costs for other in writer.references[index + 1 :]]
        usual = np.mean([*own, np.broadcast_to([[0.2], [0.7], [0.7]], there.costs.shape)], axis=0)
        stability = np.clip(1.4 - usual[0] / 0.25, 0, 1)
        lacking = stability * np.clip(there.costs[0] / usual[0] - 1, 0, 1)
        references.append(
            ReferenceExplanation(known.points, stability, lacking, there.partners, back.partners)
        )
        deviations.append((back.costs / usual[:, back.partners] - 1) / 0.3)
    deviation = np.median(deviations, axis=0)
    bilevel = any(each.bilevel for each in (questioned, *writer.references))
    return Explanation(
        questioned.points, deviation[0], None if bilevel else deviation[1:].mean(axis=0), tuple(references)
    )
