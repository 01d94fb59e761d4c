"""Waiting for a record to change, whichever worker or host changes it.

Each stream of changes has a `Watch`, and holds its thread and nothing else while it waits. For as
long as there is any, one more thread reads the versions of all their records together.
"""

import logging
import math
import threading
import time
from collections.abc import Callable, Mapping
from itertools import count

from .store import PATIENCE_SECONDS, Store, StoreUnavailable

LOOK_EVERY_SECONDS = 0.08
LOOKS_FOR_EACH_AT_PLAYERS = 12  # Players are many, and seldom change while they watch.
PAUSE_AFTER_FAILURE_SECONDS = 1.0  # Each page asks again as soon as its stream is ended.
WORKING_THREADS = 32  # A large server keeps this many threads for requests that are not streams.

log = logging.getLogger(__name__)


class Watch:
    """One reader's watch on a shared record.

    It is over once the server stops, the store fails, or the record of the reader's player changes.
    `player` has that record's key and version, and is empty for a reader who has none.
    """

    def __init__(self, key: str, player: Mapping[str, int]) -> None:
        self.key, self.player = key, player
        self.version = 0
        self.is_over = False
        self._rests_until = 0.0
        self._woken = threading.Event()

    def wait(self, version: int, seconds: float) -> bool:
        """Wait until this version is replaced or the watch is over. Say if either has happened."""
        self.version = version
        self._woken.clear()
        return self.is_over or self._woken.wait(seconds)

    def rest(self, seconds: float) -> None:
        """Let no change end a wait for so long."""
        self._rests_until = time.monotonic() + seconds

    def wake(self) -> None:
        if time.monotonic() >= self._rests_until:
            self._woken.set()

    def end(self) -> None:
        self.is_over = True
        self._woken.set()


class Watcher:
    def __init__(self, store: Store, waiting_threads: int | None = None) -> None:
        self.up_since = time.time()  # This is when the last outage that we know of ended.
        self._store = store
        self._setting = waiting_threads
        self._room = waiting_threads or 0
        self._is_serving: Callable[[], bool] = lambda: True
        self._watches: list[Watch] = []
        self._is_watching = False
        self._lock = threading.Lock()

    def fit_to_server(self, threads: int, is_serving: Callable[[], bool]) -> None:
        """Allow as many watches as a server with these threads can spare, until it stops."""
        spare = threads - min(WORKING_THREADS, math.ceil(threads / 2))
        self._room = spare if self._setting is None else min(self._setting, threads - 1)
        self._is_serving = is_serving

    def add(self, watch: Watch) -> bool:
        """Keep a watch until it is removed, if there is room. Say whether there is."""
        with self._lock:
            if len(self._watches) >= self._room or not self._is_serving():
                return False
            self._watches.append(watch)
            if not self._is_watching:
                threading.Thread(target=self._keep_looking, daemon=True).start()
                self._is_watching = True
        return True

    def remove(self, watch: Watch) -> None:
        with self._lock:
            self._watches.remove(watch)

    def wake(self, key: str) -> None:
        """End the waits for a record that this process has just changed."""
        with self._lock:
            for watch in self._watches:
                if watch.key == key:
                    watch.wake()

    def note_outage(self) -> None:
        self.up_since = time.time()

    def _keep_looking(self) -> None:
        for look in count():
            began = time.monotonic()
            time.sleep(LOOK_EVERY_SECONDS)
            with self._lock:
                if not (waits := [(watch, watch.version) for watch in self._watches]):
                    self._is_watching = False
                    return
            self._look(waits, at_players=look % LOOKS_FOR_EACH_AT_PLAYERS == 0)
            if time.monotonic() > began + PATIENCE_SECONDS:  # The store or this process was frozen.
                self.note_outage()

    def _look(self, waits: list[tuple[Watch, int]], at_players: bool) -> None:
        keys = {watch.key for watch, _ in waits}
        if at_players:
            keys.update(*(watch.player for watch, _ in waits))
        stored = self._versions(keys)
        for watch, version in waits:
            if watch.key not in stored or (
                at_players and not watch.player.items() <= stored.items()
            ):
                watch.end()
            elif stored[watch.key] != version == watch.version:  # It may have moved on meanwhile.
                watch.wake()

    def _versions(self, keys: set[str]) -> dict[str, int]:
        """Read the versions. A stopping server or a failed store gives none, to end each watch."""
        if self._is_serving():
            try:
                return self._store.versions(keys)
            except StoreUnavailable as error:
                log.error("Cannot look for changes to friends' tables and boards. %s", error)
                self.note_outage()
                time.sleep(PAUSE_AFTER_FAILURE_SECONDS)
        return {}
