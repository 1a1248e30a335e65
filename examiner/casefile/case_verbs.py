"""The changes that can be made to a case's details, writers and settings, and undoing."""

from dataclasses import fields, replace

from examiner.casefile.case import FIRST_WRITER, AppliedStep, Step, Verb
from examiner.casefile.events import Event, event
from examiner.casefile.records import Change, Details, Writer
from examiner.casefile.state import CaseState
from examiner.errors import ExaminerError
from examiner.examination.request import AdoptedC
from examiner.examination.specimen import Role
from examiner.methods.density import Variant


def set_details(**texts: str) -> Verb:
    """Set fields of the case's Details."""

    def verb(state: CaseState) -> Step:
        old, new = state.details, replace(state.details, **texts)
        changed = [
            each.name for each in fields(Details) if getattr(old, each.name) != getattr(new, each.name)
        ]
        if not state.has_opinion and any(getattr(new, name) for name in {"reviewer", "review"} & {*changed}):
            raise ExaminerError.of("review.too-early")
        return Step(event("edited-details", *changed), Change(details=new))

    return verb


def set_variant(variant: Variant) -> Verb:
    chose = event("chose-variant", variant=variant)
    return lambda state: Step(chose, Change(options=replace(state.options, variant=variant)))


def set_blind(blind: bool) -> Verb:
    turned = event("blind-on" if blind else "blind-off")
    return lambda state: Step(turned, Change(options=replace(state.options, blind=blind)))


def _free_name(state: CaseState, name: str) -> str:
    if not name.strip():
        raise ExaminerError.of("writer.unnamed")
    if any(writer.name == name.strip() for writer in state.listed_writers()):
        raise ExaminerError.of("writer.name-taken", name=name.strip())
    return name.strip()


def add_writer(name: str) -> Verb:
    def verb(state: CaseState) -> Step:
        writer = Writer(max(state.writers, default=0) + 1, _free_name(state, name))
        return Step(event("added-writer", writer=writer.name), Change(writers=(writer,)))

    return verb


def name_or_add_writer(name: str) -> Verb:
    """Give the name to a new case's unused first writer, or else add a writer."""

    def verb(state: CaseState) -> Step | None:
        unused = state.listed_writers() == [FIRST_WRITER] and not state.listed(Role.REFERENCE)
        return (rename_writer(FIRST_WRITER.id, name) if unused else add_writer(name))(state)

    return verb


def rename_writer(writer: int, name: str) -> Verb:
    def verb(state: CaseState) -> Step | None:
        old = state.writers[writer]
        if old.name == name.strip():
            return None
        new = replace(old, name=_free_name(state, name))
        return Step(event("renamed-writer", old=old.name, new=new.name), Change(writers=(new,)))

    return verb


def remove_writer(writer: int) -> Verb:
    def verb(state: CaseState) -> Step:
        change = Change(writers=(replace(state.writers[writer], removed=True),))
        _check_writers(state.changed(change))
        return Step(event("removed-writer", writer=state.writers[writer].name), change)

    return verb


def _check_writers(state: CaseState) -> None:
    if not state.listed_writers():
        raise ExaminerError.of("writer.last")
    for item in state.listed():
        if item.writer is not None and state.writers[item.writer].removed:
            name = state.writers[item.writer].name
            raise ExaminerError.of("writer.has-items", label=item.label, name=name)


def adopt_c(writer: int, adopted: AdoptedC | None) -> Verb:
    """Use the examiner's own c for a writer, or with None go back to c_opt."""
    if adopted is not None and not adopted.reason.strip():
        raise ExaminerError.of("adopted-c.no-reason")

    def verb(state: CaseState) -> Step:
        old = state.writers[writer]
        did = event("dropped-c", writer=old.name)
        if adopted is not None:
            did = event("adopted-c", c=f"{adopted.c:.4g}", writer=old.name, reason=adopted.reason)
        return Step(did, Change(writers=(replace(old, adopted_c=adopted),)))

    return verb


def undo(done: AppliedStep) -> Verb:
    """Put back what a step replaced. This adds to the history, as every change does."""
    assert done.inverse is not None
    return _swap(done, done.change, done.inverse, "undid")


def redo(done: AppliedStep) -> Verb:
    assert done.inverse is not None
    return _swap(done, done.inverse, done.change, "redid")


def _swap(done: AppliedStep, expected: Change, wanted: Change, action: str) -> Verb:
    def verb(state: CaseState) -> Step:
        if done.number < state.last_final_entry:
            raise ExaminerError.of("undo.stopped")
        if not state.holds(expected):
            raise ExaminerError.of("undo.outdated")
        _check_writers(state.changed(wanted))
        return Step(Event(action, parts=(done.event,)), wanted)

    return verb
