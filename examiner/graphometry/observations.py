"""What the verifier sees: each family's measures in every cell of a grid that stretches to the writing."""

import numpy as np

from examiner.arrays import Floats
from examiner.graphometry.concavities import KINDS, Concavities
from examiner.graphometry.trace import Trace

COLUMNS, ROWS = 24, 6


def observe(trace: Trace, concavities: Concavities) -> dict[str, Floats]:
    """Return (columns, rows, measures) for each family."""
    share = trace.length / trace.length.sum() * COLUMNS * ROWS
    row_edges = _edges(trace.points[:, 0], share, ROWS)
    column_edges = _edges(trace.points[:, 1], share, COLUMNS)

    def pool(points: Floats, measures: Floats) -> Floats:
        rows, columns = (
            _membership(points[:, 0], row_edges, 0.5),
            _membership(points[:, 1], column_edges, 0.7),
        )
        spread = (rows[:, None] * measures.astype(np.float32)).reshape(-1, len(points))
        return (columns @ spread.T).reshape(COLUMNS, ROWS, -1)

    bend = np.minimum(np.abs(trace.curvature) / 0.05, 1)
    width = ((trace.width - np.median(trace.width)) / (trace.width.std() + 1e-6)).clip(-1, 1) + 1
    line = {
        "density": np.maximum(0, 1 - np.abs(width - np.arange(3)[:, None])),
        "distribution": np.abs(trace.normal.T),
        "progression": bend * _round_bins(trace.heading + np.pi * (trace.curvature < 0), 6),
        "slant": _round_bins(2 * trace.heading, 8),
    }
    families = {name: np.sqrt(pool(trace.points, share * measures)) for name, measures in line.items()}
    walls = concavities.walls[::2, ::2]
    paper = np.argwhere(np.ones_like(walls)) * 2 * concavities.step
    areas = pool(paper, walls.ravel() == np.array(list(KINDS.values()))[:, None])
    total = areas.sum(axis=2, keepdims=True)
    return {**families, "form": np.sqrt(areas / (total + total.mean() / 2 + 1e-6))}


def _edges(places: Floats, share: Floats, count: int) -> Floats:
    order = np.argsort(places)
    equal = np.interp(np.linspace(0, share.sum(), count + 1), np.cumsum(share[order]), places[order])
    return (equal + places.mean() + np.linspace(-1.9, 1.9, count + 1) * (places.std() + 1)) / 2


def _membership(places: Floats, edges: Floats, blur: float) -> Floats:
    cells = np.interp(places, edges, np.arange(len(edges)) - 0.5).astype(np.float32)
    weights = np.exp(
        -0.5 * ((cells - np.arange(len(edges) - 1, dtype=np.float32)[:, None]) / blur).clip(-6, 6) ** 2
    )
    return np.asarray(weights / weights.sum(axis=0))


def _round_bins(angles: Floats, count: int) -> Floats:
    away = (angles * count / (2 * np.pi) - np.arange(count)[:, None] + count / 2) % count - count / 2
    return np.maximum(0, 1 - np.abs(away))
