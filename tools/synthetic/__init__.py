"""Synthetic signatures from a seeded pen model, for the sample cases and the tests."""

import io

from PIL import Image

from examiner.formats.scan import Scan
from tools.synthetic.chance import generator
from tools.synthetic.pen import scan_paper
from tools.synthetic.signing import sign


def signature(writer: int, attempt: int, *, simulated: bool = False, dpi: float = 300) -> Scan:
    """Return a colour scan of one signature of an invented writer, or of someone else's simulation of it.

    Any integers serve as seeds. The same seeds at another resolution give another scan of the same writing.
    """
    paper = generator("paper", writer, attempt, simulated)
    return Scan(scan_paper(sign(writer, attempt, simulated, dpi), dpi, paper), float(dpi))


def png_bytes(scan: Scan) -> bytes:
    """Return the scan as a PNG file, tagged with its resolution if it has one."""
    file = io.BytesIO()
    Image.fromarray(scan.pixels).save(file, "PNG", dpi=scan.dpi and (scan.dpi, scan.dpi), compress_level=1)
    return file.getvalue()
