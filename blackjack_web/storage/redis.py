"""The store for several hosts. Redis expires the players itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from .store import PATIENCE_SECONDS, Stored, StoreUnavailable

PREFIX = "blackjack:"

_SWAP = """
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1] + 1, 'record', ARGV[3])
if ARGV[4] then redis.call('HSET', KEYS[1], 'archive', ARGV[4]) end
redis.call('EXPIRE', KEYS[1], ARGV[2])
return 1
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        """Raises `ValueError` or `TypeError` for a bad address. Connects on first use."""
        self._redis = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            # A swap whose answer was lost may have been made. Sent again, it would look like a
            # lost race. The pool replaces a closed connection before it sends anything.
            retry=Retry(NoBackoff(), 0),
        )
        pool = self._redis.connection_pool
        pool.connection_class(**pool.connection_kwargs)  # refuses unknown options now, not later
        self._swap = self._redis.register_script(_SWAP)

    def read(self, key: str, with_archive: bool = False) -> Stored | None:
        names = ("version", "record", "archive") if with_archive else ("version", "record")
        with _reaching():
            version, record, *archive = cast(list[Any], self._redis.hmget(PREFIX + key, names))
        if version is None:
            return None
        if not version.isdigit() or record is None:
            return Stored(0, b"")  # damaged, so the caller finds it unreadable
        return Stored(int(version), record, *archive)

    def swap(self, key: str, changed: Stored, seconds: int) -> bool:
        version, record, archive = changed
        values = (version, seconds, record) + (() if archive is None else (archive,))
        with _reaching():
            return bool(self._swap([PREFIX + key], values))

    def delete(self, key: str) -> None:
        with _reaching():
            self._redis.delete(PREFIX + key)

    def check(self) -> None:
        with _reaching():
            self._redis.set(PREFIX + "health", "ok", ex=60)


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise StoreUnavailable(f"Redis: {error}") from error
