"""The examiner's short worksheet. A stored id must keep its meaning for ever."""

from dataclasses import dataclass
from enum import StrEnum

from examiner.wording.phrases import say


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
        return say(f"topic.{self}")


_ANSWER_IDS = {
    Topic.COMPLEXITY: ("simple", "moderate", "complex"),
    Topic.LINE_QUALITY: ("fluent", "mixed", "slow", "tremulous", "not-assessable"),
    Topic.ADEQUACY: ("adequate", "limited", "inadequate"),
    Topic.INSTRUMENTS: (
        "magnifier",
        "microscope",
        "oblique-light",
        "transmitted-light",
        "spectral",
        "electrostatic",
        "images-only",
    ),
}
ANSWERS = {topic: {each: say(f"answer.{each}") for each in ids} for topic, ids in _ANSWER_IDS.items()}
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
