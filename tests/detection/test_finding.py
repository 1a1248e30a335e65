from dataclasses import replace

import cv2
import numpy as np
import pytest

from examiner.detection.finder import (
    CLEAR_CONFIDENCE,
    Find,
    clear_find,
    find_signatures,
    is_whole_page,
    with_margin,
)
from examiner.formats.decoding import decode
from examiner.formats.region import Box
from examiner.formats.scan import Scan
from examiner.ink.paper import gray_of
from examiner.validation.clutter import lay_over_clutter
from tools.synthetic import documents, signature


def iou(one, other):
    across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
    down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
    shared = max(across, 0) * max(down, 0)
    return shared / (one.width * one.height + other.width * other.height - shared)


def assert_found(scan, boxes):
    finds = find_signatures(scan)
    assert len(finds) == len(boxes)
    assert min(iou(find.box, box) for find, box in zip(finds, boxes, strict=True)) >= 0.4


def untagged(scan):
    return replace(scan, dpi=None)


def cut(scan, box):
    return replace(scan, pixels=scan.pixels[box.top : box.top + box.height, box.left : box.left + box.width])


@pytest.fixture(scope="module")
def contract():
    data, boxes = documents.contract(7, 19)
    return decode(data, 1), decode(data, 2), boxes


@pytest.fixture(scope="module")
def sheet():
    data, boxes = documents.specimen_sheet(12)
    return decode(data), boxes


def test_a_specimen_sheet_gives_ten_in_reading_order(sheet):
    assert_found(*sheet)


def test_signatures_across_a_line_and_a_stamp_are_found(contract):
    unsigned, signed, boxes = contract
    assert_found(signed, boxes)
    assert min(find.confidence for find in find_signatures(signed)) >= CLEAR_CONFIDENCE
    assert find_signatures(unsigned) == []


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_page_scanned_sideways_or_upside_down(turns):
    data, box = documents.fax(23)
    scan = decode(data)
    inside = np.zeros(scan.pixels.shape, np.uint8)
    inside[box.top : box.top + box.height, box.left : box.left + box.width] = 1
    pixels, inside = (np.rot90(each, turns).copy() for each in (scan.pixels, inside))
    assert iou(clear_find(find_signatures(Scan(pixels, scan.dpi))).box, Box(*cv2.boundingRect(inside))) >= 0.4


def test_a_photo_in_uneven_light_on_a_desk(sheet):
    scan, boxes = sheet
    page = cv2.resize(scan.pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    page = np.pad(page, ((90, 90), (90, 90), (0, 0)), constant_values=70)
    photo = Scan(np.uint8(page * np.linspace(0.55, 1, page.shape[1])[:, None]), None)
    assert is_whole_page(photo)
    assert_found(photo, [Box(b.left // 2 + 90, b.top // 2 + 90, b.width // 2, b.height // 2) for b in boxes])


def test_a_fax_has_one_clear_find():
    scan = decode(documents.fax(23)[0])
    assert is_whole_page(scan)
    assert clear_find(find_signatures(scan)) is not None


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 2, 3), (1754, 1240)])
@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize("dpi", [None, 150, 2400])
def test_a_blank_image_has_no_signature(shape, level, dpi):
    scan = Scan(np.full(shape, level, np.uint8), dpi)
    assert find_signatures(scan) == []
    assert max(shape) > 1 or not is_whole_page(scan)


def test_documents_and_strips_of_them_are_whole_pages(contract, sheet):
    paragraphs = cut(contract[0], Box(250, 500, 2000, 600))
    row, column = cut(sheet[0], Box(150, 630, 2200, 470)), cut(sheet[0], Box(200, 630, 1020, 1450))
    for scan in (*contract[:2], sheet[0], paragraphs, row, column):
        assert is_whole_page(scan)
        assert is_whole_page(untagged(scan))


def test_a_long_and_a_short_signature_far_apart_are_not_one():
    long, short = (gray_of(signature(3, 0, dpi=dpi).pixels) for dpi in (250, 110))
    strip = np.full((len(long), 5 * long.shape[1] // 2), 255, np.uint8)
    strip[:, : long.shape[1]] = (long * (255 / np.median(long))).clip(0, 255)
    strip[: len(short), -short.shape[1] :] = (short * (255 / np.median(short))).clip(0, 255)
    assert is_whole_page(Scan(strip, 200))
    assert is_whole_page(Scan(strip, None))


def test_one_signature_on_a_bare_page_is_a_whole_page_with_a_clear_find():
    crop = signature(3, 0, dpi=150).pixels
    page = np.full((1754, 1240, *crop.shape[2:]), np.median(crop, axis=(0, 1)), np.uint8)
    page[1200 : 1200 + crop.shape[0], 500 : 500 + crop.shape[1]] = crop
    assert is_whole_page(Scan(page, None))
    assert iou(clear_find(find_signatures(Scan(page, None))).box, Box(500, 1200, *crop.shape[1::-1])) > 0.3


@pytest.mark.parametrize("dpi", [150, 300, 600])
@pytest.mark.parametrize("writer", range(3))
def test_a_crop_is_not_a_page(writer, dpi):
    scan = signature(writer, 0, dpi=dpi)
    assert not is_whole_page(scan)
    assert not is_whole_page(untagged(scan))


@pytest.mark.parametrize("seed", range(6))
def test_a_crop_from_a_form_is_not_taken_for_a_cheque(seed):
    assert not is_whole_page(untagged(lay_over_clutter(signature(seed, 0), np.random.default_rng(seed))))


def test_a_crop_with_a_line_a_stamp_and_a_name_is_not_a_page(contract):
    block = cut(contract[1], Box(250, 1290, 1050, 700))
    assert not is_whole_page(block)
    assert not is_whole_page(untagged(block))


@pytest.mark.parametrize(
    ("confidences", "clear"),
    [((), None), ((0.35,), None), ((0.9,), 0), ((0.35, 0.9), 1), ((0.95, 0.55), None), ((0.55, 0.45), None)],
)
def test_a_find_is_clear_only_without_a_rival(confidences, clear):
    finds = [Find(Box(0, 0, 9, 9), confidence) for confidence in confidences]
    assert clear_find(finds) is (None if clear is None else finds[clear])


def test_the_margin_stays_on_the_page():
    scan = Scan(np.zeros((200, 400), np.uint8), 300)
    assert with_margin(Box(100, 50, 200, 100), scan) == Box(76, 26, 248, 148)
    assert with_margin(Box(5, 5, 390, 190), scan) == Box(0, 0, 400, 200)
