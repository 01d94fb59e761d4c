"""Waiting for a record. Each wait here would last ten minutes if nothing ended it."""

import threading
import time

import pytest

from blackjack_web.storage import watcher as watching
from blackjack_web.storage.store import Stored, StoreUnavailable
from blackjack_web.storage.stores.sqlite import SqliteStore
from blackjack_web.storage.watcher import Watcher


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


def waiting(watcher, key):
    (thread := threading.Thread(target=watcher.wait, args=(key, 1, 600), daemon=True)).start()
    return thread


def has_ended(thread):
    thread.join(20)
    return not thread.is_alive()


def test_one_query_serves_all_who_wait_and_none_is_made_once_they_have_gone(store):
    watcher, threads = Watcher(store, 3), set(threading.enumerate())
    first, second, other = (waiting(watcher, key) for key in "aab")
    until(lambda: not watcher.has_room and {"a", "b"} in store.asked)
    (watching_thread,) = set(threading.enumerate()) - threads - {first, second, other}
    assert has_ended(waiting(watcher, "b"))  # for lack of room
    store.swap("a", Stored(1, b""), 60)
    assert has_ended(first)
    assert has_ended(second)
    assert other.is_alive()
    store.delete("b")
    assert has_ended(other)
    assert has_ended(watching_thread)
    assert has_ended(waiting(watcher, "a"))  # which changed before the wait began


def test_a_change_in_the_same_process_needs_no_query(store):
    watcher = Watcher(store, 2)
    woken, other = waiting(watcher, "a"), waiting(watcher, "b")
    until(lambda: not watcher.has_room)
    watcher.wake("a")
    assert has_ended(woken)
    assert other.is_alive()
    watcher.wake("b")


def test_a_failed_query_is_logged_and_ends_the_waits_only_after_a_pause(store, monkeypatch, caplog):
    pauses, sleep = [], time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: pauses.append(seconds) or sleep(0.005))
    store.is_down = True
    assert has_ended(waiting(Watcher(store, 1), "a"))
    assert (max(pauses), len(store.asked)) == (1, 1)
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
    waiters = [waiting(watcher, "a") for _ in range(threads)]
    until(lambda: sum(one.is_alive() for one in waiters) == room and not watcher.has_room)
    stopping.set()
    assert all(map(has_ended, waiters))
