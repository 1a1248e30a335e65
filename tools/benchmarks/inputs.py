"""What the benchmarks run on: synthetic writers that no test or sample uses."""

import os
import time
from pathlib import Path

import numpy as np
from PIL import Image

from examiner.validation.clutter import lay_over_clutter
from tools.synthetic import png_bytes, signature

WRITER = 4242


def crops(folder, count, first=0, dpi=300, simulated_every=0):
    """Return signature files, which are kept between runs as they are slow to make."""
    folder = Path(folder) / f"{dpi}-dpi"
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{attempt}.png" for attempt in range(first, first + count)]
    for attempt, path in enumerate(paths, first):
        if not path.exists():
            simulated = bool(simulated_every) and attempt % simulated_every == 0
            path.write_bytes(png_bytes(signature(WRITER, attempt, simulated=simulated, dpi=dpi)))
    return paths


def questioned(folder, count, dpi=300):
    return crops(folder, count, first=1001, dpi=dpi, simulated_every=2)


def on_forms(folder, count):
    """Return signatures that lie across a line, print and mostly a stamp."""
    paths = [Path(folder) / f"form-{attempt}.png" for attempt in range(count)]
    for attempt, path in enumerate(paths, 5001):
        if not path.exists():
            scan = lay_over_clutter(signature(WRITER, attempt), np.random.default_rng(attempt))
            path.write_bytes(png_bytes(scan))
    return paths


def page(folder, dpi):
    """Return an A4 colour page with one signature, as a JPEG."""
    path = Path(folder) / f"page-{dpi}.jpg"
    if not path.exists():
        crop = signature(WRITER, 999, dpi=dpi).pixels
        paper = tuple(np.median(crop, axis=(0, 1)).astype(int).tolist())
        sheet = Image.new("RGB", (round(8.27 * dpi), round(11.69 * dpi)), paper)
        sheet.paste(Image.fromarray(crop), (3 * dpi, 8 * dpi))
        sheet.save(path, quality=90, dpi=(dpi, dpi))
    return path


def seconds(work, repeats=1):
    """Return the median time of some work."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def processor_time():
    """Return the seconds used by this process, and by those that it started and that have ended."""
    return sum(os.times()[:4])


def tell(what, figure):
    print(f"| {what} | {figure} |", flush=True)
