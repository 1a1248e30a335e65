"""The copy that a second examiner works on, and reading their opinions from it when it comes back."""

import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from examiner.casefile.case import CaseFile, Step
from examiner.casefile.events import event
from examiner.casefile.records import Change, Details, Item, Options, SecondOpinion, Writer
from examiner.casefile.state import CaseState
from examiner.digests import digest
from examiner.errors import ExaminerError
from examiner.examination.specimen import Role
from examiner.formats.region import Region
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress

_LEAST_SHARED = 0.5
"""Two boxes hold the same signature if this share of the smaller lies in the other."""


def write_blind_copy(case: CaseFile, path: Path) -> None:
    """Write a new case with the question and the evidence alone, to be worked blind.

    It is built from nothing, so no byte of anything that is not listed here can be left in it.
    """
    state = case.refresh()
    held = {item.exhibit for item in state.listed()}
    exhibits = {each.id: n for n, each in enumerate((e for e in state.listed_exhibits() if e.id in held), 1)}
    items = tuple(
        replace(
            item,
            id=number,
            name=item.name.removeprefix(f"{item.container.name}/") if item.container else item.name,
            excluded="",
            container=None,  # An email or an archive holds the sender's words too.
            exhibit=exhibits.get(item.exhibit or 0),
            provenance=replace(item.provenance, custody=""),
        )
        for number, item in enumerate(state.listed(), 1)
    )
    change = Change(
        details=Details(state.details.title, state.details.number, instructions=state.details.instructions),
        options=Options(blind=True),
        writers=tuple(Writer(writer.id, writer.name) for writer in state.listed_writers()),
        items=items,
        exhibits=tuple(replace(state.exhibits[old], id=new) for old, new in exhibits.items()),
        spent_labels=tuple(sorted(state.labels - {item.label for item in items})),
        origin=_origin(secrets.token_hex(16), state.head),
    )
    CaseFile.create(
        path, "", Step(event("copied-for-second-examiner"), change, tuple(map(case.source, items)))
    )


def _origin(name: str, head: str) -> str:
    """Return a copy's random name with a digest that tells nothing, but that its own case can recognise."""
    return f"{name}:{digest((name, head))}"


@dataclass(frozen=True)
class ReturnedCopy:
    """A blind copy that has been checked against its case."""

    opinion: SecondOpinion
    """With no id yet."""
    hashes: frozenset[str]
    """Of all its history entries."""
    remarks: tuple[str, ...]
    """On the opinions in it that cannot be brought in."""


def read_returned_copy(state: CaseState, path: Path, progress: Progress = no_progress) -> ReturnedCopy:
    """Return the opinions in a blind copy of this case, once its history and its originals are checked."""
    copy = CaseFile(path, "")
    theirs = copy.state
    sent = theirs.history[0].entry.change if theirs.history else Change()
    then = _as_copied(state, sent.origin, path)
    ours = {item.label: item for item in then.listed()}
    if {item.label: item.sha256 for item in sent.items} != {k: item.sha256 for k, item in ours.items()}:
        raise ExaminerError.of("blind-copy.other-originals", name=path.name)
    originals = {item.sha256: copy.source(item) for item in theirs.listed()}
    for done, source in enumerate(originals.values()):
        progress(done, len(originals))
        source.read()
    same = {
        item.id: ours[item.label].id
        for item in sent.items
        if _is_same(theirs.items[item.id], state.items[ours[item.label].id])
    }
    writers = {writer.id for writer in sent.writers} & {writer.id for writer in state.listed_writers()}
    given = [
        each
        for each in theirs.opinions.values()
        if each.conclusion and not (each.removed or theirs.items[each.item].removed)
    ]
    kept = [
        each
        for each in given
        if each.item in same
        and each.writer in writers
        and state.items[same[each.item]].role is Role.QUESTIONED
        and state.items[same[each.item]].writer in (None, each.writer)
    ]
    remarks = tuple(
        say(
            "blind-copy.opinion-left-out",
            label=theirs.items[each.item].label,
            writer=theirs.writers[each.writer].name,
        )
        for each in given
        if each not in kept
    )
    if not kept:
        raise ExaminerError.of("blind-copy.no-opinion", name=path.name, remarks=remarks)
    entries = [link.entry for link in theirs.history if link.entry.change.opinions]
    authors = ", ".join(dict.fromkeys(entry.actor for entry in entries))
    used = [item for item in theirs.listed(Role.REFERENCE) if not item.excluded]
    shared = [
        same[each.id] for each in used if each.id in same and state.items[same[each.id]].writer == each.writer
    ]
    opinion = SecondOpinion(
        id=0,
        examiner=authors,
        date=entries[-1].time.astimezone().date(),
        head=theirs.head,
        opinions=tuple(
            replace(each, item=same[each.item], group=tuple(same[n] for n in each.group if n in same))
            for each in kept
        ),
        impressions=tuple(replace(each, id=same[n]) for n, each in theirs.impressions.items() if n in same),
        origin=sent.origin,
        recorded_by=authors,
        references=tuple(shared),
        own_references=len(used) - len(shared),
    )
    return ReturnedCopy(opinion, frozenset(link.hash for link in theirs.history), remarks)


def _as_copied(state: CaseState, origin: str, path: Path) -> CaseState:
    """Return the case as it stood when the copy with this origin was made."""
    if not origin:
        raise ExaminerError.of("blind-copy.unmarked", name=path.name)
    if origin == state.history[0].entry.change.origin:
        raise ExaminerError.of("blind-copy.itself", name=path.name)
    name = origin.partition(":")[0]
    for link in reversed(state.history):
        if _origin(name, link.hash) == origin:
            return state.as_of(link.hash)
    raise ExaminerError.of("blind-copy.of-another-case", name=path.name)


def _is_same(theirs: Item, ours: Item) -> bool:
    """Return whether both still are the same signature, in the same role."""
    return (
        not (theirs.removed or ours.removed)
        and (theirs.sha256, theirs.role, theirs.region.page) == (ours.sha256, ours.role, ours.region.page)
        and _overlap(theirs.region, ours.region)
    )


def _overlap(one: Region, other: Region) -> bool:
    return one.box is None or other.box is None or one.box.share_with(other.box) >= _LEAST_SHARED
