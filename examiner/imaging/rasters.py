"""Read image files with Pillow, and mend what it gets wrong silently."""

import ctypes
import importlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from PIL import Image
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

from examiner.arrays import Levels
from examiner.errors import UnusableImage
from examiner.imaging.page_size import MAX_PIXELS, believed_tag, check_page, check_size, squaring
from examiner.imaging.scan import Scan, make_scan

# Pillow's own limit is below an A4 page at 1200 dpi, and it warns about metadata that we do not use.
Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS and max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
# Smaller blocks are cleared under the interpreter's lock, which stalls the window for a large page.
Image.core.set_block_size(64 * 2**20)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
# libtiff prints what Pillow also raises. Builds that link it statically do not offer the switch.
with suppress(AttributeError):
    ctypes.CDLL(Image.core.__file__).TIFFSetErrorHandler(None)

_READERS = {"PNG": "Png", "JPEG": "Jpeg", "TIFF": "Tiff", "BMP": "Bmp", "WebP": "WebP", "JPEG 2000": "Jpeg2K"}
_BAND_PIXELS = 4_000_000
_DEEP_MODES = ("I;16", "I;16L", "I;16B", "I;16N", "I", "F")
_WHITE_IS_ZERO = 0
_UNITS_AN_INCH = {2: 1.0, 3: 2.54}


def count_pages(data: bytes, kind: str) -> int:
    """Return the number of pages. Only a TIFF has more than one."""
    with _opened(data, kind) as image:
        return len(_frames(image))


def read_page(data: bytes, kind: str, page: int, longest_px: int | None = None) -> Scan:
    """Return one page. With `longest_px`, a JPEG may come smaller, but no smaller than that."""
    with _opened(data, kind) as image:
        frames = _frames(image)
        check_page(page, len(frames))
        if kind == "TIFF":
            image.seek(frames[page - 1])
            _check_complete(image, len(data))
        check_size(*image.size)
        if kind == "PNG":
            image.load()  # Its EXIF may follow the pixels.
        down, across = _tagged_dpi(image)
        dpi = None if from_camera(image) else believed_tag(max(down, across))
        stretch = squaring(down, across) if dpi else (1.0, 1.0)
        check_size(round(image.width * stretch[1]), round(image.height * stretch[0]))
        if longest_px:
            image.draft(None, (longest_px, longest_px))
        if _orientation(image) >= 5:
            stretch = stretch[1], stretch[0]
        image.load()
        orientation = _orientation(image)  # Pillow has turned a TIFF by now, and dropped its tag.
        pixels = _levels(image)
    return make_scan(_upright(pixels, orientation), dpi, stretch)


def is_camera_jpeg(data: bytes) -> bool:
    """Return whether the bytes are a JPEG that records an exposure."""
    try:
        with _opened(data, "JPEG") as image:
            return from_camera(image)
    except UnusableImage:
        return False


def from_camera(image: Image.Image) -> bool:
    """Return whether the file records an exposure. A camera's dpi tag knows nothing of the distance."""
    return not {Tag.ExposureTime, Tag.FNumber, Tag.FocalLength}.isdisjoint(_exif(image).get_ifd(IFD.Exif))


@contextmanager
def _opened(data: bytes, kind: str) -> Iterator[Any]:
    """Open the file with its own kind's reader, and put any failure to read it into the user's words."""
    if kind == "HEIC":
        try:
            reader = importlib.import_module("pillow_heif").HeifImageFile
        except ImportError:
            raise UnusableImage(
                'it is a HEIC photo, which needs an optional extra: run pip install ".[heic]" in '
                "examiner's folder, or export the photo as PNG or JPEG"
            ) from None
    else:
        plugin = importlib.import_module(f"PIL.{_READERS[kind]}ImagePlugin")
        reader = getattr(plugin, f"{_READERS[kind]}ImageFile")
        if kind == "TIFF":  # Pillow knows 16-bit WhiteIsZero in one byte order only.
            plugin.OPEN_INFO.setdefault((b"MM", _WHITE_IS_ZERO, (1,), 1, (16,), ()), ("I;16B", "I;16B"))
    try:
        image = reader(io.BytesIO(data))
        try:
            yield image
        finally:
            image.close()
    except (UnusableImage, MemoryError):
        raise
    except Exception as error:  # Pillow's readers raise a dozen types on damaged bytes.
        if "unknown pixel mode" in str(error):
            raise UnusableImage(f"it is a rare kind of {kind} that cannot be read; save it as PNG") from error
        raise _damaged(kind) from error


def _damaged(kind: str) -> UnusableImage:
    return UnusableImage(f"the {kind} file is cut short or damaged")


