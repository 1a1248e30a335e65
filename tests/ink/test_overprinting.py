import cv2
import numpy as np
import pytest

from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink import cleaning, separation
from examiner.ink.masks import grow
from examiner.ink.tints import part_from_tint
from examiner.quality.suitability import SPOILS_DENSITY, assess
from examiner.validation import overprinting
from tests.ink.writing import BLACK, BLUE, SHAPE, agreement, ink_of, loops, path, sheet, text
from tools.synthetic import signature

PEN = loops()
STRIPES = 0.5 + 0.5 * np.sin(np.indices(SHAPE).sum(axis=0) / 2.3)
SIGNING = overprinting.ColouredSignature(
    (PEN.astype(np.float32), BLACK), np.array([85, 110, 215, 600]), 300 / 25.4
)


def codes(scan):
    return {each.code for each in assess(scan, Region(), ink_of(scan))}


def one_bit(scan):
    return Scan(np.where(scan.pixels > 150, 255, 0).astype(np.uint8), 300)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("mark", "mode"),
    [
        (overprinting.barcode, "colour"),
        (overprinting.barcode, "one-bit"),
        (overprinting.code_line, "gray"),
        (overprinting.hatching, "colour"),
        (overprinting.hatching, "gray"),
        (overprinting.guilloche, "gray"),
        (overprinting.dark_stamp, "gray"),
        (overprinting.dark_stamp, "one-bit"),
        (overprinting.typed_name, "one-bit"),
    ],
)
def test_print_goes_and_black_writing_stays(mark, mode, seed):
    random = np.random.default_rng(seed)
    least = 0.85 if mark is overprinting.dark_stamp else 0.9  # An arc of a black ring can stay.
    assert agreement(ink_of(SIGNING.scanned([mark(SIGNING, random)], mode, random)).mask, PEN) > least


def test_writing_on_a_barcode_is_obscured_and_the_rest_is_not():
    bars = np.zeros(SHAPE)
    bars[:, 540:640] = (np.arange(SHAPE[0]) % 23 % 13 < 6)[:, None]
    ink = ink_of(sheet((PEN, BLACK), (bars, BLACK), gray=True))
    assert ink.obscured[ink.mask & (bars > 0)].mean() > 0.8
    assert ink.obscured[:, :500].sum() < 0.02 * ink.mask.sum()


@pytest.mark.parametrize(("level", "spoils"), [(228, False), (140, True)])
def test_writing_on_a_tint_is_compared_and_only_a_dark_one_spoils_its_density(level, spoils):
    scan = sheet((PEN, BLACK), (STRIPES, (level,) * 3), gray=True)
    ink = ink_of(scan)
    assert agreement(ink.mask, PEN) > 0.93
    assert ink.obscured.sum() < 0.1 * ink.mask.sum()
    assert ("on-tint" in codes(scan) & SPOILS_DENSITY) == spoils


def test_a_typed_name_that_the_edge_cuts_goes():
    scan = one_bit(sheet((PEN, BLACK), (text(252, "Margaret Whitfield", 170), BLACK), gray=True))
    assert agreement(ink_of(Scan(scan.pixels[:240], 300)).mask, PEN[:240]) > 0.98


def test_a_writers_parallel_sweeps_are_not_taken_for_a_tint():
    turn = np.linspace(0, 38, 1200)
    sweeps = path(np.c_[90 + 3.6 * turn - 60 * np.cos(turn) + 12 * np.sin(turn), 360 + 260 * np.cos(turn)], 5)
    assert agreement(ink_of(sheet((sweeps, BLACK), gray=True)).mask, sweeps) > 0.98


def test_a_box_in_perspective_goes():
    box = path([(30, 70), (62, 670), (262, 650), (295, 45), (30, 70)], 3)
    ink = ink_of(sheet((PEN, BLACK), (box, BLACK), gray=True))
    assert ink.mask[(box > 0.8) & ~grow(PEN > 0, 4)].mean() < 0.05
    assert agreement(ink.mask, PEN) > 0.96


@pytest.mark.parametrize("writer", range(1, 7))
def test_a_plain_signature_is_spared_the_separating_network(writer, monkeypatch):
    monkeypatch.setattr(cleaning, "separate_handwriting", None)
    scan = signature(writer, 1)
    gray = scan.pixels if scan.pixels.ndim == 2 else cv2.cvtColor(scan.pixels, cv2.COLOR_RGB2GRAY)
    assert not ink_of(Scan(gray, scan.dpi)).obscured.any()


def test_an_ink_that_leaves_no_writing_is_never_chosen_whatever_its_votes(monkeypatch):
    pens = separation.StrokeMiddles.pens

    def print_first(middles, weights):
        inks = sorted(pens(middles, np.ones_like(weights)), key=lambda each: np.abs(each[0].tint).sum())
        return [(pen, 0.04**place) for place, (pen, _) in enumerate(inks)]

    monkeypatch.setattr(separation.StrokeMiddles, "pens", print_first)
    ink = ink_of(sheet((PEN, BLUE), (text(262, "ACCOUNT HOLDER", 170), BLACK)))
    assert agreement(ink.mask, PEN) > 0.95


def test_a_tint_that_passes_for_much_writing_does_not_displace_the_pen(monkeypatch):
    separate = separation.separate

    def all_written(channels, ruled, pen):
        found = separate(channels, ruled, pen)
        everywhere = np.ones_like(found.pen)
        return found if pen.level > 150 else found._replace(pen=everywhere, surely_pen=everywhere)

    monkeypatch.setattr(separation, "separate", all_written)
    monkeypatch.setattr(separation, "_FEWEST_VOTES", 0)
    short = PEN * (np.arange(SHAPE[1]) < 330)
    assert agreement(ink_of(sheet((short, BLACK), (STRIPES, (215, 120, 130)))).mask, short) > 0.9


def test_the_loose_ends_of_a_tint_go_and_dark_or_distant_pieces_stay():
    density = np.zeros(SHAPE, np.uint8)
    stroke, loose_end, dot, far = (
        np.s_[100:105, 50:300],
        np.s_[60:63, 50:120],
        np.s_[80:85, 60:65],
        np.s_[9:12, 600:650],
    )
    density[stroke], density[loose_end], density[dot], density[far] = 200, 90, 200, 90
    pen, tinted = density > 0, np.indices(SHAPE)[1] < 400
    bare = np.uint8(90 * (STRIPES > 0.5) * (tinted & ~grow(pen, 2)))
    kept = part_from_tint(pen, pen, tinted, bare, density, 200).pen
    assert kept[stroke].all() and kept[dot].all() and kept[far].all()
    assert not kept[loose_end].any()


def test_bold_print_over_the_strokes_is_said_to_be_unsure_and_print_beside_them_is_not():
    bold = cv2.dilate(sum(text(row, "APPROVED FOR PAYMENT", 130) for row in (120, 160, 200)), np.ones((4, 4)))
    over, beside = (one_bit(sheet((PEN, BLACK), (each, BLACK), gray=True)) for each in (bold, text(285)))
    assert "unsure-cleaning" in codes(over)
    assert "unsure-cleaning" not in codes(beside)
    assert ink_of(sheet((PEN, BLACK), gray=True)).doubt == 0


def test_print_much_paler_than_the_pen_obscures_nothing():
    ink = ink_of(sheet((PEN, BLACK), (text(165), (255, 195, 195)), (text(280), BLACK)))
    assert agreement(ink.mask, PEN) > 0.97
    assert ink.obscured.sum() < 0.03 * ink.mask.sum()
