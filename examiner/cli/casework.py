"""The `examiner case` commands that record the examiner's own work, and how `case show` prints it."""

from argparse import Namespace
from collections.abc import Iterator

import msgspec

from examiner.api import Case
from examiner.casefile.conclusions import propositions
from examiner.casefile.opinions import GivenOpinion, OpinionPair, given_opinions, opinion_pairs
from examiner.casefile.records import Opinion
from examiner.casefile.state import CaseState
from examiner.casefile.worksheet import Topic, WorksheetLine
from examiner.cli.casework_arguments import DETAILS, PROVENANCE
from examiner.cli.console import plain, print_json, print_problems
from examiner.errors import ExaminerError
from examiner.examination.specimen import Role
from examiner.report.examination_json import Json
from examiner.wording.phrases import say


def details(arguments: Namespace) -> int:
    Case(arguments.case).set_details(**{name: getattr(arguments, name) for name in DETAILS})
    return 0


def record(arguments: Namespace) -> int:
    Case(arguments.case).record(*arguments.labels, **{name: getattr(arguments, name) for name in PROVENANCE})
    return 0


def exhibit(arguments: Namespace) -> int:
    case = Case(arguments.case)
    if not arguments.remove:
        case.set_exhibit(arguments.number, *arguments.labels, description=arguments.description)
    elif arguments.labels:
        raise ExaminerError.of("argument.exhibit-labels")
    else:
        case.remove_exhibit(arguments.number)
    return 0


def note(arguments: Namespace) -> int:
    case = Case(arguments.case)
    if arguments.remove is not None:
        case.remove_note(arguments.remove)
    elif arguments.edit:
        number, text = arguments.edit
        if not number.isdecimal():
            raise ExaminerError.of("note.missing", number=number)
        case.edit_note(int(number), text)
    else:
        print(say("notes.title", number=case.add_note(arguments.text, *arguments.items).id))
    return 0


def worksheet(arguments: Namespace) -> int:
    Case(arguments.case).fill_worksheet(
        arguments.topic,
        *arguments.labels,
        answer=arguments.answer,
        remark=arguments.remark,
        writer=arguments.writer,
    )
    return 0


def impression(arguments: Namespace) -> int:
    Case(arguments.case).record_impression(arguments.label, arguments.text)
    return 0


def opinion(arguments: Namespace) -> int:
    case = Case(arguments.case)
    if arguments.withdraw:
        case.withdraw_opinion(*arguments.labels, writer=arguments.writer)
        return 0
    case.give_opinion(
        *arguments.labels,
        conclusion=arguments.conclusion,
        strength=arguments.strength,
        propositions=arguments.own or arguments.propositions,
        reasons=arguments.reasons,
        observations=arguments.observations,
        writer=arguments.writer,
    )
    for given in case.opinions:
        if any(item.label in arguments.labels for item in given.items):
            print(plain(given.sentence))
    return 0


def review(arguments: Namespace) -> int:
    case = Case(arguments.case)
    if arguments.returned:
        brought = case.bring_in_second_opinion(arguments.returned, arguments.examiner)
        held = [] if brought.changed else [say("cli.opinions-held", examiner=brought.examiner)]
        print_problems([*held, *brought.remarks], [])
    if arguments.json:
        print_json({"second_opinions": [_pair_json(pair) for pair in case.second_opinions]})
    else:
        print(*map(plain, list(_review_lines(case.state)) or [say("cli.no-second-opinion")]), sep="\n")
    return 0


def resolve(arguments: Namespace) -> int:
    Case(arguments.case).resolve(
        *arguments.labels,
        settlement=arguments.settlement,
        text=arguments.text,
        examiner=arguments.examiner,
        writer=arguments.writer,
    )
    return 0


