import io
import struct

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms, PngImagePlugin

from examiner.formats.decoding import decode
from tests.formats.containers import noise, saved

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
PRIMARIES = [(0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)]
GRAY, COLOUR = noise() // 2 + 100, noise(shape=(37, 53, 3)) // 2 + 100


def profile(space, tags, kind=b"mntr", connection=b"XYZ "):
    tags = {b"wtpt": xyz((0.9642, 1, 0.8249)), **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(body), len(content))
        body += content
    head = (
        struct.pack(">I4xI", start + len(body), 0x02100000) + kind + space + connection + bytes(12) + b"acsp"
    )
    return head.ljust(128, b"\0") + table + body


def xyz(values):
    return b"XYZ " + struct.pack(">4x3i", *(round(65536 * value) for value in values))


def curve(gamma):
    return b"curv" + struct.pack(">4xIH2x", 1, round(256 * gamma))


def gray_profile(gamma):
    return profile(b"GRAY", {b"kTRC": curve(gamma)})


def rgb_profile(gamma, order="rgb"):
    tags = {f"{name}XYZ".encode(): xyz(values) for name, values in zip(order, PRIMARIES, strict=True)}
    return profile(b"RGB ", tags | {f"{name}TRC".encode(): curve(gamma) for name in order})


def encoded(srgb, gamma, dtype=np.uint8):
    light = ((srgb / 255 + 0.055) / 1.055) ** 2.4
    return np.rint(np.iinfo(dtype).max * light ** (1 / gamma)).astype(dtype)


def assert_shows(data, pixels, page=1):
    np.testing.assert_allclose(decode(data, page).pixels.astype(int), pixels, atol=1)


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "WEBP"])
def test_a_colour_profile_is_applied(kind):
    stored = encoded(COLOUR, 1.8)[..., ::-1]
    assert_shows(saved(stored, kind, icc_profile=rgb_profile(1.8, "bgr"), lossless=True), COLOUR)


@pytest.mark.parametrize(
    ("stored", "tagged"),
    [
        (encoded(GRAY, 1.8), gray_profile(1.8)),
        (encoded(GRAY, 1, np.uint16), gray_profile(1)),
        (encoded(GRAY, 1.8), rgb_profile(1.8)),
        (np.dstack([encoded(GRAY, 1.8)] * 3), rgb_profile(1.8)),
        (np.dstack([encoded(GRAY, 1.8), np.full_like(GRAY, 255)]), gray_profile(1.8)),
    ],
    ids=["8-bit", "linear", "left over from colour", "as RGB", "with alpha"],
)
def test_gray_follows_its_profile_and_stays_gray(stored, tagged):
    assert_shows(saved(stored, "PNG", icc_profile=tagged), GRAY)


def test_a_jpeg_2000_profile_is_applied():
    data, tagged = saved(encoded(GRAY, 1.8), "JPEG2000"), gray_profile(1.8)
    header, box = data.index(b"jp2h") - 4, data.index(b"colr") - 4
    length = struct.pack(">I", int.from_bytes(data[header : header + 4]) + len(tagged) - 4)
    colour = struct.pack(">I", 11 + len(tagged)) + b"colr\x02\0\0" + tagged
    assert_shows(data[:header] + length + data[header + 4 : box] + colour + data[box + 15 :], GRAY)


@pytest.mark.parametrize(("gamma", "stored"), [(1.8, encoded(COLOUR, 1.8)), (2.2, COLOUR)])
def test_a_pngs_gamma_is_applied_unless_it_stands_for_srgb(gamma, stored):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", round(1e5 / gamma)))
    assert_shows(saved(stored, "PNG", pnginfo=chunks), COLOUR)


@pytest.mark.parametrize("pixels", [GRAY, COLOUR])
@pytest.mark.parametrize("tagged", [SRGB, SRGB[:200], b"nonsense"])
def test_srgb_or_a_broken_profile_changes_nothing(pixels, tagged):
    np.testing.assert_array_equal(decode(saved(pixels, "TIFF", icc_profile=tagged)).pixels, pixels)


def test_cmyk_goes_through_its_profile():
    """In this profile, black ink alone has a lightness of 50."""
    ramp, unity = bytes(range(256)), struct.pack(">9i", *(65536 * np.eye(3, dtype=int).ravel()))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + unity + 4 * ramp
    table += bytes([255, 128, 128, 128, 128, 128] * 7 + [255, 128, 128, 0, 128, 128]) + 3 * ramp
    inks = Image.frombytes("CMYK", (2, 1), bytes([0, 0, 0, 0, 0, 0, 0, 255]))
    data = saved(inks, "TIFF", icc_profile=profile(b"CMYK", {b"A2B0": table}, b"prtr", b"Lab "))
    assert np.abs(np.atleast_3d(decode(data).pixels)[0].astype(int) - [[255], [119]]).max() <= 2


def test_a_tiff_page_does_not_take_anothers_profile():
    buffer = io.BytesIO()
    with tifffile.TiffWriter(buffer) as writer:
        writer.write(encoded(GRAY, 1.8), iccprofile=gray_profile(1.8))
        writer.write(GRAY)
    for page in (1, 2):
        assert_shows(buffer.getvalue(), GRAY, page)
