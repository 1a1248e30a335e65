"""The likelihood ratios, and for each the places and the measures that it comes from."""

from collections.abc import Sequence

import cv2
import numpy as np

from examiner import palette
from examiner.arrays import Floats
from examiner.examination.result import Failure, Finding
from examiner.examination.verbal import VerbalScale
from examiner.ink.alignment import align
from examiner.ink.model import Ink
from examiner.methods.strokes import Ratio
from examiner.notices import counted
from examiner.report import overlays
from examiner.report.blocks import (
    Bar,
    Block,
    Blocks,
    Cell,
    Column,
    Heading,
    Key,
    Panel,
    Strong,
    Table,
    Text,
    Voice,
)
from examiner.report.phrases import NONE, clipped, number
from examiner.report.subjects import MOST_AT_LENGTH, Report, Subject
from examiner.report.views import View, Window, plate, scan_view
from examiner.wording.results import RatioWords, contributions, disagreement, ratio_words

UNUSABLE = "The file cannot be used"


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


def in_full(words: RatioWords) -> str:
    """Return the figure and what it means, or the reason that there is none."""
    return (
        words.sentence
        if words.figure == "withheld"
        else f"The likelihood ratio is {words.figure}. {words.sentence}"
    )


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
        withheld = any(each.ratio is None for each in examination.findings)
        note = "The reason for each withheld ratio is under “Limitations”." if withheld else ""
        yield Table(
            f"Against {counted(len(examination.counted), 'reference')} of {subject.name}.",
            result_columns("File"),
            rows,
            note,
        )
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
        for finding in subject.at_length:
            words = ratio_words(finding, report.scale)
            yield subject.heading(finding)
            sentences = (in_full(words), words.caveat, disagreement(finding, report.scale))
            yield Panel(
                Voice.COMPUTED, [Text(words.band, "lead"), *(Text(each) for each in sentences if each)]
            )
            if finding.ratio:
                yield from _pictures(subject, finding)
                yield _contributions(finding.label, finding.ratio)
            elif finding.copies:
                yield _superimposed(subject, finding.label, finding.copies[0])


def _pictures(subject: Subject, finding: Finding) -> Blocks:
    examination, label, closest = subject.examination, finding.label, finding.closest_reference
    workings = subject.dossier.pipeline.workings(subject.comparison.request, examination, label)
    if workings is None or closest is None:
        return
    found, ink, known = workings.explanation, subject.ink(label), subject.ink(closest)
    own = found.references[finding.compared_with.index(closest)]
    ramp, limit = palette.DEVIATION_RAMP, palette.DEVIATION_LIMIT
    layers: list[tuple[Ink, str, Floats, Floats, Sequence[str]]] = [
        (ink, f"{label}: shape", found.points, found.shape_deviation / limit, ramp),
        (known, f"{closest}: habits that {label} lacks", own.points, own.lacking, ramp),
    ]
    if found.ink_deviation is not None:
        layers.append(
            (ink, f"{label}: pattern of heavy and light ink", found.points, found.ink_deviation / limit, ramp)
        )
    legend = [
        Key(
            f"From usual for this writer to {limit:g} times the writer's variation, or wholly lacking",
            ramp,
            "ramp",
        )
    ]
    if len(finding.compared_with) > 1:
        layers.append(
            (
                known,
                f"{closest}: the writer's stable habits",
                own.points,
                own.stability,
                palette.STABILITY_RAMP,
            )
        )
        legend.append(Key("From variable to stable", palette.STABILITY_RAMP, "ramp"))
    views = [
        View(title, Window.around(each), each.scale_known, "").tinted(
            overlays.graded(each, points, values, colours)
        )
        for each, title, points, values, colours in layers
    ]
    caption = f"Where {label} leaves the writer's own variation, beside the closest reference, {closest}."
    if len(finding.compared_with) == 1:
        caption = (
            f"Where {label} differs from {closest}. One reference shows no variation, so a typical amount "
            "is assumed."
        )
    yield plate(caption, views, legend)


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
    colours = {
        f"{label} only": palette.QUESTIONED,
        f"{match} only": palette.REFERENCE,
        "Both": overlays.DARK,
    }
    rgba = overlays.painted(*zip((ink.mask, laid, ink.mask & laid), colours.values(), strict=True))
    both = View(f"{match} laid over {label}", Window.around(ink), ink.scale_known, "").tinted(rgba)
    caption = (
        f"{label} and {match} superimposed, after turning {match} by {number(transform.rotation_deg, 1)}° "
        f"and scaling it to {transform.scale_x:.0%} across and {transform.scale_y:.0%} down."
    )
    legend = [Key(words, (colour,)) for words, colour in colours.items()]
    return plate(caption, [scan_view(ink, label), scan_view(other, match), both], legend)
