"""Print the results for handwriting, and run `examiner background` and `examiner case rank`."""

from argparse import Namespace
from collections.abc import Mapping, Sequence

from examiner.api import Case, add_background, list_backgrounds, remove_background
from examiner.cli.console import (
    plain,
    print_json,
    print_notices,
    print_problems,
    print_propositions,
    print_wrapped,
    progress_bar,
)
from examiner.errors import ExaminerError
from examiner.examination.handwriting.candidates import Candidate, rank_apart
from examiner.examination.result import Examination, Failure
from examiner.examination.verbal import VerbalScale
from examiner.wording.handwriting import (
    WRITING_PROPOSITIONS,
    candidate_figure,
    main_part,
    page_statement,
    page_words,
    ranked_parts,
)
from examiner.wording.phrases import say


def print_pages(examination: Examination, scale: VerbalScale, files: Mapping[str, str]) -> None:
    if (found := examination.handwriting) is None:
        return
    for finding in found.findings:
        words = page_words(finding, scale)
        print(plain(f"{finding.label}  {files.get(finding.label, examination.readings[finding.label].name)}"))
        text_id = "cli.ratio-of-part" if finding.page.apart else "cli.ratio"
        print_wrapped(say(text_id, part=main_part(finding.page), figure=words.figure, band=words.band), 2)
        print_wrapped(page_statement(finding, scale), 4)
        print_notices(finding.warnings)
        print()
    print(say("cli.known-pages", count=len(found.references)))
    known = (notice for each in found.references for notice in examination.readings[each.label].notices)
    print_notices((*found.warnings, *known))
    print_propositions(say("cli.writing-propositions"), WRITING_PROPOSITIONS)


def background(arguments: Namespace) -> int:
    failures: tuple[Failure, ...] = ()
    if arguments.add:
        with progress_bar("page") as progress:
            name, folder = arguments.add
            failures = add_background(name, folder, progress).failures
    if arguments.remove:
        remove_background(arguments.remove)
    listed = [
        plain(say("cli.background", name=name, count=count)) for name, count in list_backgrounds().items()
    ]
    print(*listed or [say("cli.no-backgrounds")], sep="\n")
    return print_problems([], failures)


def _rows(ranking: Mapping[str, Sequence[Candidate]]) -> dict[str, object]:
    return {
        label: [{"writer": each.writer, "log10_lr": each.log10_lr} for each in own]
        for label, own in ranking.items()
    }


def rank(arguments: Namespace) -> int:
    case = Case(arguments.case)
    with progress_bar() as progress:
        ranking = case.rank(progress)
    if not ranking:
        raise ExaminerError.of("too-few.questioned-pages")
    if arguments.json:
        apart = {label: found for label, own in ranking.items() if (found := rank_apart(own))}
        print_json(
            {"ranking": _rows(ranking), "lines_apart": _rows(apart), "meaning": say("writing.ranking")}
        )
        return 0
    for name, candidates in (part for own in ranking.values() for part in ranked_parts(own)):
        print(name)
        for each in candidates:
            print_wrapped(": ".join(candidate_figure(each, case.profile.verbal_scale)), 2)
    print_wrapped(say("writing.ranking"))
    return 0
