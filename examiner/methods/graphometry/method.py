"""The measured features as the pipeline calls them."""

from collections.abc import Sequence

from examiner.ink.model import Ink
from examiner.methods import graphometry
from examiner.methods.graphometry import FeatureComparison, FeatureHabits, MeasuredFeatures
from examiner.methods.protocol import EvidenceKind, InkTerms, KnownInputs, MethodInput, MethodResult
from examiner.notices import Notice
from examiner.wording.phrases import Phrase


class GraphometryMethod:
    id = "graphometry"
    version = graphometry.METHOD_VERSION
    kind = EvidenceKind.SIGNATURE
    terms = InkTerms.ONE_GRAIN

    def measure(self, ink: Ink) -> MeasuredFeatures:
        return graphometry.describe(ink)

    def learn(self, known: KnownInputs[MeasuredFeatures]) -> FeatureHabits:
        return graphometry.enrol([each.measured for each in known.references])

    def compare(
        self, learned: FeatureHabits, questioned: MethodInput[MeasuredFeatures], spoilers: Sequence[Phrase]
    ) -> MethodResult[FeatureComparison]:
        found = graphometry.compare(learned, questioned.measured)
        if spoilers:
            found = found.without_outcome(Notice.of("features-withheld", reasons=spoilers))
        return MethodResult(found, found.withheld, graphometry.feature_rows(learned, questioned.measured))


GRAPHOMETRY = GraphometryMethod()
