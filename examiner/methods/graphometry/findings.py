"""Put the clearest similarities and differences into words."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from examiner.arrays import Floats
from examiner.features import FeatureRow
from examiner.methods.graphometry.catalogue import ENTRIES, PEN, CatalogueEntry
from examiner.methods.graphometry.norms import Norms, spreads, surprise

MIN_REFERENCES = 3

_CHANCE = 0.05
_LISTED = 5
_TELLING = 0.5
"""An agreement is worth a mention where the writer varies by less than this part of what writers do."""


class Findings(NamedTuple):
    similarities: tuple[str, ...]
    differences: tuple[str, ...]
    chance_note: str


def find(norms: Norms, values: Floats, rows: Sequence[FeatureRow], *, copied: bool) -> Findings:
    """`copied` says that some of the signatures are black and white and some not."""
    usable = [
        index
        for index, (entry, row) in enumerate(zip(ENTRIES, rows, strict=True))
        if row.value is not None
        and norms.count[index] >= MIN_REFERENCES
        and not (copied and entry.rival == PEN)
    ]
    if not usable:
        reason = f"With fewer than {MIN_REFERENCES} references the writer's own variation is unknown"
        return Findings((), (), f"{reason}, so no similarity or difference is listed.")
    limit = NormalDist().inv_cdf(1 - _CHANCE / 2 / len(usable))
    rarity, spread = surprise(norms, values, copied=copied).tolist(), spreads(norms).tolist()
    narrowness = {index: spread[index] / ENTRIES[index].between for index in usable}

    unlike = [index for index in usable if rarity[index] > limit]
    unlike.sort(key=lambda index: (ENTRIES[index].rival is not None, -rarity[index]))
    disputed = {rows[index].feature.group for index in unlike}
    alike = [
        index
        for index in sorted(usable, key=narrowness.__getitem__)
        if narrowness[index] < _TELLING
        and ENTRIES[index].rival is None
        and rows[index].feature.group not in disputed
        and _agrees(rows[index])
    ]
    return Findings(
        tuple(_similarity(ENTRIES[index], rows[index]) for index in _one_of_each_group(alike)),
        tuple(_difference(ENTRIES[index], rows[index]) for index in _one_of_each_group(unlike)),
        _chance_note([int(norms.count[index]) for index in usable], copied),
    )


def _agrees(row: FeatureRow) -> bool:
    """Inside the range and near the mean. That both lack something is no likeness."""
    measured = row.measured
    if row.value is None or row.deviation is None or not any(measured):
        return False
    return abs(row.deviation) <= 1 and min(measured) <= row.value <= max(measured)


def _one_of_each_group(ranked: list[int]) -> list[int]:
    """Features of one group tend to say the same thing, which should not be counted twice."""
    first: dict[str, int] = {}
    for index in ranked:
        first.setdefault(ENTRIES[index].feature.group, index)
    return list(first.values())[:_LISTED]


def _similarity(entry: CatalogueEntry, row: FeatureRow) -> str:
    return f"The questioned signature agrees in {row.feature.name.lower()} ({_figures(entry, row)})."


def _difference(entry: CatalogueEntry, row: FeatureRow) -> str:
    way = entry.more if (row.deviation or 0) > 0 else entry.less
    rival = f" {entry.rival} alone can cause this." if entry.rival else ""
    return f"The questioned signature {way} ({row.feature.name.lower()}: {_figures(entry, row)}).{rival}"


def _figures(entry: CatalogueEntry, row: FeatureRow) -> str:
    """Such as "31.0 mm, against 40.2 to 44.9 mm in the references", no finer than is resolved."""
    numbers = (row.value or 0, min(row.measured), max(row.measured))
    whole = entry.resolution >= 1 or (not row.feature.unit and all(each == int(each) for each in numbers))
    places = 0 if whole and row.feature.unit != "mm" else 1 if entry.resolution >= 0.2 else 2
    value, low, high = (f"{each:z.{places}f}".replace("-", "−") for each in numbers)
    unit = row.feature.unit if row.feature.unit in ("", "%", "°") else f" {row.feature.unit}"
    usual = f"{low}{unit} in every reference" if low == high else f"{low} to {high}{unit} in the references"
    return f"{value}{unit}, against {usual}"


def _chance_note(counts: list[int], copied: bool) -> str:
    strays = round(sum(2 / (count + 1) for count in counts))
    note = (
        f"Of the {len(counts)} features compared, up to about {strays} would fall outside the range of "
        f"{max(counts)} references by chance alone. A difference is listed only where it is too large for "
        "that, allowing for the number of features and of references. Even so, in research corpora up to "
        "about one in 15 of a writer's own signatures had one listed, and more if the pen differed. "
        "Similarities are to be expected of a skilled simulation too."
    )
    if copied:
        note += (
            " Only some of the images are black and white, so features that copying alone changes, such as "
            "stroke width, stroke ends and pen lifts, are left out of both lists."
        )
    return note
