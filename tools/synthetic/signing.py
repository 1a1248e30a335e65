"""One signature, from the writer's habits to the ink."""

from examiner.arrays import Floats
from tools.synthetic.chance import generator
from tools.synthetic.hand import hand_of
from tools.synthetic.movement import draw_slowly, write
from tools.synthetic.pen import lay_ink, pen_of, transmit

_SIMULATORS_ERROR = 1.7


def sign(writer: int, attempt: int, simulated: bool, dpi: float) -> Floats:
    """Return the share of red, green and blue light that the signature's ink lets through.

    A simulator uses the writer's kind of pen, so that the ink's colour gives nothing away.
    """
    random = generator("attempt", writer, attempt, simulated)
    hand, pen = hand_of(writer), pen_of(writer)
    path = draw_slowly(write(hand, random, _SIMULATORS_ERROR), random) if simulated else write(hand, random)
    return transmit(lay_ink(path, pen.width_mm, dpi, random), pen.absorbance)
