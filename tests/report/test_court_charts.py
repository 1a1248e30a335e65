"""A chart prints at its stated scale, with its key, and follows whatever is done to its items."""

import io
from dataclasses import replace

import docx
import numpy as np
import pytest
from PIL import Image

from examiner.casefile import chart_verbs, item_verbs
from examiner.casefile.chart_records import ChartFeature, ChartMark, MeasuredLine
from examiner.casefile.marks import Category, Shape
from examiner.examination.images import Images
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import MemorySource, Role, Specimen
from examiner.formats.region import Region
from examiner.formats.scan import Box, Scan
from examiner.ink.alignment import Transform
from examiner.methods.protocol import EvidenceKind
from examiner.report import issuing
from examiner.report.chart_export import chart_file
from examiner.report.options import FileType, ReportOptions
from examiner.visuals.court_chart.cutting import Cutter, CuttingCache
from examiner.visuals.court_chart.places import superimposition
from examiner.visuals.court_chart.sheet import lay_out
from tests.report.reading import PIPELINE, Printed, add, dossier, new_case, written
from tools.synthetic import png_bytes, signature

DOT = (100, 150)
"""The middle of a square blot, 21 pixels wide, on each drawn page."""
ARROW = ChartMark(1, Shape.ARROW, ((40.0, 60.0), (100.0, 150.0)))
HOOK = ChartFeature(1, "A hook <b>#x", Category.DIFFERENCE)


def page(dpi):
    pixels = np.full((300, 600), 250, np.uint8)
    pixels[90:111, 140:161] = 0
    return png_bytes(Scan(pixels, dpi))


def cutter(case):
    return Cutter(case.state, case.source, Images(PIPELINE), (), CuttingCache())


def drawn(case, number=1):
    chart = case.state.charts[number]
    return lay_out(chart, case.state, cutter(case).cuttings(chart))


def words(sheet):
    return " ".join([sheet.scale, *(line.text for line in sheet.key), *sheet.notes])


def under_the_tip(panel):
    x, y = (panel.mark_xy(panel.shown.marks[0])[1] - panel.corner) / panel.mm_per_px
    return panel.pixels[int(y), int(x)]


@pytest.fixture
def case(tmp_path):
    """A detail of a page at 300 dpi, and one of a page at 600 dpi, each with an arrow and a measured line."""
    made = new_case(tmp_path)
    add(made, Role.QUESTIONED, page(300))
    add(made, Role.REFERENCE, page(600))
    line = MeasuredLine(((150.0, 60.0), (150.0, 210.0)))
    panels = [
        replace(chart_verbs.panel_of(item, Box(30, 20, 240, 160)), marks=(ARROW,), lines=(line,))
        for item in made.state.items.values()
    ]
    made.apply(chart_verbs.add_chart("Blots", panels, [HOOK]))
    return made


def test_an_export_prints_at_its_stated_scale(case):
    case.apply(
        chart_verbs.edit_chart(1, lambda old: replace(chart_verbs.without_feature(old, 1), magnification=3))
    )
    image = Image.open(io.BytesIO(chart_file(cutter(case), case.state.charts[1], ".png", "a4", 254)))
    assert image.info["dpi"] == pytest.approx((254, 254), abs=0.1) and "300% of actual size" in words(
        drawn(case)
    )
    black = np.asarray(image).max(axis=2) < 12
    columns = np.flatnonzero(black.sum(axis=0) > 15)
    widths_mm = [len(each) / 10 for each in np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1)]
    assert widths_mm == pytest.approx([3 * 21 * 25.4 / dpi for dpi in (300, 600)], abs=0.3)


def test_a_chart_follows_its_items(case):
    before = drawn(case)
    assert "Q1: 12.7 mm, at 0°" in words(before) and "K1: 6.3 mm" in words(before)
    assert before.panels[0].size == pytest.approx(2 * before.panels[1].size)

    case.apply(item_verbs.set_region(1, Region(box=Box(20, 10, 400, 250), angle_deg=20, dpi=600)))
    case.apply(item_verbs.exclude([2], "doubtful"))
    turned = drawn(case)
    assert under_the_tip(turned.panels[0]) == 0 and "Q1: 6.3 mm, at 20°" in words(turned)
    assert "Excluded from the comparison: K1." in turned.notes

    case.apply(item_verbs.set_region(1, Region(box=Box(300, 0, 300, 300))))
    assert [each.shown.item.label for each in drawn(case).panels] == ["K1"]
    assert "A picture of Q1 is not shown" in words(drawn(case))
    case.apply(item_verbs.remove([2]))
    assert not drawn(case).panels and not drawn(case).key and "and not shown: K1." in words(drawn(case))
    assert chart_file(cutter(case), case.state.charts[1], ".pdf", "letter").startswith(b"%PDF")


