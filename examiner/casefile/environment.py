"""The system and the libraries that compute the numbers. An issued report records them."""

import platform
from importlib import import_module

_LIBRARIES = {"numpy": "numpy", "scipy": "scipy", "opencv": "cv2", "scikit-image": "skimage", "pillow": "PIL"}
_NAMES = {
    "extraction": "ink extraction",
    "strokes": "stroke comparison",
    "copies": "copy detection",
    "density": "ink density",
    "graphometry": "measured features",
}


def version_name(version_id: str) -> str:
    """Return the words for the id of a method, a fitted file or a library."""
    return _NAMES.get(version_id, version_id.replace("_", " "))


def environment() -> dict[str, str]:
    """Return the name or version of each, by id."""
    return {
        "system": f"{platform.system()} {platform.release()}",
        "processor": platform.machine(),
        "python": platform.python_version(),
        **{name: import_module(module).__version__ for name, module in _LIBRARIES.items()},
        "pdfium": str(import_module("pypdfium2").PDFIUM_INFO.build),
    }
