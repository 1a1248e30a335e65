"""The system and the libraries that compute the numbers. An issued report records them."""

import platform
from importlib import import_module

from examiner.wording.phrases import say

_LIBRARIES = {"numpy": "numpy", "scipy": "scipy", "opencv": "cv2", "scikit-image": "skimage", "pillow": "PIL"}
_METHODS = ("extraction", "strokes", "copies", "density", "graphometry")


def version_name(version_id: str) -> str:
    """Return the words for the id of a method, a fitted file or a library."""
    return say(f"version.{version_id}") if version_id in _METHODS else version_id.replace("_", " ")


def environment() -> dict[str, str]:
    """Return the name or version of each, by id."""
    return {
        "system": f"{platform.system()} {platform.release()}",
        "processor": platform.machine(),
        "python": platform.python_version(),
        **{name: import_module(module).__version__ for name, module in _LIBRARIES.items()},
        "pdfium": str(import_module("pypdfium2").PDFIUM_INFO.build),
    }
