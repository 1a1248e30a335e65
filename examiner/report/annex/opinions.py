"""The record behind the statement: annotations, first impressions, and who gave each opinion when."""

from collections.abc import Sequence

from examiner.casefile.conclusions import OpinionScale, PropositionPair, ScaleStep, conclusions
from examiner.casefile.opinions import GivenOpinion, given_opinions
from examiner.casefile.records import Item, Opinion
from examiner.casefile.staleness import later_changes, recorded_in
from examiner.report.blocks import Blocks, Bullets, Cell, Strong, Table, Voice
from examiner.report.changes import changes_since
from examiner.report.prose import NONE, clipped, columns, day, heading, label_list, said
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.wording.phrases import say


def annotation_key(report: Report, items: Sequence[Item], caption: str) -> Table:
    names = {
        item.id: say("annex.excluded", label=item.label) if item.excluded else item.label for item in items
    }
    rows: list[list[Cell]] = [
        [Strong(str(each.id)), names[each.item], each.category.capitalize(), each.text.strip() or NONE]
        for each in report.state.annotations.values()
        if each.item in names and each in report.state.annotations_on(each.item)
    ]
    return Table(caption, columns("annex.annotations.columns", 10, 24, 20, 1), rows)


def observations(report: Report) -> Blocks:
    state = report.state
    impressions: list[list[Cell]] = [
        [Strong(item.label), say(f"annex.impression.{'blind' if each.blind else 'informed'}"), each.text]
        for item in state.listed()
        if (each := state.impressions.get(item.id))
    ]
    notes: list[list[Cell]] = [
        [
            f"{each.time:%Y-%m-%d %H:%M}",
            clipped(each.author, NAME_LENGTH),
            label_list(state.items[item].label for item in each.items) or NONE,
            each.text,
        ]
        for each in state.listed_notes()
    ]
    tables = (
        annotation_key(report, state.listed(), say("annex.annotations")),
        Table(say("annex.impressions"), columns("annex.impressions.columns", 12, 42, 1), impressions),
        Table(
            say("annex.notes"),
            columns("annex.notes.columns", 27, 28, 18, 1),
            notes * report.options.bench_notes,
        ),
    )
    if notes or any(table.rows for table in tables):
        yield heading("annex.observations", voice=Voice.OBSERVED)
        yield said("annex.observations.lead")
    yield from (table for table in tables if table.rows)
    if notes and not report.options.bench_notes:
        yield said("annex.notes.kept", count=len(notes))


def opinions(report: Report) -> Blocks:
    state = report.state
    given = [each for each in given_opinions(state) if each.opinion.conclusion]
    if not (given or state.reports or state.listed_second_opinions()):
        return
    yield heading("annex.opinions")
    if given:
        rows = [[*_about(each), _record(report, each)] for each in given]
        yield Table(say("annex.opinions.caption"), columns("annex.opinions.columns", 20, 1, 1.3, 1.6), rows)
    for second in state.listed_second_opinions():
        theirs = [each for each in given_opinions(state, second.opinions) if each.opinion.conclusion]
        rows = [[*_about(each), _grounds(each.opinion)] for each in theirs]
        caption = say("annex.second", examiner=second.examiner, date=day(second.date), hash=second.head[:8])
        yield Table(caption, columns("annex.second.columns", 20, 1, 1.3, 3), rows)
    scales: dict[tuple[OpinionScale, PropositionPair, tuple[str, ...]], list[str]] = {}
    for one in given:
        if conclusion := one.opinion.conclusion:
            terms = one.opinion.scale, conclusion.propositions, conclusion.own
            scales.setdefault(terms, []).extend(item.label for item in one.items)
    for (scale, pair, own), labels in scales.items():
        steps = [
            str(each)
            for each in conclusions(scale, report.scale, pair, own)
            if each.step is not ScaleStep.UNSUITABLE
        ]
        yield said("annex.steps", "note", scale=scale, items=label_list(labels), steps=steps)
    issued = list(state.reports.values())
    for earlier, later in zip(
        issued, [*(state.as_of(each.head) for each in issued[1:]), state], strict=False
    ):
        if changed := changes_since(earlier, later):
            yield said("annex.changed", "label", number=earlier.id, date=day(earlier.date))
            yield Bullets(changed)


def _about(given: GivenOpinion) -> list[Cell]:
    labels = label_list(item.label for item in given.items)
    return [Strong(labels), clipped(given.writer.name, NAME_LENGTH), str(given.opinion.conclusion)]


def _grounds(opinion: Opinion) -> str:
    return "\n".join(filter(None, (opinion.observations.strip(), opinion.reasons.strip()))) or NONE


def _record(report: Report, given: GivenOpinion) -> str:
    state, conclusion = report.state, given.opinion.conclusion
    link = recorded_in(state, given.opinion)
    by, on = clipped(link.entry.actor, NAME_LENGTH), day(link.entry.time.date())
    sentences = [say("annex.recorded", actor=by, date=on, entry=link.number)]
    if conclusion and conclusion.propositions is PropositionPair.NATURAL_OR_SIMULATED:
        sentences.append(say("annex.older-propositions"))
    if later := [number for item in given.items for number in later_changes(state, item, given.opinion)]:
        sentences.append(say("annex.changed-afterwards", entry=max(later)))
    return " ".join(sentences)
