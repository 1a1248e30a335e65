"""Tiny corpora of synthetic writers."""

from dataclasses import replace
from functools import cache

import cv2

from examiner.formats.scan import Scan
from tools.synthetic import png_bytes, signature

GENUINE, FORGED, REFERENCES = 7, 2, 5


@cache
def _scan(writer, attempt, simulated):
    return signature(writer, attempt, simulated=simulated)


def without_tag(scan):
    return replace(scan, dpi=None)


def black_and_white(scan):
    gray = cv2.cvtColor(scan.pixels, cv2.COLOR_RGB2GRAY)
    return Scan(cv2.threshold(gray, 0, 255, cv2.THRESH_OTSU)[1], scan.dpi)


def make_corpus(folder, writers, change=lambda scan: scan, genuine=GENUINE):
    for writer in writers:
        for kind, count in (("genuine", genuine), ("forged", FORGED)):
            (folder / str(writer) / kind).mkdir(parents=True)
            for attempt in range(1, count + 1):
                scan = change(_scan(writer, attempt, kind == "forged"))
                (folder / str(writer) / kind / f"{attempt}.png").write_bytes(png_bytes(scan))
    return folder
