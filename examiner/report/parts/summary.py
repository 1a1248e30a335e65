"""Page one: the question, the finding and its limits, for a reader who will go no further."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from examiner.casefile.conclusions import in_a_sentence
from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.advice import ADVISED_REFERENCES
from examiner.examination.result import Failure, Finding
from examiner.examination.specimen import Check, Form, Role
from examiner.formats.decoding import decode
from examiner.notices import counted
from examiner.report import svg
from examiner.report.blocks import (
    Blocks,
    Bullets,
    Cell,
    Column,
    Heading,
    Panel,
    Picture,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.parts.limitations import SEVERAL_WRITERS
from examiner.report.parts.stroke_comparison import UNUSABLE, file_name, in_full, outcome, result_columns
from examiner.report.phrases import clipped, day, label_list, listing, passage
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.report.views import reduced
from examiner.version import __version__
from examiner.wording.results import LIMITS, disagreement, features_disagree, ratio_words

_MOST_IN_SENTENCES = 2
_MOST_IN_ROWS = 8
_MOST_OPINIONS = 4
_MOST_DESCRIBED = 3
_LOGO_MM = (50.0, 16.0)

_READING = (
    "A ratio of 100 means that the strokes are 100 times more probable if the signature is natural than if "
    "it is not; 1/100 means the reverse."
)

_OF_THE_REFERENCES = {
    "reference-outlier": "a reference is unlike the rest",
    "reference-set-aside": "a reference that agrees with no other is set aside",
    "another-form": "the references show more than one form of signature",
    "one-sitting": "one writer's references all bear the same date",
    "far-in-time": "the references are far in time from a questioned signature",
}
"""By the code of a notice."""

NO_OPINION = "No opinion has been given."


@dataclass(frozen=True)
class Front:
    """The head of page one, and of every page."""

    title: str
    laboratory: str
    address: str
    logo: Picture | None
    authors: list[str]
    facts: list[tuple[str, str]]
    running: str
    status: str
    draft: bool
    footer: str


def front(report: Report) -> Front:
    details, profile, date = report.state.details, report.dossier.profile, day(report.options.date)
    title = details.title.strip() or "Untitled case"
    facts = [
        ("Case", details.number),
        ("Instructed by", details.client),
        ("Examiner", profile.examiner),
        ("Date", date),
    ]
    head = f" · history head {report.state.head[:8]}" if report.has_case else ""
    return Front(
        title=clipped(title, 110),
        laboratory=clipped(profile.laboratory, 120),
        address=clipped(", ".join(filter(str.strip, profile.address.splitlines())), 200),
        logo=_logo(profile.logo) if profile.logo else None,
        authors=[clipped(profile.examiner, NAME_LENGTH)] if profile.examiner.strip() else [],
        facts=[(name, clipped(value, NAME_LENGTH) or "Not recorded") for name, value in facts],
        running=" · ".join(filter(None, (clipped(details.number, 20), clipped(title, 50)))),
        status=f"Report {report.number}, issued {date}" if report.issued else "DRAFT: not issued",
        draft=not report.issued,
        footer=f"examiner {__version__} · {date}{head}",
    )


def _logo(data: bytes) -> Picture:
    try:
        pixels = reduced(decode(data, 1).pixels, 900)
    except UnusableImage as error:
        raise ExaminerError(f"The profile's logo cannot be used: {error}. Choose another.") from error
    height, width = pixels.shape[:2]
    image = svg.document(svg.raster(pixels, 0, 0, width, height, lossless=True), 0, 0, width, height)
    return Picture(image, min(_LOGO_MM[0], _LOGO_MM[1] * width / height))


def summary(report: Report) -> Blocks:
    yield Heading("The question")
    if instructions := clipped(report.state.details.instructions, 420):
        yield passage(instructions)
    yield Text(_question(report))
    if earlier := list(report.state.reports.values()):
        yield Text(f"This follows report {earlier[-1].id} of the same case, issued {day(earlier[-1].date)}.")
    yield Heading("The finding")
    yield Panel(Voice.OPINION, list(_opinions(report)))
    yield Panel(Voice.COMPUTED, list(_computed(report)))
    yield Heading("Its limits")
    yield Bullets(list(_limits(report)))


def _question(report: Report) -> str:
    examined = [subject for subject in report.subjects if subject.examination.findings]
    compared = [subject for subject in examined if subject.examination.counted]
    if not compared:
        lacking = "set of references" if examined else "questioned signature"
        return f"No comparison was made, as there is no usable {lacking}."
    findings = {each.label: (subject, each) for subject in compared for each in subject.examination.findings}
    if len(findings) <= _MOST_DESCRIBED:
        which = listing([_described(*pair) for pair in findings.values()])
    else:
        which = f"{len(findings)} questioned signatures"
    known = [f"{counted(each.references_compared, 'known signature')} of {each.name}" for each in compared]
    references = (
        listing(known) if len(known) <= _MOST_DESCRIBED else f"known signatures of {len(known)} writers"
    )
    return (
        f"{which} {'was' if len(findings) == 1 else 'were'} compared with {references} (the “references”). "
        "The comparison asks whether or not a questioned signature is that writer's natural signature."
    )


def _described(subject: Subject, finding: Finding) -> str:
    source = subject.comparison.request.specimen(finding.label).provenance.source
    return f"{finding.label} ({clipped(source.strip() or finding.reading.name, NAME_LENGTH)})"


def _opinions(report: Report) -> Blocks:
    given = [
        (item, writer, opinion.conclusion)
        for item, writer, opinion in report.opinions()
        if opinion.conclusion
    ]
    if not given:
        yield Text(NO_OPINION, "lead")
        yield Text("Nothing in this report is the examiner's conclusion on who wrote a signature.")
        return
    if len(given) <= _MOST_OPINIONS:
        for item, writer, conclusion in given:
            yield Text(in_a_sentence(conclusion, clipped(writer.name, NAME_LENGTH), item.label), "lead")
    else:
        tally = Counter(conclusion for _, _, conclusion in given)
        yield Bullets(
            [f"{conclusion}: {counted(count, 'comparison')}" for conclusion, count in tally.items()]
        )
    silent = {item.label for item, _ in report.pairs if not item.excluded} - {each[0].label for each in given}
    rest = f" None is given on {clipped(label_list(silent), NAME_LENGTH)}." if silent else ""
    yield Text(f"The reasons and the scale of conclusions are under “Opinion”.{rest}")


def _computed(report: Report) -> Blocks:
    results = [(subject, each) for subject in report.subjects for each in subject.examination.results]
    results.sort(key=lambda pair: int(pair[1].label[1:]))
    if not results:
        yield Text("No likelihood ratio was computed.")
    elif len(results) <= _MOST_IN_SENTENCES:
        for subject, result in results:
            yield from _in_sentences(report, subject, result)
    elif len(results) <= _MOST_IN_ROWS:
        yield _rows(report, results)
        yield Text(_READING)
    else:
        yield _tally(report, results)


def _in_sentences(report: Report, subject: Subject, result: Finding | Failure) -> Blocks:
    if isinstance(result, Failure):
        yield Text(f"{result.label}: {UNUSABLE}", "lead")
        yield Text(clipped(result.message, 300))
    else:
        words = ratio_words(result, report.scale)
        yield Text(f"{result.label} and {subject.name}: {words.band}", "lead")
        yield Text(clipped(in_full(result, report.scale), 480))


def _rows(report: Report, results: list[tuple[Subject, Finding | Failure]]) -> Table:
    several = len(report.subjects) > 1
    rows: list[list[Cell]] = [
        [
            Strong(each.label),
            subject.name if several else clipped(file_name(each), 30),
            *outcome(each, report.scale),
        ]
        for subject, each in results
    ]
    return Table("", result_columns("References of" if several else "File"), rows)


def _tally(report: Report, results: list[tuple[Subject, Finding | Failure]]) -> Table:
    """Count the results in each band, from the highest ratio to the lowest."""

    def band(result: Finding | Failure) -> str:
        copied = isinstance(result, Finding) and result.copies
        return "Superimposes on another signature: no ratio" if copied else outcome(result, report.scale)[1]

    def rank(result: Finding | Failure) -> float:
        return -result.ratio.log10_lr if isinstance(result, Finding) and result.ratio else float("inf")

    tally = Counter(map(band, sorted((result for _, result in results), key=rank)))
    return Table(
        "",
        [Column("Likelihood ratio, in words", 1), Column("Comparisons", 25, "right")],
        [[words, str(count)] for words, count in tally.items()],
        "Each result is listed under “Likelihood ratios”.",
    )


def _limits(report: Report) -> Iterator[str]:
    findings = [(subject, each) for subject in report.subjects for each in subject.examination.findings]
    if any(finding.ratio for _, finding in findings):
        yield (
            "A likelihood ratio weighs the evidence: above 1 it favours a natural signature, and below 1 "
            "one that is not. It is not the probability that anyone signed, and it names no simulator."
        )
        caveats: dict[str, set[str]] = {}
        for _, each in findings:
            caveats.setdefault(ratio_words(each, report.scale).caveat, set()).add(each.label)
        yield from (f"For {_which(labels)}: {text}" for text, labels in caveats.items() if text)
        yield from _conditions([each for _, each in findings])
        yield _error_rates(report)
    if len(findings) > _MOST_IN_SENTENCES and any(each.copies for _, each in findings):
        yield (
            "A signature that superimposes on another more closely than a hand repeats itself may be a "
            "copy, a transfer or a tracing, and is given no ratio."
        )
    unlike = {
        each.label
        for _, each in findings
        if each.ratio_withheld and each.ratio_withheld.code == Check.NOT_COMPARABLE
    }
    if unlike and len(findings) > _MOST_IN_SENTENCES:
        yield (
            f"“Not comparable” ({_which(unlike)}) neither clears nor implicates the writer. “Limitations” "
            "says which references to ask for."
        )
    if report.shared_items:
        yield SEVERAL_WRITERS
    if case := list(_particulars(report)):
        yield f"In this case {'; '.join(case)}."
    contrary = {
        "Ink density": {each.label for _, each in findings if disagreement(each, report.scale)},
        "The measured features' score": {
            each.label for _, each in findings if features_disagree(each, report.scale)
        },
    }
    for method, labels in contrary.items():
        if labels:
            yield f"{method}, a secondary method, points the other way from the ratio for {_which(labels)}."
    own = " The examiner has recorded further limits." if report.state.details.limitations.strip() else ""
    yield (
        f"The software measures images, not paper and ink.{own} Read “Limitations” before relying on this "
        "page."
    )


def _conditions(findings: list[Finding]) -> Iterator[str]:
    """Name what limits the comparisons, and for which signatures."""
    having = {
        words: {each.label for each in findings if each.ratio and limit in each.limits}
        for limit, words in LIMITS.items()
    }
    named = [
        words + (f" ({_which(labels)})" if len(findings) > 1 else "")
        for words, labels in having.items()
        if labels
    ]
    if named:
        yield f"These conditions weaken the comparison, and the ratio allows for them: {'; '.join(named)}."


def _which(labels: set[str]) -> str:
    return label_list(labels) if len(labels) <= _MOST_IN_ROWS else f"{len(labels)} signatures"


def _error_rates(report: Report) -> str:
    """Quote the worst of the settings that apply, and none if any comparison is without figures."""
    applying = [subject.rates(kind) for subject in report.subjects for kind in subject.kinds_of_evidence()]
    known = [rates for rates in applying if rates]
    if len(known) < len(applying):
        which = "some of these comparisons" if known else "the calibration and the evidence used here"
        return f"The method can be wrong, and no measured error rate is available for {which}."
    own = max(known, key=lambda rates: rates.misleading_genuine_percent)
    simulated = max(known, key=lambda rates: rates.misleading_simulations_percent)
    worst = ", at worst," if len(set(known)) > 1 else ""
    return (
        f"The method can be wrong. In the tests nearest to this case it pointed the wrong way{worst} for "
        f"{own.misleading_genuine_percent:.1f}% of {own.genuine_trials:,} natural signatures and "
        f"{simulated.misleading_simulations_percent:.1f}% of {simulated.simulation_trials:,} skilled "
        "simulations."
    )


def _particulars(report: Report) -> Iterator[str]:
    examinations = [subject.examination for subject in report.subjects if subject.examination.findings]
    if any(len(form) < ADVISED_REFERENCES for each in report.subjects for form in each.forms_compared):
        yield f"there are fewer than the {ADVISED_REFERENCES} references advised"
    codes = {
        notice.code
        for subject in report.subjects
        for notice in (*subject.advice, *subject.examination.warnings)
    }
    yield from (words for code, words in _OF_THE_REFERENCES.items() if code in codes and examinations)
    readings = [reading for each in examinations for reading in each.readings.values()]
    compared = [reading for reading in readings if reading.role is not Role.SIMULATION]
    if any(reading.dpi is None for reading in compared):
        yield "not every signature's true size is known"
    specimens = [each for subject in report.subjects for each in subject.comparison.request.specimens]
    if any(each.provenance.form is Form.COPY for each in specimens):
        yield "an image is of a copy and not of the original"
    if any(each.overrulings for each in specimens):
        yield "the examiner overruled one of the software's checks, for the reason given under “Items”"
    if any(reading.region.brush for reading in readings):
        yield "the examiner corrected an image's cleaning by hand"
    if any(each.density_rule and each.density_rule.adopted for each in examinations):
        yield "the examiner chose the ink density threshold"
    if excluded := [item for item in report.state.listed() if item.excluded]:
        yield f"the examiner excluded {counted(len(excluded), 'item')}"
    if removed := [item for item in report.state.items.values() if item.removed]:
        yield f"the examiner removed {counted(len(removed), 'item')} from the case"
    if failed := {each.label for subject in report.subjects for each in subject.examination.failures}:
        yield f"{counted(len(failed), 'item')} could not be used"
