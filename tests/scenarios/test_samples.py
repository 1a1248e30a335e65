"""Each sample case, end to end, against how its signatures were really made."""

import json
import socket
import sys
import tempfile

import pytest

import examiner
from examiner.casefile.samples import samples
from examiner.locations import SAMPLE_CASES


@pytest.fixture
def sealed(tmp_path_factory, monkeypatch):
    """Fail on any use of the network, and give a temporary folder that must stay empty."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(socket, "socket", lambda *_, **__: sys.exit("a socket was opened"))
    return folder


@pytest.mark.parametrize("name", samples())
def test_a_sample_gives_what_its_making_implies(name, tmp_path, sealed):
    (manifest,) = SAMPLE_CASES.glob(f"*-{name}/case.json")
    made_as = [
        item["made_as"] for item in json.loads(manifest.read_bytes())["items"] if item["role"] == "questioned"
    ]
    case = examiner.Case.from_sample(name, tmp_path / "a.exam")
    findings = {}
    for writer in case.state.listed_writers():
        examination = case.examine(writer.name)
        assert not examination.failures
        findings |= {
            (finding.label, writer.id): finding
            for finding in (*examination.findings, *examination.page_findings)
        }
    for number, how in enumerate(made_as, 1):
        strongest = max(
            (each for key, each in findings.items() if key[0] == f"Q{number}"), key=lambda each: each.score
        )
        if how == "transfer":
            assert strongest.copies and strongest.log10_lr is None
        elif how == "addition":
            assert strongest.log10_lr > 0 > strongest.apart_ratio.log10_lr
        elif how == "simulation":  # It is in the writer's own pen, and can get a ratio near 1.
            assert strongest.log10_lr < 0.5
        else:
            assert (strongest.log10_lr > 0) is (how == "natural")
    case.write_report(tmp_path / "a.pdf", issue=True)
    assert examiner.verify(case.path).intact
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.exam", "a.pdf"] and not list(
        sealed.iterdir()
    )
