"""What limits this case, and what limits every case."""

from collections.abc import Iterator

from examiner.examination.specimen import Form
from examiner.quality.suitability import SPOILS_DENSITY
from examiner.report.blocks import Blocks, Bullets, Heading, Panel, Text, Voice
from examiner.report.parts.preparation import edits
from examiner.report.phrases import by_message, passage
from examiner.report.subjects import Report, Subject
from examiner.wording.results import density_caveat, density_sentence, features_sentence, ratio_words

SEVERAL_WRITERS = (
    "A signature was set against more than one writer. A low ratio against one of them shows only that it is "
    "not that writer's natural signature, and not that anyone simulated it."
)

_ALWAYS = (
    "The software sees images. It cannot see indentations, guide lines, erasures, the order of crossing "
    "strokes or whether a signature is ink or print; those need the original document.",
    "Ink density is the darkness of the scan. It is not a measurement of pressure or of speed.",
    "The references are assumed to be the writer's and to show the writer's range. A writer may have another "
    "style of signature that they do not show.",
    "The ratio weighs two propositions only. It says nothing of who made a simulation, of when a signature "
    "was written, or of whether its writer knew what was being signed.",
    "The methods look at the same signatures, and comparisons share their references, so their results are "
    "not independent and must not be multiplied together.",
)


def limitations(report: Report) -> Blocks:
    yield Heading("Limitations")
    if (own := report.state.details.limitations).strip():
        yield Heading("Recorded by the examiner", 2)
        yield Panel(Voice.OBSERVED, [passage(own)])
    for subject in report.subjects:
        if particular := list(dict.fromkeys(_particular(report, subject))):
            yield Heading(report.naming(subject, "In this case"), 2)
            yield Bullets(particular)
    yield Heading("In general", 2)
    yield Bullets([*_ALWAYS, SEVERAL_WRITERS] if report.shared_items else _ALWAYS)
    if not report.has_case:
        yield Text(
            "These files were compared outside a case, so there is no history to verify this report against."
        )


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
    yield from by_message(
        (each.label, "The file cannot be used; see “Exclusions”.") for each in examination.failures
    )
    yield from (each.message for each in about_the_set if each.code != "unusable-item")
    yield from (each.message for each in subject.advice)
    yield from by_message(
        (label, "The examiner corrected the cleaning, and the results are for the corrected image.")
        for label, each in examination.readings.items()
        if edits(each.region)
    )
    if (rule := examination.density_rule) and rule.adopted:
        yield (
            f"The examiner set the ink density threshold, adopting c = {rule.c:.4g} in place of c_opt = "
            f"{rule.decision.c_opt:.4g}. That has no effect on the likelihood ratio."
        )
    forms = {
        Form.COPY: (
            "Recorded as a copy. A copy loses fine detail, and cannot show whether the signature was ever "
            "on the original document."
        ),
        Form.UNKNOWN: "Whether the image is of an original or of a copy is not recorded.",
    }
    yield from by_message(
        (each.label, forms.get(each.provenance.form, ""))
        for each in request.specimens
        if each.label in examination.readings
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
