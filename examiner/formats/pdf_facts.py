"""Read a PDF's producer, dates, revisions and signature fields."""

import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import pikepdf
from pikepdf.models.metadata import decode_pdf_date

from examiner.errors import UnusableImage
from examiner.formats.document_facts import PdfFacts, Revision, SignatureField
from examiner.formats.refusals import refusing_damage

MOST_REVISIONS = 30
_LONGEST_TEXT = 200
_DEEPEST = 12
_ENDING = re.compile(rb"startxref\s+0*[1-9]\d*\s+%%EOF\r?\n?")
"""A file laid out for the web has an earlier ending that points to 0, and is no revision."""
_OBJECT = re.compile(rb"\d\s+obj\b")
_METADATA = {
    "/Producer": "pdf:Producer",
    "/Creator": "xmp:CreatorTool",
    "/CreationDate": "xmp:CreateDate",
    "/ModDate": "xmp:ModifyDate",
}


def read_facts(data: bytes) -> PdfFacts:
    """Return the facts, or raise UnusableImage."""
    with refusing_damage("PDF"), pikepdf.open(io.BytesIO(data)) as document:
        producer, creator, created, modified = _metadata(document)
        fields, pages = tuple(_signature_fields(document, data)), len(document.pages)
    ends = _ends(data)
    revisions = tuple(_revisions(data, ends[-MOST_REVISIONS:]))
    earlier = max(0, len(ends) - MOST_REVISIONS)
    return PdfFacts(producer, creator, created, modified, pages, revisions, earlier, fields)


def stated_text(value: object) -> str:
    """Return a file's text on one line, cut to a length that can be shown."""
    text = str(value) if isinstance(value, str | pikepdf.String | pikepdf.Name) else ""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())[:_LONGEST_TEXT]


def stated_date(value: object) -> str:
    text = stated_text(value)
    if day := re.fullmatch(r"(?:D:)?(\d{4})(\d\d)?(\d\d)?", text):
        return "-".join(filter(None, day.groups()))
    with suppress(ValueError):
        return decode_pdf_date(re.sub(r"Z.*", "Z", text)).isoformat()
    return text


def _metadata(document: pikepdf.Pdf) -> tuple[str, str, str, str]:
    info, xmp = document.trailer.get("/Info"), {}
    info = info if isinstance(info, pikepdf.Dictionary) else pikepdf.Dictionary()
    if "/Metadata" in document.Root and not all(key in info for key in _METADATA):
        with suppress(UnusableImage), refusing_damage("PDF"):
            stored = document.open_metadata(False, False, strict=True)
            xmp = {key: stored.get(name) for key, name in _METADATA.items()}
    producer, creator, created, modified = (info.get(key, xmp.get(key)) for key in _METADATA)
    return stated_text(producer), stated_text(creator), stated_date(created), stated_date(modified)


def _ends(data: bytes) -> list[int]:
    """Return where each revision may end. Word ends a file twice, with no object in between."""
    ends: list[int] = []
    for ending in _ENDING.finditer(data):
        if ends and not _OBJECT.search(data, ends[-1], ending.start()):
            ends.pop()
        ends.append(ending.end())
    return ends


def _revisions(data: bytes, ends: list[int]) -> Iterator[Revision]:
    before = None
    for end in ends:
        try:
            with refusing_damage("PDF"), pikepdf.open(io.BytesIO(data[:end]), attempt_recovery=False) as then:
                producer, _, _, modified = _metadata(then)
                known: dict[tuple[int, int], bytes] = {}
                pages = [_digest_of(page.obj, known) if ends[1:] else b"" for page in then.pages]
        except UnusableImage:
            continue  # Such as the ending of another PDF that is attached to this one.
        pairs = enumerate(zip_longest(pages, (before or pages)[: len(pages)]), 1)
        changed = tuple(number for number, (now, earlier) in pairs if now != earlier)
        yield Revision(end, modified, producer, len(pages), changed)
        before = pages


