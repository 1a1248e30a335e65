"""A method is added by listing it in the table, and by nothing else."""

import pytest

import examiner
from examiner.casefile import kept_results
from examiner.casefile.samples import copy_sample
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import FileSource, Role, Specimen
from examiner.features import Feature, FeatureRow
from examiner.methods import table
from examiner.methods.protocol import EvidenceKind, InkTerms, MethodResult
from examiner.notices import Notice
from tests.evidence import files
from tests.handwriting.pages import saved, scan


class InkArea:
    """Finds the references' least and greatest area of ink, and withholds that where there is one alone."""

    id, version, kind, terms = "area", "7", EvidenceKind.SIGNATURE, InkTerms.AS_SCANNED

    def measure(self, ink):
        return int(ink.mask.sum())

    def learn(self, known):
        return tuple(each.measured for each in known.references)

    def compare(self, learned, questioned, spoilers) -> MethodResult[tuple[int, int]]:
        if len(learned) == 1:
            return MethodResult(None, Notice.of("few-references.features", needed=99))
        row = FeatureRow(Feature("inked", "px", "size"), questioned.measured, learned, None)
        return MethodResult((min(learned), max(learned)), rows=(row,))


class PageArea(InkArea):
    id, kind = "page-area", EvidenceKind.HANDWRITING

    def measure(self, page):
        return super().measure(page.ink)


AREA, PAGE_AREA = InkArea(), PageArea()


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setattr(table, "METHODS", (*table.METHODS, AREA, PAGE_AREA))


def test_a_method_for_signatures_reaches_the_finding_and_the_json(tmp_path):
    known, [own], [other] = files(tmp_path, [1, 2]), files(tmp_path, [20]), files(tmp_path, [0], writer=1)
    comparison = examiner.compare(known, [own, other])
    natural, other_name = comparison.results
    row = natural.rows[-1]
    assert natural.result(AREA).found == row.range and row.value == pytest.approx(row.mean, rel=0.3)
    assert other_name.result(AREA) == MethodResult(None, other_name.obstacle)
    written = comparison.as_json()
    assert written["results"][0]["features"]["inked"]["value"] == row.value
    assert written["versions"]["area"] == "7" and "page-area" not in written["versions"]
    [alone] = examiner.compare(known[0], own).as_json()["results"]
    assert any("99" in each["message"] for each in alone["warnings"])


def test_a_method_for_handwriting_reaches_the_finding_and_is_kept_in_a_case(tmp_path):
    def items(kind, *paths):
        roles = Role.REFERENCE, Role.REFERENCE, Role.QUESTIONED
        return [
            Specimen(f"{kind}{n}", role, FileSource(path), kind=kind)
            for n, (role, path) in enumerate(zip(roles, paths, strict=True))
        ]

    pages = (saved(tmp_path, f"page{text}.png", scan(1, text)) for text in range(3))
    request = Request((*items(AREA.kind, *files(tmp_path, [1, 2, 20])), *items(PAGE_AREA.kind, *pages)))
    examination = Pipeline().examine(request)
    [page] = examination.page_findings
    assert list(page.results) == ["handwriting", "page-area"] and examination.versions["page-area"] == "7"
    assert page.result(PAGE_AREA).found == page.rows[0].range and page.log10_lr > 0

    store = copy_sample("cheques", "", tmp_path / "a.exam").store
    kept_results.keep(store, 1, request, kept_results.pack(examination))
    assert kept_results.kept(store, 1, request) == examination
