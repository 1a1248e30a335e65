"""The SQLite file. Each call opens its own connection, so any thread may call and no lock outlives it.

Only SQLite may open the file. On POSIX, closing any other descriptor of it drops the whole process's locks.
"""

import hashlib
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path

import msgspec

from examiner.casefile.errors import (
    CaseDamaged,
    CaseLocked,
    CaseMissing,
    CaseTooNew,
    CaseUnreachable,
    NotACase,
)
from examiner.casefile.history import START, ChainedEntry, chain, read_entry
from examiner.casefile.records import FORMAT_VERSION, Entry
from examiner.errors import ExaminerError
from examiner.files import try_writing_in
from examiner.wording.phrases import Phrase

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

_READ_ONLY = Phrase.of("case-file.unreachable.read-only")
_WRONG_BYTES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
"""SQLite's plain "error" is a missing table or column, since the statements here are fixed."""
_CAUSES = {
    sqlite3.SQLITE_FULL: Phrase.of("case-file.unreachable.full"),
    sqlite3.SQLITE_IOERR: Phrase.of("case-file.unreachable.disk"),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Phrase.of("case-file.unreachable.held"),
}


class Transaction:
    """A consistent view of the file. What is written through it is kept whole or not at all."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._sql = connection.execute
        self._blob = connection.blobopen
        """Unlike a bound value, a blob is copied without holding the interpreter's lock."""
        self._path = path

    def check_format(self) -> None:
        if self._sql("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
            raise NotACase(self._path)
        if (version := self._format()) > FORMAT_VERSION:
            raise CaseTooNew(
                self._path, Phrase.of("case-file.too-new.format", version=version, limit=FORMAT_VERSION)
            )

    def _format(self) -> int:
        return int(self._sql("PRAGMA user_version").fetchone()[0])

    def check_structure(self, thorough: bool = False) -> None:
        check = "integrity_check" if thorough else "quick_check"
        if self._sql(f"PRAGMA {check}(1)").fetchone() != ("ok",):
            raise CaseDamaged(self._path, Phrase.of("case-file.damaged.pages"))

    def links_after(self, number: int, head: str) -> list[ChainedEntry]:
        """Return the entries after the one with this number and hash, checking the chain."""
        if number and self._sql("SELECT hash FROM history WHERE number = ?", (number,)).fetchone() != (head,):
            raise CaseUnreachable(self._path, Phrase.of("case-file.unreachable.replaced"))
        links = []
        query = "SELECT number, CAST(entry AS BLOB), hash FROM history WHERE number > ? ORDER BY number"
        for expected, (found, text, stored) in enumerate(self._sql(query, (number,)), number + 1):
            head = chain(head, text)
            if (found, stored) != (expected, head):
                raise CaseDamaged(self._path, Phrase.of("case-file.damaged.altered", number=expected))
            try:
                links.append(ChainedEntry(found, read_entry(text), head))
            except msgspec.ValidationError as error:
                raise CaseTooNew(
                    self._path, Phrase.of("case-file.too-new.entry", number=found, error=error)
                ) from error
            except msgspec.DecodeError as error:
                raise CaseDamaged(
                    self._path, Phrase.of("case-file.damaged.unreadable", number=found, error=error)
                ) from error
        if self._sql("SELECT hash FROM head").fetchall() != [(head,)]:
            raise CaseDamaged(self._path, Phrase.of("case-file.damaged.cut-short"))
        return links

    def append(self, number: int, head: str, entry: Entry) -> ChainedEntry:
        try:
            text = msgspec.json.encode(entry)
        except UnicodeEncodeError as error:
            raise ExaminerError.of("case-file.invalid-text", text=repr(error.object)) from error
        link = ChainedEntry(number + 1, msgspec.json.decode(text, type=Entry), chain(head, text))
        self._sql("INSERT INTO history VALUES (?, ?, ?)", (link.number, text.decode(), link.hash))
        self._sql("UPDATE head SET hash = ?", (link.hash,))
        if self._format() < FORMAT_VERSION:  # An older examiner must now refuse the file.
            self._sql(f"PRAGMA user_version = {FORMAT_VERSION}")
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
        raise CaseDamaged(self._path, Phrase.of("case-file.damaged.original", name=name))

    def result(self, writer: int, key: str) -> bytes | None:
        query = "SELECT examination FROM results WHERE writer = ? AND key = ?"
        row = self._sql(query, (writer, key)).fetchone()
        return None if row is None else bytes(row[0])

    def put_result(self, writer: int, key: str, examination: bytes) -> None:
        self._sql("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", (writer, key, examination))


class Store:
    def __init__(self, path: Path) -> None:
        # `absolute` leaves C:name.exam relative.
        self.path = Path(os.path.abspath(path)) if path.drive else path.absolute()  # noqa: PTH100

    @property
    def read_only(self) -> bool:
        """Whether the file is marked read-only, or it or its journal could not be written."""
        writable = os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)
        writable = writable and not (os.name == "nt" and self._folder_refuses)
        return os.access(self.path, os.F_OK) and not (writable and self.path.stat().st_mode & stat.S_IWUSR)

    @cached_property
    def _folder_refuses(self) -> bool:
        """On Windows `os.access` knows nothing of permissions or of a read-only share."""
        try:
            try_writing_in(self.path.parent)
        except OSError as error:
            return isinstance(error, PermissionError)
        return False

    def create(self) -> None:
        with self._connect("rwc") as connection:
            connection.executescript(_SCHEMA)

    def check_header(self) -> None:
        """Refuse a foreign or newer file, opening it in a way that cannot change it or leave a journal."""
        # This read ignores the journal, so a change in progress can look like damage.
        with suppress(CaseDamaged), self._connect("ro&immutable=1") as connection:
            Transaction(connection, self.path).check_format()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._connect("ro" if self.read_only else "rw") as connection:
            yield self._begin(connection, "BEGIN")

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        if self.read_only:
            raise CaseUnreachable(self.path, _READ_ONLY)
        with self._connect("rw") as connection:
            # EXTRA also syncs the journal's removal, which is the moment that a change counts.
            connection.execute("PRAGMA synchronous = EXTRA")
            yield self._begin(connection, "BEGIN IMMEDIATE")
            connection.execute("COMMIT")

    def _begin(self, connection: sqlite3.Connection, statement: str) -> Transaction:
        connection.execute(statement)
        transaction = Transaction(connection, self.path)
        transaction.check_format()
        return transaction

    @contextmanager
    def _connect(self, mode: str) -> Iterator[sqlite3.Connection]:
        self._check_present()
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
                connection.execute(
                    "PRAGMA fullfsync = ON"
                )  # On macOS a plain sync stops at the disk's cache.
                yield connection
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _check_present(self) -> None:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise NotACase(self.path)
        except FileNotFoundError as error:
            if os.path.isdir(self.path.parent):  # noqa: PTH112 (Path.is_dir raises for an unreachable share)
                raise CaseMissing(self.path) from error
            raise CaseUnreachable(
                self.path, Phrase.of("case-file.unreachable.folder", folder=self.path.parent)
            ) from error
        except OSError as error:
            raise CaseUnreachable(
                self.path, Phrase.of("case-file.unreachable.system", reason=error.strerror)
            ) from error

    def _explain(self, error: sqlite3.Error) -> ExaminerError:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return CaseLocked(self.path)
        if code == sqlite3.SQLITE_NOTADB:
            return NotACase(self.path)
        if code in _WRONG_BYTES:
            return CaseDamaged(self.path, error)
        return CaseUnreachable(self.path, _CAUSES.get(code, error))
