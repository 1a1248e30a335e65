"""The steps that one window can undo and redo. They are carried out on the write lane, in order."""

from examiner.casefile import case_verbs
from examiner.casefile.case import AppliedStep, CaseFile, Verb


class UndoStack:
    def __init__(self, case: CaseFile) -> None:
        self._case = case
        self._past: tuple[AppliedStep, ...] = ()
        self._future: tuple[AppliedStep, ...] = ()

    @property
    def past(self) -> tuple[AppliedStep, ...]:
        return self._still_open(self._past)

    @property
    def future(self) -> tuple[AppliedStep, ...]:
        return self._still_open(self._future)

    def _still_open(self, steps: tuple[AppliedStep, ...]) -> tuple[AppliedStep, ...]:
        """Return the steps since the last issued report or first impression, whichever window made that."""
        return tuple(step for step in steps if step.number > self._case.state.last_final_entry)

    def apply(self, verb: Verb) -> AppliedStep | None:
        done = self._case.apply(verb)
        if done is not None:
            self._past, self._future = (*self._past, done), ()
        return done

    def undo(self) -> AppliedStep | None:
        if not self.past:
            return None
        undone = self._case.apply(case_verbs.undo(self.past[-1]))
        self._past, self._future = self.past[:-1], (*self.future, self.past[-1])
        return undone

    def redo(self) -> AppliedStep | None:
        if not self.future:
            return None
        redone = self._case.apply(case_verbs.redo(self.future[-1]))
        self._past, self._future = (*self.past, self.future[-1]), self.future[:-1]
        return redone
