"""A report quotes the rates of the conditions that its case has."""

from dataclasses import replace

from examiner.examination.profile import Profile
from examiner.examination.request import Settings
from examiner.examination.result import Limit
from examiner.methods.strokes import Calibration
from examiner.report.options import Section
from examiner.validation.published import FILE_NAME, TESTED_ON, ErrorRates
from tests.report.reading import Printed, dossier, new_case, written
from tests.validation.test_published import RATES


def test_each_limit_of_a_finding_gets_its_own_rates_or_none(tmp_path):
    Calibration.load().save(tmp_path / "own.json")
    measured = {None: (2.5, 0.1), Limit.OTHER_PEN: (8.8, 0.3), Limit.RESHAPED: (6.6, 0.2)}
    settings = tuple(
        replace(
            RATES,
            reference_count=1,
            limit=limit,
            misleading_genuine_percent=wrong,
            cllr=cllr,
            tenfold_misleading_percent=(1.2, 0.4),
        )
        for limit, (wrong, cllr) in measured.items()
    )
    ErrorRates(Settings().versions, settings).save(tmp_path / FILE_NAME)
    whole = dossier(new_case(tmp_path, 2, [written(7)]), Profile(calibration_file=str(tmp_path / "own.json")))

    def printed(*limits):
        (comparison,) = whole.comparisons
        findings = tuple(replace(each, limits=limits) for each in comparison.examination.findings)
        changed = replace(comparison, examination=replace(comparison.examination, findings=findings))
        return Printed(replace(whole, comparisons=(changed,)), sections=frozenset({Section.VALIDATION}))

    pen = printed(Limit.OTHER_PEN)
    assert "8.8% of 1,000" in pen.statement
    assert "2.5% of 1,000" in pen.text and "6.6% of 1,000" not in pen.text
    assert "10 or more for 1.2% of" in pen.text
    stamped = printed(Limit.OTHER_PEN, Limit.SHARED_MARKS)
    assert "8.8% of 1,000" not in stamped.statement
    assert f"references and {TESTED_ON[Limit.SHARED_MARKS]}. Figures for another" in stamped.text
