"""One-time links, which give a session's id to another browser.

The store gets a hash of the link's token, and the id masked by bytes that only the token yields.
The browser that uses the link gives a *claim*, a secret of its own. From then on the id is masked
by both, so that only that browser can repeat its request.
"""

import hashlib
import secrets

from .store import Store, Stored, key_for

MINUTES = 10


class Links:
    """The stored one-time links.

    Each method may raise `StoreUnavailable`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def make(self, sid: str) -> str:
        # With 25 bytes the token ends in a letter. Chat programs cut a final _ or - off a link.
        token = secrets.token_urlsafe(25)
        self._store.swap(_key(token), Stored(0, _masked(sid.encode(), token)), 60 * MINUTES)
        return token

    def session_id(self, token: str, claim: str) -> str | None:
        """The session's id behind a link, without using the link up.

        Once another browser has used the link, the result is nobody's id.
        """
        if not (found := self._store.read(_key(token))):
            return None
        secret = token if found.version == 1 else f"{token} {claim}"
        return _masked(found.record, secret).decode(errors="replace")

    def was_used(self, token: str) -> bool:
        return (found := self._store.read(_key(token))) is not None and found.version > 1

    def use_up(self, token: str, claim: str, sid: str) -> bool:
        """Use the link, and say whether this caller was the first.

        A caller who gives no claim cannot repeat the request.
        """
        record = _masked(sid.encode(), f"{token} {claim}") if claim else b""
        return self._store.swap(_key(token), Stored(1, record), 60 * MINUTES)


def _key(token: str) -> str:
    return f"link-{key_for(token)}"


def _masked(text: bytes, secret: str) -> bytes:
    """Hide text behind a secret. Masking it again gives the text back."""
    mask = hashlib.shake_256(secret.encode()).digest(len(text))
    return bytes(a ^ b for a, b in zip(text, mask, strict=True))
