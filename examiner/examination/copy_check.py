"""Withhold the ratio of a questioned signature that is a copy. It would otherwise score highest of all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from examiner.examination.measuring import Measured
from examiner.examination.result import Finding
from examiner.methods import copies
from examiner.notices import Notice
from examiner.wording.phrases import Phrase
from examiner.workers import Spread

_MOST_NAMED = 5
_AT_A_TIME = 50


def screen(
    references: Sequence[Measured],
    findings: Sequence[Finding],
    outlines: Sequence[copies.Outline],
    spread: Spread,
) -> tuple[Finding, ...]:
    """Return the findings, with `too-similar` and no ratio for each that superimposes on another."""
    names = [(item.label, item.specimen.source.name) for item in references]
    names += [(finding.label, finding.reading.name) for finding in findings]
    everyone = [*(item.measurements.outline for item in references), *outlines]
    matched: dict[int, list[int]] = defaultdict(list)

    def matches_from(start: int) -> list[copies.Match]:
        return copies.find_copies(everyone[: start + _AT_A_TIME], start)

    for match in chain.from_iterable(spread(matches_from, range(len(references), len(everyone), _AT_A_TIME))):
        matched[match.first].append(match.second)
        matched[match.second].append(match.first)
    return tuple(
        _too_similar(finding, [names[other] for other in sorted(matched[index])])
        if index in matched
        else finding
        for index, finding in enumerate(findings, len(references))
    )


def _too_similar(finding: Finding, matches: Sequence[tuple[str, str]]) -> Finding:
    items = [Phrase.of("item.with-file", label=label, name=name) for label, name in matches[:_MOST_NAMED]]
    text_id = "too-similar.and-others" if len(matches) > _MOST_NAMED else "too-similar.all-named"
    notice = Notice.of(text_id, items=items)
    return replace(
        finding,
        ratio=None,
        ratio_withheld=notice,
        warnings=(notice, *finding.warnings),
        copies=tuple(label for label, _ in matches[:_MOST_NAMED]),
    )
