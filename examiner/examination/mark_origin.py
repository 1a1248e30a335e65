"""Say what a signature is in its file: ink in a scan, strokes, an annotation, a picture or typed text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from examiner.arrays import Floats
from examiner.detection.finder import Find
from examiner.detection.typed_names import repeats_a_letter
from examiner.formats.composition import KINDS, Element, MarkKind, PastedPicture, PdfAnnotation, TypedText
from examiner.formats.region import Region
from examiner.formats.scan import Box, Scan
from examiner.ink.model import Ink
from examiner.notices import Notice
from examiner.wording.phrases import Phrase

T = TypeVar("T")

LISTED_CONFIDENCE = 0.3
"""That of a proposal which comes from a PDF's structure alone. It is listed, but not accepted unasked."""
_LEAST_OVER_A_SCAN = 0.35
"""The share of the writing that must be of another kind for it not to be the scan's."""
_MOST_INSIDE = 0.6
_LONGEST_TEXT = 80
_LONGEST_NAME = 50
_GAP_IN_A_NAME = 0.8
"""Between two pieces of one typed name or one drawn signature, in heights of the taller."""
_LEAST_ASPECT = 1.5
"""A drawing that is squarer than this is more likely a tick or a ring."""
_MOST_MARKED_GROUND = 0.25


@dataclass(frozen=True)
class Occurrence:
    """Another place of a pasted picture."""

    file: str
    page: int
    labels: tuple[str, ...]
    """The items on that page."""
    identical: bool
    """True if pixel for pixel, and False if at another size or compression."""


@dataclass(frozen=True)
class MarkOrigin:
    """How its file holds a signature. An image file holds only pixels, so it always counts as a scan."""

    kind: MarkKind = MarkKind.SCAN
    in_pdf: bool = False
    typed: TypedText | None = None
    picture: PastedPicture | None = None
    annotation: PdfAnnotation | None = None
    """The one that holds the strokes, the picture or the text."""
    also_in: tuple[Occurrence, ...] | None = None
    """None where no picture was looked for."""
    repeats_a_letter: bool = False
    """It is a typed name by its look, whatever the file holds it as."""

    @property
    def is_typed(self) -> bool:
        return self.kind is MarkKind.TYPED_TEXT or self.repeats_a_letter

    @property
    def not_writing(self) -> Notice | None:
        """Why it cannot be compared, however like the references it looks."""
        if not self.is_typed:
            return None
        words = Phrase("typed.repeats") if self.repeats_a_letter else typed_words(self.typed)
        return Notice.of("typed-text", words=words)

    @property
    def caution(self) -> Notice | None:
        """What a comparison of it cannot show."""
        if self.picture:
            return Notice.of("pasted-picture.over-scan" if self.picture.over_scan else "pasted-picture")
        return Notice.of("electronic-strokes") if self.is_drawn else None

    @property
    def is_drawn(self) -> bool:
        return self.kind in (MarkKind.VECTOR, MarkKind.ANNOTATION)


def typed_words(typed: TypedText | None) -> Phrase:
    if typed is None or not (typed.text and typed.font):
        return Phrase("typed.unread")
    return Phrase.of("typed.script" if typed.script else "typed.font", text=typed.text, font=typed.font)


def findings_for(origin: MarkOrigin, findings: tuple[Notice, ...]) -> tuple[Notice, ...]:
    """Return the findings about an image, without those that take strokes or type for a scan."""
    if origin.is_typed:
        return ()
    if origin.is_drawn:
        return tuple(Notice.of("one-bit.electronic") if each.code == "one-bit" else each for each in findings)
    return findings


def origin_of(scan: Scan, region: Region, ink: Ink | None) -> MarkOrigin:
    """Return the origin of most of the writing. `ink` is None where the cleaning has left none."""
    origin = _origin_in_file(scan, region, ink)
    if ink is None or origin.is_typed or (origin.kind is MarkKind.SCAN and _has_grain(ink)):
        return origin
    return replace(origin, repeats_a_letter=repeats_a_letter(ink))


def _has_grain(ink: Ink) -> bool:
    """Return whether the ground shows that it was paper, and is not the flat one of a drawn picture."""
    ground = ink.density[::4, ::4][~ink.mask[::4, ::4]]
    return bool(np.count_nonzero(ground) > _MOST_MARKED_GROUND * ground.size)


