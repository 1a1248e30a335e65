"""Letters, contracts, forms and specimen sheets, drawn or made from real pages."""

import cv2
import numpy as np

from tools.synthetic.composed import artwork, writing
from tools.synthetic.composed.page import BLACK, Page
from tools.synthetic.composed.stock import COVER_PX_PER_MM
from tools.synthetic.composed.writing import noise, pick


def real_page(random, stock, dpi):
    """Return a real page, often with other signatures in place of its own, and with notes added."""
    name, pixels, edges = pick(random, stock.pages)
    height, width = np.array(pixels.shape[:2]) / COVER_PX_PER_MM * random.uniform(0.93, 1.07, 2)
    page = Page(random, stock, dpi, height, width)
    page.background(pixels)
    page.real, is_letter = True, name.startswith("letter")
    page.pen = np.array(BLACK) * page.between(0.7, 1)
    resigned = is_letter and page.chance(0.55)
    for box in edges * np.tile(np.divide(page.light.shape[:2], pixels.shape[:2]), 2):
        if resigned:
            top, left, bottom, right = box.astype(int)
            page.light[max(top - 1, 0) : bottom + 2, max(left - 1, 0) : right + 2] = 255
            if page.chance(0.6):
                page.text(bottom / page.px - page.between(3, 6), left / page.px + 3, page.between(25, 45))
            if page.chance(0.9):
                page.sign(
                    page.signature(26, 75, legible=0.12), bottom / page.px, (left + right) / 2 / page.px
                )
        else:
            page.edges.append(box)
            page.real_edges.append(box)
    if is_letter:
        for _ in range(pick(random, (0, 0, 1, 2))):
            top, left = height * page.between(0.35, 0.88), width * page.between(0.1, 0.6)
            if (
                page.light[page.window((int(36 * page.px), int(75 * page.px)), top - 4, left - 4)[0]].mean()
                > 252
            ):
                _closing(page, top, left)
        _notes(page)
    return page.press()


def letter(random, stock, dpi, signed=0.9):
    page = Page(random, stock, dpi, *pick(random, ((297, 210), (279, 216))))
    if page.chance(0.08):
        page.tint(0.2)
    margin, top = page.between(15, 38), page.between(10, 25)
    if page.chance(0.65):
        _letterhead(page)
        top = page.between(42, 60)
        for line in range(random.integers(6)):
            page.text(top + 4.5 * line, margin, page.between(20, 65))
        top += 30
    end = page.between(top + 8, 225)
    if page.chance(0.12):
        top = _handwritten(page, top, end, margin)
    elif page.chance(0.15):
        top = _form(page, top, end, margin)
    else:
        top = page.paragraphs(top, end, margin, page.width - 2 * margin)
    top += page.between(0, 14)
    layout = random.random()
    if layout < 0.45:
        top = _closing(page, top, pick(random, (margin, page.between(95, 130))), signed)
    else:
        columns = pick(random, ([margin], [112], [70], [margin, 115], [margin, 115], [12, 76, 140]))
        rows = pick(random, (1, 1, 2, 2, 3, 4))
        top = max(_signers(page, top, left, rows, min(80, 170 / len(columns)), signed) for left in columns)
    if page.chance(0.4):
        page.paragraphs(top + 8, top + page.between(9, 40), margin, page.between(15, 140))
    if page.chance(0.4):
        page.text(page.height - page.between(10, 20), page.between(20, 90), page.between(20, 110), 7)
    _notes(page)
    if page.chance(0.15):
        _copier_dirt(page)
    return page.press()


def _letterhead(page):
    left = page.between(12, 130)
    if page.chance(0.6):
        design = pick(page.random, (artwork.logo,) * 5 + (artwork.portrait, artwork.code))
        page.picture(design, page.between(6, 16), page.between(10, 175), page.between(12, 32))
    if page.chance(0.45):
        page.picture(artwork.wordmark, page.between(8, 22), left, page.between(6, 20), 90)
    else:
        page.text(page.between(10, 22), left, page.between(35, 90), page.between(13, 32))
    page.text(page.between(32, 38), left, page.between(30, 80), 7)


def _handwritten(page, top, end, margin):
    step, ruled = page.between(8, 13), page.chance(0.3)
    while top < end:
        top += step
        if ruled:
            page.rule(top - 2, 8, page.width - 16)
        page.words(
            top,
            margin,
            (page.width - 2 * margin) * (page.between(0.2, 0.8) if page.chance(0.2) else 1),
            1.2 * step,
        )
    return top + 3


