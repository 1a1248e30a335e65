"""Measure the error rates of handwriting on labelled pages."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from examiner.api.inputs import StrPath
from examiner.errors import ExaminerError
from examiner.examination.handwriting.backgrounds import laboratory_model
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress

if TYPE_CHECKING:
    from examiner.validation.handwriting.rates import WritingStudy


@dataclass(frozen=True)
class HandwritingValidation:
    study: "WritingStudy"

    def as_json(self) -> dict[str, Any]:
        """Return what `examiner validate --kind handwriting --json` prints."""
        return dict(msgspec.to_builtins(self.study))

    def as_markdown(self) -> str:
        from examiner.validation.handwriting.study import as_markdown

        caveat = say("validation.flattering.handwriting")
        return f"{as_markdown(self.study)}\n{caveat}\n"


def validate_handwriting(
    corpora: StrPath | Iterable[StrPath],
    *,
    conditions: Sequence[str] = (),
    full: bool = False,
    writers: int | None = None,
    progress: Progress = no_progress,
) -> HandwritingValidation:
    """Return the error rates on corpora laid out as CORPUS/WRITER/FILE. `full` tests every condition."""
    # Imported here, so that the other commands start without them.
    from examiner.validation.handwriting.corpus import read_writing_corpora
    from examiner.validation.handwriting.study import study_handwriting
    from examiner.validation.handwriting.treatments import TREATMENTS

    if writers is not None and writers < 2:
        raise ExaminerError.of("too-few.writers")
    found = read_writing_corpora(map(Path, [corpora] if isinstance(corpora, str | os.PathLike) else corpora))
    tested = list(TREATMENTS) if full else [name for name in conditions if name != "clean"]
    return HandwritingValidation(study_handwriting(found, laboratory_model(), tested, writers, progress))
