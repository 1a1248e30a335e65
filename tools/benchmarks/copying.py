"""Ways in which a signature gets copied, and how often copy detection is right about them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from PIL import Image

from examiner.errors import UnusableImage
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.ink.extraction import extract_ink
from examiner.ink.line_points import walk
from examiner.ink.model import PX_PER_MM, WORKING_DPI
from examiner.methods.copies import Outline, find_copies, outline
from examiner.validation import reproducing
from examiner.validation.conditions import seeded, treat
from examiner.validation.corpus import Corpus
from tools.synthetic.chance import generator
from tools.synthetic.movement import Path, draw_slowly
from tools.synthetic.pen import BLACK, lay_ink, scan_paper, transmit

Copier = Callable[[Scan, str], Scan]
"""Takes a scan and a name that seeds the treatment."""


def rescan(scan: Scan, name: str) -> Scan:
    """Another scanner, with skew up to 3°."""
    return treat(scan, "rescanned", name)


def photocopy(scan: Scan, name: str) -> Scan:
    """A rescan made 1-bit at 200 dpi."""
    return treat(rescan(scan, name), "copied", name)


def fax(scan: Scan, name: str, lightness: float = 0.0) -> Scan:
    """A rescan sent as 1-bit at 204×98 dpi, with faint strokes dropping out as `lightness` nears 1."""
    return reproducing.fax(rescan(scan, name), seeded(name), lightness)


def paste(scan: Scan, name: str) -> Scan:
    """Each side stretched by 0.8 to 1.25, turned by up to 15°, and rescanned."""
    random = generator("paste", name)
    image = Image.fromarray(scan.pixels).convert("L")
    width, height = np.rint(image.size * 1.25 ** random.uniform(-1, 1, 2)).astype(int).tolist()
    turned = image.resize((width, height)).rotate(
        random.uniform(-15, 15), Image.Resampling.BICUBIC, expand=True, fillcolor=int(np.median(scan.pixels))
    )
    return rescan(Scan(np.asarray(turned), scan.dpi), name)


def untagged_paste(scan: Scan, name: str) -> Scan:
    """A paste whose file does not give its resolution."""
    return Scan(paste(scan, f"untagged {name}").pixels, None)


def faxed_paste(scan: Scan, name: str) -> Scan:
    """A paste, faxed to hide its edges."""
    return fax(paste(scan, f"faxed {name}"), name)


def broaden(scan: Scan, name: str) -> Scan:
    """A rescan with strokes about 0.1 mm broader, and darker."""
    return rescan(treat(scan, "other-pen", name), name)


def trace(scan: Scan, name: str, stray_mm: float) -> Scan:
    """The signature traced with a ballpoint, as over a light box, and scanned.

    The tracer draws slowly, with a simulator's tremor and pen lifts (about 0.1 mm on each axis), misses
    marks under 1 mm, and strays by a further `stray_mm` on each axis, in a way that changes every 5 mm or so.
    """
    random = generator("trace", name)
    runs = [run / PX_PER_MM for run in walk(extract_ink(scan, Region()).centre_line) if len(run) >= PX_PER_MM]
    strokes = [cv2.blur(run, (1, 5), borderType=cv2.BORDER_REPLICATE) for run in runs]
    model = np.concatenate([np.pad(stroke, ((1, 1), (0, 0)), "edge") for stroke in strokes])
    waves = np.exp(1j * model @ random.normal(0, 1 / 5, (2, 16)))
    points = model @ (-1j, 1) + stray_mm * waves @ np.exp(2j * np.pi * random.random(16)) / np.sqrt(8)
    force = np.concatenate([np.pad(np.ones(len(stroke)), 1) for stroke in strokes])
    drawn = draw_slowly(Path(points, np.zeros_like(force), force), random)
    film = lay_ink(drawn, random.uniform(0.3, 0.5), WORKING_DPI, random)
    return rescan(Scan(scan_paper(transmit(film, BLACK), WORKING_DPI, random), WORKING_DPI), name)


DIGITAL: dict[str, Copier] = {
    "rescan": rescan,
    "photocopy": photocopy,
    "fax": fax,
    "light fax": partial(fax, lightness=0.5),
    "paste": paste,
    "untagged paste": untagged_paste,
    "faxed paste": faxed_paste,
    "broader line": broaden,
}
TRACINGS: dict[str, Copier] = {
    "careful tracing": partial(trace, stray_mm=0.1),
    "loose tracing": partial(trace, stray_mm=0.3),
}
TREATMENTS = DIGITAL | TRACINGS


@dataclass(frozen=True)
class CopyCounts:
    """How copy detection did on one corpus."""

    questioned: int
    """Genuine signatures that are not references."""
    flagged: int
    """Those that matched a reference or one another."""
    genuine_pairs: int
    """Matches among each writer's genuine files, references included."""
    forged_pairs: int
    """Matches that involve a forged file."""
    copies: int
    """Made with each treatment."""
    caught: Counter[str]
    """By treatment: copies that were matched to their model among the writer's references."""
    caught_in_crowd: Counter[str]
    """The same among every genuine file of the corpus, where the fingerprint has to find the model."""


def count_copies(corpus: Corpus, models: int) -> CopyCounts:
    """Look for copies among each writer's files, then copy the last `models` references in every way."""
    known = corpus.reference_count
    genuine = [[_outline(decode(file.read_bytes())) for file in writer.genuine] for writer in corpus.writers]
    crowd = [each for own in genuine for each in own]
    flagged = genuine_pairs = forged_pairs = copies = 0
    caught, caught_in_crowd = Counter[str](), Counter[str]()
    for writer, own in zip(corpus.writers, genuine, strict=True):
        matches = find_copies(own + [_outline(decode(file.read_bytes())) for file in writer.forged])
        pairs = [(match.first, match.second) for match in matches if match.second < len(own)]
        flagged += len({index for pair in pairs for index in pair if index >= known})
        genuine_pairs += len(pairs)
        forged_pairs += len(matches) - len(pairs)
        for file, model in list(zip(writer.genuine, own, strict=True))[:known][-models:]:
            scan, name = decode(file.read_bytes()), f"{corpus.name}/{writer.name}/{file.name}"
            copies += 1
            for kind, treatment in TREATMENTS.items():
                try:
                    copy = _outline(treatment(scan, name))
                except UnusableImage:
                    continue  # It counts as missed.
                caught[kind] += _is_caught(copy, model, own[:known])
                caught_in_crowd[kind] += _is_caught(copy, model, crowd)
    questioned = len(crowd) - known * len(genuine)
    return CopyCounts(questioned, flagged, genuine_pairs, forged_pairs, copies, caught, caught_in_crowd)


def _outline(scan: Scan) -> Outline:
    return outline(extract_ink(scan, Region()))


def _is_caught(copy: Outline, model: Outline, among: list[Outline]) -> bool:
    return any(among[match.first] is model for match in find_copies([*among, copy], start=len(among)))
