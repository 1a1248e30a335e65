import json
import pickle
from functools import cache

import cv2
import numpy as np
import pytest

from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.model import Ink
from examiner.locations import SAMPLE_CASES
from examiner.methods.copies import CopySearch, find_copies, outline
from tools.benchmarks.copying import DIGITAL, TRACINGS
from tools.synthetic import signature


def of_scan(scan):
    return outline(extract_ink(scan, Region()))


def of_mask(mask):
    mask = mask > 0
    density, nothing = mask * np.uint8(255), np.zeros_like(mask)
    return outline(Ink(~density, 1.0, True, True, density, mask, nothing, nothing))


@cache
def natural(attempt):
    return of_scan(signature(3, attempt))


def pairs(outlines, start=0):
    return [(match.first, match.second) for match in find_copies(outlines, start)]


def among_references(copy):
    return pairs([*map(natural, range(5)), copy], start=5)


def test_a_writers_own_signatures_are_not_copies():
    assert pairs([natural(attempt) for attempt in range(20)]) == []


@pytest.mark.parametrize("kind", [*DIGITAL, "careful tracing"])
def test_a_copy_is_matched_to_its_model_alone(kind):
    assert among_references(of_scan((DIGITAL | TRACINGS)[kind](signature(3, 2), "seed"))) == [(2, 5)]


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_paste_on_its_side_or_upside_down_is_caught(quarters):
    assert among_references(of_scan(Scan(np.rot90(signature(3, 2).pixels, quarters).copy(), 300))) == [(2, 5)]


def test_a_paste_that_lost_its_end_or_brought_a_frame_along_is_caught():
    mask = np.pad(extract_ink(signature(3, 2), Region()).mask, 40).astype(np.uint8)
    cut = mask[:, : int(0.7 * mask.shape[1])]
    framed = cv2.rectangle(mask.copy(), (5, 5), (mask.shape[1] - 5, mask.shape[0] - 5), 1, 3)
    assert among_references(of_mask(cut)) == among_references(of_mask(framed)) == [(2, 5)]


def test_start_leaves_out_pairs_that_lie_wholly_before_it():
    outlines = [natural(attempt) for attempt in (0, 0, 1, 0, 1)]
    assert pairs(outlines) == [(0, 1), (0, 3), (1, 3), (2, 4)]
    assert pairs(outlines, start=3) == [(0, 3), (1, 3), (2, 4)]
    assert pairs(outlines, start=5) == pairs(outlines[:1]) == pairs([]) == []


def test_a_pairs_residual_does_not_depend_on_the_batch():
    copy = of_scan(DIGITAL["fax"](signature(3, 25), "seed"))
    (alone,) = find_copies([natural(25), copy])
    (in_batch,) = find_copies([*map(natural, range(40)), copy])
    assert (in_batch.first, in_batch.second) == (25, 40)
    assert 0 < in_batch.residual == pytest.approx(alone.residual, abs=1e-4)


@pytest.mark.parametrize("known", [0, 3])
def test_a_search_that_remembers_answers_as_a_new_one_does(known):
    pool = [natural(n % 5 if n % 3 else n) for n in range(44)]
    chance, search, present = np.random.default_rng(0), CopySearch(), set(range(40))
    for toggled in (known, known, 20, 42, 20, *chance.integers(known, 44, 3).tolist()):
        present ^= {toggled}
        batch = {n: pool[n] for n in sorted(present)}
        again, anew = (each.find(batch, known, known) for each in (search, CopySearch()))
        assert [(m.first, m.second) for m in again] == [(m.first, m.second) for m in anew] != []


def test_many_duplicates_are_all_linked_without_listing_every_pair():
    found = pairs([natural(0), *[natural(1)] * 150, natural(0)])
    assert {index for pair in found for index in pair} == set(range(152))
    assert (0, 151) in found
    assert len(found) <= 28 * 150


def test_a_simple_figure_must_agree_more_closely_than_an_intricate_one():
    def wavered(mask):
        rows, columns = np.indices(mask.shape, np.float32)
        return cv2.remap(
            mask, columns + 2 * np.sin(rows / 25), rows + 2 * np.sin(columns / 25), cv2.INTER_NEAREST
        )

    tick = cv2.polylines(
        np.zeros((300, 500), np.uint8), [np.int32([(50, 150), (110, 240), (400, 30)])], 0, 1, 4
    )
    name = extract_ink(signature(3, 0), Region()).mask.astype(np.uint8)
    assert pairs([of_mask(mask) for mask in (tick, wavered(tick), name, wavered(name))]) == [(2, 3)]


@pytest.mark.parametrize("size", [(1, 1), (1, 2), (9, 9), (1, 300), (300, 1)])
def test_the_least_of_marks_has_an_outline_and_matches_no_signature(size):
    mark = of_mask(np.pad(np.ones(size), 3))
    with np.errstate(divide="raise", invalid="raise"):
        assert [pair for pair in pairs([mark, natural(0), mark]) if 1 in pair] == []


def test_an_outline_is_small_and_survives_pickling():
    data = pickle.dumps(natural(0))
    assert len(data) < 16_000
    (match,) = find_copies([natural(0), pickle.loads(data)])
    assert match.residual < 0.01


def test_the_sample_will_holds_one_copy():
    items = json.loads((SAMPLE_CASES / "2-will" / "case.json").read_text())["items"]
    files = [item["file"] for item in items]
    found = pairs([of_scan(decode((SAMPLE_CASES / "2-will" / file).read_bytes())) for file in files])
    assert [(files[first], files[second]) for first, second in found] == [
        ("reference-07.jpg", "codicil-2.jpg")
    ]
