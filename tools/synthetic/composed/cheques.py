"""Cheques, filled in by hand or by machine, on real blank designs and on drawn ones; and identity cards."""

import cv2
import numpy as np

from tools.synthetic.composed import artwork, writing
from tools.synthetic.composed.page import BLACK, COLOURS, Page
from tools.synthetic.composed.writing import pick


def real_cheque(random, stock, dpi, signed=0.85):
    blank, width = pick(random, stock.cheques), random.uniform(152, 205)
    page = Page(random, stock, dpi, width * len(blank) / blank.shape[1] * random.uniform(0.95, 1.08), width)
    page.background(np.ascontiguousarray(blank[..., random.permutation(3)]))
    if page.chance(0.9):
        _fill_in(page, _blank_lines(page))
    if page.chance(signed):
        _sign(page, page.height * page.between(0.72, 0.88), width * page.between(0.72, 0.87))
    return page


def _blank_lines(page):
    """Return the (row, left, width) of the printed lines, but for the signature's."""
    gray = cv2.cvtColor(page.light, cv2.COLOR_RGB2GRAY)
    dark = cv2.morphologyEx(gray, cv2.MORPH_BLACKHAT, np.ones((3 + 2 * int(page.px / 5), 1), np.uint8)) > 22
    dark = cv2.morphologyEx(dark.view(np.uint8), cv2.MORPH_CLOSE, np.ones((1, 3), np.uint8))
    lines = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((1, int(18 * page.px)), np.uint8))
    found = []
    for left, row, width, height, _ in cv2.connectedComponentsWithStats(lines)[2][:0:-1] / page.px:
        inside = 0.1 < row / page.height < (0.58 if left + width > 0.62 * page.width else 0.9)
        doubled = any(abs(row - other[0]) < 7 and abs(left - other[1]) < 15 for other in found)
        if inside and height < 1.3 and not doubled:
            found.append((row, left, width))
    return found


def _fill_in(page, lines):
    typed, height = page.chance(0.12), page.between(6, 14)
    for row, left, width in lines:
        foot, start = row + page.between(-1, 3), left + page.between(0, 0.2) * width
        if page.chance(0.15):
            continue
        if typed:
            page.text(row - 5, start, page.between(0.3, 0.7) * width)
        elif width < 55 and page.chance(0.8):
            page.figures(foot - 1, start, 0.85 * width)
        elif page.chance(0.22):
            # A payee is a name, and can look just like a signature.
            for _ in range(1 + (width > 100 and page.chance(0.5))):
                page.write(writing.signature(page.random, page.stock), foot, start, page.between(8, 15), 55)
                start += page.between(45, 60)
        else:
            length = page.between(min(20, 0.5 * width), 0.85 * width)
            page.words(foot, start, length, height)
            if page.chance(0.15):
                page.write(writing.pen_mark(page.random)[:6], foot - 3, start + length, 3, 40)
    if page.chance(0.15):
        crossing = writing.slanted(writing.words(page.random, page.stock, 25), page.between(20, 45))
        page.write(crossing, page.between(14, 24), page.between(1, 15), 20, 25)
    if page.chance(0.15):
        page.write(writing.pen_mark(page.random), page.between(10, 40), page.between(0, 120), 20, 25)
    page.press()


def _sign(page, foot, middle):
    if page.chance(0.25):
        page.next_pen()
    cover = page.signature(page.between(11, 30), page.between(28, 68), legible=0.3)
    left = page.sign(cover, foot, middle)[1]
    if page.chance(0.06):
        page.next_pen()
        cover = page.signature(22, 45)
        page.sign(
            cover, foot + page.between(-3, 3), left - cover.shape[1] / page.px / 2 - page.between(3, 15)
        )
    if page.chance(0.15):
        page.picture(artwork.stamp, foot - page.between(15, 35), middle - page.between(0, 70), 32, 45)


