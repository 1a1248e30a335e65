"""A handwritten will with a later addition in another hand, and letters by its possible writers."""

import textwrap

from examiner.arrays import Levels
from tools.synthetic.handwriting import TEXTS, write_lines
from tools.synthetic.pen import BLACK, BLUE
from tools.synthetic.sheet import BOLD, Sheet
from tools.synthetic.signing import sign

_WILL = (
    "This is my last will. I revoke every will that I have made before. I appoint my old friend and "
    "neighbour "
    "to carry out my wishes. I leave my house and garden to my daughter, and my books and papers to the "
    "village school. My savings are to be shared equally among my three grandchildren when they come of age."
)
_ADDITION = "On further thought I leave the house and all that is in it to my nephew, who has cared for me."
_LETTERS_A_LINE, _PITCH_MM, _LEFT_MM, _TOP_MM = 44, 13.0, 16.0, 36.0


def will(testator: int, other: int) -> Levels:
    """Return the scan of the will, on ruled paper. Its last lines above the signature are the other's."""
    sheet = _ruled("will", "Last will and testament")
    lines, added = (textwrap.wrap(text, _LETTERS_A_LINE) for text in (_WILL, _ADDITION))
    sheet.lay(_LEFT_MM, _TOP_MM, write_lines(testator, lines, pitch_mm=_PITCH_MM, absorbance=BLUE))
    below = _TOP_MM + len(lines) * _PITCH_MM
    sheet.lay(_LEFT_MM, below, write_lines(other, added, pitch_mm=_PITCH_MM, absorbance=BLUE))
    sheet.lay(100, below + (len(added) + 1.5) * _PITCH_MM, sign(testator, 100, False, 300))
    return sheet.scan()


def letter(writer: int, number: int) -> Levels:
    """Return the scan of the upper part of a sheet with one of the writer's notes."""
    sheet = Sheet(f"letter {writer} {number}")
    lines = textwrap.wrap(TEXTS[number], _LETTERS_A_LINE)
    sheet.lay(_LEFT_MM, 10, write_lines(writer, lines, number, pitch_mm=_PITCH_MM, absorbance=BLACK))
    return sheet.scan()[:1080]


def _ruled(name: str, title: str) -> Sheet:
    sheet = Sheet(name)
    sheet.text(105, 24, title, 16, BOLD, centred=True)
    for line in range(16):
        sheet.rule(14, _TOP_MM + 11.5 + line * _PITCH_MM, 196, _TOP_MM + 11.5 + line * _PITCH_MM)
    return sheet
