"""Read TIFF files with tifffile. Pillow decodes the few pages whose colours tifffile does not convert."""

import io
import logging
import math
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag
from tifffile import COMPRESSION, EXTRASAMPLE, FILETYPE, PHOTOMETRIC, TIFF, TiffFile

from examiner.arrays import Levels
from examiner.formats.levels import deep_gray_levels, opaque_levels
from examiner.formats.page_size import believed_scale, check_page, check_size
from examiner.formats.rasters import levels_of
from examiner.formats.refusals import damaged, rare, refusing_damage
from examiner.formats.scan import Scan, make_scan
from examiner.formats.tags import EXPOSURE_TAGS, tagged_dpi, upright, upright_pair

# tifffile logs the damage that it meets, which is refused here with a message of its own.
logging.getLogger("tifffile").addHandler(logging.NullHandler())

_MODES: dict[int, str] = {
    PHOTOMETRIC.MINISWHITE: "L",
    PHOTOMETRIC.MINISBLACK: "L",
    PHOTOMETRIC.PALETTE: "P",
    PHOTOMETRIC.RGB: "RGB",
    PHOTOMETRIC.YCBCR: "RGB",  # The JPEG decoder converts it.
    PHOTOMETRIC.SEPARATED: "CMYK",
}
_TAGS = (Tag.Orientation, Tag.XResolution, Tag.YResolution, Tag.ResolutionUnit)
_MOST_SAMPLES = 8
"""In a pixel: its colours, its opacity and any spare channels."""


def count_pages(data: bytes) -> int:
    """Return the number of pages. Thumbnails and masks are not pages."""
    with _opened(data) as pages:
        return len(pages)


def read_page(data: bytes, number: int) -> Scan:
    """Return one page, counted from 1."""
    with _opened(data) as pages:
        check_page(number, len(pages))
        page = pages[number - 1]
        size = page.imagewidth, page.imagelength
        check_size(*size)
        _check_complete(page, len(data))
        tags: dict[int, Any] = {tag: page.tags[tag].value for tag in _TAGS if tag in page.tags}
        from_camera = any(tag.name in (page.tags.valueof(Tag.ExifOffset) or ()) for tag in EXPOSURE_TAGS)
        dpi, stretch = believed_scale(size, None if from_camera else tagged_dpi(tags))
        pixels = _read_by_pillow(data, page) if _needs_pillow(page) else upright(_read(data, page), tags)
        return make_scan(pixels, dpi, upright_pair(stretch, tags))


@contextmanager
def _opened(data: bytes) -> Iterator[list[Any]]:
    with refusing_damage("TIFF"), TiffFile(io.BytesIO(data)) as file:
        frames: list[Any] = list(file.pages)
        # Each frame ends with the place of the next. tifffile stops quietly at one that it cannot read.
        (following,) = struct.unpack_from(file.tiff.offsetformat, data, file.pages.next_page_offset or 0)
        if not frames or following not in (0, *(frame.offset for frame in frames)):
            raise damaged("TIFF")
        pages = [each for each in frames if not each.subfiletype & (FILETYPE.REDUCEDIMAGE | FILETYPE.MASK)]
        yield pages or frames[:1]


def _check_complete(page: Any, file_length: int) -> None:
    """Refuse a page that lacks any of its strips or tiles, which the decoders would fill in."""
    segments = list(zip(page.dataoffsets, page.databytecounts, strict=False))
    present = all(start and count and start + count <= file_length for start, count in segments)
    if not present or len(segments) < math.prod(page.chunked) or not page.imagewidth * page.imagelength:
        raise damaged("TIFF")


def _needs_pillow(page: Any) -> bool:
    """Return whether the page has colours that only libtiff converts."""
    return bool(
        page.photometric == PHOTOMETRIC.CIELAB
        or (page.photometric == PHOTOMETRIC.YCBCR and page.compression != COMPRESSION.JPEG)
        or (page.compression == COMPRESSION.OJPEG and page.samplesperpixel > 1)
    )


