"""Set a questioned signature against a writer's references."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from examiner.arrays import Floats
from examiner.features import FeatureRow
from examiner.graphometry import verifier
from examiner.graphometry.catalogue import ENTRIES
from examiner.graphometry.description import Description
from examiner.notices import Notice

MIN_REFERENCES = 3


@dataclass(frozen=True, eq=False)
class Writer:
    """What was learned from one writer's references."""

    references: tuple[Description, ...]
    models: verifier.Models
    own: Floats


@dataclass(frozen=True)
class Comparison:
    score: float | None
    family_scores: Mapping[str, float]
    threshold: float | None
    within: bool | None
    withheld: Notice | None
    rows: tuple[FeatureRow, ...]
    similarities: tuple[str, ...]
    differences: tuple[str, ...]
    chance_note: str


def enrol(references: Sequence[Description]) -> Writer:
    return Writer(tuple(references), *verifier.train([each.observations for each in references]))


def compare(writer: Writer, questioned: Description) -> Comparison:
    rows, alike, unlike = [], [], []
    enough = len(writer.references) >= MIN_REFERENCES
    for entry in ENTRIES:
        key = entry.feature.key
        value, own = questioned.values[key], tuple(each.values[key] for each in writer.references)
        known = [each for each in own if each is not None]
        deviation = None
        if value is not None and len(known) > 1:
            deviation = float((value - np.mean(known)) / max(np.std(known), entry.resolution))
            if enough and not entry.pen_bound and abs(deviation) > 5:
                unlike.append(f"The questioned signature {entry.more if deviation > 0 else entry.less}.")
            elif enough and abs(deviation) < 0.3:
                alike.append(f"{entry.feature.name} is close to the references' mean.")
        rows.append(FeatureRow(entry.feature, value, own, deviation))
    words = tuple(rows), tuple(alike[:5]), tuple(unlike[:5]), "Among many features, some stray by chance."
    if not enough:
        notice = Notice("few-references", f"The measured features' score needs {MIN_REFERENCES} references.")
        return Comparison(None, {}, None, None, notice, *words)
    scores = (verifier.score(writer.models, questioned.observations) - writer.own.mean(axis=1)) / 0.15
    score, threshold = float(scores.mean()), float(-2 * writer.own.mean(axis=0).std(ddof=1) / 0.15)
    families = dict(zip(writer.models.words, scores.tolist(), strict=True))
    return Comparison(score, families, threshold, score >= threshold, None, *words)
