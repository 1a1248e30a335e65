"""Results as the JSON that scripts rely on. docs/development/json.md describes each key."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from examiner.examination.handwriting.result import PageFinding
from examiner.examination.mark_origin import MarkOrigin
from examiner.examination.request import Request
from examiner.examination.result import Document, Examination, Failure, Finding, Reading
from examiner.examination.specimen import Role, Source
from examiner.examination.verbal import VerbalScale
from examiner.methods import density
from examiner.notices import Notice
from examiner.report.handwriting_json import page_finding_json, page_json
from examiner.visuals.charts import reference_histograms
from examiner.wording.electronic import mark_words
from examiner.wording.handwriting import WRITING_PROPOSITIONS
from examiner.wording.results import (
    PROPOSITIONS,
    density_caveat,
    density_sentence,
    disagreement,
    features_sentence,
    ratio_words,
)

Json = dict[str, Any]


def results_json(
    request: Request, examination: Examination, scale: VerbalScale, files: Mapping[str, str] | None = None
) -> Json:
    """Return one writer's results. `files` gives, by label, the names that the user knows the files by."""
    names, pages, readings = files or {}, examination.handwriting, examination.readings

    def failed(failure: Failure) -> Json:
        file = names.get(failure.label, failure.name)
        return {"file": file, "label": failure.label, "error": failure.message}

    def item(reading: Reading) -> Json:
        specimen = request.specimen(reading.label)
        return {
            "file": names.get(reading.label, reading.name),
            "label": reading.label,
            "kind": specimen.kind.value,
            "sha256": reading.sha256,
            "page": reading.region.page,
            "dpi": reading.dpi,
            "container": _container(specimen.source.container),
            "mark": _mark(reading.origin),
            "overrulings": [
                {"check": each.check.value, "reason": each.reason} for each in specimen.overrulings
            ],
        }

    def known(role: Role, readings: tuple[Reading, ...]) -> list[Json]:
        return [
            *(item(each) | _as_read(each) for each in readings),
            *(failed(failure) for failure in examination.failures if failure.role is role),
        ]

    def result(each: Finding | PageFinding | Failure) -> Json:
        if isinstance(each, Failure):
            return failed(each)
        if isinstance(each, Finding):
            return item(each.reading) | _finding(each, examination, scale)
        warnings = _notices(*each.warnings, *each.reasons, *(pages.warnings if pages else ()))
        return page(each.label, page_finding_json(each, scale)) | {"warnings": warnings}

    def page(label: str, own: Json) -> Json:
        return item(readings[label]) | own | _as_read(readings[label])

    known_pages = [page(each.label, page_json(each)) for each in pages.references] if pages else []
    only_pages = pages is not None and len(request.pages) == len(request.specimens)
    return {
        "results": list(map(result, examination.every_result)),
        "references": known(Role.REFERENCE, examination.references) + known_pages,
        "simulations": known(Role.SIMULATION, examination.simulations),
        "documents": documents_json(examination.documents),
        "density_rule": _rule(examination),
        "drift": drift_json(examination),
        "propositions": list(WRITING_PROPOSITIONS if only_pages else PROPOSITIONS),
        **({"handwriting_propositions": list(WRITING_PROPOSITIONS)} if pages else {}),
        "versions": examination.versions,
    }


def _as_read(reading: Reading) -> Json:
    return {"ink": _ink(reading.density), "warnings": _notices(*reading.notices)}


def documents_json(documents: Iterable[Document]) -> list[Json]:
    return [
        {"file": each.name, "sha256": each.sha256, "labels": list(each.labels), **_plain(each.facts)}
        for each in documents
    ]


def _plain(record: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(record))


def _container(source: Source | None) -> Json | None:
    return {"name": source.name, "sha256": source.sha256} if source else None


