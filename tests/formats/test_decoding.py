import io
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

from examiner.errors import UnusableImage
from examiner.formats.decoding import count_pages, decode, is_evidence, preview
from examiner.formats.region import Box
from tests.formats.containers import noise, saved, scanned_pdf

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=15)
LOSSLESS = {
    "png": lambda pixels: saved(pixels, "PNG"),
    "bmp": lambda pixels: saved(pixels, "BMP"),
    "tiff": lambda pixels: saved(pixels, "TIFF"),
    "lzw": lambda pixels: saved(pixels, "TIFF", compression="tiff_lzw"),
    "bigtiff": lambda pixels: saved(pixels, "TIFF", big_tiff=True),
    "webp": lambda pixels: saved(pixels, "WEBP", lossless=True),
    "jp2": lambda pixels: saved(pixels, "JPEG2000"),
    "j2k": lambda pixels: saved(pixels, "JPEG2000", no_jp2=True),
    "pdf": scanned_pdf,
}


def tiff(pixels, **options):
    buffer = io.BytesIO()
    tifffile.imwrite(buffer, pixels, **options)
    return buffer.getvalue()


def deep(pixels):
    return pixels.astype(np.uint16) * 257


def ink_on_clear(gray, mode):
    return Image.fromarray(np.dstack([np.zeros_like(gray), 255 - gray])).convert(mode)


def reversed_palette(gray):
    image = Image.fromarray(255 - gray)
    image.putpalette(np.repeat(np.arange(255, -1, -1, dtype=np.uint8), 3).tobytes())
    return image


DISGUISES = {
    "16-bit png": lambda gray: saved(deep(gray), "PNG"),
    "16-bit jp2": lambda gray: saved(deep(gray), "JPEG2000"),
    "16-bit tiff": lambda gray: tiff(deep(gray)),
    "16-bit big-endian": lambda gray: tiff(deep(gray), byteorder=">"),
    "48-bit": lambda gray: tiff(np.dstack([deep(gray)] * 3), photometric="rgb"),
    "12 bits in 16": lambda gray: tiff(deep(gray) >> 4),
    "14 bits in 16": lambda gray: tiff(deep(gray) >> 2),
    "48-bit planar": lambda gray: tiff(
        np.stack([deep(gray)] * 3), photometric="rgb", planarconfig="separate"
    ),
    "32-bit": lambda gray: tiff(gray.astype(np.uint32) * 0x01010101),
    "float": lambda gray: tiff(gray.astype(np.float32) / 255),
    "white is zero": lambda gray: tiff(255 - gray, photometric="miniswhite"),
    "16-bit white is zero": lambda gray: tiff(deep(255 - gray), photometric="miniswhite"),
    "16-bit big-endian white is zero": lambda gray: tiff(
        deep(255 - gray), photometric="miniswhite", byteorder=">"
    ),
    "16-bit packed white is zero": lambda gray: tiff(
        deep(255 - gray), photometric="miniswhite", compression="zlib"
    ),
    "big-endian BigTIFF": lambda gray: tiff(gray, bigtiff=True, byteorder=">"),
    "64-bit": lambda gray: tiff(gray / 255),
    "packed 12-bit white is zero": lambda gray: tiff(
        deep(255 - gray) >> 4, bitspersample=12, photometric="miniswhite"
    ),
    "palette tiff": lambda gray: saved(reversed_palette(gray), "TIFF"),
    "premultiplied": lambda gray: tiff(
        np.asarray(ink_on_clear(gray, "RGBA")), photometric="rgb", extrasamples=["assocalpha"]
    ),
    "gif": lambda gray: saved(gray, "GIF"),
    "avif": lambda gray: saved(gray, "AVIF", quality=100),
    "tiled": lambda gray: tiff(gray, tile=(16, 16), compression="zlib"),
    "planar": lambda gray: tiff(np.stack([gray] * 3), photometric="rgb", planarconfig="separate"),
    "rgb": lambda gray: saved(np.dstack([gray] * 3), "PNG"),
    "palette": lambda gray: saved(reversed_palette(gray), "PNG"),
    "palette bmp": lambda gray: saved(reversed_palette(gray), "BMP"),
    "cmyk": lambda gray: saved(Image.fromarray(gray).convert("CMYK"), "TIFF"),
    "gray and alpha": lambda gray: saved(ink_on_clear(gray, "LA"), "PNG"),
    "rgba": lambda gray: saved(ink_on_clear(gray, "RGBA"), "WEBP", lossless=True),
}


