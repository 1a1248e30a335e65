"""Take the pictures and PDFs out of a zip archive, a Word document or an e-mail. Nothing goes to disk."""

import email
import email.policy
import io
import mimetypes
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.message import Message
from pathlib import PurePosixPath

from PIL import Image

from examiner.errors import UnusableImage
from examiner.formats.decoding import SUFFIXES, is_evidence, remedy_for
from examiner.formats.refusals import damaged, refusing_damage
from examiner.wording.phrases import Phrase

CONTAINER_SUFFIXES = (".zip", ".docx", ".eml")
MOST_UNPACKED_MB = 500
MOST_ENTRIES = 5_000
MOST_LEVELS = 5
"""The limits hold for a container together with all that are nested in it."""
LARGEST_MAIL_MB = 100
CONTAINER_HEAD_BYTES = 65_536
"""How much of a file `is_container` looks at."""

_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_ZIP_BEGINNINGS = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_ZIP_ENTRY = b"PK\x01\x02"
_ZIP_ENCRYPTED, _ZIP_UTF8 = 0x1, 0x800
_MAIL_HEADERS = re.compile(
    rb"(?i)(?:From .*\n)?(?=[!-9;-~]+:)(?:(?:[!-9;-~]+:|[ \t]).*\n)*?"
    rb"(?:from|received|mime-version|return-path|delivered-to):"
)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_SYSTEM_FILES = re.compile(r"(?i)(?:^|/)(?:__MACOSX/|\._|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_LARGEST_LOGO_PX = 700
"""A picture in a mail's text with no longer side than this may be a logo. A pasted page is larger."""


@dataclass(frozen=True)
class Member:
    """A file in a container."""

    path: tuple[str, ...]
    """Its folders, the nested containers that it is in, and its name."""
    data: bytes = field(default=b"", repr=False)
    folder: tuple[str, ...] = ()
    """The start of `path`, down to the last folder of an archive."""
    letterhead: bool = False
    """It stands in a Word document's header or footer, or is a small one in a mail that has others."""
    refusal: Phrase | None = None
    """Why it cannot be read, if it is or may hold a picture or a PDF."""
    stray: bool = False
    """It is something else, such as a text or a spreadsheet."""

    @property
    def name(self) -> str:
        return "/".join(self.path)


class _PastLimit(UnusableImage):
    """Refuses the outermost container, at whatever depth it is raised."""


@dataclass
class _Allowance:
    """What may still be unpacked."""

    size: int = MOST_UNPACKED_MB * 10**6
    entries: int = MOST_ENTRIES

    def spend(self, size: int = 0, entries: int = 0) -> None:
        self.size, self.entries = self.size - size, self.entries - entries
        if self.entries < 0:
            raise _PastLimit.of("unusable.too-many-files", limit=MOST_ENTRIES)
        if self.size < 0:
            raise _PastLimit.of("unusable.unpacks-too-large", limit=MOST_UNPACKED_MB)


def is_container(data: bytes) -> bool:
    """Return whether a file is an archive, a Word document or a mail."""
    head = data[:CONTAINER_HEAD_BYTES].removeprefix(_BYTE_ORDER_MARK)
    return data.startswith(_ZIP_BEGINNINGS) or _MAIL_HEADERS.match(head) is not None


def unpack(data: bytes) -> list[Member]:
    """Return every file in a container and in those nested in it, or raise UnusableImage."""
    return _unpack(data, _Allowance(), 1)


def _unpack(data: bytes, allowance: _Allowance, level: int) -> list[Member]:
    if level > MOST_LEVELS:
        raise _PastLimit.of("unusable.nested-too-deep", limit=MOST_LEVELS)
    is_zip = data.startswith(_ZIP_BEGINNINGS)
    if is_zip:
        with refusing_damage(Phrase.of("file-kind.zip")):
            members = list(_zip_members(data, allowance))
    else:
        with refusing_damage(Phrase("file-kind.mail")):
            members = list(_mail_members(data, allowance))
    opened = [each for member in _named_apart(members) for each in _opened(member, allowance, level)]
    if is_zip or any(not (each.stray or each.letterhead) for each in opened):
        return opened
    # With nothing else in the mail, a small picture in its text may be the signature that it was sent for.
    return [replace(each, letterhead=False) if len(each.path) == 1 else each for each in opened]


def _opened(member: Member, allowance: _Allowance, level: int) -> list[Member]:
    """Return the member with what is known of its kind, or the files in it."""
    if member.refusal or member.stray:
        return [member]
    if is_container(member.data):
        try:
            inner = _unpack(member.data, allowance, level + 1)
        except _PastLimit:
            raise
        except UnusableImage as error:
            return [replace(member, data=b"", refusal=error.phrase)]
        return [
            replace(
                each,
                path=member.path + each.path,
                folder=member.path + each.folder if each.folder else member.folder,
            )
            for each in inner
        ]
    if is_evidence(member.data) or member.name.lower().endswith(SUFFIXES):
        return [member]
    remedy = remedy_for(member.data)
    return [replace(member, data=b"", refusal=remedy, stray=not remedy)]


def _named_apart(members: list[Member]) -> Iterator[Member]:
    """Number the files that share a name, as a mail's attachments may."""
    taken: dict[tuple[str, ...], int] = {}
    for member in members:
        path, name = member.path, PurePosixPath(member.path[-1])
        while path in taken:
            taken[member.path] += 1
            path = (*member.path[:-1], f"{name.stem} ({taken[member.path]}){name.suffix}")
        taken[path] = 1
        yield replace(member, path=path)


def _path(name: str) -> tuple[str, ...]:
    """Return a stored name's parts, fit to be shown and to be typed as a path."""
    printable = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "_", unicodedata.normalize("NFC", name))
    return tuple(part for part in re.split(r"[/\\]", printable) if part.strip(". ")) or ("unnamed",)