def _form(page, top, end, margin):
    step, boxed = page.between(9, 15), page.chance(0.4)
    while top < end:
        top += step
        label = page.between(15, 45)
        page.text(top - 5, margin, label)
        if boxed:
            page.frame(top - step + 1, margin - 1, step, page.width - 2 * margin)
        else:
            page.rule(top, margin + label, page.width - 2 * margin - label)
        if page.chance(0.6):
            page.words(top + 1, margin + label + 4, page.between(20, 100))
        elif page.chance(0.6):
            page.figures(top, margin + label + 4, 35)
    return top + 6


def _closing(page, top, left, signed=0.92):
    """Close a letter with a greeting, a signature and a typed name, and return where that ends."""
    gap = page.between(11, 24)
    if page.chance(0.85):
        page.text(top, left, page.between(18, 42), style="lower")
    if page.chance(0.2):
        page.rule(top + gap, left, page.between(45, 70))
    for line in range(pick(page.random, (0, 1, 1, 2, 2, 3))):
        page.text(top + gap + 4.4 * line, left, page.between(22, 55))
    if page.chance(signed):
        cover = page.signature(gap * page.between(0.9, 1.7), 80, legible=0.12)
        foot = top + 2 + gap / 2 + len(cover) / page.px / 2 + page.between(-2, 3)
        page.sign(cover, foot, left + cover.shape[1] / page.px / 2 + page.between(-9, 9))
    return top + gap + 12


def _signers(page, top, left, rows, width, signed):
    """Rule a column of lines to sign on, often so close that the signatures touch."""
    step, dashed, ruled = page.between(11, 28), page.chance(0.25), page.chance(0.85)
    page.text(top, left, page.between(0, 55))
    top += max(0, 20 - step)
    for _ in range(rows):
        if (top := top + step) > page.height - 10:
            break
        page.next_pen()
        if ruled:
            page.rule(top, left, width, dashed)
        page.text(top + 0.5, left + page.between(0, 10), page.between(20, 50))
        if page.chance(signed):
            cover = page.signature(step * page.between(0.9, 1.7), width, legible=0.08)
            if page.chance(0.04):
                cover = page.sized(
                    writing.name_in_script(page.random, page.stock), page.between(7, 12), width
                )
            foot = top + len(cover) / page.px * page.between(-0.05, 0.35)
            right = page.sign(cover, foot, left + width * page.between(0.35, 0.6))[3]
            if page.chance(0.15) and right < left + width:
                page.figures(top, right + page.between(5, 25), 26)
            elif page.chance(0.07) and right < left + 0.7 * width:
                page.next_pen()
                cover = page.signature(step, 45)
                page.sign(cover, foot, right + cover.shape[1] / page.px / 2 + page.between(-2, 8))
        if page.chance(0.08):
            for line in range(3):
                page.text(top - 14 + 4 * line, left + page.between(5, 12), page.between(30, 45), 11)
        if page.chance(0.22):
            page.picture(
                artwork.stamp, top - page.between(8, 30), left + page.between(0, 55), page.between(25, 45), 55
            )
    if page.chance(0.2):
        top += page.between(11, 16)
        page.text(top - 4, left, 11)
        page.rule(top, left + 12, 40)
        page.figures(top, left + 15, 32)
    return top + 6


def _notes(page):
    """Add what readers and clerks leave on a page, clear of its signatures."""
    for _ in range(pick(page.random, (0, 0, 1, 1, 2, 3))):
        foot = page.height * (page.between(0.04, 0.25) if page.chance(0.6) else page.between(0.1, 0.98))
        left, kind = page.between(2, page.width - 45), page.random.random()
        if page.signed[
            page.window((int(60 * page.px), int(90 * page.px)), foot - 35, left - 15)[0]
        ].any() or any(abs(box[2] / page.px - foot) < 35 for box in page.real_edges):
            continue
        if kind < 0.45:
            angle_deg = page.between(-5, 35) * page.chance(0.6)
            for line in range(pick(page.random, (1, 1, 2, 3))):
                cover = writing.slanted(
                    writing.words(page.random, page.stock, page.between(14, 55)), angle_deg
                )
                size = np.array(cover.shape) / COVER_PX_PER_MM * page.between(0.9, 1.4)
                page.write(cover, foot + 9 * line, left + 3 * line, *size)
        elif kind < 0.6:
            page.figures(foot, left, 35)
        elif kind < 0.8:
            page.write(writing.pen_mark(page.random), foot, left, page.between(8, 35), 45)
        else:
            page.picture(
                pick(page.random, (artwork.stamp, artwork.logo)), foot - 25, left, page.between(15, 42), 55
            )


