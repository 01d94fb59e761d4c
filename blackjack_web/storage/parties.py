"""Parties in the store, beside the players. A party's rounds are its archive."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..player.dealer import Dealer
from ..player.tables.party import KEPT_HOURS, Party
from ..player.tables.rounds import KEPT_ROUNDS, PartyRound
from . import documents
from .codec import Unreadable, decode, encode, seal, seal_compressed, unseal, unseal_compressed
from .store import Store, Stored, key_for

PREFIX = "table-"

T = TypeVar("T")

log = logging.getLogger(__name__)


class NoSuchParty(LookupError):
    """The table never existed, has expired or been removed, or cannot be read."""


class Loaded(NamedTuple):
    party: Party
    version: int = 0


class Parties:
    """The stored parties.

    Each method may raise `StoreUnavailable`, `NewerFormat` or `NoSuchParty`.
    """

    def __init__(self, store: Store, on_change: Callable[[str], None] = lambda _key: None) -> None:
        self._store, self._on_change = store, on_change

    def add(self, table_id: str, party: Party) -> None:
        """Store a new party. If one with this id is there already, that one stays."""
        self._swap(table_id, Loaded(party))

    def has(self, table_id: str) -> bool:
        return self._store.read(key_of(table_id)) is not None

    def load(self, table_id: str) -> Loaded:
        if not (found := self._store.read(key := key_of(table_id))):
            raise NoSuchParty
        try:
            return Loaded(read_party(found), found.version)
        except Unreadable as error:
            log.error("Record %s is unreadable and left in place: %s", key, error)
            raise NoSuchParty from error

    def load_with_rounds(self, table_id: str) -> tuple[Party, list[PartyRound]]:
        """Load a party and its kept rounds, the oldest first."""
        # In this order, or a round could be newer than the party, which knows whose seed is secret.
        rounds = [decode(one, PartyRound) for one in self._encoded_rounds(table_id)]
        return self.load(table_id).party, rounds

    def change(self, table_id: str, change: Callable[[Party], T]) -> T:
        _, result = documents.update(
            self.load(table_id),
            change=lambda latest: change(latest.party),
            swap=lambda latest: self._swap(table_id, latest),
            read_again=lambda: self.load(table_id),
        )
        return result

    def leave(self, table_id: str, tag: str, dealer: Dealer) -> None:
        """Free the player's seat, if they have one."""
        if self.load(table_id).party.find(tag).is_seated:
            self.change(table_id, lambda party: party.leave(tag, dealer))

    def forget(self, table_id: str, tag: str, dealer: Dealer) -> bool:
        """Free the player's seat and erase their name. Say whether the party knew them."""
        with suppress(NoSuchParty):
            if self.load(table_id).party.find(tag).arrival:
                self.change(table_id, lambda party: party.forget(tag, dealer))
                return True
        return False

    def delete(self, table_id: str) -> None:
        """Delete a party, even if it cannot be read."""
        if not self.has(table_id):
            raise NoSuchParty
        self._store.delete(key_of(table_id))

    def _swap(self, table_id: str, loaded: Loaded) -> bool:
        party, archive = loaded.party, None  # which leaves the stored archive as it is
        if party.finished:
            rounds = [*self._encoded_rounds(table_id), encode(party.finished)][-KEPT_ROUNDS:]
            archive = seal_compressed(rounds)
        changed = Stored(loaded.version, seal(party), archive)
        if swapped := self._store.swap(key := key_of(table_id), changed, KEPT_HOURS * 60 * 60):
            self._on_change(key)
        return swapped

    def _encoded_rounds(self, table_id: str) -> list[bytes]:
        """Read the archive. Damage to it costs the earlier rounds, but not the table."""
        found = self._store.read(key := key_of(table_id), with_archive=True)
        if not found or not found.archive:
            return []
        try:
            return unseal_compressed(found.archive, list[bytes])
        except Unreadable as error:
            log.error("The archive of record %s is unreadable: %s", key, error)
            return []


def key_of(table_id: str) -> str:
    return PREFIX + key_for(table_id)


def read_party(found: Stored) -> Party:
    return decode(unseal(found.record).body, Party)
