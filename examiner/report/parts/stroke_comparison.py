"""The likelihood ratios, and for each the places and the measures that it comes from."""

import cv2
import numpy as np
from msgspec import structs

from examiner.examination.result import Failure, Finding
from examiner.examination.verbal import VerbalScale
from examiner.ink.alignment import align
from examiner.methods.strokes import Ratio
from examiner.notices import counted
from examiner.report.blocks import (
    Bar,
    Block,
    Blocks,
    Bullets,
    Cell,
    Column,
    Heading,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.phrases import NONE, clipped, label_list, number
from examiner.report.subjects import MOST_AT_LENGTH, Report, Subject
from examiner.report.views import Crop, View, bare_view, plate, scan_view
from examiner.visuals import overlays, palette
from examiner.visuals.as_compared import AsCompared, changed_references, changes
from examiner.visuals.stroke_maps import StrokeMaps
from examiner.wording.results import contributions, disagreement, ratio_words

UNUSABLE = "The file cannot be used"

_MOST_CHANGED = 6
"""References that are shown as compared beside one questioned signature."""


def outcome(result: Finding | Failure, scale: VerbalScale) -> tuple[str, str]:
    """Return a result's figure and its words."""
    if isinstance(result, Failure):
        return NONE, UNUSABLE
    words = ratio_words(result, scale)
    return words.figure, words.band


def file_name(result: Finding | Failure) -> str:
    return result.name if isinstance(result, Failure) else result.reading.name


def result_columns(second: str) -> list[Column]:
    return [Column("Item", 11), Column(second, 1), Column("Likelihood ratio", 25), Column("In words", 3.4)]


def in_full(finding: Finding, scale: VerbalScale) -> str:
    """Return the figure and what it means, or the reason that there is none."""
    words = ratio_words(finding, scale)
    return f"The likelihood ratio is {words.figure}. {words.sentence}" if finding.ratio else words.sentence


def results(report: Report) -> Blocks:
    subjects = [subject for subject in report.subjects if subject.examination.results]
    if not subjects:
        return
    yield Heading("Likelihood ratios", voice=Voice.COMPUTED)
    yield Text(
        "The ratio comes from the stroke comparison, which sets each place on a questioned signature "
        "against the corresponding place on the references. It is the main computed result. “At least” and "
        "“at most” mark a ratio that has been held at the limit of what the validation data can support."
    )
    for subject in subjects:
        examination = subject.examination
        rows: list[list[Cell]] = [
            [
                Strong(each.label),
                clipped(file_name(each), 40),
                *outcome(each, report.scale),
            ]
            for each in examination.results
        ]
        notes = []
        if subject.references_compared < len(examination.references) or len(subject.forms_compared) > 1:
            notes = [
                f"{label_list(labels)}: compared with {label_list(form)}."
                for form, labels in subject.forms_compared.items()
            ]
        if any(each.ratio is None for each in examination.findings):
            notes.append("The reason for each withheld ratio is under “Limitations”.")
        count = subject.references_compared
        known = counted(count, "reference") if count and len(subject.forms_compared) < 2 else "the references"
        yield Table(f"Against {known} of {subject.name}.", result_columns("File"), rows, " ".join(notes))
        if len(examination.findings) > MOST_AT_LENGTH:
            yield Text(
                f"The sections that follow treat {MOST_AT_LENGTH} of these at length: those that the "
                "examiner has annotated or given an opinion on, and then the first by label. The attached "
                "file results.json holds every number for all of them."
            )


def explanations(report: Report) -> Blocks:
    subjects = [each for each in report.subjects if each.examination.findings and each.examination.counted]
    if not subjects:
        return
    yield Heading("Stroke comparison", voice=Voice.COMPUTED)
    yield Text(
        "Nobody signs twice alike, so each difference is judged against how much the references differ "
        "among themselves at that place. Some coloured places are to be expected in any signature. The "
        "pictures show where the differences lie; they add nothing to the ratio, which already counts them."
    )
    for subject in subjects:
        pictured: set[str] = set()
        for finding in subject.at_length:
            words = ratio_words(finding, report.scale)
            yield subject.heading(finding)
            sentences = (in_full(finding, report.scale), words.caveat, disagreement(finding, report.scale))
            yield Panel(
                Voice.COMPUTED, [Text(words.band, "lead"), *(Text(each) for each in sentences if each)]
            )
            if maps := subject.stroke_maps(finding.label):
                yield from _as_compared(subject, finding, maps, pictured)
            if finding.ratio and maps:
                yield _differences(finding, maps)
                yield _contributions(finding.label, finding.ratio)
            elif finding.copies:
                yield _superimposed(subject, finding.label, finding.copies[0])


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
        ink, closest = subject.ink(label), ", the closest reference," * (label == finding.closest_reference)
        views.append(scan_view(ink, f"{label}{closest} as scanned", Crop.around(ink.mask | ink.removed)))
        views.append(View(f"{label} as compared", Crop.around(marks), to_scale).under(overlay))
    rest = f" Also turned or cropped, and not shown: {label_list(more)}." if more else ""
    caption = f"What was undone or left out before {finding.label} was compared.{rest}"
    yield structs.replace(plate(caption, views), columns=2)


def _differences(finding: Finding, maps: StrokeMaps) -> Block:
    label, closest = finding.label, finding.closest_reference
    assert closest is not None
    ink, known = (maps.renditions[each].item.ink() for each in (label, closest))
    views = [
        bare_view(ink, f"{label}: shape").under(maps.shape()),
        bare_view(known, f"{closest}: the writer's habits, and those that {label} lacks").under(
            maps.habits(closest)
        ),
    ]
    if (pattern := maps.ink_pattern()).washes:
        views.append(bare_view(ink, f"{label}: pattern of heavy and light ink").under(pattern))
    caption = f"Where {label} leaves the writer's own variation, beside the closest reference, {closest}."
    if len(finding.compared_with) == 1:
        caption = (
            f"Where {label} differs from {closest}. One reference shows no variation, so a typical amount "
            "is assumed."
        )
    return plate(caption, views)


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
    rows.append([Strong("Sum"), Strong(number(ratio.score, signed=True)), ""])
    note = (
        "Each +1 multiplies the ratio by 10, and each −1 divides it by 10. The measures overlap, so none "
        "stands as evidence alone."
    )
    if ratio.bound:
        rows.append([Strong("Reported, at its bound"), Strong(number(ratio.log10_lr, signed=True)), ""])
        note += (
            " The sum lies beyond what the validation data can support, and must not be quoted as a ratio."
        )
    columns = [
        Column("Measure", 1),
        Column("log10", 16, "right"),
        Column(("Against a natural signature", "For a natural signature"), 84, "center"),
    ]
    return Table(f"What each measure contributes to the ratio of {label}.", columns, rows, note)


def _superimposed(subject: Subject, label: str, match: str) -> Block:
    ink, other = subject.ink(label), subject.ink(match)
    transform = align(other, ink, "stretched")
    laid = (
        cv2.warpAffine(other.mask * np.uint8(255), transform.matrix[::-1][:, [1, 0, 2]], ink.mask.shape[::-1])
        > 127
    )
    colours = overlays.superimposed((laid, ink.mask), (match, label))
    both = bare_view(ink, f"{label} laid over {match}").under(colours)
    caption = (
        f"{label} and {match} superimposed, after turning {match} by {number(transform.rotation_deg, 1)}° "
        f"and scaling it to {transform.scale_x:.0%} across and {transform.scale_y:.0%} down."
    )
    return plate(caption, [scan_view(ink, label), scan_view(other, match), both])
