"""A player as bytes: MessagePack of plain data, with a format number and a checksum.

To change the format, raise `FORMAT`, migrate older records in `decode`, and add a fixture
beside the earlier ones in tests/fixtures.
"""

import zlib
from typing import Any

import msgspec
from msgspec import Struct, msgpack

from ..rules.cards import CardPile, pack, unpack
from .player import Player, Round

FORMAT = 1
MAX_BYTES = 32_000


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
    player: msgspec.Raw


def _unpack_pile(_type: type, letters: Any) -> CardPile:
    return unpack(letters)


_encoder = msgpack.Encoder(enc_hook=pack)
_headers = msgpack.Decoder(_Header)
_envelopes = msgpack.Decoder(_Envelope)
_players = msgpack.Decoder(Player, dec_hook=_unpack_pile)
_rounds = msgpack.Decoder(Round, dec_hook=_unpack_pile)


def encode(player: Player) -> bytes:
    """The oldest rounds make way if a run of very long ones would pass `MAX_BYTES`."""
    while True:
        body = _encoder.encode(player)
        record = _encoder.encode(_Envelope(FORMAT, zlib.crc32(body), msgspec.Raw(body)))
        if len(record) <= MAX_BYTES:
            return record
        del player.history[0]


def decode(record: bytes) -> Player:
    try:
        if (number := _headers.decode(record).format) > FORMAT:
            raise NewerFormat(f"format {number}, and this release reads up to {FORMAT}")
        envelope = _envelopes.decode(record)
        if number < 1 or zlib.crc32(envelope.player) != envelope.crc32:
            raise Unreadable("wrong format number or checksum")
        return _players.decode(envelope.player)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable(error) from error


def encode_round(played: Round) -> bytes:
    return _encoder.encode(played)


def decode_round(entry: bytes) -> Round:
    return _rounds.decode(entry)
