"""Close-ups: one signature with what lies around it on a form, or a printed thing with no signature."""

import cv2
import numpy as np

from tools.synthetic.composed import artwork, writing
from tools.synthetic.composed.page import BLACK, Page
from tools.synthetic.composed.stock import COVER_PX_PER_MM
from tools.synthetic.composed.writing import pick


def crop(random, stock, shape):
    """Return a crop that just fits so many rows and columns."""
    kind = random.random()
    if kind < 0.88:
        cover = writing.signature(random, stock)
    else:
        cover = writing.legible_name(random, stock) if kind < 0.96 else writing.pen_mark(random)
    height, width = np.array(cover.shape) / COVER_PX_PER_MM * random.uniform(0.7, 1.2)
    cluttered = random.random() < 0.6
    margins = random.uniform(0, (24, 32) if cluttered else (18, 22), (2, 2)) * random.uniform(0.1, 1)
    page = _close_up(random, stock, shape, height + margins[:, 0].sum(), width + margins[:, 1].sum())
    (top, left), foot = margins[0], margins[0, 0] + height
    if cluttered:
        pick(random, (_clutter, _clutter, _cheque_corner))(page, top, left, foot, width)
    page.sign(page.sized(cover, height, width), foot, left + width / 2)
    if kind >= 0.96:
        page.edges.clear()
        page.signed[:] = 0
    return page.press()


def _clutter(page, top, left, foot, width):
    line = foot - page.between(0, 0.4) * (foot - top)
    if page.chance(0.7):
        page.rule(line, page.between(-20, left), page.width * page.between(0.8, 1.5), page.chance(0.3))
    if page.chance(0.2):
        page.frame(
            page.between(-3, top),
            page.between(-3, left),
            page.height * page.between(0.8, 1),
            page.width * 0.95,
        )
    for row in (line + 1, line + 6, top - page.between(2, 9), page.between(0, page.height)):
        if page.chance(0.45):
            page.text(row, page.between(-10, left + 10), page.between(15, 70))
    if page.chance(0.4):
        page.picture(
            artwork.stamp,
            top - page.between(0, 18),
            left + width * page.between(-0.3, 0.8),
            page.between(25, 45),
            60,
        )
    if page.chance(0.1):
        page.picture(artwork.code, page.between(0, foot), left + width * page.between(0.7, 1), 12, 30, BLACK)
    if page.chance(0.15):
        page.figures(*pick(page.random, ((foot + 8, left + 10), (foot, left + width + 4))), 25)


def _cheque_corner(page, top, left, foot, width):
    """Print a tint, and a barcode or a heavy code line where the writing runs into it."""
    if page.chance(0.75):
        page.tint(0.7)
    if page.chance(0.5):
        bars, place = page.art(artwork.code), (foot - page.between(0, 4), left + page.between(0, 0.6) * width)
        if page.chance(0.6):
            bars, place = bars.T.copy(), (top - page.between(-4, 10), left + width - page.between(0, 5))
        page.lay(page.sized(bars, *[page.between(15, 50)] * 2), *place, BLACK)
    else:
        page.text(
            foot - page.between(0, 7), page.between(-10, 15), page.width, page.between(11, 19), "digits"
        )
        page.printed = cv2.dilate(page.printed, np.ones((1 + int(page.between(0, 0.35) * page.px),) * 2))


def printed_crop(random, stock, shape):
    """Return a logo, an emblem, a portrait, a code, a stamp, a few lines of type or a cheque's corner."""
    if random.random() < 0.12:
        page = _close_up(random, stock, shape, random.uniform(20, 45), random.uniform(45, 100))
        _cheque_corner(page, 0.3 * page.height, 0.2 * page.width, 0.7 * page.height, 0.6 * page.width)
        return page.press()
    designs = (artwork.logo,) * 4 + (artwork.portrait,) * 2 + (artwork.code, artwork.stamp, None, None, None)
    if design := pick(random, designs):
        image = artwork.some(random, design, stock)
        size = np.array(image.shape[:2]) * random.uniform(15, 45) / max(image.shape)
        margins = random.uniform(0, 0.6, (2, 2)) * size * random.random()
        named = random.random() < 0.3
        page = _close_up(random, stock, shape, *(size + margins.sum(axis=0) + (0, 45 * named)))
        if image.ndim == 3:
            on_page, part = page.window((image := page.sized(image, *size)).shape, *margins[0])
            page.light[on_page] = image[part]
        else:
            page.lay(page.sized(image, *size), *margins[0], page.pen)
        if named:
            page.text(page.height / 2 - 4, margins[0, 1] + size[1] + 3, 40, page.between(12, 26))
    else:
        lines = pick(random, (1, 1, 2, 3))
        page = _close_up(random, stock, shape, 6 * lines + random.uniform(1, 22), random.uniform(25, 130))
        for line in range(lines):
            top, style = page.height / 2 + 6 * line - 3 * lines, pick(random, ("digits", None))
            page.text(
                top, page.between(0, 8), page.width * page.between(0.6, 0.9), page.between(10, 15), style
            )
        if page.chance(0.3):
            page.rule(page.height / 2 - 3 * lines - 1, 2, page.width - 4)
    return page.press()


def _close_up(random, stock, shape, height, width):
    page = Page(random, stock, 25.4 * min(shape[0] / height, shape[1] / width), height, width)
    page.is_document = False
    if page.chance(0.25):
        page.tint(0.55)
    return page