def _frames(image: Any) -> list[int]:
    """Return the frames that are pages: not a TIFF's thumbnails and masks, nor the rest of an animation."""
    if image.format != "TIFF":
        return [0]
    pages = []
    for frame in range(image.n_frames):
        image.seek(frame)
        if not image.tag_v2.get(Tag.NewSubfileType, 0) & 0b101:
            pages.append(frame)
    return pages or [0]


def _check_complete(tiff: Any, length: int) -> None:
    """Refuse a page whose data lies past the file's end, which libtiff may fill in with blank paper."""
    starts = tiff.tag_v2.get(Tag.StripOffsets) or tiff.tag_v2.get(Tag.TileOffsets, ())
    counts = tiff.tag_v2.get(Tag.StripByteCounts) or tiff.tag_v2.get(Tag.TileByteCounts, ())
    if any(start + count > length for start, count in zip(starts, counts, strict=False)):
        raise _damaged("TIFF")


def _exif(image: Image.Image) -> Image.Exif:
    """Return the EXIF tags met so far, without decoding, and none if they are damaged."""
    try:
        return Image.Image.getexif(image)
    except (SyntaxError, ValueError, OSError):
        return Image.Exif()


def _orientation(image: Image.Image) -> int:
    orientation = _exif(image).get(Tag.Orientation)
    return orientation if isinstance(orientation, int) and 1 <= orientation <= 8 else 1


def _tagged_dpi(image: Image.Image) -> tuple[float, float]:
    """Return the stated resolution down and across the stored pixels, or zeros.

    A TIFF's `info` keeps the previous page's, so its tags are read instead.
    """
    if image.format != "TIFF" and "dpi" in image.info:
        across, down = image.info["dpi"]
        return float(down), float(across)
    tags = _exif(image)
    units = _UNITS_AN_INCH.get(tags.get(Tag.ResolutionUnit, 2), 0.0)
    across = tags.get(Tag.XResolution, 0)
    try:
        return units * float(tags.get(Tag.YResolution, across)), units * float(across)
    except (TypeError, ValueError, ZeroDivisionError):
        return 0.0, 0.0


def _levels(image: Image.Image) -> Levels:
    """Return opaque 8-bit gray or RGB, converted in bands so that a huge page is not held three times."""
    if image.mode in _DEEP_MODES:
        return _deep_levels(image)
    rows = max(1, _BAND_PIXELS // image.width)
    if image.height <= rows:
        return _opaque(image)
    channels = () if image.mode in ("1", "L", "LA") else (3,)
    pixels = np.empty((image.height, image.width, *channels), np.uint8)
    for top in range(0, image.height, rows):
        pixels[top : top + rows] = _opaque(image.crop((0, top, image.width, min(top + rows, image.height))))
    return pixels


def _opaque(image: Image.Image) -> Levels:
    """Return the image as it shows on white paper."""
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    elif image.mode == "CMYK" and (profile := image.info.get("icc_profile") or b"")[16:20] == b"CMYK":
        from PIL import ImageCms

        screen = ImageCms.createProfile("sRGB")
        image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB") or image
    return np.asarray(image if image.mode == mode else image.convert(mode))


def _deep_levels(image: Any) -> Levels:
    """Return the top 8 bits of a gray image with more. Pillow's own conversion clips at 255."""
    values = np.asarray(image)
    inverted = image.format == "TIFF" and image.tag_v2.get(Tag.PhotometricInterpretation) == _WHITE_IS_ZERO
    top = np.nanmax(values)
    if image.mode == "F":
        white = next((white for white in (1, 255) if top <= 1.5 * white), 65535)
        pixels = np.rint(np.nan_to_num(values * (255 / white), nan=255).clip(0, 255)).astype(np.uint8)
    else:
        # Scanners put 10 or 12 bits into 16 without scaling them, which the paper's level gives away.
        bits = 16 if inverted else next(bits for bits in (8, 10, 12, 16, 32) if int(top) < 1 << bits)
        if bits == 32:
            values = values.view(np.uint32)
        pixels = (np.maximum(values, 0) >> (bits - 8)).astype(np.uint8)
    if "transparency" in image.info:
        pixels[values == image.info["transparency"]] = 255
    return 255 - pixels if inverted else pixels


def _upright(pixels: Levels, orientation: int) -> Levels:
    """Apply an EXIF orientation, 1 to 8."""
    if orientation >= 5:
        pixels = pixels.swapaxes(0, 1)
    return pixels[:: -1 if orientation in (3, 4, 7, 8) else 1, :: -1 if orientation in (2, 3, 6, 7) else 1]
