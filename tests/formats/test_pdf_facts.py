import io

import pikepdf
import pytest

from examiner.formats.decoding import document_facts
from examiner.formats.document_facts import SignatureField
from examiner.wording.electronic import fact_rows
from tests.formats.containers import noise, pdf, saved, stream
from tests.formats.signed_pdfs import SIZE, TEXT, revised

INFO = "<</Producer(Maker 1.0)/Creator(Word)/CreationDate(D:20240301101500+01'00')/ModDate(%s)>>"
FIRST = pdf(SIZE, TEXT, [INFO % "D:20240302"], trailer="/Info 4 0 R", pages=2)


def rewritten(change=lambda document: None, **options):
    out = io.BytesIO()
    with pikepdf.open(io.BytesIO(FIRST)) as document:
        change(document)
        document.save(out, **options)
    return out.getvalue()


def test_the_producer_and_dates_are_as_stated():
    assert dict(fact_rows(document_facts(FIRST))) == {
        "Producer": "Maker 1.0",
        "Made with": "Word",
        "Created": "2024-03-01 10:15:00+01:00",
        "Modified": "2024-03-02",
        "Later revisions": "None",
        "Signature fields": "None",
    }
    assert (
        document_facts(pdf(SIZE, TEXT, [INFO % "last week"], trailer="/Info 4 0 R")).modified == "last week"
    )
    assert document_facts(pdf(SIZE, TEXT)).producer == ""
    assert document_facts(saved(noise(), "PNG")) is None


def test_xmp_stands_in_for_missing_entries():
    def to_xmp(document):
        with document.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as xmp:
            xmp["pdf:Producer"] = "Newer 2.0"
        del document.docinfo

    assert document_facts(rewritten(to_xmp)).producer == "Newer 2.0"


@pytest.mark.parametrize(
    "data",
    [
        rewritten(linearize=True),
        revised(FIRST, {}, "/Info 4 0 R"),
        pdf(SIZE, TEXT, [stream("", FIRST)]),
        rewritten(encryption=pikepdf.Encryption(owner="x")),
    ],
    ids=["laid out for the web", "ended twice as by Word", "with a PDF inside", "restricted"],
)
def test_a_file_saved_once_has_no_later_revision(data):
    assert [each.size for each in document_facts(data).revisions] == [len(data)]


def test_a_later_revision_says_which_page_changed():
    page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 432 288]/Contents 7 0 R>>"
    objects = {4: INFO % "D:20250101120000Z00'00'", 6: page, 7: stream("", b"0 0 m 9 9 l S")}
    first, second = document_facts(revised(FIRST, objects, "/Info 4 0 R")).revisions
    assert (first.size, first.modified, first.changed_pages) == (len(FIRST), "2024-03-02", ())
    assert (second.modified, second.changed_pages) == ("2025-01-01T12:00:00+00:00", (2,))


def test_signature_fields_are_listed_with_what_follows_them():
    value = (
        "<</Name(Ann Holt)/M(D:20240301)/SubFilter/adbe.pkcs7.detached/Contents<00>/ByteRange[0 9 20 %5d]>>"
    )
    objects = [
        "<</Subtype/Widget/FT/Sig/T(Tenant)/Rect[9 9 99 50]/V 5 0 R>>",
        value % 0,
        "<</FT/Sig/T(Witness)/Kids[7 0 R]>>",
        "<</T(One)/Parent 6 0 R>>",
        "<</Subtype/Widget/FT/Tx/T(Date)/Rect[9 9 99 50]>>",
    ]
    data = pdf(
        SIZE, TEXT, objects, page="/Annots[4 0 R 8 0 R]", catalog="/AcroForm<</Fields[4 0 R 6 0 R 8 0 R]>>"
    )
    data = data.replace((value % 0).encode(), (value % (len(data) - 20)).encode())
    assert document_facts(data).signature_fields == (
        SignatureField(
            "Tenant", 1, True, "Ann Holt", "2024-03-01", format="adbe.pkcs7.detached", bytes_after=0
        ),
        SignatureField("Witness.One", None, False),
    )
    later = revised(data, {3: stream("", b"")})
    assert f"{len(later) - len(data)} bytes of the file follow" in fact_rows(document_facts(later))[-2][1]
