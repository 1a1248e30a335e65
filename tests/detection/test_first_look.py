"""The quick opinion that spares the finder a look at plain crops."""

import cv2
import numpy as np
import pytest

from examiner.detection import first_look
from examiner.detection.finder import needs_searching
from examiner.formats.scan import Scan
from tools.synthetic import signature


@pytest.mark.parametrize("dpi", [300, None])
def test_most_plain_crops_do_without_the_finder(monkeypatch, dpi):
    looks, ask = [], first_look.ask
    monkeypatch.setattr(first_look, "ask", lambda pixels: looks.append(1) or ask(pixels))
    assert not any(needs_searching(Scan(signature(writer, 0).pixels, dpi)) for writer in range(6))
    assert len(looks) <= 1


@pytest.mark.parametrize("dpi", [300, None])
@pytest.mark.parametrize("points", [5, 7])
def test_an_emblem_in_thin_lines_is_not_handwriting(points, dpi):
    turn = np.arange(points) * 4 * np.pi / points
    star = np.int32((250, 200) + 170 * np.c_[np.sin(turn), -np.cos(turn)])
    assert needs_searching(Scan(cv2.polylines(np.full((400, 520), 250, np.uint8), [star], True, 30, 3), dpi))
