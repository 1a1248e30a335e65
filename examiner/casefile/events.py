"""What the log says of each step: an id with named fields in the case, and a sentence when it is shown."""

from dataclasses import dataclass, field

from examiner.casefile.conclusions import Conclusion

_MOST_NAMED = 12
_SENTENCES = {
    "format-1": "{text}",
    "several": "{sentences}",
    "undid": "Undid: {parts}",
    "redid": "Redid: {parts}",
    "created": "Created the case",
    "created-from-sample": "Created the case from a synthetic sample",
    "copied-for-second-examiner": "Copied the evidence for a second examiner",
    "edited-details": "Edited the case's {names}",
    "chose-variant": "Chose the {variant} variant of the ink density method",
    "blind-on": "Turned blind working on",
    "blind-off": "Turned blind working off",
    "added-writer": "Added the writer {writer}",
    "renamed-writer": "Renamed the writer {old} to {new}",
    "removed-writer": "Removed the writer {writer}",
    "adopted-c": "Adopted c = {c} for {writer}: {reason}",
    "dropped-c": "Went back to c_opt for {writer}",
    "added-items": "Added {names}",
    "removed-items": "Removed {names}",
    "excluded": "Excluded {names}: {reason}",
    "included": "Included {names} again",
    "assigned": "Made {names} {role} for {writer}",
    "assigned-to-all": "Made {names} {role} for every writer",
    "relabelled": "{old} is now {new}",
    "recorded": "Recorded for {names}: {parts}",
    "field-set": "{field}: {value}",
    "field-cleared": "{field}: unknown",
    "set-resolution": "Set the resolution of {names} to {dpi} dpi",
    "cleared-resolution": "Set the resolution of {names} as the file gives it",
    "edited-region": "Edited {item}: {parts}",
    "region-box": "page {page}, box {box}",
    "region-whole": "page {page}, the whole image",
    "region-turn": "turned {degrees}°",
    "region-dpi": "resolution set to {dpi} dpi",
    "region-file-dpi": "resolution as the file gives it",
    "region-colour": "ink colour picked as RGB {colour}",
    "region-automatic-colour": "ink colour automatic",
    "region-brush": "brush strokes: {erasing} erasing, {restoring} restoring",
    "mended-page.leave-out": "Left the box {box} of {item} out of its handwriting",
    "mended-page.take-in": "Took the box {box} of {item} into its handwriting",
    "mended-page.one-line": "Made the box {box} of {item} one line",
    "mended-page.one-word": "Made the box {box} of {item} one word",
    "forgot-mends": "Dropped the corrections to the lines and words of {item}",
    "overruled": "Overruled the check {check} on {item} for {writer}: {reason}",
    "withdrew-overruling": "Withdrew the overruling of the check {check} on {item} for {writer}",
    "added-annotation": "Added {shape} {number} on {item}, a {category}",
    "edited-annotation": "Edited {shape} {number} on {item}, a {category}",
    "removed-annotation": "Removed {shape} {number} on {item}, a {category}",
    "added-chart": "Added chart {number}, {title}",
    "edited-chart": "Edited chart {number}, {title}",
    "removed-chart": "Removed chart {number}, {title}",
    "blind-impression": "Recorded a first impression of {item}, before its results could be seen",
    "informed-impression": "Recorded a first impression of {item}, after its results could be seen",
    "gave-opinion": "Gave the opinion on {item} and {writer}: {conclusion}",
    "withdrew-opinion": "Withdrew the opinion on {item} and {writer}",
    "edited-opinion": "Edited the {names} on {item} and {writer}",
    "added-exhibit": "Added exhibit {number}: {description}",
    "edited-exhibit": "Edited exhibit {number}: {description}",
    "removed-exhibit": "Removed exhibit {number}",
    "put-in-exhibit": "Put {names} in exhibit {number}",
    "took-out-of-exhibit": "Recorded that no exhibit holds {names}",
    "made-exhibits": "Put {names} in an exhibit for each file",
    "added-note": "Added bench note {number}",
    "edited-note": "Edited bench note {number}",
    "removed-note": "Removed bench note {number}",
    "filled-worksheet": "Filled in the worksheet's {topic} for {names}",
    "brought-in-second-opinion": "Brought in the second opinion of {examiner} on {names}, head hash {head}",
    "resolved": "Recorded how the disagreement with {examiner} on {names} ended: {settlement}",
    "issued-report": "Issued report {number}, SHA-256 {sha256}",
}
"""By id. Stored cases use every one, so none may be removed, change its meaning or gain a field."""


@dataclass(frozen=True)
class Event:
    """`str` gives its sentence."""

    action: str
    fields: dict[str, str] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    """The items or the fields that it is about."""
    parts: tuple["Event", ...] = ()
    conclusion: Conclusion | None = None

    def __post_init__(self) -> None:
        if self.action not in _SENTENCES:
            raise ValueError(f"the action {self.action} is unknown")

    def __str__(self) -> str:
        parts = list(map(str, self.parts))
        return _SENTENCES[self.action].format(
            **self.fields,
            names=first_names(self.names),
            parts="; ".join(parts),
            sentences=". ".join(parts),
            conclusion=self.conclusion,
        )


def event(action: str, /, *names: str, **fields: object) -> Event:
    return Event(action, {name: str(value) for name, value in fields.items()}, names)


def first_names(names: tuple[str, ...]) -> str:
    """Return a list that stays short: "K1, K2 … and 30 more"."""
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
