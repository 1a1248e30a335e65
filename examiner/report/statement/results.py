"""The computed results in brief, with what limits them, or else where they are to be found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from examiner.examination.specimen import Check
from examiner.report.blocks import Block, Blocks, Bullets, Cell, Panel, Passage, Strong, Table, Voice
from examiner.report.phrases import by_message, clipped, columns, grouped, heading, label_list, said
from examiner.report.subjects import Report, Subject
from examiner.validation.published import Circumstances, QuotedRates
from examiner.wording.phrases import say
from examiner.wording.results import LIMITS, disagreement, features_disagree, ratio_words

_MOST_IN_SENTENCES = 2
_MOST_IN_ROWS = 8
"""Further results share a row with those in the same band."""
_LABELS_LENGTH = 200
_OF_THE_REFERENCES = ("reference-outlier", "reference-set-aside", "another-form")
"""The codes of the notices about a writer's references that a judge should hear of."""


@dataclass(frozen=True)
class ComputedResult:
    """One item against one writer, whatever the kind of evidence."""

    label: str
    subject: Subject
    log10_lr: float | None
    figure: str
    band: str
    sentence: str
    """The result in full, or why there is none."""
    cautions: Sequence[str] = ()
    """Sentences on what it cannot exclude, and on what weakens it."""
    rates: QuotedRates | None = None
    """Of the tests nearest to it."""


def _of_signatures(report: Report) -> Iterator[ComputedResult]:
    for subject in report.subjects:
        for finding in subject.examination.findings:
            words, why = ratio_words(finding, report.scale), finding.ratio_withheld
            cautions = [words.caveat]
            if finding.ratio and finding.limits:
                cautions.append(say("statement.conditions", limits=[LIMITS[each] for each in finding.limits]))
            if finding.copies:
                cautions.append(say("statement.superimposes"))
            elif why and why.code == Check.NOT_COMPARABLE:
                cautions.append(say("statement.not-comparable"))
            elif why:
                cautions.append(words.sentence)
            if disagreement(finding, report.scale) or features_disagree(finding, report.scale):
                cautions.append(say("statement.secondary-disagrees"))
            yield ComputedResult(
                finding.label,
                subject,
                finding.log10_lr,
                words.figure,
                words.band,
                say("report.ratio-is", figure=words.figure, sentence=words.sentence) if finding.ratio else "",
                cautions,
                subject.rates(Circumstances.of(finding)) if finding.ratio else None,
            )


SOURCES: tuple[Callable[[Report], Iterable[ComputedResult]], ...] = (_of_signatures,)
"""One for each kind of evidence."""


def results(report: Report) -> Blocks:
    found = sorted(
        (each for source in SOURCES for each in source(report)), key=lambda each: int(each.label[1:])
    )
    if not found:
        return
    yield heading("statement.results")
    if not report.results_in_statement:
        yield said("statement.results.in-annex")
        return
    printed = [
        each
        for each in found
        if each.log10_lr is None or (each.label, each.subject.comparison.writer.id) not in report.unsuitable
    ]
    blocks = list(_in_sentences(printed) if len(printed) <= _MOST_IN_SENTENCES else _in_rows(report, printed))
    if unsuitable := [each.label for each in found if each not in printed]:
        blocks.append(said("statement.results.unsuitable", items=label_list(unsuitable)))
    yield Panel(Voice.COMPUTED, blocks)
    if printed:
        yield Bullets(list(_cautions(report, printed)))


def _in_sentences(printed: Sequence[ComputedResult]) -> Iterator[Block]:
    for each in printed:
        about = say("statement.result", label=each.label, writer=each.subject.name)
        yield Passage(f"{each.band}. {each.sentence}".strip(), False, about)


def _in_rows(report: Report, printed: Sequence[ComputedResult]) -> Iterator[Block]:
    rows: list[list[Cell] | str] = []
    for subject, own in grouped(printed, lambda each: each.subject).items():
        rows += [say("statement.against", writer=subject.name)] * (len(report.subjects) > 1)
        groups = [[each] for each in own]
        if len(printed) > _MOST_IN_ROWS:
            ranked = sorted(own, key=lambda each: float("inf") if each.log10_lr is None else -each.log10_lr)
            groups = list(
                grouped(ranked, lambda each: each.band if each.log10_lr is not None else "").values()
            )
        for group in groups:
            labels = clipped(label_list(each.label for each in group), _LABELS_LENGTH)
            ends = dict.fromkeys((group[-1].figure, group[0].figure))
            band = group[0].band if len({each.band for each in group}) == 1 else say("band.withheld")
            figure = say("report.span", low=group[-1].figure, high=group[0].figure)
            rows.append([Strong(labels), figure if len(ends) > 1 else group[0].figure, band])
    yield Table(
        "", columns("statement.results.columns", 1 if len(printed) > _MOST_IN_ROWS else 14, 30, 1.6), rows
    )
    if any(each.log10_lr is not None for each in printed):
        yield said("statement.results.reading")


def _cautions(report: Report, printed: Sequence[ComputedResult]) -> Iterator[str]:
    ratios = [each for each in printed if each.log10_lr is not None]
    if ratios:
        yield say("statement.ratio-means")
        yield _error_rates([each.rates for each in ratios])
    yield from by_message((each.label, caution) for each in printed for caution in each.cautions)
    if len(ratios) > len({each.label for each in ratios}):
        yield say("report.several-writers")
    subjects = dict.fromkeys(each.subject for each in printed)
    notices = [each for subject in subjects for each in subject.examination.warnings]
    codes = {each.code for each in notices}
    particulars = [code for code in _OF_THE_REFERENCES if code in codes]
    if any(each.overrulings for subject in subjects for each in subject.comparison.request.specimens):
        particulars.append("overruled")
    if any(each.region.brush for subject in subjects for each in subject.examination.readings.values()):
        particulars.append("brushed")
    if any((rule := subject.examination.density_rule) and rule.adopted for subject in subjects):
        particulars.append("adopted-c")
    if particulars:
        yield say("statement.particulars", points=[say(f"particular.{each}") for each in particulars])


def _error_rates(applying: Sequence[QuotedRates | None]) -> str:
    """Quote the worst of the settings that apply, and none if any comparison is without figures."""
    known = [rates for rates in applying if rates]
    if len(known) < len(applying):
        return say("statement.rates.some-unknown" if known else "statement.rates.unknown")
    own = max(known, key=lambda rates: rates.misleading_genuine_percent)
    simulated = max(known, key=lambda rates: rates.misleading_simulations_percent)
    return say(
        "statement.rates.worst" if len(set(known)) > 1 else "statement.rates",
        natural=own.misleading_genuine_percent,
        natural_trials=own.genuine_trials,
        simulated=simulated.misleading_simulations_percent,
        simulated_trials=simulated.simulation_trials,
    )
