"""Share a plan out among a corpus's writers: who is tried in which setting, and on which files."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple, TypeVar

from examiner.validation.conditions import CONDITIONS, Arrangement, seeded
from examiner.validation.corpus import Corpus
from examiner.validation.plan import HEADLINE, Plan, Setting

T = TypeVar("T")

_LONGEST_TURN = 10_000


class Assignment(NamedTuple):
    """One writer's part in one setting."""

    setting: Setting
    writer: int
    step: int
    """It takes one file in so many, of each kind."""

    @property
    def arrangement(self) -> Arrangement:
        arrangements = CONDITIONS[self.setting.condition].arrangements
        return arrangements[_turn(self.setting, f"arrangement {self.writer}") % len(arrangements)]

    def chosen(self, files: Sequence[T]) -> Sequence[T]:
        return _thinned(files, self.step, _turn(self.setting, f"files {self.writer}"))


@dataclass(frozen=True)
class WriterTask:
    corpus: Corpus
    index: int
    """The writer's place in the corpus."""
    assignments: tuple[Assignment, ...]
    """The settings other than the headline, which takes every file of the writer's."""
    thin: int


def schedule(corpus: Corpus, plan: Plan, writer_limit: int | None) -> list[WriterTask]:
    """Return a task for each of the corpus's first writers."""
    writers = range(len(corpus.writers[:writer_limit]))
    assignments: list[list[Assignment]] = [[] for _ in writers]
    for setting, step in () if corpus.casework else plan.work(corpus.reference_count).items():
        if setting != HEADLINE.within(corpus.reference_count):
            for each in _shared_out(setting, step, writers):
                assignments[each.writer].append(each)
    return [WriterTask(corpus, index, tuple(assignments[index]), plan.thin) for index in writers]


def _shared_out(setting: Setting, step: int, writers: range) -> list[Assignment]:
    """Changed references cost as much to enrol as ten files to question, so there the writers are thinned."""
    everyone = [Assignment(setting, writer, step) for writer in writers]
    costly = [each._replace(step=isqrt(step)) for each in everyone if each.arrangement.changes_references]
    cheap = [each for each in everyone if not each.arrangement.changes_references]
    return [*cheap, *_thinned(costly, step // isqrt(step), _turn(setting, "writers"))]


def _turn(setting: Setting, of: str) -> int:
    """It ignores the number of references, so that a condition keeps its files when there are fewer."""
    return int(seeded(f"{setting.condition} {of}").integers(_LONGEST_TURN))


def _thinned(items: Sequence[T], step: int, turn: int) -> Sequence[T]:
    """Return one item in `step`, and never none, in their order. `turn` says where the counting starts."""
    return [item for index, item in enumerate(items) if (index + turn) % len(items) % step == 0]
