"""The likelihood ratios, and for each the places and the measures that it comes from."""

import cv2

from examiner.examination.result import Failure, Finding
from examiner.examination.specimen import Check
from examiner.ink.alignment import align
from examiner.ink.masks import levels_of
from examiner.methods.strokes import Ratio
from examiner.report.blocks import (
    Bar,
    Block,
    Blocks,
    Bullets,
    Cell,
    Column,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.options import Section
from examiner.report.prose import NONE, clipped, columns, heading, label_list, number, said
from examiner.report.subjects import Report, Subject
from examiner.report.views import Crop, View, bare_view, plate, scan_view
from examiner.visuals import overlays, palette
from examiner.visuals.as_compared import AsCompared, changed_references, changes
from examiner.visuals.stroke_maps import StrokeMaps
from examiner.wording.phrases import Value, say
from examiner.wording.results import contributions, disagreement, ratio_words

_MOST_CHANGED = 3
"""References that are shown as compared beside one questioned signature."""
_MOST_MAPPED = 30
"""With more ratios than this the table has no stroke maps, each of which means comparing again."""
_THUMBNAIL_MM = (36.0, 13.0)
_THUMBNAIL_PX = 600


def results(report: Report) -> Blocks:
    subjects = [subject for subject in report.subjects if subject.examination.results]
    if not subjects:
        return
    yield heading("annex.ratios", voice=Voice.COMPUTED)
    yield said("annex.ratios.lead")
    pictures = 0
    if Section.CHARTS in report.options.sections:
        is_small = (
            sum(bool(each.ratio) for one in subjects for each in one.examination.findings) <= _MOST_MAPPED
        )
        pictures = 1 + (is_small and Section.STROKES in report.options.sections)
    titles = columns("annex.ratios.columns", 14, 38, 38, 22, 1)
    del titles[1 + pictures : 3]
    elsewhere = {each.label for one in subjects for each in one.examination.findings if not _is_unlike(each)}
    for subject in subjects:
        examination = subject.examination
        # An item that is set against many writers is pictured once, and again only where it has a result.
        unlike = [each for each in examination.findings if each.label in elsewhere and _is_unlike(each)]
        merged = {each.label for each in unlike}
        rows = [
            _row(report, subject, each, pictures) for each in examination.results if each.label not in merged
        ]
        if unlike:
            words = ratio_words(unlike[0], report.scale)
            rows.append([Strong(label_list(merged)), *[""] * pictures, words.figure, f"{words.band}."])
        elsewhere.update(each.label for each in examination.findings)
        notes = [say(f"annex.ratios.pictures.{pictures}", most=palette.DEVIATION_LIMIT)] if pictures else []
        if subject.references_compared < len(examination.references) or len(subject.forms_compared) > 1:
            notes += [
                say("annex.compared-with", items=label_list(labels), references=label_list(form))
                for form, labels in subject.forms_compared.items()
            ]
        if any(each.ratio is None for each in examination.findings):
            notes.append(say("annex.ratios.withheld"))
        yield Table(say("annex.ratios.caption", writer=subject.name), titles, rows, " ".join(notes))


def _is_unlike(finding: Finding) -> bool:
    return finding.ratio_withheld is not None and finding.ratio_withheld.code == Check.NOT_COMPARABLE


def _row(report: Report, subject: Subject, result: Finding | Failure, pictures: int) -> list[Cell]:
    if isinstance(result, Failure):
        return [Strong(result.label), *[""] * pictures, NONE, say("annex.unusable")]
    label, words = result.label, ratio_words(result, report.scale)
    views: list[View | None] = []
    if pictures:
        views.append(scan_view(subject.ink(label), "", most_px=_THUMBNAIL_PX))
    if pictures > 1 and result.copies:
        views.append(_laid_over(subject, label, result.copies[0])[0])
    elif pictures > 1:
        maps = subject.stroke_maps(label) if result.ratio else None
        views.append(bare_view(maps.renditions[label].item.ink(), "").under(maps.shape()) if maps else None)
    remarks = [f"{words.band}.", f"({clipped(result.reading.name, 40)})" * (not report.has_case)]
    if (label, subject.comparison.writer.id) in report.unsuitable:
        remarks.append(say("annex.called-unsuitable"))
    cells = [view.thumbnail(*_THUMBNAIL_MM) if view else "" for view in views]
    return [Strong(label), *cells, words.figure, " ".join(filter(None, remarks))]


def explanations(report: Report) -> Blocks:
    subjects = [each for each in report.subjects if each.at_length and each.examination.counted]
    if not subjects:
        return
    yield heading("method.strokes", voice=Voice.COMPUTED)
    yield said("annex.strokes.lead")
    for subject in subjects:
        pictured: set[str] = set()
        for finding in subject.at_length:
            words = ratio_words(finding, report.scale)
            yield subject.heading(finding)
            ratio = say("report.ratio-is", figure=words.figure, sentence=words.sentence)
            sentences = ratio if finding.ratio else words.sentence, disagreement(finding, report.scale)
            yield Panel(Voice.COMPUTED, [Text(words.band, "lead"), *map(Text, filter(None, sentences))])
            if maps := subject.stroke_maps(finding.label):
                yield from _as_compared(subject, finding, maps, pictured)
            if finding.ratio and maps:
                yield _differences(finding, maps)
                yield _contributions(finding.label, finding.ratio)
            elif finding.copies:
                both, caption = _laid_over(subject, finding.label, finding.copies[0])
                apart = [scan_view(subject.ink(each), each) for each in (finding.label, finding.copies[0])]
                yield plate(caption, [*apart, both], columns=3)


def _as_compared(subject: Subject, finding: Finding, maps: StrokeMaps, pictured: set[str]) -> Blocks:
    """Say and show what was undone. `pictured` gathers the references shown, so that few are repeated."""
    examination = subject.examination
    changed = [
        label
        for label in changed_references(finding, examination)
        if label not in pictured or label == finding.closest_reference
    ]
    if not changed:
        return
    known, more = changed[:_MOST_CHANGED], changed[_MOST_CHANGED:]
    pictured.update(known)
    if sentences := [each for label in (finding.label, *known) for each in changes(label, examination)]:
        yield Bullets(sentences)
    views = []
    for label in (finding.label, *known):
        overlay, marks, to_scale = AsCompared.of(maps.renditions[label])
        ink = subject.ink(label)
        title = say(
            "annex.closest" if label == finding.closest_reference else "annex.as-scanned", label=label
        )
        views.append(scan_view(ink, title, Crop.around(ink.uncleaned)))
        views.append(View(say("annex.as-compared", label=label), Crop.around(marks), to_scale).under(overlay))
    text_id = "annex.undone.some" if more else "annex.undone"
    yield plate(say(text_id, label=finding.label, more=label_list(more)), views, columns=2)


def _differences(finding: Finding, maps: StrokeMaps) -> Block:
    label, closest = finding.label, finding.closest_reference
    assert closest is not None
    ink, known = (maps.renditions[each].item.ink() for each in (label, closest))
    views = [
        bare_view(ink, say("annex.shape", label=label)).under(maps.shape()),
        bare_view(known, say("annex.habits", label=label, closest=closest)).under(maps.habits(closest)),
    ]
    if (pattern := maps.ink_pattern()).washes:
        views.append(bare_view(ink, say("annex.ink-pattern", label=label)).under(pattern))
    text_id = "annex.differences.one" if len(finding.compared_with) == 1 else "annex.differences"
    return plate(say(text_id, label=label, closest=closest), views)


def _contributions(label: str, ratio: Ratio) -> Table:
    longest = max(1.0, *(abs(share) for _, share in ratio.contributions))
    rows: list[list[Cell]] = [
        [
            name,
            number(share, signed=True),
            Bar(share / longest, palette.REFERENCE if share > 0 else palette.QUESTIONED),
        ]
        for name, share in contributions(ratio)
    ]
    rows.append([Strong(say("annex.sum")), Strong(number(ratio.score, signed=True)), ""])
    notes = [say("annex.contributions.note")]
    if ratio.bound:
        rows.append([Strong(say("annex.bound")), Strong(number(ratio.log10_lr, signed=True)), ""])
        notes.append(say("annex.contributions.bound"))
    elif ratio.log10_lr != ratio.score:
        rows.append([Strong(say("annex.lowered-by-date")), Strong(number(ratio.log10_lr, signed=True)), ""])
    sides = Column((say("annex.against-natural"), say("annex.for-natural")), 84, "center")
    titles = [*columns("annex.contributions.columns", 1, 16, numbers=1), sides]
    return Table(say("annex.contributions", label=label), titles, rows, " ".join(notes))


def _laid_over(subject: Subject, label: str, match: str) -> tuple[View, str]:
    """Return two signatures superimposed, and the sentence that says how."""
    ink, other = subject.ink(label), subject.ink(match)
    transform = align(other, ink, "stretched")
    laid = (
        cv2.warpAffine(levels_of(other.mask), transform.matrix[::-1][:, [1, 0, 2]], ink.mask.shape[::-1])
        > 127
    )
    colours = overlays.superimposed((laid, ink.mask), (match, label))
    fit: dict[str, Value] = {
        "degrees": number(transform.rotation_deg, 1),
        "across": transform.scale_x,
        "down": transform.scale_y,
    }
    both = bare_view(ink, say("annex.laid-over", label=label, match=match)).under(colours)
    return both, say("annex.superimposed", label=label, match=match, **fit)
