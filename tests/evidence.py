"""Synthetic signatures as files and as specimens."""

from functools import cache

import numpy as np

from examiner.examination.specimen import MemorySource, Provenance, Role, Specimen
from examiner.imaging.scan import Scan
from examiner.synthetic import png_bytes, signature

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
