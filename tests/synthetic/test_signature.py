import io

import cv2
import numpy as np
import pytest
from PIL import Image

from examiner.formats.scan import Scan
from tools.synthetic import png_bytes, signature
from tools.synthetic.chance import generator
from tools.synthetic.hand import hand_of
from tools.synthetic.movement import Path, draw_slowly, write
from tools.synthetic.pen import lay_ink


def test_the_same_seeds_give_the_same_scan_and_others_do_not():
    scans = [
        signature(1, 2),
        signature(1, 2),
        signature(1, 3),
        signature(2, 2),
        signature(1, 2, simulated=True),
    ]
    assert np.array_equal(scans[0].pixels, scans[1].pixels)
    assert len({scan.pixels.tobytes() for scan in scans}) == 4


@pytest.mark.parametrize("writer", [*range(20), -1, 2**70])
def test_any_seed_gives_a_signature_of_ordinary_size_clear_of_the_edges(writer):
    ink = signature(writer, -writer, simulated=writer % 2 == 1).pixels[..., 0] < 200
    assert 25 < ink.shape[1] * 25.4 / 300 < 95
    assert 0.01 < ink.mean() < 0.2
    assert ink.sum() == ink[20:-20, 20:-20].sum()


def test_another_resolution_scans_the_same_writing():
    coarse, fine = (signature(3, 1, dpi=dpi).pixels[..., 0] for dpi in (300, 600))
    halved = cv2.resize(fine, coarse.shape[::-1], interpolation=cv2.INTER_AREA)
    assert np.allclose(np.divide(fine.shape, coarse.shape), 2, atol=0.03)
    assert np.corrcoef(coarse.ravel(), halved.ravel())[0, 1] > 0.8


def test_ink_thins_with_speed():
    line, force = np.linspace(0, 30, 50) + 0j, np.ones(50)
    slow, fast = (lay_ink(Path(line, force * speed, force), 0.4, 300, generator(0)) for speed in (20, 200))
    assert fast.sum() < 0.7 * slow.sum()


def test_a_simulation_is_slow_and_has_blunt_ends_and_more_lifts():
    fluent = write(hand_of(4), generator(0))
    drawn = draw_slowly(fluent, generator(1))
    fluent_s, drawn_s = (np.sum(np.diff(path.travelled_mm) / path.speed_mm_s[1:]) for path in (fluent, drawn))
    assert drawn_s > 1.5 * fluent_s
    assert fluent.force[fluent.force > 0].min() < 0.1 < 0.7 < drawn.force[drawn.force > 0].min()
    assert np.diff(drawn.force > 0).sum() > np.diff(fluent.force > 0.15).sum()


def test_png_is_lossless_and_tagged_only_when_the_resolution_is_known():
    scan = signature(0, 0, dpi=200)
    tagged, untagged = (Image.open(io.BytesIO(png_bytes(each))) for each in (scan, Scan(scan.pixels, None)))
    assert np.array_equal(tagged, scan.pixels)
    assert tagged.info["dpi"] == pytest.approx((200, 200), abs=0.01)
    assert "dpi" not in untagged.info
