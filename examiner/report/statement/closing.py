"""The review by a second examiner, and the declaration to sign."""

from collections.abc import Iterator, Sequence

from examiner.casefile.opinions import Agreement, OpinionPair, basis, opinion_pairs
from examiner.casefile.staleness import review_is_stale
from examiner.report.blocks import Blocks, Bullets, Signing
from examiner.report.prose import clipped, day, grouped, heading, passage, said
from examiner.report.statement.opinion import conclusion_sentence
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.wording.phrases import say


def review(report: Report) -> Blocks:
    if not report.has_case:
        return
    state, details = report.state, report.state.details
    yield heading("statement.review")
    pairs = opinion_pairs(state)
    for second in state.listed_second_opinions():
        yield said("statement.second-opinion", examiner=second.examiner, date=day(second.date))
        yield Bullets(
            [*_outcomes(report, [each for each in pairs if each.review is second]), *basis(state, second)]
        )
    if details.reviewer.strip() or details.review.strip():
        name = details.reviewer.strip()
        lead = say("statement.reviewed-by", reviewer=name) if name else say("statement.reviewed")
        yield passage(details.review, say("statement.no-remarks"), lead)
        if review_is_stale(state):
            yield said("statement.review-stale")
    elif not state.listed_second_opinions():
        yield said("statement.no-review")


def _outcomes(report: Report, pairs: Sequence[OpinionPair]) -> Iterator[str]:
    def alike(pair: OpinionPair) -> object:
        if not pair.second:
            return pair.writer, None
        if pair.agreement is Agreement.SAME and not (pair.revised or pair.second_revised):
            return pair.writer
        ending = pair.resolution and (pair.resolution.settlement, pair.resolution.text)
        return pair.writer, pair.agreement, pair.conclusions[1], pair.first_before, pair.second_before, ending

    for members in grouped(pairs, alike).values():
        pair, labels = members[0], [each.item.label for each in members]
        about = report.against(labels, pair.writer)
        if not (pair.second and pair.second.conclusion):
            yield say("review.none", items=about)
            continue
        theirs = conclusion_sentence(pair.second.conclusion, pair.writer, labels)
        sentences = [say(f"review.{pair.agreement}", items=about, theirs=theirs)]
        if pair.revised and pair.first_before:
            before = conclusion_sentence(pair.first_before, pair.writer, labels)
            sentences.append(say("review.revised", before=before))
        elif pair.revised:
            sentences.append(say("review.given-later"))
        if pair.second_revised and pair.second_before:
            before = conclusion_sentence(pair.second_before, pair.writer, labels)
            sentences.append(say("second-opinion.at-first", before=before))
        if pair.resolution:
            sentences.append(f"{pair.resolution.settlement.words}. {pair.resolution.text}".strip())
        elif pair.unresolved:
            sentences.append(say("review.unresolved"))
        yield " ".join(sentences)


def declaration(report: Report) -> Blocks:
    profile = report.dossier.profile
    yield heading("statement.declaration")
    name = clipped(profile.examiner, 2 * NAME_LENGTH) or say("statement.the-examiner")
    words = passage(profile.declaration, say("statement.no-declaration"))
    yield Signing(words, name if report.issued else say("statement.not-to-be-signed", name=name))
