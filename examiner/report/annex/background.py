"""What the annex is, and what its ratios weigh."""

from itertools import pairwise

from examiner.report.blocks import Blocks, Bullets, Contents, Table
from examiner.report.options import Section
from examiner.report.prose import columns, heading, label_list, said
from examiner.report.subjects import Report
from examiner.wording.phrases import say, series
from examiner.wording.results import PROPOSITIONS


def guide(report: Report) -> Blocks:
    yield said("annex.purpose")
    detailed = {each.label for subject in report.subjects for each in subject.at_length}
    if detailed and sum(len(subject.examination.findings) for subject in report.subjects) > len(detailed):
        text_id = "annex.detail.chosen" if report.options.detail else "annex.detail"
        yield said(text_id, items=label_list(detailed))
    if omitted := [say(f"section.{each}") for each in Section if each not in report.options.sections]:
        yield said("annex.omitted", sections=series(omitted))
    if not report.has_case:
        yield said("annex.no-case")
    yield Contents()


def propositions(report: Report) -> Blocks:
    if not any(subject.examination.findings for subject in report.subjects):
        return
    yield heading("annex.propositions")
    yield said("annex.propositions.lead")
    yield Bullets(PROPOSITIONS)
    yield said("annex.propositions.second")
    yield said("annex.propositions.ratio")
    edges = [f"{edge:,.10g}" for edge in report.scale.edges]
    words = [say("annex.scale.neither"), *(word[0].upper() + word[1:] for word in report.scale.words)]
    spans = [say("annex.scale.band", low=low, high=high) for low, high in pairwise(["1", *edges])]
    spans.append(say("annex.scale.top", low=edges[-1]))
    rows = [[word, *span.replace("1/1 ", "1 ").split("|")] for word, span in zip(words, spans, strict=True)]
    yield Table(say("annex.scale"), columns("annex.scale.columns", 1, 1, 1), rows)
