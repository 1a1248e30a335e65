"""Rank the writers whom a questioned page was set against, with "none of them" among them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from examiner.examination.handwriting.result import PageExamination, PageFinding
from examiner.methods.handwriting.weighing import WritingRatio


@dataclass(frozen=True)
class Candidate:
    writer: str | None
    """None stands for somebody who gave no references."""
    log10_lr: float | None
    """Against another writer, so 0 for none of them. None where it is withheld: that writer is not ranked."""
    finding: PageFinding | None = None
    ratio: WritingRatio | None = None


def rank(findings: Mapping[str, PageFinding]) -> list[Candidate]:
    """Return the candidates, best first, from one page's finding against each writer by name."""
    return _best_first(Candidate(name, each.log10_lr, each, each.ratio) for name, each in findings.items())


def rank_apart(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the candidates for the lines that stand apart from the page, or nothing if none do."""
    weighed = [
        Candidate(each.writer, ratio.log10_lr, each.finding, ratio)
        for each in candidates
        if each.finding and (ratio := each.finding.apart_ratio)
    ]
    return _best_first(weighed) if weighed else []


def _best_first(writers: Iterable[Candidate]) -> list[Candidate]:
    """Add "none of them". Writers whose ratios stand at the same bound are ordered by their scores."""

    def place(each: Candidate) -> tuple[bool, float, float]:
        return each.log10_lr is None, -(each.log10_lr or 0), -(each.ratio.score if each.ratio else 0)

    return sorted([Candidate(None, 0.0), *writers], key=place)


def rank_pages(examinations: Mapping[str, PageExamination | None]) -> dict[str, list[Candidate]]:
    """Return the candidates for each questioned page by label, from each writer's examination by name."""
    findings: dict[str, dict[str, PageFinding]] = {}
    for writer, examination in examinations.items():
        for finding in examination.findings if examination else ():
            findings.setdefault(finding.label, {})[writer] = finding
    return {label: rank(own) for label, own in findings.items()}
