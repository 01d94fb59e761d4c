"""Challenges in the store, beside the players. A board is its challenge's archive."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..player.challenges.board import Board
from ..player.challenges.challenge import Challenge
from . import documents, legacy
from .codec import Unreadable, decode, seal, unseal
from .store import Store, Stored, key_for

PREFIX = "challenge-"

T = TypeVar("T")

log = logging.getLogger(__name__)


class NoSuchChallenge(LookupError):
    """The challenge never existed, has expired or been removed, or cannot be read."""


class Loaded(NamedTuple):
    challenge: Challenge
    board: Board
    version: int = 0


class Challenges:
    """The stored challenges and their boards.

    Each method may raise `StoreUnavailable`, `NewerFormat` or `NoSuchChallenge`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        # When a class finishes at once, its threads queue here, and only the workers race.
        self._changing = threading.Lock()

    def add(self, challenge: Challenge) -> None:
        """Store a new challenge. If one with its id is there already, that one stays."""
        self._swap(Loaded(challenge, Board()))

    def load(self, challenge_id: str) -> Challenge:
        return self._read(challenge_id, with_board=False).challenge

    def load_with_version(self, challenge_id: str) -> tuple[Challenge, int]:
        """Load a challenge and its version, which goes up whenever its board changes."""
        found = self._read(challenge_id, with_board=False)
        return found.challenge, found.version

    def board(self, challenge_id: str) -> Board:
        return self._read(challenge_id).board

    def change_board(self, challenge_id: str, change: Callable[[Board], T]) -> T:
        with self._changing:
            _, result = documents.update(
                self._read(challenge_id),
                change=lambda latest: change(latest.board),
                swap=self._swap,
                read_again=lambda: self._read(challenge_id),
            )
        return result

    def forget(self, challenge_id: str, tag: str) -> bool:
        """Take a player off the board. Say whether it had anything of theirs."""
        with suppress(NoSuchChallenge):
            if self.board(challenge_id).knows(tag):
                self.change_board(challenge_id, lambda board: board.forget(tag))
                return True
        return False

    def delete(self, challenge_id: str) -> None:
        """Delete a challenge with its board, even if they cannot be read."""
        if not self._store.read(key := key_of(challenge_id)):
            raise NoSuchChallenge
        self._store.delete(key)

    def _read(self, challenge_id: str, with_board: bool = True) -> Loaded:
        key = key_of(challenge_id)
        if not (found := self._store.read(key, with_archive=with_board)):
            raise NoSuchChallenge
        try:
            challenge = _challenge(found.record, challenge_id)
            board = _board(found.archive or b"") if with_board else Board()
        except Unreadable as error:
            log.error("Record %s is unreadable and left in place: %s", key, error)
            raise NoSuchChallenge from error
        if challenge.expires <= time.time():  # by our clock, whatever the store's says
            raise NoSuchChallenge
        return Loaded(challenge, board, found.version)

    def _swap(self, loaded: Loaded) -> bool:
        challenge, board, version = loaded
        changed = Stored(version, seal(challenge), seal(board))
        return self._store.swap(key_of(challenge.id), changed, challenge.expires - int(time.time()))


def key_of(challenge_id: str) -> str:
    return PREFIX + key_for(challenge_id)


def _challenge(sealed: bytes, challenge_id: str) -> Challenge:
    found = unseal(sealed)
    body = legacy.challenge(found, challenge_id) if found.is_legacy else found.body
    return decode(body, Challenge)


def _board(sealed: bytes) -> Board:
    found = unseal(sealed)
    return decode(legacy.board(found) if found.is_legacy else found.body, Board)