@pytest.mark.parametrize("container", LOSSLESS)
@SEEDED
@given(st.integers(0, 999), st.integers(2, 70), st.integers(2, 70), st.sampled_from([(), (3,)]))
def test_every_container_gives_the_same_pixels(container, seed, rows, columns, channels):
    pixels = noise(seed, (rows, columns, *channels))
    data = LOSSLESS[container](pixels)
    assert is_evidence(data[:32])
    assert count_pages(data) == 1
    np.testing.assert_array_equal(decode(data).pixels, pixels)


@pytest.mark.parametrize("disguise", DISGUISES)
def test_every_pixel_format_gives_the_same_gray(disguise):
    np.testing.assert_array_equal(decode(DISGUISES[disguise](noise())).pixels, noise())


def test_a_pale_32_bit_page_keeps_its_levels():
    assert decode(tiff(np.uint32([[140, 250]]) * 0x01010101)).pixels.tolist() == [[140, 250]]


@pytest.mark.parametrize(
    "data",
    [tiff(deep(noise()).view(np.int16)), tiff(noise(shape=(9, 9, 3)) / 255, photometric="rgb")],
    ids=["signed", "floating-point colour"],
)
def test_a_rare_kind_is_not_called_damaged(data):
    with pytest.raises(UnusableImage, match="rare kind of TIFF"):
        decode(data)


@pytest.mark.parametrize(
    "options", [{}, {"optimize": True}, {"restart_marker_rows": 1}, {"progressive": True}]
)
@SEEDED
@given(st.integers(1, 70), st.integers(1, 70), st.sampled_from([(), (3,)]), st.sampled_from([b"", b"\0more"]))
def test_a_whole_jpeg_is_read_to_its_last_pixel(options, rows, columns, channels, trailer):
    data = saved(noise(0, (rows, columns, *channels)), "JPEG", comment=b"\xff\xd9", **options)
    expected = np.atleast_3d(Image.open(io.BytesIO(data)))
    assert (np.atleast_3d(decode(data + trailer).pixels) == expected).all()


@pytest.mark.parametrize("ending", ["marker", "zeros", "after a hole"])
def test_a_jpeg_with_data_missing_is_not_filled_in(ending):
    data = saved(noise(shape=(200, 200)), "JPEG")
    endings = {"marker": b"\xff\xd9", "zeros": bytes(len(data)), "after a hole": data[-4000:]}
    with pytest.raises(UnusableImage, match="cut short"):
        decode(data[: len(data) // 2] + endings[ending])


def test_a_transparent_colour_is_paper():
    assert decode(saved(np.uint8([[0, 9]]), "PNG", transparency=0)).pixels.tolist() == [[255, 9]]


def test_a_page_converted_in_bands_is_whole():
    gray = np.resize(noise(), (2100, 2000))
    np.testing.assert_array_equal(decode(saved(ink_on_clear(gray, "LA"), "TIFF")).pixels, gray)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("PNG", {}),
        ("JPEG", {}),
        ("WEBP", {"lossless": True}),
        ("TIFF", {}),
        ("TIFF", {"compression": "tiff_lzw"}),
    ],
)
def test_a_turned_file_is_upright(kind, options, orientation):
    exif = Image.Exif()
    exif[Tag.Orientation] = orientation
    shown = Image.open(io.BytesIO(saved(noise(), kind, **options))).convert("L")
    shown.getexif()[Tag.Orientation] = orientation
    scan = decode(saved(noise(), kind, exif=exif, **options))
    np.testing.assert_array_equal(scan.pixels, ImageOps.exif_transpose(shown))


def test_damaged_exif_is_ignored():
    assert decode(saved(noise(), "PNG", exif=b"Exif\0\0nonsense")).pixels.shape == (37, 53)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "BMP"])
@pytest.mark.parametrize(
    ("tag", "dpi"), [*((tag, None) for tag in (1, 72, 96, 120, 144, 192)), (100, 100), (333, 333), (600, 600)]
)
def test_only_a_plausible_tag_is_believed(kind, tag, dpi):
    assert decode(saved(noise(), kind, dpi=(tag, tag))).dpi == dpi


@pytest.mark.parametrize("down", [1, 72])
def test_half_a_tag_is_not_believed_and_stretches_nothing(down):
    scan = decode(saved(noise(), "TIFF", dpi=(300, down)))
    assert (scan.dpi, scan.pixels.shape) == (None, (37, 53))


@pytest.mark.parametrize(("in_exif", "dpi"), [(300, 300), (72, 300), (600, None)])
def test_two_plausible_tags_must_agree(in_exif, dpi):
    exif = Image.Exif()
    exif[Tag.XResolution] = in_exif
    assert decode(saved(noise(), "JPEG", dpi=(300, 300), exif=exif)).dpi == dpi


