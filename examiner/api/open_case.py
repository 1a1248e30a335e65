"""What the parts of `Case` share: the file, and finding its items and writers by name."""

from pathlib import Path

from examiner.api.inputs import StrPath
from examiner.casefile import case_verbs
from examiner.casefile.case import CaseFile
from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile


class OpenCase:
    def __init__(self, path: StrPath, profile: Profile | None = None) -> None:
        """Open a case. The saved profile is the default."""
        self.profile = profile or Profile.load()
        self._file = CaseFile(Path(path), self.profile.actor)
        self._pipeline = Pipeline()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def state(self) -> CaseState:
        """The details, writers, items, opinions, reports and history as they now stand."""
        return self._file.refresh()

    @property
    def items(self) -> list[Item]:
        return self.state.listed()

    def _ids(self, labels: tuple[str, ...]) -> list[int]:
        ids = {item.label: item.id for item in self.items}
        if missing := [label for label in labels if label not in ids]:
            raise ExaminerError.of("argument.no-item", name=self.path.name, labels=missing)
        return [ids[label] for label in labels]

    def _writer(self, name: str | None, create: bool = False) -> int:
        writers = {writer.name: writer.id for writer in self.state.listed_writers()}
        if name is None and len(writers) == 1:
            return next(iter(writers.values()))
        if name is not None and name.strip() in writers:
            return writers[name.strip()]
        if name is None or not create:
            raise ExaminerError.of("argument.writer", writers=writers)
        self._file.apply(case_verbs.name_or_add_writer(name))
        return self._writer(name)
