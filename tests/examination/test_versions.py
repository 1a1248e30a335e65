import hashlib

import pytest

from examiner.examination.request import Settings
from examiner.locations import RESOURCES


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("signature_finder", "finder.onnx"),
        ("plain_crop_test", "plain-crops.onnx"),
        ("clutter_detector", "clutter.onnx"),
        ("ink_separation", "separation.onnx"),
        ("likeness_test", "likeness.json"),
        ("feature_weights", "feature-weights.json"),
        ("photocopy_test", "photocopy.json"),
    ],
)
def test_each_fitted_file_has_its_hash_among_the_versions(name, file):
    assert Settings().versions[name] == hashlib.sha256((RESOURCES / file).read_bytes()).hexdigest()[:12]
