"""The default store: one SQLite file, shared by the workers of one host."""

import json
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from pathlib import Path

import apsw

from ..store import Item, Stored
from .sqlite_file import Connection, connect, create, transaction
from .sqlite_sweeper import Sweeper, empty_the_log

FILE_NAME = "players.sqlite3"

_READ = "SELECT version, CAST(record AS BLOB) FROM players WHERE key = ? AND expires > ?"
_READ_WITH_ARCHIVE = """
SELECT version, CAST(record AS BLOB), CAST(archive AS BLOB)
FROM players LEFT JOIN archives USING (key) WHERE key = ? AND expires > ?
"""
_VERSIONS = """
SELECT key, version FROM players WHERE key IN (SELECT value FROM json_each(?)) AND expires > ?
"""
_INSERT = "INSERT OR IGNORE INTO players VALUES (:key, 1, :expires, :record)"
_UPDATE = """
UPDATE players SET version = version + 1, expires = :expires, record = :record
WHERE key = :key AND version = :version
"""
# Moving the expiry rewrites its index too, which is not worth doing for less than a minute.
_UPDATE_SAME_EXPIRY = """
UPDATE players SET version = version + 1, record = :record
WHERE key = :key AND version = :version AND expires BETWEEN :expires - 60 AND :expires
"""
_KEEP_ARCHIVE = "REPLACE INTO archives VALUES (?, ?)"
_COUNT = "SELECT count(*) FROM players WHERE expires > ?"
# Go through the index, so that a damaged page of expired players is never read.
_ITEMS = """
SELECT key, expires, version, CAST(record AS BLOB),
    (SELECT CAST(archive AS BLOB) FROM archives WHERE :with_archive AND key = players.key)
FROM players INDEXED BY players_by_expiry WHERE expires > :now
"""


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self.open()

    def __str__(self) -> str:
        return f"SQLite {apsw.sqlite_lib_version()} at {self._path}"

    def open(self) -> None:
        """Take up the file that is there now, or make one. Raises `OSError` or `apsw.Error`."""
        create(self._path)
        # Reading has its own connection, so that pages are served while writers wait for a lock.
        self._reader, self._writer = Connection(self._path), Connection(self._path)
        self._scanner = Connection(self._path)  # A backup holds this one for as long as it takes.
        with closing(connect(self._path)) as database:
            self._sweeper = Sweeper(database)

    def read(self, key: str, with_archive: bool = False) -> Stored | None:
        with self._reader.borrow() as database:
            sql = _READ_WITH_ARCHIVE if with_archive else _READ
            row = database.execute(sql, (key, time.time())).fetchone()
        return Stored(*row) if row else None

    def versions(self, keys: Collection[str]) -> dict[str, int]:
        with self._reader.borrow() as database:
            return dict(database.execute(_VERSIONS, (json.dumps(list(keys)), time.time())))

    def swap(self, key: str, changed: Stored, seconds: int) -> bool:
        expires = int(time.time()) + seconds
        with self._writer.borrow() as database:
            self._sweeper.sweep_if_due(database)
            # A single statement holds the write lock for the least time.
            if changed.archive is None:
                return _swap_record(database, key, changed, expires)
            with transaction(database):
                if swapped := _swap_record(database, key, changed, expires):
                    database.execute(_KEEP_ARCHIVE, (key, changed.archive))
            return swapped

    def delete(self, key: str) -> None:
        with self._writer.borrow() as database:
            database.execute("DELETE FROM players WHERE key = ?", (key,))
            if database.changes():
                empty_the_log(database)

    def check(self) -> None:
        with self._writer.borrow() as database:
            database.execute("REPLACE INTO health VALUES (1, ?)", (time.time(),))
            self._sweeper.sweep_if_due(database)

    def count(self) -> int:
        with self._reader.borrow() as database:
            return int(database.execute(_COUNT, (time.time(),)).get)

    def items(self, with_archive: bool = False) -> Iterator[Item]:
        """Yield the items as they all were at one moment."""
        with self._scanner.borrow() as database:
            values = {"with_archive": with_archive, "now": time.time()}
            for key, expires, *stored in database.execute(_ITEMS, values):
                yield Item(key, expires, Stored(*stored))

    def load(self, items: Iterable[Item], replace: bool) -> None:
        """Store all of the items, or after a failure none."""
        with self._writer.borrow() as database:
            with transaction(database):
                if replace:
                    database.execute("DELETE FROM players")
                for key, expires, (version, record, archive) in items:
                    row = key, version, expires, record
                    database.execute("REPLACE INTO players VALUES (?, ?, ?, ?)", row)
                    if archive is not None:
                        database.execute(_KEEP_ARCHIVE, (key, archive))
            empty_the_log(database)


def _swap_record(database: apsw.Connection, key: str, changed: Stored, expires: int) -> bool:
    values = {"key": key, "version": changed.version, "record": changed.record, "expires": expires}
    attempts = (_UPDATE_SAME_EXPIRY, _UPDATE) if changed.version else (_INSERT,)
    for sql in attempts:
        database.execute(sql, values)
        if database.changes():
            return True
    return False
