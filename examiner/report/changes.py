"""Which opinions have changed since a report was issued."""

from examiner.casefile.conclusions import Conclusion, in_a_sentence
from examiner.casefile.opinions import questioned_pairs
from examiner.casefile.records import IssuedReport, Opinion
from examiner.casefile.state import CaseState
from examiner.report.prose import clipped, each_of, label_list
from examiner.report.subjects import NAME_LENGTH
from examiner.wording.phrases import say


def changes_since(report: IssuedReport, now: CaseState) -> list[str]:
    """Return a sentence for each change of opinion. Items that changed alike share one."""
    then = now.as_of(report.head)
    before, after = _concluded(then), _concluded(now)
    changes: dict[tuple[str, int, Conclusion | None, Conclusion | None], list[str]] = {}
    for item, writer in {**before, **after}:
        old, new = before.get((item, writer)), after.get((item, writer))
        if kind := _kind_of_change(old, new):
            alike = kind, writer, old.conclusion if old else None, new.conclusion if new else None
            changes.setdefault(alike, []).append((now if new else then).items[item].label)
    sentences = []
    for (kind, writer, earlier, _), labels in changes.items():
        name = clipped((then if earlier else now).writers[writer].name, NAME_LENGTH)
        was = in_a_sentence(earlier, name, each_of(labels)) if earlier else ""
        sentences.append(say(f"change.{kind}", items=label_list(labels), writer=name, was=was))
    return sentences


def _concluded(state: CaseState) -> dict[tuple[int, int], Opinion]:
    opinions = (state.opinion(item.id, writer.id) for item, writer in questioned_pairs(state))
    return {each.id: each for each in opinions if each and each.conclusion}


def _kind_of_change(old: Opinion | None, new: Opinion | None) -> str:
    if not (old and new):
        return "new" if new else "withdrawn"
    if old.conclusion != new.conclusion:
        return "conclusion"
    return "reasons" if (old.reasons, old.observations) != (new.reasons, new.observations) else ""
