"""Choose the clearest similarities and differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from examiner.arrays import Floats
from examiner.features import FeatureRow
from examiner.methods.graphometry.catalogue import ENTRIES, CatalogueEntry, OtherCause
from examiner.methods.graphometry.norms import Norms, spreads, surprise
from examiner.wording.phrases import Phrase

MIN_REFERENCES = 3

_CHANCE = 0.05
_LISTED = 5
_TELLING = 0.5
"""An agreement is worth a mention where the writer varies by less than this part of what writers do."""


@dataclass(frozen=True)
class ListedFeatures:
    similarities: tuple[Phrase, ...]
    differences: tuple[Phrase, ...]
    chance_note: tuple[Phrase, ...]
    """How many features would stray by chance alone."""


def find(norms: Norms, values: Floats, rows: Sequence[FeatureRow], *, copied: bool) -> ListedFeatures:
    """Return what is worth listing. `copied` says that only some of the images are black and white."""
    usable = [
        index
        for index, (entry, row) in enumerate(zip(ENTRIES, rows, strict=True))
        if row.value is not None
        and norms.count[index] >= MIN_REFERENCES
        and not (copied and entry.other_cause is OtherCause.PEN)
    ]
    if not usable:
        return ListedFeatures((), (), (Phrase.of("chance.too-few", needed=MIN_REFERENCES),))
    limit = NormalDist().inv_cdf(1 - _CHANCE / 2 / len(usable))
    rarity, spread = surprise(norms, values, copied=copied).tolist(), spreads(norms).tolist()
    narrowness = {index: spread[index] / ENTRIES[index].between for index in usable}

    unlike = [index for index in usable if rarity[index] > limit]
    unlike.sort(key=lambda index: (ENTRIES[index].other_cause is not None, -rarity[index]))
    disputed = {rows[index].feature.group_id for index in unlike}
    alike = [
        index
        for index in sorted(usable, key=narrowness.__getitem__)
        if narrowness[index] < _TELLING
        and ENTRIES[index].other_cause is None
        and rows[index].feature.group_id not in disputed
        and _agrees(rows[index])
    ]
    return ListedFeatures(
        tuple(_similarity(ENTRIES[index], rows[index]) for index in _one_of_each_group(alike)),
        tuple(_difference(ENTRIES[index], rows[index]) for index in _one_of_each_group(unlike)),
        _chance_note([int(norms.count[index]) for index in usable], copied),
    )


def _agrees(row: FeatureRow) -> bool:
    """Return whether the value is in the references' range and near their mean, and they are not all 0."""
    measured = row.measured
    if row.value is None or row.deviation is None or not any(measured):
        return False
    return abs(row.deviation) <= 1 and min(measured) <= row.value <= max(measured)


def _one_of_each_group(ranked: list[int]) -> list[int]:
    """Features of one group tend to say the same thing, which should not be counted twice."""
    first: dict[str, int] = {}
    for index in ranked:
        first.setdefault(ENTRIES[index].feature.group_id, index)
    return list(first.values())[:_LISTED]


def _similarity(entry: CatalogueEntry, row: FeatureRow) -> Phrase:
    name = Phrase(f"feature.{row.feature.key}.name")
    return Phrase.of("similarity", feature=name, figures=_figures(entry, row))


def _difference(entry: CatalogueEntry, row: FeatureRow) -> Phrase:
    way = "more" if (row.deviation or 0) > 0 else "less"
    return Phrase.of(
        "difference",
        statement=Phrase(f"feature.{row.feature.key}.{way}"),
        feature=Phrase(f"feature.{row.feature.key}.name"),
        figures=_figures(entry, row),
        other_causes=[Phrase(f"other-cause.{entry.other_cause}")] if entry.other_cause else [],
    )


def _figures(entry: CatalogueEntry, row: FeatureRow) -> Phrase:
    """Such as "31.0 mm, against 40.2 to 44.9 mm in the references", no finer than is resolved."""
    numbers = (row.value or 0, min(row.measured), max(row.measured))
    whole = entry.resolution >= 1 or (not row.feature.unit and all(each == int(each) for each in numbers))
    places = 0 if whole and row.feature.unit != "mm" else 1 if entry.resolution >= 0.2 else 2
    value, low, high = (f"{each:z.{places}f}".replace("-", "−") for each in numbers)
    unit = row.feature.unit if row.feature.unit in ("", "%", "°") else f" {row.feature.unit}"
    text_id = "figures.constant" if low == high else "figures.range"
    return Phrase.of(text_id, value=value, low=low, high=high, unit=unit)


def _chance_note(counts: list[int], copied: bool) -> tuple[Phrase, ...]:
    strays = round(sum(2 / (count + 1) for count in counts))
    note = Phrase.of("chance.strays", features=len(counts), strays=strays, references=max(counts))
    return (note, Phrase("chance.mixed-images")) if copied else (note,)
