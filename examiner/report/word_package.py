"""Seal a Word file, so that it can later be told from one that somebody has edited."""

import hashlib
import io
import re
import zipfile
import zlib

UNSEALED = "0" * 64
"""It stands among the file's keywords, after its status, where the seal will go."""

_PROPERTIES = "docProps/core.xml"
_MOST_PROPERTIES_BYTES = 100_000
_SEAL = re.compile(rb"examiner (draft|issued report) ([0-9a-f]{64})")


def sealed(package: bytes) -> bytes:
    """Return the file with the digest of its content in its keywords, and with no trace of the clock."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(package)) as source, zipfile.ZipFile(output, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == _PROPERTIES:
                content = _SEAL.sub(b"examiner \\1 " + _digest(source, content), content)
            is_picture = name.startswith("word/media/")
            target.writestr(
                zipfile.ZipInfo(name), content, zipfile.ZIP_STORED if is_picture else zipfile.ZIP_DEFLATED
            )
    return output.getvalue()


def sealed_status(package: bytes) -> str:
    """Return "draft" or "issued report" for a file as examiner wrote it, and nothing for any other."""
    try:
        with zipfile.ZipFile(io.BytesIO(package)) as archive, archive.open(_PROPERTIES) as file:
            properties = file.read(_MOST_PROPERTIES_BYTES)
            seal = _SEAL.search(properties)
            return seal[1].decode() if seal and seal[2] == _digest(archive, properties) else ""
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, ValueError, EOFError, OSError):
        return ""


def _digest(archive: zipfile.ZipFile, properties: bytes) -> bytes:
    others = [
        (each.filename, each.CRC, each.file_size)
        for each in archive.infolist()
        if each.filename != _PROPERTIES
    ]
    return hashlib.sha256(ascii(others).encode() + _SEAL.sub(rb"\1", properties)).hexdigest().encode()
