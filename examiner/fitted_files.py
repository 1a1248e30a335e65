"""The fitted files other than the calibration. Each is written by one command in tools/training."""

import hashlib
from functools import cache
from pathlib import Path

from examiner.locations import RESOURCES

FINDER_FILE = RESOURCES / "finder.onnx"
PLAIN_CROPS_FILE = RESOURCES / "plain-crops.onnx"
SEPARATION_FILE = RESOURCES / "separation.onnx"
CLUTTER_FILE = RESOURCES / "clutter.onnx"
PHOTOCOPY_FILE = RESOURCES / "photocopy.json"
LIKENESS_FILE = RESOURCES / "likeness.json"
FEATURE_WEIGHTS_FILE = RESOURCES / "feature-weights.json"


def fitted_versions() -> dict[str, str]:
    """Return the first 12 digits of each file's SHA-256, by the id that a result's versions give it."""
    return {
        "signature_finder": _short_hash(FINDER_FILE),
        "plain_crop_test": _short_hash(PLAIN_CROPS_FILE),
        "clutter_detector": _short_hash(CLUTTER_FILE),
        "ink_separation": _short_hash(SEPARATION_FILE),
        "photocopy_test": _short_hash(PHOTOCOPY_FILE),
        "likeness_test": _short_hash(LIKENESS_FILE),
        "feature_weights": _short_hash(FEATURE_WEIGHTS_FILE),
    }


@cache
def _short_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]
