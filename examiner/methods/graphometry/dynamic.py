"""Density, distribution, progression, slant and form (Oliveira et al. 2005, section 3)."""

from functools import partial

import cv2
import numpy as np

from examiner.arrays import Floats, Mask
from examiner.drawing import Drawing, Layer, polyline, tick
from examiner.ink.model import PX_PER_MM
from examiner.methods.graphometry.concavities import KINDS, Concavities
from examiner.methods.graphometry.grid import CELL_PX, ZONES, Grid, corners
from examiner.methods.graphometry.reading import UNMEASURED, FeatureReading, FeatureReadings
from examiner.methods.graphometry.trace import Trace
from examiner.wording.phrases import say

_UPRIGHT_DEG = 65
"""A stroke further than this from the vertical joins or underlines, and has no slant."""
_JUDGED_STEPS = 12
"""A stroke of fewer points, about 1 mm, is too short to be called tense or limp."""
_ROUNDED = 1 / (3 * PX_PER_MM)
_WAVER = 1 / (5 * PX_PER_MM)
_WAVER_ROOM = 5
"""A bend within this many points of an end or a crossing is no waver."""
_LEAST_CELL_LINE_PX = 8
"""A cell with less upright line has no slant."""
_VERTICAL_DEG, _HORIZONTAL_DEG = 30, 60
_LOOP_PX = 0.6 * PX_PER_MM**2


def density(grid: Grid) -> FeatureReadings:
    rows, columns = ((edges + 0.5).round().astype(int) for edges in (grid.row_edges, grid.column_edges))
    inked = cv2.integral(grid.trace.mask.view(np.uint8))[np.ix_(rows, columns)]
    cover = (np.diff(np.diff(inked, axis=0), axis=1) / np.outer(np.diff(rows), np.diff(columns))).ravel()
    mean = cover[grid.occupied].mean()

    def draw() -> Drawing:
        return (
            grid.layer(),
            Layer(say("layer.less-ink"), 0, area=grid.area(np.flatnonzero(grid.occupied & (cover < mean)))),
            Layer(say("layer.more-ink"), 1, area=grid.area(np.flatnonzero(grid.occupied & (cover >= mean)))),
        )

    def used() -> Drawing:
        return grid.layer(), Layer(say("layer.used-cells"), 0, area=grid.area(np.flatnonzero(grid.occupied)))

    return {
        "cell_cover": FeatureReading(100 * mean, draw),
        "cells_used": FeatureReading(100 * grid.occupied.mean(), used),
    }


def distribution(grid: Grid) -> FeatureReadings:
    def draw(zone: int) -> Drawing:
        row, column = (place % 1 for place in grid.place)
        inside = (row < 0.5, column >= 0.5, row >= 0.5, column < 0.5)[zone]
        bars = []
        for cell in np.flatnonzero(grid.zones[zone]).tolist():
            start, end = grid.outline(cell)[zone : zone + 2]
            half = (end - start) * grid.zones[zone, cell] / 2
            middle = 0.85 * (start + end) / 2 + 0.15 * grid.outline(cell)[:4].mean(axis=0)
            bars.append(polyline(middle - half, middle + half))
        return (
            grid.layer(),
            Layer(say(f"layer.cell-half.{ZONES[zone]}"), 0, grid.trace.runs(inside)),
            Layer(say("layer.cell-span"), 1, tuple(bars)),
        )

    spans = grid.zones[:, grid.occupied].mean(axis=1)
    return {
        f"zone_{name}": FeatureReading(100 * spans[zone], partial(draw, zone))
        for zone, name in enumerate(ZONES)
    }


def progression(grid: Grid) -> FeatureReadings:
    trace = grid.trace
    starts, stops = grid.longest
    judged = stops - starts >= _JUDGED_STEPS
    cells = grid.cell[starts[judged]]
    strokes = [trace.points[start:stop] for start, stop in zip(starts[judged], stops[judged], strict=True)]
    turns = [corners(stroke) for stroke in strokes]
    changes = np.array([len(found) for found in turns])
    tense = changes <= 1

    bent = np.flatnonzero((np.abs(trace.sweep) > _WAVER) & (trace.room > _WAVER_ROOM))
    flips = (np.diff(np.sign(trace.sweep[bent])) != 0) & (np.diff(trace.stroke[bent]) == 0)
    wavers = (bent[:-1][flips] + bent[1:][flips]) // 2

    def tension() -> Drawing:
        return (
            grid.layer(),
            Layer(say("layer.tense-cells"), 0, area=grid.area(cells[tense])),
            Layer(say("layer.limp-cells"), 1, area=grid.area(cells[~tense])),
        )

    def directions() -> Drawing:
        return (
            grid.layer(),
            Layer(say("layer.longest-strokes"), 0, tuple(strokes)),
            Layer(say("layer.direction-changes"), 1, dots=np.concatenate([np.empty((0, 2)), *turns])),
        )

    return {
        "tense_cells": FeatureReading(100 * tense.mean() if strokes else None, tension),
        "direction_changes": FeatureReading(changes.mean() if strokes else None, directions),
        "wavers": FeatureReading(
            len(wavers) / (trace.length.sum() / PX_PER_MM / 10),
            lambda: (Layer(say("layer.wavers"), 1, dots=trace.points[wavers]),),
        ),
    }