def cheque(random, stock, dpi, signed=0.85):
    width = random.uniform(150, 215)
    page = Page(random, stock, dpi, height := width / random.uniform(2.05, 2.7), width)
    page.points = page.between(6, 10)
    _safety_paper(page)
    start = page.between(4, 16)
    page.picture(artwork.logo, page.between(2, 6), start, page.between(7, 15))
    if page.chance(0.2):
        page.picture(artwork.wordmark, 4, start + 16, page.between(6, 11), 60)
    else:
        page.text(page.between(2, 5), start + 16, page.between(25, 60), page.between(11, 22))
    for line in range(random.integers(4)):
        page.text(4 + 3 * line, 0.42 * width, page.between(20, 45), 6)
    lines = [(height * page.between(0.11, 0.22), width * page.between(0.68, 0.76), 42)]
    if page.chance(0.5):
        for cell in range(8):
            page.frame(lines[0][0] - 5, lines[0][1] + 5 * cell, 5.5, 5)
    else:
        page.rule(*lines[0])
    row, step, dashed = (
        height * page.between(0.23, 0.35),
        height * page.between(0.085, 0.12),
        page.chance(0.2),
    )
    for line in range(pick(random, (2, 3, 3))):
        label, end = (
            page.between(8, 24) * (line < 2),
            width * (page.between(0.68, 0.95) if line < 1 else 0.68),
        )
        page.text(row - 4, start, label)
        page.text(row - 4, end, page.between(0, 22) * (line < 1))
        lines.append((row, start + label, end - start - label))
        page.rule(*lines[-1], dashed)
        row += step
    amount = row - step * page.between(0.8, 1.8), 0.75 * width, 0.2 * width
    page.frame(amount[0] - 8, amount[1], 9, amount[2])
    page.text(amount[0] - 7, amount[1] - 5, 4, 16)
    lines.append(amount)
    if page.chance(0.6):
        page.frame(row - 4, start, 7, page.between(50, 80))
        page.text(row - 3, start + 12, 40, 11, "digits")
    for _ in range(random.integers(5)):
        page.text(
            height * page.between(0.58, 0.8),
            width * page.between(0.03, 0.45),
            page.between(15, 55),
            page.between(5, 10),
        )
    if page.chance(0.35):
        lines.append((height * page.between(0.74, 0.83), start + 8, page.between(40, 65)))
        page.rule(*lines[-1])
    if page.chance(0.4):
        page.picture(
            pick(random, (artwork.logo, artwork.code, artwork.wordmark)),
            0.6 * height,
            width * page.between(0.03, 0.45),
            page.between(8, 18),
            30,
        )
    if page.chance(0.25):
        page.picture(
            artwork.logo, page.between(2, 0.6 * height), width * page.between(0.8, 0.92), page.between(7, 15)
        )
    page.text(
        height - page.between(8, 13),
        width * page.between(0.05, 0.27),
        width * page.between(0.45, 0.65),
        page.between(11, 16),
        "digits",
    )
    foot, middle = height * page.between(0.68, 0.84), width * page.between(0.74, 0.89)
    _signing_place(page, foot, middle)
    page.press()
    if page.chance(0.9):
        _fill_in(page, lines)
    if page.chance(signed):
        _sign(page, foot + page.between(-6, 5), middle + page.between(-12, 8))
    return page


def _safety_paper(page):
    if page.chance(0.92):
        page.tint()
    for _ in range(pick(page.random, (0, 1, 1, 2))):
        watermark = np.multiply(pick(page.random, COLOURS), page.between(0.05, 0.25))
        design = pick(page.random, (artwork.logo, artwork.logo, artwork.wordmark))
        page.picture(
            design, page.between(0, 50), page.between(0, page.width - 30), page.between(20, 60), 90, watermark
        )
    if page.chance(0.55):
        page.light[int((page.height - page.between(12, 17)) * page.px) :] = int(page.between(240, 255))
    if page.chance(0.3):
        page.frame(2, 2, page.height - 4, page.width - 4)
    if page.chance(0.35):
        edge = Page(page.random, page.stock, page.px * 25.4, 4, 0.7 * page.height)
        edge.text(0, 0, edge.width, 6)
        page.lay(np.rot90(edge.printed).copy(), 8, page.between(1, 5), BLACK)


def _signing_place(page, foot, middle):
    if page.chance(0.45):
        page.rule(foot, middle - 28, 56)
    elif page.chance(0.15):
        page.frame(foot - 17, middle - 30, 22, 58)
    for line in range(pick(page.random, (0, 1, 1, 2, 2))):
        page.text(foot + 3.6 * line, middle - page.between(5, 20), page.between(18, 36), page.between(5, 9))
    if page.chance(0.35):
        page.text(
            foot - page.between(12, 22),
            middle - page.between(10, 30),
            page.between(25, 48),
            page.between(6, 10),
        )
    if page.chance(0.35):
        bars = page.sized(np.rot90(page.art(artwork.code)).copy(), page.between(14, 30), 9)
        page.lay(bars, foot - page.between(14, 28), min(middle + page.between(12, 30), page.width - 8), BLACK)


def card(random, stock, dpi, signed=0.5):
    """Return an identity card or a passport's page, nearly twice life size since its print is small."""
    width = random.uniform(120, 170)
    page = Page(random, stock, dpi, height := width / random.uniform(1.4, 1.65), width)
    page.tint(pick(random, (0.05, 0.4)))
    page.points, on_left = page.between(9, 22), page.chance(0.7)
    page.text(page.between(1, 6), page.between(4, 30), page.between(50, 100), page.between(14, 28))
    page.picture(
        artwork.portrait,
        page.between(15, 24),
        7 if on_left else 0.68 * width,
        page.between(0.4, 0.65) * height,
    )
    left, row = 0.4 * width if on_left else 7, page.between(16, 24)
    while row < 0.6 * height:
        page.text(row, left, page.between(18, 60), style=pick(random, ("upper", "title", "digits")))
        row += page.points * page.between(0.42, 0.65)
    for design in (artwork.logo, artwork.logo, artwork.code):
        if page.chance(0.4):
            page.picture(
                design,
                height * page.between(0, 0.8),
                width * page.between(0.5, 0.85),
                page.between(10, 24),
                35,
            )
    if page.chance(0.3):
        page.text(height - 9, 5, width - 10, 14, "digits")
    if page.chance(0.3):
        page.rule(0.86 * height, left, 60)
    if page.chance(signed):
        page.sign(
            page.signature(22, 65, legible=0.15),
            height * page.between(0.8, 0.95),
            width * page.between(0.2, 0.75),
        )
    return page.press()
