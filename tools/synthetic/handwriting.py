"""Lines of an invented writer's handwriting, in cursive or in block capitals."""

import textwrap
from functools import cache

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.formats.scan import Scan
from tools.synthetic.chance import generator
from tools.synthetic.hand import Hand
from tools.synthetic.letters import letter_plan, read_plan
from tools.synthetic.movement import Path, write
from tools.synthetic.pen import BLACK, lay_ink, scan_paper, transmit

DPI = 300
_VARIATION = 0.75
_MORE_LETTERS = {
    "j": ".65,1.05,45 .35,-1.8,-35 .8,0,-80",
    "q": "1.15,1,-50 .35,.1,130 1.2,.95,70 1.1,-1.7,5 1.4,0,20",
    "x": ".4,1,-20 1.2,0,20 ^1.2,1,0 .4,0,0 ^1.3,.1,0",
    "z": ".4,1,20 1.2,1,10 .4,0,0 1.3,0,-10",
    ".": "^.5,.1,0 .55,0,0 .65,.05,60",
    ",": "^.5,.15,0 .3,-.5,-30",
}
_BLOCK_CAPITALS = {
    "A": "^0,0,0 .8,2,0 1.5,0,0 ^.3,.7,0 1.3,.7,0",
    "B": "^0,2,0 0,0,0 ^0,2,0 .2,1.05,-190 0,0,-200",
    "C": "^1.3,1.8,0 0,1,130 1.3,.2,130",
    "D": "^0,2,0 0,0,0 ^0,2,0 1.3,1,-90 0,0,-90",
    "E": "^0,2,0 0,0,0 1.2,0,0 ^0,2,0 1.2,2,0 ^0,1,0 1,1,0",
    "F": "^0,2,0 0,0,0 ^0,2,0 1.2,2,0 ^0,1,0 1,1,0",
    "G": "^1.3,1.8,0 0,1,130 1.4,.9,190 .7,.9,0",
    "H": "^0,2,0 0,0,0 ^1.3,2,0 1.3,0,0 ^0,1,0 1.3,1,0",
    "I": "^.1,2,0 .1,0,0",
    "J": "^1,2,0 1,.5,0 0,.4,-150",
    "K": "^0,2,0 0,0,0 ^1.2,2,0 0,1,0 1.3,0,0",
    "L": "^0,2,0 0,0,0 1.2,0,0",
    "M": "^0,0,0 .1,2,0 .9,.6,0 1.7,2,0 1.8,0,0",
    "N": "^0,0,0 0,2,0 1.3,0,0 1.3,2,0",
    "O": "^.8,2,0 .7,0,160 .7,2,160",
    "P": "^0,2,0 0,0,0 ^0,2,0 0,.9,-220",
    "Q": "^.8,2,0 .7,0,160 .7,2,160 ^.8,.6,0 1.5,0,0",
    "R": "^0,2,0 0,0,0 ^0,2,0 0,1,-220 1.3,0,0",
    "S": "^1.2,1.8,0 .5,1.1,200 0,.2,-210",
    "T": "^.7,2,0 .7,0,0 ^0,2,0 1.5,2,0",
    "U": "^0,2,0 0,.6,0 1.3,.6,170 1.3,2,0",
    "V": "^0,2,0 .7,0,0 1.4,2,0",
    "W": "^0,2,0 .4,0,0 1,1.4,0 1.5,0,0 2,2,0",
    "X": "^0,2,0 1.3,0,0 ^1.3,2,0 0,0,0",
    "Y": "^0,2,0 .7,1,0 ^1.4,2,0 .4,0,0",
    "Z": "^0,2,0 1.3,2,0 0,0,0 1.4,0,0",
}
TEXTS = (
    "The garden was wet after the storm, so we stayed in the kitchen and sorted the old letters by year. "
    "Most were from my brother, who wrote every week while he was at sea and never said where he was.",
    "Please send the books by the early train on Friday and keep the receipt for me. I shall be away for "
    "about three weeks, but my neighbour has the key and will gladly take in any parcel that comes.",
    "We walked along the river as far as the mill and found the bridge closed for repair. A farmer showed "
    "us another way through his fields, which brought us back to the village just before dark.",
)