def _mark(origin: MarkOrigin) -> Json:
    return {
        "kind": origin.kind.value,
        "description": mark_words(origin),
        **{name: _plain(getattr(origin, name)) for name in ("typed", "picture", "annotation")},
        "also_in": _plain(origin.also_in or ()),
    }


def _finding(finding: Finding, examination: Examination, scale: VerbalScale) -> Json:
    words, ratio = ratio_words(finding, scale), finding.ratio
    ranges = density.figure_ranges(reference_histograms(examination, finding.label))
    sentences = (
        words.sentence,
        words.caveat,
        density_sentence(finding, examination.density_rule),
        density_caveat(finding),
        disagreement(finding, scale),
        features_sentence(finding, scale),
    )
    return {
        "score": finding.score,
        "log10_lr": finding.log10_lr,
        "bound": ratio.bound if ratio else None,
        "band": words.band if ratio else None,
        "statement": " ".join(filter(None, sentences)),
        "compared_with": list(finding.compared_with),
        "limits": [limit.value for limit in finding.limits],
        "contributions": dict(ratio.contributions) if ratio else None,
        "ink_weight": ratio.ink_weight if ratio else None,
        "ink": _ink(finding.reading.density),
        "ink_ranges": {name: list(ends) for name, ends in ranges.items()} or None,
        "density": _density(finding, examination),
        "graphometry": _graphometry(finding),
        "features": {
            row.feature.key: {
                "value": row.value,
                "unit": row.feature.unit,
                "mean": row.mean,
                "spread": row.spread,
                "deviation": row.deviation,
            }
            for row in finding.rows
        },
        "warnings": _notices(*finding.warnings, *finding.reasons, *examination.warnings),
    }


def _notices(*notices: Notice | None) -> list[Json]:
    return [{"code": each.code, "message": each.message} for each in dict.fromkeys(notices) if each]


def _ink(measurement: density.Measurement | None) -> Json | None:
    if measurement is None:
        return None
    return {
        "t_l": measurement.thresholds.t_l,
        "t_u": measurement.thresholds.t_u,
        "ldpp": measurement.ldpp,
        "hdpp": measurement.hdpp,
        "features": list(measurement.features),
    }


def _density(finding: Finding, examination: Examination) -> Json | None:
    outcome, ink = finding.density, _ink(finding.reading.density)
    if outcome is None or ink is None:
        return None
    return ink | {
        "d_rms": outcome.d_rms,
        "v_th": outcome.v_th,
        "below_threshold": outcome.below_threshold,
        "variant": examination.variant.value,
    }


def _graphometry(finding: Finding) -> Json | None:
    measured = finding.graphometry
    if measured is None or measured.score is None:
        return None
    return {
        "score": measured.score,
        "threshold": measured.threshold,
        "within_threshold": measured.within,
        "families": dict(measured.family_scores),
        "similarities": list(measured.similarities),
        "differences": list(measured.differences),
    }


def drift_json(examination: Examination) -> Json | None:
    if (drift := examination.drift) is None:
        return None
    return {
        "present": drift.present,
        "p_value": drift.p_value,
        "features": list(drift.features),
        "periods": [{"dates": str(each.span), "references": list(each.labels)} for each in drift.periods],
    }


def _rule(examination: Examination) -> Json | None:
    if (rule := examination.density_rule) is None:
        return None
    decision = rule.decision
    return {
        "variant": decision.variant.value,
        "c": rule.c,
        "c_opt": decision.c_opt,
        "c_max": decision.c_max,
        "thresholds": {"simple": decision.simple, "modified": decision.modified, "flexible": rule.v_th},
        "d_sep": decision.d_sep,
        **{name: float(rate) for name, rate in decision.rates(rule.c)._asdict().items()},
        "pcr_from": "known simulations" if decision.known_simulations else "typical simulations",
        "d_rms": dict(zip(rule.reference_labels, decision.references, strict=True))
        | dict(zip(rule.simulation_labels, decision.simulations, strict=False)),
    }
