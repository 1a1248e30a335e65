"""The examiner's opinion with its scale, the review, and the declaration."""

from examiner.casefile.conclusions import (
    NINE_POINT_MEANINGS,
    OpinionScale,
    PropositionPair,
    conclusions,
    in_a_sentence,
)
from examiner.casefile.history import ChainedEntry
from examiner.casefile.records import Item, Opinion, Writer
from examiner.casefile.state import CaseState
from examiner.report.blocks import Blocks, Bullets, Facts, Heading, Panel, Signing, Text, Voice
from examiner.report.parts.summary import NO_OPINION
from examiner.report.phrases import clipped, day, label_list, passage
from examiner.report.subjects import NAME_LENGTH, Report

_SCALES = {
    OpinionScale.NINE_POINT: (
        "The nine-point scale",
        "The steps express the examiner's confidence, from the strongest for the writer to the strongest "
        "against. They are not probabilities, and the software never maps a number onto them. "
        + NINE_POINT_MEANINGS,
    ),
    OpinionScale.LIKELIHOOD_RATIO: (
        "The likelihood-ratio scale",
        "The steps express the support that the examiner finds in all the evidence examined, which need not "
        "be the band of the computed ratio.",
    ),
}


def opinion(report: Report) -> Blocks:
    state = report.state
    written = [triple for triple in report.opinions() if triple[2].conclusion]
    given = [each for _, _, each in written]
    yield Heading("Opinion")
    if not written:
        yield Panel(Voice.OPINION, [Text(NO_OPINION, "lead")])
    for item, writer, each in written:
        yield Heading(f"{item.label} and {clipped(writer.name, NAME_LENGTH)}", 2)
        yield Panel(Voice.OPINION, list(_opinion(report, item, writer, each)))
    silent = {item.label for item, _ in report.pairs} - {item.label for item, _, _ in written}
    if written and silent:
        yield Text(f"No opinion has been given on {label_list(silent)}.")
    if impressed := [item for item in state.listed() if item.id in state.impressions]:
        yield Heading("First impressions", 2)
        for item in impressed:
            impression = state.impressions[item.id]
            when = "before" if impression.blind else "after"
            note = Text(
                f"{item.label}, recorded {when} its computed results could be seen in this case.", "note"
            )
            yield Panel(Voice.OBSERVED, [note, passage(impression.text)])
    for scale, (title, meaning) in _SCALES.items():
        pairs = [each.conclusion.propositions for each in given if each.conclusion and each.scale is scale]
        if pairs:
            yield Heading(title, 2)
            yield Text(meaning)
            for pair in dict.fromkeys(pairs):
                yield Bullets([str(step) for step in conclusions(scale, report.scale, pair)])


def _opinion(report: Report, item: Item, writer: Writer, given: Opinion) -> Blocks:
    assert given.conclusion is not None
    yield Text(in_a_sentence(given.conclusion, clipped(writer.name, NAME_LENGTH), item.label), "lead")
    yield passage(given.reasons, "No reasons are recorded.")
    history = report.state.history
    if link := next((each for each in reversed(history) if given in each.entry.change.opinions), None):
        entry = link.entry
        note = (
            f"“{given.conclusion}” on the {given.scale} scale. Recorded by "
            f"{clipped(entry.actor, NAME_LENGTH)} on {day(entry.time.date())} (log entry {link.number})."
        )
        if given.conclusion.propositions is PropositionPair.NATURAL_OR_SIMULATED:
            note += (
                " It weighs a natural signature against a simulation by someone else, which was the second "
                "proposition when it was given."
            )
        if later := [
            each.number for each in history[link.number :] if _bears_on(report.state, each, item, writer)
        ]:
            note += f" Items in this comparison were changed afterwards, last in entry {later[-1]}."
        yield Text(note, "note")


def _bears_on(state: CaseState, link: ChainedEntry, item: Item, writer: Writer) -> bool:
    change = link.entry.change
    return any(
        each.writer == writer.id and (each.item == item.id or state.items[each.item].role is not item.role)
        for each in change.overrulings
    ) or any(
        each.id == item.id or (each.role is not item.role and each.writer == writer.id)
        for each in change.items
    )


def review(report: Report) -> Blocks:
    details = report.state.details
    yield Heading("Review")
    if not details.reviewer.strip() and not details.review.strip():
        yield Text("No review by a second examiner is recorded.", "absent")
        return
    yield Facts([("Reviewer", details.reviewer.strip() or "Not recorded")])
    yield passage(details.review, "The reviewer's remarks are not recorded.")
    edits = [link for link in report.state.history if link.entry.change.details]
    stale = [
        link.number for link in edits if (old := link.entry.change.details) and old.review != details.review
    ]
    if details.review.strip() and (
        link := next((each for each in edits if each.number > max(stale, default=0)), None)
    ):
        by, on = clipped(link.entry.actor, NAME_LENGTH), day(link.entry.time.date())
        later = any(
            each.entry.change.items or each.entry.change.opinions
            for each in report.state.history[link.number :]
        )
        changed = " Items or opinions were changed afterwards." * later
        yield Text(f"Entered by {by} on {on} (log entry {link.number}).{changed}", "note")


def declaration(report: Report) -> Blocks:
    profile = report.dossier.profile
    yield Heading("Declaration")
    name = clipped(profile.examiner, 2 * NAME_LENGTH) or "The examiner"
    words = passage(profile.declaration, "No declaration is recorded.")
    yield Signing(words, name if report.issued else f"{name} (draft: not to be signed)")
