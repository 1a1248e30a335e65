"""A cursive alphabet as plans of movement, and the invented names that are written in it.

A plan is a list of targets "x,y,turn". The pen heads for each along an arc that turns by that many
degrees, anticlockwise. x runs right and y up, in heights of a small letter, from the foot of the letter
before. "^" marks a move through the air.
"""

import numpy as np

from examiner.arrays import Floats

_BOWL = "1.15,1,-50 .35,.1,130"
_LOOP = ".85,2.6,60 .6,0,40"
_STEM = "^.6,2.9,0 .4,-.1,-8"

_PLANS = {
    "a": [f"{_BOWL} 1.2,.95,70 1.25,0,25"],
    "b": [".85,2.6,60 .7,0,65 1.25,1,110 1.5,.7,90"],
    "c": ["1.05,1,-60 .65,0,180"],
    "d": [f"{_BOWL} 1.35,2.4,60 1.3,0,35", f"{_BOWL} 1.25,2.3,45 1.3,0,10"],
    "e": ["1.15,1,80 .85,0,175"],
    "f": [".85,2.6,60 .6,-1.6,30 .65,.2,90 1,.1,30"],
    "g": [f"{_BOWL} 1.2,.95,70 .85,-1.8,-45 1.25,0,-80"],
    "h": [f"{_LOOP} 1.3,1,-50 1.4,0,0", ".65,2.5,30 .6,0,5 1.3,1,-50 1.4,0,0"],
    "i": [".65,1.05,45 .7,0,25"],
    "k": [f"{_LOOP} 1.45,1.1,-50 .7,.5,-80 1.5,0,-20"],
    "l": ["1.05,2.6,55 .9,0,50"],
    "m": [".55,1,-20 .6,0,-25 1.2,1,-40 1.3,0,-25 1.9,.95,-40 2,0,0"],
    "n": [".55,1,-20 .6,0,-25 1.25,1,-40 1.35,0,0", ".6,1,35 .65,0,10 1.3,1,10 1.35,0,20"],
    "o": ["1,1,-40 .65,0,160 .95,1.05,160 1.4,.7,80"],
    "p": [".6,1.15,35 .5,-1.7,0 1.1,1,-35 .8,0,-150 1.45,.05,10"],
    "r": [".6,1.25,40 1.15,.95,50 1.15,0,45", ".55,1,10 .6,0,-10 .95,1.05,-30 1.35,.8,50"],
    "s": [".75,1.25,35 1.05,.1,-35 .45,.1,-80 1.15,0,25"],
    "t": [".7,2.1,35 .7,0,20"],
    "u": [".6,1,45 .7,0,45 1.35,1,55 1.4,0,25"],
    "v": [".5,1,-20 .75,0,15 1.3,1.05,50 1.6,.75,80"],
    "w": [".55,1,40 .65,0,45 1.2,.9,50 1.3,0,40 1.85,1.05,70 2.15,.75,80"],
    "y": [".55,1,10 .65,0,45 1.3,1,50 .95,-1.8,-45 1.35,0,-80"],
    "A": [
        "^0,0,0 1.6,3.1,25 1.9,-.1,8 .5,1.2,70 2.3,.8,20",
        "^1.9,2.8,0 .3,.1,140 1.9,2.6,60 2,0,25",
    ],
    "B": [f"{_STEM} .5,2.5,-10 1.8,2.7,-110 .8,1.5,-80 2,.6,-110 .6,.1,-100 2.1,.2,20"],
    "C": ["^.5,1.9,0 1.9,3,100 .2,1.3,140 1.5,0,100", "^1.9,2.5,0 1,3,130 .3,.5,70 1.6,.1,80"],
    "D": [f"{_STEM} ^-.1,.3,0 2.2,1.3,110 .9,3.1,100 -.5,2.1,70"],
    "E": ["^1.7,2.7,0 .5,2.6,130 1.3,1.65,90 .1,.6,110 1.6,.05,100"],
    "F": ["^1.2,2.8,0 .7,-.1,-20 ^-.2,2.5,0 2.6,3.2,-25 ^.3,1.3,0 1.8,1.5,0"],
    "G": ["^1.9,2.7,0 .2,1.9,160 1.7,1.5,150 1.3,-1.7,-40 1.9,0,-90"],
    "H": [f"{_STEM} ^1.9,3.1,0 1.7,-.1,12 .4,1.4,60 2.2,1,25"],
    "J": ["^1.2,.5,0 1.2,3.1,-110 .8,-1.8,-35 1.5,.1,-90"],
    "K": [f"{_STEM} ^2.1,3,0 .45,1.3,-30 2,0,-15"],
    "L": ["^.2,1.8,0 1.8,3.1,100 .9,.9,50 -.1,0,-80 .5,.5,-120 2,-.1,30"],
    "M": [
        "^0,0,0 .8,3,20 1.2,.4,5 2.1,2.9,10 2.4,0,20",
        "^0,2.3,0 .6,2.9,-90 .5,0,-10 1.4,2.6,-30 1.4,.1,-15 2.2,2.2,-30 2.4,0,10",
    ],
    "N": ["^0,0,0 .6,3,10 1.5,0,10 2.3,3.3,-15"],
    "P": [f"{_STEM} ^-.2,2.1,0 2.1,2.7,-130 .5,1.3,-100"],
    "R": [f"{_STEM} .4,2.4,-15 1.9,2.7,-120 .55,1.4,-80 2.1,0,10"],
    "S": [
        "^1.9,2.7,0 .6,2.3,160 1.6,.6,-20 -.1,.4,-140",
        "^-.2,0,0 1.6,3.1,50 1,1.9,130 1.5,.2,-70 0,.7,-110 1.9,.2,25",
    ],
    "T": ["^1.2,2.8,0 .8,-.1,-15 ^-.5,2.5,0 2.9,3.3,-25 ^1.3,.1,0"],
    "V": ["^0,2.6,0 .5,2.9,-70 .9,-.1,0 2.2,3.3,-20 ^1.4,.1,0"],
    "W": ["^0,2.9,0 .5,0,25 1.3,2,15 1.7,0,25 2.6,3.2,20"],
}

