"""The examiner's conclusions, which stand on page one, and the reasons for them."""

from collections.abc import Iterator, Sequence

from examiner.casefile.conclusions import (
    Conclusion,
    OpinionScale,
    ScaleStep,
    in_a_sentence,
    propositions,
)
from examiner.casefile.opinions import Agreement, GivenOpinion, OpinionPair, given_opinions, opinion_pairs
from examiner.casefile.records import Settlement, Writer
from examiner.casefile.worksheet import Topic
from examiner.report.blocks import Blocks, Bullets, Facts, Heading, Panel, Text, Voice
from examiner.report.changes import changes_since
from examiner.report.prose import clipped, day, each_of, grouped, heading, label_list, passage, said
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.wording.phrases import say


def conclusion_sentence(conclusion: Conclusion, writer: Writer, labels: Sequence[str]) -> str:
    return in_a_sentence(conclusion, clipped(writer.name, NAME_LENGTH), each_of(labels))


def _labels(opinions: Sequence[GivenOpinion]) -> list[str]:
    return [item.label for each in opinions for item in each.items]


def _by_conclusion(report: Report) -> dict[tuple[Conclusion, Writer], list[GivenOpinion]]:
    """Return the opinions that have a conclusion, with those that say the same of one writer together."""
    found: dict[tuple[Conclusion, Writer], list[GivenOpinion]] = {}
    for each in given_opinions(report.state):
        if each.opinion.conclusion:
            found.setdefault((each.opinion.conclusion, each.writer), []).append(each)
    return found


def conclusions(report: Report) -> Blocks:
    given = _by_conclusion(report)
    yield heading("statement.opinion")
    lines = [Text(conclusion_sentence(*key, _labels(each)), "lead") for key, each in given.items()]
    spoken = {label for each in given.values() for label in _labels(each)}
    if not given:
        lines = [said("report.no-opinion", "lead"), said("statement.no-conclusion-here")]
    elif silent := {item.label for item, _ in report.pairs if not item.excluded} - spoken:
        lines.append(said("statement.no-opinion-on", items=label_list(silent)))
    yield Panel(Voice.OPINION, lines)
    if contested := [each.item.label for each in opinion_pairs(report.state) if _is_contested(each)]:
        yield said("statement.contested", items=label_list(contested))
    if earlier := max(report.state.reports.values(), key=lambda each: each.id, default=None):
        changed = changes_since(earlier, report.state)
        text_id = "statement.changed" if changed else "statement.unchanged"
        yield said(text_id, number=earlier.id, date=day(earlier.date))
        if changed:
            yield Bullets(changed)


def _is_contested(pair: OpinionPair) -> bool:
    concurs = pair.resolution and pair.resolution.settlement is Settlement.SECOND_CONCURS
    return pair.agreement is Agreement.DIFFERENT and not concurs


def reasons(report: Report) -> Blocks:
    given = _by_conclusion(report)
    pending = [
        each
        for each in given_opinions(report.state)
        if not each.opinion.conclusion and each.opinion.observations.strip()
    ]
    worksheet = list(_worksheet(report))
    if not (given or pending or worksheet):
        return
    yield heading("statement.reasons")
    if worksheet:
        yield Facts(worksheet)
    yield from _propositions(given)
    for (conclusion, writer), opinions in given.items():
        yield Heading(conclusion_sentence(conclusion, writer, _labels(opinions)), 2)
        alike = grouped(opinions, lambda each: (each.opinion.observations, each.opinion.reasons))
        for (seen, why), members in alike.items():
            about, on = label_list(_labels(members)), ".on" * (len(alike) > 1)
            if seen.strip():
                yield passage(seen, lead=say(f"statement.observed{on}", items=about))
            if why.strip():
                yield passage(why, lead=say(f"statement.because{on}", items=about))
            else:
                yield said("statement.no-reasons", "absent", items=about)
    for each in pending:
        yield Heading(say("statement.observed-only", items=report.against(_labels([each]), each.writer)), 2)
        yield passage(each.opinion.observations)
    scales = {each.opinion.scale for opinions in given.values() for each in opinions}
    if OpinionScale.NINE_POINT in scales:
        yield said("statement.scale.nine-point", "note")
    if OpinionScale.LIKELIHOOD_RATIO in scales:
        yield said("statement.scale.likelihood-ratio", "note", steps=report.scale.words)


def _propositions(given: dict[tuple[Conclusion, Writer], list[GivenOpinion]]) -> Blocks:
    """State each pair of propositions, unless the sentences of its conclusions already do."""
    weighed = (key for key in given if key[0].step is not ScaleStep.UNSUITABLE and not _states_both(*key))
    pairs = grouped(weighed, lambda key: (key[0].propositions, key[1]))
    for keys in pairs.values():
        (conclusion, writer), labels = keys[0], [label for key in keys for label in _labels(given[key])]
        subject = labels[0] if len(labels) == 1 else say("statement.the-item")
        first, second = propositions(conclusion, clipped(writer.name, NAME_LENGTH), subject)
        yield said("statement.propositions", items=each_of(labels), first=first, second=second)


def _states_both(conclusion: Conclusion, writer: Writer) -> bool:
    sentence = in_a_sentence(conclusion, writer.name, "Q1")
    return all(each.rstrip(".") in sentence for each in propositions(conclusion, writer.name, "Q1"))


def _worksheet(report: Report) -> Iterator[tuple[str, str]]:
    state = report.state
    if line := state.worksheet_line(Topic.INSTRUMENTS):
        yield Topic.INSTRUMENTS.words, str(line)
    writers = state.listed_writers()
    adequacy = [
        f"{clipped(writer.name, NAME_LENGTH)}: " * (len(writers) > 1) + str(line)
        for writer in writers
        if (line := state.worksheet_line(Topic.ADEQUACY, writer.id))
    ]
    if adequacy:
        yield Topic.ADEQUACY.words, "\n".join(adequacy)
    for topic in (Topic.COMPLEXITY, Topic.LINE_QUALITY):
        answers = [
            (item.label, str(line))
            for item in state.listed()
            if (line := state.worksheet_line(topic, item.id))
        ]
        lines = [
            f"{label_list(label for label, _ in same)}: {answer}"
            for answer, same in grouped(answers, lambda pair: pair[1]).items()
        ]
        if lines:
            yield topic.words, "\n".join(lines)
