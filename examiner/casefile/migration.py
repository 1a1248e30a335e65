"""Read what case format 1 stored as words as the ids of format 2.

Entries are converted in memory each time that they are read. Their stored text never changes, so every old
hash still checks. The tables here describe format 1 as it was released, and must not follow later wording.
"""

from dataclasses import replace
from typing import Any

from examiner.casefile.records import IssuedFigures

_PENS = {"gel or rollerball": "gel", "fountain pen": "fountain", "fibre tip": "fibre"}
_STEPS = {
    "Identification": "identification",
    "Strong probability did write": "strong-probability-did",
    "Probably did write": "probably-did",
    "Indications did write": "indications-did",
    "No conclusion": "no-conclusion",
    "Indications did not write": "indications-did-not",
    "Probably did not write": "probably-did-not",
    "Strong probability did not write": "strong-probability-did-not",
    "Elimination": "elimination",
    "Unsuitable for comparison": "unsuitable",
}
_SUPPORT_ENDINGS = {
    " support for a natural signature of the reference writer": "supports-first",
    " support for a simulation by someone else": "supports-second",
}
_VERSIONS = {
    "ink extraction": "extraction",
    "stroke comparison": "strokes",
    "copy detection": "copies",
    "ink density": "density",
    "typical simulations": "typical_simulations",
    "measured features": "graphometry",
}
_CASE_FIGURES = {"c_opt": "c_opt", "V_th": "v_th"}
_ITEM_FIGURES = {
    "T_L": "ink.t_l",
    "T_U": "ink.t_u",
    "LDPP": "ink.ldpp",
    "HDPP": "ink.hdpp",
    **{f"phi{n}": f"ink.phi{n}" for n in range(1, 11)},
    "D_RMS": "density.d_rms",
    "score": "score",
    "log10 ratio": "log10_lr",
    "measured features' score": "graphometry.score",
}


def upgrade_entry(entry: dict[str, Any]) -> None:
    """Convert a history entry of format 1, as parsed JSON, in place."""
    change = entry["change"]
    for item in change["items"]:
        pen = item["provenance"]["pen"]
        item["provenance"]["pen"] = _PENS.get(pen, pen)
    for opinion in change["opinions"]:
        opinion["conclusion"] = _conclusion(opinion["conclusion"], opinion["scale"])
    for report in change["reports"]:
        report["figures_format"] = 1
    entry["event"] = {"action": "format-1", "fields": {"text": entry.pop("summary")}}
    entry["format"] = 1


def _conclusion(text: str, scale: str) -> dict[str, str] | None:
    if not text:
        return None
    pair = {"propositions": "natural-or-simulated"} if scale == "likelihood-ratio" else {}
    for ending, step in _SUPPORT_ENDINGS.items():
        if text.endswith(ending):
            word = text.removesuffix(ending)
            return {
                "step": step,
                "words": word[:1].lower() + word[1:],
                "propositions": "natural-or-simulated",
            }
    return ({"step": _STEPS[text]} if text in _STEPS else {"step": "own-words", "words": text}) | pair


def upgrade_figures(issued: IssuedFigures) -> IssuedFigures:
    """Return the numbers of a report that was issued in format 1, under the ids of format 2."""

    def figure_id(name: str) -> str:
        label, _, what = name.partition(" ")
        return _CASE_FIGURES.get(name) or f"{label}.{_ITEM_FIGURES.get(what, f'features.{what}')}"

    return replace(
        issued,
        versions={_VERSIONS.get(name, name): version for name, version in issued.versions.items()},
        figures={figure_id(name): value for name, value in issued.figures.items()},
    )
