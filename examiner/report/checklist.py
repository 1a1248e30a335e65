"""What to look at before a report is issued. An open point never forbids issuing."""

import re
from dataclasses import dataclass

from examiner.casefile.opinions import opinion_pairs, questioned_pairs
from examiner.casefile.staleness import later_changes, review_is_stale
from examiner.casefile.state import CaseState
from examiner.examination.profile import Profile
from examiner.examination.specimen import Form, Role
from examiner.report.prose import label_list
from examiner.wording.phrases import say, series

_UNNAMED = re.compile(r"(writer\s*\d*)?", re.IGNORECASE)


@dataclass(frozen=True)
class ChecklistPoint:
    code: str
    """Stable, for programs."""
    open: bool
    message: str
    """What is lacking, or else what is in order."""


def checklist(state: CaseState, profile: Profile) -> list[ChecklistPoint]:
    """Return every point, whether it is open or in order."""
    items = [item for item in state.listed() if not item.excluded and item.role is not Role.SIMULATION]
    given = [
        (item, opinion)
        for item, writer in questioned_pairs(state)
        if (opinion := state.opinion(item.id, writer.id)) and opinion.conclusion
    ]
    concluded = {item.id for item, _ in given}
    writers = [each for each in state.listed_writers() if state.listed(Role.REFERENCE, each.id)]
    has_review = state.listed_second_opinions() or state.details.review.strip()
    lacking: dict[str, str | bool] = {
        "no-examiner": not profile.examiner.strip(),
        "no-question": not state.details.instructions.strip(),
        "unnamed-writer": series(
            [f"“{each.name}”" for each in writers or state.listed_writers() if _UNNAMED.fullmatch(each.name)]
        ),
        "form-unrecorded": label_list(item.label for item in items if item.provenance.form is Form.UNKNOWN),
        "no-opinion": label_list(
            item.label for item in items if item.role is Role.QUESTIONED and item.id not in concluded
        ),
    }
    if given:
        lacking["no-reasons"] = label_list(item.label for item, each in given if not each.reasons.strip())
        lacking["stale-opinion"] = label_list(
            item.label for item, each in given if later_changes(state, item, each)
        )
    lacking["no-review"] = not has_review
    if state.details.review.strip():
        lacking["stale-review"] = review_is_stale(state)
    if state.listed_second_opinions():
        lacking["unresolved"] = label_list(
            each.item.label for each in opinion_pairs(state) if each.unresolved
        )
    return [
        ChecklistPoint(code, bool(which), say(f"checklist.{code}" + ("" if which else ".done"), which=which))
        for code, which in lacking.items()
    ]
