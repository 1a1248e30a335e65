"""Choose the sentences that state the results for a page of handwriting."""

from collections.abc import Sequence
from dataclasses import asdict, fields

from examiner.examination.handwriting.candidates import Candidate, rank_apart
from examiner.examination.handwriting.result import PageFacts, PageFinding
from examiner.examination.verbal import VerbalScale
from examiner.methods.handwriting.explanation import TellingShape
from examiner.methods.handwriting.habits import PageHabits
from examiner.methods.handwriting.weighing import WritingRatio
from examiner.methods.protocol import EvidenceKind
from examiner.validation.handwriting.rates import WritingRates
from examiner.wording.phrases import say
from examiner.wording.results import RatioWords, bounded_words, withheld_words

WRITING_PROPOSITIONS = (say("writing.proposition.same"), say("writing.proposition.other"))
HABITS = {each.name: say(f"habit.{each.name}") for each in fields(PageHabits)}


def writing_words(ratio: WritingRatio, scale: VerbalScale) -> RatioWords:
    return bounded_words(ratio.log10_lr, ratio.bound, scale, EvidenceKind.HANDWRITING)


def page_words(finding: PageFinding, scale: VerbalScale) -> RatioWords:
    """Return a page's likelihood ratio in words, or why there is none."""
    return writing_words(finding.ratio, scale) if finding.ratio else withheld_words(finding.ratio_withheld)


def main_part(page: PageFacts) -> str:
    """Name what the page's ratio is about, such as "Q1" or "Q1 without lines 9 to 10"."""
    return say("writing.but", label=page.label, lines=lines_name(page.apart)) if page.apart else page.label


def apart_part(page: PageFacts) -> str:
    return say("writing.only", label=page.label, lines=lines_name(page.apart))


def lines_name(lines: Sequence[int]) -> str:
    """Name a run of lines that are counted from 0, as "line 9" or "lines 9 to 11"."""
    text_id = "writing.lines.one" if len(lines) == 1 else "writing.lines.several"
    return say(text_id, first=lines[0] + 1, last=lines[-1] + 1)


def apart_sentence(finding: PageFinding, scale: VerbalScale) -> str:
    """Return the ratio of the lines that stand apart, if they have one."""
    if finding.apart_ratio is None:
        return ""
    words = writing_words(finding.apart_ratio, scale)
    return say("writing.apart", part=apart_part(finding.page), band=words.band.lower(), figure=words.figure)


def amount_sentence(finding: PageFinding) -> str:
    if finding.ratio is None:
        return ""
    return say("writing.amount", letters=finding.page.letters, known=finding.reference_letters)


def page_statement(finding: PageFinding, scale: VerbalScale) -> str:
    """Return the whole result, with what it cannot exclude."""
    words = page_words(finding, scale)
    sentences = words.sentence, amount_sentence(finding), words.caveat, apart_sentence(finding, scale)
    return " ".join(filter(None, sentences))


def rates_sentence(nearest: tuple[str, WritingRates] | None) -> str:
    if nearest is None:
        return say("statement.rates.unknown")
    condition, rates = nearest
    test = say(f"writing.condition.{condition}")
    return say("writing.statement.rates", test=test[0].lower() + test[1:], **asdict(rates))


def direction(shape: TellingShape) -> str:
    side = "supports" if shape.supports else "opposes" if shape.share < 0 else "agrees-least"
    return say(f"writing.annex.{side}")


def rarity(shape: TellingShape) -> str:
    if shape.one_in is None:
        return say("writing.rarity.unknown")
    text_id = "writing.rarity.supports" if shape.supports else "writing.rarity.opposes"
    return say(text_id, count=shape.one_in) if shape.one_in > 1 else say(f"{text_id}.common")


def ranked_parts(candidates: Sequence[Candidate]) -> list[tuple[str, Sequence[Candidate]]]:
    """Return the name and the candidates of a page, and then of its lines that stand apart, if any do."""
    apart = rank_apart(candidates)
    page = next(each.finding.page for each in apart or candidates if each.finding)
    return [(main_part(page), candidates), *([(apart_part(page), apart)] if apart else [])]


def candidate_words(candidate: Candidate, scale: VerbalScale) -> tuple[str, RatioWords | None]:
    """Return a candidate's name, and the words of their ratio. "None of them" has none."""
    if candidate.writer is None or candidate.finding is None:
        return say("writing.none-of-them"), None
    words = writing_words(candidate.ratio, scale) if candidate.ratio else page_words(candidate.finding, scale)
    return candidate.writer, words


def candidate_figure(candidate: Candidate, scale: VerbalScale) -> tuple[str, str]:
    """Return a candidate's name and the figure of their ratio."""
    name, words = candidate_words(candidate, scale)
    return name, words.figure if words else "1"


def habit_figures(habits: PageHabits) -> list[str]:
    """Return the values in the order of HABITS."""
    values = {name: getattr(habits, name) for name in HABITS}
    return [
        "–" if value is None else f"{value:z.{1 if name.endswith('deg') else 2}f}".replace("-", "−")
        for name, value in values.items()
    ]
