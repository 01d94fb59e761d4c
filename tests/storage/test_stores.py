"""One suite for both stores."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import redis

from blackjack_web.storage.store import Stored
from blackjack_web.storage.stores.redis import PREFIX, RedisStore
from blackjack_web.storage.stores.sqlite import SqliteStore

from ..helpers import DAY, count_rows


def test_a_write_needs_the_version_that_was_read(table):
    store, key = table.store, f"swap-{time.time()}"
    assert store.read(key) is None
    assert not store.swap(key, Stored(1, b"from nowhere", b"old"), 60)
    assert store.swap(key, Stored(0, b"first", b"archive"), 60)
    assert not store.swap(key, Stored(0, b"second first"), 60)
    assert store.swap(key, Stored(1, b"second"), 60)
    assert not store.swap(key, Stored(1, b"late", b"late"), 60)
    assert store.read(key) == (2, b"second", None)
    assert store.read(key, with_archive=True) == (2, b"second", b"archive")
    store.delete(key)
    assert not store.swap(key, Stored(2, b"back from the dead"), 60)
    assert store.swap(key, Stored(0, b"new"), 60)
    assert store.read(key, with_archive=True) == (1, b"new", None)


def test_the_versions_of_many_records_are_read_at_once(table):
    store, (once, twice, expired, never) = table.store, (f"{n}-{time.time()}" for n in range(4))
    for key, version, seconds in (once, 0, 60), (twice, 0, 60), (twice, 1, 60), (expired, 0, -1):
        store.swap(key, Stored(version, b""), seconds)
    assert store.versions({once, twice, expired, never}) == {once: 1, twice: 2}


def test_a_write_extends_the_expiry_in_sqlite(tmp_path, monkeypatch):
    store, start = SqliteStore(tmp_path), time.time()
    store.swap("player", Stored(0, b""), DAY)
    monkeypatch.setattr(time, "time", lambda: start + 0.9 * DAY)
    store.swap("player", Stored(1, b""), DAY)
    monkeypatch.setattr(time, "time", lambda: start + 1.8 * DAY)
    assert store.read("player")
    monkeypatch.setattr(time, "time", lambda: start + 2 * DAY)
    assert not store.read("player")


def test_a_write_extends_the_expiry_in_redis(redis_url):
    store = RedisStore(redis_url)
    store.swap("extended", Stored(0, b""), 60)
    store.swap("extended", Stored(1, b""), DAY)
    with redis.Redis.from_url(redis_url) as client:
        assert client.ttl(PREFIX + "extended") > DAY - 60


def test_expired_players_are_removed_in_small_batches(tmp_path):
    old = SqliteStore(tmp_path)
    for number in range(450):
        old.swap(f"old-{number}", Stored(0, b"", b"archive"), -1)
    store, rows = SqliteStore(tmp_path), []
    for version in range(4):
        store.swap("live", Stored(version, b""), 60)
        rows.append(count_rows(tmp_path))
    assert rows == [251, 51, 1, 1]
    assert count_rows(tmp_path, "archives") == 0


def create(folder):
    return SqliteStore(folder).read("nobody")


def test_servers_may_create_the_database_at_once(tmp_path):
    folders = [tmp_path / str(number) for number in range(60) for _ in range(3)]
    with ProcessPoolExecutor(3, mp_context=get_context("spawn")) as pool:
        assert set(pool.map(create, folders)) == {None}
