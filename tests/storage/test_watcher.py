"""Waiting for a record. Each wait here would last ten minutes if nothing ended it."""

import threading
import time

import pytest

from blackjack_web.storage import watcher as watching
from blackjack_web.storage.store import Stored, StoreUnavailable
from blackjack_web.storage.stores.sqlite import SqliteStore
from blackjack_web.storage.watcher import Watch, Watcher


class Observed(SqliteStore):
    """A store that counts the watcher's queries, and can fail them."""

    def __init__(self, folder):
        super().__init__(folder)
        self.asked, self.is_down = [], False

    def versions(self, keys):
        self.asked.append(set(keys))
        if self.is_down:
            raise StoreUnavailable
        return super().versions(keys)


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "LOOK_EVERY_SECONDS", 0.005)
    store = Observed(tmp_path)
    for key in "ab":
        store.swap(key, Stored(0, b""), 60)
    return store


def until(is_so):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def watching_for(watcher, key):
    """Start a thread that waits for version 1 of a record to be replaced, if there is room."""
    watch = Watch(key, {})
    watch.version = 1

    def wait():
        watch.wait(1, 600)
        watcher.remove(watch)

    if not watcher.add(watch):
        return None
    (thread := threading.Thread(target=wait, daemon=True)).start()
    return thread


def has_ended(thread):
    thread.join(20)
    return not thread.is_alive()


def test_one_query_serves_all_who_wait_and_none_is_made_once_they_have_gone(store):
    watcher, threads = Watcher(store, 3), set(threading.enumerate())
    first, second, other = (watching_for(watcher, key) for key in "aab")
    until(lambda: {"a", "b"} in store.asked)
    (watching_thread,) = set(threading.enumerate()) - threads - {first, second, other}
    assert watching_for(watcher, "b") is None
    store.swap("a", Stored(1, b""), 60)
    assert (has_ended(first), has_ended(second), other.is_alive()) == (True, True, True)
    store.delete("b")
    assert has_ended(other)
    assert has_ended(watching_thread)
    assert has_ended(watching_for(watcher, "a"))  # It changed before the wait began.


def test_a_change_in_the_same_process_needs_no_query_but_waits_for_a_rest_to_end(store):
    watcher, resting = Watcher(store, 3), Watch("a", {})
    woken, other = watching_for(watcher, "a"), watching_for(watcher, "b")
    until(lambda: {"a", "b"} in store.asked)
    watcher.wake("a")
    assert (has_ended(woken), other.is_alive()) == (True, True)
    store.delete("b")
    resting.rest(600)
    watcher.add(resting)
    assert not resting.wait(0, 0.05)
    resting.rest(0)
    assert resting.wait(0, 20)
    watcher.remove(resting)


def test_a_failed_query_is_an_outage_and_ends_the_waits_after_a_pause(store, monkeypatch, caplog):
    pauses, sleep, watcher = [], time.sleep, Watcher(store, 1)
    monkeypatch.setattr(time, "sleep", lambda seconds: pauses.append(seconds) or sleep(0.005))
    store.is_down, watcher.up_since = True, 0
    assert has_ended(watching_for(watcher, "a"))
    assert (max(pauses), watcher.up_since > 0) == (1, True)
    assert "Cannot look for changes" in caplog.text


@pytest.mark.parametrize(
    ("threads", "chosen", "room"),
    [(1, None, 0), (1, 5, 0), (5, None, 2), (70, None, 38), (8, 0, 0), (8, 6, 6), (8, 100, 7)],
)
def test_a_server_keeps_threads_for_other_requests_and_ends_all_waits_as_it_stops(
    store, threads, chosen, room
):
    watcher, stopping = Watcher(store, chosen), threading.Event()
    watcher.fit_to_server(threads, is_serving=lambda: not stopping.is_set())
    waiters = list(filter(None, (watching_for(watcher, "a") for _ in range(threads))))
    assert len(waiters) == room
    stopping.set()
    assert all(map(has_ended, waiters))
