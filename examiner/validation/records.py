"""What is kept of each trial. It depends on nothing fitted, and can be pickled and scored again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from examiner.examination.result import Limit
from examiner.methods.density import Variant
from examiner.methods.strokes import Evidence
from examiner.validation.corpus import Corpus
from examiner.validation.plan import Setting


class TrialKind(StrEnum):
    GENUINE = "genuine"
    SIMULATION = "simulation"
    OTHER_WRITER = "other-writer"
    UNNATURAL = "unnatural"
    """The writer's own, in disguise or with the other hand."""
    DOODLE = "doodle"
    STAMP = "stamp"


class FeatureScores(NamedTuple):
    score: float
    within: bool
    families: dict[str, float]


@dataclass(frozen=True, slots=True)
class TrialRecord:
    """One questioned file. A string in place of a result is the code of the reason that it is withheld."""

    number: int
    """The same for this file in every setting."""
    kind: TrialKind
    evidence: Evidence | None = None
    """None where the finding has no score."""
    ratio_withheld: str = ""
    duplicate: bool = False
    """It is too similar to a reference, and was so before any treatment."""
    d_rms: dict[Variant, float] | str = ""
    features: FeatureScores | str = ""
    limits: tuple[Limit, ...] = ()
    file: str = ""
    """Its folder and name, within the corpus."""


@dataclass(frozen=True)
class WriterTrials:
    """One writer in one setting."""

    writer: str
    own_d_rms: dict[tuple[Variant, bool], tuple[float, ...]] = field(default_factory=dict)
    """The references' D_RMS, by variant and by whether each is held out. Empty where density is withheld."""
    trials: list[TrialRecord] = field(default_factory=list)


@dataclass(frozen=True)
class TriedWriter:
    name: str
    settings: dict[Setting, WriterTrials]
    skipped: list[str]
    """A line for each file that could not be used."""


@dataclass(frozen=True)
class TriedCorpus:
    corpus: Corpus
    writers: list[TriedWriter]

    def by_writer(self, setting: Setting) -> list[WriterTrials]:
        """Return every writer's trials in the setting. A writer who was left out of it has none."""
        own = setting.within(self.corpus.reference_count)
        return [each.settings.get(own) or WriterTrials(each.name) for each in self.writers]


def corpora_among(tried: Sequence[TriedCorpus]) -> list[TriedCorpus]:
    """Return all but the casework sets."""
    return [each for each in tried if not each.corpus.casework]