def slant(grid: Grid) -> FeatureReadings:
    """Global slant, the cells' most frequent slant, and their mean as the overall slant."""
    trace = grid.trace
    upright = (np.abs(trace.lean) < _UPRIGHT_DEG) & trace.main & (trace.room > 1)
    weight = trace.length * upright * np.cos(np.radians(trace.lean))
    amount = grid.total(weight)
    cells = np.flatnonzero(amount > _LEAST_CELL_LINE_PX)
    if not len(cells):
        keys = ("slant", "global_slant", "local_slant", "slant_variation")
        return dict.fromkeys(keys, UNMEASURED)
    doubled = np.radians(2 * trace.lean)
    sine, cosine = (grid.total(weight * part(doubled))[cells] for part in (np.sin, np.cos))
    leans = np.degrees(np.arctan2(sine, cosine)) / 2
    whole, local = _commonest(trace.lean, weight, 20), _commonest(leans, amount[cells], 12)
    variation = float(np.sqrt(np.cov(leans, aweights=amount[cells], ddof=0)))

    def across(label: str, lean: float) -> Drawing:
        top, left, bottom, right = trace.frame
        centres = [np.array([(top + bottom) / 2, column]) for column in np.linspace(left, right, 7)[1:-1]]
        return (
            Layer(say("layer.vertical"), -1, (tick(centres[2], 0, bottom - top),)),
            Layer(label, 0, tuple(tick(centre, lean, bottom - top) for centre in centres)),
        )

    def ticks() -> Drawing:
        centres = np.column_stack([grid.total(weight * axis)[cells] for axis in trace.points.T])
        pairs = zip(centres / amount[cells, None], leans, strict=True)
        return (
            grid.layer(),
            Layer(say("layer.cell-slant"), 1, tuple(tick(*pair, 0.8 * CELL_PX) for pair in pairs)),
        )

    overall = (whole + local) / 2
    return {
        "slant": FeatureReading(overall, lambda: (*across(say("layer.slant"), overall), ticks()[1])),
        "global_slant": FeatureReading(whole, lambda: across(say("layer.whole-slant"), whole)),
        "local_slant": FeatureReading(local, ticks),
        "slant_variation": FeatureReading(variation, ticks),
    }


def _commonest(leans: Floats, weights: Floats, window_deg: float) -> float:
    """Return the peak of the leans' distribution, smoothed by a Gaussian of this width."""
    pile = np.bincount(np.rint(2 * leans).astype(int) + 180, weights, 361)
    kernel = np.exp(-0.5 * (np.arange(-180, 181) / (2 * window_deg)) ** 2)
    return float(np.convolve(pile, kernel, "same").argmax() - 180) / 2


def form(trace: Trace, concavities: Concavities) -> FeatureReadings:
    top, left, bottom, right = trace.frame
    counts = np.bincount(concavities.walls.ravel(), minlength=16)
    shares = 100 * counts * concavities.step**2 / ((bottom - top) * (right - left))

    def hollow(kind: str) -> Drawing:
        return (Layer(say(f"layer.hollow.{kind}"), 0, area=concavities.area(kind, trace)),)

    def strokes(label: str, chosen: Mask) -> FeatureReading:
        share = 100 * trace.length[chosen].sum() / trace.length.sum()
        return FeatureReading(share, lambda: (Layer(label, 0, trace.runs(chosen)),))

    outlines, nesting = cv2.findContours(trace.line.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = [outline for outline, parent in zip(outlines, nesting[0, :, 3], strict=True) if parent >= 0]
    loops = [hole[:, 0, ::-1] for hole in holes if cv2.contourArea(hole) >= _LOOP_PX]
    rounded = np.abs(trace.sweep) > _ROUNDED
    return {
        **{kind: FeatureReading(shares[walls], partial(hollow, kind)) for kind, walls in KINDS.items()},
        "loops": FeatureReading(
            len(loops),
            lambda: (Layer(say("layer.loops"), 0, tuple(polyline(*loop, loop[0]) for loop in loops)),),
        ),
        "rounded_strokes": strokes(say("layer.rounded-strokes"), rounded),
        "vertical_strokes": strokes(
            say("layer.vertical-strokes"), ~rounded & (np.abs(trace.lean) < _VERTICAL_DEG)
        ),
        "horizontal_strokes": strokes(
            say("layer.horizontal-strokes"), ~rounded & (np.abs(trace.lean) > _HORIZONTAL_DEG)
        ),
    }
