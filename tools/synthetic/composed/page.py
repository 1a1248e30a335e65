"""A sheet to print and write on, in millimetres, which remembers where the writing is."""

from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from tools.synthetic.chance import generator
from tools.synthetic.composed import artwork, writing
from tools.synthetic.composed.stock import COVER_PX_PER_MM
from tools.synthetic.composed.writing import noise, pick

BLACK, BLUE, NAVY, RED, GREEN = (
    (1, 1, 1),
    (1, 0.88, 0.4),
    (1, 0.95, 0.7),
    (0.25, 0.95, 0.9),
    (0.9, 0.45, 0.75),
)
"""How much red, green and blue each ink absorbs."""
PENS = (BLACK,) * 7 + (BLUE,) * 5 + (NAVY, NAVY, (0.75, 0.85, 0.35), RED, GREEN)
COLOURS = (RED, (0.55, 0.85, 0.3), BLUE, BLACK, BLACK, GREEN, NAVY, (0.1, 0.5, 0.9))
_EM_PX = 28


@cache
def _long_line(file, style):
    random = generator(Path(file).name)
    text = " ".join(artwork.word(random) for _ in range(60))
    if style == "digits":
        text = "".join(random.choice(list("00001234567890123456789  :"), 300))
    elif "Devanagari" in file:
        text = "".join(each if each == " " else chr(0x0915 + ord(each) - 97) for each in text)
    else:
        text = getattr(text, style)()
    face = writing.font(file, _EM_PX)
    image = Image.new("L", (int(face.getlength(text)), int(1.25 * _EM_PX)))
    ImageDraw.Draw(image).text((0, _EM_PX), text, 255, face, "ls")
    return np.asarray(image)


