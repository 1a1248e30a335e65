"""Every method that compares a questioned item with references.

`copies` is not among them: it is a check, which sets all the items against each other.
"""

from examiner.methods.density.method import DENSITY
from examiner.methods.graphometry.method import GRAPHOMETRY
from examiner.methods.handwriting.method import HANDWRITING
from examiner.methods.protocol import AnyMethod, EvidenceKind
from examiner.methods.strokes.method import STROKES

__all__ = ["DENSITY", "GRAPHOMETRY", "HANDWRITING", "METHODS", "STROKES", "methods_for"]

METHODS: tuple[AnyMethod, ...] = (STROKES, DENSITY, GRAPHOMETRY, HANDWRITING)


def methods_for(kind: EvidenceKind) -> tuple[AnyMethod, ...]:
    return tuple(method for method in METHODS if method.kind is kind)
