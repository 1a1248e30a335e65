"""A report as plain data. The PDF's template and the Word writer lay out each block, and add no finding.

Every string is printed as it stands. None is ever read as markup.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from examiner.visuals.court_chart.key import KeyLine
from examiner.visuals.legend import Key


class Block(Struct, frozen=True, tag=str.lower, tag_field="block"):
    """Something that takes the width of the page."""


Blocks = Iterator[Block]
TextStyle = Literal["body", "lead", "note", "absent", "label"]


class Voice(StrEnum):
    """Whose statement something is. The three are set differently, so that none passes for another."""

    OPINION = "opinion"
    OBSERVED = "observed"
    COMPUTED = "computed"


class Heading(Block, frozen=True):
    text: str
    level: int = 1
    voice: Voice | None = None


class Text(Block, frozen=True):
    text: str
    style: TextStyle = "body"
    """An "absent" text says that something was not recorded. A "label" names what follows it."""


class Passage(Block, frozen=True):
    """A user's own words, with their line breaks."""

    text: str
    right_to_left: bool
    lead: str = ""
    """A few words in bold that run in before them."""


class Bullets(Block, frozen=True):
    items: Sequence[str]


class Facts(Block, frozen=True):
    rows: Sequence[tuple[str, str]]


class Glossary(Block, frozen=True):
    rows: Sequence[tuple[str, str]]


class Digest(Block, frozen=True):
    """A SHA-256, which is printed whole on one line."""

    name: str
    sha256: str


class Panel(Block, frozen=True):
    voice: Voice
    blocks: Sequence[Block]


MOST_SHARE = 5


class Column(Struct, frozen=True):
    title: str | tuple[str, str]
    """Two titles stand on either side of the column's middle."""
    width: float
    """In millimetres if above MOST_SHARE, and otherwise a share of the room that is left."""
    align: Literal["left", "right", "center"] = "left"


class Strong(Struct, frozen=True, tag="strong", tag_field="cell"):
    text: str


class Bar(Struct, frozen=True, tag="bar", tag_field="cell"):
    """A bar from the middle of its cell."""

    reach: float
    """From -1, the left edge, to 1."""
    colour: str


class Picture(Struct, frozen=True):
    svg: str
    """It holds labels such as K1, and never a user's text."""
    width_mm: float
    title: str = ""
    bar: tuple[float, str] | None = None
    """The scale bar's length on paper in millimetres, and its words."""


class Thumbnail(Struct, frozen=True, tag="thumbnail", tag_field="cell"):
    picture: Picture


class Hashed(Struct, frozen=True, tag="hashed", tag_field="cell"):
    """Words about a file, above its SHA-256."""

    text: str
    sha256: str


Cell = str | Strong | Bar | Thumbnail | Hashed


class Table(Block, frozen=True):
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell] | str]
    """A row that is one string heads the rows below it."""
    note: str = ""


class Figure(Block, frozen=True):
    caption: str
    pictures: Sequence[Picture]
    columns: int
    legend: Sequence[Key] = ()
    leading: int = 0
    """How many of the pictures stand apart at the top. One row of them is repeated on each further page."""


class ChartPlate(Block, frozen=True):
    """A court chart, which is kept on one page with its key."""

    title: str
    picture: Picture | None
    """None where none of its panels can be shown."""
    scale: str
    key: Sequence[KeyLine]
    notes: Sequence[str]


class Signing(Block, frozen=True):
    """The declaration, kept on one page with the lines to sign and date."""

    declaration: Block
    name: str


class Contents(Block, frozen=True):
    """A list of the annex's headings."""
