"""The backup file, which is the same for both stores.

After its first line comes a gzip stream, whose checksum covers all that is in it: each item as
MessagePack behind its length, and last a length of 0.
"""

import gzip
import os
import struct
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from msgspec import msgpack

from .codec import Unreadable, decode
from .store import Item

TITLE = b"blackjack-web backup "
FIRST_LINE = TITLE + b"1\n"
LARGEST_ITEM = 2**26  # Without a limit, a damaged length could ask for gigabytes.

_LENGTH = struct.Struct(">I")


class BadBackup(Exception):
    """The file is not a whole backup, or must not be overwritten."""


def without_links(items: Iterable[Item]) -> Iterator[Item]:
    """Leave out the one-time links, which a restore would bring back after their use."""
    return (item for item in items if not item.key.startswith("link-"))


def write(path: Path, items: Iterable[Item]) -> None:
    if path.exists() and not _may_be_overwritten(path):
        raise BadBackup("It exists and is not a backup, so it is left alone.")
    with _whole_or_not_at_all(path.resolve()) as file:
        if not send(file, items) and _may_hold_players(path):
            raise BadBackup(
                "The store holds no players, so the backup that is there is left alone."
                " Check the store's setting, or delete the file."
            )


def send(file: IO[bytes], items: Iterable[Item]) -> int:
    """Write a backup to an open file, and return the number of players in it."""
    players = 0
    file.write(FIRST_LINE)
    with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as stream:
        for item in items:
            encoded = msgpack.encode(item)
            stream.write(_LENGTH.pack(len(encoded)) + encoded)
            players += item.is_player
        stream.write(_LENGTH.pack(0))
    file.flush()
    return players


def read(file: IO[bytes]) -> Iterator[Item]:
    """Yield the items of a backup, or raise `BadBackup`.

    Damage may show only at the end, so read it all before trusting any.
    """
    if (line := file.readline(100)) != FIRST_LINE:
        if line.startswith(TITLE) and line.endswith(b"\n"):
            raise BadBackup("It is in a format that this release cannot read.")
        raise BadBackup("It is not a backup.")
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as stream:
            while length := _LENGTH.unpack(stream.read(_LENGTH.size))[0]:
                yield decode(stream.read(min(length, LARGEST_ITEM)), Item)
            if stream.read(1):  # Reading to the end also makes gzip compare its checksum.
                raise Unreadable("more after the end")
    except (EOFError, gzip.BadGzipFile, zlib.error, struct.error, Unreadable) as error:
        raise BadBackup("It is cut short or damaged.") from error


def _may_be_overwritten(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(TITLE)) in (TITLE, b"")


def _may_hold_players(path: Path) -> bool:
    if not path.exists() or not path.stat().st_size:
        return False
    with path.open("rb") as file:
        try:
            return any(item.is_player for item in read(file))
        except BadBackup:
            return True


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """Open a private file, which gets its name only once all of it is on the disk."""
    descriptor, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
