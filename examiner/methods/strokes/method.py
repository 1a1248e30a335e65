"""Stroke comparison as the pipeline calls it. What it finds is the evidence that the ratio weighs."""

from collections.abc import Sequence

from examiner.ink.model import Ink
from examiner.methods import strokes
from examiner.methods.protocol import EvidenceKind, InkTerms, KnownInputs, MethodInput, MethodResult
from examiner.wording.phrases import Phrase


class StrokeMethod:
    id = "strokes"
    version = str(strokes.METHOD_VERSION)
    kind = EvidenceKind.SIGNATURE
    terms = InkTerms.COMMON

    def measure(self, ink: Ink) -> strokes.Description:
        return strokes.describe(ink)

    def learn(self, known: KnownInputs[strokes.Description]) -> strokes.ReferenceModel:
        return strokes.enrol([each.measured for each in known.references], known.spread)

    def compare(
        self,
        learned: strokes.ReferenceModel,
        questioned: MethodInput[strokes.Description],
        spoilers: Sequence[Phrase],
    ) -> MethodResult[strokes.Evidence]:
        return MethodResult(strokes.compare(learned, questioned.measured))


STROKES = StrokeMethod()
