"""Offer to add files as handwriting, and add each of their pages."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from examiner.casefile.item_verbs import Arrival
from examiner.errors import UnusableImage
from examiner.examination.handwriting.reading import MOST_PAGES_OF_A_FILE, MOSTLY_TYPE
from examiner.examination.images import Images
from examiner.examination.result import Failure
from examiner.examination.specimen import Role, Source, Specimen
from examiner.formats.decoding import count_pages
from examiner.formats.region import Region
from examiner.gui.arrivals import add_arrivals
from examiner.gui.dialogs.asking import ask_choice
from examiner.gui.jobs import Lane
from examiner.gui.pages import pick_signatures
from examiner.gui.session import Session
from examiner.methods.handwriting.recognition import is_handwriting
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say
from examiner.workers import Progress


def holds_handwriting(images: Images, source: Source) -> bool:
    return is_handwriting(images.scan(source, 1), Region())


def offer_pages(
    window: QWidget,
    session: Session,
    sources: Sequence[Source],
    documents: Sequence[Source],
    role: Role,
    writer: int,
) -> None:
    """Ask about pages that look like handwriting, and then open the `documents` that came with them."""

    def pick(*chosen: Source) -> None:
        if chosen:
            pick_signatures(window, session, chosen, role, writer)

    def as_handwriting() -> None:
        add_pages(session, sources, role, writer)
        pick(*documents)

    answers: list[tuple[str, Callable[[], object]]] = [
        (say("writing-offer.add"), as_handwriting),
        (say("writing-offer.choose-signature"), partial(pick, *sources, *documents)),
    ]
    question = say("writing-offer.question", names=[each.name for each in sources])
    ask_choice(window, say("writing-offer.title"), question, answers, partial(pick, *documents))


def add_pages(session: Session, sources: Sequence[Source], role: Role, writer: int) -> None:
    """Add every page that holds handwriting, and say which do not."""
    reader = session.images.reader

    def read(progress: Progress) -> tuple[list[Arrival], list[Failure]]:
        pages, failures = [], []
        for source in sources:
            try:
                if (count := count_pages(source.read())) > MOST_PAGES_OF_A_FILE:
                    raise UnusableImage.of("unusable.too-many-pages", count=count, limit=MOST_PAGES_OF_A_FILE)
                pages += [(source, Region(page)) for page in range(1, count + 1)]
            except UnusableImage as error:
                failures.append(Failure("", role, source.name, error.phrase))
        specimens = [Specimen(str(number), role, *each) for number, each in enumerate(pages)]
        arrivals = []
        for page, read in zip(pages, reader.each_described(specimens, progress), strict=True):
            # One that is mostly type goes in too, since only an item can be given a box.
            if isinstance(read, Failure) and read.why.id != MOSTLY_TYPE:
                failures.append(read)
            else:
                arrivals.append(Arrival(*page, role, writer, kind=EvidenceKind.HANDWRITING))
        return arrivals, failures

    def add(results: tuple[list[Arrival], list[Failure]]) -> None:
        arrivals, failures = results
        add_arrivals(session, arrivals, [say("label.not-added", failure=each.message) for each in failures])

    session.jobs.submit(Lane.TASK, read, add, label=say("label.reading"))
