"""The SQLite file: making it, and connecting to it.

APSW brings its own SQLite. The one behind Python's `sqlite3` is often older than 3.51.3, and can
then corrupt a file that several processes write: https://sqlite.org/wal.html#walresetbug
"""

import errno
import os
import stat
import sys
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw

from ..store import PATIENCE_SECONDS, StoreUnavailable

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
_CONNECTION_SETTINGS = """
-- A commit waits until it is on the disk, so that a power cut loses nothing. macOS needs both.
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
-- A container may have no temporary folder that can be written.
PRAGMA temp_store = MEMORY;
-- A checkpoint waits for the disk. The default would make one every few hundred moves.
PRAGMA wal_autocheckpoint = 4000;
-- Room for those pages. A log that has grown behind a long reader is cut back to this.
PRAGMA journal_size_limit = 20000000;
"""


class Connection:
    """A connection for a process's threads, which queue here and not in SQLite's busy handler.

    It is opened by the first request, so it never crosses gunicorn's fork.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._file = path, path.stat()
        self._lock = threading.Lock()
        self._last_worked = 0.0
        self._connection: apsw.Connection | None = None

    @contextmanager
    def borrow(self) -> Iterator[apsw.Connection]:
        while not self._lock.acquire(timeout=PATIENCE_SECONDS):
            # A queue that is moving is only a crowd, however long it takes.
            if time.monotonic() > self._last_worked + PATIENCE_SECONDS:
                raise StoreUnavailable("SQLite: timed out behind other requests")
        try:
            # SQLite would go on writing to a file that nobody can open again.
            if not os.path.samestat(self._file, self._path.stat()):
                raise StoreUnavailable(f"SQLite: {self._path} was replaced. Restart the server.")
            yield self._connection or self._open()
            self._last_worked = time.monotonic()
        except (OSError, apsw.Error) as error:
            raise StoreUnavailable(f"SQLite: {error}") from error
        finally:
            self._lock.release()

    def _open(self) -> apsw.Connection:
        _require_write_access(self._path)
        connection = connect(self._path)
        weakref.finalize(self, connection.close)
        connection.execute(_CONNECTION_SETTINGS).fetchall()
        self._connection = connection
        return connection


def connect(path: Path) -> apsw.Connection:
    connection = apsw.Connection(str(path))
    connection.set_busy_timeout(round(PATIENCE_SECONDS * 1000))
    return connection


@contextmanager
def transaction(database: apsw.Connection) -> Iterator[None]:
    """Write all or nothing. APSW's own `with` would hide a full disk behind a failed rollback."""
    database.execute("BEGIN IMMEDIATE")
    try:
        yield
        database.execute("COMMIT")
    finally:
        if database.in_transaction:
            database.execute("ROLLBACK")


def create(path: Path) -> None:
    """Make the database, unless it is there. Raises `OSError` or `apsw.Error`."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _require_write_access(path)
    # The switch to WAL does not wait for a lock, so of two servers starting at once one may fail.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with closing(connect(path)) as database:
                _keep_private(path)
                if not path.stat().st_size:
                    _give_to_the_folders_owner(path)
                    _remove_stale_log(database, path)
                database.execute(_SCHEMA).fetchall()
            return
        except apsw.BusyError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _require_write_access(path: Path) -> None:
    """Raise `PermissionError` unless the database and its folder can be written.

    SQLite would settle for reading, and the connection would never write again.
    """
    # Do not test by opening: closing any handle on a file drops this process's locks on it.
    for file in (path.parent, path, *_logs_of(path)):
        # Check twice that the file exists, since a log may vanish in between.
        if file.exists() and not os.access(file, os.W_OK) and file.exists():
            raise PermissionError(errno.EACCES, "Permission denied", str(file))


def _logs_of(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm")]


def _keep_private(path: Path) -> None:
    """Stop other users from reading the database, which has the seeds of the shoes in play."""
    for file in (path, *_logs_of(path)):
        with suppress(OSError):  # A log may be absent, and only a file's owner may change its mode.
            if file.stat().st_mode & stat.S_IROTH:
                file.chmod(0o600)


def _give_to_the_folders_owner(path: Path) -> None:
    """Give a new database to its folder's owner, so that root can restore for the service."""
    if sys.platform != "win32":
        folder = path.parent.stat()
        with suppress(OSError):  # Only root may do this, and only root needs to.
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def _remove_stale_log(database: apsw.Connection, path: Path) -> None:
    """Delete the log that a deleted database has left behind, which old workers keep open."""
    database.execute("BEGIN EXCLUSIVE")
    if not path.stat().st_size:  # Another process may just have made the database and its log.
        for file in _logs_of(path):
            file.unlink(missing_ok=True)
    database.execute("ROLLBACK")
