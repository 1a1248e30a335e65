"""List the similarities and the differences, by one rule.

Features of one group tend to say the same thing, so each group is judged once, by the one that lies furthest
from the references. Inside their range it is a similarity. Beyond what chance commonly gives it is a
difference. Between the two it is neither. No list is cut short, and no feature may serve only one of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from examiner.arrays import Floats
from examiner.features import FeatureRow
from examiner.methods.graphometry.catalogue import ENTRIES, CatalogueEntry, OtherCause
from examiner.methods.graphometry.norms import Norms, surprise
from examiner.wording.phrases import Phrase

MIN_REFERENCES = 3

_BEYOND_CHANCE = 1.96
"""The normal deviate that one in 20 of a writer's own values would pass."""


@dataclass(frozen=True)
class ListedFeatures:
    similarities: tuple[Phrase, ...]
    differences: tuple[Phrase, ...]
    chance_note: tuple[Phrase, ...]
    """The rule, the groups that are in neither list, and how many features would stray by chance alone."""
    differing_groups: tuple[str, ...] = ()
    outside: int = 0
    """How many of the `compared` features lie outside the references' range."""
    compared: int = 0


def find(norms: Norms, values: Floats, rows: Sequence[FeatureRow], *, copied: bool) -> ListedFeatures:
    """Return both lists, the clearest first. `copied` says that only some images are black and white."""
    usable = [
        index
        for index, (entry, row) in enumerate(zip(ENTRIES, rows, strict=True))
        if row.value is not None
        and norms.count[index] >= MIN_REFERENCES
        and not (copied and entry.other_cause is OtherCause.PEN)
    ]
    if not usable:
        return ListedFeatures((), (), (Phrase.of("chance.too-few", needed=MIN_REFERENCES),))
    rarity = surprise(norms, values, copied=copied).tolist()
    outside = {
        each for each in usable if not min(rows[each].measured) <= values[each] <= max(rows[each].measured)
    }
    by_distance = sorted(usable, key=lambda index: (index in outside, rarity[index]))
    furthest = sorted(
        {rows[index].feature.group_id: index for index in by_distance}.values(), key=by_distance.index
    )
    alike = [index for index in furthest if index not in outside]
    unlike = [index for index in reversed(furthest) if index in outside and rarity[index] > _BEYOND_CHANCE]
    for listed in (alike, unlike):
        listed.sort(key=lambda index: ENTRIES[index].other_cause is not None)
    counts = [int(norms.count[index]) for index in usable]
    by_chance = round(sum(2 / (count + 1) for count in counts))
    notes = [
        Phrase.of(
            "chance.strays",
            outside=len(outside),
            features=len(usable),
            strays=by_chance,
            references=max(counts),
        ),
        Phrase("chance.rule"),
    ]
    if neither := [_group(rows[index]) for index in furthest if index not in (*alike, *unlike)]:
        notes.append(Phrase.of("chance.neither", groups=neither))
    return ListedFeatures(
        tuple(_similarity(ENTRIES[index], rows[index]) for index in alike),
        tuple(_difference(ENTRIES[index], rows[index]) for index in unlike),
        (*notes, *[Phrase("chance.mixed-images")] * copied),
        tuple(rows[index].feature.group_id for index in unlike),
        len(outside),
        len(usable),
    )


def _group(row: FeatureRow) -> Phrase:
    return Phrase(f"group.{row.feature.group_id}")


def _similarity(entry: CatalogueEntry, row: FeatureRow) -> Phrase:
    name = Phrase(f"feature.{row.feature.key}.name")
    return Phrase.of("similarity", group=_group(row), feature=name, figures=_figures(entry, row))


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
