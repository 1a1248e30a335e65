from dataclasses import replace

import numpy as np
import pytest

from examiner.casefile import kept_results
from examiner.casefile.figures import figures
from examiner.errors import Cancelled, ExaminerError
from examiner.examination.pipeline import Interrupted, Pipeline
from examiner.examination.request import AdoptedC, Request, Settings
from examiner.examination.specimen import Form, MemorySource, Pen, Provenance, Role, Specimen
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.methods import strokes
from examiner.methods.density import Variant
from tests.evidence import WRITER, references, specimen
from tools.synthetic import png_bytes, signature

PIPELINE = Pipeline()
NATURAL, SIMULATED = specimen("Q1", 20), specimen("Q2", 21, simulated=True)


def examine(*specimens, **settings):
    return PIPELINE.examine(Request(specimens, Settings(**settings)))


def codes(notices):
    return {notice.code for notice in notices}


def test_a_natural_signature_scores_above_a_simulation():
    natural, simulated = examine(*references(8), NATURAL, SIMULATED).findings
    assert natural.log10_lr > 0 > simulated.log10_lr
    assert len(natural.rows) > len(natural.density_rows) == 10
    assert sum(row.share for row in natural.density_rows) == pytest.approx(1)


def test_the_same_request_gives_the_same_result_and_it_survives_json():
    request = Request((*references(5), NATURAL))
    examination = PIPELINE.examine(request)
    assert Pipeline().examine(request) == examination
    assert kept_results.unpack(kept_results.pack(examination)) == examination


def test_a_questioned_signature_changes_neither_the_threshold_nor_another_result():
    alone, together = examine(*references(6), NATURAL), examine(*references(6), NATURAL, SIMULATED)
    assert alone.density_rule == together.density_rule
    assert alone.findings[0] == together.findings[0]


def test_with_four_references_density_is_measured_but_its_outcome_is_withheld():
    (finding,) = examine(*references(4), NATURAL).findings
    assert finding.density is None and "5 references" in finding.density_withheld.message
    assert finding.reading.density.ldpp > 0 and finding.density_rows[0].value is not None
    assert finding.ratio is not None


def test_with_no_references_there_is_no_ratio():
    (finding,) = examine(NATURAL).findings
    assert finding.score is None and finding.ratio_withheld.code == "no-references"
    assert finding.reading.density is not None


def test_black_and_white_keeps_the_ratio_and_loses_density():
    (finding,) = examine(*references(6), specimen("Q1", 20, kind="one-bit")).findings
    assert finding.density is None and finding.reading.density is None
    assert finding.bilevel_evidence and finding.ratio is not None


@pytest.mark.parametrize(
    ("recorded", "why"), [(Provenance(form=Form.COPY), "copy"), (Provenance(pen=Pen.GEL), "pen")]
)
def test_what_is_recorded_can_withhold_density(recorded, why):
    known = references(6, provenance=Provenance(pen=Pen.BALLPOINT))
    (finding,) = examine(*known, replace(NATURAL, provenance=recorded)).findings
    assert finding.density is None and why in finding.density_withheld.message


def test_pen_and_scanner_are_the_same_only_if_recorded_so():
    same = Provenance(pen=Pen.BALLPOINT, scanner="V600")
    both = examine(*references(6, provenance=same), replace(NATURAL, provenance=same), SIMULATED).findings
    assert [each.density.same_pen_and_scanner for each in both] == [True, False]


@pytest.mark.parametrize(("count", "known"), [(4, False), (5, True)])
def test_five_simulations_replace_the_typical_ones(count, known):
    simulations = [specimen(f"S{n}", 30 + n, simulated=True) for n in range(1, count + 1)]
    decision = examine(*references(6), *simulations).density_rule.decision
    assert decision.known_simulations is known and (decision.d_sep is not None) is known


def test_an_adopted_c_holds_only_for_the_references_it_was_chosen_on():
    rule = examine(*references(6)).density_rule
    adopted = AdoptedC(rule.decision.c_max, "to be cautious", rule.basis)
    (finding,) = examine(*references(6), NATURAL, adopted_c=adopted).findings
    assert finding.density.v_th == rule.decision.flexible(rule.decision.c_max) != rule.v_th
    for later in (
        examine(*references(7), adopted_c=adopted),
        examine(*references(6), adopted_c=adopted, variant=Variant.PUBLISHED),
    ):
        assert later.density_rule.adopted is None and "adopted-c-lapsed" in codes(later.warnings)


def test_a_copy_of_a_reference_or_of_another_questioned_signature_gets_no_ratio():
    examination = examine(
        *references(5), specimen("Q1", 3, kind="one-bit"), specimen("Q2", 20), specimen("Q3", 20)
    )
    assert [each.copies for each in examination.findings] == [("K3",), ("Q3",), ("Q2",)]
    for finding in examination.findings:
        assert finding.log10_lr is None and finding.score is not None
        assert "too-similar" in codes(finding.warnings)


