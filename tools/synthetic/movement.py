"""The pen's path: a fluent signature as overlapping lognormal strokes, or a slow drawing of one."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from tools.synthetic.chance import wander
from tools.synthetic.hand import Hand

_STEP_S = 0.002
_LOG_SPREAD = 0.25


@dataclass(frozen=True, eq=False)
class Path:
    """The pen's tip at moments close together."""

    points_mm: Floats
    """x + iy, with y upwards."""
    speed_mm_s: Floats
    force: Floats
    """About 1 on the paper, falling to 0 as the pen leaves it."""

    @property
    def travelled_mm(self) -> Floats:
        return np.cumsum(np.abs(np.diff(self.points_mm, prepend=self.points_mm[0])))


def write(hand: Hand, random: np.random.Generator, variation: float = 1.0) -> Path:
    """Return one performance of the signature. A variation of 1 is the writer's own.

    This is Plamondon's sigma-lognormal model: each stroke follows an arc with a lognormal speed
    profile, strokes overlap in time, and the pen's velocity is their sum.
    """
    chords = _vary(hand, random, variation)
    count = len(chords)
    turns = np.append(hand.turns, 0) + random.normal(0, 0.11 * variation, count)
    waits = 0.06 * (0.6 + np.abs(chords)) ** 0.3 * np.exp(random.normal(0, 0.07 * variation, count))
    waits[1:-1] *= np.where(hand.on_paper[1:], 1, 1.4)
    peaks = np.cumsum(waits) - waits / 2
    delays = waits * hand.overlap * np.exp(random.normal(0, 0.05 * variation))
    time = np.arange(0, peaks[-1], _STEP_S)[:, None]

    age = np.maximum((time - peaks) / delays + 1, 1e-3).astype(np.float32)
    rate = np.exp(-0.5 * (np.log(age) / _LOG_SPREAD) ** 2) / (age * delays * _LOG_SPREAD * np.sqrt(2 * np.pi))
    moment, stroke = np.nonzero(rate > 1e-3)
    done = np.cumsum(rate, axis=0)[moment, stroke] * _STEP_S
    arcs = chords / np.sinc(turns / (2 * np.pi))
    pushes = arcs[stroke] * np.exp(1j * turns[stroke] * (done - 0.5)) * rate[moment, stroke]
    velocity = np.bincount(moment, pushes.real, len(time)) + 1j * np.bincount(moment, pushes.imag, len(time))

    forces = np.append(hand.force, 0) * np.exp(random.normal(0, 0.08, count) + random.normal(0, 0.05))
    forces[~np.append(hand.on_paper, False)] = -1.3
    force = rate @ forces / np.maximum(rate.sum(axis=1), 1e-6)
    return Path(np.cumsum(velocity) * _STEP_S, np.abs(velocity), force.clip(0))


def _vary(hand: Hand, random: np.random.Generator, variation: float) -> Floats:
    """Return this performance's strokes as displacements, with a last one that leaves the paper."""
    order = np.arange(len(hand.targets_mm), dtype=float)
    chords = np.diff(hand.targets_mm, prepend=hand.targets_mm[0] - hand.height_mm * (0.5 - 0.5j))

    def drift(spread: float, strokes: float) -> Floats:
        return spread * variation * wander(order, strokes, random)

    reach = np.sqrt(np.abs(chords) * hand.height_mm)
    targets = np.cumsum(chords.real * (1 + drift(0.09, 14)) + ~hand.on_paper * reach * drift(0.1, 2))
    level = np.polyval(np.polyfit(hand.targets_mm.real, hand.targets_mm.imag, 1), hand.targets_mm.real)
    rise = (hand.targets_mm.imag - level) * (1 + drift(0.1, 12))
    targets = targets + rise * drift(0.07, 30) + 1j * (level + rise + hand.height_mm * drift(0.13, 25))
    targets += reach * (drift(0.06, 2) + 1j * drift(0.07, 2))
    targets *= np.exp(variation * (random.normal(0, 0.045) + 1j * random.normal(0, 0.025)))
    varied = np.diff(targets, prepend=targets[0] - chords[0])
    return np.append(varied, 0.4 * varied[-1] * np.exp(1j * hand.turns[-1]))


def draw_slowly(model: Path, random: np.random.Generator) -> Path:
    """Return the path as a simulator draws it: slow and even, with tremor, blunt ends and pen lifts."""
    travelled = model.travelled_mm
    along = np.arange(0, travelled[-1], 0.05)
    points = np.interp(along, travelled, model.points_mm)
    points += random.uniform(0.03, 0.06) * (wander(along, 1.8, random) + 1j * wander(along, 1.8, random))
    points += 0.1 * (wander(along, 7, random) + 1j * wander(along, 7, random))
    force = (np.interp(along, travelled, model.force) > 0.15) * (1.05 + 0.08 * wander(along, 12, random))
    speed = 22 * np.exp(0.3 * wander(along, 6, random))
    for lift in random.choice(np.flatnonzero(force), random.integers(3, 7)):
        after = along[lift:] - along[lift]
        points[lift:] += complex(*random.normal(0, 0.2, 2)) * np.exp(-after / 4)
        force[lift:][after < random.uniform(0.3, 0.7)] = 0
    for end in np.flatnonzero(np.diff(force > 0)):
        speed[max(end - 5, 0) : end + 6] = 3
    return Path(points, speed, force)