def _digest_of(page: pikepdf.Object, known: dict[tuple[int, int], bytes]) -> bytes:
    """Return a digest of what draws a page. Fonts and the like are left out, since pages share them."""

    def digest(value: Any, depth: int) -> bytes:
        if not isinstance(value, pikepdf.Object) or depth > _DEEPEST:
            return repr(value).encode() if depth <= _DEEPEST else b""
        if value.is_indirect and value.objgen in known:
            return known[value.objgen]
        if isinstance(value, pikepdf.Stream):
            parts = [value.read_raw_bytes(), digest(value.get("/Resources"), depth + 1)]
        elif isinstance(value, pikepdf.Dictionary):
            names = sorted(
                set(value.keys()) - {"/P", "/Parent", "/Popup", "/Dest", "/A", "/V", "/Font", "/ProcSet"}
            )
            parts = [name.encode(errors="replace") + digest(value[name], depth + 1) for name in names]
        elif isinstance(value, pikepdf.Array):
            parts = [digest(each, depth + 1) for each in value]
        else:
            parts = [value.unparse()]
        result = hashlib.sha256(b"|".join(parts)).digest()
        if value.is_indirect:
            known[value.objgen] = result
        return result

    contents = page.get("/Contents")
    streams = contents if isinstance(contents, pikepdf.Array) else [contents]
    content = b"\n".join(each.read_bytes() for each in streams if isinstance(each, pikepdf.Stream))
    resources: Any = page.get("/Resources", {})
    objects = resources.get("/XObject", {})
    drawn = [objects.get(name.decode("latin-1")) for name in re.findall(rb"(/[^\s/]+)\s+Do\b", content)]
    parts = (digest(each, 0) for each in (*drawn, *_dictionaries(page.get("/Annots"))))
    return hashlib.sha256(content + b"".join(parts)).digest()


def _signature_fields(document: pikepdf.Pdf, data: bytes) -> Iterator[SignatureField]:
    """Yield those on the pages, and those that only the form lists."""
    shown: dict[tuple[int, int], int | None] = {}
    waiting = []
    for number, page in enumerate(document.pages, 1):
        for widget in _dictionaries(page.obj.get("/Annots")):
            if widget.get("/Subtype") == "/Widget":
                field = widget if "/T" in widget else widget.get("/Parent", widget)
                left, bottom, right, top = widget.get("/Rect", (0, 0, 0, 0))
                shown.setdefault(field.objgen, number if left != right and top != bottom else None)
                waiting.append(field)
    form = document.Root.get("/AcroForm")
    waiting += _dictionaries(form.get("/Fields")) if isinstance(form, pikepdf.Dictionary) else []
    seen = set()
    for field in waiting:
        if field.is_indirect and field.objgen in seen:
            continue
        seen.add(field.objgen)
        if children := [kid for kid in _dictionaries(field.get("/Kids")) if "/T" in kid]:
            waiting += children
        elif any(each.get("/FT") == "/Sig" for each in _lineage(field)):
            yield _signature_field(field, shown.get(field.objgen), data)


def _signature_field(field: pikepdf.Object, page: int | None, data: bytes) -> SignatureField:
    name = ".".join(stated_text(each.T) for each in reversed(_lineage(field)) if "/T" in each)
    value = field.get("/V")
    if not isinstance(value, pikepdf.Dictionary) or "/Contents" not in value:
        return SignatureField(name, page, signed=False)
    covered = value.get("/ByteRange")
    numbers = (
        [each for each in covered if isinstance(each, int)] if isinstance(covered, pikepdf.Array) else []
    )
    end = int(sum(numbers[-2:]))
    return SignatureField(
        name,
        page,
        signed=True,
        signer=stated_text(value.get("/Name")),
        date=stated_date(value.get("/M")),
        reason=stated_text(value.get("/Reason")),
        location=stated_text(value.get("/Location")),
        format=stated_text(value.get("/SubFilter")).lstrip("/"),
        bytes_after=len(data) - end if 0 < end <= len(data) else None,
    )


def _lineage(field: pikepdf.Object) -> list[pikepdf.Object]:
    lineage = [field]
    while len(lineage) < _DEEPEST and isinstance(parent := lineage[-1].get("/Parent"), pikepdf.Dictionary):
        lineage.append(parent)
    return lineage


def _dictionaries(array: object) -> list[pikepdf.Object]:
    entries = array if isinstance(array, pikepdf.Array) else ()
    return [each for each in entries if isinstance(each, pikepdf.Dictionary)]
