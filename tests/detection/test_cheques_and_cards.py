"""Cheques, signers who touch, and printed things that are no signature. None is drawn as for the fit."""

from dataclasses import replace
from datetime import date

import cv2
import numpy as np
import pytest

from examiner.detection.cheque_layout import odds_by_place
from examiner.detection.finder import clear_find, find_signatures, needs_searching, with_margin
from examiner.examination.locating import NeedsChoice, locate
from examiner.examination.specimen import Hint
from examiner.formats.decoding import decode
from examiner.formats.region import Box
from examiner.formats.scan import Scan
from tests.detection.test_finding import assert_found, iou
from tools.synthetic import signature
from tools.synthetic.sheet import DPI, Sheet
from tools.synthetic.signing import sign
from tools.synthetic.whole_cheque import cheque

DAY = date(2025, 1, 2)
with_or_without_dpi = pytest.mark.parametrize("dpi", [DPI, None])


@pytest.fixture(scope="module", params=[2, 9])
def signed_cheque(request):
    data, box = cheque(request.param, request.param, DAY)
    return decode(data), box


@pytest.mark.parametrize(("dpi", "turns"), [(DPI, 0), (None, 0), (96, 0), (DPI, 1), (DPI, 2)])
def test_a_cheques_signature_is_found_and_not_its_payee(signed_cheque, dpi, turns):
    scan, box = signed_cheque
    inside = np.zeros(scan.pixels.shape[:2], np.uint8)
    inside[box.top : box.top + box.height, box.left : box.left + box.width] = 1
    pixels, inside = (np.rot90(each, turns).copy() for each in (scan.pixels, inside))
    assert iou(clear_find(find_signatures(Scan(pixels, dpi))).box, Box(*cv2.boundingRect(inside))) >= 0.4


def test_the_box_that_is_measured_holds_the_whole_signature(signed_cheque):
    scan, box = signed_cheque
    found, bare = with_margin(clear_find(find_signatures(scan)).box, scan), round(3.5 / 25.4 * DPI)
    assert found.left <= box.left + bare and found.left + found.width >= box.left + box.width - bare
    assert found.top <= box.top + bare and found.top + found.height >= box.top + box.height - bare


@with_or_without_dpi
def test_a_cheque_on_an_empty_sheet_is_searched_as_a_cheque(signed_cheque, dpi):
    scan, box = signed_cheque
    sheet = np.full((round(11.69 * DPI), round(8.27 * DPI), 3), 252, np.uint8)
    sheet[300 : 300 + scan.pixels.shape[0], 40 : 40 + scan.pixels.shape[1]] = scan.pixels
    moved = box._replace(left=box.left + 40, top=box.top + 300)
    assert iou(clear_find(find_signatures(Scan(sheet, dpi))).box, moved) >= 0.4


def test_the_lower_right_counts_only_on_what_is_shaped_like_a_cheque():
    payee, memo, name = (40, 60, 70, 200), (150, 30, 180, 150), (150, 380, 180, 470)
    edges, odds = np.array([payee, memo, name], float), np.array([1.0, 0, 0])
    assert (odds + odds_by_place(edges, odds, (230, 500))).argsort().tolist() == [0, 1, 2]
    assert not odds_by_place(edges, odds, (300, 500)).any()
    assert not odds_by_place(edges[:2], odds[:2], (230, 500)).any()


def test_a_small_lone_name_at_the_foot_of_a_page_is_found():
    sheet, light = Sheet("initialled", 150, 200), sign(7, 0, False, DPI // 3)
    for line in range(20, 130, 7):
        sheet.text(12, line, "The parties have signed this agreement on the date that stands at its head")
    box = sheet.lay(120, 175, light)
    assert iou(clear_find(find_signatures(Scan(sheet.scan(), DPI))).box, box) >= 0.4


def test_an_unsigned_cheque_has_no_signature_though_it_is_filled_in():
    scan = decode(cheque(2, 5, DAY, signed=False)[0])
    assert find_signatures(scan) == find_signatures(replace(scan, dpi=None)) == []


@with_or_without_dpi
def test_two_signers_who_touch_get_two_boxes(dpi):
    sheet, boxes, y = Sheet("touching", 150, 120), [], 45
    for line in (12, 18, 24):
        sheet.text(8, line, "The parties have signed this agreement on the date that stands at its head, and")
    for writer in (3, 12):
        light = sign(writer, 0, False, DPI)
        boxes.append(sheet.lay(30, y, light))
        y += len(light) / DPI * 25.4 - 8
        sheet.rule(28, y + 2, 110, y + 2)
    assert_found(Scan(sheet.scan(), dpi), boxes)


@pytest.mark.parametrize("writer", range(4))
def test_one_name_gets_one_box(writer):
    sheet = Sheet("one name", 150, 120)
    sheet.text(8, 15, "The parties have signed this agreement on the date that stands at its head.")
    box = sheet.lay(30, 50, sign(writer, 0, False, DPI))
    assert_found(Scan(sheet.scan(), DPI), [box])


def emblem():
    pixels = cv2.circle(np.full((400, 400), 245, np.uint8), (200, 200), 170, 30, 6, cv2.LINE_AA)
    turn = np.arange(5) * 4 * np.pi / 5
    star = np.int32(200 + 130 * np.c_[np.sin(turn), -np.cos(turn)])
    return cv2.polylines(pixels, [star], True, 30, 5, cv2.LINE_AA)


def portrait():
    pixels = np.full((400, 320, 3), 240, np.uint8)
    cv2.rectangle(pixels, (50, 300), (270, 400), (60, 80, 150), -1)
    cv2.circle(pixels, (160, 160), 115, (40, 30, 20), -1)
    cv2.ellipse(pixels, (160, 190), (85, 105), 0, 0, 360, (235, 190, 160), -1)
    for column in (125, 195):
        cv2.circle(pixels, (column, 170), 9, (20, 20, 20), -1)
    return cv2.ellipse(pixels, (160, 230), (35, 20), 0, 0, 180, (120, 30, 30), 4)


def code_line():
    sheet = Sheet("code line", 110, 16, -20)
    sheet.text(5, 10, "000231  00 41 07  0000 4417 2290", 13, "DejaVuSansMono")
    return sheet.scan()


def unsigned_card():
    sheet = Sheet("card", 86, 54, -20)
    sheet.text(4, 8, "MEMBER'S CARD", 14, "DejaVuSans-Bold")
    for row, words in enumerate(("No. 004417", "HALVIST, GRETA", "Until 01/02/2031")):
        sheet.text(38, 18 + 7 * row, words, 10, "DejaVuSans")
    sheet.lay(4, 12, portrait() / np.float32(255))
    return sheet.scan()


@with_or_without_dpi
@pytest.mark.parametrize("thing", [emblem, portrait, code_line, unsigned_card])
def test_a_printed_thing_is_not_taken_for_a_signature(thing, dpi):
    scan = Scan(thing(), dpi)
    assert find_signatures(scan) == []
    with pytest.raises(NeedsChoice, match="no signature was found"):
        locate(lambda _: scan, 1, Hint())


def test_the_examiner_can_still_box_what_was_taken_for_print():
    box = Box(0, 0, 400, 400)
    assert locate(lambda _: Scan(emblem(), DPI), 1, Hint(file_box=box)).region.box == box


def test_a_faint_a_negative_or_a_blank_crop_is_left_to_the_cleaning():
    pixels = signature(3, 0).pixels
    for each in (255 - (255 - pixels) // 4, 255 - pixels, np.full_like(pixels, 240)):
        assert not needs_searching(Scan(each, DPI))
