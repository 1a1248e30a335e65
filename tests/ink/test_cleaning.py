import cv2
import numpy as np
import pytest

from examiner.errors import UnusableImage
from examiner.formats.scan import Scan
from examiner.ink import separation
from examiner.ink.masks import components, grow
from tests.ink.writing import BLACK, BLUE, RED, SHAPE, agreement, ink_of, loops, path, sheet, stamp, text

PEN = loops()
ROWS, COLUMNS = np.indices(SHAPE)
LINE = path([(172, -5), (181, 725)], 3)


def test_density_is_relative_to_the_paper_and_unfiltered():
    pixels = np.where(PEN > 0.3, 100, 200).astype(np.uint8)
    row, column = np.argwhere(PEN > 0.9)[50]
    pixels[row, column] = 40
    ink = ink_of(Scan(pixels, 300))
    assert ink.density[row, column] == 204
    assert set(np.unique(ink.density)) <= {0, 127, 128, 204}


@pytest.mark.parametrize(
    "line",
    [LINE, LINE * (COLUMNS % 28 < 18), LINE * (COLUMNS % 10 < 4), path([(150, -5), (210, 725)], 3)],
    ids=["solid", "dashed", "dotted", "skewed"],
)
def test_a_line_goes_and_the_strokes_across_it_stay(line):
    ink = ink_of(sheet((PEN, BLACK), (line, BLACK), gray=True))
    assert len(ink.rules) == 1
    assert agreement(ink.mask, PEN) > 0.98
    assert ink.removed[(line > 0.8) & ~grow(PEN > 0, 4)].mean() > 0.98
    assert ink.obscured[ink.mask & (line > 0.8)].all()
    assert not (ink.obscured & ~ink.mask).any()
    assert not (ink.removed & ink.mask).any()
    assert len(components(ink.mask)[1]) == 2  # The paper, and one unbroken scrawl.


@pytest.mark.parametrize("ends", [((280, 60), (20, 660)), ((10, 200), (290, 420))], ids=["23°", "52°"])
def test_a_line_at_any_angle_goes_and_a_slanted_flourish_stays(ends):
    line = path(ends, 3)
    ink = ink_of(sheet((PEN, BLACK), (line, BLACK), gray=True))
    assert agreement(ink.mask, PEN) > 0.96
    assert ink.removed[(line > 0.8) & ~grow(PEN > 0, 4)].mean() > 0.95
    along = np.linspace(0, 1, 60)[:, None]
    flourish = path(ends[0] + along * np.subtract(ends[1], ends[0]) + 5 * np.sin(np.pi * along) * (1, 0))
    assert not ink_of(sheet((PEN, BLACK), (flourish, BLACK), gray=True)).removed[flourish > 0.8].any()


def test_a_rule_is_reported_by_its_ends():
    (ends,) = ink_of(sheet((PEN, BLACK), (path([(260, 50), (264, 680)], 2), BLACK))).rules
    assert ends == pytest.approx((260, 50, 264, 680), abs=2)


def test_a_skewed_box_goes():
    box = path([(40, 30), (52, 690), (282, 686), (270, 26), (40, 30)], 3)
    ink = ink_of(sheet((PEN, BLACK), (box, BLACK), gray=True))
    assert len(ink.rules) == 4
    assert agreement(ink.mask, PEN) > 0.99


@pytest.mark.parametrize(
    ("first", "last", "bow_px"), [(90, 640, 3), (200, 440, 0)], ids=["underline", "headstroke"]
)
def test_a_writers_own_straight_stroke_stays(first, last, bow_px):
    along = np.linspace(0, 1, 60)
    stroke = path(np.c_[245 + bow_px * np.sin(np.pi * along), first + (last - first) * along])
    ink = ink_of(sheet((PEN, BLACK), (stroke, BLACK), gray=True))
    assert not ink.rules
    assert ink.mask[stroke > 0.8].all()


def test_dots_and_faint_strokes_stay_and_far_dirt_goes():
    dot, dirt = path([(62, 300), (63, 301)], 5), path([(305, 8), (306, 9)], 4)
    faint = 0.25 * path([(235, 150), (250, 230), (240, 330)], 3)
    ink = ink_of(sheet((PEN, BLACK), (dot + dirt + faint, BLACK), gray=True))
    assert ink.mask[dot > 0.8].all()
    assert ink.mask[faint > 0.22].all()
    assert ink.removed[dirt > 0.8].all()


def test_heavy_ink_in_a_tight_crop_is_whole():
    heavy = cv2.dilate(PEN, np.ones((11, 11)))
    crop = np.s_[90:210, 110:600]
    ink = ink_of(Scan(sheet((heavy, BLACK), gray=True).pixels[crop], 300))
    assert agreement(ink.mask, heavy[crop]) > 0.98