def casework_lines(state: CaseState) -> Iterator[str]:
    """Yield the parts of `case show` that are the examiner's own work. An empty part is left out."""
    parts = {
        say("exhibits.name"): [
            f"{each.number}  {each.description}  ({', '.join(_held(state, each.id))})"
            for each in state.listed_exhibits()
        ],
        say("tab.worksheet"): [f"{line.topic.words}, {about}: {line}" for about, line in _worksheet(state)],
        say("tab.bench-notes"): [
            f"{each.id}  {each.time:%Y-%m-%d %H:%M} UTC  {each.author}  {each.text}"
            for each in state.listed_notes()
        ],
        say("cli.opinions"): [each.sentence for each in given_opinions(state) if each.sentence],
        say("review-pane.list"): list(_review_lines(state)),
    }
    for title, lines in parts.items():
        yield from ["", title, *(f"  {line}" for line in lines)] if lines else []


def casework_json(state: CaseState) -> Json:
    def labels(ids: tuple[int, ...]) -> list[str]:
        return [state.items[each].label for each in ids]

    return {
        "exhibits": [
            {"number": each.number, "description": each.description} | {"items": _held(state, each.id)}
            for each in state.listed_exhibits()
        ],
        "worksheet": [
            {"topic": line.topic, "about": about, "answers": line.answers, "remark": line.remark}
            for about, line in _worksheet(state)
        ],
        "notes": [
            {"number": each.id, "time": each.time, "author": each.author, "text": each.text}
            | {"items": labels(each.items)}
            for each in state.listed_notes()
        ],
        "opinions": [
            {"items": [item.label for item in each.items], "writer": each.writer.name, **_opinion_json(each)}
            for each in given_opinions(state)
            if each.sentence
        ],
        "second_opinions": [_pair_json(pair) for pair in opinion_pairs(state)],
    }


def _held(state: CaseState, exhibit: int) -> list[str]:
    return [item.label for item in state.items_in(exhibit)]


def _worksheet(state: CaseState) -> Iterator[tuple[str, WorksheetLine]]:
    asked = [
        *(
            (item.label, state.worksheet_line(topic, item.id))
            for item in state.listed(Role.QUESTIONED)
            for topic in (Topic.COMPLEXITY, Topic.LINE_QUALITY)
        ),
        *((each.name, state.worksheet_line(Topic.ADEQUACY, each.id)) for each in state.listed_writers()),
        (say("event-field.whole-case"), state.worksheet_line(Topic.INSTRUMENTS)),
    ]
    return ((about, line) for about, line in asked if line)


def _opinion_json(given: GivenOpinion) -> Json:
    opinion, conclusion = given.opinion, given.opinion.conclusion
    assert conclusion is not None
    return {
        "scale": opinion.scale,
        "conclusion": conclusion.step,
        "strength": conclusion.words or None,
        "propositions": propositions(conclusion, given.writer.name, given.subject),
        "statement": given.sentence,
        "reasons": opinion.reasons,
        "observations": opinion.observations,
    }


def _pair_json(pair: OpinionPair) -> Json:
    def side(opinion: Opinion | None) -> Json | None:
        return _opinion_json(GivenOpinion((pair.item,), pair.writer, opinion)) if opinion else None

    ended = pair.resolution
    return {
        "examiner": pair.review.examiner,
        "date": msgspec.to_builtins(pair.review.date),
        "item": pair.item.label,
        "writer": pair.writer.name,
        "first": side(pair.first),
        "second": side(pair.second),
        "agreement": pair.agreement,
        "first_revised": pair.revised,
        "second_revised": pair.second_revised,
        "unresolved": pair.unresolved,
        "resolution": {"settlement": ended.settlement, "text": ended.text} if ended else None,
    }


def _review_lines(state: CaseState) -> Iterator[str]:
    for pair in opinion_pairs(state):
        first, second = (each or say("review-pane.no-opinion") for each in pair.conclusions)
        yield say(
            "cli.opinion-pair", label=pair.item.label, writer=pair.writer.name, agreement=pair.agreement.words
        )
        yield "  " + say("cli.this-case", conclusion=first)
        yield f"  {pair.review.examiner}: {second}"
        yield from (f"  {line}" for line in pair.course)