def _copier_dirt(page):
    shape = page.printed.shape
    dirt = noise(page.random, shape) + page.between(0.2, 0.9) * noise(page.random, shape, 40 * page.px)
    page.printed = cv2.max(page.printed, np.uint8(200) * (dirt > page.between(1.6, 2.6)))


def specimen_sheet(random, stock, dpi):
    page = Page(random, stock, dpi, 297, 210)
    across, down, ruling = pick(random, (1, 2, 2, 2, 3)), int(random.integers(4, 12)), random.integers(4)
    first, numbered, many_signers = pick(random, (12, 33, 42)), page.chance(0.4), page.chance(0.35)
    if first > 20:
        page.text(9, 38, 80, page.between(12, 22))
        page.text(22, 14, 90)
        if page.chance(0.4):
            page.words(27, 120, 50)
    width, height, covers = 186 / across, (284 - first) / down, writing.signer(random, stock)
    for row, column in np.ndindex(down, across):
        top, left = first + row * height, 12 + column * width
        if ruling < 2:
            page.frame(top, left, height - 3 * ruling, width - 3 * ruling)
        elif ruling == 2:
            page.rule(top + 0.8 * height, left + 4, width - 8)
        if numbered:
            page.text(top + 1, left + 1, 4, style="digits")
        if many_signers:
            page.next_pen()
        if page.chance(0.93):
            cover = page.signature(
                page.between(0.7, 1) * height, 0.88 * width, None if many_signers else covers
            )
            foot = top + height * page.between(0.45, 0.6) + len(cover) / page.px / 2
            page.sign(cover, foot, left + width * page.between(0.45, 0.55))
    return page.press()


def touching_signers(random, stock, dpi, one_name_share=0.0):
    """Return the foot of a contract on which two signatures touch, one above the other or side by side.

    On `one_name_share` of the pages a single large name takes their place.
    """
    page = Page(random, stock, dpi, random.uniform(80, 130), random.uniform(95, 200))
    page.points = page.between(9, 16)
    foot = page.paragraphs(4, page.between(8, page.height - 60), 6, page.width - 12) + page.between(18, 28)
    stacked = page.chance(0.75) or page.width < 130
    middle = page.between(32, page.width - (32 if stacked else 90))
    cover, ruled, named = page.signature(28, 75, legible=0.1), page.chance(0.6), page.chance(0.45)
    if one_name := page.chance(one_name_share):
        cover = page.sized(writing.signature(random, stock), page.between(22, 45), page.between(60, 115))
    for _ in range(1 if one_name else 2):
        top, left, bottom, right = page.sign(cover, foot, middle)
        line = bottom - (bottom - top) * page.between(0.1, 0.35)
        if ruled:
            page.rule(line, left - page.between(0, 10), right - left + page.between(5, 25))
        if named:
            page.text(line, left + page.between(0, 8), page.between(20, 40))
        if page.chance(0.7):
            page.next_pen()
        cover = page.signature(28, 75, legible=0.1)
        height, width = np.divide(cover.shape, page.px)
        if stacked:
            foot = bottom + height - min(height, bottom - top) * page.between(0, 0.45)
            middle += page.between(-10, 10)
        else:
            middle, foot = right + width / 2 - page.between(-2, 3), foot + page.between(-4, 4)
    return page.press()


def bare_page(random, stock, dpi):
    """Return a sheet or a strip with a signature or two, and little else."""
    strip = random.random() < 0.5
    page = Page(
        random, stock, dpi, *((random.uniform(25, 70), random.uniform(150, 210)) if strip else (297, 210))
    )
    for middle in (0.22, 0.78) if strip else (page.between(0.2, 0.8),):
        foot = page.height * page.between(0.6 if strip else 0.15, 0.92)
        if page.chance(0.4):
            page.rule(foot - 2, middle * page.width - 32, 64)
        page.sign(page.signature(min(40, 0.85 * page.height), 62), foot, middle * page.width)
        if page.chance(0.5):
            page.next_pen()
    return page.press()
