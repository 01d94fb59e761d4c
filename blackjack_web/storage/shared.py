"""The records that several players change: challenges and parties. A link's id finds each."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ..player.challenges.board import Board
from ..player.challenges.challenge import Challenge
from ..player.shuffler import Shuffler
from ..player.tables.party import KEPT_HOURS, Party
from ..player.tables.rounds import KEPT_ROUNDS, PartyRound
from . import legacy
from .codec import Unreadable, decode, encode, seal, seal_compressed, unseal, unseal_compressed
from .races import attempts
from .store import Store, Stored, key_for

T = TypeVar("T")
Answer = TypeVar("Answer")

log = logging.getLogger(__name__)


class NoSuchChallenge(LookupError):
    """The challenge never existed, has expired or been removed, or cannot be read."""


class NoSuchParty(LookupError):
    """The table never existed, has expired or been removed, or cannot be read."""


@dataclass
class Saved(Generic[T]):
    """A challenge or a party as it was loaded, with what it takes to store it again."""

    id: str
    value: T
    version: int = 0  # A version of 0 has not been stored yet.


class SharedRecords(ABC, Generic[T]):
    """All the stored records of one kind.

    Each method may raise `StoreUnavailable`, `NewerFormat` or the kind's own `MISSING`.
    """

    PREFIX: ClassVar[str]
    MISSING: ClassVar[type[LookupError]]
    LOADS_ARCHIVE: ClassVar[bool]

    def __init__(self, store: Store, on_change: Callable[[str], None] = lambda _key: None) -> None:
        self._store, self._on_change = store, on_change

    def key_of(self, link_id: str) -> str:
        return self.PREFIX + key_for(link_id)

    def has(self, link_id: str) -> bool:
        return self._store.read(self.key_of(link_id)) is not None

    def add(self, link_id: str, value: T) -> None:
        """Store a new record. If one with this id is there already, that one stays."""
        self.save(Saved(link_id, value))

    def load(self, link_id: str) -> Saved[T]:
        return self._load(link_id, self.LOADS_ARCHIVE)

    def save(self, saved: Saved[T]) -> bool:
        """Store a record, unless somebody else has changed it first. Say whether it is stored."""
        record, archive, seconds = self._encode(saved)
        key = self.key_of(saved.id)
        if is_stored := self._store.swap(key, Stored(saved.version, record, archive), seconds):
            self._on_change(key)
        return is_stored

    def update(self, link_id: str, change: Callable[[T], Answer]) -> Answer:
        """Change a record and store it, and return what `change` returns."""
        for _ in attempts():
            saved = self.load(link_id)
            answer = change(saved.value)
            if self.save(saved):
                break
        return answer

    def delete(self, link_id: str) -> None:
        """Delete a record, even if it cannot be read."""
        if not self.has(link_id):
            raise self.MISSING
        self._store.delete(self.key_of(link_id))

    def _load(self, link_id: str, with_archive: bool) -> Saved[T]:
        if not (found := self._store.read(key := self.key_of(link_id), with_archive)):
            raise self.MISSING
        try:
            return Saved(link_id, self._decode(link_id, found, with_archive), found.version)
        except Unreadable as error:
            log.error("Record %s is unreadable and left in place: %s", key, error)
            raise self.MISSING from error

    @abstractmethod
    def _decode(self, link_id: str, found: Stored, with_archive: bool) -> T: ...

    @abstractmethod
    def _encode(self, saved: Saved[T]) -> tuple[bytes, bytes | None, int]:
        """Return the record, the archive if it has changed, and the seconds to keep them for."""


class ChallengeAndBoard(NamedTuple):
    challenge: Challenge
    board: Board


class Challenges(SharedRecords[ChallengeAndBoard]):
    """The stored challenges. A board is its challenge's archive."""

    PREFIX, MISSING, LOADS_ARCHIVE = "challenge-", NoSuchChallenge, True

    # When a class finishes at once, its threads queue here, and only the workers race.
    _changing = threading.Lock()

    def load_without_board(self, challenge_id: str) -> Saved[Challenge]:
        """Load only what a player needs to play, since a board can be large."""
        saved = self._load(challenge_id, with_archive=False)
        return Saved(challenge_id, saved.value.challenge, saved.version)

    def challenge(self, challenge_id: str) -> Challenge:
        return self.load_without_board(challenge_id).value

    def board(self, challenge_id: str) -> Board:
        return self.load(challenge_id).value.board

    def update_board(self, challenge_id: str, change: Callable[[Board], Answer]) -> Answer:
        with self._changing:
            return self.update(challenge_id, lambda found: change(found.board))

    def forget(self, challenge_id: str, tag: str) -> bool:
        """Take a player off the board. Say whether it had anything of theirs."""
        with suppress(NoSuchChallenge):
            if self.board(challenge_id).knows(tag):
                self.update_board(challenge_id, lambda board: board.forget(tag))
                return True
        return False

    def _decode(self, link_id: str, found: Stored, with_archive: bool) -> ChallengeAndBoard:
        record = unseal(found.record)
        body = legacy.challenge(record, link_id) if record.is_legacy else record.body
        challenge, board = decode(body, Challenge), Board()
        if challenge.expires <= time.time():  # Our clock decides this, whatever the store's says.
            raise NoSuchChallenge
        if with_archive:
            archive = unseal(found.archive or b"")
            board = decode(legacy.board(archive) if archive.is_legacy else archive.body, Board)
        return ChallengeAndBoard(challenge, board)

    def _encode(self, saved: Saved[ChallengeAndBoard]) -> tuple[bytes, bytes, int]:
        challenge, board = saved.value
        return seal(challenge), seal(board), challenge.expires - int(time.time())


