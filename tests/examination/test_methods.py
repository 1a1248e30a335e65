"""The table of methods is all that the stages know of them."""

from examiner.examination.checking.questioned import check
from examiner.examination.checking.references import ReferenceSet, Screening
from examiner.examination.comparing import compare
from examiner.examination.extracting import Measurer, Sizing
from examiner.examination.request import Settings
from examiner.methods import table
from examiner.methods.protocol import EvidenceKind, InkTerms, MethodResult
from tests.evidence import references, specimen


class InkArea:
    id, version, kind, terms = "area", "7", EvidenceKind.SIGNATURE, InkTerms.AS_SCANNED

    def measure(self, ink):
        return int(ink.mask.sum())

    def learn(self, known):
        return max(each.measured for each in known.references)

    def compare(self, learned, questioned, spoilers):
        return MethodResult(questioned.measured / learned)


def test_a_method_in_the_table_is_versioned_measured_and_compared(monkeypatch):
    method, measurer = InkArea(), Measurer()
    monkeypatch.setattr(table, "METHODS", (*table.METHODS, method))
    known = [measurer.measured(each, Sizing()) for each in references(3)]
    enrolled = ReferenceSet.of(Screening.of(known), (), Settings())

    def result(questioned):
        return compare(check(enrolled, measurer.measured(questioned, Sizing()))).result(method)

    own = specimen("Q1", 20)
    largest = max(each.ink().mask.sum() for each in known)
    assert result(own) == MethodResult(measurer.ink(own, Sizing()).mask.sum() / largest)
    other_name = result(specimen("Q2", 0, writer=1))
    assert other_name.found is None and other_name.withheld.code == "not-comparable"
    assert Settings().versions["area"] == "7"
