"""Where records live. A write succeeds only if nobody else has written since the read."""

from typing import NamedTuple, Protocol

# The longest that any one wait on the store may last, so that a 503 comes within seconds.
PATIENCE_SECONDS = 2.0


class StoreUnavailable(Exception):
    """The store is unreachable, locked or full. A write may or may not have been made."""


class Stored(NamedTuple):
    version: int
    record: bytes


class Store(Protocol):
    """Each method may raise `StoreUnavailable`."""

    def read(self, key: str) -> Stored | None:
        """The record, unless there is none or it has expired."""

    def swap(self, key: str, version: int, record: bytes, seconds: int) -> bool:
        """Keep `record` for `seconds`, if the stored version is still `version` (0 for none)."""

    def delete(self, key: str) -> None: ...

    def check(self) -> None:
        """Make a real write. Reads can succeed while writes cannot."""
