"""The handwriting: its ratios, their reasons, their error rates and their limits."""

from collections.abc import Iterator

from examiner.examination.handwriting.candidates import rank_pages
from examiner.examination.handwriting.letter_search import cutting
from examiner.examination.handwriting.result import PageExamination, PageFinding
from examiner.formats.region import Box
from examiner.methods.handwriting.codebook import FAMILIES
from examiner.report import svg
from examiner.report.blocks import Blocks, Bullets, Cell, Column, Heading, Strong, Table, Thumbnail
from examiner.report.options import Section
from examiner.report.prose import NONE, by_message, clipped, columns, heading, label_list, number, said
from examiner.report.subjects import NAME_LENGTH, Report, Subject
from examiner.report.views import Crop, View, common_scale, plate, scan_view
from examiner.validation.handwriting.rates import shipped_study
from examiner.visuals.handwriting import agreement
from examiner.wording.handwriting import (
    HABITS,
    WRITING_PROPOSITIONS,
    apart_part,
    candidate_figure,
    direction,
    habit_figures,
    main_part,
    page_words,
    ranked_parts,
    rarity,
    writing_words,
)
from examiner.wording.phrases import say

_TALLEST_PAGE_MM = 150.0
_CUTTING_MM = 18.0, 12.0

_Examined = list[tuple[Subject, PageExamination]]


def handwriting(report: Report) -> Blocks:
    examined = [(each, found) for each in report.subjects if (found := each.examination.handwriting)]
    if not any(found.findings for _, found in examined):
        return
    yield heading("writing.annex")
    yield said("writing.annex.method")
    yield Bullets(WRITING_PROPOSITIONS)
    yield _results(report, examined)
    yield from _ranking(report, examined)
    if Section.STROKES in report.options.sections:
        for subject, finding in _at_length(report, examined):
            yield from _reasons(subject, finding)
    if Section.FEATURES in report.options.sections:
        yield _habits(examined)
    if Section.VALIDATION in report.options.sections:
        yield from _rates(examined[0][1])
    yield Heading(say("writing.annex.limits"), 2)
    yield Bullets(list(_limits(examined)))


def _results(report: Report, examined: _Examined) -> Table:
    rows: list[list[Cell] | str] = []
    for subject, found in examined:
        rows += [say("statement.against", writer=subject.name)] * (len(examined) > 1 and bool(found.findings))
        for each in found.findings:
            words, known = page_words(each, report.scale), label_list(each.compared_with) or NONE
            rows.append(
                [Strong(main_part(each.page)), known, f"{each.page.letters:,}", words.figure, words.band]
            )
            if each.apart_ratio:
                words = writing_words(each.apart_ratio, report.scale)
                rows.append(
                    [
                        Strong(apart_part(each.page)),
                        known,
                        f"{each.page.apart_letters:,}",
                        words.figure,
                        words.band,
                    ]
                )
    return Table(
        say("writing.annex.results"), columns("writing.annex.results.columns", 1, 24, 16, 26, 1.4), rows
    )


def _ranking(report: Report, examined: _Examined) -> Blocks:
    ranked = rank_pages({subject.comparison.writer.name: found for subject, found in examined})
    rows: list[list[Cell]] = []
    for part, candidates in (each for own in ranked.values() for each in ranked_parts(own)):
        if len(candidates) > 2:
            named = (candidate_figure(each, report.scale) for each in candidates)
            rows.append(
                [
                    Strong(part),
                    "; ".join(f"{clipped(name, NAME_LENGTH)} ({figure})" for name, figure in named),
                ]
            )
    if rows:
        titles = columns("writing.annex.ranking.columns", 1, 2.6)
        yield Table(say("writing.annex.ranking"), titles, rows, say("writing.ranking"))


def _at_length(report: Report, examined: _Examined) -> list[tuple[Subject, PageFinding]]:
    """Return the pages that were asked for, or else the first with a ratio. Its size has no say."""
    pairs = [(subject, each) for subject, found in examined for each in found.findings if each.ratio]
    if report.options.detail:
        return [(subject, each) for subject, each in pairs if each.label in report.options.detail]
    return sorted(pairs, key=lambda pair: int(pair[1].label[1:]))[:1]


def _reasons(subject: Subject, finding: PageFinding) -> Blocks:
    reader, request, label = subject.dossier.images.reader, subject.comparison.request, finding.label
    page = reader.page(request.specimen(label))
    yield Heading(say("annex.against.named", label=label, writer=subject.name), 2)
    views = [
        scan_view(page.ink, label, faded=True).under(agreement(page, finding.agreement, finding.page.apart))
    ]
    yield plate(
        say("writing.annex.agreement", label=label),
        views,
        common_scale(views, 1, _TALLEST_PAGE_MM),
        columns=1,
    )

    def cut(name: str, box: Box) -> Thumbnail:
        pixels = cutting(reader, request.specimen(name), box)
        crop = Crop.whole(pixels)
        return View("", crop, False, svg.raster(pixels, *crop.rectangle, lossless=True)).thumbnail(
            *_CUTTING_MM
        )

    rows: list[list[Cell]] = [
        [
            direction(each),
            cut(label, each.questioned),
            cut(each.reference, each.known),
            each.reference,
            rarity(each),
        ]
        for each in finding.shapes
    ]
    if rows:
        titles = columns("writing.annex.shapes.columns", 24, 24, 24, 12, 1)
        note = say("writing.rarity.chosen", families=FAMILIES)
        yield Table(say("writing.annex.shapes", label=label), titles, rows, note)


def _habits(examined: _Examined) -> Table:
    pages = {label: page for _, found in examined for label, page in found.pages.items()}
    titles = [Column(say("label.item"), 12), *(Column(name, 1, "right") for name in HABITS.values())]
    ordered = sorted(pages, key=lambda label: (label[0] != "Q", int(label[1:])))
    rows: list[list[Cell]] = [[Strong(label), *habit_figures(pages[label].habits)] for label in ordered]
    return Table(say("writing.annex.habits"), titles, rows, say("writing.annex.habits.note"))


def _rates(found: PageExamination) -> Blocks:
    if (study := shipped_study(found.versions)) is None:
        yield said("writing.annex.rates.stale")
        return
    rows: list[list[Cell]] = [
        [
            say(f"writing.condition.{name}"),
            f"{each.mean.same_pairs:,}",
            f"{each.mean.other_pairs:,}",
            number(each.mean.eer_percent, 1),
            number(each.mean.cllr),
            number(each.mean.misleading_same_percent, 1),
            number(each.mean.misleading_other_percent, 1),
        ]
        for name, each in study.conditions.items()
    ]
    titles = columns("writing.annex.rates.columns", 1, 16, 16, 15, 12, 20, 20, numbers=6)
    yield Table(
        say("writing.annex.rates"), titles, rows, say("writing.annex.rates.note", credits=study.credits)
    )


def _limits(examined: _Examined) -> Iterator[str]:
    for subject, found in examined:
        notices = [
            each for page in found.references for each in subject.examination.readings[page.label].notices
        ]
        yield from (each.message for each in (*found.warnings, *notices))
    yield from dict.fromkeys(
        by_message(
            (each.label, notice.message)
            for _, found in examined
            for each in found.findings
            for notice in (*each.warnings, *filter(None, [each.ratio_withheld]))
        )
    )
    yield from (say(f"caveat.handwriting.{side}") for side in ("high", "low"))
    yield from (say(f"writing.limit.{each}") for each in ("tested", "population"))
