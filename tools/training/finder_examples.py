"""The pages that the signature finder is fitted and tested on, with each of their marks labelled."""

import json
from dataclasses import dataclass, replace

import cv2
import numpy as np

from examiner.detection.page_features import (
    CELL_PX,
    PageMarks,
    describe_marks,
    overlaps,
)
from examiner.detection.page_marks import lies_sideways, page_ink, page_scale, resized, turned
from examiner.formats.decoding import decode
from examiner.formats.region import Box
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from tools.synthetic import composed_pages, varied_pages

FOLDS = 5
COMPOSED = {
    "contracts": 200,
    "specimen sheets": 80,
    "photos": 100,
    "cheques": 40,
    "lone": 30,
    "strips": 80,
    "stamped": 200,
}


@dataclass(frozen=True)
class PageExample:
    name: str
    kind: str | None
    """None for a variation of a page, which is fitted to and not reported."""
    fold: int
    marks: PageMarks
    edges: np.ndarray
    labels: np.ndarray
    """For each mark, 1 if it is of a signature, 0 if not, and -1 where a box alone cannot tell."""


def example(name, kind, fold, scan, edges, ink=None):
    scale = page_scale(scan)
    page, edges = page_ink(scan.pixels, scale), edges * scale
    if lies_sideways(page):
        edges = edges[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) + np.array([1, 0, 1, 0]) * page.darkness.shape[1]
        page, ink = turned(page), None if ink is None else np.rot90(ink).copy()
    marks = describe_marks(page)
    sides = marks.edges[:, 2:] - marks.edges[:, :2]
    inside = overlaps(marks.edges, edges).max(axis=1, initial=0) / sides.prod(axis=1)
    sure = (inside > 0.6) & ((sides >= (24, 45)).any(axis=1) | (scan.pixels.ndim == 3))
    labels = np.where(sure, 1, np.where(inside > 0.2, -1, 0))
    if ink is not None and ink.any():
        grid = cv2.resize(ink * np.uint8(255), marks.rules.shape[::-1], interpolation=cv2.INTER_AREA)
        mark, row, column = marks.cells.T
        on = np.bincount(mark, cv2.dilate(grid, np.ones((2, 2)))[row, column] > 0) / np.bincount(mark)
        known = np.array([ink[int(t) : int(b), int(a) : int(r)].any() for t, a, b, r in edges / scale])
        exact = overlaps(marks.edges, edges[known] + np.array([-1, -1, 1, 1]) * CELL_PX).any(axis=1)
        labels[exact] = np.where(on > 0.55, 1, np.where(on > 0.3, -1, 0))[exact]
    return PageExample(name, kind, fold, marks, edges, labels)


def labelled_pages(folder):
    for index, (name, boxes) in enumerate(sorted(json.loads((folder / "boxes.json").read_text()).items())):
        scan = decode((folder / name).read_bytes())
        boxes = [scan.from_file_box(Box(*box)) for box in boxes]
        edges = [(box.top, box.left, box.top + box.height, box.left + box.width) for box in boxes]
        yield name, name.split("-")[0] + "s", index % FOLDS, scan, np.reshape(edges, (-1, 4))


def fitting_pages(folder, corpora):
    """Yield the arguments of `example`. No page, and no corpus writer, is in two folds."""
    writers = [
        sorted(writer.glob("*.png"))[:4] for corpus in corpora for writer in sorted(corpus.glob("*/genuine"))
    ]
    random = np.random.default_rng(0)
    for name, kind, fold, scan, edges in labelled_pages(folder):
        yield name, kind, fold, scan, edges
        quarter, askew = random.choice((90, 270)), random.choice((-1, 1)) * random.uniform(2, 8)
        for how, angle_deg in (("sideways", quarter), ("upside down", 180), ("askew", askew)):
            if scan.pixels.ndim == 3 or random.random() < 0.6:
                yield name, f"{kind}, {how}", fold, *varied_pages.turned(scan, edges, angle_deg)
        if scan.pixels.ndim == 3:
            factor = 200 / 150 * page_scale(scan)
            yield (
                name,
                f"{kind}, gray at 200 dpi",
                fold,
                Scan(gray_of(resized(scan.pixels, factor)), 200),
                edges * factor,
            )
        for factor in (0.75, 0.9, 1.1, 1.3):
            varied = replace(scan, dpi=factor * 150 / page_scale(scan))
            if scan.pixels.ndim == 2:
                files = composed_pages.pick(random, writers[fold::FOLDS])
                yield name, None, fold, *varied_pages.signed_again(random, files, varied, edges)
            else:
                yield name, None, fold, varied, edges
    for kind, count in COMPOSED.items():
        for index in range(count):
            own = writers[index % FOLDS :: FOLDS]
            files = (
                composed_pages.pick(random, own) if index % 2 else [file for writer in own for file in writer]
            )
            yield (
                f"{kind} {index}",
                f"composed {kind}",
                index % FOLDS,
                *composed_pages.KINDS[kind](random, files),
            )