ENDINGS = [
    "1.8,.7,40",
    "4,1.1,25",
    "1.3,.6,50 -7,-1.1,-15",
    "1.2,.5,40 -6,-1,10 2.5,-.6,-12",
    "1.1,.5,40 ^-8,-1.1,0 1.5,-.6,-10",
    "1.5,1.8,120 -4.5,1.9,35",
    "1,.8,30 .2,-2,-50 3,.6,-60",
]
"""Flourishes after the last letter."""

_GIVEN = (
    "Adela Anton Bertil Bridget Carla Conrad Dalia Dorian Edith Emil Fabian Freya Gideon Greta Helena Hugo "
    "Jasper Judith Karin Lena Lionel Marta Milo Nadia Neville Petra Philip Rosalind Rupert Selma Stefan "
    "Thea Tobias Vera Walter"
)
_ROOTS = "Ald Bram Cald Dun Eld Farn Gal Hal Jes Kel Lind Marl Nor Pel Ros Sel Thal Vant Wyl"
_SUFFIXES = "berly bright dahl ecott field greave holt ingby vist ovey stead thorpe wick ybrook"


def invent_name(random: np.random.Generator) -> str:
    """Return a given name and a made-up surname."""
    given, root, suffix = (random.choice(words.split()) for words in (_GIVEN, _ROOTS, _SUFFIXES))
    return f"{given} {root}{suffix}"


def letter_plan(letter: str, random: np.random.Generator) -> Floats:
    """Return the targets of one of the letter's forms."""
    return read_plan(str(random.choice(_PLANS[letter])))


def read_plan(plan: str) -> Floats:
    """Return a row for each target: x, y, turn in degrees, and 1 on paper or 0 in the air."""
    return np.array(
        [[*map(float, target.lstrip("^").split(",")), not target.startswith("^")] for target in plan.split()]
    )
