"""What formats 1 and 2 stored, as the bytes that the current format would have for it.

Both are released, so what they hold never changes. tests/storage/schemas/ lists their fields.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..codec import Envelope, Unreadable, decode, encode, unseal
from ..store import Stored
from . import format1, format2

_LOST_ROUND = ("simple", b"")  # A lost round keeps its place, as one that cannot be read.


def record(found: Stored) -> bytes:
    """Convert a player's record, putting the archive's rounds before its own."""
    envelope = unseal(found.record)
    reader = format1 if envelope.format == 1 else format2
    with _any_shape():
        old = _plain(envelope)
        rounds = [_round(reader.one_round, one) for one in _archived(found) + reader.newest(old)]
        new = reader.record(old, rounds)
        encoded = [(one["table"], encode(one)) if one else _LOST_ROUND for one in new["rounds"]]
        return encode(new | {"rounds": encoded})


def challenge(envelope: Envelope, challenge_id: str) -> bytes:
    with _any_shape():
        return encode(format2.challenge(_plain(envelope), challenge_id))


def board(envelope: Envelope) -> bytes:
    with _any_shape():
        return encode(format2.board(_plain(envelope)))


def _plain(envelope: Envelope) -> Any:
    return decode(envelope.body, Any)


def _round(read: Callable[[Any], format2.Named], encoded: bytes) -> format2.Named | None:
    try:
        with _any_shape():
            return read(decode(encoded, Any))
    except Unreadable:
        return None


def _archived(found: Stored) -> list[bytes]:
    try:
        return [] if found.archive is None else decode(unseal(found.archive).body, list[bytes])
    except Unreadable:
        return [b""]


@contextmanager
def _any_shape() -> Iterator[None]:
    """Turn a reader's failure on data of the wrong shape into `Unreadable`."""
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise Unreadable(f"not of its format's shape: {error!r}") from error
