"""Loading and saving a player.

A player is stored in two parts, so that a move reads and writes little. The record has the games
and the newest rounds. Every few rounds, those move to an archive that is kept beside it.
"""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal, TypeVar

from msgspec import Raw

from ..player.challenges.challenge import READABLE_DAYS
from ..player.history import KEPT_ROUNDS
from ..player.model import Player
from ..player.rounds import CasinoRound, Round, SimpleRound
from . import legacy
from .codec import Unreadable, decode, encode, seal, seal_compressed, unseal, unseal_compressed
from .legacy import format4
from .races import attempts
from .store import Store, Stored, key_for

VISITOR_LIFETIME = timedelta(days=1)  # A visitor has nothing to lose yet.
MAKER_LIFETIME = timedelta(days=READABLE_DAYS)  # A maker lasts as long as their challenge.
RECENT_BYTES = 2000  # Once the record's rounds exceed this size, they move to the archive.
ARCHIVE_BYTES = 28_000  # Of a player's 48 KB, this leaves enough for the record in any round.

# Each round is kept encoded, beside its table's name. So a move decodes none of them, and a bad one
# costs only itself.
Rounds = list[tuple[str, bytes]]
ROUND_TYPES: dict[str, type[Round]] = {"simple": SimpleRound, "casino": CasinoRound}

Damage = Literal["record", "history"] | None
T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class Record:
    """The part of a player that every request reads. Older rounds are in the archive."""

    player: Player
    rounds: Rounds = field(default_factory=list)
    values: dict[Any, Any] = field(default_factory=dict)  # These are the session's other keys.
    lost_rounds: bool = False  # The last write had to drop rounds that could not be read.


@dataclass
class SavedGame:
    """A record as it was loaded, with what it takes to store it again."""

    record: Record = field(default_factory=lambda: Record(Player()))
    sid: str = ""
    version: int = 0  # A game that is not stored has version 0.
    with_history: bool = False  # When this is true, the player's `history` has every kept round.
    unread_rounds: bool = False  # Some rounds are damaged, and storing the game will drop them.
    unreadable: bool = False  # This blank game stands in for a damaged one.

    @property
    def damage(self) -> Damage:
        """What could not be read, so that the player can be told."""
        if self.unreadable:
            return "record"
        return "history" if self.unread_rounds or self.record.lost_rounds else None


class Players:
    """The stored players.

    Each method may raise `StoreUnavailable` or `NewerFormat`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self, sid: str, with_history: bool = False) -> SavedGame:
        """Load a session's game, or return a blank one if none is stored."""
        key = key_for(sid)
        if not (found := self._store.read(key, with_history)):
            return SavedGame()
        try:
            is_legacy = unseal(found.record).is_legacy
            if is_legacy and not with_history:
                # The record and the archive must change their format together.
                return self.load(sid, with_history=True)
            saved = SavedGame(read_record(found), sid, found.version)
        except Unreadable as error:
            log.error("Record %s is unreadable and left in place: %s", key, error)
            return SavedGame(sid=sid, unreadable=True)
        if with_history:
            _add_history(saved, [] if is_legacy else _read_archive(saved, found.archive))
        return saved

    def update(
        self, sid: str, change: Callable[[Player], T], longest: timedelta
    ) -> tuple[SavedGame, T]:
        """Change a player and store them. Return their game, and what `change` returns."""
        for _ in attempts():
            saved = self.load(sid)
            answer = change(saved.record.player)
            if self.save(saved, longest):
                break
        return saved, answer

    def save(self, saved: SavedGame, longest: timedelta) -> bool:
        """Store a game, unless somebody else has changed it first. Say whether it is stored.

        `longest` is how long a regular player is kept. A new game in which nothing has happened
        needs no storing.
        """
        record, archive = saved.record, None  # None leaves the stored archive as it is.
        if not saved.version:
            if encode(record) == _BLANK:
                return True
            saved.sid = secrets.token_urlsafe(32)  # Never adopt an id that a client has sent.
        key = key_for(saved.sid)
        record.rounds += [(played.table, encode(played)) for played in record.player.history]
        record.player.history = []
        if saved.with_history:
            archive, record.rounds = _write_archive(record.rounds), []
        elif sum(len(encoded) for _, encoded in record.rounds) > RECENT_BYTES:
            found = self._store.read(key, with_archive=True)
            archived = _read_archive(saved, found.archive if found else None)
            archive, record.rounds = _write_archive(archived + record.rounds), []
        record.lost_rounds = saved.unread_rounds

        seconds = int(lifetime_of(record.player, longest).total_seconds())
        if not self._store.swap(key, Stored(saved.version, _seal(record), archive), seconds):
            return False
        saved.version += 1
        saved.with_history = saved.unread_rounds = saved.unreadable = False
        return True

    def delete(self, sid: str) -> None:
        self._store.delete(key_for(sid))


def lifetime_of(player: Player, longest: timedelta) -> timedelta:
    if player.is_regular:
        return longest
    return min(longest, MAKER_LIFETIME if player.challenges.made else VISITOR_LIFETIME)


def read_record(found: Stored) -> Record:
    """Decode a player's record. One of a legacy format has its archive's rounds in it."""
    envelope = unseal(found.record)
    record = decode(legacy.record(found) if envelope.is_legacy else envelope.body, Record)
    if envelope.format <= format4.LAST_FORMAT:
        format4.complete(record.player)
    return record


_BLANK = encode(Record(Player()))
_BLANK_PARTS = {name: encode(part) for name, part in vars(Player()).items()}


def _seal(record: Record) -> bytes:
    """Encode a record without the parts of its player that are as new, such as an unused seat."""
    parts = {name: encode(part) for name, part in vars(record.player).items()}
    used = {name: Raw(part) for name, part in parts.items() if part != _BLANK_PARTS[name]}
    return seal(vars(record) | {"player": used})


def _add_history(saved: SavedGame, archived: Rounds) -> None:
    record = saved.record
    for table, encoded in _last(archived + record.rounds):
        try:
            record.player.history.append(decode(encoded, ROUND_TYPES[table]))
        except Unreadable as error:
            log.error("A round of record %s is unreadable: %s", key_for(saved.sid), error)
            saved.unread_rounds = True
    record.rounds, saved.with_history = [], True


def _last(rounds: Rounds) -> Rounds:
    """The last `KEPT_ROUNDS` of each table, in the order in which they were played."""
    places = ([n for n, one in enumerate(rounds) if one[0] == table] for table in ROUND_TYPES)
    return [rounds[n] for n in sorted(n for some in places for n in some[-KEPT_ROUNDS:])]


def _read_archive(saved: SavedGame, archive: bytes | None) -> Rounds:
    """Decode an archive. Damage to it costs the older rounds, but not the game or chips."""
    if archive is None:
        return []
    try:
        return unseal_compressed(archive, Rounds)
    except Unreadable as error:
        log.error("The archive of record %s is unreadable: %s", key_for(saved.sid), error)
        saved.unread_rounds = True
        return []


def _write_archive(rounds: Rounds) -> bytes:
    """Encode the last rounds, dropping the oldest if they would be too large together."""
    kept = _last(rounds)
    while len(archive := seal_compressed(kept)) > ARCHIVE_BYTES:
        del kept[0]
    return archive
