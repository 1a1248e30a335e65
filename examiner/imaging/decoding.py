"""Turn a file's bytes into pages."""

import io

import numpy as np
from PIL import Image

from examiner.imaging.scan import Scan


def count_pages(data: bytes) -> int:
    """Return the number of pages without decoding them, or raise UnusableImage."""
    return int(getattr(Image.open(io.BytesIO(data)), "n_frames", 1))


def decode(data: bytes, page: int = 1) -> Scan:
    """Return one page, counted from 1, or raise UnusableImage."""
    image = Image.open(io.BytesIO(data))
    image.seek(page - 1)
    dpi = round(float(image.info.get("dpi", (0, 0))[0]))
    pixels = np.asarray(image.convert("L" if image.mode in ("1", "L") else "RGB"))
    return Scan(pixels, float(dpi) if dpi > 96 else None)
