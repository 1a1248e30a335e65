"""The part of `Case` that records the examiner's own work: exhibits, notes, the worksheet and opinions."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from examiner.api.inputs import StrPath
from examiner.api.open_case import OpenCase
from examiner.casefile import bench_verbs, case_verbs, examiner_verbs, exhibit_verbs, item_verbs, review_verbs
from examiner.casefile.blind_copy import read_returned_copy, write_blind_copy
from examiner.casefile.conclusions import (
    Conclusion,
    OpinionScale,
    PropositionPair,
    ScaleStep,
    conclusions,
    usual_pair,
)
from examiner.casefile.opinions import GivenOpinion, OpinionPair, given_opinions, opinion_pairs
from examiner.casefile.records import BenchNote, Exhibit, Settlement
from examiner.casefile.worksheet import WHOLE_CASE, Topic
from examiner.errors import ExaminerError, one_of
from examiner.examination.dates import Period, read_date
from examiner.examination.specimen import Form, Obtained, Pen


@dataclass(frozen=True)
class BroughtIn:
    examiner: str
    changed: bool
    """False where the case held these opinions already."""
    remarks: tuple[str, ...]


class Casework(OpenCase):
    """Wherever a writer can be named, that is needed only if the case or the items leave it open."""

    def set_details(
        self,
        *,
        title: str | None = None,
        number: str | None = None,
        client: str | None = None,
        instructions: str | None = None,
        information: str | None = None,
        limitations: str | None = None,
        reviewer: str | None = None,
        review: str | None = None,
    ) -> None:
        """Set the details that are given. A review is refused until the case has an opinion."""
        texts = {"title": title, "number": number, "client": client, "instructions": instructions}
        texts |= {
            "information": information,
            "limitations": limitations,
            "reviewer": reviewer,
            "review": review,
        }
        self._file.apply(case_verbs.set_details(**{k: v.strip() for k, v in texts.items() if v is not None}))

    def record(
        self,
        *labels: str,
        date: datetime.date | Period | str | None = None,
        source: str | None = None,
        pen: Pen | str | None = None,
        scanner: str | None = None,
        form: Form | str | None = None,
        custody: str | None = None,
        obtained: Obtained | str | None = None,
    ) -> None:
        """Record what is given about items. A date can be text such as "2019-03", or "" for unknown."""
        given: dict[str, object] = {"date": date, "source": source, "scanner": scanner, "custody": custody}
        for name, kind, value in (("pen", Pen, pen), ("form", Form, form), ("obtained", Obtained, obtained)):
            given[name] = None if value is None else one_of(kind, value, name)
        fields = {name: value for name, value in given.items() if value is not None}
        if isinstance(date, str):
            fields["date"] = read_date(date) if date.strip() else None
        self._file.apply(item_verbs.record(self._ids(labels), **fields))

    def set_exhibit(self, number: str, *labels: str, description: str | None = None) -> None:
        """Add an exhibit or describe it anew, and move these items into it."""
        exhibit = exhibit_verbs.numbered(self.state, number) or Exhibit(0, number)
        exhibit = exhibit if description is None else replace(exhibit, description=description)
        self._file.apply(exhibit_verbs.set_exhibit(exhibit, self._ids(labels)))

    def remove_exhibit(self, number: str) -> None:
        """Remove an exhibit. Its items stay."""
        if (exhibit := exhibit_verbs.numbered(self.state, number)) is None:
            raise ExaminerError.of("exhibit.missing", number=number)
        self._file.apply(exhibit_verbs.remove_exhibit(exhibit.id))

    def add_note(self, text: str, *labels: str) -> BenchNote:
        """Add a dated bench note, perhaps about some items."""
        step = self._file.apply(bench_verbs.add_note(text, self.profile.actor, self._ids(labels)))
        assert step is not None
        return step.change.notes[0]

    def edit_note(self, number: int, text: str) -> None:
        self._file.apply(bench_verbs.edit_note(number, text))

    def remove_note(self, number: int) -> None:
        self._file.apply(bench_verbs.remove_note(number))

    def fill_worksheet(
        self,
        topic: str,
        *labels: str,
        answer: str | Sequence[str] | None = None,
        remark: str | None = None,
        writer: str | None = None,
    ) -> None:
        """Answer "complexity" or "line-quality" for items, "adequacy" for a writer, or "instruments"."""
        asked, subjects = one_of(Topic, topic, "topic"), self._ids(labels)
        if bool(labels) != (of_items := asked in (Topic.COMPLEXITY, Topic.LINE_QUALITY)):
            raise ExaminerError.of(
                "argument.topic-needs-labels" if of_items else "argument.topic-takes-no-labels",
                topic=asked.words,
            )
        if not of_items:
            subjects = [self._writer(writer) if asked is Topic.ADEQUACY else WHOLE_CASE]
        answers = [answer] if isinstance(answer, str) else answer
        self._file.apply(bench_verbs.fill_worksheet(asked, subjects, answers, remark))

    def record_impression(self, label: str, text: str) -> None:
        """Record a first impression, which a blind case needs before it shows that item's results."""
        self._file.apply(examiner_verbs.record_impression(self._ids((label,))[0], text))

    @property
    def opinions(self) -> list[GivenOpinion]:
        """Those that have a conclusion. A group's is one."""
        return [each for each in given_opinions(self.state) if each.opinion.conclusion]

    def give_opinion(
        self,
        *labels: str,
        conclusion: str,
        strength: str = "",
        propositions: str | Sequence[str] | None = None,
        reasons: str | None = None,
        observations: str | None = None,
        writer: str | None = None,
    ) -> None:
        """Give one opinion on these items. `propositions` names a ready pair, or is two of your own.

        "supports-first" and "supports-second" take a `strength` from the profile's verbal scale.
        """
        if propositions is None:
            propositions = usual_pair([each.kind for each in self.state.listed() if each.label in labels])
        if isinstance(propositions, str):
            pair, own = one_of(PropositionPair, propositions, "propositions"), []
        else:
            pair, own = PropositionPair.OWN, [each.strip() for each in propositions]
        step = one_of(ScaleStep, conclusion, "conclusion")
        chosen, verbal = Conclusion(step, strength, pair, tuple(own)), self.profile.verbal_scale
        scales = [each for each in OpinionScale if chosen in conclusions(each, verbal, pair, chosen.own)]
        if not scales:
            raise ExaminerError.of(
                "argument.off-scale", conclusion=f"{step} {strength}".strip(), words=verbal.words
            )
        texts = {"reasons": reasons, "observations": observations}
        given = {name: text.strip() for name, text in texts.items() if text is not None}
        items, whose = self._about(labels, writer)
        self._file.apply(examiner_verbs.give_opinion(items, whose, scales[0], chosen, **given))

    def withdraw_opinion(self, *labels: str, writer: str | None = None) -> None:
        """Withdraw the conclusion on these items. The rest of a group keeps it."""
        self._file.apply(examiner_verbs.give_opinion(*self._about(labels, writer), None, None))

    def copy_for_second_examiner(self, path: StrPath) -> None:
        write_blind_copy(self._file, Path(path))

    def bring_in_second_opinion(self, path: StrPath, examiner: str = "") -> BroughtIn:
        """Keep the opinions in a returned blind copy, under the name in its history or the one given."""
        returned = read_returned_copy(self.state, Path(path))
        step = self._file.apply(review_verbs.bring_in(returned, examiner))
        kept = review_verbs.earlier_return(self._file.state, returned)
        assert kept is not None
        return BroughtIn(kept.examiner, step is not None, returned.remarks)

    @property
    def second_opinions(self) -> list[OpinionPair]:
        """Each second examiner's opinions beside the case's own, item by item."""
        return opinion_pairs(self.state)

    def resolve(
        self, *labels: str, settlement: str, text: str, examiner: str | None = None, writer: str | None = None
    ) -> None:
        """Record how a disagreement ended. Name the second examiner where there are several."""
        items, whose = self._about(labels, writer)
        reviews = {
            each.review.id: each.review.examiner
            for each in self.second_opinions
            if each.disputed and each.item.id in items and each.writer.id == whose
            if examiner in (None, each.review.examiner)
        }
        if not reviews:
            raise ExaminerError.of("argument.no-dispute", labels=labels)
        if len(names := sorted(set(reviews.values()))) > 1:
            raise ExaminerError.of("argument.second-examiner", names=names)
        ending = one_of(Settlement, settlement, "settlement")
        for review in reviews:
            self._file.apply(review_verbs.resolve(review, items, whose, ending, text))

    def _about(self, labels: tuple[str, ...], writer: str | None) -> tuple[list[int], int]:
        ids = self._ids(tuple(dict.fromkeys(labels)))
        if not ids:
            raise ExaminerError.of("argument.no-questioned-item")
        named = {whose for each in ids if (whose := self._file.state.items[each].writer)}
        return ids, named.pop() if writer is None and len(named) == 1 else self._writer(writer)
