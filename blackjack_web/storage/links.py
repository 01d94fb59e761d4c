"""One-time links, which give a session's id to another browser.

The store gets a hash of the link's token, and the id masked by bytes that only the token yields.
Each token masks one id once, so without it the record says nothing.
"""

import hashlib
import secrets

from .store import Store, Stored, key_for

MINUTES = 10


class Links:
    """Each method may raise `StoreUnavailable`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def make(self, sid: str) -> str:
        token = secrets.token_urlsafe(24)
        self._store.swap(_key(token), Stored(0, _masked(sid.encode(), token)), 60 * MINUTES)
        return token

    def session_id(self, token: str) -> str | None:
        """None if the link is unknown, has expired or has been used. Looking does not use it."""
        found = self._store.read(_key(token))
        if not found or found.version != 1:
            return None
        return _masked(found.record, token).decode(errors="replace")

    def use_up(self, token: str) -> bool:
        """True for exactly one caller."""
        return self._store.swap(_key(token), Stored(1, b""), seconds=1)


def _key(token: str) -> str:
    return f"link-{key_for(token)}"


def _masked(text: bytes, token: str) -> bytes:
    """Masking twice gives the text back."""
    mask = hashlib.shake_256(token.encode()).digest(len(text))
    return bytes(a ^ b for a, b in zip(text, mask, strict=True))