@lru_cache(3000)
def _line_of_type(file, style, height_px):
    line = _long_line(file, style)
    return cv2.resize(line, (line.shape[1] * height_px // len(line), height_px), interpolation=cv2.INTER_AREA)


class Page:
    def __init__(self, random, stock, dpi, height_mm, width_mm):
        self.random, self.stock, self.px = random, stock, dpi / 25.4
        self.height, self.width = height_mm, width_mm
        shape = max(8, round(height_mm * self.px)), max(8, round(width_mm * self.px))
        self.light = np.full((*shape, 3), 255, np.uint8)
        self.printed, self.signed, self.written = (np.zeros(shape, np.uint8) for _ in range(3))
        self.edges = []
        """Each signature's (top, left, bottom, right), in pixels."""
        self.real_edges = []
        """Those whose ink is missing from `signed`."""
        self.real = False
        """Whether it may hold handwriting that is missing from `written`."""
        self.is_document = True
        self.face, self.points = pick(random, stock.fonts["type"]), random.uniform(8, 14)
        self.next_pen()

    def chance(self, share):
        return self.random.random() < share

    def between(self, least, most):
        return least + (most - least) * self.random.random()

    def next_pen(self):
        self.pen = np.multiply(pick(self.random, PENS), min(1.0, self.between(0.35, 1.5)))

    def art(self, design):
        return artwork.some(self.random, design, self.stock)

    def background(self, pixels):
        how = cv2.INTER_AREA if pixels.shape[1] > self.light.shape[1] else cv2.INTER_LINEAR
        pixels = cv2.resize(pixels, self.light.shape[1::-1], interpolation=how)
        self.light = pixels if pixels.ndim == 3 else cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB)

    def window(self, shape, top, left):
        """Return where an image that is placed there lies on the page, and the part of it that does."""
        spans = []
        for at, side, room in zip((top, left), shape[:2], self.printed.shape, strict=True):
            at = round(at * self.px)
            first = min(max(at, 0), room)
            last = max(min(at + side, room), first)
            spans.append((slice(first, last), slice(first - at, last - at) if last > first else slice(0, 0)))
        return tuple(zip(*spans, strict=True))

    def sized(self, image, height, width):
        """Return an image as large as fits so many millimetres."""
        scale = self.px * min(height / len(image), width / image.shape[1])
        size = [max(1, round(side * scale)) for side in image.shape[1::-1]]
        return cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)

    def lay(self, cover, top, left, ink, *layers):
        on_page, part = self.window(cover.shape, top, left)
        if (cover := cover[part]).size:
            passed = cv2.merge([cv2.convertScaleAbs(cover, alpha=-share, beta=255) for share in ink])
            self.light[on_page] = cv2.multiply(self.light[on_page], passed, scale=1 / 255)
            for layer in layers:
                layer[on_page] = np.maximum(layer[on_page], cover)
        return on_page

    def picture(self, design, top, left, height, width=None, ink=None):
        image = self.sized(self.art(design), height, width or height)
        if image.ndim == 3:
            on_page, part = self.window(image.shape, top, left)
            self.light[on_page] = image[part]
        else:
            self.lay(image, top, left, pick(self.random, COLOURS) if ink is None else ink)

    def text(self, top, left, width, points=None, style=None):
        """Print a line in the page's face, or in another if its size is given."""
        face = pick(self.random, self.stock.fonts["type"]) if points and self.chance(0.6) else self.face
        height = max(3, round((points or self.points) * 0.44 * self.px))
        line = _line_of_type(face, style or pick(self.random, ("lower", "title", "title", "upper")), height)
        length = min(int(width * self.px), line.shape[1])
        start = int(self.between(0, line.shape[1] - length))
        on_page, part = self.window((height, length), top, left)
        self.printed[on_page] = np.maximum(self.printed[on_page], line[:, start : start + length][part])

    def paragraphs(self, top, bottom, left, width):
        """Print running text, and return where it ends."""
        step = self.points * self.between(0.36, 0.58)
        while top < bottom:
            last = self.chance(0.2)
            self.text(
                top, left, width * (self.between(0.1, 0.9) if last else self.between(0.92, 1)), style="lower"
            )
            top += step * (1 + last)
        return top

    def rule(self, top, left, width, dashed=False):
        row, thick = round(top * self.px), self.between(0.15, 0.45) * self.px
        columns = np.arange(
            max(0, int(left * self.px)), min(int((left + width) * self.px), self.printed.shape[1])
        )
        if dashed:
            columns = columns[columns / self.px % self.between(1, 2.5) < 0.7]
        self.printed[max(row, 0) : max(row + max(1, round(thick)), 0), columns] = min(255, int(255 * thick))

    def frame(self, top, left, height, width):
        first, last = (
            np.int32(np.multiply(each, self.px)).tolist()
            for each in ((left, top), (left + width, top + height))
        )
        cv2.rectangle(
            self.printed,
            first,
            last,
            int(self.between(130, 255)),
            max(1, round(self.between(0.2, 0.6) * self.px)),
        )

    def write(self, cover, foot, left, height, width):
        """Write something that is not a signature."""
        cover = self.sized(cover, height, width)
        self.lay(self._inked(cover), foot - len(cover) / self.px, left, self.pen, self.written)

    def words(self, foot, left, width, height=None):
        cover = writing.words(self.random, self.stock, width * self.between(0.75, 1.2))
        self.write(cover, foot, left, height or self.between(7, 13), width)

    def figures(self, foot, left, width):
        self.write(writing.figures(self.random, self.stock), foot, left, self.between(4, 8), width)

    def signature(self, height, width, covers=None, legible=0.0):
        """Return a signature at about its own size, and no larger than the room given."""
        if self.chance(legible):
            cover = writing.legible_name(self.random, self.stock)
        else:
            cover = writing.signature(self.random, self.stock, covers)
        scale = max(self.between(0.5, 1.2) / COVER_PX_PER_MM, self.between(13, 22) / max(cover.shape))
        return self.sized(cover, min(height, scale * len(cover)), min(width, scale * cover.shape[1]))

    def sign(self, cover, foot, middle):
        """Lay a signature, moved so as to be on the page, and return its (top, left, bottom, right)."""
        height, width = np.divide(cover.shape, self.px)
        top = max(0, min(foot - height, self.height - height))
        left = max(0, min(middle - width / 2, self.width - width))
        down, across = self.lay(self._inked(cover), top, left, self.pen, self.signed, self.written)
        self.edges.append((down.start, across.start, down.stop, across.stop))
        return top, left, top + height, left + width

    def _inked(self, cover):
        """Darken strokes that shrinking has thinned, since small writing is made with the same pen."""
        usual = float(cover[cover >= cover.max() / 4].mean()) + 1
        return cv2.convertScaleAbs(cover, alpha=float(np.clip(self.between(80, 170) / usual, 1, 3)))

    def tint(self, strongest=0.4):
        """Colour the paper, and print a security pattern on it."""
        washes = self.between(175, 250) + self.random.normal(0, self.between(2, 14), (2, 4, 3))
        washes = np.uint8((washes + self.random.normal(0, 14, 3)).clip(0, 255))
        self.light = cv2.resize(washes, self.light.shape[1::-1])
        if self.chance(0.8):
            zoom = self.between(4, 8)
            pattern = self.art(artwork.tint)[: int(self.height * zoom) + 1, : int(self.width * zoom) + 1]
            pattern = cv2.resize(pattern, self.light.shape[1::-1], interpolation=cv2.INTER_AREA)
            self.lay(pattern, 0, 0, np.multiply(pick(self.random, COLOURS), self.between(0.05, strongest)))

    def press(self):
        """Put what has been printed so far on the paper, as light or as heavy as presses and copiers do."""
        printed = cv2.convertScaleAbs(self.printed, alpha=self.between(0.7, 1.7))
        if self.chance(0.25):
            printed = cv2.multiply(
                printed, (1 + 0.35 * noise(self.random, printed.shape, 1.5)), dtype=cv2.CV_8U
            )
        self.lay(printed, 0, 0, pick(self.random, (BLACK,) * 6 + (NAVY, BLUE)))
        self.printed[:] = 0
        return self
