"""A writer's own signature as the hand grows slow and unsteady."""

import numpy as np

from examiner.formats.scan import Scan
from tools.synthetic.chance import generator, wander
from tools.synthetic.hand import hand_of
from tools.synthetic.movement import Path, write
from tools.synthetic.pen import lay_ink, pen_of, scan_paper, transmit

_TREMOR_MM, _TREMOR_REACH_MM = 0.22, 1.8


def aged_signature(writer: int, attempt: int, frailty: float, dpi: float = 300) -> Scan:
    """Return a natural signature. `frailty` runs from 0, a steady hand, to 1, a marked tremor."""
    random, pen = generator("aged", writer, attempt), pen_of(writer)
    steady = write(hand_of(writer), random, 1 + 0.4 * frailty)
    along = np.arange(0, steady.travelled_mm[-1], 0.05)
    points, speed, force = (
        np.interp(along, steady.travelled_mm, each)
        for each in (steady.points_mm, steady.speed_mm_s, steady.force)
    )
    shake = wander(along, _TREMOR_REACH_MM, random) + 1j * wander(along, _TREMOR_REACH_MM, random)
    path = Path(points + frailty * _TREMOR_MM * shake, speed * (1 - 0.6 * frailty), force)
    light = transmit(lay_ink(path, pen.width_mm, dpi, random), pen.absorbance)
    return Scan(scan_paper(light, dpi, random), dpi)