def test_a_tag_in_centimetres_or_without_a_unit():
    assert decode(tiff(noise(), resolution=(118, 118), resolutionunit="centimeter")).dpi == 300
    assert decode(tiff(noise(), resolution=(300, 300), resolutionunit="none")).dpi is None


def test_a_cameras_tag_is_not_believed():
    exif = Image.Exif()
    exif.get_ifd(IFD.Exif)[Tag.FNumber] = 2.8
    assert decode(saved(noise(), "JPEG", dpi=(300, 300), exif=exif)).dpi is None


def test_a_faxs_bad_line_spoils_no_other_and_prints_nothing(capfd):
    page = np.kron(noise(shape=(40, 40)) > 60, np.ones((10, 10))) > 0
    data = bytearray(saved(page, "TIFF", compression="group3"))
    data[1000:1010] = b"\xa7" * 10
    assert np.count_nonzero(((decode(bytes(data)).pixels > 0) != page).any(axis=1)) in (1, 2)
    assert capfd.readouterr().err == ""


def test_a_fax_gets_square_pixels_and_stays_black_and_white():
    scan = decode(saved(noise(shape=(98, 204)) > 128, "TIFF", compression="group3", dpi=(204, 98)))
    assert (scan.pixels.shape, scan.dpi) == ((204, 204), 204)
    assert np.unique(scan.pixels).tolist() == [0, 255]
    assert scan.to_file_box(Box(10, 102, 20, 102)) == Box(10, 49, 20, 49)
    assert scan.from_file_box(Box(10, 49, 20, 49)) == Box(10, 102, 20, 102)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_turning_swaps_the_resolutions(kind):
    exif = Image.Exif()
    exif[Tag.Orientation] = 6
    assert decode(saved(noise(shape=(50, 300)), kind, dpi=(200, 100), exif=exif)).pixels.shape == (300, 100)


def test_tiff_pages_keep_their_own_tags_and_thumbnails_are_not_pages():
    buffer = io.BytesIO()
    with tifffile.TiffWriter(buffer) as writer:
        writer.write(noise(1), resolution=(300, 300), resolutionunit="inch")
        writer.write(noise(2, (8, 8)), subfiletype=1)
        writer.write(noise(3, (20, 30, 3)))
    data = buffer.getvalue()
    assert count_pages(data) == 2
    assert [decode(data, page).dpi for page in (1, 2)] == [300, None]
    np.testing.assert_array_equal(decode(data, 2).pixels, noise(3, (20, 30, 3)))


def test_a_phones_second_picture_is_not_a_page():
    assert count_pages(saved(noise(), "MPO", save_all=True, append_images=[Image.new("L", (9, 9))])) == 1


@pytest.mark.parametrize("write", [scanned_pdf, LOSSLESS["png"], lambda pixels: saved(pixels, "JPEG")])
def test_a_preview_is_small(write):
    assert preview(write(noise(shape=(400, 200))), 1, 40).shape == (40, 20)


@pytest.mark.parametrize("stray", [b"", b"BMW service notes, March", b"\xd0\xcf\x11\xe0", b"RIFF1234WAVE"])
def test_strays_are_not_evidence(stray):
    assert not is_evidence(stray)
    with pytest.raises(UnusableImage, match="not an image" if stray else "empty"):
        decode(stray)


