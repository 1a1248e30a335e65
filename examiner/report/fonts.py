"""Make any text printable in the shipped fonts. Under PDF/A one missing glyph would fail the whole report."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from fontTools.ttLib import TTFont

from examiner.locations import RESOURCES

FOLDER = RESOURCES / "fonts"

FALLBACKS = {
    "Noto Sans": "NotoSans-Regular.ttf",
    "Noto Sans Arabic": "NotoSansArabic-Regular.ttf",
    "Noto Sans Devanagari": "NotoSansDevanagari-Regular.ttf",
    "Noto Sans Hebrew": "NotoSansHebrew-Regular.ttf",
    "Noto Sans Mono": "NotoSansMono-Regular.ttf",
    "Noto Sans CJK SC": "NotoSansCJKsc-Regular.otf",
}
"""The families that are tried in turn for each character, and their files."""

_JOINERS = "\u200c\u200d"
_LEFT_TO_RIGHT_MARK = "\u200e"
_DROPPED = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\ufeff\ufe0e\ufe0f"))
"""Invisible hints that come with pasted text and mean nothing on paper."""
_MOST_MARKS = 4
_LINE_ENDS = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[\\W\\d]*?[{_RIGHT_TO_LEFT}])*")


def printable(text: str, right_to_left: bool = False) -> str:
    """Return the text with each character that cannot be drawn written as [U+0E44].

    That includes controls, and the overrides that could turn the sentence around them backwards.
    """
    if text.isascii() and text.isprintable():
        return text
    text = _LINE_ENDS.sub("\n", text).replace("\t", " ").translate(_DROPPED)
    text = "".join(map(_drawn, _clusters(unicodedata.normalize("NFC", text))))
    if right_to_left:
        return text
    # Without the mark, a number that follows an Arabic name would be printed before it.
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: run[0] + _LEFT_TO_RIGHT_MARK, text)


def all_printable(data: Any, right_to_left: bool = False) -> Any:
    """Return plain data with every string made printable, so that no section can forget one."""
    if isinstance(data, str):
        return printable(data, right_to_left)
    if isinstance(data, dict):
        backwards = data.get("right_to_left", False)
        return {key: each if key == "svg" else all_printable(each, backwards) for key, each in data.items()}
    return [all_printable(each) for each in data] if isinstance(data, list | tuple) else data


def harmless(text: str) -> str:
    """Return text for a Word file, which has the reader's own fonts. Only controls are spelled out."""
    text = _LINE_ENDS.sub("\n", text).replace("\t", " ").translate(_DROPPED)
    return _CONTROLS.sub(lambda found: f"[U+{ord(found[0]):04X}]", text)


def paragraphs(text: str) -> list[str]:
    return re.split(r"\n\s*\n", _LINE_ENDS.sub("\n", text))


def by_direction(text: str) -> Iterator[tuple[str, bool]]:
    """Yield the text in pieces, each with whether it reads from right to left."""
    pieces = re.split(f"({_RIGHT_TO_LEFT_RUN.pattern})", text)
    for place, piece in enumerate(pieces):
        if piece:
            follows = place and not place % 2 and not reads_right_to_left(text)
            yield _LEFT_TO_RIGHT_MARK * follows + piece, bool(place % 2)


def reads_right_to_left(text: str) -> bool:
    """Return whether most of the text's letters are of a script such as Arabic or Hebrew."""
    directions = [unicodedata.bidirectional(character) for character in text]
    return directions.count("R") + directions.count("AL") > directions.count("L")


def _clusters(text: str) -> Iterator[str]:
    """Yield each character with the marks that attach to it."""
    start = 0
    for index, character in enumerate(text):
        if index and not _attaches(character):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def _attaches(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _JOINERS


def _drawn(cluster: str) -> str:
    """Keep as much of a cluster as one font can draw, for a letter and its marks are shaped together."""
    base, kept = cluster[0], 0
    kind = unicodedata.category(base)[0]
    if base == "\n":
        kept = 1
    elif kind != "C" and not _attaches(base):
        longest = min(len(cluster), 1 + _MOST_MARKS) if kind == "L" else 1
        kept = next((n for n in range(longest, 0, -1) if _in_one_font(cluster[:n])), 0)
    return cluster[:kept] + "".join(f"[U+{ord(character):04X}]" for character in cluster[kept:])


def _in_one_font(cluster: str) -> bool:
    return any(_characters(file).issuperset(map(ord, cluster)) for file in FALLBACKS.values())


@cache
def _characters(file: str) -> frozenset[int]:
    with TTFont(FOLDER / file, lazy=True) as font:
        # Glyphs' real names take far longer to read than the table of characters does.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return frozenset(font.getBestCmap())
