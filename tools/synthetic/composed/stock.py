"""The real writing, real pages and fonts that pages are composed from.

A cover is an image of one ink, from 0 for bare paper to 255 for solid.
"""

import json
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from scipy.signal import find_peaks

from examiner.formats.decoding import decode
from examiner.formats.region import Box
from examiner.ink.paper import gray_of
from tools import synthetic

COVER_DPI = 150
COVER_PX_PER_MM = COVER_DPI / 25.4
_HELD_OUT_WRITERS, _HELD_OUT_PAGES, _HELD_OUT_CHEQUES = 5, 4, 3
"""One in so many is kept for measuring."""
_FILES_A_WRITER = 8
_SIGNATURE_SETS = {
    "corpora/cedar": 4,
    "corpora/dutch": 5,
    "corpora/chinese": 0.7,
    "corpora/hindi": 1.5,
    "corpora/utsig": 2,
    "casework/pencil": 2,
    "casework/letters": 3,
}
"""How often each set is drawn from."""
_DRAWN_WRITERS, _DRAWN_WEIGHT = 30, 1
_HANDWRITING_SETS = ("english", "iam", "english", "iam", "greek", "arabic")
_TALLEST_TYPE_PX = 26


@dataclass(frozen=True)
class Stock:
    signatures: list[list[list[np.ndarray]]]
    """Covers, by set and by writer."""
    weights: np.ndarray
    """The chance of each set."""
    lines: list[np.ndarray]
    """Covers of lines of handwriting."""
    pages: list[tuple[str, np.ndarray, np.ndarray]]
    """Each real page's name, its pixels at about COVER_DPI, and its signatures' edges."""
    cheques: list[np.ndarray]
    fonts: dict[str, list[str]]
    """Files, by kind: type, script, hand and symbols."""


def load_stock(data: Path, fonts: Path, *, held_out: bool) -> Stock:
    """Return what is fitted on, or what is held out. The two share no writer's folder, page or design."""

    def share(items, one_in):
        return [each for index, each in enumerate(items) if (index % one_in == 1) == held_out]

    def writers(folder):
        return share(sorted(each for each in (data / folder).iterdir() if each.is_dir()), _HELD_OUT_WRITERS)

    signatures = [[_signatures_of(writer) for writer in writers(name)] for name in _SIGNATURE_SETS]
    drawn = share(range(100, 100 + _DRAWN_WRITERS), _HELD_OUT_WRITERS)
    signatures.append([[_cover(synthetic.signature(writer, 0, dpi=COVER_DPI))] for writer in drawn])
    weights = np.array([*_SIGNATURE_SETS.values(), 0 if held_out else _DRAWN_WEIGHT])
    lines = {
        name: [
            line for writer in writers(f"handwriting/{name}") for line in _lines(min(writer.glob("*.png")))
        ]
        for name in set(_HANDWRITING_SETS)
    }
    cheques = share(sorted((data / "casework/unsigned-cheques").iterdir()), _HELD_OUT_CHEQUES)
    return Stock(
        signatures,
        weights / weights.sum(),
        [line for name in _HANDWRITING_SETS for line in lines[name]],
        [_reduced(*page) for page in labelled_pages(data / "pages", held_out=held_out)],
        [_resized(each := decode(file.read_bytes()).pixels, 1100 / each.shape[1]) for file in cheques],
        {kind.name: sorted(map(str, kind.iterdir())) for kind in fonts.iterdir()},
    )


def held_out_writers(folder):
    return sorted(each for each in folder.iterdir() if each.is_dir())[1::_HELD_OUT_WRITERS]


def labelled_pages(folder, *, held_out):
    """Yield the name, the scan and the signatures' edges of real pages."""
    for index, (name, boxes) in enumerate(sorted(json.loads((folder / "boxes.json").read_text()).items())):
        if (index % _HELD_OUT_PAGES == 1) == held_out:
            scan = decode((folder / name).read_bytes())
            boxes = [scan.from_file_box(Box(*box)) for box in boxes]
            edges = [(box.top, box.left, box.top + box.height, box.left + box.width) for box in boxes]
            yield name, scan, np.reshape(edges, (-1, 4))


def trimmed(cover):
    left, top, width, height = cv2.boundingRect((cover > 60).view(np.uint8))
    return cover[top : top + height, left : left + width] if width else cover


def _resized(image, scale):
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _reduced(name, scan, edges):
    scale = 8.3 * COVER_DPI / scan.pixels.shape[1]
    return name, _resized(scan.pixels, scale), edges * scale


def _signatures_of(writer):
    files = sorted(writer.glob("*/*.png"))
    covers = [_cover(decode(file.read_bytes())) for file in files[:: max(1, len(files) // _FILES_A_WRITER)]]
    if writer.parent.name == "letters":
        covers = list(map(_without_type, covers))
    return covers


def _cover(scan):
    """Return the ink of a plain crop, without specks or a printed box along its edge."""
    gray = _resized(gray_of(scan.pixels), COVER_DPI / scan.dpi)
    dark = cv2.subtract(np.full_like(gray, np.percentile(gray, 70) - 6), gray)
    solid = np.percentile(dark[dark >= dark.max() / 4], 80)
    cover = cv2.convertScaleAbs(dark, alpha=255 / solid)
    for view in (cover, cover.T):
        rim = np.abs(np.linspace(-1, 1, len(view))) > 0.8
        view[rim & (cv2.dilate((view > 40).view(np.uint8), np.ones((3, 1))).mean(axis=1) > 0.75)] = 0
    _, labels, stats, _ = cv2.connectedComponentsWithStats((cover > 25).view(np.uint8))
    return trimmed(cover * (stats[:, 4] > 7)[labels]).copy()


def _without_type(cover):
    """Take out the typed letters that lie above and below a signature cut from a letter."""
    _, labels, stats, middles = cv2.connectedComponentsWithStats((cover > 60).view(np.uint8))
    typed = (stats[:, 3] < _TALLEST_TYPE_PX * 0.75) & (np.abs(middles[:, 1] / len(cover) - 0.5) > 0.22)
    typed &= stats[:, 2] < 2 * _TALLEST_TYPE_PX
    typed[0] = False
    return trimmed(cover * (cv2.dilate(typed[labels].view(np.uint8), np.ones((3, 3))) == 0)).copy()


def _lines(file):
    """Part a paragraph into its lines, by the line that each mark lies nearest to."""
    gray = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
    cover = 255 - _resized(gray, min(0.5, 1200 / gray.shape[1]) if gray.shape[1] > 1800 else 0.7)
    rows = cv2.GaussianBlur(cover.mean(axis=1)[:, None], (1, 0), 0, sigmaY=6)[:, 0]
    peaks = find_peaks(rows, prominence=0.25 * rows.max(), distance=22)[0]
    _, labels, _, middles = cv2.connectedComponentsWithStats((cover > 0).view(np.uint8))
    nearest = np.searchsorted([(a + b) / 2 for a, b in pairwise(peaks)], middles[:, 1])[labels]
    lines = [trimmed(cover * (nearest == line)).copy() for line in range(len(peaks))]
    return [line for line in lines if 18 < len(line) < 85 and line.shape[1] > 500]