@pytest.mark.parametrize("edge_px", [4, 60])
def test_a_shadow_changes_neither_mask_nor_density(edge_px):
    light = 0.75 + 0.25 * np.tanh((COLUMNS + 0.4 * ROWS - 420) / edge_px)
    plain, shaded = (ink_of(sheet((PEN, BLUE), light=each)) for each in (1.0, light))
    assert agreement(shaded.mask, PEN) > 0.98
    assert np.median(np.abs(shaded.density.astype(int) - plain.density)[plain.mask]) <= 3


@pytest.mark.parametrize("gray", [True, False])
def test_patterned_paper_goes(gray):
    waves = np.sin((ROWS + 12 * np.sin(COLUMNS / 25)) / 2.2).clip(0) ** 3
    ink = ink_of(sheet((PEN, BLUE), (waves, (190, 215, 195)), paper=(245, 240, 220), gray=gray))
    assert agreement(ink.mask, PEN) > 0.98


@pytest.mark.parametrize(
    ("pen", "clutter", "colour"),
    [(BLUE, text(165), BLACK), (BLACK, stamp(), RED), (BLACK, stamp(), BLUE), (BLUE, stamp(), RED)],
)
def test_another_ink_goes_and_what_crosses_it_is_obscured(pen, clutter, colour):
    ink = ink_of(sheet((PEN, pen), (clutter, colour)))
    assert agreement(ink.mask, PEN) > 0.96
    assert ink.obscured[ink.mask & (clutter > 0.7)].mean() > 0.85
    assert ink.obscured.sum() < 0.35 * ink.mask.sum()
    assert ink.removed[(clutter > 0.7) & ~grow(PEN > 0, 4)].mean() > 0.95


def as_jpeg(scan):
    stored = cv2.imencode(".jpg", scan.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1]
    return Scan(cv2.imdecode(stored, cv2.IMREAD_COLOR)[..., ::-1].copy(), 300)


@pytest.mark.parametrize("colour", [RED, (130, 70, 165), (40, 135, 90)], ids=["red", "violet", "green"])
@pytest.mark.parametrize("strength", [1, 0.45], ids=["dark", "pale"])
def test_a_pen_is_followed_under_a_stamp_print_and_a_line_in_a_jpeg(strength, colour):
    plain = ink_of(as_jpeg(sheet((strength * PEN, BLUE))))
    ink = ink_of(as_jpeg(sheet((strength * PEN, BLUE), (stamp(), colour), (text(130), BLACK), (LINE, BLACK))))
    near_blue = colour[2] > 150  # Violet is the hardest to tell from the pen.
    assert agreement(ink.mask, PEN) > (0.92 if near_blue else 0.96)
    clear = ink.mask & plain.mask & ~ink.obscured
    assert clear[plain.mask & ~grow(stamp() + text(130) + LINE > 0.1, 3)].mean() > 0.9
    assert np.percentile(np.abs(ink.density.astype(int) - plain.density)[clear], 95) <= (
        16 if near_blue else 12
    )


@pytest.mark.xfail(strict=True, reason="The network takes stretches of the ring for a stroke under it.")
def test_a_violet_stamp_goes_from_under_a_pale_blue_pen_as_well_as_others_do():
    layers = (0.45 * PEN, BLUE), (stamp(), (130, 70, 165)), (text(130), BLACK), (LINE, BLACK)
    assert agreement(ink_of(as_jpeg(sheet(*layers))).mask, PEN) > 0.96


def test_writing_away_from_the_print_is_as_it_would_be_alone():
    plain = ink_of(sheet((PEN, BLACK), gray=True))
    ink = ink_of(sheet((PEN, BLACK), (text(275), BLACK), gray=True))
    assert np.array_equal(ink.mask, plain.mask)
    assert not ink.obscured.any()


def test_a_flat_black_pen_is_still_parted_from_a_stamp():
    ink = ink_of(sheet((PEN > 0.3, (3, 3, 3)), (stamp(), (120, 20, 130))))
    assert ink.bilevel
    assert agreement(ink.mask, PEN) > 0.97


def test_a_row_of_heavy_dots_is_a_line():
    dots = (np.abs(ROWS - 240) <= 3) & (COLUMNS % 17 < 7) & (np.abs(COLUMNS - 300) < 180)
    ink = ink_of(sheet((PEN, BLACK), (dots, BLACK), gray=True))
    assert not ink.mask[dots].any()


def test_the_picked_colour_chooses_between_two_pens():
    other = np.roll(loops(5), 40, axis=0)
    scan = sheet((PEN, BLUE), (other, RED))
    assert agreement(ink_of(scan, ink_colour=BLUE).mask, PEN) > 0.95
    assert agreement(ink_of(scan, ink_colour=RED).mask, other) > 0.95


