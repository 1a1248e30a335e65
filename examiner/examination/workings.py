"""How one questioned signature was compared, for the window and the report to show."""

from dataclasses import dataclass, replace
from typing import TypeVar

from examiner.examination.checking.questioned import Checked
from examiner.examination.rendition import Rendition
from examiner.examination.result import Finding, Limit
from examiner.methods import strokes
from examiner.methods.density import Variant
from examiner.methods.table import STROKES

Explained = TypeVar("Explained", strokes.Explanation, strokes.ReferenceExplanation)


@dataclass(frozen=True, eq=False)
class Workings:
    explanation: strokes.Explanation
    """Its points lie on each item as that was scanned. Its references are in the order of `compared_with`."""
    renditions: dict[str, Rendition]
    """By label, for the signature and for each reference that it was compared with."""
    variant: Variant
    """Of the ink density method."""

    @classmethod
    def of(cls, checked: Checked, finding: Finding) -> "Workings":
        form, sides = checked.form, checked.sides
        assert form is not None and sides is not None
        sides = sides.ways[finding.ratio.way if finding.ratio else 0]
        with_ink = not {Limit.BLACK_AND_WHITE, Limit.OTHER_PEN}.intersection(finding.limits)
        found = strokes.explain(form.learned(STROKES, sides), sides.signature.strokes, with_ink=with_ink)
        references = tuple(map(_on_item, found.references, sides.references))
        renditions = {each.label: each for each in (sides.signature, *sides.references)}
        explanation = replace(_on_item(found, sides.signature), references=references)
        return cls(explanation, renditions, checked.references.settings.variant)


def _on_item(explained: Explained, rendition: Rendition) -> Explained:
    return replace(explained, points=rendition.in_own_pixels(explained.points))
