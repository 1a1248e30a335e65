"""Treatments that change a signature's geometry, or leave only a part of it."""

import cv2
import numpy as np

from examiner.arrays import Floats
from examiner.formats.scan import Scan
from examiner.validation.sheet import SignedSheet

_CUT_SHARE = 0.3
_FIRST_NAME_ENDS = (0.3, 0.55)
"""Between these shares of the writing's width."""
_INITIAL_SHARE = 0.16
_MARGIN_MM = 3


def turn(scan: Scan, random: np.random.Generator) -> Scan:
    """Turned by any angle."""
    matrix = cv2.getRotationMatrix2D((0, 0), random.uniform(-180, 180), 1)
    return _warped(scan, _corners(scan) @ matrix[:, :2].T, random)


def turn_sideways(scan: Scan, random: np.random.Generator) -> Scan:
    return Scan(np.ascontiguousarray(np.rot90(scan.pixels, random.choice([1, 3]))), scan.dpi)


def mirror(scan: Scan, random: np.random.Generator) -> Scan:
    return Scan(np.ascontiguousarray(scan.pixels[:, ::-1]), scan.dpi)


def squeeze(scan: Scan, random: np.random.Generator) -> Scan:
    """The width or the height brought to 0.6 to 0.8."""
    return _warped(scan, _corners(scan) * random.permutation([1, random.uniform(0.6, 0.8)]), random)


def photograph_askew(scan: Scan, random: np.random.Generator) -> Scan:
    """Seen 20° to 45° off the vertical, from any side and from close by. A photograph has no scale."""
    corners = _corners(scan)
    corners -= corners.mean(axis=0)
    side, tilt = random.uniform(0, 2 * np.pi), np.radians(random.uniform(20, 45))
    away = np.array([np.cos(side), np.sin(side)])
    along = (corners @ away)[:, None]
    distance = random.uniform(3, 5) * np.abs(corners).max()
    seen = (corners + (np.cos(tilt) - 1) * along * away) / (1 + along * np.sin(tilt) / distance)
    roll = cv2.getRotationMatrix2D((0, 0), random.uniform(-10, 10), 1)[:, :2]
    return Scan(_warped(scan, seen @ roll.T, random).pixels, None)


def cut_end(scan: Scan, random: np.random.Generator) -> Scan:
    """The image's edge takes 30% off the left or the right of the writing."""
    left, _, width, _ = SignedSheet(scan).extent
    lost = round(_CUT_SHARE * width)
    kept = slice(left + lost, None) if random.random() < 0.5 else slice(left + width - lost)
    return Scan(np.ascontiguousarray(scan.pixels[:, kept]), scan.dpi)


def keep_first_name(scan: Scan, random: np.random.Generator) -> Scan:
    """The writing to the left of the emptiest column near its middle."""
    sheet = SignedSheet(scan)
    return _side_by_side(sheet, [(sheet.extent[0], _name_gap(sheet))], random)


def keep_initials(scan: Scan, random: np.random.Generator) -> Scan:
    """The first sixth of the writing, and as much of what follows the first name."""
    sheet = SignedSheet(scan)
    left, _, width, _ = sheet.extent
    gap, letter = _name_gap(sheet), max(1, round(_INITIAL_SHARE * width))
    second = gap + int(sheet.writing[:, gap:].any(axis=0).argmax())
    return _side_by_side(sheet, [(left, left + letter), (second, second + letter)], random)


def _corners(scan: Scan) -> Floats:
    rows, columns = scan.pixels.shape[:2]
    return np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)], float)


def _warped(scan: Scan, corners: Floats, random: np.random.Generator) -> Scan:
    """Return the scan with its corners moved to these, on paper that holds them all."""
    sheet = SignedSheet(scan)
    corners = corners - corners.min(axis=0)
    columns, rows = np.ceil(corners.max(axis=0)).astype(int).tolist()
    matrix = cv2.getPerspectiveTransform(_corners(scan).astype(np.float32), corners.astype(np.float32))
    paper = sheet.blank(rows, columns, random)
    cv2.warpPerspective(sheet.gray, matrix, (columns, rows), paper, cv2.INTER_LINEAR, cv2.BORDER_TRANSPARENT)
    return sheet.rescanned(paper)


def _name_gap(sheet: SignedSheet) -> int:
    left, _, width, _ = sheet.extent
    first, last = (left + int(share * width) for share in _FIRST_NAME_ENDS)
    ink = np.convolve(sheet.writing.sum(axis=0), np.hanning(3 + 2 * round(sheet.px_per_mm)), "same")
    return first + int(ink[first : last + 1].argmin())


def _side_by_side(sheet: SignedSheet, spans: list[tuple[int, int]], random: np.random.Generator) -> Scan:
    margin = sheet.blank(len(sheet.gray), round(_MARGIN_MM * sheet.px_per_mm), random)
    parts = [part for start, end in spans for part in (sheet.gray[:, start:end], margin)]
    return sheet.rescanned(np.hstack([margin, *parts]))
