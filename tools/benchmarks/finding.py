"""Measure the signature finder on what its fit never saw: python -m tools.benchmarks.finding DATA FONTS

The folders are those of tools.training.finder.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from examiner.detection.finder import (
    CLEAR_CONFIDENCE,
    find_signatures,
    is_whole_page,
    needs_searching,
    with_margin,
)
from examiner.detection.proposals import overlap
from examiner.formats.decoding import decode
from examiner.formats.scan import Scan
from tools.synthetic.chance import generator
from tools.synthetic.composed import cheques, crops, everyday_cheques, letters
from tools.synthetic.composed.scanning import scanned
from tools.synthetic.composed.stock import held_out_writers, labelled_pages, load_stock

LEAST_IOU = 0.4
_WHOLE = 0.95
"""A signature is cut if less than this share of its box lies in the box that would be measured."""
_DPI = 150
COMPOSED = {
    "cheques on real blanks": partial(cheques.real_cheque, signed=1),
    "cheques on drawn blanks": partial(cheques.cheque, signed=1),
    "one hand, real blanks": everyday_cheques.on_real_blank,
    "one hand, clearing cheques": everyday_cheques.clearing_cheque,
    "a cheque on a sheet": everyday_cheques.on_a_sheet,
    "unsigned cheques": partial(cheques.cheque, signed=0),
    "signed cards": partial(cheques.card, signed=1),
    "unsigned cards": partial(cheques.card, signed=0),
    "real pages, signed again": letters.real_page,
    "letters and contracts": letters.letter,
    "touching signers": letters.touching_signers,
    "specimen sheets": letters.specimen_sheet,
    "bare pages and strips": letters.bare_page,
}


def composed(kind, stock, count):
    """Yield scans and their signatures' edges. Every other one has no dpi."""
    for index in range(count):
        page = scanned(COMPOSED[kind](generator(kind, index), stock, _DPI))
        yield Scan(page.light, page.px * 25.4 if index % 2 else None), np.reshape(page.edges, (-1, 4))


def real(data, prefix, change=lambda scan, edges: (scan, edges)):
    for name, scan, edges in labelled_pages(data / "pages", held_out=True):
        if name.startswith(prefix):
            yield change(scan, edges)


def sideways(scan, edges):
    columns = scan.pixels.shape[1]
    edges = edges[:, [3, 0, 1, 2]] * (-1, 1, -1, 1) + (columns, 0, columns, 0)
    return replace(scan, pixels=np.rot90(scan.pixels).copy()), edges


def tally(scan, edges):
    """Return one page's counts. A proposal can match one signature."""
    started = time.process_time()
    finds = sorted(find_signatures(scan), key=lambda find: -find.confidence)
    seconds = time.process_time() - started
    boxes = [
        (top, left, top + height, left + width) for left, top, width, height in (each.box for each in finds)
    ]
    matches = overlap(edges, np.reshape(boxes, (-1, 4)))
    hits = matches.max(axis=1, initial=0) >= LEAST_IOU
    found = len(set(matches[hits].argmax(axis=1))) if hits.any() else 0
    right = matches.max(axis=0, initial=0) >= LEAST_IOU
    measured = [with_margin(finds[best].box, scan) for best in matches[hits].argmax(axis=1)] if found else []
    kept = [
        overlap(
            np.array([(top, left, top + height, left + width)]).clip(true[[0, 1] * 2], true[[2, 3] * 2]),
            true[None],
        )
        for (left, top, width, height), true in zip(measured, edges[hits], strict=True)
    ]
    return Counter(
        cut=sum(share.item() < _WHOLE for share in kept),
        pages=1,
        signatures=len(edges),
        proposed=len(finds),
        found=found,
        overlap=matches.max(axis=1, initial=0)[hits].sum(),
        signed=int(len(edges) > 0),
        first=int(right[:1].sum()),
        wrongly_sure=sum(
            not hit and each.confidence >= CLEAR_CONFIDENCE for each, hit in zip(finds, right, strict=True)
        ),
        crops=int(not is_whole_page(scan)),
        seconds=seconds,
    )


def report(kind, pages):
    total = sum((tally(*page) for page in pages), Counter())

    def share(part, whole):
        return total[part] / max(total[whole], 1)

    print(
        f"{kind:26} {total['pages']:3} pages {total['signatures']:4} signatures  "
        f"recall {share('found', 'signatures'):6.1%}  precision {share('found', 'proposed'):6.1%}  "
        f"first {share('first', 'signed'):6.1%}  others {total['proposed'] - total['found']:2}, "
        f"sure {total['wrongly_sure']:2}  IoU {share('overlap', 'found'):.2f}  "
        f"cut {share('cut', 'found'):5.1%}  taken for crops {total['crops']}  "
        f"{1000 * share('seconds', 'pages'):.0f} ms",
        flush=True,
    )


def report_searched(kind, scans):
    searched, seconds = [], 0
    for scan in scans:
        started = time.process_time()
        searched.append(needs_searching(scan))
        seconds += time.process_time() - started
    each_ms = 1000 * seconds / len(searched)
    print(f"{kind:26} {sum(searched)} of {len(searched)} searched, {each_ms:.1f} ms each", flush=True)


def real_crops(data):
    for folder in sorted([*data.glob("corpora/*/"), *data.glob("casework/*/")]):
        for writer in held_out_writers(folder):
            for index, file in enumerate(sorted(writer.glob("*/*.png"))):
                scan = decode(file.read_bytes())
                yield scan if index % 2 else replace(scan, dpi=None)


def composed_crops(kind, stock, count):
    for index in range(count):
        yield Scan(scanned(kind(generator("close-up", index), stock, (400, 700)), 0).light, None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument(
        "--pages", type=int, default=100, help="of each kind of cheque; other kinds have a third"
    )
    arguments = parser.parse_args()
    data, stock = arguments.data, load_stock(arguments.data, arguments.fonts, held_out=True)
    report("real letters", real(data, "letter"))
    report("real letters, no dpi", real(data, "letter", lambda scan, edges: (replace(scan, dpi=None), edges)))
    report("real letters, sideways", real(data, "letter", sideways))
    report("real sheets", real(data, "sheet"))
    for kind in COMPOSED:
        report(
            kind,
            composed(kind, stock, arguments.pages // (1 if "cheques" in kind or "one hand" in kind else 3)),
        )
    report_searched("real crops", real_crops(data))
    report_searched("composed crops", composed_crops(crops.crop, stock, 2 * arguments.pages))
    report_searched("printed things", composed_crops(crops.printed_crop, stock, 4 * arguments.pages))
