"""Turn a file's bytes into pages."""

import io

import numpy as np
from PIL import Image

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.imaging.scan import Scan


def is_evidence(head: bytes) -> bool:
    """Return whether a file's first 1024 bytes are those of a supported kind."""
    return head.startswith((b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"BM", b"RIFF", b"%PDF"))


def count_pages(data: bytes) -> int:
    """Return the number of pages without decoding them, or raise UnusableImage."""
    try:
        return int(getattr(Image.open(io.BytesIO(data)), "n_frames", 1))
    except OSError as error:
        raise UnusableImage("it is not an image") from error


def decode(data: bytes, page: int = 1) -> Scan:
    """Return one page, counted from 1, or raise UnusableImage."""
    try:
        image = Image.open(io.BytesIO(data))
        image.seek(page - 1)
        dpi = round(float(image.info.get("dpi", (0, 0))[0]))
        pixels = np.asarray(image.convert("L" if image.mode in ("1", "L") else "RGB"))
    except (OSError, EOFError) as error:
        raise UnusableImage("it is not an image") from error
    return Scan(pixels, float(dpi) if dpi > 96 else None)


def preview(data: bytes, page: int, longest_px: int) -> Levels:
    """Return a small rendering of one page, or raise UnusableImage."""
    image = Image.fromarray(decode(data, page).pixels)
    image.thumbnail((longest_px, longest_px))
    return np.asarray(image)
