"""Parties in the store, beside the players. Each is one record, under its table's id."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ..player.dealer import Dealer
from ..player.tables.party import KEPT_HOURS, Party
from . import documents
from .codec import Unreadable, decode, seal, unseal
from .store import Store, Stored, key_for

PREFIX = "table-"

log = logging.getLogger(__name__)


class NoSuchParty(LookupError):
    """The table never existed, has expired, or cannot be read."""


class Loaded(NamedTuple):
    party: Party
    version: int = 0


class Parties:
    """The stored parties.

    Each method may raise `StoreUnavailable`, `NewerFormat` or `NoSuchParty`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, table_id: str, party: Party) -> None:
        """Store a new party. If one with this id is there already, that one stays."""
        self._swap(table_id, Loaded(party))

    def has(self, table_id: str) -> bool:
        return self._store.read(PREFIX + key_for(table_id)) is not None

    def load(self, table_id: str) -> Loaded:
        if not (found := self._store.read(key := PREFIX + key_for(table_id))):
            raise NoSuchParty
        try:
            return Loaded(decode(unseal(found.record).body, Party), found.version)
        except Unreadable as error:
            log.error("Record %s is unreadable and left in place: %s", key, error)
            raise NoSuchParty from error

    def change(self, table_id: str, change: Callable[[Party], None]) -> None:
        documents.update(
            self.load(table_id),
            change=lambda latest: change(latest.party),
            swap=lambda latest: self._swap(table_id, latest),
            read_again=lambda: self.load(table_id),
        )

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

    def _swap(self, table_id: str, loaded: Loaded) -> bool:
        changed = Stored(loaded.version, seal(loaded.party))
        return self._store.swap(PREFIX + key_for(table_id), changed, KEPT_HOURS * 60 * 60)
