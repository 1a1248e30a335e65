"""Run a fitted convolutional network."""

import threading
from pathlib import Path

import cv2
import numpy as np

from examiner.arrays import Floats

_MOST_KEPT_PIXELS = 600_000
"""A network holds on to its working memory, some 100 MB for a signature on a form. It is kept only after an
input no larger than that, and then runs a third faster."""
_of_thread = threading.local()


def run_network(file: Path, seen: Floats) -> Floats:
    """Return the answers, as (answer, row, column), to an input of (row, column, channel)."""
    loaded: dict[Path, cv2.dnn.Net] = vars(_of_thread).setdefault("loaded", {})
    network = loaded.pop(file, None) or cv2.dnn.readNetFromONNX(np.fromfile(file, np.uint8))
    network.setInput(np.ascontiguousarray(seen.transpose(2, 0, 1)[None]))
    answers = np.array(network.forward()[0])
    if seen[..., 0].size <= _MOST_KEPT_PIXELS:
        loaded[file] = network
    return answers
