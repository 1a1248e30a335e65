"""Sort the paper between the strokes by the side on which it lies open (Oliveira et al. 2005, figure 4d)."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Levels, Mask
from examiner.methods.graphometry.trace import Trace

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
ENCLOSED = UP | RIGHT | DOWN | LEFT
KINDS = {
    "open_up": ENCLOSED - UP,
    "open_down": ENCLOSED - DOWN,
    "open_left": ENCLOSED - LEFT,
    "open_right": ENCLOSED - RIGHT,
    "enclosed": ENCLOSED,
}
_SAMPLES = 12000


@dataclass(frozen=True, eq=False)
class Concavities:
    walls: Levels
    """For each square of paper, the sum of the directions in which it faces a stroke; 0 on a stroke."""
    step: int
    """The side of a square, in the trace's pixels."""

    def area(self, kind: str, trace: Trace) -> Mask:
        rows, columns = (np.arange(length) // self.step for length in trace.mask.shape)
        return (self.walls == KINDS[kind])[np.ix_(rows, columns)] & ~trace.mask


def find_concavities(trace: Trace) -> Concavities:
    """Look up, right, down and left from each place. The centre line is the wall, so the pen hardly counts.

    Each piece of writing is taken alone, since the space between two is a gap and not a form.
    """
    step = max(2, round(np.sqrt(trace.mask.size / _SAMPLES)))
    pieces = np.zeros([length // step + 1 for length in trace.mask.shape], np.int32)
    pixels = np.concatenate([trace.pixels, trace.forks])
    pieces[tuple((pixels // step).T)] = trace.piece_at(pixels)
    walls = np.zeros(pieces.shape, np.uint8)
    numbers = trace.main_pieces
    for number in numbers[np.argsort(-trace.boxes[numbers, 2:].prod(axis=1), kind="stable")]:
        top, left, height, width = trace.boxes[number].tolist()
        box = np.s_[top // step : (top + height) // step + 1, left // step : (left + width) // step + 1]
        faced = _walls((pieces[box] == number).view(np.uint8))
        np.copyto(walls[box], faced, where=np.bitwise_count(faced) >= 3)
    walls[pieces > 0] = 0
    return Concavities(walls, step)


def _walls(line: Levels) -> Levels:
    seen = np.maximum.accumulate
    upright = UP * seen(line, 0) + DOWN * seen(line[::-1], 0)[::-1]
    return np.asarray(upright + LEFT * seen(line, 1) + RIGHT * seen(line[:, ::-1], 1)[:, ::-1])