class Parties(SharedRecords[Party]):
    """The stored parties. A party's finished rounds are its archive."""

    PREFIX, MISSING, LOADS_ARCHIVE = "table-", NoSuchParty, False

    def party(self, table_id: str) -> Party:
        return self.load(table_id).value

    def look_at(self, table_id: str) -> Saved[Party]:
        """Load a party that must not be changed, since all who read this version share it."""
        with suppress(Unreadable):
            if found := self._store.read(self.key_of(table_id)):
                return Saved(table_id, _read_party_once(found), found.version)
        return self.load(table_id)  # This says why it cannot be had.

    def party_and_rounds(self, table_id: str) -> tuple[Party, list[PartyRound]]:
        """Load a party and its kept rounds, the oldest first."""
        # Read the rounds first. One that was newer than the party could give a secret seed away.
        rounds = [decode(one, PartyRound) for one in self._encoded_rounds(table_id)]
        return self.party(table_id), rounds

    def leave(self, table_id: str, tag: str, shuffler: Shuffler) -> None:
        """Free the player's seat, if they have one."""
        if self.party(table_id).find(tag).is_seated:
            self.update(table_id, lambda party: party.leave(tag, shuffler))

    def forget(self, table_id: str, tag: str, shuffler: Shuffler) -> bool:
        """Free the player's seat and erase their name. Say whether the party knew them."""
        with suppress(NoSuchParty):
            if self.party(table_id).find(tag).arrival:
                self.update(table_id, lambda party: party.forget(tag, shuffler))
                return True
        return False

    def _decode(self, link_id: str, found: Stored, with_archive: bool) -> Party:
        return read_party(found)

    def _encode(self, saved: Saved[Party]) -> tuple[bytes, bytes | None, int]:
        party, archive = saved.value, None
        if party.finished:
            rounds = [*self._encoded_rounds(saved.id), encode(party.finished)]
            archive = seal_compressed(rounds[-KEPT_ROUNDS:])
        return seal(party), archive, KEPT_HOURS * 60 * 60

    def _encoded_rounds(self, table_id: str) -> list[bytes]:
        """Read the archive. Damage to it costs the earlier rounds, but not the table."""
        found = self._store.read(key := self.key_of(table_id), with_archive=True)
        if not found or not found.archive:
            return []
        try:
            return unseal_compressed(found.archive, list[bytes])
        except Unreadable as error:
            log.error("The archive of record %s is unreadable: %s", key, error)
            return []


def read_party(found: Stored) -> Party:
    return decode(unseal(found.record).body, Party)


_read_party_once = lru_cache(maxsize=128)(read_party)
