"""What the log says of each step: an id with named fields in the case, and a sentence when it is shown."""

from dataclasses import dataclass, field

from examiner.casefile.conclusions import Conclusion
from examiner.wording.english import TEXTS
from examiner.wording.phrases import first_names, say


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
        if f"event.{self.action}" not in TEXTS:
            raise ValueError(f"the action {self.action} is unknown")

    def __str__(self) -> str:
        parts, fields = list(map(str, self.parts)), dict(self.fields)
        if fields.get("description") == "":
            fields["description"] = say("event-field.no-description")
        names = first_names(self.names) or say("event-field.whole-case")
        return say(
            f"event.{self.action}",
            **fields,
            names=names,
            parts="; ".join(parts),
            sentences=". ".join(parts),
            conclusion=self.conclusion,
        )


def event(action: str, /, *names: str, **fields: object) -> Event:
    return Event(action, {name: str(value) for name, value in fields.items()}, names)
