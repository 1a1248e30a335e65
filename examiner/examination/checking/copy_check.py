"""Find the questioned signatures that are copies of another item. They would score highest of all."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from examiner.examination.rendition import Rendition
from examiner.examination.result import Reading
from examiner.methods import copies
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_NAMED = 5
_AT_A_TIME = 50


class Superimposed(NamedTuple):
    labels: tuple[str, ...]
    """The first few items that a signature superimposes on."""
    notice: Notice


def superimposed_among(
    references: Sequence[Rendition], questioned: Sequence[tuple[Reading, copies.Outline]], spread: Spread
) -> list[Superimposed | None]:
    """Return, for each questioned signature, the references and other questioned ones that it matches."""
    names = [(each.label, each.item.specimen.source.name) for each in references]
    names += [(reading.label, reading.name) for reading, _ in questioned]
    everyone = [*(each.outline() for each in references), *(outline for _, outline in questioned)]
    matched: dict[int, list[int]] = defaultdict(list)

    def matches_from(start: int) -> list[copies.Match]:
        return copies.find_copies(everyone[: start + _AT_A_TIME], start)

    for match in chain.from_iterable(spread(matches_from, range(len(references), len(everyone), _AT_A_TIME))):
        matched[match.first].append(match.second)
        matched[match.second].append(match.first)
    return [
        _too_similar([names[other] for other in sorted(matched[index])]) if index in matched else None
        for index in range(len(references), len(everyone))
    ]


def _too_similar(matches: Sequence[tuple[str, str]]) -> Superimposed:
    items = [Phrase.of("item.with-file", label=label, name=name) for label, name in matches[:_MOST_NAMED]]
    text_id = "too-similar.and-others" if len(matches) > _MOST_NAMED else "too-similar.all-named"
    return Superimposed(tuple(label for label, _ in matches[:_MOST_NAMED]), Notice.of(text_id, items=items))
