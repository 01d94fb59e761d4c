"""Where records live. A write succeeds only if nobody else has written since the read."""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Protocol

# No one wait on the store lasts longer than this, so that a 503 comes within seconds.
PATIENCE_SECONDS = 2.0


class StoreUnavailable(Exception):
    """The store is unreachable, locked or full. A write may or may not have been made."""


def key_for(secret: str) -> str:
    """The store's key for an id or a token: a hash, so that no log or backup gives it away."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def is_player(key: str) -> bool:
    """Whether a key is a player's. Other keys begin with their kind, such as `challenge-`."""
    return bool(re.fullmatch("[0-9a-f]{32}", key))


class Stored(NamedTuple):
    version: int
    record: bytes
    archive: bytes | None = None  # This is kept apart because it is large and seldom needed.


class Item(NamedTuple):
    """All that a store holds under one key."""

    key: str
    expires: int  # The expiry is a Unix time.
    stored: Stored

    @property
    def is_player(self) -> bool:
        return is_player(self.key)


class Store(Protocol):
    """What the game needs of a database. Each method may raise `StoreUnavailable`."""

    def __str__(self) -> str:
        """Name the store's kind and its place, without any password."""

    def read(self, key: str, with_archive: bool = False) -> Stored | None:
        """Read a record, or return None if there is none or it has expired."""

    def versions(self, keys: Collection[str]) -> dict[str, int]:
        """Read the versions of many records at once, leaving out any that are not there."""

    def swap(self, key: str, changed: Stored, seconds: int) -> bool:
        """Keep `changed` for `seconds`, if its version is still the stored one (0 for none).

        The version then goes up by one. An archive of None leaves the stored archive as it is.
        """

    def delete(self, key: str) -> None: ...

    def check(self) -> None:
        """Make a real write, as a move does. Reads can succeed while writes cannot."""

    def count(self) -> int:
        """About how many items there are."""

    def items(self, with_archive: bool = False) -> Iterator[Item]:
        """Yield every item that has not expired, a few at a time, while others read and write."""

    def load(self, items: Iterable[Item], replace: bool) -> None:
        """Store these items as they are. With `replace`, delete everything else."""
