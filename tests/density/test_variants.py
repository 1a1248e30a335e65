import pytest

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request, Settings
from examiner.methods.density import Baseline, Thresholds, Variant, density_thresholds
from examiner.wording.ink_figures import ink_figures
from tests.evidence import references, specimen

PIPELINE = Pipeline()


def examined(variant):
    return PIPELINE.examine(Request((*references(5), specimen("Q1", 20)), Settings(variant)))


@pytest.mark.parametrize("variant", Variant)
def test_every_figure_of_an_examination_is_of_its_variant(variant):
    examination = examined(variant)
    for reading in examination.readings.values():
        assert reading.density.thresholds == density_thresholds(reading.density.histogram, variant)
    (finding,) = examination.findings
    baseline = Baseline.of([each.density for each in examination.references], variant)
    assert finding.density.d_rms == baseline.d_rms(finding.reading.density.features)
    assert finding.density_rows[8].value == finding.reading.density.features[8]


def test_each_figure_stands_beside_the_range_of_the_references():
    examination = examined(Variant.CROSS_VALIDATED)
    own, theirs = examination.findings[0].reading.density, [each.density for each in examination.references]
    ldpp = [each.ldpp for each in theirs]
    faint, dense = ink_figures(own, theirs)
    assert f"(LDPP) {own.ldpp:.1f}% (references {min(ldpp):.0f}–{max(ldpp):.0f})" in faint
    assert faint.count("–") == dense.count("–") == 2
    assert "–" not in "".join(ink_figures(own, theirs[:1]) + ink_figures(own, theirs, Thresholds(10, 200)))
