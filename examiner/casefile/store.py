"""The SQLite file. Each call opens its own connection, so any thread may call and no lock outlives it."""

import hashlib
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from examiner.casefile.history import START, Link, chain
from examiner.casefile.records import Entry
from examiner.errors import ExaminerError

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"EXAM")
_WAIT_FOR_LOCK_S = 20

_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
BEGIN;
CREATE TABLE files (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE history (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, hash TEXT NOT NULL);
CREATE TABLE head (hash TEXT NOT NULL);
CREATE TABLE results (writer INTEGER PRIMARY KEY, key TEXT NOT NULL, examination BLOB NOT NULL);
INSERT INTO head VALUES ('{START}');
COMMIT;
"""

_CAUSES = {
    sqlite3.SQLITE_FULL: "could not be written, because the disk is full. Nothing was changed",
    sqlite3.SQLITE_IOERR: "could not be read or written; the disk may be full or gone. Nothing was changed",
    sqlite3.SQLITE_READONLY: "is read-only, or is in a read-only folder",
    sqlite3.SQLITE_BUSY: "is being changed by another window or program. Try again in a moment",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: it was moved or deleted, or its folder is read-only",
    sqlite3.SQLITE_NOTADB: "is not an examiner case, or is damaged",
}


class Damaged(ExaminerError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name} is damaged: {cause}. It was left untouched; use a backup of it.")


class Transaction:
    """A consistent view of the file. What is written through it is kept whole or not at all."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._sql = connection.execute
        self._blob = connection.blobopen
        """Unlike a bound value, a blob is copied without holding the interpreter's lock."""
        self._path = path

    def check_structure(self, thorough: bool = False) -> None:
        check = "integrity_check" if thorough else "quick_check"
        if self._sql(f"PRAGMA {check}(1)").fetchone() != ("ok",):
            raise Damaged(self._path, "its pages are not consistent")

    def links_after(self, number: int, head: str) -> list[Link]:
        """Return the entries after the one with this number and hash, checking the chain."""
        if number and self._sql("SELECT hash FROM history WHERE number = ?", (number,)).fetchone() != (head,):
            raise ExaminerError(f"{self._path.name} was replaced by another file. Open it again.")
        links = []
        query = "SELECT number, CAST(entry AS BLOB), hash FROM history WHERE number > ? ORDER BY number"
        for expected, (found, text, stored) in enumerate(self._sql(query, (number,)), number + 1):
            head = chain(head, text)
            if (found, stored) != (expected, head):
                raise Damaged(self._path, f"history entry {expected} was altered or removed")
            try:
                links.append(Link(found, msgspec.json.decode(text, type=Entry), head))
            except msgspec.DecodeError as error:
                raise Damaged(self._path, f"history entry {found} cannot be read ({error})") from error
        if self._sql("SELECT hash FROM head").fetchall() != [(head,)]:
            raise Damaged(self._path, "the end of its history is missing")
        return links

    def append(self, number: int, head: str, entry: Entry) -> Link:
        try:
            text = msgspec.json.encode(entry)
        except UnicodeEncodeError as error:
            raise ExaminerError(
                f"{error.object!r} is not valid text. Check the terminal's encoding."
            ) from error
        link = Link(number + 1, msgspec.json.decode(text, type=Entry), chain(head, text))
        self._sql("INSERT INTO history VALUES (?, ?, ?)", (link.number, text.decode(), link.hash))
        self._sql("UPDATE head SET hash = ?", (link.hash,))
        return link

    def put_file(self, data: bytes) -> None:
        values = hashlib.sha256(data).hexdigest(), len(data)
        row = self._sql("INSERT INTO files VALUES (?, zeroblob(?))", values).lastrowid
        assert row is not None
        with self._blob("files", "bytes", row) as blob:
            blob.write(data)

    def has_file(self, sha256: str) -> bool:
        return self._sql("SELECT 1 FROM files WHERE sha256 = ?", (sha256,)).fetchone() is not None

    def file(self, sha256: str, name: str) -> bytes:
        """Return a stored file, checked against its hash."""
        for (row,) in self._sql("SELECT rowid FROM files WHERE sha256 = ?", (sha256,)).fetchall():
            with self._blob("files", "bytes", row, readonly=True) as blob:
                data = blob.read()
            if hashlib.sha256(data).hexdigest() == sha256:
                return data
        raise Damaged(self._path, f"its copy of {name} is missing or does not match its SHA-256")

    def result(self, writer: int, key: str) -> bytes | None:
        query = "SELECT examination FROM results WHERE writer = ? AND key = ?"
        row = self._sql(query, (writer, key)).fetchone()
        return None if row is None else bytes(row[0])

    def put_result(self, writer: int, key: str, examination: bytes) -> None:
        self._sql("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", (writer, key, examination))


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()

    @property
    def read_only(self) -> bool:
        """Whether the file is marked read-only, or it or its journal could not be written."""
        writable = os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)
        return self.path.exists() and not (writable and self.path.stat().st_mode & stat.S_IWUSR)

    def create(self) -> None:
        with self._connect("rwc") as connection:
            connection.executescript(_SCHEMA)

    def check_format(self) -> None:
        """Refuse a foreign or newer file from its header, before SQLite can touch it."""
        try:
            with self.path.open("rb") as file:
                header = file.read(100)
        except OSError as error:
            raise ExaminerError(f"{self.path} cannot be opened: {error.strerror}.") from error
        if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != _APPLICATION_ID:
            raise ExaminerError(f"{self.path.name} is not an examiner case. It was left untouched.")
        if (version := int.from_bytes(header[60:64])) > FORMAT_VERSION:
            raise ExaminerError(
                f"{self.path.name} was made by a newer examiner (case format {version}; this one reads up to "
                f"{FORMAT_VERSION}). It was left untouched; update examiner to open it."
            )

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._connect("ro" if self.read_only else "rw") as connection:
            connection.execute("BEGIN")
            yield Transaction(connection, self.path)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        if self.read_only:
            raise ExaminerError(f"{self.path.name} {_CAUSES[sqlite3.SQLITE_READONLY]}.")
        with self._connect("rw") as connection:
            # EXTRA also syncs the journal's removal, which is the moment that a change counts.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("BEGIN IMMEDIATE")
            yield Transaction(connection, self.path)
            connection.execute("COMMIT")

    @contextmanager
    def _connect(self, mode: str) -> Iterator[sqlite3.Connection]:
        # SQLite takes no host in a URI, so a Windows share's goes into the path.
        uri = self.path.as_uri().replace(
            "file://", "file:////" if self.path.drive[:1] == "\\" else "file://", 1
        )
        try:
            connection = sqlite3.connect(
                f"{uri}?mode={mode}", _WAIT_FOR_LOCK_S, isolation_level=None, uri=True
            )
            with closing(connection):
                connection.execute("PRAGMA temp_store = MEMORY")
                yield connection
        except sqlite3.Error as error:
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise ExaminerError(f"{self.path.name} {cause}.") from error
            raise Damaged(self.path, str(error)) from error