def _read_by_pillow(data: bytes, page: Any) -> Levels:
    """Return the page, which Pillow turns upright itself."""
    from PIL.TiffImagePlugin import TiffImageFile

    with refusing_damage("TIFF", may_be_rare=True):
        image = TiffImageFile(io.BytesIO(data))
        image.seek(page.index)
    with closing(image):
        image.info["icc_profile"] = page.iccprofile  # Pillow keeps that of an earlier page.
        return levels_of(image)


def _read(data: bytes, page: Any) -> Levels:
    """Return the page as it is stored, in opaque 8-bit gray or sRGB."""
    mode = _MODES.get(page.photometric)
    if mode is None or page.dtype is None or page.samplesperpixel > _MOST_SAMPLES or page.imagedepth > 1:
        raise rare("TIFF")
    samples, info = _samples(data, page), {"icc_profile": page.iccprofile}
    if samples.dtype.kind == "i" and samples.min() < 0:
        raise rare("TIFF")  # Programs disagree on which signed number is black.
    if mode == "L" and page.samplesperpixel == 1 and page.bitspersample > 8:
        white_is_zero = page.photometric == PHOTOMETRIC.MINISWHITE
        if white_is_zero and samples.dtype.kind != "f":
            samples <<= 8 * samples.itemsize - page.bitspersample
        return deep_gray_levels(samples[..., 0], info, white_is_zero)
    if samples.dtype.kind not in "bu":
        raise rare("TIFF")

    def band(top: int, bottom: int) -> Image.Image:
        image = _as_image(samples[top:bottom], mode, page)
        image.info.update(info)
        return image

    return opaque_levels((page.imagewidth, page.imagelength), band)


def _samples(data: bytes, page: Any) -> np.ndarray:
    """Return the stored values as (row, column, sample)."""
    if page.compression == COMPRESSION.OJPEG:
        from imagecodecs import tiff_decode

        # Old-style JPEG scatters its tables among the tags, and only libtiff gathers them.
        return np.atleast_3d(tiff_decode(data, index=page.index))
    if page.compression not in TIFF.DECOMPRESSORS:
        raise rare("TIFF")
    planes = page.asarray(squeeze=False)[:, 0]
    return np.asarray(planes[0] if len(planes) == 1 else np.moveaxis(planes[..., 0], 0, -1))


def _as_image(samples: np.ndarray, mode: str, page: Any) -> Image.Image:
    """Return unsigned samples as an 8-bit image, with an alpha channel if the page has one."""
    size, count = samples.shape[1::-1], Image.getmodebands(mode)
    if mode == "P":
        colours = (page.colormap.T >> 8).astype(np.uint8)
        image = Image.fromarray(colours.take(samples[..., 0], axis=0))
    else:
        levels = _eight_bits(samples[..., :count], page.bitspersample)
        inverted = page.photometric == PHOTOMETRIC.MINISWHITE
        image = Image.frombytes(mode, size, (~levels if inverted else levels).tobytes())
    extra = page.extrasamples[0] if page.extrasamples else EXTRASAMPLE.UNASSALPHA
    if samples.shape[2] == count or extra == EXTRASAMPLE.UNSPECIFIED:
        return image
    if mode == "CMYK":
        raise rare("TIFF")
    channels = [*image.split(), Image.fromarray(_eight_bits(samples[..., count], page.bitspersample))]
    with_alpha = image.mode + ("a" if extra == EXTRASAMPLE.ASSOCALPHA else "A")  # "a" is premultiplied.
    return Image.merge(with_alpha, channels).convert(image.mode + "A")


def _eight_bits(values: np.ndarray, bits: int) -> Levels:
    if bits < 8:
        return np.asarray(values * np.uint16(255) // ((1 << bits) - 1), np.uint8)
    return np.asarray(values >> (bits - 8), np.uint8)
