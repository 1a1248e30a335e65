"""Choose the words for what a mark is and for a PDF's facts, for the window, the terminal and the report."""

from collections.abc import Iterator

from examiner.examination.mark_origin import MarkOrigin, typed_words
from examiner.formats.composition import MarkKind
from examiner.formats.document_facts import PdfFacts, SignatureField
from examiner.wording.phrases import say

PDF_CAVEAT = say("pdf.caveat")


def mark_words(origin: MarkOrigin) -> str:
    """Return what the mark is. Other places of a picture are left to the notice `same-picture`."""
    return " ".join(_mark_sentences(origin))


def _mark_sentences(origin: MarkOrigin) -> Iterator[str]:
    picture, note = origin.picture, origin.annotation
    if origin.kind is MarkKind.TYPED_TEXT:
        yield say("mark.typed-text", words=typed_words(origin.typed))
    else:
        yield say("mark.picture-over-scan" if picture and picture.over_scan else f"mark.{origin.kind}")
    if origin.repeats_a_letter:
        yield say("mark.repeats-a-letter")
    if picture:
        text_id = "mark.pixels-and-dpi" if picture.dpi else "mark.pixels"
        yield say(text_id, columns=picture.columns, rows=picture.rows, dpi=picture.dpi or 0)
        if origin.also_in == ():
            yield say("mark.nowhere-else")
    if note and note.subtype == "Widget":
        yield say("mark.in-field", details=_stated(name=note.author, date=_date(note.date)))
    elif note:
        details = _stated(author=note.author, date=_date(note.date))
        yield say("mark.in-annotation", subtype=note.subtype, details=details)


def fact_rows(facts: PdfFacts) -> list[tuple[str, str]]:
    """Return a PDF's facts as names and values."""
    stated = {
        "producer": facts.producer,
        "creator": facts.creator,
        "created": _date(facts.created),
        "modified": _date(facts.modified),
    }
    rows = [(say(f"pdf.{name}"), value or say("pdf.not-stated")) for name, value in stated.items()]
    later = len(facts.revisions) + facts.earlier_revisions - 1
    count = say("pdf.revisions-unknown") if later < 0 else str(later) if later else say("pdf.none")
    rows += [(say("pdf.revisions"), count), *(_revision_rows(facts) if later > 0 else ())]
    fields = [(say("pdf.field"), _field_words(each)) for each in facts.signature_fields]
    return rows + (fields or [(say("pdf.fields"), say("pdf.none"))])


def facts_text(facts: PdfFacts) -> str:
    """Return the facts a line each, and then what they are worth."""
    return "\n".join([*(f"{name}: {value}" for name, value in fact_rows(facts)), "", PDF_CAVEAT])


def _revision_rows(facts: PdfFacts) -> Iterator[tuple[str, str]]:
    pairs = zip(facts.revisions[:1] + facts.revisions, facts.revisions, strict=False)
    for number, (before, each) in enumerate(pairs, facts.earlier_revisions + 1):
        changes = (
            [say("pdf.changed-pages", pages=[*map(str, each.changed_pages)])] if each.changed_pages else []
        )
        changes += [say("pdf.page-count", before=before.pages, after=each.pages)] * (
            before.pages != each.pages
        )
        details = _stated(date=_date(each.modified), producer=each.producer)
        words = say("pdf.revision-facts", size=each.size, details=details, changes=" ".join(changes))
        yield say("pdf.revision", number=number), words


def _field_words(field: SignatureField) -> str:
    place = say(
        "pdf.field-on-page" if field.page else "pdf.field-hidden", name=field.name, page=field.page or 0
    )
    if not field.signed:
        return say("pdf.field-empty", field=place)
    after = field.bytes_after
    reach = "" if after is None else say("pdf.reach-part" if after else "pdf.reach-whole", count=after)
    details = _stated(
        signer=field.signer,
        date=_date(field.date),
        reason=field.reason,
        location=field.location,
        format=field.format,
    )
    return say("pdf.field-signed", field=place, details=details, reach=reach)


def _stated(**values: str) -> str:
    return "".join(say(f"stated.{name}", value=value) for name, value in values.items() if value)


def _date(iso: str) -> str:
    return f"{iso[:10]} {iso[11:]}" if iso[10:11] == "T" else iso
