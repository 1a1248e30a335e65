import numpy as np

from examiner.validation.corpus import read_corpora
from tools.benchmarks.copying import DIGITAL, TREATMENTS, count_copies
from tools.synthetic import png_bytes, signature


def test_a_treatment_is_seeded_by_its_name():
    scan = signature(0, 0)
    for kind in ("faxed paste", "careful tracing"):
        first, again, other = (TREATMENTS[kind](scan, name).pixels for name in "aab")
        assert np.array_equal(first, again)
        assert not np.array_equal(first, other)


def test_a_lighter_fax_loses_ink():
    usual, light = (TREATMENTS[kind](signature(0, 0), "a") for kind in ("fax", "light fax"))
    assert (usual.dpi, np.unique(usual.pixels).tolist()) == (204, [0, 255])
    assert (light.pixels == 0).sum() < 0.9 * (usual.pixels == 0).sum()


def test_counts_on_a_corpus_with_a_duplicate_of_each_kind(tmp_path):
    for kind, attempts in {"genuine": (0, 1, 2, 0), "forged": (1, 5)}.items():
        (tmp_path / "writer" / kind).mkdir(parents=True)
        for index, attempt in enumerate(attempts):
            (tmp_path / "writer" / kind / f"{index}.png").write_bytes(png_bytes(signature(1, attempt)))
    counts = count_copies(read_corpora([tmp_path], 2)[0], models=1)
    assert (counts.questioned, counts.flagged, counts.genuine_pairs, counts.forged_pairs) == (2, 1, 1, 1)
    assert all(counts.caught[kind] == counts.caught_in_crowd[kind] == counts.copies == 1 for kind in DIGITAL)
