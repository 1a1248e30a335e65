"""Read image files with Pillow, and mend what it gets wrong silently."""

import ctypes
import importlib
import io
import re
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
from examiner.formats.colour_space import to_srgb, tone_curve, toned
from examiner.formats.integrity import strict_jpeg
from examiner.formats.page_size import MAX_PIXELS, believed_tag, check_page, check_size, squaring
from examiner.formats.scan import Scan, is_gray, make_scan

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
_SIGNED = 2
_RARE_COMPRESSIONS = ("webp", "tiff_sgilog", "tiff_sgilog24")
_UNITS_AN_INCH = {2: 1.0, 3: 2.54}


def count_pages(data: bytes, kind: str) -> int:
    """Return the number of pages. Only a TIFF has more than one."""
    with _opened(data, kind) as image:
        return len(_frames(image))


def read_page(data: bytes, kind: str, page: int, longest_px: int | None = None) -> Scan:
    """Return one page. With `longest_px`, a JPEG may come smaller, but no smaller than that."""
    with _opened(strict_jpeg(data) if kind == "JPEG" else data, kind) as image:
        frames = _frames(image)
        check_page(page, len(frames))
        if kind == "TIFF":
            image.seek(frames[page - 1])
            _check_complete(image, len(data))
            _mend_planes(image)
            image.info["icc_profile"] = image.tag_v2.get(Tag.InterColorProfile)  # Not another page's.
        check_size(*image.size)
        if kind == "PNG":
            image.load()  # Its EXIF may follow the pixels.
        down, across = _tagged_dpi(image)
        dpi = None if from_camera(image) else believed_tag(down, across)
        stretch = squaring(down, across) if dpi else (1.0, 1.0)
        check_size(round(image.width * stretch[1]), round(image.height * stretch[0]))
        if longest_px:
            image.draft(None, (longest_px, longest_px))
        if _orientation(image) >= 5:
            stretch = stretch[1], stretch[0]
        if kind == "JPEG 2000":
            image.info["icc_profile"] = _jp2_profile(data)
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


def is_cut_jpeg(data: bytes, size: tuple[int, int]) -> bool:
    """Return whether the bytes are a JPEG of these columns and rows, with part of its data missing.

    A sheet feeder states a length before it knows it, so a JPEG of another size than its page's is let be.
    """
    with suppress(UnusableImage), _opened(strict_jpeg(data), "JPEG") as image:
        if image.size == size:
            image.draft(None, (1, 1))
            try:
                image.load()
            except OSError as error:
                return "truncated" in str(error)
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
    if data.startswith(b"MM\0+"):  # Pillow misreads the header of a big-endian BigTIFF.
        raise _rare(kind)
    try:
        image = reader(io.BytesIO(data))
        if kind == "JPEG":
            image.decodermaxblock = len(data)  # Arithmetic coding cannot be read in pieces.
        try:
            yield image
        finally:
            image.close()
    except (UnusableImage, MemoryError):
        raise
    except Exception as error:  # Pillow's readers raise a dozen types on damaged bytes.
        unknown = isinstance(error.__cause__, KeyError) or re.search(
            "cannot handle|[Uu]nsupported", str(error)
        )
        raise (_rare(kind) if unknown or "unknown pixel mode" in str(error) else _damaged(kind)) from error


def _rare(kind: str) -> UnusableImage:
    return UnusableImage(f"it is a rare kind of {kind} that cannot be read; save it as PNG")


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
    if tiff.info["compression"] in _RARE_COMPRESSIONS:
        raise _rare("TIFF")


def _mend_planes(tiff: Any) -> None:
    """Have uncompressed 16-bit colour planes read as such. Pillow takes them for 8-bit ones."""
    if tiff.tag_v2.get(Tag.BitsPerSample, (1,))[0] != 16 or tiff.use_load_libtiff or tiff.mode in _DEEP_MODES:
        return
    if tiff.tag_v2.get(Tag.PlanarConfiguration) == 2:
        if tiff.mode not in ("RGB", "RGBA"):
            raise _rare("TIFF")
        depth = ";16L" if tiff.tag_v2.prefix == b"II" else ";16B"
        tiff.tile = [tile._replace(args=(tile.args[0] + depth, *tile.args[1:])) for tile in tiff.tile]


