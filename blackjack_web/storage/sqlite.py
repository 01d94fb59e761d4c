"""The default store: one SQLite file, shared by the workers of one host."""

import os
import sqlite3
import threading
import time
import weakref
from contextlib import closing
from pathlib import Path

from .store import PATIENCE_SECONDS, Stored, StoreUnavailable

FILE_NAME = "players.sqlite3"
SWEEP_ROWS = 200  # 50,000 at once would hold the write lock for seconds
SWEEP_SECONDS = 60

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS players (
    key TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS players_by_expiry ON players (expires);
CREATE TABLE IF NOT EXISTS archives (
    key TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    archive BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS health (id INTEGER PRIMARY KEY, checked REAL NOT NULL);
"""
_READ = "SELECT version, CAST(record AS BLOB) FROM players WHERE key = ? AND expires > ?"
_READ_WITH_ARCHIVE = """
SELECT version, CAST(record AS BLOB), CAST(archive AS BLOB)
FROM players LEFT JOIN archives USING (key) WHERE key = ? AND expires > ?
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
_SWEEP = """
DELETE FROM players WHERE rowid IN (SELECT rowid FROM players WHERE expires <= ? LIMIT ?)
"""


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        """Raises `OSError` or `sqlite3.Error` if the folder cannot hold the database."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        # Not by opening it: closing any handle on the file drops this process's locks on it.
        if not os.access(path if path.exists() else folder, os.W_OK):
            raise PermissionError("Permission denied")
        _create(path)
        # Two, so that pages are still served while writers wait for a lock.
        self._reader, self._writer = _Connection(path), _Connection(path)
        self._next_sweep = 0

    def read(self, key: str, with_archive: bool = False) -> Stored | None:
        with self._reader as database:
            sql = _READ_WITH_ARCHIVE if with_archive else _READ
            row = database.execute(sql, (key, time.time())).fetchone()
        return Stored(*row) if row else None

    def swap(self, key: str, changed: Stored, seconds: int) -> bool:
        now = int(time.time())
        with self._writer as database:
            if now >= self._next_sweep:
                # One batch of expired players. After a full one, the next move does another.
                removed = database.execute(_SWEEP, (now, SWEEP_ROWS)).rowcount
                self._next_sweep = now if removed == SWEEP_ROWS else now + SWEEP_SECONDS
            if changed.archive is None:  # one statement holds the write lock for the least time
                return _swap_record(database, key, changed, now + seconds)
            with database:
                database.execute("BEGIN IMMEDIATE")
                if swapped := _swap_record(database, key, changed, now + seconds):
                    database.execute("REPLACE INTO archives VALUES (?, ?)", (key, changed.archive))
            return swapped

    def delete(self, key: str) -> None:
        with self._writer as database:
            database.execute("DELETE FROM players WHERE key = ?", (key,))

    def check(self) -> None:
        with self._writer as database:
            database.execute("REPLACE INTO health VALUES (1, ?)", (time.time(),))


def _swap_record(database: sqlite3.Connection, key: str, changed: Stored, expires: int) -> bool:
    values = {"key": key, "version": changed.version, "record": changed.record, "expires": expires}
    attempts = (_UPDATE_SAME_EXPIRY, _UPDATE) if changed.version else (_INSERT,)
    return any(database.execute(sql, values).rowcount for sql in attempts)


def _create(path: Path) -> None:
    # The switch to WAL does not wait for a lock, so of two servers starting at once one may fail.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with closing(sqlite3.connect(path, timeout=PATIENCE_SECONDS)) as connection:
                connection.executescript(_SCHEMA)
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


class _Connection:
    """Shared by a process's threads, which queue here rather than sleep in SQLite's busy handler.

    It is opened by the first request, so it never crosses gunicorn's fork.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def __enter__(self) -> sqlite3.Connection:
        if not self._lock.acquire(timeout=PATIENCE_SECONDS):
            raise StoreUnavailable("SQLite: timed out behind other requests")
        try:
            return self._connection or self._open()
        except BaseException as error:
            self.__exit__(type(error), error)
            raise

    def __exit__(self, _kind: object, error: BaseException | None, *_: object) -> None:
        self._lock.release()
        if isinstance(error, sqlite3.Error):
            raise StoreUnavailable(f"SQLite: {error}") from error

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        weakref.finalize(self, connection.close)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        # A checkpoint waits for the disk. The default would make one every few hundred moves.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")
        self._connection = connection
        return connection
