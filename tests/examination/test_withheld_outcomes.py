"""Ink density and the features give no outcome where the ink or the cleaning alone would decide it."""

import numpy as np
import pytest

from examiner.formats.scan import Scan
from examiner.validation.overprinting import overprint
from tests.evidence import codes, examine, references, specimen, treated


def paler(scan, _):
    paper = np.median(scan.pixels)
    return Scan(np.uint8(paper - 0.6 * (paper - scan.pixels)), scan.dpi)


def finding_of(questioned):
    return examine(*references(8), questioned).finding("Q1")


def test_a_signature_in_the_references_ink_has_both_outcomes():
    finding = finding_of(specimen("Q1", 20))
    assert finding.density and not finding.graphometry.withheld


def test_an_unlike_ink_has_no_density_outcome_and_keeps_the_rest():
    finding = finding_of(treated("Q1", 20, paler))
    assert "unlike-ink" in codes(finding.warnings)
    assert finding.density is None and "the inks are unlike" in finding.density_withheld.message
    assert finding.reading.density and finding.ratio and not finding.graphometry.withheld


@pytest.mark.parametrize("seed", [3, 5])
def test_an_unsure_cleaning_leaves_no_outcome_of_the_measured_features(seed):
    finding = finding_of(treated("Q1", 20, overprint, seed))
    assert "unsure-cleaning" in codes(finding.warnings)
    assert "Strokes may have been lost" in finding.graphometry.withheld.message
