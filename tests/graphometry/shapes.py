"""Ink drawn from points in mm, (down, right), so that the right answers are known."""

import cv2
import numpy as np

from examiner.ink.model import PX_PER_MM, Ink
from examiner.methods.graphometry import describe

_FINE = 4


def ink_of(*strokes, width_mm=0.35, size_mm=(40, 70), rules_mm=(), scale_known=True, bilevel=False):
    """A stroke is an array of points. A third column gives the width at each, in mm."""
    shape = tuple(round(side * PX_PER_MM) for side in size_mm)
    canvas = np.zeros([side * _FINE for side in shape], np.uint8)
    for stroke in map(np.asarray, strokes):
        widths = stroke[:, 2] if stroke.shape[1] > 2 else np.full(len(stroke), width_mm)
        places = np.rint(stroke[:, 1::-1] * PX_PER_MM * _FINE + (_FINE - 1) / 2).astype(int).tolist()
        for start, end, width in zip(places, places[1:], widths, strict=False):
            cv2.line(canvas, start, end, 255, max(1, round(width * PX_PER_MM * _FINE) - 1))
    density = cv2.resize(canvas, shape[::-1], interpolation=cv2.INTER_AREA)
    rules = tuple(tuple(value * PX_PER_MM for value in rule) for rule in rules_mm)
    return ink_from(density >= 128, density, rules=rules, scale_known=scale_known, bilevel=bilevel)


def ink_from(mask, density=None, *, rules=(), scale_known=True, bilevel=False):
    density = mask.astype(np.uint8) * 255 if density is None else density
    nothing = np.zeros_like(mask)
    return Ink(255 - density, 1.0, scale_known, bilevel, density, mask, nothing, nothing, rules)


def measure(*strokes, **options):
    return describe(ink_of(*strokes, **options)).values


def bars(columns, lean_deg=0.0, foot=25.0, height=8.0):
    """Separate straight strokes that stand on one level."""
    return [
        [(foot, column), (foot - height, column + height * np.tan(np.radians(lean_deg)))]
        for column in columns
    ]


def wave(left=10.0, right=50.0, foot=25.0, height=4.0, period=4.0):
    """A joined line of rounded letters, which starts at its top."""
    columns = np.linspace(left, right, 600)
    return np.column_stack([foot - height * (1 + np.cos(2 * np.pi * (columns - left) / period)) / 2, columns])


def arc(centre, radius, start_deg=0, stop_deg=360):
    """Angles run anticlockwise from the right."""
    angles = np.radians(np.linspace(start_deg, stop_deg, 120))
    return np.add(centre, radius * np.column_stack([-np.sin(angles), np.cos(angles)]))


def dot(row, column, size=0.7):
    return [(row, column, size), (row, column, size)]


def turned(stroke, degrees, centre=(25, 30)):
    """Turn anticlockwise, so that a level line rises to the right."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.subtract(stroke, centre) @ np.array([[cos, sin], [-sin, cos]]) + centre
