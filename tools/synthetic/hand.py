"""An invented writer's habits: what they write, and in what proportions."""

from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats, Mask
from tools.synthetic.chance import generator
from tools.synthetic.letters import ENDINGS, invent_name, letter_plan, read_plan


@dataclass(frozen=True, eq=False)
class Hand:
    """The movements that a writer intends. Each array has an entry for each stroke."""

    name: str
    targets_mm: Floats
    """Where the strokes aim, as x + iy with y upwards."""
    turns: Floats
    """Radians, anticlockwise."""
    on_paper: Mask
    force: Floats
    """How hard each stroke presses, about 1."""
    overlap: float
    """How long a stroke lasts against the wait for the next. More gives a rounder, more cursory line."""
    height_mm: float
    """Of a small letter."""


def hand_of(writer: int, words: str | None = None) -> Hand:
    """Return the habits of the writer with this seed, in signing or in writing two other words."""
    random = generator("hand", writer)
    name = invent_name(random)
    x, y, turns, on_paper = _compose(words or name, random, in_full=bool(words)).T
    x, y = x + random.normal(0, 0.07, len(x)), y + random.normal(0, 0.09, len(x))
    turns = np.radians(turns * random.uniform(0.9, 1.15) + random.normal(0, 8, len(x)))
    x = x * random.uniform(0.8, 1.2) + y * random.uniform(0.0, 0.7)
    height_mm = min(random.uniform(2.6, 3.8), random.uniform(52, 68) / np.ptp(x))
    targets = (x + 1j * y) * height_mm * np.exp(1j * random.uniform(-0.02, 0.16))
    downwards = -np.sin(np.angle(np.diff(targets, prepend=0)))
    force = 1 + random.uniform(0.15, 0.3) * downwards + random.normal(0, 0.14, len(x))
    return Hand(name, targets, turns, on_paper > 0, force, random.uniform(1.25, 1.7), float(height_mm))


def _compose(name: str, random: np.random.Generator, *, in_full: bool) -> Floats:
    """Return the plan of the whole signature, with the given name in full or as an initial."""
    given, surname = name.split()
    forms = {letter: letter_plan(letter, random) for letter in sorted(set(given + surname))}
    capitals, loops, haste = random.uniform(1.1, 1.7), random.uniform(0.9, 1.5), random.uniform(0.1, 0.8)
    plans, left = [], 0.0
    for word in (given if random.random() < 0.55 or in_full else given[0], surname):
        marks = []
        for place, letter in enumerate(word):
            plan = forms[letter].copy()
            if place == 0:
                plan[:, :2] *= capitals * random.uniform(0.9, 1.1, 2)
            else:
                # Letters flatten towards the end of a word, and their loops do not.
                body = plan[:, 1].clip(0, 1)
                flat = 1 - haste * place / len(word)
                plan[:, 1] = body * flat + (plan[:, 1] - body) * loops
                plan[:, 2] *= np.where(np.abs(plan[:, 2]) > 100, 0.4 + 0.6 * flat, 1)
                if (place == 1 and word[0] in "DFNPSW") or random.random() < 0.08:
                    plan = np.vstack([read_plan("^.25,.3,0"), plan])
            plan[:, 0] += left
            left = plan[-1, 0] if place or word[0] in "TV" else max(plan[-1, 0], plan[:, 0].max() - 0.8)
            plans.append(plan)
            if letter == "i":
                marks.append(read_plan(f"^{left},2,0 {left + 0.1},1.9,0 {left + 0.3},1.95,40"))
            if letter == "t":
                marks.append(read_plan(f"^{left - 0.9},1.45,0 {left + random.uniform(1, 2.6)},1.75,-10"))
        ending = "^.6,.1,0 .65,0,0 .75,0,60" if len(word) == 1 else ".7,.4,40"
        last = read_plan(str(random.choice(ENDINGS)) if word is surname else ending)
        last[:, 0] += left
        plans += [last, *marks]
        left += random.uniform(1.2, 2.0)
    return np.vstack(plans)