def _zip_members(data: bytes, allowance: _Allowance) -> Iterator[Member]:
    _Allowance().spend(entries=data.count(_ZIP_ENTRY))  # Listing a million entries would itself be slow.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, entries = archive.namelist(), archive.infolist()
        allowance.spend(sum(entry.file_size for entry in entries), len(entries))
        if {entry.flag_bits & _ZIP_ENCRYPTED for entry in entries if entry.file_size} == {_ZIP_ENCRYPTED}:
            raise UnusableImage.of("unusable.locked-archive")
        if "[Content_Types].xml" in names or "mimetype" in names:
            yield from _word_members(archive)
            return
        for entry in entries:
            path = _path(_zip_name(entry))
            if not entry.filename.endswith(("/", "\\")) and not _SYSTEM_FILES.search("/".join(path)):
                yield replace(_zip_member(archive, entry, path), folder=path[:-1])


def _zip_name(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows in its old code page."""
    if entry.flag_bits & _ZIP_UTF8:
        return entry.filename
    with suppress(UnicodeError):
        return entry.filename.encode("cp437").decode()
    return entry.filename


def _zip_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: tuple[str, ...]) -> Member:
    if entry.flag_bits & _ZIP_ENCRYPTED:
        return Member(path, refusal=Phrase("unusable.locked-archive"))
    # zipfile sets no bound on what the other methods unpack to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Member(path, refusal=Phrase("unusable.other-compression"))
    try:
        with refusing_damage(Phrase("file-kind.packed")), archive.open(entry) as file:
            return Member(path, file.read(entry.file_size + 1))
    except UnusableImage as error:
        return Member(path, refusal=error.phrase)


def _word_members(archive: zipfile.ZipFile) -> Iterator[Member]:
    entries = archive.infolist()
    if not any(entry.filename.startswith("word/") for entry in entries):
        raise UnusableImage.of("unusable.office-document")
    in_margins: set[bytes] = set()
    in_body: set[bytes] = set()
    for entry in entries:
        if part := re.fullmatch(r"word/_rels/(header|footer)?.*\.rels", entry.filename):
            links = re.findall(rb"media/([^\"']+)", _zip_member(archive, entry, ()).data)
            (in_margins if part[1] else in_body).update(links)
    for entry in entries:
        if re.fullmatch(r"(?:word/)?(?:media|embeddings)/.*[^/]", entry.filename):
            name = _path(entry.filename)[-1]
            member = _zip_member(archive, entry, (name,))
            yield replace(member, letterhead=name.encode() in in_margins - in_body)


def _mail_members(data: bytes, allowance: _Allowance) -> Iterator[Member]:
    if len(data) > LARGEST_MAIL_MB * 10**6:
        raise _PastLimit.of("unusable.mail-too-large", limit=LARGEST_MAIL_MB)
    _Allowance().spend(entries=data.count(b"\n--"))  # Each part starts so. Parsing them would be slow.
    mail = email.message_from_bytes(data.removeprefix(_BYTE_ORDER_MARK), policy=email.policy.default)
    if mail.get_content_type() in _ENCRYPTED_TYPES:
        raise UnusableImage.of("unusable.encrypted-mail")
    # A forwarded message is parsed with the rest, so its attachments are among these parts.
    for part in mail.walk():
        if any("BoundaryNotFound" in type(defect).__name__ for defect in part.defects):
            raise damaged(Phrase("file-kind.mail"))
        if not part.is_multipart() and (part.get_filename() or part.get_content_maintype() != "text"):
            content = part.get_payload(decode=True)
            assert isinstance(content, bytes)
            allowance.spend(len(content), 1)
            name = (
                part.get_filename() or f"attachment{mimetypes.guess_extension(part.get_content_type()) or ''}"
            )
            yield Member(_path(name)[-1:], content, letterhead=_is_logo(part, content))


def _is_logo(part: Message, content: bytes) -> bool:
    """Return whether a part is a small picture that is shown in the mail's text."""
    if "Content-ID" not in part or part.get_content_disposition() == "attachment":
        return False
    try:
        with (
            refusing_damage(Phrase("file-kind.picture")),
            Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF")) as it,
        ):
            return max(it.size) <= _LARGEST_LOGO_PX
    except UnusableImage:
        return False
