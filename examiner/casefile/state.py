"""A case at one moment. It is nothing but its history replayed, so the two cannot disagree."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from examiner.casefile.chart_records import CourtChart
from examiner.casefile.history import START, ChainedEntry
from examiner.casefile.records import (
    Annotation,
    BenchNote,
    Change,
    Details,
    Exhibit,
    Impression,
    IssuedReport,
    Item,
    Opinion,
    Options,
    OverruledCheck,
    Resolution,
    SecondOpinion,
    Writer,
)
from examiner.casefile.worksheet import WHOLE_CASE, Topic, WorksheetLine
from examiner.errors import ExaminerError
from examiner.examination.request import Request, Settings
from examiner.examination.specimen import Check, Overruling, Role, Source, in_label_order
from examiner.methods.strokes import Calibration

_UNDOABLE = (
    "writers",
    "items",
    "annotations",
    "opinions",
    "overrulings",
    "exhibits",
    "notes",
    "worksheet",
    "second_opinions",
    "resolutions",
    "charts",
)
_TABLES = (*_UNDOABLE, "impressions", "reports")


@dataclass(frozen=True, eq=False)
class CaseState:
    """The tables hold removed records too; the methods leave them out."""

    details: Details = field(default_factory=Details)
    options: Options = field(default_factory=Options)
    writers: Mapping[int, Writer] = field(default_factory=dict)
    items: Mapping[int, Item] = field(default_factory=dict)
    annotations: Mapping[int, Annotation] = field(default_factory=dict)
    opinions: Mapping[tuple[int, int], Opinion] = field(default_factory=dict)
    overrulings: Mapping[tuple[int, int, Check], OverruledCheck] = field(default_factory=dict)
    charts: Mapping[int, CourtChart] = field(default_factory=dict)
    impressions: Mapping[int, Impression] = field(default_factory=dict)
    reports: Mapping[int, IssuedReport] = field(default_factory=dict)
    exhibits: Mapping[int, Exhibit] = field(default_factory=dict)
    notes: Mapping[int, BenchNote] = field(default_factory=dict)
    worksheet: Mapping[tuple[Topic, int], WorksheetLine] = field(default_factory=dict)
    second_opinions: Mapping[int, SecondOpinion] = field(default_factory=dict)
    resolutions: Mapping[tuple[int, int, int], Resolution] = field(default_factory=dict)
    labels: frozenset[str] = frozenset()
    """Every label ever given."""
    exposed: frozenset[int] = frozenset()
    """The questioned items whose results could at some time be seen."""
    history: tuple[ChainedEntry, ...] = ()
    last_final_entry: int = 0
    """The number of the last entry that cannot be undone. Undo never reaches back past it."""

    @property
    def head(self) -> str:
        return self.history[-1].hash if self.history else START

    def after(self, links: Iterable[ChainedEntry]) -> "CaseState":
        state, links = self, tuple(links)
        for link in links:
            state = state.changed(link.entry.change)
        final = max((link.number for link in links if link.entry.change.final), default=self.last_final_entry)
        return replace(state, history=self.history + links, last_final_entry=final) if links else self

    def as_of(self, head: str) -> "CaseState":
        """Return the case as it stood at one of its history's hashes."""
        return CaseState().after(self.history[: [link.hash for link in self.history].index(head) + 1])

    def changed(self, change: Change) -> "CaseState":
        tables: dict[str, Any] = {
            table: {**getattr(self, table), **{record.id: record for record in records}}
            for table in _TABLES
            if (records := getattr(change, table))
        }
        labels = self.labels.union(change.spent_labels, (item.label for item in change.items))
        details, options = change.details or self.details, change.options or self.options
        state = replace(self, details=details, options=options, labels=labels, **tables)
        if (change.items or change.options) and not options.blind and state.listed(Role.REFERENCE):
            shown = (item.id for item in state.listed(Role.QUESTIONED))
            return replace(state, exposed=self.exposed.union(shown))
        return state

    def inverse(self, change: Change) -> Change | None:
        """Return what would undo the change if it were made now, or None where nothing may."""
        if change.final:
            return None
        tables: dict[str, Any] = {
            table: tuple(
                getattr(self, table).get(record.id) or replace(record, removed=True)
                for record in getattr(change, table)
            )
            for table in _UNDOABLE
        }
        return Change(change.details and self.details, change.options and self.options, **tables)

    def holds(self, change: Change) -> bool:
        """Return whether every record of the change is the current one."""
        return (
            change.details in (None, self.details)
            and change.options in (None, self.options)
            and all(
                getattr(self, table).get(record.id) == record
                for table in _TABLES
                for record in getattr(change, table)
            )
        )

    def listed_writers(self) -> list[Writer]:
        return [writer for writer in self.writers.values() if not writer.removed]

    def listed(self, role: Role | None = None, writer: int | None = None) -> list[Item]:
        """Return the items, excluded ones too, in the order of their labels."""
        items = (
            item
            for item in self.items.values()
            if not item.removed
            and role in (None, item.role)
            and (not writer or item.writer in (None, writer))
        )
        return in_label_order(items)

    def labelled(self, label: str) -> Item | None:
        return next((item for item in self.items.values() if item.label == label and not item.removed), None)

    def listed_exhibits(self) -> list[Exhibit]:
        """Return the exhibits in the order of their numbers, with 2 before 10."""
        exhibits = (each for each in self.exhibits.values() if not each.removed)
        return sorted(exhibits, key=lambda each: re.sub(r"\d+", lambda n: n[0].zfill(12), each.number))

    def exhibit_of(self, item: Item) -> Exhibit | None:
        exhibit = self.exhibits.get(item.exhibit or 0)
        return None if exhibit is None or exhibit.removed else exhibit

    def items_in(self, exhibit: int) -> list[Item]:
        return [item for item in self.listed() if item.exhibit == exhibit]

    def listed_notes(self) -> list[BenchNote]:
        return [note for note in self.notes.values() if not note.removed]

    def worksheet_line(self, topic: Topic, subject: int = WHOLE_CASE) -> WorksheetLine | None:
        line = self.worksheet.get((topic, subject))
        return None if line is None or line.removed or not str(line) else line

    def listed_second_opinions(self) -> list[SecondOpinion]:
        return [each for each in self.second_opinions.values() if not each.removed]

    def annotations_on(self, item: int) -> list[Annotation]:
        """Return those on the page that the item now lies on."""
        return [
            each
            for each in self.annotations.values()
            if each.item == item and not each.removed and each.page in (None, self.items[item].region.page)
        ]

    def opinion(self, item: int, writer: int) -> Opinion | None:
        opinion = self.opinions.get((item, writer))
        return None if opinion is None or opinion.removed else opinion

    @property
    def has_opinion(self) -> bool:
        """Whether a conclusion stands on some item."""
        return any(
            each.conclusion and not (each.removed or self.items[each.item].removed)
            for each in self.opinions.values()
        )

    def overrulings_on(self, item: int, writer: int | None = None) -> list[OverruledCheck]:
        """Return those that stand, in the comparison with one writer or with any."""
        return [
            each
            for each in self.overrulings.values()
            if each.item == item and writer in (None, each.writer) and not each.removed
        ]

    def hides(self, item: Item) -> bool:
        """Return whether the item's results must not be shown yet."""
        return self.options.blind and item.role is Role.QUESTIONED and item.id not in self.impressions

    def check_not_blind(self) -> None:
        """Refuse to give out results while some are hidden."""
        if hidden := [item.label for item in self.listed() if self.hides(item) and not item.excluded]:
            raise ExaminerError.of("impression.needed-first", labels=hidden)

    def request(self, writer: int, source: Callable[[Item], Source], calibration: Calibration) -> Request:
        """Return the comparison of the questioned items with one writer."""
        specimens = tuple(
            item.specimen(
                source(item),
                tuple(Overruling(each.check, each.reason) for each in self.overrulings_on(item.id, writer)),
            )
            for item in self.listed(writer=writer)
            if not item.excluded
        )
        compared = {each.label for each in specimens}
        others = (item for item in self.listed() if item.label not in compared)
        return Request(
            specimens,
            Settings(self.options.variant, self.writers[writer].adopted_c, calibration),
            tuple(item.specimen(source(item)) for item in others),
        )

    def requests(self, source: Callable[[Item], Source], calibration: Calibration) -> dict[Writer, Request]:
        return {each: self.request(each.id, source, calibration) for each in self.listed_writers()}
