"""Turn a decoder's failure, or a lack of memory, into the refusal of one file, in the user's words."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
from PIL import Image

from examiner.errors import UnusableImage

SCAN_SMALLER = "scan it at a lower resolution, or scan only the part that is signed"


def damaged(kind: str) -> UnusableImage:
    return UnusableImage(f"the {kind} file is cut short or damaged")


def rare(kind: str) -> UnusableImage:
    return UnusableImage(f"it is a rare kind of {kind} that cannot be read; save it as PNG")


@contextmanager
def refusing_damage(kind: str, may_be_rare: bool = False) -> Iterator[None]:
    """Raise UnusableImage for whatever a decoder raises, which on damaged bytes can be of any type.

    Set `may_be_rare` where the decoder also fails on sound files of a variant that it does not know.
    """
    try:
        with refusing_without_memory():
            yield
    except UnusableImage:
        raise
    except Image.DecompressionBombError as error:
        raise UnusableImage(f"the page has too many pixels for a {kind} file; {SCAN_SMALLER}") from error
    except Exception as error:
        if not may_be_rare:
            raise damaged(kind) from error
        raise UnusableImage(
            f"the {kind} file is cut short or damaged, or is of a rare kind; if another program shows it "
            "whole, save it there as PNG"
        ) from error


@contextmanager
def refusing_without_memory() -> Iterator[None]:
    """Raise UnusableImage if memory runs out, so that a batch goes on. It can also decorate a function."""
    try:
        yield
    except (MemoryError, cv2.error) as error:
        if isinstance(error, cv2.error) and error.code != cv2.Error.StsNoMem:
            raise
        raise UnusableImage(
            f"the computer ran out of memory on this page; close other programs, {SCAN_SMALLER}"
        ) from None
