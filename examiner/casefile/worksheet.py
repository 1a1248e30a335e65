"""The examiner's short worksheet. A stored id must keep its meaning for ever."""

from dataclasses import dataclass
from enum import StrEnum


class Topic(StrEnum):
    COMPLEXITY = "complexity"
    """Of a questioned item."""
    LINE_QUALITY = "line-quality"
    """Of a questioned item."""
    ADEQUACY = "adequacy"
    """Of a writer's references."""
    INSTRUMENTS = "instruments"
    """Used in the case."""

    @property
    def words(self) -> str:
        return _TOPICS[self]


_TOPICS = {
    Topic.COMPLEXITY: "Complexity",
    Topic.LINE_QUALITY: "Line quality",
    Topic.ADEQUACY: "Adequacy of the references",
    Topic.INSTRUMENTS: "Instruments used",
}
ANSWERS = {
    Topic.COMPLEXITY: {"simple": "Simple", "moderate": "Moderately complex", "complex": "Complex"},
    Topic.LINE_QUALITY: {
        "fluent": "Fluent",
        "mixed": "Fluent in part",
        "slow": "Slow or hesitant",
        "tremulous": "Tremulous",
        "not-assessable": "Cannot be assessed",
    },
    Topic.ADEQUACY: {"adequate": "Adequate", "limited": "Limited", "inadequate": "Inadequate"},
    Topic.INSTRUMENTS: {
        "magnifier": "Hand magnifier",
        "microscope": "Stereo microscope",
        "oblique-light": "Oblique light",
        "transmitted-light": "Transmitted light",
        "spectral": "Infrared or ultraviolet imaging",
        "electrostatic": "Electrostatic detection",
        "images-only": "Images only",
    },
}
"""The words of each answer, by its id."""
WHOLE_CASE = 0


@dataclass(frozen=True)
class WorksheetLine:
    """`str` gives its answers and its remark."""

    topic: Topic
    subject: int
    """The id of the item or the writer that the topic is about, or WHOLE_CASE."""
    answers: tuple[str, ...] = ()
    """Ids from ANSWERS. Only the instruments can be several."""
    remark: str = ""
    removed: bool = False

    def __post_init__(self) -> None:
        if unknown := set(self.answers) - ANSWERS[self.topic].keys():
            raise ValueError(f"the answer {min(unknown)} is unknown")

    @property
    def id(self) -> tuple[Topic, int]:
        return self.topic, self.subject

    def __str__(self) -> str:
        answers = ", ".join(ANSWERS[self.topic][answer].lower() for answer in self.answers).capitalize()
        return ". ".join(filter(None, (answers, self.remark)))
