"""The game's own dataclasses as bytes: MessagePack by field name, with a format and a checksum.

A field that a record lacks takes its default, so a new field needs no converter. A release that
adds one still raises `FORMAT`, since an older one would drop the field when it next wrote.
"""

import zlib
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct, msgpack

from ..rules.cards import CardPile, pack, unpack

if TYPE_CHECKING:
    from typing_extensions import TypeForm

FORMAT = 5
LAST_LEGACY_FORMAT = 2  # Later formats go by field name, so the ordinary decoder reads them all.

T = TypeVar("T")


class Unreadable(ValueError):
    """The bytes are not what they should be."""


class NewerFormat(Exception):
    """A later release wrote the bytes, so this one must leave them alone."""


class Header(Struct):
    """The part of an envelope that every later format must keep."""

    format: int


class Envelope(Header):
    # Types cannot tell a changed bankroll or card from a true one. The checksum can.
    crc32: int
    body: msgspec.Raw

    @property
    def is_legacy(self) -> bool:
        """Whether the body needs one of the readers in `legacy/`."""
        return self.format <= LAST_LEGACY_FORMAT


def seal(value: object) -> bytes:
    body = encode(value)
    return encode(Envelope(FORMAT, zlib.crc32(body), msgspec.Raw(body)))


def unseal(sealed: bytes) -> Envelope:
    if (number := decode(sealed, Header).format) > FORMAT:
        raise NewerFormat(f"format {number}, and this release reads up to {FORMAT}")
    envelope = decode(sealed, Envelope)
    if number < 1 or zlib.crc32(envelope.body) != envelope.crc32:
        raise Unreadable("wrong format number or checksum")
    return envelope


def seal_compressed(value: object) -> bytes:
    """Seal something large that is seldom read, such as an archive of rounds."""
    return seal(zlib.compress(encode(value), level=1))


def unseal_compressed(sealed: bytes, kind: "TypeForm[T]") -> T:
    try:
        return decode(zlib.decompress(decode(unseal(sealed).body, bytes)), kind)
    except zlib.error as error:
        raise Unreadable(error) from error


def encode(value: object) -> bytes:
    return msgpack.encode(value, enc_hook=_pack_pile)


def decode(encoded: bytes | msgspec.Raw, kind: "TypeForm[T]") -> T:
    try:
        return msgpack.decode(encoded, type=kind, dec_hook=_unpack_pile)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable(error) from error


def _pack_pile(value: object) -> str:
    if not isinstance(value, CardPile):
        raise TypeError(f"A {type(value).__name__} cannot be stored.")
    return pack(value)


def _unpack_pile(_kind: type, letters: str) -> CardPile:
    return unpack(letters)
