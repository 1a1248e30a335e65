"""Turn a decoder's failure, or a lack of memory, into the refusal of one file, in the user's words."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
from PIL import Image

from examiner.errors import UnusableImage
from examiner.wording.phrases import Phrase


def damaged(kind: str | Phrase) -> UnusableImage:
    return UnusableImage.of("unusable.damaged", kind=kind)


def rare(kind: str) -> UnusableImage:
    return UnusableImage.of("unusable.rare", kind=kind)


@contextmanager
def refusing_damage(kind: str | Phrase, may_be_rare: bool = False) -> Iterator[None]:
    """Raise UnusableImage for whatever a decoder raises, which on damaged bytes can be of any type.

    Set `may_be_rare` where the decoder also fails on sound files of a variant that it does not know.
    """
    try:
        with refusing_without_memory():
            yield
    except UnusableImage:
        raise
    except Image.DecompressionBombError as error:
        raise UnusableImage.of("unusable.too-large-for-kind", kind=kind) from error
    except Exception as error:
        if not may_be_rare:
            raise damaged(kind) from error
        raise UnusableImage.of("unusable.damaged-or-rare", kind=kind) from error


@contextmanager
def refusing_without_memory() -> Iterator[None]:
    """Raise UnusableImage if memory runs out, so that a batch goes on. It can also decorate a function."""
    try:
        yield
    except (MemoryError, cv2.error) as error:
        if isinstance(error, cv2.error) and error.code != cv2.Error.StsNoMem:
            raise
        raise UnusableImage.of("unusable.no-memory") from None
