"""Synthetic signatures as files and as specimens."""

from functools import cache

import cv2
import numpy as np

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import MemorySource, Provenance, Role, Specimen
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.paper import gray_of
from tools.synthetic import png_bytes, signature

WRITER = 7


@cache
def png(attempt, simulated=False, writer=WRITER, kind="gray"):
    scan = signature(writer, attempt, simulated=simulated)
    if kind == "one-bit":
        gray = scan.pixels.mean(axis=2) if scan.pixels.ndim == 3 else scan.pixels
        scan = Scan(np.where(gray < 0.8 * np.median(gray), 0, 255).astype(np.uint8), scan.dpi)
    return png_bytes(Scan(scan.pixels, None) if kind == "untagged" else scan)


def files(folder, attempts, **how):
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{attempt}.png" for attempt in attempts]
    for path, attempt in zip(paths, attempts, strict=True):
        path.write_bytes(png(attempt, **how))
    return paths


def specimen(label, attempt, provenance=None, **how):
    role = next(role for role in Role if role.prefix == label[0])
    source = MemorySource(f"{label}.png", png(attempt, **how))
    return Specimen(label, role, source, provenance=provenance or Provenance())


def references(count, **how):
    return [specimen(f"K{n}", n, **how) for n in range(1, count + 1)]


def together(scans, gap_mm, stacked=False, tagged=True, stagger_mm=0, pens=None):
    """Return scans of one resolution on one white strip, with this gap between their writing.

    Below a gap of 0 they overlap, at most wholly. `pens` gives each an RGB colour.
    """
    dpi = scans[0].dpi
    gap, stagger, margin = (round(mm * dpi / 25.4) for mm in (gap_mm, stagger_mm, 4))
    parts = []
    for scan in scans:
        ink, gray = extract_ink(scan, Region()), gray_of(scan.pixels)
        window = tuple(
            slice(int(side.start / ink.scale), int(side.stop / ink.scale) + 1) for side in ink.bounds
        )
        parts.append(cv2.convertScaleAbs(gray[window], alpha=255 / np.median(gray)))
    if pens:
        parts = [
            np.uint8(255 - (255 - p[..., None]) * (1 - np.divide(pen, 255)))
            for p, pen in zip(parts, pens, strict=True)
        ]
    parts = [part.swapaxes(0, 1) if stacked else part for part in parts]
    gap = max(gap, -min(part.shape[1] for part in parts))
    height = max(n * stagger + len(part) for n, part in enumerate(parts))
    width = sum(part.shape[1] + gap for part in parts) - gap
    strip, left = (
        np.full((height + 2 * margin, width + 2 * margin, *parts[0].shape[2:]), 255, np.uint8),
        margin,
    )
    for n, part in enumerate(parts):
        under = strip[margin + n * stagger :, left:][: len(part), : part.shape[1]]
        under[:] = under.astype(int) * part // 255
        left += part.shape[1] + gap
    return Scan(np.ascontiguousarray(strip.swapaxes(0, 1) if stacked else strip), dpi if tagged else None)


def treated(label, attempt, treatment, seed=0, **how):
    """Return a specimen of a signature after one of the validation's treatments."""
    scan = signature(how.pop("writer", WRITER), attempt, **how)
    role = next(role for role in Role if role.prefix == label[0])
    scan = treatment(Scan(gray_of(scan.pixels), scan.dpi), np.random.default_rng(seed))
    return Specimen(label, role, MemorySource(f"{label}.png", png_bytes(scan)))


def examine(*specimens):
    return Pipeline().examine(Request(specimens))


def codes(notices):
    return {notice.code for notice in notices}
