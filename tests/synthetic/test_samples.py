import json
from collections import Counter

import pytest

from examiner.formats.decoding import decode
from examiner.formats.region import Box, Region, cut_out
from examiner.locations import SAMPLE_CASES
from tools.synthetic.samples import write_samples

ROLES = {
    "1-cheques": {"reference": 10, "questioned": 2},
    "2-will": {"reference": 12, "simulation": 6, "questioned": 3},
    "3-contract": {"reference": 20, "questioned": 2},
    "4-fax": {"reference": 10, "questioned": 1},
    "5-bank": {"reference": 10, "questioned": 2},
    "6-handwriting": {"reference": 5, "questioned": 1},
}


def manifest(root, name):
    return json.loads((root / name / "case.json").read_text())


@pytest.mark.parametrize("name", ROLES)
def test_a_sample_says_that_it_is_synthetic_and_lists_exactly_its_files(name):
    case = manifest(SAMPLE_CASES, name)
    assert "synthetic" in case["title"]
    assert Counter(item["role"] for item in case["items"]) == ROLES[name]
    assert {item.get("writer") for item in case["items"]} - {None} == set(case["writers"])
    files = {path.name for path in (SAMPLE_CASES / name).iterdir()}
    assert files == {item["file"] for item in case["items"]} | {"case.json"}


@pytest.mark.parametrize("name", ["3-contract", "4-fax"])
def test_the_boxes_of_questioned_items_hold_writing(name):
    for item in manifest(SAMPLE_CASES, name)["items"]:
        if item["role"] == "questioned":
            scan = decode((SAMPLE_CASES / name / item["file"]).read_bytes(), item.get("page", 1))
            dark = cut_out(scan, Region(box=Box(*item["box"]))) < 170
            assert 0.02 < dark.mean() < 0.2
            assert dark[:, :10].mean() < 0.02


def test_the_shipped_samples_are_the_generators(tmp_path):
    write_samples(tmp_path)
    for name in ROLES:
        assert manifest(tmp_path, name) == manifest(SAMPLE_CASES, name)
