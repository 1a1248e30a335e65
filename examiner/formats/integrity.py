"""Notice missing data that the decoders would fill in without a word."""

import re
import zlib

_MARKER = re.compile(rb"\xff([^\x00\xff\xd0-\xd8])")
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START_OF_SCAN, _END_OF_IMAGE = 0xDA, 0xD9
_READ_AHEAD = bytes(16)
_CHUNK_BYTES = 1 << 16


def strict_jpeg(data: bytes) -> bytes:
    """Return a JPEG that decodes to the same pixels if it is whole, and fails to decode if it is not.

    libjpeg paints gray whatever is missing when it meets the end marker, but stops if it runs out of
    bytes. So a file of one scan loses its marker. A file that has none loses its trailing zeros, which
    an interrupted copy leaves and which would decode as a pattern.
    """
    markers: list[int] = []
    position = 2
    while found := _MARKER.search(data, position):
        if found[1][0] == _END_OF_IMAGE:
            one_scan = markers.count(_START_OF_SCAN) == 1 and any(m in _SEQUENTIAL_FRAMES for m in markers)
            return data[: found.start()] + _READ_AHEAD if one_scan else data
        markers.append(found[1][0])
        position = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
    return data[: len(data.rstrip(b"\0")) + len(_READ_AHEAD)]


def inflates(stream: bytes) -> bool:
    """Return whether a zlib stream is sound as far as it goes, its checksum included."""
    inflater = zlib.decompressobj()
    try:
        for start in range(0, len(stream), _CHUNK_BYTES):
            inflater.decompress(stream[start : start + _CHUNK_BYTES])
    except zlib.error:
        return False
    return True
