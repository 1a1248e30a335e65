"""State how items measure against each other."""

from itertools import combinations

from examiner.examination.grouping import LEAST_LIKENESS, Grouping, likeness
from examiner.examination.specimen import Check
from examiner.wording.phrases import say

GROUPS_MEANING = say("groups.meaning")


def group_lines(grouping: Grouping) -> list[str]:
    """Return a line for each group of several, one for the items that are alone, and one for each copy."""
    several = [group for group in grouping.groups if len(group) > 1]
    alone = [label for label in grouping.pairing.labels if (label,) in grouping.groups]
    order = grouping.pairing.labels.index
    lines = [
        say("groups.group", number=number, labels=sorted(group, key=order))
        for number, group in enumerate(several, 1)
    ]
    lines += [say("groups.alone", labels=alone)] if alone else []
    return lines + [say("groups.copies", first=first, second=second) for first, second in copies(grouping)]


def copies(grouping: Grouping) -> list[tuple[str, str]]:
    """Return the pairs that superimpose."""
    pairing = grouping.pairing
    return [
        (pairing.labels[first], pairing.labels[second])
        for first, second in combinations(range(len(pairing.labels)), 2)
        if (pair := pairing.pairs[first][second]) and pair.superimposed
    ]


def likeness_figure(value: float) -> str:
    return f"{value:+z.1f}".replace("-", "−")


def pair_sentence(grouping: Grouping, first: str, second: str) -> str:
    """Return what was measured of two items. It is empty for an item and itself."""
    if (pair := grouping.pairing.pair(first, second)) is None:
        return ""
    if pair.superimposed:
        return say("groups.copies", first=first, second=second)
    if (alike := likeness(pair)) is not None:
        verdict = say("pair.alike" if alike >= LEAST_LIKENESS else "pair.unlike")
        return say(
            "pair.measured", first=first, second=second, likeness=likeness_figure(alike), verdict=verdict
        )
    text_id = "pair.not-comparable" if Check.NOT_COMPARABLE in pair.withheld else "pair.unmeasured"
    return say(text_id, first=first, second=second, codes=pair.withheld)