@pytest.mark.parametrize("write", [*LOSSLESS.values(), DISGUISES["tiled"], lambda gray: saved(gray, "JPEG")])
@pytest.mark.parametrize("share", [0.03, 0.5, 0.9])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_file_cut_short_is_refused_quietly(write, share, capfd):
    data = write(noise())
    with pytest.raises(UnusableImage, match="cut short"):
        decode(data[: int(share * len(data))])
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("container", LOSSLESS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damage_gives_a_page_or_a_message_and_no_noise(container, capfd):
    random = np.random.default_rng(0)
    for _ in range(30):
        data = np.frombuffer(LOSSLESS[container](noise()), np.uint8).copy()
        data[random.integers(32, len(data), 6)] = random.integers(0, 256, 6)
        try:
            assert decode(data.tobytes()).pixels.dtype == np.uint8
        except UnusableImage as error:
            assert str(error)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("container", ["png", "pdf"])
@pytest.mark.parametrize("page", [0, 2])
def test_a_missing_page_is_named(container, page):
    with pytest.raises(UnusableImage, match=f"it has 1 page, so there is no page {page}"):
        decode(LOSSLESS[container](noise()), page)


def test_a_huge_page_is_refused_from_its_header():
    data = saved(noise(), "PNG")
    header = b"IHDR" + struct.pack(">II", 15000, 14000) + data[24:29]
    with pytest.raises(UnusableImage, match=r"15000 × 14000 pixels.*200 megapixels"):
        decode(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_heic_without_the_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    data = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
    assert is_evidence(data)
    with pytest.raises(UnusableImage, match=r'pip install "\.\[heic\]"'):
        decode(data)


def test_slow_libraries_are_loaded_only_for_their_files():
    code = "import sys, examiner.formats.decoding; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pypdfium2", "pikepdf", "tifffile", "imagecodecs", "typst"} & set(loaded)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_turned_fax_is_turned_once(orientation):
    fax, plain = (
        decode(saved(noise() > 128, "TIFF", compression=compression, tiffinfo={Tag.Orientation: orientation}))
        for compression in ("group4", "raw")
    )
    np.testing.assert_array_equal(fax.pixels, plain.pixels)


def test_a_tiff_that_has_lost_a_page_or_a_strip_is_refused():
    buffer = io.BytesIO()
    with tifffile.TiffWriter(buffer) as writer:
        writer.write(noise(1), rowsperstrip=8, compression="zlib")
        writer.write(noise(2, (20, 30)))
    with tifffile.TiffFile(io.BytesIO(whole := buffer.getvalue())) as file:
        second, offsets = file.pages[1].offset, file.pages[0].tags["StripOffsets"].valueoffset
    for data in (whole[:second], whole[:offsets] + bytes(4) + whole[offsets + 4 :]):
        with pytest.raises(UnusableImage, match="cut short"):
            decode(data)


@pytest.mark.parametrize("tables_apart", [False, True])
def test_gray_old_style_jpeg_in_a_tiff(tables_apart):
    jpeg = saved(noise(), "JPEG")
    head = jpeg.index(b"\xff\xda") + 10 if tables_apart else 0
    tags = {256: 53, 257: 37, 258: 8, 259: 6, 262: 1, 273: 200 + head, 277: 1, 278: 37, 279: len(jpeg) - head}
    tags |= {512: 1, 513: 200, 514: head or len(jpeg)}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    data = (b"II*\0" + struct.pack("<IH", 8, len(tags)) + entries).ljust(200, b"\0") + jpeg
    np.testing.assert_array_equal(decode(data).pixels, decode(jpeg).pixels)


def svg(content):
    head = '<?xml version="1.0"?>\n<!-- a > b --><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">'
    return f"{head}{content}</svg>".encode()


def test_a_pads_svg_is_drawn_on_white_without_a_scale():
    data = svg('<path d="M0 10H40" stroke="black" stroke-width="2"/>')
    scan = decode(data)
    assert (count_pages(data), scan.pixels.shape, scan.dpi) == (1, (800, 1600), None)
    assert np.flatnonzero(scan.pixels[:, 800] < 128)[[0, -1]].tolist() == [360, 439]
    with pytest.raises(UnusableImage, match="cut short"):
        decode(data[:-20])


@pytest.mark.parametrize("absolute", [False, True])
def test_an_svg_cannot_show_another_file(absolute, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.png").write_bytes(saved(noise(), "PNG"))
    link = tmp_path / "other.png" if absolute else "other.png"
    with pytest.raises(UnusableImage, match="SVG"):
        decode(svg(f'<image href="{link}" width="40" height="20"/>'))


@pytest.mark.parametrize(
    ("data", "remedy"),
    [
        (b"\xd0\xcf\x11\xe0 with an attached %PDF-1.7", "Outlook message.*save the attachment"),
        (b"{\\rtf1", "save it as .docx"),
        (b"Rar!", "extract its files"),
        (b"8BPS", "save it there as PNG"),
    ],
)
def test_an_unsupported_file_says_how_to_get_the_scan_out(data, remedy):
    with pytest.raises(UnusableImage, match=remedy):
        decode(data)


@pytest.mark.parametrize("write", [LOSSLESS["png"], LOSSLESS["tiff"], scanned_pdf])
@pytest.mark.parametrize(
    "allocate",
    [lambda *_: np.empty(2**60, np.uint8), lambda *_: cv2.resize(noise(), (2**30, 2**30))],
    ids=["numpy", "OpenCV"],
)
def test_running_out_of_memory_refuses_the_file(write, allocate, monkeypatch):
    data = write(noise(shape=(9, 9, 3)))
    monkeypatch.setattr("examiner.formats.scan.is_gray", allocate)
    with pytest.raises(UnusableImage, match="ran out of memory"):
        decode(data)
