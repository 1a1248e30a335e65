"""Find the questioned signatures that are copies of another item. They would score highest of all."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from examiner.examination.rendition import Rendition
from examiner.examination.result import Reading
from examiner.methods import copies
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_NAMED = 5


class Superimposed(NamedTuple):
    labels: tuple[str, ...]
    """The first few items that a signature superimposes on."""
    notice: Notice


def superimposed_among(
    references: Sequence[Rendition],
    questioned: Sequence[tuple[Reading, copies.Outline]],
    search: copies.CopySearch,
    spread: Spread,
) -> list[Superimposed | None]:
    """Return, for each questioned signature, the references and other questioned ones that it matches.

    `search` remembers the last batch that was set against these references.
    """
    names = [(each.label, each.item.specimen.source.name) for each in references]
    names += [(reading.label, reading.name) for reading, _ in questioned]
    everyone: dict[object, copies.Outline] = {each.label: each.outline() for each in references}
    everyone |= {(reading.label, outline): outline for reading, outline in questioned}
    matched: dict[int, list[int]] = defaultdict(list)
    for match in search.find(everyone, len(references), len(references), spread):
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
