import hashlib
import json
import sqlite3
import struct
import zipfile
from contextlib import closing

import pytest

import examiner
from examiner.cli import main
from examiner.errors import UnusableImage
from examiner.examination.specimen import Role
from examiner.examination.unpacking import unpack_paths
from examiner.formats import containers
from tests.evidence import png
from tests.formats.containers import noise, saved
from tests.formats.packing import mail, word, zipped

A, B, LOGO = (saved(noise(seed), "PNG") for seed in range(3))
EMF = b"\x01\0\0\0" + bytes(36) + b" EMF"


@pytest.fixture
def opened(tmp_path):
    def open_file(name, data, role=Role.QUESTIONED, inside=""):
        """Return each file's bytes, or why it is refused, by its name; and the remarks."""
        (tmp_path / name).write_bytes(data)
        unpacked, contents = unpack_paths([tmp_path / name / inside], role), {}
        for _, source in unpacked.sources:
            try:
                contents[source.name] = source.read()
            except UnusableImage as error:
                contents[source.name] = str(error)
        return contents, " ".join(unpacked.remarks)

    return open_file


def with_field(archive, offset, value):
    """Overwrite part of the first entry in the archive's directory."""
    at = archive.index(b"PK\x01\x02") + offset
    return archive[:at] + value + archive[at + len(value) :]


def test_a_zip_from_macos_gives_its_pictures_in_natural_order(opened):
    files = {"s/10.png": A, "s/Muxxller 2.png": B, "s/9": B, "s/.DS_Store": b"x", "__MACOSX/s/._10.png": b"x"}
    data = zipped({"s/": b"", **files, "s/notes.txt": b"x"}).replace(b"Muxx", "Mu\u0308".encode())
    contents, remarks = opened("a.zip", data, Role.REFERENCE)
    assert list(contents.items()) == [("a.zip/s/9", B), ("a.zip/s/10.png", A), ("a.zip/s/Müller 2.png", B)]
    assert remarks.endswith("not images or PDFs: s/notes.txt")


def test_a_zip_from_windows_keeps_its_names(opened):
    data = zipped({"s\\Mxller.png": A, "../../up.png": B}).replace(b"Mxller", "Müller".encode("cp850"))
    assert opened("a.zip", data)[0] == {"a.zip/s/Müller.png": A, "a.zip/up.png": B}


def test_references_are_not_mixed_from_several_folders(opened):
    data = zipped({"known/1.png": A, "disputed/1.png": B})
    assert "several folders (disputed, known)" in opened("a.zip", data, Role.REFERENCE)[0]["a.zip"]
    assert opened("a.zip", data, Role.REFERENCE, "known")[0] == {"a.zip/known/1.png": A}
    assert len(opened("a.zip", data)[0]) == 2
    contents, remarks = opened("a.zip", zipped({"1.png": A, "other/1.png": B}), Role.REFERENCE)
    assert contents == {"a.zip/1.png": A} and "other/1.png" in remarks


def test_word_gives_the_pictures_of_its_body(opened):
    data = word({"image2.png": A, "image3.emf": EMF}, header={"image1.png": LOGO})
    contents, remarks = opened("a.docx", data)
    assert contents.pop("a.docx/image2.png") == A and "Save as Picture" in contents.pop("a.docx/image3.emf")
    assert not contents and "logos" in remarks and "image1.png" in remarks
    assert opened("a.docx", data, inside="image1.png")[0] == {"a.docx/image1.png": LOGO}


def test_mail_gives_its_attachments_and_those_that_it_forwards(opened):
    inner = mail([("Scan ü.png", B), ("deed.docx", word({"image1.png": A}))])
    photo = saved(noise(shape=(9, 900)), "PNG")
    message = mail([("Scan ü.png", A)], [("image001.png", LOGO), ("photo.png", photo)], inner)
    contents, remarks = opened("a.eml", bytes(message))
    names = "Scan ü.png", "Scan ü (2).png", "deed.docx/image1.png", "photo.png"
    assert contents == {f"a.eml/{name}": data for name, data in zip(names, (A, B, A, photo), strict=True)}
    assert "image001.png" in remarks
    assert opened("a.eml", bytes(mail(inline=[("crop.png", A)])))[0] == {"a.eml/crop.png": A}


