"""Cheques as most people write them: in one hand and one pen, and signed with a small, legible name.

The finder is measured on these and not fitted on them.
"""

from dataclasses import replace

import numpy as np

from tools.synthetic.composed import artwork, cheques, writing
from tools.synthetic.composed.page import BLACK, BLUE, COLOURS, NAVY, Page
from tools.synthetic.composed.writing import pick

_LINES_OF_A_HAND = 3


def on_real_blank(random, stock, dpi):
    page = cheques.real_cheque(random, _one_hand(random, stock), dpi, signed=0)
    _sign(page, page.height * page.between(0.7, 0.8), page.width * page.between(0.72, 0.85))
    return page


def clearing_cheque(random, stock, dpi, signed=1):
    """Return a cheque of 202 × 92 mm with no line to sign on, as banks in India and Britain issue."""
    page = Page(random, _one_hand(random, stock), dpi, 92, 202)
    page.points, page.pen = (
        page.between(7, 9),
        np.multiply(pick(random, (BLACK, BLUE, NAVY)), page.between(0.5, 1)),
    )
    page.tint(0.2)
    page.picture(
        artwork.logo,
        page.between(15, 40),
        page.between(40, 150),
        40,
        60,
        0.1 * np.array(pick(random, COLOURS)),
    )
    page.light[int(77 * page.px) :] = 250
    page.picture(artwork.logo, 3, 9, 9)
    page.text(3, 20, 40, 18)
    for line in range(2):
        page.text(3 + 3 * line, 68, 55, 6)
    for cell in range(8):
        page.frame(5, 155 + 5 * cell, 5, 5)
    for row, left, width in ((23, 18, 155), (32, 26, 170), (41, 9, 135)):
        page.text(row - 4, 9, left - 10)
        page.rule(row, left, width)
    page.text(19, 175, 22)
    page.frame(34, 150, 8, 47)
    page.frame(45, 9, 6, 70)
    page.text(46, 22, 45, 11, "digits")
    page.text(70, 50, 70, 7)
    page.text(81, 50, 105, 14, "digits")
    name_row = page.between(66, 72)
    page.text(name_row, page.between(155, 170), page.between(20, 30), 7, "upper")
    page.text(name_row + 3, 172, 22, 6)
    if page.chance(0.4):
        page.lay(
            page.sized(np.rot90(page.art(artwork.code)).copy(), 24, 7), 45, page.between(188, 195), BLACK
        )
    page.press()
    page.figures(10.5, 156, 38)
    page.words(24, page.between(22, 45), page.between(35, 80), 10)
    page.words(33, page.between(28, 45), page.between(60, 120), 10)
    if page.chance(0.4):
        page.words(42, page.between(12, 30), page.between(20, 60), 10)
    page.figures(41.5, page.between(156, 165), 32)
    if page.chance(signed):
        _sign(page, name_row + page.between(-8, 1.5), page.between(162, 182))
    return page


def on_a_sheet(random, stock, dpi):
    """Return a cheque as a flatbed scans it: somewhere on an empty A4 page."""
    cheque = pick(random, (on_real_blank, clearing_cheque))(random, stock, dpi)
    page = Page(random, stock, dpi, 297, 210)
    top, left = page.between(0, 190) * page.chance(0.5), page.between(0, 210 - cheque.width)
    (down, across), part = page.window(cheque.light.shape, top, left)
    page.light[down, across] = cheque.light[part]
    page.edges = [np.add(box, (down.start, across.start) * 2) for box in cheque.edges]
    return page


def _one_hand(random, stock):
    first = random.integers(len(stock.lines) - _LINES_OF_A_HAND)
    return replace(stock, lines=stock.lines[first : first + _LINES_OF_A_HAND])


def _sign(page, foot, middle):
    name = writing.legible_name if page.chance(0.7) else writing.signature
    page.sign(
        page.sized(name(page.random, page.stock), page.between(7, 14), page.between(16, 38)), foot, middle
    )
