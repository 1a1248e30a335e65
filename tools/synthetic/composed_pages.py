"""Compose contracts, specimen sheets, cheques and photos around real signatures, to fit and test the finder.

Each function takes a random generator and some files of signatures, and returns a scan, the signatures'
edges (top, left, bottom, right) and a mask of their ink.
"""

import string
from functools import cache
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink

DPI = 200
FACES = (
    "DejaVuSans",
    "DejaVuSans-Bold",
    "DejaVuSans-Oblique",
    "DejaVuSansMono",
    "DejaVuSerif",
    "cmr10",
    "cmtt10",
)
FACES += (
    "DejaVuSerif-Italic",
    "STIXGeneral",
    "STIXGeneralBol",
    "STIXGeneralItalic",
    "STIXGeneralBolIta",
    "cmss10",
)
BLACK, BLUE, NAVY = (1, 1, 1), (1, 0.88, 0.4), (1, 0.95, 0.7)
PENS = (BLACK, BLACK, BLUE, BLUE, NAVY, BLUE, BLACK, (0.3, 1, 0.95))
STAMPS = ((0.2, 0.9, 0.85), (0.55, 0.85, 0.3), BLUE, BLACK, (0.9, 0.4, 0.7))
"""How much red, green and blue each ink absorbs."""


@cache
def font(face, points):
    path = Path(matplotlib.get_data_path(), "fonts", "ttf", f"{face}.ttf")
    return ImageFont.truetype(path, round(points * DPI / 72), layout_engine=ImageFont.Layout.BASIC)


def pick(random, choices):
    return choices[random.integers(len(choices))]


def words(random, count):
    letters = list("eeeeettttaaaoooiiinnnssshhrrddllcumwfgypbvk")
    made = ["".join(random.choice(letters, random.integers(2, 10))) for _ in range(count)]
    made[random.integers(count)] = "".join(random.choice(list(string.digits), 4)) if count > 3 else made[0]
    return " ".join(made).capitalize()


@cache
def strokes(file):
    """Return a file's writing as its cover of the paper at 300 dpi, 0 to 255."""
    ink = extract_ink(decode(file.read_bytes()), Region())
    density = ink.density * cv2.dilate(ink.mask.view(np.uint8), np.ones((3, 3)))
    return cv2.convertScaleAbs(density[ink.bounds], alpha=255 / np.percentile(density[ink.mask], 85))