def nested(levels):
    return zipped({"in.zip": nested(levels - 1)} if levels > 1 else {"a.png": A})


REFUSED = {
    "no pictures or PDFs;": zipped({}),
    "no pictures or PDFs, only a.txt": zipped({"a.txt": b"x"}),
    "outside a header or a footer": word({}, header={"image1.png": LOGO}),
    "print it as a PDF": word({}),
    "zip or Word file is cut short": zipped({"a.png": A})[:-30],
    "e-mail file is cut short": bytes(mail([("a.png", A)]))[:-300],
    "password-protected": with_field(zipped({"a.png": A}), 8, b"\x01"),
    "e-mail is encrypted": b"From: a@example.org\nContent-Type: application/pkcs7-mime\n\nAAAA",
    "another kind than .docx": zipped({"[Content_Types].xml": b"x", "xl/media/a.png": A}),
    "limit of 500 MB": with_field(zipped({"a.png": A}), 24, struct.pack("<I", 10**9)),
    "limit of 5,000 files": zipped(dict.fromkeys(map(str, range(5001)), b""), zipfile.ZIP_STORED),
    "limit of 5 levels": nested(containers.MOST_LEVELS + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_container_is_refused_with_its_cause(opened, cause):
    assert cause in opened("a", REFUSED[cause])[0]["a"]


def test_one_bad_member_fails_alone(opened):
    data = with_field(
        zipped({"a.png": A, "b.png": B, "c.zip": b"PK\x03\x04", "d.zip": nested(4)}), 24, b"\x09\0"
    )
    contents = opened("x.zip", data)[0]
    assert "damaged" in contents.pop("x.zip/a.png") and "damaged" in contents.pop("x.zip/c.zip")
    assert list(contents.values()) == [B, A]
    assert "no file of that name" in opened("x.zip", data, inside="e.png")[0]["e.png"]


def test_a_folders_containers_are_opened_and_a_plain_letter_is_skipped(tmp_path):
    for name, data in {"a.eml": bytes(mail([("a.png", A)])), "b.docx": word({}), "~$b.docx": b"x"}.items():
        (tmp_path / name).write_bytes(data)
    unpacked = unpack_paths([tmp_path])
    assert [path for path, _ in unpacked.sources] == [tmp_path / "a.eml" / "a.png"]
    assert "b.docx: it holds no pictures" in unpacked.remarks[-1]


def test_what_find_prints_can_be_compared(tmp_path, capsys):
    (tmp_path / "k.zip").write_bytes(zipped({f"k/{n}.png": png(n) for n in range(3)}))
    (tmp_path / "q.eml").write_bytes(bytes(mail([("q.png", png(9))])))
    assert main(["find", str(tmp_path / "q.eml")]) == 0
    place = capsys.readouterr().out.splitlines()[0]
    assert place.startswith(f"{tmp_path / 'q.eml' / 'q.png'}@1:")
    assert main(["compare", "--references", str(tmp_path / "k.zip"), "--questioned", place, "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert len(results["references"]) == 3 and results["results"][0]["file"] == place


def test_a_case_keeps_checks_and_exports_the_container(tmp_path):
    data = bytes(mail([("q.png", png(9))]))
    (tmp_path / "q.eml").write_bytes(data)
    case = examiner.Case.new(tmp_path / "a.exam")
    (item,) = case.add("questioned", tmp_path / "q.eml").items
    assert (item.name, item.container.sha256) == ("q.eml/q.png", hashlib.sha256(data).hexdigest())
    exported = {path.name: path.read_bytes() for path in case.export_originals(tmp_path / "out")}
    assert exported == {"Q1 q.eml": data, "Q1 q.eml_q.png": png(9)}
    case.copy_for_second_examiner(tmp_path / "b.exam")
    assert examiner.verify(case.path).intact and examiner.verify(tmp_path / "b.exam").intact
    with closing(sqlite3.connect(case.path)) as sql, sql:
        sql.execute("UPDATE files SET bytes = x'00' WHERE sha256 = ?", (item.container.sha256,))
    assert examiner.verify(case.path).status is examiner.Status.DAMAGED
