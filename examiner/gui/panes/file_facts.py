"""What an item is in its file, and what that file says about itself."""

from collections.abc import Iterator

from examiner.casefile.records import Item
from examiner.gui.session import Session
from examiner.wording.electronic import facts_text, mark_words
from examiner.wording.phrases import say


def file_facts(session: Session, item: Item | None) -> str:
    """Return plain paragraphs. They are facts of the file, so blind working does not hide them."""
    return "\n\n".join(_paragraphs(session, item)) if item else ""


def _paragraphs(session: Session, item: Item) -> Iterator[str]:
    if reading := session.reading(item):
        yield say("mark.labelled", words=mark_words(reading.origin))
    if item.container:
        yield say("container.kept", name=item.container.name)
    documents = session.examination.documents if session.examination else ()
    yield from (facts_text(each.facts) for each in documents if each.sha256 == item.sha256)
