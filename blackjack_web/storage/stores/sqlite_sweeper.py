"""Clearing expired and deleted records out of SQLite, a little at a time between moves."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

import apsw

from ..store import PATIENCE_SECONDS

SWEEP_ROWS = 200  # Deleting 50,000 rows at once would hold the write lock for seconds.
SWEEP_SECONDS = 60
DAY = 24 * 60 * 60

_SWEEP = """
DELETE FROM players WHERE rowid IN (SELECT rowid FROM players WHERE expires <= ? LIMIT ?)
"""
_FIRST_EXPIRY_IF_ALL_ARE_BEFORE = """
SELECT min(expires) FROM players WHERE (SELECT max(expires) FROM players) < ?
"""

log = logging.getLogger(__name__)


class SteadyClock:
    """Follows the system's clock, but forwards at no more than twice the speed of real time."""

    def __init__(self, start: float) -> None:
        self._reached, self._looked = start, time.monotonic()

    def now(self) -> float:
        system, looked = time.time(), time.monotonic()
        if system > self._reached:
            self._reached = min(system, self._reached + 2 * (looked - self._looked))
        self._looked = looked
        return min(system, self._reached)


class Sweeper:
    def __init__(self, database: apsw.Connection) -> None:
        # If everyone seems to have expired long ago, the clock may be wrong already.
        first, now = None, time.time()
        with _put_off_on_failure("Finding expired players"):
            first = database.execute(_FIRST_EXPIRY_IF_ALL_ARE_BEFORE, (now - DAY,)).get
        self._clock = SteadyClock(now if first is None else first - DAY)
        self._due = time.monotonic()

    def sweep_if_due(self, database: apsw.Connection) -> None:
        if time.monotonic() < self._due:
            return
        with _put_off_on_failure("Removing expired players"):
            database.execute(_SWEEP, (self._clock.now(), SWEEP_ROWS))
            if database.changes() == SWEEP_ROWS:
                return  # There may be more, so the next move sweeps too.
        self._due = time.monotonic() + SWEEP_SECONDS
        empty_the_log(database)


def empty_the_log(database: apsw.Connection) -> None:
    """Empty SQLite's write-ahead log, which holds old copies of deleted records.

    If a reader is in the way, the next sweep tries again.
    """
    database.set_busy_timeout(100)  # Keep this wait short, since every move waits behind it.
    with _put_off_on_failure("Emptying SQLite's log"):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    database.set_busy_timeout(round(PATIENCE_SECONDS * 1000))


@contextmanager
def _put_off_on_failure(chore: str) -> Iterator[None]:
    try:
        yield
    except apsw.Error as error:
        log.error("%s failed, and is put off until the next sweep: %s", chore, error)