def test_a_duplicate_reference_counts_once():
    plain, doubled = examine(*references(5), NATURAL), examine(*references(5), specimen("K6", 2), NATURAL)
    assert doubled.counted == plain.counted and "duplicate-reference" in codes(doubled.warnings)
    assert doubled.findings[0].score == plain.findings[0].score


@pytest.mark.parametrize(
    ("known", "questioned"), [("gray", "untagged"), ("untagged", "gray"), ("untagged", "untagged")]
)
def test_every_method_runs_without_a_scale_and_shows_no_millimetres(known, questioned):
    (tagged,) = examine(*references(8), specimen("Q1", 21)).findings
    (finding,) = examine(*references(8, kind=known), specimen("Q1", 21, kind=questioned)).findings
    assert finding.reading.dpi is None and finding.density and finding.graphometry.score is not None
    assert finding.log10_lr == pytest.approx(tagged.log10_lr, abs=0.75)
    assert not [row for row in finding.rows if row.feature.unit == "mm" and row.value is not None]


def test_a_bad_file_is_named_and_the_rest_go_on():
    bad = [
        Specimen(label, role, MemorySource(f"{label}.png", b""))
        for label, role in (("K9", Role.REFERENCE), ("Q1", Role.QUESTIONED))
    ]
    examination = examine(*references(5), *bad, SIMULATED)
    assert [each.message for each in examination.failures] == [
        "K9.png: the file is empty.",
        "Q1.png: the file is empty.",
    ]
    assert [each.label for each in examination.results] == ["Q1", "Q2"]
    assert "unusable-item" in codes(examination.warnings)


def test_a_new_reference_is_the_only_one_measured_again(monkeypatch):
    pipeline, described, describe = Pipeline(), [], strokes.describe
    pipeline.examine(Request((*references(4), NATURAL)))
    monkeypatch.setattr(strokes, "describe", lambda ink: described.append(ink) or describe(ink))
    pipeline.examine(Request((*references(5), NATURAL)))
    assert len(described) == 1


def test_progress_counts_every_specimen_and_can_cancel():
    request, seen = Request((*references(3), specimen("K4", 4, kind="untagged"), NATURAL)), []
    PIPELINE.examine(request, lambda done, total: seen.append((done, total)))
    assert list(dict.fromkeys(seen)) == [(n, 5) for n in range(1, 6)]

    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        PIPELINE.examine(request, cancel)


def test_ctrl_c_leaves_whole_results_for_what_was_done():
    def interrupt(done, total):
        if done == 6:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        PIPELINE.examine(Request((*references(5), NATURAL, SIMULATED)), interrupt)
    assert figures(caught.value.examination) == figures(examine(*references(5), NATURAL))


def test_too_many_references_are_refused_before_any_is_read():
    many = [Specimen(f"K{n}", Role.REFERENCE, None) for n in range(201)]
    with pytest.raises(ExaminerError, match="200 references"):
        examine(*many)


def test_the_key_follows_what_bears_on_a_result():
    def key(**recorded):
        return Request((replace(NATURAL, provenance=Provenance(**recorded)),)).key

    assert key() == key(source="the bank") != key(form=Form.COPY)


def altered(pixels, dpi=300):
    return Specimen("Q1", Role.QUESTIONED, MemorySource("Q1.png", png_bytes(Scan(pixels, dpi))))


def test_a_wrong_resolution_is_pointed_out():
    (finding,) = examine(*references(8), altered(signature(WRITER, 20).pixels, dpi=600)).findings
    assert "unusual-size" in codes(finding.warnings)


def test_a_dash_gets_no_outcome_from_any_method():
    pixels = signature(WRITER, 20).pixels[:8, :8].repeat(20, axis=0).repeat(30, axis=1)
    pixels[78:83, 80:150] = np.linspace(40, 120, 70)[:, None]
    (failure,) = examine(*references(8), altered(pixels)).failures
    assert "no signature was found" in failure.cause
    (finding,) = examine(*references(8), replace(altered(pixels), where=Region())).findings
    assert finding.ratio_withheld.code == "too-little-writing"
    assert finding.score is finding.density is finding.graphometry is None


def test_another_questioned_signature_is_the_only_one_compared(monkeypatch):
    pipeline, compared, compare = Pipeline(), [], strokes.compare
    pipeline.examine(Request((*references(4), SIMULATED)))
    monkeypatch.setattr(strokes, "compare", lambda *pair: compared.append(pair) or compare(*pair))
    examination = pipeline.examine(Request((*references(4), NATURAL, SIMULATED)))
    assert len(compared) == len(examination.findings[0].evidence.ways)
    assert examination == examine(*references(4), NATURAL, SIMULATED)


def test_copies_are_found_among_the_questioned_signatures():
    examination = examine(*references(2), *(specimen(f"Q{n}", 20 + n % 4) for n in range(1, 6)))
    assert [each.copies for each in examination.findings] == [("Q5",), (), (), (), ("Q1",)]