def paragraph(writer: int, text: str, attempt: int = 0, *, capitals: bool = False, letters: int = 50) -> Scan:
    """Return a gray scan of a text in an invented hand, with so many letters a line."""
    light = write_lines(writer, textwrap.wrap(text, letters), attempt, capitals=capitals)
    return Scan(scan_paper(light, DPI, generator("paper", writer, attempt))[..., 1].copy(), float(DPI))


def write_lines(
    writer: int,
    lines: list[str],
    attempt: int = 0,
    *,
    capitals: bool = False,
    pitch_mm: float = 11.0,
    absorbance: tuple[float, float, float] = BLACK,
) -> Floats:
    """Return the share of red, green and blue light that some lines of writing let through."""
    random = generator("handwriting", writer, attempt, lines[0])
    paths = [_line(writer, line.upper() if capitals else line, capitals, random) for line in lines]
    films = [lay_ink(path, 0.38, DPI, random) for path in paths]
    rises = [path.points_mm.imag[path.force > 0].max() for path in paths]
    tops = np.rint((np.arange(len(lines)) * pitch_mm - rises + max(rises)) * DPI / 25.4).astype(int)
    rows = max(top + len(film) for top, film in zip(tops, films, strict=True))
    sheet = np.zeros((rows, max(film.shape[1] for film in films)), np.float32)
    for top, film in zip(tops, films, strict=True):
        sheet[top : top + len(film), : film.shape[1]] += film
    return transmit(cv2.GaussianBlur(sheet, (0, 0), 0.4), absorbance)


def _line(writer: int, text: str, capitals: bool, random: np.random.Generator) -> Path:
    words, left = [], 0.0
    for word in text.split():
        hand = _word(writer, word, capitals)
        path = write(hand, random, _VARIATION)
        points = path.points_mm - 1j * np.mean(path.points_mm.imag[path.force > 0])
        points += 1j * np.mean(hand.targets_mm.imag[hand.on_paper]) + left - points.real[path.force > 0].min()
        left = points.real[path.force > 0].max() + hand.height_mm * random.uniform(1.3, 1.8)
        force = path.force.copy()
        force[[0, -1]] = 0
        words.append((points, path.speed_mm_s, force))
    return Path(*(np.concatenate(each) for each in zip(*words, strict=True)))


def _word(writer: int, word: str, capitals: bool) -> Hand:
    habits = generator("habits", writer)
    slant, breadth, overlap, height_mm = habits.uniform((-0.1, 0.85, 1.15, 1.9), (0.5, 1.15, 1.6, 2.3))
    plans, left = [], 0.0
    for letter in word:
        plan = _letter(writer, letter, capitals).copy()
        plan[:, 0] += left
        left = plan[:, 0].max() + 0.45 if letter.isupper() else plan[-1, 0]
        plans.append(plan)
    x, y, turns, on_paper = np.vstack(plans).T
    targets = (breadth * x + slant * y + 1j * y) * height_mm * (0.8 if capitals else 1)
    force = 1 - 0.2 * np.sin(np.angle(np.diff(targets, prepend=0)))
    return Hand(
        word, targets, np.radians(turns), on_paper > 0, force, 1.0 if capitals else overlap, height_mm
    )


@cache
def _letter(writer: int, letter: str, capitals: bool) -> Floats:
    """Return the writer's own form of a letter."""
    random = generator("letter", writer, letter)
    if letter in _MORE_LETTERS or letter.isupper():
        plan = read_plan((_MORE_LETTERS | _BLOCK_CAPITALS)[letter])
        plan[:, :2] *= 1.25 if letter.isupper() and not capitals else 1
    else:
        plan = letter_plan(letter, random)
        loops, lifts, garland = generator("style", writer).uniform((0.7, 0, -22), (1.15, 0.7, 22))
        body = plan[:, 1].clip(0, 1)
        plan[:, 1] = body + (plan[:, 1] - body) * loops
        plan[:, 2] += garland
        plan[0, 3] = random.random() > lifts
        if letter == "t":
            plan = np.vstack([plan, read_plan("^.2,1.35,0 1.25,1.45,0 ^.9,.1,0")])
    plan[:, :3] += random.normal(0, (0.1, 0.1, 14), (len(plan), 3))
    return plan
