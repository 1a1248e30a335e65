"""The open case, what is chosen in it, and its results. Every pane shows this and changes it through this."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from examiner.casefile import kept_results
from examiner.casefile.case import AppliedStep, CaseFile, Verb
from examiner.casefile.records import Item
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.examination.profile import Profile
from examiner.examination.request import Request
from examiner.examination.result import Examination, Finding, Reading
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Role, Specimen
from examiner.gui.jobs import Jobs, Lane
from examiner.gui.undo import UndoStack
from examiner.methods.strokes import Calibration
from examiner.notices import Notice
from examiner.report.dossier import Dossier
from examiner.wording.phrases import say
from examiner.workers import Progress

_EXAMINE, _KEEP, _REFRESH = "examine", "keep", "refresh"


def _let_go(findings: list[Finding], progress: Progress) -> None:
    """Free them one at a time. A large batch, freed at once, would hold every thread."""
    while findings:
        findings.pop()


class Session(QObject):
    """`examination` is always that of `state` and `writer`, or None: a stale one is never held."""

    updated = Signal()
    told = Signal(str)
    """A passing remark, for the status bar."""
    warned = Signal(str)
    """Something that the user must see."""
    opened = Signal()
    """Another case, or none, is now open."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.warned)
        self.profile = Profile()
        self.calibration: Calibration | None = None
        self.examination: Examination | None = None
        self._reset(None)

    def _reset(self, case: CaseFile | None) -> None:
        self.case = case
        self.read_only = case is not None and case.store.read_only
        self.undo_stack = UndoStack(case) if case else None
        self._pipeline = Pipeline()
        self.images = Images(self._pipeline)
        self.state = CaseState()
        self.writer = 0
        self.request: Request | None = None
        self.sizing = Sizing()
        self.stopped = ""
        """Why there is no examination and none is coming."""
        self.selected: tuple[int, ...] = ()
        self._items: list[Item] = []
        self._shown: list[int | None] = [None, None]
        self._set_examination(None)

    def set_profile(self, profile: Profile) -> None:
        self.profile = profile
        try:
            self.calibration = profile.calibration()
        except ExaminerError as error:
            self.calibration = None
            self.warned.emit(say("session.no-calibration", error=error))
        if self.case is not None:
            self.case.actor = profile.actor
            self._take(self.state)

    def set_case(self, case: CaseFile | None) -> None:
        self.jobs.cancel_all()
        self._reset(case)
        self.opened.emit()
        self._take(case.state if case else self.state)

    @property
    def editable(self) -> bool:
        return self.case is not None and not self.read_only

    # Changing the case

    def apply(
        self,
        verb: Verb,
        then: Callable[[AppliedStep | None], None] | None = None,
        refused: Callable[[str], None] | None = None,
    ) -> None:
        """Carry out a verb off the UI thread. `then` runs once it is on disk and shown.

        The cause of a failure goes to `refused`, or else to the window's warning bar.
        """
        if self.undo_stack:
            self._write(partial(self.undo_stack.apply, verb), then, refused)

    def undo(self) -> None:
        if self.undo_stack:
            self._write(self.undo_stack.undo)

    def redo(self) -> None:
        if self.undo_stack:
            self._write(self.undo_stack.redo)

    def refresh(self) -> None:
        """Take in what was changed from elsewhere."""
        if case := self.case:

            def refreshed(state: CaseState) -> None:
                if case is self.case and case.state.head != self.state.head:
                    self._take(case.state)

            self.jobs.submit(Lane.WRITE, lambda progress: case.refresh(), refreshed, name=_REFRESH)

    def _write(
        self,
        work: Callable[[], AppliedStep | None],
        then: Callable[[AppliedStep | None], None] | None = None,
        refused: Callable[[str], None] | None = None,
    ) -> None:
        case = self.case
        assert case is not None

        def written(done: AppliedStep | None) -> None:
            if case is self.case:
                self._take(case.state)
                if done:
                    self.told.emit(done.summary)
                if then:
                    then(done)

        def failed(message: str) -> None:
            (refused or self.warned.emit)(message)
            if case is self.case:
                self._take(case.state)

        self.jobs.submit(Lane.WRITE, lambda progress: work(), written, failed=failed)

    # What is chosen

    def choose_writer(self, writer: int) -> None:
        self.writer = writer
        self._take(self.state)

    def items(self, role: Role | None = None) -> list[Item]:
        """Return the current writer's items."""
        return [item for item in self._items if role in (None, item.role)]

    def shown(self, side: int) -> Item | None:
        """Return the item in the upper (0) or the lower (1) pane."""
        number = self._shown[side]
        return None if number is None else self.state.items[number]

    def show(self, item: Item, side: int | None = None) -> None:
        """Put an item in a pane: by default a questioned one above, and any other below."""
        self._shown[int(item.role is not Role.QUESTIONED) if side is None else side] = item.id
        self.updated.emit()

    def select(self, ids: Iterable[int]) -> None:
        self.selected = tuple(ids)
        self.updated.emit()

    def chosen(self) -> list[Item]:
        """Return the items that an action applies to: the selected ones, or else the one being shown."""
        if self.selected:
            return [self.state.items[number] for number in self.selected]
        item = self.shown(0) or self.shown(1)
        return [item] if item else []

    def specimen(self, item: Item) -> Specimen:
        assert self.case is not None
        return item.specimen(self.case.source(item))

    # Results

    def finding(self, item: Item | None) -> Finding | None:
        """Return the item's results, unless they are not ready or are hidden for blind working."""
        return None if item is None or self.state.hides(item) else self._findings.get(item.label)

    def page_finding(self, item: Item | None) -> PageFinding | None:
        """Likewise, for a page of handwriting."""
        found = self.examination.handwriting if self.examination else None
        return None if item is None or found is None or self.state.hides(item) else found.finding(item.label)

    def reading(self, item: Item | None) -> Reading | None:
        return None if item is None else self._readings.get(item.label)

    def notices(self, item: Item) -> tuple[Notice, ...]:
        """Return the warnings about an item, with the reason that its ratio is withheld."""
        if finding := self.finding(item) or self.page_finding(item):
            return tuple(dict.fromkeys(filter(None, (*finding.warnings, finding.ratio_withheld))))
        reading = self.reading(item)
        return reading.notices if reading else ()

    def failure(self, item: Item) -> str:
        """Return why the item could not be measured, if it could not."""
        return self._failures.get(item.label, "")

    def compiling(self, case: CaseFile) -> Callable[[Progress], Dossier]:
        """Return the work of examining the whole case for a report."""
        return partial(Dossier.of_case, case, self.profile, self._pipeline)

    def cancel(self) -> None:
        """Stop the work that the status bar shows."""
        if (job := self.jobs.shown) and job.lane is not Lane.WRITE:
            job.cancelled = True
            self.jobs.activity.emit()
            if job.name == _EXAMINE:
                self._stop(say("session.cancelled"))

    def examine(self) -> None:
        """Examine the current request. A result stored for exactly this request shows meanwhile."""
        case, request, writer, pipeline = self.case, self.request, self.writer, self._pipeline
        if case is None or request is None:
            return
        self.stopped = ""

        def keep(packed: bytes) -> None:
            work = lambda progress: kept_results.keep(case.store, writer, request, packed)  # noqa: E731
            # It only makes the next opening quicker, so a full disk need not be told of here.
            self.jobs.submit(Lane.WRITE, work, failed=lambda message: None)

        def examined(examination: Examination) -> None:
            self._show_result(examination)
            if not self.read_only:
                self.jobs.submit(Lane.EXAMINE, partial(kept_results.pack, examination), keep, name=_KEEP)

        def recompute(kept: Examination | None) -> None:
            work, label = (
                partial(pipeline.examine, request),
                say("session.confirming") if kept else say("session.examining"),
            )
            self.jobs.submit(Lane.EXAMINE, work, examined, name=_EXAMINE, label=label, failed=self._stop)
            self._show_result(kept)

        self.jobs.cancel(_KEEP)
        self.jobs.submit(
            Lane.EXAMINE,
            lambda progress: kept_results.kept(case.store, writer, request, progress),
            recompute,
            name=_EXAMINE,
            label=say("session.examining"),
            failed=lambda message: recompute(None),
        )
        self.updated.emit()

    def _show_result(self, examination: Examination | None) -> None:
        if examination is not None:
            self._set_examination(examination)
            self.sizing = examination.sizing
            self.updated.emit()

    def _stop(self, why: str) -> None:
        self.stopped = why
        self.updated.emit()

    def _set_examination(self, examination: Examination | None) -> None:
        if self.examination is not None:
            let_go = partial(_let_go, list(self.examination.findings))
            QTimer.singleShot(0, self, lambda: self.jobs.submit(Lane.EXAMINE, let_go))
        self.examination = examination
        self.results = object()
        """A new token whenever `examination` changes, which is cheaper to compare than it is."""
        self._findings = {each.label: each for each in examination.findings} if examination else {}
        self._readings = examination.readings if examination else {}
        self._failures = {each.label: each.message for each in examination.failures} if examination else {}

    def _take(self, state: CaseState) -> None:
        """Move to a state of the case, dropping whatever does not belong to it."""
        self.state = state
        writers = [writer.id for writer in state.listed_writers()]
        self.writer = self.writer if self.writer in writers else next(iter(writers), 0)
        self._items = state.listed(writer=self.writer)
        present = {item.id for item in self._items}
        self.selected = tuple(number for number in self.selected if number in present)
        for side, role in enumerate((Role.QUESTIONED, Role.REFERENCE)):
            if self._shown[side] not in present:
                self._shown[side] = next((item.id for item in self.items(role)), None)
        request = None
        if self.case is not None and self.calibration is not None:
            request = state.request(self.writer, self.case.source, self.calibration)
        outdated = request is None or self.request is None or request.key != self.request.key
        self.request = request
        if outdated:
            self.jobs.cancel(_EXAMINE)
            self._set_examination(None)
            self.stopped = "" if self.calibration else say("session.unreadable-calibration")
            self.examine()
        self.updated.emit()
