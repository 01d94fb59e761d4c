"""The default store: one SQLite file, shared by the workers of one host."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from . import PATIENCE_SECONDS, Stored, StoreUnavailable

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
CREATE TABLE IF NOT EXISTS health (id INTEGER PRIMARY KEY, checked REAL NOT NULL);
"""
_READ = "SELECT version, CAST(record AS BLOB) FROM players WHERE key = ? AND expires > ?"
_INSERT = "INSERT OR IGNORE INTO players VALUES (?, 1, ?, ?)"
_UPDATE = """
UPDATE players SET version = version + 1, expires = ?, record = ? WHERE key = ? AND version = ?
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
        self._next_sweep = 0.0

    def read(self, key: str) -> Stored | None:
        rows, _ = self._reader.run(_READ, (key, time.time()))
        return Stored(*rows[0]) if rows else None

    def swap(self, key: str, version: int, record: bytes, seconds: int) -> bool:
        now = time.time()
        if now >= self._next_sweep:
            self._sweep(now)
        expires = int(now) + seconds
        if version:
            _, changed = self._writer.run(_UPDATE, (expires, record, key, version))
        else:
            _, changed = self._writer.run(_INSERT, (key, expires, record))
        return changed == 1

    def delete(self, key: str) -> None:
        self._writer.run("DELETE FROM players WHERE key = ?", (key,))

    def check(self) -> None:
        self._writer.run("REPLACE INTO health VALUES (1, ?)", (time.time(),))

    def _sweep(self, now: float) -> None:
        """Remove one batch of expired players. After a full batch, the next move does another."""
        self._next_sweep = now + SWEEP_SECONDS
        _, removed = self._writer.run(_SWEEP, (now, SWEEP_ROWS))
        if removed == SWEEP_ROWS:
            self._next_sweep = now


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

    def run(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        """One statement, as a transaction of its own. Gives its rows and how many it changed."""
        if not self._lock.acquire(timeout=PATIENCE_SECONDS):
            raise StoreUnavailable("SQLite: timed out behind other requests")
        try:
            cursor = (self._connection or self._open()).execute(sql, values)
            return cursor.fetchall(), cursor.rowcount
        except sqlite3.Error as error:
            raise StoreUnavailable(f"SQLite: {error}") from error
        finally:
            self._lock.release()

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        weakref.finalize(self, connection.close)
        connection.execute("PRAGMA synchronous = NORMAL")
        self._connection = connection
        return connection
