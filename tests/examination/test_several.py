"""Several signatures in one image, in an accepted box or in a file that passes for a crop."""

from dataclasses import replace

import numpy as np
import pytest

from examiner import Case, Part, compare
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.several_signatures.pieces import halves, pieces_of
from examiner.examination.several_signatures.second_pen import removed_signature
from examiner.examination.specimen import MemorySource, Role
from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.methods import strokes
from examiner.validation.clutter import lay_over_clutter
from tests.evidence import WRITER, files, references, specimen, together
from tools.synthetic import png_bytes, signature

PIPELINE = Pipeline()
OWN, AGAIN, SIMULATED = (WRITER, 20, False), (WRITER, 21, False), (WRITER, 22, True)
OTHER, THIRD = (3, 0, False), (12, 0, False)


def strip(*who, gap_mm=4, **layout):
    return together([signature(writer, n, simulated=fake) for writer, n, fake in who], gap_mm, **layout)


def whole(label, scan):
    return replace(specimen(label, 1), source=MemorySource("strip.png", png_bytes(scan)), where=Region())


def examine(*specimens):
    return PIPELINE.examine(Request(specimens))


@pytest.mark.parametrize(
    ("who", "layout"),
    [
        ((OWN, AGAIN), {}),
        ((OWN, SIMULATED), {"stacked": True, "tagged": False}),
        ((OTHER, OWN), {"tagged": False}),
        ((OTHER, SIMULATED), {"stacked": True}),
        ((OTHER, OWN, THIRD), {}),
        ((OWN, OTHER), {"gap_mm": 0}),
        ((OWN, OTHER), {"pens": ((25, 25, 30), (30, 45, 150))}),
        ((OTHER, THIRD), {"stacked": True, "gap_mm": 15}),
    ],
)
def test_several_signatures_get_no_outcome(who, layout):
    (finding,) = examine(*references(6), whole("Q1", strip(*who, **layout))).findings
    assert finding.score is finding.ratio is finding.density is finding.graphometry is None
    assert finding.ratio_withheld.code == "several-signatures" and "FILE@all" in finding.warnings[0].message


def test_one_signature_is_left_alone_whoever_wrote_it():
    others = [specimen(f"Q{writer}", 0, writer=writer) for writer in range(1, 7)]
    findings = examine(*references(6), specimen("Q7", 22, simulated=True), *others).findings
    assert all(finding.score is not None for finding in findings)


@pytest.mark.parametrize("stacked", [True, False])
def test_a_scrap_that_is_left_of_a_second_pen_does_not_hide_it(stacked):
    ink = extract_ink(strip(OWN, OTHER, stacked=stacked, pens=((25, 25, 30), (30, 45, 150))), Region())
    row, column = np.median(np.argwhere(ink.removed), axis=0).astype(int)
    scrap = np.zeros_like(ink.mask)
    scrap[row : row + 6, column : column + 6] = True
    other = removed_signature(replace(ink, mask=ink.mask | scrap, removed=ink.removed & ~scrap))
    assert np.count_nonzero(other.mask) > 0.9 * np.count_nonzero(ink.removed)
    assert other.mask[scrap].all()


def test_another_signer_is_not_measured_where_the_cleaning_took_out_the_writer():
    blue, black = (30, 45, 150), (25, 25, 30)
    item = whole("Q1", strip(OWN, THIRD, gap_mm=-100, pens=(blue, black)))
    (finding,) = examine(*references(6), item).findings
    assert finding.ratio is None and finding.ratio_withheld.code == "several-signatures"
    assert "ink colour" in finding.warnings[0].message
    (finding,) = examine(*references(6), replace(item, where=Region(ink_colour=blue))).findings
    assert finding.ratio.log10_lr > 1


def test_a_stamp_is_not_a_second_signature():
    forms = (lay_over_clutter(signature(WRITER, 20), np.random.default_rng(seed)) for seed in range(10))
    assert not any(removed_signature(extract_ink(form, Region())) for form in forms)


def test_an_ordinary_signature_gets_no_second_look(monkeypatch):
    pipeline, described, describe = Pipeline(), [], strokes.describe
    monkeypatch.setattr(strokes, "describe", lambda ink: described.append(ink) or describe(ink))
    pipeline.examine(Request((*references(5), specimen("Q1", 20))))
    assert len(described) == 6


def test_a_known_item_of_two_signatures_changes_no_result():
    plain = *references(5), specimen("Q1", 23, kind="untagged")
    simulations = [specimen(f"S{n}", 30 + n, simulated=True) for n in range(1, 5)]
    both = strip(OWN, OTHER)
    crowded = examine(*plain, whole("K6", both), *simulations, whole("S5", both))
    assert crowded.findings == examine(*plain, *simulations).findings and "K6" not in crowded.counted
    assert {crowded.readings[label].notices[0].code for label in ("K6", "S5")} == {"several-signatures"}


def test_strips_of_two_do_not_vouch_for_each_other():
    strips = [whole(f"K{n}", strip((WRITER, n, False), (WRITER, n + 5, False))) for n in (1, 2, 3)]
    assert examine(*strips).counted == examine(strips[0]).counted == ()


@pytest.mark.parametrize("tagged", [True, False])
def test_a_piece_keeps_its_place_in_the_scan(tagged):
    ink = extract_ink(strip(OWN, OTHER, stacked=True, tagged=tagged), Region())
    lower = next(second for first, second in halves(pieces_of(ink)) if first.axis == 0 and first.gap_px)
    points, piece = np.argwhere(ink.mask), lower.of(ink)
    expected = ink.to_scan(points[points[:, 0] >= lower.start]).mean(axis=0)
    assert piece.to_scan(np.argwhere(piece.mask)).mean(axis=0) == pytest.approx(expected, abs=1)


def test_all_gives_each_its_own_result(tmp_path):
    known, path = files(tmp_path, range(1, 7)), tmp_path / "strip.png"
    path.write_bytes(png_bytes(strip(OWN, OTHER, gap_mm=3, stacked=True)))
    own, other = compare(known, Part(path, every=True)).results
    assert own.log10_lr > 0 > other.score
    case = Case.new(tmp_path / "case.exam")
    case.add(Role.REFERENCE, known)
    added = case.add(Role.QUESTIONED, Part(path, every=True)).items
    assert [item.region for item in added] == [own.reading.region, other.reading.region]


def test_the_references_are_enrolled_once_though_one_holds_two_signatures(monkeypatch):
    enrolled, enrol = [], strokes.enrol
    monkeypatch.setattr(strokes, "enrol", lambda *given: enrolled.append(given) or enrol(*given))
    examination = Pipeline().examine(Request((*references(4), whole("K5", strip(OWN, OTHER)))))
    assert len(enrolled) == 1 and examination.sizing == examine(*references(4)).sizing