def test_a_mark_outside_a_new_box_is_left_out_with_a_note(case):
    case.apply(
        chart_verbs.edit_chart(
            1, lambda old: chart_verbs.with_panel(old, 0, replace(old.panels[0], box=None))
        )
    )
    assert under_the_tip(drawn(case).panels[0]) == 0
    case.apply(item_verbs.set_region(1, Region(box=Box(300, 0, 300, 300))))
    sheet = drawn(case)
    assert not sheet.panels[0].shown.marks and "Marks on Q1 that lie outside" in words(sheet)


def test_an_item_without_a_scale_says_so_and_gives_no_millimetres(case):
    add(case, Role.REFERENCE, page(None))
    case.apply(
        chart_verbs.edit_chart(1, lambda old: chart_verbs.with_panel(old, 1, replace(old.panels[1], item=3)))
    )
    sheet = drawn(case)
    assert "K2: 150 pixels (its scale is unknown)" in words(sheet) and "No scale is known for K2" in words(
        sheet
    )
    assert "not to scale" in [getattr(each, "text", "") for each in sheet.drawn]
    assert sheet.panels[1].size == pytest.approx(sheet.panels[0].size)


def test_a_page_of_handwriting_is_shown_whole(tmp_path):
    case = new_case(tmp_path)
    pixels = np.pad(signature(8, 0).pixels, ((300, 300), (0, 0), (0, 0)), mode="edge")
    source = MemorySource("page.png", png_bytes(Scan(pixels, 300)))
    kinds = (EvidenceKind.SIGNATURE, EvidenceKind.HANDWRITING)
    arrivals = [
        item_verbs.Arrival(source, Region(), role, 1, kind=kind)
        for role, kind in zip(Role, kinds, strict=False)
    ]
    case.apply(item_verbs.add(arrivals))
    case.apply(chart_verbs.add_chart("Pages", map(chart_verbs.panel_of, case.state.items.values())))
    cropped, whole = drawn(case).panels
    assert cropped.crop.height < len(pixels) - 400 and whole.crop.height == len(pixels)


def test_a_superimposition_tells_of_a_size_that_a_new_resolution_changes(tmp_path):
    case = new_case(tmp_path, 1, [written(0)])
    lower, upper = case.state.items.values()
    ink = Images(PIPELINE).ink(Specimen("K1", lower.role, case.source(lower), lower.region), Sizing())
    case.apply(chart_verbs.add_chart("Over", [superimposition(upper, ink, lower, ink, Transform())]))
    assert "Its size is unchanged" in words(drawn(case))
    case.apply(item_verbs.set_resolution([upper.id], 1.25 * signature(8, 0).dpi))
    assert "resized to 125.0% of its width and 125.0% of its height" in words(drawn(case))


def test_the_fullest_chart_keeps_its_key_on_its_page(tmp_path):
    case = new_case(tmp_path, 1, [written(1)])
    numbers = range(1, chart_verbs.MOST_FEATURES + 1)
    features = [replace(HOOK, number=n, text=f"{HOOK.text} {n} {'and more ' * 15}end{n}.") for n in numbers]
    marks = tuple(replace(ARROW, number=n) for n in numbers)
    panel = replace(chart_verbs.panel_of(case.state.items[1], Box(30, 20, 240, 160)), marks=marks)
    case.apply(chart_verbs.add_chart("Everything", [panel] * chart_verbs.MOST_PANELS, features))
    case.apply(chart_verbs.add_chart("Private", [panel], features))
    case.apply(chart_verbs.edit_chart(2, lambda old: replace(old, in_statement=False)))
    printed = Printed(case, part="statement", paper="letter")
    (page,) = [each for each in printed.pages if "Chart 1. Everything" in each]
    assert all(f"end{n}." in page for n in numbers) and "Difference: A hook <b>#x 1" in page
    assert "References of" in page and "Private" not in printed.text and printed.stays_on_its_pages()


def test_word_has_the_key_as_text(tmp_path):
    case = new_case(tmp_path, 1, [written(1)])
    panel = replace(chart_verbs.panel_of(case.state.items[2]), marks=(ARROW,))
    case.apply(chart_verbs.add_chart("Hooks", [panel], [HOOK]))
    made = issuing.draft(dossier(case), ReportOptions(part="statement"), FileType.WORD)
    document = docx.Document(io.BytesIO(made))
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    assert ["1", "Difference: A hook <b>#x"] in rows and "Chart 1. Hooks" in [
        p.text for p in document.paragraphs
    ]
