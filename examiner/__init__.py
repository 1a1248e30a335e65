"""Measures and compares handwritten signatures. The examiner gives the opinion.

Names are loaded on first use, so that importing this package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from examiner.errors import ExaminerError
from examiner.version import __version__

if TYPE_CHECKING:
    from examiner.api import *  # noqa: F403

__all__ = [  # noqa: F405
    "Case",
    "Check",
    "Comparison",
    "EvidenceKind",
    "Examination",
    "ExaminerError",
    "Failure",
    "FileGroups",
    "Finding",
    "Form",
    "HandwritingValidation",
    "Obtained",
    "Overview",
    "PageFinding",
    "Part",
    "PartlyCompared",
    "Pen",
    "Period",
    "Profile",
    "Provenance",
    "ReportOptions",
    "ReportPart",
    "Role",
    "Section",
    "Status",
    "Validation",
    "Variant",
    "VerbalScale",
    "__version__",
    "add_background",
    "compare",
    "find",
    "group",
    "list_backgrounds",
    "remove_background",
    "search",
    "validate",
    "validate_handwriting",
    "verify",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'examiner' has no attribute {name!r}")
    return getattr(import_module("examiner.api"), name)


def __dir__() -> list[str]:
    return __all__
