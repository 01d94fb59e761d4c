"""The store for several hosts. Redis expires the players itself."""

import logging
import threading
import time
import weakref
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, cast

import redis
from redis.backoff import NoBackoff
from redis.client import Pipeline
from redis.retry import Retry

from ..store import PATIENCE_SECONDS, Item, Stored, StoreUnavailable, is_player

PREFIX = "blackjack:"
PROBE = "probe"  # A health check writes this key, which expires at once.
BATCH = 100  # One round trip carries this many keys.
CENTURY = 100 * 365 * 24 * 60 * 60
TTL_NEVER, TTL_GONE = -1, -2

# A full Redis refuses a script only at its first write, and only if that one could take memory.
_WRITE = """
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'record', ARGV[3])
if ARGV[4] then redis.call('HSET', KEYS[1], 'archive', ARGV[4]) end
redis.call('EXPIRE', KEYS[1], ARGV[2])
return 1
"""
_COMPARE = """
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= tostring(ARGV[1] - 1) then return 0 end
"""
_SWAP = _COMPARE + _WRITE
_SWAP_EVEN_IF_FULL = _COMPARE + "redis.call('EXPIRE', KEYS[1], ARGV[2])" + _WRITE
_PUT_EVEN_IF_FULL = "redis.call('DEL', KEYS[1])" + _WRITE

log = logging.getLogger(__name__)


