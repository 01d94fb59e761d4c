"""A player as bytes: MessagePack of plain data, with a format number and a checksum.

The history is kept in two parts, so that a move reads and writes little. The newest rounds are
in the player's record. Every ten or so, they move to an archive that is stored beside it.

To change the format, raise `FORMAT`, migrate older records in `decode`, and add a fixture
beside the earlier ones in tests/fixtures.
"""

import zlib
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, msgpack

from ..player.model import Player, Round
from ..rules.cards import CardPile, pack, unpack

T = TypeVar("T")

FORMAT = 1
KEPT_ROUNDS = 100
RECENT_BYTES = 1500  # of rounds in the record, which then still fits one SQLite page
ARCHIVE_BYTES = 24_000  # the rest of 32 KB is for the record in the longest round there can be


class Unreadable(Exception):
    """The bytes are not a record."""


class NewerFormat(Exception):
    """A later release wrote the record, so this one must leave it alone."""


class _Header(Struct):
    """All that every later format must keep."""

    format: int


class _Envelope(_Header):
    # Types cannot tell a changed bankroll or card from a true one. The checksum can.
    crc32: int
    body: msgspec.Raw


def _unpack_pile(_type: type, letters: Any) -> CardPile:
    return unpack(letters)


_encoder = msgpack.Encoder(enc_hook=pack)
_headers = msgpack.Decoder(_Header)
_envelopes = msgpack.Decoder(_Envelope)
_players = msgpack.Decoder(Player, dec_hook=_unpack_pile)
_archives = msgpack.Decoder(list[bytes])
_rounds = msgpack.Decoder(Round, dec_hook=_unpack_pile)


def _seal(value: object) -> bytes:
    body = _encoder.encode(value)
    return _encoder.encode(_Envelope(FORMAT, zlib.crc32(body), msgspec.Raw(body)))


def _unseal(sealed: bytes, decoder: "msgpack.Decoder[T]") -> T:
    try:
        if (number := _headers.decode(sealed).format) > FORMAT:
            raise NewerFormat(f"format {number}, and this release reads up to {FORMAT}")
        envelope = _envelopes.decode(sealed)
        if number < 1 or zlib.crc32(envelope.body) != envelope.crc32:
            raise Unreadable("wrong format number or checksum")
        return decoder.decode(envelope.body)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable(error) from error


def encode(player: Player) -> bytes:
    return _seal(player)


def decode(record: bytes) -> Player:
    return _unseal(record, _players)


def due_for_archive(player: Player) -> bool:
    return sum(map(len, player.history)) > RECENT_BYTES


def encode_archive(history: list[bytes]) -> bytes:
    """The last rounds, and fewer only if a run of very long ones would be too large."""
    kept = history[-KEPT_ROUNDS:]
    while len(archive := _seal(kept)) > ARCHIVE_BYTES:
        del kept[0]
    return archive


def decode_archive(archive: bytes) -> list[bytes]:
    return _unseal(archive, _archives)


def encode_round(played: Round) -> bytes:
    return _encoder.encode(played)


def decode_round(entry: bytes) -> Round:
    return _rounds.decode(entry)