@pytest.mark.parametrize("one_bit", [False, True])
def test_print_that_is_clear_of_the_writing_goes_without_colour(one_bit):
    scan = sheet((PEN, BLACK), (text(275) + text(55, "Yours faithfully,"), BLACK), gray=True)
    if one_bit:
        scan = Scan(np.where(scan.pixels > 150, 255, 0).astype(np.uint8), 300)
    assert agreement(ink_of(scan).mask, PEN) > 0.99


def test_print_under_a_paler_pen_goes_without_colour():
    ink = ink_of(sheet((0.5 * PEN, BLACK), (text(165), BLACK), gray=True))
    assert agreement(ink.mask, PEN) > 0.88


@pytest.mark.parametrize("one_bit", [False, True])
def test_print_through_a_pen_of_its_own_tone_goes(one_bit):
    scan = sheet((PEN, BLACK), (text(165) + text(275), BLACK), gray=True)
    if one_bit:
        scan = Scan(np.where(scan.pixels > 150, 255, 0).astype(np.uint8), 300)
    assert agreement(ink_of(scan).mask, PEN) > 0.93


def test_a_pale_pen_is_whole_among_close_set_print():
    rows = sum(text(row, 3 * "and the parties agree ", -5) for row in range(20, 340, 36)).clip(0, 1)
    assert agreement(ink_of(sheet((0.4 * PEN, BLUE), (rows, BLACK))).mask, PEN) > 0.9


@pytest.mark.parametrize("pen", [BLUE, BLACK])
def test_a_writers_underline_and_sweep_stay_on_a_form(pen):
    along = np.linspace(0, 1, 60)
    underline = path(np.c_[232 + 4 * np.sin(np.pi * along), 110 + 480 * along])
    sweep = path(np.c_[190 - 160 * np.sin(2.6 * along), 100 + 560 * along**1.3])
    writing = np.maximum.reduce([PEN, underline, 0.6 * sweep])
    ink = ink_of(sheet((writing, pen), (text(300) + path([(262, -5), (264, 725)], 3), BLACK)))
    assert agreement(ink.mask, writing) > 0.98


def test_a_large_region_is_cleaned_in_bands_without_seams(monkeypatch):
    scan = sheet((PEN, BLUE), (stamp(), RED), (text(130), BLACK))
    whole = ink_of(scan).mask
    monkeypatch.setattr(separation, "_PIXELS_AT_ONCE", 64 * SHAPE[1])
    assert (ink_of(scan).mask ^ whole).sum() < 0.005 * whole.sum()


def test_a_tight_coarse_one_bit_crop_is_not_noise():
    small = cv2.resize(PEN[75:225, 95:625], None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
    ink = ink_of(Scan(np.where(small > 0.35, 0, 255).astype(np.uint8), 100))
    assert ink.mask.sum() > 0.8 * 9 * (small > 0.35).sum()


def test_a_neat_row_of_separate_letters_is_not_taken_for_print():
    name = text(170, "Anna Reed", 250) + path([(185, 180), (90, 215), (190, 240)])
    ink = ink_of(sheet((name.clip(0, 1), BLACK), gray=True))
    assert agreement(ink.mask, name) > 0.99


@pytest.mark.parametrize("dpi", [300, None])
@pytest.mark.parametrize(
    "scan",
    [
        sheet(noise=0),
        sheet(noise=3),
        sheet(noise=15, gray=True),
        sheet((LINE, BLACK)),
        sheet(paper=(0, 0, 0)),
    ],
    ids=["blank", "grain", "noise", "only a line", "black"],
)
def test_a_region_without_writing_is_refused(scan, dpi):
    with pytest.raises(UnusableImage, match="no writing"):
        ink_of(Scan(scan.pixels, dpi))


@pytest.mark.parametrize("dark_share", [0.01, 0.15, 0.5])
def test_one_bit_noise_is_refused(dark_share):
    pixels = np.where(np.random.default_rng(0).random(SHAPE) < dark_share, 0, 255).astype(np.uint8)
    with pytest.raises(UnusableImage, match="no writing"):
        ink_of(Scan(pixels, 300))


def test_the_end_of_a_signing_line_that_the_box_cuts_is_no_underline():
    line = path([(235, 520), (235, 725)], 2.5)
    ink = ink_of(sheet((0.8 * PEN, BLACK), (line + text(280, "Authorized Signature", 480), BLACK)))
    assert ink.mask[line > 0.8].mean() < 0.05
    assert agreement(ink.mask, PEN) > 0.97
