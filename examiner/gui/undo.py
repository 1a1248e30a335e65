"""The steps that one window can undo and redo. They are carried out on the write lane, in order."""

from examiner.casefile import case_verbs
from examiner.casefile.case import CaseFile, Done, Verb


class UndoStack:
    def __init__(self, case: CaseFile) -> None:
        self._case = case
        self.past: tuple[Done, ...] = ()
        self.future: tuple[Done, ...] = ()

    def apply(self, verb: Verb) -> Done | None:
        done = self._case.apply(verb)
        if done is not None:
            # Past a step that cannot be undone, Undo would take back something that the user does not expect.
            self.past, self.future = (*self.past, done) if done.inverse else (), ()
        return done

    def undo(self) -> Done | None:
        if not self.past:
            return None
        undone = self._case.apply(case_verbs.undo(self.past[-1]))
        self.past, self.future = self.past[:-1], (*self.future, self.past[-1])
        return undone

    def redo(self) -> Done | None:
        if not self.future:
            return None
        redone = self._case.apply(case_verbs.redo(self.future[-1]))
        self.past, self.future = (*self.past, self.future[-1]), self.future[:-1]
        return redone