def signature(random, files, dpi, room_px, scale):
    """Return one signature's cover, 0 to 1: slanted, in another pen, and no larger than `room_px`."""
    cover = np.pad(strokes(pick(random, files)), 150)
    turn = cv2.getRotationMatrix2D((cover.shape[1] / 2, cover.shape[0] / 2), random.normal(0, 5), 1)
    turn[0] += random.normal(-0.1, 0.2) * np.array([0, 1, -cover.shape[0] / 2])
    cover = cv2.warpAffine(cover, turn, cover.shape[::-1])
    cover = cv2.dilate(
        cover, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pick(random, (1, 1, 1, 1, 3, 5)),) * 2)
    )
    left, top, width, height = cv2.boundingRect((cover > 60).view(np.uint8))
    scale = min(scale * dpi / 300, room_px[0] / height, room_px[1] / width)
    cover = np.float32(cover[top : top + height, left : left + width]) / 255
    return cv2.resize(cover, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


class Page:
    def __init__(self, random, files, size=(2339, 1654)):
        self.random, self.files = random, files
        self.printed = Image.new("L", size[::-1])
        self.draw = ImageDraw.Draw(self.printed)
        self.light = np.ones((*size, 3), np.float32)
        self.ink, self.edges = np.zeros(size, np.uint8), []
        self.face, self.points = pick(random, FACES), int(random.integers(8, 14))
        self.next_signer()

    def next_signer(self):
        self.pen, self.scale = pick(self.random, PENS), self.random.uniform(0.5, 1.15)

    def text(self, top, left, count, points=None):
        face = pick(self.random, FACES) if points else self.face
        line = words(self.random, count)
        self.draw.text(
            (left, top),
            line.upper() if self.random.random() < 0.12 else line,
            255,
            font(face, points or self.points),
        )

    def rule(self, top, left, right):
        dash = pick(self.random, (0, 0, 0, 0, 3, 12))
        for start in range(int(left), int(right), dash + 7) if dash else [left]:
            self.draw.line((start, top, start + dash if dash else right, top), 255, 2)

    def lay(self, cover, top, left, ink):
        top, left = (
            int(np.clip(at, 0, room - side))
            for at, room, side in zip((top, left), self.ink.shape, cover.shape, strict=True)
        )
        window = np.s_[top : top + cover.shape[0], left : left + cover.shape[1]]
        self.light[window] *= 1 - cover[..., None] * np.float32(ink)
        return window

    def sign(self, foot, middle, room_px=(300, 680)):
        cover = signature(self.random, self.files, DPI, room_px, self.scale)
        strength = self.random.uniform(0.4, 0.95)
        down, across = self.lay(
            strength * cover, foot - cover.shape[0], middle - cover.shape[1] / 2, self.pen
        )
        self.ink[down, across] |= cover > 0.25
        self.edges.append((down.start, across.start, down.stop, across.stop))

    def stamp(self, row, column, inks=STAMPS):
        random, image = self.random, Image.new("L", (400, 400))
        draw, reach, face = ImageDraw.Draw(image), int(random.integers(95, 195)), pick(random, FACES)
        if random.random() < 0.5:
            low = reach * pick(random, (1, 1, 1, 0.7))
            for inset in (0, 42):
                draw.ellipse(
                    (200 - reach + inset, 200 - low + inset, 200 + reach - inset, 200 + low - inset),
                    None,
                    255,
                    4,
                )
            for angle in range(0, 330 * (low == reach), 15):
                letter = Image.new("L", image.size)
                ImageDraw.Draw(letter).text(
                    (200, 223 - reach), pick(random, string.ascii_uppercase), 255, font(face, 9), "mm"
                )
                image.paste(255, mask=letter.rotate(angle))
        else:
            corner, thick = pick(random, (0, 12, 25)), int(random.integers(3, 8))
            for inset in (0, 12)[: random.integers(1, 3)]:
                frame = (200 - reach + inset, 125 + inset, 200 + reach - inset, 275 - inset)
                draw.rounded_rectangle(frame, corner, None, 255, 2 if inset else thick)
        for top in (165, 200, 235):
            draw.text((200, top), words(random, 2)[: reach // 14].upper(), 255, font(face, 10), "mm")
        cover = np.float32(image.rotate(random.normal(0, 10), Image.Resampling.BILINEAR)) / 255
        cover *= cv2.resize(random.uniform(0.35, 0.95, (9, 9)).astype(np.float32), (400, 400))
        self.lay(cover, row - 200, column - 200, pick(random, inks))

    def scan(self, photo=False, gray=0.35):
        random, (rows, columns) = self.random, self.ink.shape
        self.lay(
            np.float32(self.printed) * np.float32(random.uniform(0.75, 0.95) / 255),
            0,
            0,
            pick(random, (BLACK,) * 5 + (BLUE,)),
        )
        pixels = cv2.convertScaleAbs(
            cv2.multiply(self.light, (*(random.uniform(225, 255) - random.uniform(0, 14, 3)), 0))
        )
        corners = np.float32([(0, 0), (columns, 0), (columns, rows), (0, rows)])
        turn = cv2.getRotationMatrix2D(
            (columns / 2, rows / 2),
            random.normal(0, 2.5 if photo else 0.7),
            random.uniform(0.75, 0.97) if photo else 1,
        )
        moved = cv2.transform(corners[None], turn)[0] + random.normal(0, 0.015 * rows * photo, (4, 2))
        warp = cv2.getPerspectiveTransform(corners, np.float32(moved))
        desk = random.uniform(30, 190) * np.array([1, 0.85, 0.7]) if photo else (250, 250, 250)
        pixels = cv2.warpPerspective(pixels, warp, (columns, rows), borderValue=tuple(desk))
        if photo:
            shade = cv2.resize(
                random.uniform(0.6, 1, (4, 3)).astype(np.float32),
                (columns, rows),
                interpolation=cv2.INTER_CUBIC,
            )
            shadow = cv2.fillPoly(
                np.ones_like(shade), [np.int32(random.uniform(-0.3, 1.3, (3, 2)) * (columns, rows))], 0.65
            )
            pixels = cv2.convertScaleAbs(pixels * (shade * cv2.blur(shadow, (25, 25)))[..., None])
        grain = np.resize(random.normal(0, random.uniform(1, 4), 100_003).astype(np.int16), pixels.shape)
        pixels = cv2.add(
            cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.4, 1.1 if photo else 0.7)),
            grain,
            dtype=cv2.CV_8U,
        )
        pixels = cv2.imdecode(
            cv2.imencode(".jpg", pixels, (cv2.IMWRITE_JPEG_QUALITY, int(random.integers(60, 95))))[1], 1
        )
        if not photo and random.random() < gray:
            pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        edges = []
        for top, left, bottom, right in self.edges:
            points = np.argwhere(self.ink[top:bottom, left:right])[:, ::-1] + np.float32([left, top])
            points = cv2.perspectiveTransform(points[None], warp)[0, :, ::-1]
            edges.append((*points.min(axis=0), *points.max(axis=0)))
        ink = cv2.warpPerspective(self.ink, warp, (columns, rows))
        return Scan(pixels, None if photo else DPI), np.reshape(edges, (-1, 4)), ink


def contract(random, files, photo=False):
    page = Page(random, files)
    page.text(random.uniform(80, 200), random.uniform(150, 600), 2, int(random.integers(14, 36)))
    top, end = 330, random.uniform(400, 1650)
    while top < end:
        page.text(top, 170, max(1, int(random.uniform(110, 150) / page.points * (random.random() > 0.2))))
        top += page.points * 4
    top += random.uniform(0, 150)
    for left in random.permutation([170, 900])[: pick(random, (0, 1, 1, 1, 2, 2))]:
        line = top + random.uniform(120, 260)
        page.text(top, left, 3)
        page.next_signer()
        if random.random() < 0.8:
            page.rule(line, left, left + random.uniform(400, 620))
        page.text(line + 8, left, 3)
        page.text(line + 8 + 4 * page.points, left, 2)
        if random.random() < 0.9:
            page.sign(line + random.uniform(-15, 70), left + random.uniform(220, 330))
        if random.random() < 0.6:
            page.stamp(line - random.uniform(-40, 100), left + random.uniform(200, 620))
    if random.random() < 0.3:
        page.stamp(random.uniform(200, 2100), random.uniform(200, 1400))
    page.text(2200, 700, 3, 8)
    return page.scan(photo)


def specimens(random, files, photo=False):
    page = Page(random, files)
    across, down, ruling = pick(random, (1, 2, 2, 2, 3)), int(random.integers(5, 11)), random.integers(4)
    first, numbered = pick(random, (90, 260, 330)), random.random() < 0.4
    many_signers = random.random() < 0.35
    if first > 200:
        page.text(70, 300, 3, int(random.integers(12, 22)))
        page.text(170, 110, 7)
    width, height = 1460 / across, (2240 - first) / down
    for row, column in np.ndindex(down, across):
        top, left = first + row * height, 100 + column * width
        if ruling < 2:
            page.draw.rectangle(
                (left, top, left + width - 24 * ruling, top + height - 24 * ruling), None, 255, 3
            )
        elif ruling == 2:
            page.rule(top + 0.8 * height, left + 30, left + width - 30)
        if numbered:
            page.draw.text(
                (left + 8, top + 8), f"{row * across + column + 1}.", 255, font(page.face, page.points)
            )
        if random.random() < 0.95:
            middle = left + width * random.uniform(0.45, 0.55)
            if many_signers:
                page.next_signer()
            page.sign(top + height * random.uniform(0.76, 0.9), middle, (0.8 * height, 0.82 * width))
    return page.scan(photo)


def cheque(random, files):
    page = Page(random, files, (int(random.uniform(550, 720)), int(random.uniform(1200, 1600))))
    rows, columns = page.ink.shape
    y, x = np.ogrid[:rows, :columns]
    waves = np.sin(y / random.uniform(1.2, 3) + 4 * np.sin(x / random.uniform(15, 50))).clip(0) ** 3
    page.lay(np.float32(0.08 + waves * random.uniform(0, 0.15)), 0, 0, pick(random, STAMPS))
    page.text(30, 50, 2, int(random.integers(12, 22)))
    for top in (150, 220, 290):
        page.text(top - 35, 50, 5)
        page.rule(top, 50, columns - 400)
    page.draw.rectangle((columns - 350, 160, columns - 50, 240), None, 255, 2)
    page.text(rows - 60, 100, 6, 12)
    page.rule(rows - 110, columns - 560, columns - 50)
    page.sign(rows - random.uniform(70, 120), columns - 300, (200, 520))
    return page.scan()


def block(random, files):
    """Return the foot of a contract: a signature on a line, with a stamp across it."""
    page = Page(random, files, (int(random.uniform(700, 1000)), 1654))
    for top in range(40, 200, 4 * page.points):
        page.text(top, 170, int(130 / page.points))
    line, left = random.uniform(430, 560), random.uniform(150, 850)
    page.text(line - random.uniform(120, 220), left, 3)
    page.rule(line, left, left + random.uniform(400, 620))
    page.text(line + 8, left, 3)
    page.sign(line + random.uniform(-15, 70), left + random.uniform(220, 330))
    others = [ink for ink in STAMPS if np.abs(np.subtract(ink, page.pen)).max() > 0.35]
    page.stamp(line - random.uniform(-40, 100), left + random.uniform(200, 620), others)
    return page.scan(gray=0)


def lone(random, files):
    page = Page(random, files)
    page.sign(random.uniform(300, 2200), random.uniform(400, 1250))
    return page.scan(random.random() < 0.4)


def photo(random, files):
    return pick(random, (contract, contract, specimens))(random, files, photo=True)


def strip(random, files):
    """Cut a row of specimens or a signature block out of its page, through no signature."""
    while True:
        scan, edges, ink = pick(random, (contract, specimens))(random, files)
        if len(edges):
            break
    first = pick(random, edges)
    kept = (
        edges[(edges[:, 0] < first[2]) & (edges[:, 2] > first[0])] if random.random() < 0.6 else first[None]
    )
    top, left = (kept[:, :2].min(axis=0) - random.uniform(8, (70, 200))).clip(0).astype(int)
    bottom, right = (kept[:, 2:].max(axis=0) + random.uniform(8, (70, 200))).astype(int)
    window = np.s_[top:bottom, left:right]
    return Scan(scan.pixels[window].copy(), DPI), kept - (top, left, top, left), ink[window].copy()


KINDS = {
    "contracts": contract,
    "specimen sheets": specimens,
    "photos": photo,
    "cheques": cheque,
    "stamped": block,
    "lone": lone,
    "strips": strip,
}
