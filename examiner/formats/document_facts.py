"""What a PDF says about itself. Any of it can be edited, and none of it is checked.

A text is empty where the file states nothing. A date is in ISO 8601 if it can be read, and else as stated.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Revision:
    """The file as it was at one saving. Each later one was appended to it."""

    size: int
    """In bytes."""
    modified: str
    producer: str
    pages: int
    changed_pages: tuple[int, ...]
    """Those whose content or annotations are not as in the revision before."""


@dataclass(frozen=True)
class SignatureField:
    """A field for a cryptographic signature."""

    name: str
    page: int | None
    """None if it does not show on any."""
    signed: bool
    signer: str = ""
    date: str = ""
    reason: str = ""
    location: str = ""
    format: str = ""
    """The SubFilter, such as adbe.pkcs7.detached."""
    bytes_after: int | None = None
    """How much of the file follows the range that it says it covers."""


@dataclass(frozen=True)
class PdfFacts:
    producer: str
    creator: str
    created: str
    modified: str
    pages: int
    revisions: tuple[Revision, ...]
    """From the earliest to the present one. Empty if the file's index is too damaged to tell."""
    earlier_revisions: int
    """How many more seem to come before those listed, in a file that has very many."""
    signature_fields: tuple[SignatureField, ...]