class RedisStore:
    def __init__(self, url: str) -> None:
        """Prepare a client, which connects on first use.

        A bad address raises `ValueError` or `TypeError`.
        """
        self._redis = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            # A swap whose answer was lost may have been made. Sent again, it would look like a
            # lost race. The pool replaces a closed connection before it sends anything.
            retry=Retry(NoBackoff(), 0),
        )
        pool = self._redis.connection_pool
        # Make a connection object, so that an unknown option is refused now and not later.
        pool.connection_class(**pool.connection_kwargs)
        weakref.finalize(self, pool.disconnect)
        # The pool would refuse the rest. BlockingConnectionPool would make them wait too, but it
        # cannot drop its idle connections while other threads are taking them.
        self._turns = threading.Semaphore(pool.max_connections)
        self._swap = self._redis.register_script(_SWAP)
        self._swap_even_if_full = self._redis.register_script(_SWAP_EVEN_IF_FULL)
        self._put_even_if_full = self._redis.register_script(_PUT_EVEN_IF_FULL)

    def __str__(self) -> str:
        place = {"host": "localhost", "port": 6379, "db": 0}
        place |= self._redis.connection_pool.connection_kwargs
        address = place.get("path") or f"{place['host']} port {place['port']}"
        return f"Redis at {address}, database {place['db']}"

    def read(self, key: str, with_archive: bool = False) -> Stored | None:
        with self._reaching():
            values = cast(list[Any], self._redis.hmget(PREFIX + key, _fields(with_archive)))
        return _stored(*values)

    def versions(self, keys: Collection[str]) -> dict[str, int]:
        batch = self._batch()
        for key in keys:
            batch.hget(PREFIX + key, "version")
        with self._reaching():
            found = zip(keys, batch.execute(), strict=True)
        return {key: int(version) for key, version in found if version and version.isdigit()}

    def swap(self, key: str, changed: Stored, seconds: int) -> bool:
        # "Forget me" has to change what the player shares with others, which cannot grow far.
        is_shared = changed.version and not is_player(key)
        script = self._swap_even_if_full if is_shared else self._swap
        values = _arguments(changed._replace(version=changed.version + 1), seconds)
        with self._reaching():
            return bool(script([PREFIX + key], values))

    def delete(self, key: str) -> None:
        with self._reaching():
            self._redis.delete(PREFIX + key)

    def check(self) -> None:
        self.read(PROBE)
        self.swap(PROBE, Stored(0, b""), seconds=0)

    def count(self) -> int:
        return sum(map(len, self._batches_of_names()))

    def items(self, with_archive: bool = False) -> Iterator[Item]:
        """Yield each item as it is when its turn comes."""
        for names in self._batches_of_names():
            batch = self._batch()
            for name in names:
                batch.hmget(name, _fields(with_archive))
                batch.ttl(name)
            with self._reaching():
                answers, now = batch.execute(), round(time.time())
            for name, values, seconds in zip(names, answers[::2], answers[1::2], strict=True):
                if seconds != TTL_GONE and (stored := _stored(*values)):
                    expires = now + (CENTURY if seconds == TTL_NEVER else seconds)
                    yield Item(name.removeprefix(PREFIX), expires, stored)

    def load(self, items: Iterable[Item], replace: bool) -> None:
        """Store the items a batch at a time, so a failure leaves only some of them.

        A full Redis takes as many as it gave up, so that its own backup always fits.
        """
        # Try a write first, so that any refusal comes before anything is deleted.
        self._put([Item(PROBE, 0, Stored(0, b""))])
        items, room = iter(items), 0
        if replace:
            for names in self._batches_of_names():
                batch = self._batch()
                for name in names:
                    batch.delete(name)
                with self._reaching():
                    batch.execute()
                room += len(names)
        while some := list(islice(items, BATCH)):
            if room <= 0:
                self.check()
            self._put(some)
            room -= len(some)

    def warn_if_forgetful(self) -> None:
        try:
            with self._reaching():
                info = cast(dict[Any, Any], self._redis.info())
                with suppress(redis.ResponseError):  # Hosts often forbid CONFIG.
                    info |= self._redis.config_get("appendfsync")
        except StoreUnavailable as error:
            log.warning("Cannot tell whether Redis keeps what it is given. %s", error)
            return
        if info.get("aof_enabled") == 0:
            log.warning(
                "Redis has appendonly off, so a crash loses every move since its last snapshot."
                " Turn it on with CONFIG SET, not in its file: see docs/deploying.md."
            )
        elif (when := info.get("appendfsync", "always")) != "always":
            log.warning("A crash may lose the last moves: Redis has appendfsync %s.", when)
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            log.warning("Redis may evict players: its maxmemory-policy is %s.", policy)

    def _batch(self) -> Pipeline:
        """Begin some commands that travel together.

        It is no transaction, which a full Redis refuses. Each command must name only one key,
        since a Redis in cluster mode refuses more.
        """
        return self._redis.pipeline(transaction=False)

    def _put(self, items: list[Item]) -> None:
        batch, now = self._batch(), round(time.time())
        for key, expires, stored in items:
            self._put_even_if_full([PREFIX + key], _arguments(stored, expires - now), batch)
        with self._reaching():
            batch.execute()

    def _batches_of_names(self) -> Iterator[list[str]]:
        names = (name.decode() for name in self._redis.scan_iter(PREFIX + "*", count=BATCH))
        while True:
            with self._reaching():
                batch = list(islice(names, BATCH))
            if not batch:
                return
            yield batch

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        if not self._turns.acquire(timeout=PATIENCE_SECONDS):
            raise StoreUnavailable("Redis: timed out behind other requests, at max_connections")
        try:
            yield
        except redis.RedisError as error:
            # After a failover, these lead to a replica and the address to the new primary.
            self._redis.connection_pool.disconnect(inuse_connections=False)
            raise StoreUnavailable(f"Redis: {error}") from error
        finally:
            self._turns.release()


def _arguments(stored: Stored, seconds: int) -> list[int | bytes]:
    version, record, archive = stored
    return [version, seconds, record] if archive is None else [version, seconds, record, archive]


def _fields(with_archive: bool) -> tuple[str, ...]:
    return ("version", "record", "archive") if with_archive else ("version", "record")


def _stored(
    version: bytes | None, record: bytes | None, archive: bytes | None = None
) -> Stored | None:
    if version is None:
        return None
    if not version.isdigit() or record is None:
        return Stored(0, b"")  # The item is damaged, and the caller will find this unreadable.
    return Stored(int(version), record, archive)
