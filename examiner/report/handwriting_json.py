"""Handwriting as the JSON that scripts rely on. docs/development/json.md describes each key."""

from dataclasses import asdict
from typing import Any

from examiner.examination.handwriting.result import PageFacts, PageFinding
from examiner.examination.verbal import VerbalScale
from examiner.wording.handwriting import page_statement, page_words


def page_json(page: PageFacts) -> dict[str, Any]:
    return {
        "script": page.script,
        "letters": page.letters,
        "words": page.words,
        "lines": [{"box": list(box), "apart": number in page.apart} for number, box in enumerate(page.lines)],
        "habits": asdict(page.habits),
    }


def page_finding_json(finding: PageFinding, scale: VerbalScale) -> dict[str, Any]:
    page, ratio, apart = page_json(finding.page), finding.ratio, finding.apart_ratio
    for line, log10_lr in zip(page["lines"], finding.agreement or [None] * len(page["lines"]), strict=True):
        line["log10_lr"] = log10_lr
    return page | {
        "score": finding.score,
        "log10_lr": finding.log10_lr,
        "bound": ratio.bound if ratio else None,
        "band": page_words(finding, scale).band if ratio else None,
        "statement": page_statement(finding, scale),
        "compared_with": list(finding.compared_with),
        "background": (ratio and ratio.background) or None,
        "apart_log10_lr": apart.log10_lr if apart else None,
        "shapes": [
            asdict(each) | {"questioned": list(each.questioned), "known": list(each.known)}
            for each in finding.shapes
        ],
    }
