"""The last results, kept in the case so that the window can show them at once. Nothing else relies on them.

They are compressed lines of JSON: the examination, then each finding. A line at a time, neither packing nor
unpacking holds the interpreter's lock for long.
"""

import io
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from examiner.casefile.store import Store
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.request import Request
from examiner.examination.result import Examination, Finding
from examiner.methods import table
from examiner.workers import Progress, no_progress

AnyFinding = TypeVar("AnyFinding", Finding, PageFinding)

_FASTEST = 1


def pack(examination: Examination, progress: Progress = no_progress) -> bytes:
    packer, packed = zlib.compressobj(_FASTEST), []
    for record in (replace(examination, findings=()), *examination.findings):
        progress(0, 0)
        packed.append(packer.compress(msgspec.json.encode(record) + b"\n"))
    return b"".join([*packed, packer.flush()])


def keep(store: Store, writer: int, request: Request, packed: bytes) -> None:
    with store.writing() as transaction:
        if transaction.result(writer, request.key) != packed:
            transaction.put_result(writer, request.key, packed)


def kept(store: Store, writer: int, request: Request, progress: Progress = no_progress) -> Examination | None:
    """Return what was kept for exactly this request, unless it is damaged."""
    with store.reading() as transaction:
        packed = transaction.result(writer, request.key)
    return None if packed is None else unpack(packed, progress)


def unpack(packed: bytes, progress: Progress = no_progress) -> Examination | None:
    """Return what `pack` was given, or None if the bytes are damaged."""
    try:
        lines, decoder = io.BytesIO(zlib.decompress(packed)), msgspec.json.Decoder(Finding)
        examination = msgspec.json.decode(next(lines, b""), type=Examination)
        findings = []
        for line in lines:
            progress(0, 0)
            findings.append(_typed(decoder.decode(line)))
        if pages := examination.handwriting:
            pages = replace(pages, findings=tuple(map(_typed, pages.findings)))
        return replace(examination, findings=tuple(findings), handwriting=pages)
    except (zlib.error, msgspec.DecodeError):
        return None


def _typed(finding: AnyFinding) -> AnyFinding:
    """Return the finding with each method's outcome as that method's own type, in place of plain JSON."""
    results = {}
    for method in table.METHODS:
        if result := finding.results.get(method.id):
            results[method.id] = replace(
                result, found=msgspec.convert(result.found, _found_by(method.compare))
            )
    return replace(finding, results=results)


@cache
def _found_by(compare: Callable[..., object]) -> Any:
    """Return the type of `MethodResult.found`, as a method's `compare` declares it."""
    [found] = get_args(get_type_hints(compare)["return"])
    return found | None