def _jp2_profile(data: bytes) -> bytes:
    """Return the ICC profile in a JPEG 2000 file's header, which Pillow passes over, or nothing."""
    box = re.search(rb"(....)colr[\x02\x03]..", data[: max(data.find(b"jp2c"), 0)], re.DOTALL)
    return data[box.end() : box.start() + int.from_bytes(box[1])] if box else b""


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

    A TIFF's `info` keeps the previous page's, so its tags are read instead. A program that resizes an
    image often updates one of its two tags, so where both are plausible they must agree.
    """
    in_exif = _exif_dpi(image)
    if image.format == "TIFF" or "dpi" not in image.info:
        return in_exif
    across, down = map(float, image.info["dpi"])
    disputed = believed_tag(*in_exif) and abs(max(down, across) / max(in_exif) - 1) > 0.01
    return (0.0, 0.0) if disputed else (down, across)


def _exif_dpi(image: Image.Image) -> tuple[float, float]:
    tags = _exif(image)
    units = _UNITS_AN_INCH.get(tags.get(Tag.ResolutionUnit, 2), 0.0)
    across = tags.get(Tag.XResolution, 0)
    try:
        return units * float(tags.get(Tag.YResolution, across)), units * float(across)
    except (TypeError, ValueError, ZeroDivisionError):
        return 0.0, 0.0


def _levels(image: Image.Image) -> Levels:
    """Return opaque 8-bit gray or sRGB, converted in bands so that a huge page is not held three times."""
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
        paper = Image.new("RGB", image.size, "white")
        paper.paste(Image.fromarray(_in_srgb(layer.convert("RGB"), image.info)), mask=layer)
        return np.asarray(paper.convert(mode))
    if image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        return np.asarray(to_srgb(image, profile).convert(mode))
    return _in_srgb(image if image.mode == mode else image.convert(mode), image.info)


def _in_srgb(image: Image.Image, info: dict[Any, Any]) -> Levels:
    """Gray goes by the tone curve alone, since a profile's rounding would tint it."""
    pixels = np.asarray(image)
    if (profile := info.get("icc_profile")) and not is_gray(pixels):
        converted = to_srgb(image, profile)
        return pixels if converted is image else np.asarray(converted)
    curve = tone_curve(info)
    return pixels if curve is None else toned(pixels, curve)


def _deep_levels(image: Any) -> Levels:
    """Return a gray image of more than 8 bits in 8. Pillow's own conversion clips at 255."""
    values, tags = np.asarray(image), getattr(image, "tag_v2", {})
    inverted = tags.get(Tag.PhotometricInterpretation) == _WHITE_IS_ZERO
    clear = values == image.info["transparency"] if "transparency" in image.info else None
    if image.mode == "F":
        top = np.nanmax(values)
        white = next((white for white in (1, 255) if top <= 1.5 * white), 65535)
        values = np.rint(np.nan_to_num(values * (65535 / white), nan=65535).clip(0, 65535)).astype(np.uint16)
        bits = 16
    else:
        if image.mode == "I":
            if tags.get(Tag.SampleFormat, (1,))[0] == _SIGNED and values.min() < 0:
                raise _rare("TIFF")  # Programs disagree on which number is black.
            values = values.view(np.uint32)
        # Scanners put 10 to 14 bits into 16 without scaling them, which the paper's level gives away.
        top = int(values.max())
        bits = 16 if inverted else next(bits for bits in (8, 10, 12, 14, 16, 32) if top < 1 << bits)
        if bits == 32:
            values, bits = values >> 16, 16
    if inverted:
        values = 65535 - values
    curve = tone_curve(image.info)
    pixels = (values >> (bits - 8)).astype(np.uint8) if curve is None else toned(values, curve, bits)
    if clear is not None:
        pixels[clear] = 255
    return pixels


def _upright(pixels: Levels, orientation: int) -> Levels:
    """Apply an EXIF orientation, 1 to 8."""
    if orientation >= 5:
        pixels = pixels.swapaxes(0, 1)
    return pixels[:: -1 if orientation in (3, 4, 7, 8) else 1, :: -1 if orientation in (2, 3, 6, 7) else 1]
