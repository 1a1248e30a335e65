"""Read the image formats that hold one page, with Pillow."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import numpy as np
from PIL import Image
from PIL.ExifTags import IFD

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.formats.integrity import strict_jpeg
from examiner.formats.levels import deep_gray_levels, opaque_levels
from examiner.formats.page_size import believed_scale, believed_tag, check_page, check_size
from examiner.formats.refusals import refusing_damage
from examiner.formats.scan import Scan, make_scan
from examiner.formats.tags import EXPOSURE_TAGS, tagged_dpi, upright, upright_pair

# Pillow warns of flaws in metadata that is not used here, and of sizes that `check_size` allows.
for _category in (UserWarning, Image.DecompressionBombWarning):
    warnings.filterwarnings("ignore", category=_category, module=r"PIL\.")

_DEEP_GRAY_MODES = ("I;16", "I;16L", "I;16B", "I;16N", "I", "F")
_TAGS_AGREE = 0.01
"""The share by which a file's two statements of its resolution may differ."""


def count_pages(data: bytes, kind: str) -> int:
    """Return 1 if the file's header can be read. Further frames of an animation or a photo are not pages."""
    with _opened(data, kind):
        return 1


def read_page(data: bytes, kind: str, page: int, longest_px: int | None = None) -> Scan:
    """Return the page. With `longest_px`, a JPEG may come smaller, but no smaller than that."""
    with _opened(strict_jpeg(data) if kind == "JPEG" else data, kind) as image:
        check_page(page, 1)
        check_size(*image.size)
        if kind == "PNG":
            image.load()  # Its EXIF may follow the pixels.
        tags = _exif(image)
        dpi, stretch = believed_scale(image.size, None if _from_camera(image) else _stated_dpi(image))
        if longest_px:
            image.draft(None, (longest_px, longest_px))
        if kind == "JPEG 2000":
            image.info["icc_profile"] = _jp2_profile(data)
        pixels = levels_of(image)
        return make_scan(upright(pixels, tags), dpi, upright_pair(stretch, tags))


def levels_of(image: Image.Image) -> Levels:
    """Decode an image that Pillow has opened, to opaque 8-bit gray or sRGB."""
    image.load()
    if image.mode in _DEEP_GRAY_MODES:
        return deep_gray_levels(np.asarray(image), image.info)
    return opaque_levels(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))


def is_camera_jpeg(data: bytes) -> bool:
    """Return whether the bytes are a JPEG that records an exposure."""
    with suppress(UnusableImage), _opened(data, "JPEG") as image:
        return _from_camera(image)
    return False


def is_damaged_jpeg(data: bytes, size: tuple[int, int]) -> bool:
    """Return whether the bytes are a JPEG of these columns and rows that cannot be decoded to its end.

    A JPEG of another size is not judged: a sheet feeder writes a height before it knows the page's length.
    """
    with suppress(UnusableImage), _opened(strict_jpeg(data), "JPEG") as image:
        if image.size == size:
            image.draft(None, (1, 1))
            try:
                image.load()
            except OSError:
                return True
    return False


@contextmanager
def _opened(data: bytes, kind: str) -> Iterator[Any]:
    """Open the file, and put any failure to read it into the user's words."""
    reader = _reader(kind)
    with refusing_damage(kind, may_be_rare=True):
        image = reader(io.BytesIO(data))
    if kind == "JPEG":
        image.decodermaxblock = len(data)  # Arithmetic coding cannot be read in pieces.
    with refusing_damage(kind), closing(image):
        yield image


def _reader(kind: str) -> Any:
    """Return Pillow's class for this kind. `Image.open` would refuse some pages that `check_size` allows."""
    if kind == "HEIC":
        try:
            from pillow_heif import HeifImageFile
        except ImportError:
            raise UnusableImage.of("unusable.heic") from None
        return HeifImageFile
    if kind == "AVIF":
        from PIL.AvifImagePlugin import AvifImageFile

        return AvifImageFile
    from PIL import (
        BmpImagePlugin,
        GifImagePlugin,
        Jpeg2KImagePlugin,
        JpegImagePlugin,
        PngImagePlugin,
        WebPImagePlugin,
    )

    return {
        "PNG": PngImagePlugin.PngImageFile,
        "JPEG": JpegImagePlugin.JpegImageFile,
        "BMP": BmpImagePlugin.BmpImageFile,
        "GIF": GifImagePlugin.GifImageFile,
        "WebP": WebPImagePlugin.WebPImageFile,
        "JPEG 2000": Jpeg2KImagePlugin.Jpeg2KImageFile,
    }[kind]


def _jp2_profile(data: bytes) -> bytes:
    """Return the ICC profile in a JPEG 2000 file's header, which Pillow passes over, or nothing."""
    box = re.search(rb"(....)colr[\x02\x03]..", data[: max(data.find(b"jp2c"), 0)], re.DOTALL)
    return data[box.end() : box.start() + int.from_bytes(box[1])] if box else b""


def _exif(image: Image.Image) -> Image.Exif:
    """Return the EXIF tags met so far, without decoding the pixels, or none if they are damaged."""
    try:
        return Image.Image.getexif(image)
    except (SyntaxError, ValueError, OSError):
        return Image.Exif()


def _from_camera(image: Image.Image) -> bool:
    return not _exif(image).get_ifd(IFD.Exif).keys().isdisjoint(EXPOSURE_TAGS)


def _stated_dpi(image: Image.Image) -> tuple[float, float] | None:
    """Return the resolution down and across the stored pixels, or None if the file contradicts itself.

    A program that resizes an image often updates the format's own tag or the EXIF, but not both.
    """
    in_exif = tagged_dpi(_exif(image))
    if "dpi" not in image.info:
        return in_exif
    across, down = map(float, image.info["dpi"])
    disputed = believed_tag(*in_exif) and abs(max(down, across) / max(in_exif) - 1) > _TAGS_AGREE
    return None if disputed else (down, across)
