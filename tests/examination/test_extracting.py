import numpy as np
import pytest

from examiner.examination import extracting
from examiner.examination.extracting import extract
from examiner.examination.locating import IsHandwriting
from examiner.examination.sizing import Sizing
from examiner.formats.region import Region
from examiner.validation.clutter import lay_over_clutter
from tools.synthetic import signature
from tools.synthetic.handwriting import paragraph

TEXT = (
    "the quick brown fox jumps over the lazy dog and then runs far away into the quiet hills beyond the river"
)


@pytest.mark.parametrize("largest", [0, 100], ids=["as a page", "as a crop"])
def test_lines_of_text_are_never_extracted_as_a_signature(largest, monkeypatch):
    monkeypatch.setattr(extracting, "_LARGEST_CROP_SQUARE_INCHES", largest)
    with pytest.raises(IsHandwriting):
        extract(paragraph(3, TEXT), Region(), Sizing())


def test_the_print_under_a_signature_is_not_read_as_text(monkeypatch):
    monkeypatch.setattr(extracting, "is_handwriting", lambda *_: pytest.fail("it was read"))
    assert extract(
        lay_over_clutter(signature(7, 1), np.random.default_rng(1)), Region(), Sizing()
    ).removed.any()
