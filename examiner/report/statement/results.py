"""The computed results in brief, with what limits them, or else where they are to be found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from operator import itemgetter

from examiner.examination.specimen import Check
from examiner.report.blocks import Block, Blocks, Bullets, Cell, Panel, Passage, Strong, Table, Voice
from examiner.report.prose import clipped, columns, grouped, heading, label_list, said
from examiner.report.statement.handwriting import weighed_parts
from examiner.report.subjects import Report, Subject
from examiner.validation.published import Circumstances, QuotedRates
from examiner.wording.phrases import say
from examiner.wording.results import LIMITS, disagreement, features_disagree, ratio_words

_MOST_IN_SENTENCES = 2
_MOST_IN_ROWS = 8
"""Further results share a row with those in the same band."""
_LABELS_LENGTH = 300
_OF_THE_REFERENCES = ("reference-outlier", "reference-set-aside", "another-form")
"""The codes of the notices about a writer's references that a judge should hear of."""
_OF_DATES = ("near-in-time", "drift-unresolved", "lowered-by-date")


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
    """What no result of its kind can exclude. Each is printed once, with no label."""
    _: KW_ONLY
    rates: QuotedRates | None = None
    """Of the tests nearest to a signature."""
    part: str = ""
    """Its name, where it is about some of the item alone."""
    tested: str = ""
    """For handwriting, a sentence on the tests nearest to it."""
    remarks: Sequence[str] = ()
    """About this comparison. Each is printed after the labels that it holds for."""
    conditions: Sequence[str] = ()
    """What weakens it, each in a few words."""
    shared_band: str = ""
    """For a row that it shares with others, where `band` names something of its own."""


def _of_signatures(report: Report) -> Iterator[ComputedResult]:
    for subject in report.subjects:
        for finding in subject.examination.findings:
            words, why = ratio_words(finding, report.scale), finding.ratio_withheld
            cautions, remarks = [words.caveat], []
            if finding.copies:
                cautions.append(say("statement.superimposes"))
            elif why and why.code == Check.NOT_COMPARABLE:
                cautions.append(say("statement.not-comparable"))
            elif why:
                remarks.append(words.sentence)
            if finding.ratio:
                remarks += [
                    say(f"statement.{each.code}") for each in finding.warnings if each.code in _OF_DATES
                ]
            if disagreement(finding, report.scale) or features_disagree(finding, report.scale):
                remarks.append(say("statement.secondary-disagrees"))
            yield ComputedResult(
                finding.label,
                subject,
                finding.log10_lr,
                words.figure,
                words.band,
                say("report.ratio-is", figure=words.figure, sentence=words.sentence) if finding.ratio else "",
                cautions,
                rates=subject.rates(Circumstances.of(finding)) if finding.ratio else None,
                remarks=remarks,
                conditions=[LIMITS[each] for each in finding.limits if finding.ratio],
                shared_band=say("statement.band.copy") if finding.copies else "",
            )


def _of_handwriting(report: Report) -> Iterator[ComputedResult]:
    for subject in report.subjects:
        for finding in subject.examination.page_findings:
            for name, log10_lr, words, cautions, remarks, tested in weighed_parts(
                finding, subject.examination.versions, report.scale
            ):
                sentence = (
                    say("report.ratio-is", figure=words.figure, sentence=words.sentence) if tested else ""
                )
                yield ComputedResult(
                    finding.label,
                    subject,
                    log10_lr,
                    words.figure,
                    words.band,
                    sentence,
                    cautions,
                    remarks=remarks,
                    part=name,
                    tested=tested,
                )


SOURCES: tuple[Callable[[Report], Iterable[ComputedResult]], ...] = (_of_signatures, _of_handwriting)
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
        about = say("statement.result", label=each.part or each.label, writer=each.subject.name)
        yield Passage(f"{each.band}. {each.sentence}".strip(), False, about)


def _in_rows(report: Report, printed: Sequence[ComputedResult]) -> Iterator[Block]:
    rows: list[list[Cell] | str] = []
    for subject, own in grouped(printed, lambda each: each.subject).items():
        rows += [say("statement.against", writer=subject.name)] * (len(report.subjects) > 1)
        groups = [[each] for each in own]
        if len(printed) > _MOST_IN_ROWS:
            ranked = sorted(own, key=lambda each: float("inf") if each.log10_lr is None else -each.log10_lr)
            groups = list(grouped(ranked, lambda each: each.shared_band or each.band).values())
        for group in groups:
            highest, lowest = group[0], group[-1]
            span = say("report.span", low=lowest.figure, high=highest.figure)
            figure = highest.figure if highest.figure == lowest.figure else span
            band = highest.shared_band if len(group) > 1 and highest.shared_band else highest.band
            parts = [each.part for each in group if each.part not in ("", each.label)]
            whole = _few(each.label for each in group if each.part not in parts)
            rows.append([Strong("; ".join(filter(None, (whole, *parts)))), figure, band])
    yield Table(
        "",
        columns(
            "statement.results.columns",
            1 if len(printed) > _MOST_IN_ROWS or any(each.part for each in printed) else 14,
            42 if len(printed) > _MOST_IN_ROWS else 28,
            2.4,
        ),
        rows,
    )
    if any(each.log10_lr is not None for each in printed):
        yield said("statement.results.reading")


def _cautions(report: Report, printed: Sequence[ComputedResult]) -> Iterator[str]:
    ratios = [each for each in printed if each.log10_lr is not None]
    if ratios:
        yield say("statement.ratio-means")
    if of_signatures := [each.rates for each in ratios if not each.tested]:
        yield _error_rates(of_signatures)
    yield from dict.fromkeys(each.tested for each in ratios if each.tested)
    yield from filter(None, dict.fromkeys(caution for each in printed for caution in each.cautions))
    weakened = grouped(((each.label, words) for each in printed for words in each.conditions), itemgetter(1))
    named = [f"{words} ({_few(label for label, _ in own)})" for words, own in weakened.items()]
    if named:
        yield say("statement.conditions", limits=named)
    remarked = grouped(
        ((each.label, each.subject, words) for each in printed for words in each.remarks), itemgetter(1, 2)
    )
    for (subject, words), members in remarked.items():
        yield f"{report.against(map(itemgetter(0), members), subject.comparison.writer)}: {words}"
    if len(ratios) > len({each.part or each.label for each in ratios}):
        yield say("report.several-writers")
    subjects = dict.fromkeys(each.subject for each in printed)
    notices = [each for subject in subjects for each in subject.examination.warnings]
    notices += [
        each for subject in subjects if (pages := subject.examination.handwriting) for each in pages.warnings
    ]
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


def _few(labels: Iterable[str]) -> str:
    return clipped(label_list(labels), _LABELS_LENGTH)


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
