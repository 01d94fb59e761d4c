"""Waiting for a record to change, whichever worker or host changes it.

A request that waits holds its thread and nothing else. For as long as any does, one more thread
reads the versions of all their records together.
"""

import logging
import math
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from .store import Store, StoreUnavailable

LOOK_EVERY_SECONDS = 0.08
PAUSE_AFTER_FAILURE_SECONDS = 1.0  # Each page asks again as soon as its wait is ended.
WORKING_THREADS = 32  # A large server keeps this many threads for requests that do not wait.

log = logging.getLogger(__name__)


class _Waiter(NamedTuple):
    key: str
    version: int
    woken: threading.Event


class Watcher:
    def __init__(self, store: Store, waiting_threads: int | None = None) -> None:
        self._store = store
        self._setting = waiting_threads
        self._room = waiting_threads or 0
        self._is_serving: Callable[[], bool] = lambda: True
        self._waiters: list[_Waiter] = []
        self._is_watching = False
        self._lock = threading.Lock()

    def fit_to_server(self, threads: int, is_serving: Callable[[], bool]) -> None:
        """Let as many requests wait as a server with these threads can spare, until it stops."""
        spare = threads - min(WORKING_THREADS, math.ceil(threads / 2))
        self._room = spare if self._setting is None else min(self._setting, threads - 1)
        self._is_serving = is_serving

    @property
    def has_room(self) -> bool:
        return len(self._waiters) < self._room and self._is_serving()

    def wait(self, key: str, version: int, seconds: float) -> None:
        """Wait until this version of a record is replaced, or for `seconds`, if there is room."""
        waiter = _Waiter(key, version, threading.Event())
        with self._lock:
            if not self.has_room:
                return
            self._waiters.append(waiter)
            if not self._is_watching:
                threading.Thread(target=self._watch, daemon=True).start()
                self._is_watching = True
        waiter.woken.wait(seconds)
        with self._lock:
            self._waiters.remove(waiter)

    def wake(self, key: str) -> None:
        """End the waits for a record that this process has just changed."""
        with self._lock:
            for waiter in self._waiters:
                if waiter.key == key:
                    waiter.woken.set()

    def _watch(self) -> None:
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            with self._lock:
                if not (waiters := list(self._waiters)):
                    self._is_watching = False
                    return
            versions = self._versions({waiter.key for waiter in waiters})
            for key, version, woken in waiters:
                if versions.get(key) != version:
                    woken.set()

    def _versions(self, keys: set[str]) -> dict[str, int]:
        """Read the versions. A stopping server or a failed store gives none, to end all waits."""
        if self._is_serving():
            try:
                return self._store.versions(keys)
            except StoreUnavailable as error:
                log.error("Cannot look for changes to friends' tables and boards. %s", error)
                time.sleep(PAUSE_AFTER_FAILURE_SECONDS)
        return {}
