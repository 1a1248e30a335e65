"""A ballpoint's line on paper, and a scanner's view of it."""

from dataclasses import dataclass

import cv2
import numpy as np

from examiner.arrays import Floats, Levels
from tools.synthetic.chance import generator, wander
from tools.synthetic.movement import Path

BLUE = (1.25, 1.1, 0.42)
BLACK = (1.1, 1.12, 1.02)
_MARGIN_MM = 3.0
_GROOVES = 6


@dataclass(frozen=True)
class Ballpoint:
    absorbance: tuple[float, float, float]
    """Of red, green and blue light by an ordinary line."""
    width_mm: float


def pen_of(writer: int) -> Ballpoint:
    """Return the pen that this writer's documents are signed with."""
    random = generator("pen", writer)
    return Ballpoint(BLUE if random.random() < 0.6 else BLACK, random.uniform(0.32, 0.42))


def lay_ink(path: Path, width_mm: float, dpi: float, random: np.random.Generator) -> Floats:
    """Return the ink film's thickness, about 1 in an ordinary line, cropped to the writing with a margin.

    The film thins with speed and with a light touch. The ball leaves streaks along the line, and
    drops a blob now and then after a sharp turn.
    """
    px_per_mm = dpi / 25.4
    travelled = path.travelled_mm
    along = np.arange(0, travelled[-1], 0.04)
    points = np.interp(along, travelled, path.points_mm)
    force = np.interp(along, travelled, path.force)
    heading = np.unwrap(np.angle(np.gradient(points)))
    film = force**0.9 * (0.55 + 0.95 / (1 + np.interp(along, travelled, path.speed_mm_s) / 45))
    film *= 1 + 0.1 * wander(along, 2.2, random)
    width = width_mm * (0.5 + 0.5 * np.sqrt(force)) * (1 + 0.04 * wander(along, 1.5, random))

    turning = np.abs(heading - np.roll(heading, 25)) * (force > 0.6) + 1e-9
    for blob in random.choice(len(along), random.poisson(len(along) / 3500), p=turning / turning.sum()):
        swell = np.exp(-0.5 * ((along - along[blob]) / 0.2) ** 2)
        film, width = film * (1 + 1.1 * swell), width * (1 + 0.4 * swell)
    grooves = np.array([wander(along, 7, random) for _ in range(_GROOVES)], np.float32)
    streaks = 1.1 - 0.75 * np.clip(grooves - 0.2, 0, 1.3)

    down = force > 0
    across = np.linspace(-0.5, 0.5, max(_GROOVES, round(2 * width_mm * px_per_mm)))[:, None]
    lanes = cv2.resize(streaks[:, down].T, (len(across), int(down.sum()))).T * (1.1 - 1.2 * across**2)
    spots = (points[down] + 1j * np.exp(1j * heading[down]) * width[down] * across) * px_per_mm
    amounts = lanes * (film * width)[down] * 0.04 * px_per_mm**2 / len(across)
    thickness = _splat(-spots.imag.ravel(), spots.real.ravel(), amounts.ravel(), _MARGIN_MM * px_per_mm)
    thickness = cv2.GaussianBlur(thickness, (0, 0), 0.035 * px_per_mm)
    fibres = texture(thickness.shape, 0.13 * px_per_mm, random)
    # Where the film is thin it reaches only the tops of the paper's fibres.
    return np.asarray((thickness + 0.2 * np.sqrt(thickness) * fibres * (thickness > 0.02)).clip(0))


def transmit(thickness: Floats, absorbance: tuple[float, float, float]) -> Floats:
    """Return the share of red, green and blue light that comes back through an ink film."""
    saturated = 1.15 * thickness / (1 + 0.15 * thickness)
    return np.asarray(cv2.merge([np.exp(-np.float32(each) * saturated) for each in absorbance]))


def scan_paper(light: Floats, dpi: float, random: np.random.Generator) -> Levels:
    """Return the RGB scan of slightly warm, mottled paper that carries these marks (1 is bare)."""
    shape, px_per_mm = light.shape[:2], dpi / 25.4
    grain = 0.004 * texture(shape, 1.5 * px_per_mm, random) + 0.006 * texture(shape, px_per_mm / 7, random)
    paper = (1 + grain) * np.float32(random.uniform(241, 249))
    warmth = random.uniform(0.003, 0.025)
    pixels = light * cv2.merge([paper, paper * (1 - 0.3 * warmth), paper * (1 - warmth)])
    return np.asarray(cv2.convertScaleAbs(pixels))


def _splat(rows: Floats, columns: Floats, amounts: Floats, margin_px: float) -> Floats:
    """Share each amount among the four pixels round its place."""
    row, down = np.divmod(rows - rows.min() + margin_px, 1)
    column, right = np.divmod(columns - columns.min() + margin_px, 1)
    height, width = int(row.max() + margin_px) + 2, int(column.max() + margin_px) + 2
    corner = (row * width + column).astype(int)
    places = np.concatenate([corner, corner + 1, corner + width, corner + width + 1])
    shares = np.concatenate([amounts * a * b for a in (1 - down, down) for b in (1 - right, right)])
    return np.bincount(places, shares, height * width).reshape(height, width).astype(np.float32)


def texture(shape: tuple[int, ...], grain_px: float, random: np.random.Generator) -> Floats:
    """Return noise with a spread of about 1 and a grain of this size."""
    coarse = random.standard_normal([int(side / max(grain_px, 1)) + 2 for side in shape], np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC))
