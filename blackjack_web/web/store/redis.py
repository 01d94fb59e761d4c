"""The store for several hosts. Redis expires the players itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from . import PATIENCE_SECONDS, Stored, StoreUnavailable

PREFIX = "blackjack:"

_SWAP = """
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1] + 1, 'record', ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
return 1
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        """Raises `ValueError` for a bad address. Connects only when it is first used."""
        self._redis = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            # A swap whose answer was lost may have been made. Sent again, it would look like a
            # lost race. The pool replaces a closed connection before it sends anything.
            retry=Retry(NoBackoff(), 0),
        )
        self._swap = self._redis.register_script(_SWAP)

    def read(self, key: str) -> Stored | None:
        with _reaching():
            fields = cast(dict[bytes, bytes], self._redis.hgetall(PREFIX + key))
        if not fields:
            return None
        version = fields.get(b"version", b"")
        if not version.isdigit():
            return Stored(0, b"")  # damaged, so the caller finds it unreadable
        return Stored(int(version), fields.get(b"record", b""))

    def swap(self, key: str, version: int, record: bytes, seconds: int) -> bool:
        with _reaching():
            return bool(self._swap([PREFIX + key], [version, record, seconds]))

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
