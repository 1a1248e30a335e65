"""What limits this case, and what limits every case."""

from collections.abc import Iterator

from examiner.examination.specimen import Form
from examiner.quality.suitability import SPOILS_DENSITY
from examiner.report.annex.preparation import edits
from examiner.report.blocks import Blocks, Bullets, Heading
from examiner.report.prose import by_message, heading
from examiner.report.subjects import Report, Subject
from examiner.wording.phrases import say
from examiner.wording.results import density_caveat, density_sentence, features_sentence, ratio_words

_ALWAYS = ("images", "references", "propositions", "dependence")


def limitations(report: Report) -> Blocks:
    yield heading("annex.limitations")
    for subject in report.subjects:
        if particular := list(dict.fromkeys(_particular(report, subject))):
            yield Heading(report.naming(subject, say("annex.in-this-case")), 2)
            yield Bullets(particular)
    yield heading("annex.in-general", 2)
    several = [say("report.several-writers")] * bool(report.shared_items)
    density = [say("limitation.density")] * any(subject.has_signatures for subject in report.subjects)
    yield Bullets([*(say(f"limitation.{each}") for each in _ALWAYS), *density, *several])


def _particular(report: Report, subject: Subject) -> Iterator[str]:
    examination, request = subject.examination, subject.comparison.request
    findings, about_the_set = examination.findings, examination.warnings
    words = [(each, ratio_words(each, report.scale)) for each in findings]
    yield from by_message((each.label, said.caveat if each.ratio else said.sentence) for each, said in words)
    said_already = {*about_the_set, *(each.ratio_withheld for each in findings)}
    notices = [
        (each.label, notice)
        for each in findings
        for notice in each.warnings
        # One that spoils ink density is given below, as the reason that its outcome is withheld.
        if notice.code not in SPOILS_DENSITY or each.density_withheld in (None, each.ratio_withheld)
    ]
    notices += [
        (each.label, notice)
        for each in (*examination.references, *examination.simulations)
        for notice in each.notices
    ]
    yield from by_message((label, notice.message) for label, notice in notices if notice not in said_already)
    yield from by_message((each.label, say("limitation.unusable")) for each in examination.failures)
    yield from (each.message for each in about_the_set if each.code != "unusable-item")
    advice = [(str(dict(each.phrase.fields).get("label", "")), each.message) for each in subject.advice]
    yield from (message for label, message in advice if not label)
    yield from by_message(each for each in advice if each[0])
    yield from by_message(
        (label, say("limitation.edited"))
        for label, each in examination.readings.items()
        if edits(each.region)
    )
    if (rule := examination.density_rule) and rule.adopted:
        yield say("limitation.adopted-c", c=rule.c, c_opt=rule.decision.c_opt)
    yield from by_message(
        (each.label, say(f"report.limit.{each.provenance.form}"))
        for each in request.specimens
        if each.label in examination.readings and each.provenance.form is not Form.ORIGINAL
    )
    yield from by_message(
        (each.label, density_caveat(each) if each.density else density_sentence(each, None))
        for each in findings
        if each.density or each.density_withheld != each.ratio_withheld
    )
    yield from by_message(
        (each.label, features_sentence(each, report.scale))
        for each in findings
        if each.graphometry and each.graphometry.withheld
    )