def _origin_in_file(scan: Scan, region: Region, ink: Ink | None) -> MarkOrigin:
    if (made := scan.composition) is None:
        return MarkOrigin()
    shape = np.array(scan.pixels.shape[:2])
    box = region.box or Box(0, 0, int(shape[1]), int(shape[0]))
    cell = shape / made.kinds.shape
    # The cleaning takes print out, and may take most of a typed name with it.
    everything = (np.argwhere(made.kinds) + 0.5) * cell
    everything = everything[_inside(everything, box)]
    points = everything if ink is None else ink.to_scan(np.argwhere(ink.mask & ink.centre_line))
    kinds = _kinds_at(points, scan)
    typed = everything[_kinds_at(everything, scan) == KINDS.index(MarkKind.TYPED_TEXT)]
    script = [each for each in made.elements if isinstance(each.content, TypedText) and each.content.script]
    in_script = typed[np.any([_inside(typed, each.box) for each in script], axis=0)] if script else typed[:0]
    writing_px = 0 if ink is None else np.count_nonzero(ink.mask) / ink.scale**2
    counts = np.bincount(kinds, minlength=len(KINDS))
    kind = KINDS[1 + int(counts[1:].argmax())]
    if len(in_script) * cell.prod() > 2 * writing_px:
        kind, points = MarkKind.TYPED_TEXT, in_script
    elif not counts[1:].any() or (made.scanned and counts[1:].max() < _LEAST_OVER_A_SCAN * len(points)):
        return MarkOrigin(in_pdf=made.pdf)
    else:
        points = points[kinds == KINDS.index(kind)]
    texts = _holding(made.elements, TypedText, points) if kind is MarkKind.TYPED_TEXT else []
    pictures = _holding(made.elements, PastedPicture, points) if kind is MarkKind.PICTURE else []
    annotated = kind is MarkKind.ANNOTATION or any(each.in_annotation for each, _, _ in texts + pictures)
    annotations = _holding(made.elements, PdfAnnotation, points) if annotated else []
    return MarkOrigin(kind, made.pdf, _text(texts), _topmost(pictures), _topmost(annotations))


def _kinds_at(points: Floats, scan: Scan) -> np.ndarray:
    assert scan.composition is not None
    grid = scan.composition.kinds
    cells = ((points + 0.5) * grid.shape / scan.pixels.shape[:2]).astype(int)
    return np.asarray(grid[tuple(np.clip(cells, 0, np.array(grid.shape) - 1).T)])


def _inside(points: Floats, box: Box) -> np.ndarray:
    first = np.array([box.top, box.left])
    return np.asarray(
        ((points >= first - 1) & (points <= first + np.array([box.height, box.width]))).all(axis=1)
    )


def _holding(elements: Sequence[Element], kind: type[T], points: Floats) -> list[tuple[Element, T, int]]:
    """Return the elements of a kind with how many of the points each holds, if it holds any."""
    held = (
        (each, each.content, int(_inside(points, each.box).sum()))
        for each in elements
        if isinstance(each.content, kind)
    )
    return [each for each in held if each[2]]


def _topmost(held: Sequence[tuple[Element, T, int]]) -> T | None:
    return max(reversed(held), key=lambda each: each[2])[1] if held else None


def _text(held: Sequence[tuple[Element, TypedText, int]]) -> TypedText | None:
    """Return the text in the font that has most of the points. A PDF may place each letter by itself."""
    fonts: Counter[tuple[str, bool]] = Counter()
    for _, typed, count in held:
        fonts[typed.font, typed.script] += count
    if not fonts:
        return None
    ((font, script), _), *_ = fonts.most_common(1)
    text = "".join(typed.text for _, typed, _ in held if typed.font == font)
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return TypedText(" ".join(printable.split())[:_LONGEST_TEXT], font, script)


def overlooked(scan: Scan, finds: Sequence[Find]) -> list[Find]:
    """Return the names in a script font and the pen annotations of a PDF's page that no find covers."""
    groups: list[tuple[Box, int]] = []
    for each in scan.composition.elements if scan.composition else ():
        typed = each.content if isinstance(each.content, TypedText) and each.content.script else None
        if typed or (isinstance(each.content, PdfAnnotation) and each.content.subtype == "Ink"):
            box, letters = each.box, len(typed.text) if typed else 0
            if groups and _adjoin(groups[-1][0], box):
                last, more = groups.pop()
                box, letters = last.joined(box), letters + more
            groups.append((box, letters))
    return [
        Find(box, LISTED_CONFIDENCE)
        for box, letters in groups
        if letters <= _LONGEST_NAME
        and box.width >= _LEAST_ASPECT * box.height
        and not any(box.share_with(find.box) >= _MOST_INSIDE for find in finds)
    ]


def _adjoin(one: Box, other: Box) -> bool:
    both = one.joined(other)
    gap = both.width - one.width - other.width
    return both.height < one.height + other.height and gap <= _GAP_IN_A_NAME * max(one.height, other.height)
