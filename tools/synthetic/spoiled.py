"""Simulated ways in which a gray scan loses its ink density or part of its writing.

Each takes a scan and a random generator. Lengths are in pixels at 300 dpi.
"""

import io

import cv2
import numpy as np
from PIL import Image, ImageFilter

from examiner.formats.scan import Scan
from examiner.validation.conditions import treat


def resized(pixels, factor):
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=how)


def jpeg(pixels, quality):
    data = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(quality)])[1]
    return cv2.imdecode(data, cv2.IMREAD_UNCHANGED)


def levels(values):
    return np.rint(values).clip(0, 255).astype(np.uint8)


def black(scan, dpi, shift=0):
    """Return 1 where a black-and-white scan at this resolution has ink."""
    gray = resized(scan.pixels, dpi / scan.dpi)
    return np.float32(gray <= cv2.threshold(gray, 0, 255, cv2.THRESH_OTSU)[0] + shift)


def grain(shape, sigma_px, random):
    field = cv2.GaussianBlur(random.standard_normal(shape, np.float32), (0, 0), sigma_px)
    return field / field.std()


def scanned(cover, cover_dpi, random):
    """Return a gray scan of toner that covers this share of each place."""
    dpi = float(random.choice([200, 300, 300, 400, 600]))
    cover = cv2.GaussianBlur(cover, (0, 0), random.uniform(0.4, 1.0) * cover_dpi / max(dpi, 300))
    cover = resized(cover, dpi / cover_dpi)
    paper, toner = random.uniform(225, 255), random.uniform(10, 80)
    pixels = levels(paper - (paper - toner) * cover + random.normal(0, random.uniform(1, 4), cover.shape))
    return Scan(jpeg(pixels, random.uniform(70, 95)) if random.random() < 0.5 else pixels, dpi)


def original_on_the_same_scanner(scan, random):
    """No copy: the control for the simulated scanner."""
    return scanned(1 - resized(scan.pixels, 600 / scan.dpi) / np.float32(np.median(scan.pixels)), 600, random)


def original_with_contrast_raised(scan, random):
    """No copy: a third of the ink is clipped to black."""
    darkest, paper = np.percentile(scan.pixels[black(scan, scan.dpi) > 0], 33), np.median(scan.pixels)
    return Scan(levels((scan.pixels - darkest) * 255 / (paper - darkest)), scan.dpi)


def one_bit_jpeg(scan, random):
    return Scan(jpeg(levels(255 - 255 * black(scan, 300)), random.uniform(50, 95)), 300.0)


def one_bit_enlarged(scan, random):
    factor = random.uniform(1.2, 2)
    return Scan(resized(levels(255 - 255 * black(scan, 200)), factor), 200 * factor)


def one_bit_reduced(scan, random):
    factor = random.choice([0.75, random.uniform(max(0.5, 200 / scan.dpi), 0.95)])
    return Scan(resized(levels(255 - 255 * black(scan, scan.dpi)), factor), scan.dpi * factor)


def photocopy(scan, random):
    toner = cv2.GaussianBlur(black(scan, 600, random.uniform(-10, 20)), (0, 0), 1)
    toner = np.float32(toner + 0.08 * grain(toner.shape, 1, random) > random.uniform(0.35, 0.55))
    return scanned(toner * (1 + random.uniform(0, 0.05) * grain(toner.shape, 2, random)), 600, random)


def printed_fax(scan, random):
    return scanned(
        cv2.resize(black(scan, 200), None, fx=3, fy=3, interpolation=cv2.INTER_NEAREST), 600, random
    )


def flat_colour(scan, random):
    """As a program draws a stroke: any one tone, with smooth edges."""
    return Scan(levels(255 - random.uniform(100, 255) * resized(black(scan, 900), 1 / 3)), 300.0)


def layered(scan, random):
    """As a compact PDF stores a scan: a 1-bit mask chooses between coarse layers of ink and paper."""
    gray, mask = np.float32(resized(scan.pixels, 300 / scan.dpi)), black(scan, 300)
    ink, paper = (
        cv2.GaussianBlur(gray * part, (0, 0), sigma) / (cv2.GaussianBlur(part, (0, 0), sigma) + 1e-6)
        for part, sigma in ((mask, random.uniform(1, 4)), (1 - mask, 3))
    )
    return Scan(levels(np.where(mask > 0, ink, paper)), 300.0)


def one_bit_straightened(scan, random):
    image = Image.fromarray(levels(255 - 255 * black(scan, 300)))
    image = image.rotate(random.uniform(0.5, 4), Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    size = [round(0.8 * side) for side in image.size]
    return Scan(np.asarray(image.resize(size, Image.Resampling.LANCZOS)), 240.0)


def copy_rescanned(scan, random):
    name = str(random.random())
    return treat(treat(scan, "copied", name), "rescanned", name)


def analogue_copy(scan, random):
    """A steep tone curve and no threshold, with specks of missing toner, on a scanner that sharpens."""
    gray = np.float32(resized(scan.pixels, 600 / scan.dpi))
    middle = cv2.threshold(scan.pixels, 0, 255, cv2.THRESH_OTSU)[0]
    toner = 0.5 - 0.5 * np.tanh((gray - middle + 6 * grain(gray.shape, 0.8, random)) / random.uniform(5, 15))
    toner *= random.random(gray.shape) > random.uniform(0, 0.06)
    image = Image.fromarray(levels(245 - random.uniform(170, 225) * toner)).filter(
        ImageFilter.GaussianBlur(1.4)
    )
    image = image.reduce(2).filter(ImageFilter.UnsharpMask(1.5, int(random.uniform(0, 60)), 0))
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=85)
    return Scan(np.asarray(Image.open(buffer)), 300.0)


def copy_of_a_copy(scan, random):
    return photocopy(printed_fax(scan, random), random)


COPIES = [one_bit_jpeg, one_bit_enlarged, one_bit_reduced, photocopy, printed_fax, flat_colour, layered]
HELD_OUT_COPIES = [one_bit_straightened, copy_rescanned, analogue_copy, copy_of_a_copy]
"""No setting was chosen on these."""
