"""Sort references into the forms of a signature, such as the full name, a short form and initials."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple, cast

from cachetools import LRUCache

from examiner.examination.checking.common_terms import in_common_terms
from examiner.examination.checking.sides import Sides, among_peers, usual_distance
from examiner.examination.extracting import Measured
from examiner.examination.rendition import Rendition
from examiner.examination.request import Settings
from examiner.examination.specimen import Check
from examiner.methods import strokes
from examiner.methods.protocol import AnyMethod, ComparisonMethod, Found, KnownInputs, Learned, MethodResult
from examiner.methods.table import METHODS
from examiner.peers import peers
from examiner.remembering import remembered
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_FORMS = 4
_PAIRS_BY_CHANCE = 6
"""Among so many references, pairs and chains of pairs may agree by chance."""
_ASKEW = 1.3
"""A reference with more misfit than this is tried turned, reshaped and cropped."""
_LEARNED_KEPT = 7 * len(METHODS)
"""A method learns again for each way in which the references are changed to meet a signature."""


class SignatureForm:
    """References that agree with each other, and what each method has learned from them."""

    def __init__(
        self, references: Sequence[Rendition], simulations: Sequence[Measured], settings: Settings
    ) -> None:
        self.references = tuple(references)
        self._simulations, self._settings = tuple(map(Rendition, simulations)), settings
        self._kept: LRUCache[object, object] = LRUCache(_LEARNED_KEPT)

    @cached_property
    def usual_distance(self) -> float:
        return usual_distance(among_peers(self.references))

    def distances_from_others(self) -> dict[str, float]:
        """Return, by label, the mean distance of each reference's strokes from the others'."""
        sides = among_peers(self.references)
        return {each.signature.label: fmean(each.distances()) for each in sides if each.references}

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(each.label for each in self.references)

    def facing(self, item: Measured) -> Sides:
        """Return the item and these references in common terms."""
        return in_common_terms(Sides(Rendition(item), self.references, self.usual_distance))

    def learned(
        self, method: ComparisonMethod[Any, Learned, Any], sides: Sides | None = None, spread: Spread = map
    ) -> Learned:
        """Return what a method learns from the references: as they are, or as they face a signature."""
        references = sides.references if sides else self.references
        return cast(Learned, self._learn(method, tuple(each.seen_by(method) for each in references), spread))

    def compare(
        self, method: ComparisonMethod[Any, Any, Found], sides: Sides, spoilers: Sequence[Phrase] = ()
    ) -> MethodResult[Found]:
        """Return a method's result for the signature of `sides`, which `facing` gave."""
        questioned = sides.signature.seen_by(method).input_for(method)
        return method.compare(self.learned(method, sides), questioned, spoilers)

    @remembered(lambda self: self._kept, key=lambda _, method, references, spread: (method.id, references))
    def _learn(self, method: AnyMethod, references: tuple[Rendition, ...], spread: Spread) -> object:
        inputs = [
            each.input_for(method, out_of_place=own.is_moved)
            for each, own in zip(references, self.references, strict=True)
        ]
        simulations = [each.input_for(method) for each in self._simulations]
        return method.learn(KnownInputs(inputs, simulations, self._settings, spread))


class Sorting(NamedTuple):
    forms: tuple[list[Rendition], ...]
    """The one with most references first. There is none where most references agree with no other."""
    strays: tuple[Measured, ...]
    """The references that belong to no form."""


def sort_into_forms(references: Sequence[Measured], spread: Spread = map) -> Sorting:
    """Return the forms that two or more references show, or the form of the only reference.

    A reference that the examiner vouches for joins the first form, whatever it is like.
    """
    given = [Rendition(item) for item in references]
    rest, groups = given, []
    for _ in range(_MOST_FORMS):
        if len(rest) < 2:
            break
        group = _gathered(rest, spread)
        groups.append(group)
        rest = [each for each in rest if each.item not in {member.item for member in group}]
    groups = sorted((group for group in groups if len(group) > 1), key=len, reverse=True)
    by_chance = len(given) >= _PAIRS_BY_CHANCE and not any(map(_three_agree, groups))
    if by_chance or 2 * sum(map(len, groups)) < len(given):
        groups = []
    placed = {each.item for group in groups for each in group}
    vouched = [
        each
        for each in given
        if each.item not in placed
        and (len(given) == 1 or each.item.specimen.overrules(Check.REFERENCE_SET_ASIDE))
    ]
    if vouched:
        groups = [[*(groups[0] if groups else ()), *vouched], *groups[1:]]
    placed.update(each.item for each in vouched)
    forms = (sorted(group, key=lambda each: references.index(each.item)) for group in groups)
    return Sorting(tuple(forms), tuple(item for item in references if item not in placed))


def _three_agree(group: Sequence[Rendition]) -> bool:
    """Return whether a reference and the two nearest to it all agree with each other."""
    trios = ((each.signature, *each.nearest(2).references) for each in among_peers(group))
    return len(group) > 2 and any(
        all(strokes.agree(one.strokes, other.strokes) for one, other in combinations(trio, 2))
        for trio in trios
    )


def _gathered(references: Sequence[Rendition], spread: Spread) -> list[Rendition]:
    """Return the largest group that agrees as it lies, and those that agree once brought to its terms."""
    everyone = among_peers(references)
    core = _largest_group(everyone, spread)
    members = set(core)
    inside = {
        each.signature: each._replace(references=tuple(filter(members.__contains__, each.references)))
        for each in everyone
        if each.signature in members
    }
    usual = usual_distance(list(inside.values()))

    def admitted(each: Rendition) -> Rendition | None:
        others = inside[each].references if each in inside else peers([*core, each], len(core))
        if each in inside and (len(others) < 2 or Sides(each, others, usual).misfit() < _ASKEW):
            return each
        sides = in_common_terms(Sides(each, others, usual), crops_references=False)
        placed = each.changed(
            reshaping=sides.signature.changes.reshaping, extent=sides.signature.changes.extent
        )
        return placed if sides.agree() else None

    return [each for each in spread(admitted, references) if each] or core[:1]


def _largest_group(everyone: Sequence[Sides], spread: Spread) -> list[Rendition]:
    """Link each reference to those of its nearest that agree. Of equal groups, take the most level."""

    def links(among: Sides) -> list[Rendition]:
        each, sides = among.signature, among.nearest()
        pairs = ((other, sides._replace(references=(other,))) for other in sides.references)
        return [other for other, pair in pairs if pair.agree() and not Sides(other, (each,)).is_short_form()]

    references = [each.signature for each in everyone]
    groups = {each: {each} for each in references}
    for each, linked in zip(references, spread(links, everyone), strict=True):
        merged = groups[each].union(*(groups[other] for other in linked))
        groups.update(dict.fromkeys(merged, merged))

    largest = groups[max(references, key=lambda each: (len(groups[each]), each.strokes.proportion))]
    return [each for each in references if each in largest]
